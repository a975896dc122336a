// A form is not sent by someone who has been signed out meanwhile. They sign in over it, and it goes as it was.

import { part } from "../page/dom.js";

const DOUBLE_CLICK_MILLIS = 3000;

/** If sumdeck cannot be reached, the browser will say so, and Back has the form. */
const isSignedIn = () => fetch("/api/grown-up").then((reply) => ![401, 403].includes(reply.status), () => true);

/** @returns {Promise<boolean>} Whether they are in again. */
function signInAgain() {
  const dialog = /** @type {HTMLDialogElement} */ (/** @type {HTMLTemplateElement} */ (part("signed-out")).content.children[0].cloneNode(true));
  const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));
  const refusal = /** @type {HTMLElement} */ (dialog.querySelector(".notice"));
  part("main").append(dialog);
  dialog.showModal();
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    const page = body.get("password") ? await fetch(form.action, { method: "POST", body }).then((reply) => reply.text(), () => "") : "";
    if (await isSignedIn()) return dialog.close("in");
    refusal.textContent = new DOMParser().parseFromString(page, "text/html").querySelector("[role=alert]")?.textContent ?? "";
    refusal.hidden = !refusal.textContent;
  });
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    resolve(dialog.returnValue === "in");
  }));
}

export function signInBeforeSending() {
  /** @type {"idle" | "waiting" | "sending"} */
  let state = "idle";
  document.addEventListener("submit", async (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (state === "sending" || form.method !== "post" || !form.closest("main") || form.closest("dialog")) return;
    event.preventDefault();
    if (state === "waiting") return;
    state = "waiting";
    const isIn = (await isSignedIn()) || (await signInAgain());
    state = "sending";
    // Live draws its board again each second, and a form that has left the page cannot be sent.
    if (isIn && !form.isConnected) part("main").append(Object.assign(form, { hidden: true }));
    if (isIn) (event.submitter ?? form.querySelector("button"))?.click();
    else form.querySelector("progress")?.remove();
    // The server tells a second sending from the first for every form but one with files.
    const hasFiles = isIn && form.enctype === "multipart/form-data";
    state = hasFiles ? "waiting" : "idle";
    if (hasFiles) setTimeout(() => (state = "idle"), DOUBLE_CLICK_MILLIS);
  });
}
