// Tells a browser that cannot run the site so. A classic script in old JavaScript, which any can read.
(function () {
  // A function that returns a vector: a browser that can validate it has WebAssembly's SIMD.
  var header = [0, 97, 115, 109, 1, 0, 0, 0];
  var types = [1, 5, 1, 96, 0, 1, 123];
  var functions = [3, 2, 1, 0];
  var code = [10, 8, 1, 6, 0, 65, 0, 253, 17, 11];
  try {
    var simd = WebAssembly.validate(new Uint8Array(header.concat(types, functions, code)));
    if (simd && Worker && DecompressionStream && HTMLDialogElement && BroadcastChannel) return;
  } catch (_missing) {
    // It is told below.
  }
  document.documentElement.setAttribute("data-unsupported", "");
  addEventListener("DOMContentLoaded", function () {
    var languages = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("languages")).innerHTML);
    var words = languages[document.documentElement.lang];
    var page = document.body.appendChild(document.createElement("main"));
    page.className = "message-page";
    page.appendChild(document.createElement("h1")).textContent = words.unsupported;
    page.appendChild(document.createElement("p")).textContent = words.requirements;
  });
})();
