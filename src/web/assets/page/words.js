// The scripts' sentences, which the server takes from the Fluent files.

import { el, symbol, unseen } from "./dom.js";

const { sentences } = window.sumdeck;

/** @type {Record<string, string>} */
const SUITS = { "♠": "S", "♣": "C", "♥": "H", "♦": "D" };
/** @type {Record<string, string>} */
const SIGNS = { "+": "plus", "−": "minus", "×": "times", "÷": "divided-by", "=": "equals" };

/** @type {Record<string, string>} As a teacher types them between numbers. */
const TYPED_SIGNS = { "-": "−", "–": "−", "*": "×", x: "×", X: "×", х: "×", "·": "×", "/": "÷", ":": "÷" };

export const hasNumberCards = "numberCards" in document.body.dataset;
/** @type {Record<string, number | null>} What each letter is worth. The ace's is that of the last one drawn. */
export const asNumber = Object.fromEntries(["J", "Q", "K", "A"].map((rank) => [rank, window.sumdeck.faces[`${rank}S`].number]));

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

/** @type {(letter: string) => string | undefined} The rank that this language writes so. */
const rankOf = (letter) => Object.keys(asNumber).find((rank) => t(`letter-${rank}`) === letter);

/** @type {(letter: string) => string} What is in the corner of a card, for this child. */
const corner = (letter) => String((hasNumberCards && asNumber[rankOf(letter) ?? ""]) || letter);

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
      return el("b", { class: `named suit-${suit}` }, corner(piece.slice(0, -1)), drawn, unseen(` ${t(`suit-${suit}`)}`));
    });
}

/**
 * A sentence to say. Voices pass over signs, or read them as punctuation.
 * @param {string} text
 */
export function spoken(text) {
  const rank = (/** @type {string} */ letter) => (rankOf(corner(letter)) ? t(`rank-${rankOf(letter)}`) : corner(letter));
  return text
    .replace(/([^\s(“«]*)([♠♣♥♦])/g, (_, letter, suit) => `${rank(letter)} ${t(`suit-${SUITS[suit]}`)}`)
    .replace(/([\d?)])( ?)([-–*xXх·/:])\2(?=[\d?(])/g, (_, before, __, sign) => `${before} ${TYPED_SIGNS[sign]} `)
    .replace(/(^|\s|[+=])\?/g, (_, before) => `${before} ${t("blank")} `)
    .replace(/ : /g, " ÷ ")
    .replace(/[+−×÷=]/g, (sign) => ` ${t(SIGNS[sign])} `)
    .replace(/\s+/g, " ")
    .trim();
}
