// A page that lacks one of its files loads again once the server answers. This is a classic script, since
// the missing file may be one of the modules.
{
  let waiting = false;
  const reloadWhenReachable = () =>
    setTimeout(
      () =>
        fetch("/app/catalogue", { signal: AbortSignal.timeout(10_000) }).then(
          ({ ok }) => (ok ? location.reload() : reloadWhenReachable()),
          reloadWhenReachable,
        ),
      1500,
    );
  const recover = () => {
    if (waiting) return;
    waiting = true;
    reloadWhenReachable();
    const banner = Object.assign(document.createElement("p"), { className: "banner", role: "alert" });
    banner.textContent = "Part of this page did not arrive. Trying again…";
    if (document.body) document.body.prepend(banner);
    else addEventListener("DOMContentLoaded", () => document.body.prepend(banner));
  };
  addEventListener("module-lost", recover);
  addEventListener(
    "error",
    ({ target }) => target instanceof Element && target.matches("script, [rel=stylesheet]") && recover(),
    { capture: true },
  );
}
