// What a page starts must end when it is left, since the next page may share its document.
// So pages wait, listen and keep time only through these, and a page that has been left never runs again.

let page = new AbortController();

/** Is aborted when the present page is left. */
export const pageSignal = () => page.signal;

export function leavePage() {
  const left = page;
  page = new AbortController();
  left.abort();
}

/** @type {Promise<never>} */
export const never = new Promise(() => {});

/** Settles as `promise` does, unless the page has been left by then. @template T @param {Promise<T>} promise @returns {Promise<T>} */
export function whileOpen(promise) {
  const { signal } = page;
  return new Promise((resolve, reject) =>
    promise.then(
      (value) => signal.aborted || resolve(value),
      (error) => signal.aborted || reject(error),
    ),
  );
}

/** As setTimeout. @param {number} milliseconds @param {() => unknown} act */
export function after(milliseconds, act) {
  const { signal } = page;
  return setTimeout(() => signal.aborted || act(), milliseconds);
}

/** As setInterval. @param {number} milliseconds @param {() => unknown} act */
export function every(milliseconds, act) {
  const { signal } = page;
  /** @type {number} */
  const timer = setInterval(() => (signal.aborted ? clearInterval(timer) : act()), milliseconds);
  return timer;
}

/** @param {number} milliseconds @returns {Promise<void>} */
export const sleep = (milliseconds) => new Promise((resolve) => after(milliseconds, resolve));

/** For the window and the document, which outlast the page. @param {EventTarget} target @param {string} kind @param {(event: any) => unknown} listener */
export function listen(target, kind, listener) {
  target.addEventListener(kind, listener, { signal: page.signal });
}
