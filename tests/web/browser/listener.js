// Runs before the app, and keeps every error of this tab for the tests to read.
{
  const hear = (error) => {
    sessionStorage.heard = JSON.stringify([...JSON.parse(sessionStorage.heard ?? "[]"), String(error)]);
  };
  addEventListener("error", (event) => hear(event.message ?? event.target.outerHTML), true);
  addEventListener("unhandledrejection", (event) => hear(event.reason));
  addEventListener("securitypolicyviolation", (event) => hear(event.violatedDirective));
  console.error = hear;
  window.takeErrors = () => {
    const heard = JSON.parse(sessionStorage.heard ?? "[]");
    sessionStorage.removeItem("heard");
    return heard;
  };
}
