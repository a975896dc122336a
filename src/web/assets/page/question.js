// A question that lies over the page until it is answered.

import { el, fill, icon, rest, sendingButton, symbol } from "./dom.js";
import { announce } from "./speech.js";
import { t } from "./words.js";

/** @typedef {import("../table/keypad.js").Choice} Choice */

const dialog = document.body.appendChild(el("dialog", { class: "panel question", "aria-labelledby": "question" }));

export const isAsking = () => dialog.open;
export const closeQuestion = () => dialog.close();

/**
 * Its last choice is the way out, which Escape takes too.
 * @param {{ text: string, picture?: string, content?: Element }} question
 * @param {Choice[]} choices
 */
export function question({ text, picture, content }, ...choices) {
  const keys = choices.map(({ label, icon: name, look = "", act }) => sendingButton({ class: `button big ${look}` }, () => {
    dialog.close();
    act();
  }, name && icon(name), label));
  keys.forEach(rest);
  fill(dialog, el("div", { class: "stack" }, picture && symbol(picture, "picture"), el("h2", { id: "question" }, text), content, ...keys));
  dialog.oncancel = () => choices[choices.length - 1].act();
  if (!dialog.open) dialog.showModal();
  announce(text);
}

/** @type {(act?: () => void) => Choice} */
export const back = (act = () => {}) => ({ label: t("game-back"), icon: "back", look: "back", act });

/** @param {string} text */
export function tell(text) {
  question({ text }, { label: t("got-it"), icon: "check", look: "go", act: () => {} });
}
