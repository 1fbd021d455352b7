// A page that lacks one of its files loads again once the server answers. This is a classic script, since
// the missing file may be one of the modules.
{
  const RETRY_MS = 1500;
  const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
  let waiting = false;
  const reloadWhenReachable = async () => {
    const answer = await fetch(src, { cache: "no-store", signal: AbortSignal.timeout(10_000) }).catch(
      () => null,
    );
    // A static site that has been built anew no longer has this script.
    if (answer?.ok || answer?.status === 404) location.reload();
    else setTimeout(reloadWhenReachable, RETRY_MS);
  };
  const recover = () => {
    if (waiting) return;
    waiting = true;
    setTimeout(reloadWhenReachable, RETRY_MS);
    const banner = Object.assign(document.createElement("p"), { className: "banner", role: "alert" });
    const languages = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("languages")).innerHTML);
    banner.textContent = languages[document.documentElement.lang].lost;
    if (document.body) document.body.prepend(banner);
    else addEventListener("DOMContentLoaded", () => document.body.prepend(banner));
  };
  addEventListener("module-lost", recover);
  const onError = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.matches("script, [rel=stylesheet]") && recover();
  addEventListener("error", onError, { capture: true });
}
