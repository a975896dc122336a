// Sums written out on the table, and the box that a number is keyed into.

import { el, fill, icon, unseen } from "../page/dom.js";
import { t } from "../page/words.js";

const MOST_DIGITS = 7;
/** @type {Record<string, [icon: string, word: string]>} */
const SIGNS = {
  "+": ["plus", "plus"], "-": ["minus", "minus"], "*": ["cross", "times"], "/": [t("divide-drawn"), "divided-by"], "=": ["equals", "equals"],
};

/** @param {string} sign One of `+ - * / =`. */
export function signMark(sign) {
  const [drawn, word] = SIGNS[sign];
  return el("span", { class: "sign" }, icon(drawn), unseen(` ${t(word)} `));
}

/**
 * The numbers in a sum, in order.
 * @param {string} sum
 */
export function numbersIn(sum) {
  return (sum.match(/\d+/g) ?? []).map(Number);
}

/**
 * A sum of the protocol, such as `7*? - 8`, with `blank` in the place of its question mark.
 * @param {string} sum
 * @param {Element} [blank]
 */
export function written(sum, blank) {
  const pieces = (sum.match(/\(-\d+\)|\d+|\S/g) ?? []).map((piece) => {
    if (piece === "?" && blank) return blank;
    return piece in SIGNS ? signMark(piece) : el("span", { class: "number" }, piece.replace("-", "−"));
  });
  return el("span", { class: "sum" }, ...pieces);
}

/** Holds what the child has keyed. It is not an input, which would bring up the device's keyboard. */
export class NumberBox {
  element = el("output", { class: "box", "aria-label": t("your-number") });
  text = "";

  /** @param {string} text */
  set(text) {
    this.text = text;
    if (text) delete this.element.dataset.tried;
    fill(this.element, text.replace("-", "−"));
  }

  /** @param {string} digit */
  add(digit) {
    if (this.text.length < MOST_DIGITS) this.set(this.text + digit);
  }

  turnSign() {
    this.set(this.text.startsWith("-") ? this.text.slice(1) : `-${this.text}`);
  }

  /** Empties it after a wrong try, which stays in view, crossed out, while it is explained. */
  crossOut() {
    if (this.number) this.element.dataset.tried = this.text.replace("-", "−");
    this.set("");
  }

  /** Whether there was anything to rub out. */
  erase() {
    const had = this.text !== "";
    this.set(this.text.slice(0, -1));
    return had;
  }

  /** The number, once it has a digit. */
  get number() {
    return /\d/.test(this.text) ? this.text : undefined;
  }

  /** The box after an equals sign. */
  asTotal() {
    return el("span", { class: "total" }, signMark("="), this.element);
  }
}

/**
 * Gives the keypad to a box whose number is the whole answer.
 * @param {NumberBox} box
 * @param {{ keypad: import("./keypad.js").Keypad, send: (line: string) => void }} controls
 */
export function askNumber(box, { keypad, send }) {
  box.set("");
  keypad.showNumbers({ box, check: () => (box.number ? send(box.number) : keypad.explain(t("needs-number"), box.element)) });
}
