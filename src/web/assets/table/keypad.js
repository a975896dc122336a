// The page's own keys, and a real keyboard. Whatever is typed that is not a plain number opens a
// line to type in, which goes to the server just as it is.

import { button, el, fill, icon, rest, sendingButton } from "../page/dom.js";
import { t } from "../page/words.js";

/**
 * What the number keys write into.
 * @typedef {object} Taker
 * @property {import("./sum.js").NumberBox} box
 * @property {() => void} check
 * @property {(digit: string) => void} [digit] Instead of adding it to the box.
 * @property {() => void} [undo] When the box has nothing left to rub out.
 * @property {() => boolean} [wantsLine] Whether a digit on a real keyboard begins a whole line.
 */

/** @typedef {{ label: string, icon?: string, look?: string, act: () => void }} Choice */

export class Keypad {
  element = el("div", { class: "pad" });
  /** @type {Taker | undefined} */
  taker;
  /** @type {Element | undefined} What shows when the line to type in does not. */
  keys;
  isTyping = false;
  /** Whether a real keyboard is listened to. */
  isOpen = false;
  /** In a check any other line would end the question. */
  takesOnlyDigits = false;
  lastKey = "";
  input = el("input", {
    "aria-label": t("type-line"), placeholder: t("type-line"), maxlength: 200, enterkeyhint: "send",
    autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false",
  });
  checkKey = sendingButton({ class: "button go check", "aria-label": t("check") }, () => this.taker?.check(), icon("check"));

  /**
   * @param {(line: string) => void} send
   * @param {(why: string, where: Element) => void} explain Says why a key did nothing.
   */
  constructor(send, explain) {
    this.send = send;
    this.explain = explain;
    const digits = [..."1234567890"].map((digit) => button({ class: `button digit-${digit}`, "data-repeats": true }, () => this.digit(digit), digit));
    const erase = button({ class: "button erase", "data-repeats": true, "aria-label": t("erase") }, () => this.erase(), icon("erase"));
    this.numberKeys = el("div", { class: "numbers", role: "group", "aria-label": t("keypad") }, ...digits, erase, this.checkKey);
    const submit = el("button", { class: "button go", "aria-label": t("check") }, icon("check"));
    this.form = el("form", { class: "typing field" }, this.input, submit);
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      const line = this.input.value.trim();
      this.input.value = "";
      if (line) send(line);
    });
    addEventListener("keydown", (event) => this.hear(event));
  }

  /** @param {Taker} taker */
  showNumbers(taker) {
    this.show(this.numberKeys, taker);
  }

  /**
   * Large keys in the place of the numbers. They begin deaf, since a finger may be on its way down.
   * @param {Choice[]} choices
   */
  showChoices(...choices) {
    const keys = choices.map(({ label, icon: name, look = "", act }) =>
      sendingButton({ class: `button big ${look}` }, act, name && icon(name), label));
    keys.forEach(rest);
    this.show(el("div", { class: "choices" }, ...keys));
    return keys;
  }

  /**
   * @param {Element} [keys]
   * @param {Taker} [taker]
   */
  show(keys, taker) {
    this.keys = keys;
    this.taker = taker;
    const wanted = this.isTyping && this.isOpen ? this.form : keys;
    if (this.element.firstChild !== wanted) fill(this.element, wanted);
  }

  /** The key that changes between tapping and typing. */
  typingKey() {
    const attributes = { class: "aside", "aria-label": t("type-line"), title: t("type-line") };
    return button(attributes, () => this.setTyping(!this.isTyping), icon("keyboard"));
  }

  /**
   * @param {boolean} isTyping
   * @param {string} begun
   */
  setTyping(isTyping, begun = "") {
    this.isTyping = isTyping;
    this.input.value = begun;
    this.show(this.keys, this.taker);
    if (isTyping) this.input.focus();
  }

  /** @param {string} digit */
  digit(digit) {
    if (this.taker?.digit) this.taker.digit(digit);
    else this.taker?.box.add(digit);
  }

  erase() {
    if (!this.taker?.box.erase()) this.taker?.undo?.();
  }

  /** @param {KeyboardEvent} event */
  hear(event) {
    const { key, target } = event;
    // A space after a digit goes on with a line. Any other presses the button that has the focus.
    const followsDigit = /^\d$/.test(this.lastKey) && this.taker?.box.number;
    this.lastKey = key;
    if (!this.isOpen || event.metaKey || event.ctrlKey !== event.altKey) return;
    if (key === "Escape" && this.isTyping) return this.setTyping(false);
    if (target instanceof HTMLInputElement) return;
    if (key === "Enter" && target instanceof Element && target.closest("button, a")) return;
    if (key === "Enter") this.checkKey.click();
    else if (key === "Backspace") this.erase();
    else if (this.takesOnlyDigits && !/^\d$/.test(key)) return;
    else if (key === "?") this.send(key);
    else if (/^\d$/.test(key) && this.taker && !this.isTyping && !this.taker.wantsLine?.()) {
      this.digit(key);
      this.checkKey.focus();
    } else if (/^\S$/.test(key) || (key === " " && followsDigit)) {
      this.setTyping(true, (this.isTyping ? this.input.value : (this.taker?.box.text ?? "")) + key);
      this.taker?.box.set("");
    } else return;
    event.preventDefault();
  }
}
