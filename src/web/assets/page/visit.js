// What every page does. It goes as soon as someone else is signed in, though it is in another tab or has been
// brought back by Back. And it leaves a page with the browser, to show when there is no connection.

{
  const root = document.documentElement;
  const { reader } = root.dataset;

  /** @param {(path: string) => void} leave */
  const check = (leave) => {
    const isGone = (localStorage.getItem("reader") ?? reader) !== reader;
    root.style.visibility = isGone ? "hidden" : "";
    if (isGone && !document.hidden) leave("/");
  };

  try {
    if (reader) {
      localStorage.setItem("reader", reader);
      addEventListener("pageshow", (event) => event.persisted && check((path) => location.replace(path)));
      // These stay in the history, where a teacher finds her form again.
      addEventListener("storage", () => check((path) => location.assign(path)));
      document.addEventListener("visibilitychange", () => check((path) => location.assign(path)));
    }
  } catch {
    // A browser may forbid storage. The server then says who is signed in.
    addEventListener("pageshow", (event) => event.persisted && location.reload());
  }

  // Browsers allow it only over HTTPS and on the serving computer.
  // eslint-disable-next-line no-restricted-properties
  navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
}
