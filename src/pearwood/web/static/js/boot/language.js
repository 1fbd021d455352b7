// Sets the document's language: the one chosen here before, or else the browser's. It is a classic script in
// old JavaScript, since a page that cannot run the app must still say so in that language.
(function () {
  var codes = Object.keys(
    JSON.parse(/** @type {HTMLElement} */ (document.getElementById("languages")).innerHTML),
  );
  var wanted = [].slice.call(navigator.languages || [navigator.language]).map(String);
  try {
    wanted.unshift(String(JSON.parse(localStorage.getItem("pearwood.language") || '""')));
  } catch (_refused) {
    // Storage is switched off: follow the browser.
  }

  /** As `best_match` in locales/choice.py. @param {string} tag */
  function match(tag) {
    var name = tag.toLowerCase();
    var base = name.split("-")[0];
    var related = codes.filter(function (code) {
      return code.toLowerCase().split("-")[0] === base;
    });
    var exact = related.filter(function (code) {
      return code.toLowerCase() === name;
    });
    return exact[0] || related.sort()[0];
  }

  document.documentElement.lang = wanted.map(match).filter(Boolean)[0] || "en";
})();
