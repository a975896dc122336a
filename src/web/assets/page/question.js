// A question that lies over the page until it is answered.

import { el, fill, icon, rest, sendingButton, symbol } from "./dom.js";
import { announce, isWaitingForTap } from "./speech.js";
import { t } from "./words.js";

/** @typedef {import("../table/keypad.js").Choice} Choice */

const dialog = document.body.appendChild(el("dialog", { class: "panel question", role: "dialog", "aria-labelledby": "question" }));
/** Safari has had dialogs only since 15.4. */
const isNative = typeof dialog.showModal === "function";

export const isAsking = () => dialog.hasAttribute("open");
export const closeQuestion = () => (isNative ? dialog.close() : dialog.removeAttribute("open"));

/**
 * Its last choice is the way out, which Escape takes too.
 * @param {{ text: string, picture?: string, content?: Element, isAloud?: boolean }} question
 * @param {Choice[]} choices
 */
export function question({ text, picture, content, isAloud }, ...choices) {
  const keys = choices.map(({ label, icon: name, look = "", act }) => sendingButton({ class: `button big ${look}` }, () => {
    closeQuestion();
    act();
  }, name && icon(name), label));
  keys.forEach(rest);
  fill(dialog, el("div", { class: "stack" }, picture && symbol(picture, "picture"), el("h2", { id: "question" }, text), content, ...keys));
  dialog.oncancel = () => choices[choices.length - 1].act();
  dialog.classList.toggle("drawn", !isNative);
  if (!isNative) dialog.setAttribute("open", "");
  else if (!isAsking()) dialog.showModal();
  announce(text, isAloud);
}

/** @type {(act?: () => void) => Choice} */
export const back = (act = () => {}) => ({ label: t("game-back"), icon: "back", look: "back", act });

/** @param {string} text */
export function tell(text) {
  question({ text }, { label: t("got-it"), icon: "check", look: "go", act: () => {} });
}

/** Some devices say nothing on a page until it has been tapped. Then this asks for that tap, and gives true. */
export async function letVoiceBegin() {
  if (!isWaitingForTap() || isAsking()) return false;
  await new Promise((resolve) => question({ text: t("ready") },
    { label: t("listen"), icon: "speak", look: "amber listen", act: () => resolve(null) }));
  return true;
}
