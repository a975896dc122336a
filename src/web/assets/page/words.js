// The scripts' sentences, which the server takes from the Fluent files.

import { el, symbol, unseen } from "./dom.js";

const { sentences } = window.sumdeck;

/** @type {Record<string, string>} */
const SUITS = { "♠": "S", "♣": "C", "♥": "H", "♦": "D" };
/** @type {Record<string, string>} */
const SIGNS = { "+": "plus", "−": "minus", "×": "times", "÷": "divided-by", "=": "equals" };

/** @type {Record<string, string>} As a teacher types them between numbers. */
const TYPED_SIGNS = { "-": "−", "–": "−", "*": "×", x: "×", X: "×", х: "×", "·": "×", "/": "÷", ":": "÷" };

/**
 * The message `page-<id>`, with its variables filled in.
 * @param {string} id
 * @param {Record<string, string | number>} values
 */
export function t(id, values = {}) {
  const sentence = sentences[id];
  if (sentence === undefined) throw new Error(`The page has no sentence ${id}`);
  return sentence.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Arithmetic of the protocol, with the signs that children use.
 * @param {string} sum
 */
export function schoolSigns(sum) {
  return sum.replace(/\s*\*\s*/g, " × ").replace(/-/g, "−");
}

/**
 * A sentence to show: its suits are drawn, and no line breaks inside a sum.
 * @param {string} text
 */
export function shown(text) {
  return text.replace(/ ([×÷:+−=]) /g, "\u00a0$1\u00a0")
    .replace(/ \?$/, "\u00a0?")
    .split(/([^\s(“«]*[♠♣♥♦])/)
    .map((piece) => {
      const suit = SUITS[piece.slice(-1)];
      if (!suit) return piece;
      const drawn = symbol(`suit-${suit}`, "suit");
      return el("b", { class: `named suit-${suit}` }, piece.slice(0, -1), drawn, unseen(` ${t(`suit-${suit}`)}`));
    });
}

/**
 * A sentence to say. Voices pass over signs, or read them as punctuation.
 * @param {string} text
 */
export function spoken(text) {
  const rank = (/** @type {string} */ letter) =>
    ["J", "Q", "K", "A"].filter((one) => t(`letter-${one}`) === letter).map((one) => t(`rank-${one}`))[0] ?? letter;
  return text
    .replace(/([^\s(“«]*)([♠♣♥♦])/g, (_, letter, suit) => `${rank(letter)} ${t(`suit-${SUITS[suit]}`)}`)
    .replace(/([\d?)])( ?)([-–*xXх·/:])\2(?=[\d?(])/g, (_, before, __, sign) => `${before} ${TYPED_SIGNS[sign]} `)
    .replace(/(^|\s|[+=])\?/g, (_, before) => `${before} ${t("blank")} `)
    .replace(/ : /g, " ÷ ")
    .replace(/[+−×÷=]/g, (sign) => ` ${t(SIGNS[sign])} `)
    .replace(/\s+/g, " ")
    .trim();
}
