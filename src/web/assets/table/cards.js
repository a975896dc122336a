// The faces of cards, and a hand of them.

import { button, el, fill, svg } from "../page/dom.js";
import { asNumber, hasNumberCards, t } from "../page/words.js";

/** Where pips go, as on dice and dominoes: a row of the face for each number of pips in it. */
const PIP_ROWS = [[], [1], [2], [1, 2], [2, 2], [2, 1, 2], [3, 3], [2, 3, 2], [3, 2, 3], [3, 3, 3], [3, 4, 3]];
const FACES = window.sumdeck.faces;

/**
 * What is printed on a card of Multiple of Twelve.
 * @param {string} code Such as `10D`.
 * @param {number} ace
 */
export function printed(code, ace) {
  const { rank, suit, is_letter: isLetter, is_subtracted: isSubtracted } = FACES[code];
  const number = FACES[code].number ?? ace;
  const hasLetter = isLetter && !hasNumberCards;
  if (rank === "A") asNumber.A = number;
  const card = `${hasLetter ? t(`rank-${rank}`) : number} ${t(`suit-${suit}`)}`;
  /** @type {"+" | "-"} */
  const sign = isSubtracted ? "-" : "+";
  const name = t("card", { card, sign: t(sign === "+" ? "plus" : "minus"), number });
  return { suit, number, sign, name, index: hasLetter ? t(`letter-${rank}`) : String(number) };
}

/** @type {(id: string, x: number, y: number, size: number) => SVGElement} */
const stamp = (id, x, y, size) => svg("use", { href: `#${id}`, x: x - size / 2, y: y - size / 2, width: size, height: size });

/** @type {(words: string | number, x: number, y: number, size: number, className?: string) => SVGElement} */
const text = (words, x, y, size, className) => svg("text", { x, y, "font-size": size, class: className }, String(words));

/** @type {(className: string, name: string, ...marks: (SVGElement | false)[]) => SVGElement} */
const face = (className, name, ...marks) =>
  svg("svg", { class: `card ${className}`, viewBox: "0 0 70 98", role: "img", "aria-label": name }, ...marks);

/** @type {(suit: string, number: number, middle: number) => SVGElement[]} */
function pips(suit, number, middle) {
  const rows = PIP_ROWS[number];
  const size = number === 1 ? 36 : number <= 4 ? 22 : number <= 6 ? 18 : number < 10 ? 17 : 14;
  const across = size + (number === 5 ? 14 : number === 10 ? 1.8 : 3);
  return rows.flatMap((count, row) => Array.from({ length: count }, (_, column) =>
    stamp(`suit-${suit}`, 35 + (column - (count - 1) / 2) * across, middle + (row - (rows.length - 1) / 2) * (size + 2), size)));
}

/**
 * A card with pips to count. No other suit is drawn on it, which a child would count too.
 * @param {string} code
 * @param {number} ace
 * @param {boolean} [isPlain] For a sum outside the game, where an ace is just a 1.
 */
export function twelveCard(code, ace, isPlain) {
  const { suit, number, sign, name, index } = printed(code, ace);
  const corner = isPlain ? String(number) : index;
  const middle = PIP_ROWS[number]
    ? pips(suit, number, 61)
    : [...(hasNumberCards ? [] : [stamp("crown", 35, 39, 24)]), text(number, 35, hasNumberCards ? 66 : 73, 28), stamp(`suit-${suit}`, 35, 85, 14)];
  if (number === 1 && corner !== "1") middle.push(text(1, 35, 66, 17, "stands-for"));
  const badge = svg("g", { class: "badge" }, svg("circle", { cx: 56, cy: 15, r: 8.5 }),
    svg("path", { d: sign === "+" ? "M52 15h8m-4-4v8" : "M52 15h8" }));
  return face(`suit-${suit}`, isPlain ? corner : name, text(corner, 7, 24, 24, "index"), !isPlain && badge, ...middle);
}

/**
 * A card whose pips are the question, so that neither it nor its name says how many.
 * @param {string} code
 */
export function pipsCard(code) {
  const { suit, number } = FACES[code];
  const count = number ?? 1;
  return face(`suit-${suit}`, Array(count).fill(t("pip")).join(", "), ...pips(suit, count, 49));
}

/**
 * A card as it lies in a sum: just its number and its suit.
 * @param {string} code
 * @param {number} ace
 */
export function smallCard(code, ace) {
  const { suit, number, name } = printed(code, ace);
  return face(`suit-${suit}`, name, text(number, 35, 51, 44), stamp(`suit-${suit}`, 35, 75, 25));
}

/**
 * A number that no card of the pack can show, such as the 56 of 56 ÷ 7.
 * @param {string} number
 */
export function numberCard(number) {
  const size = Math.min(46, 84 / number.length);
  const frame = svg("rect", { class: "frame", x: 4, y: 4, width: 62, height: 90, rx: 5 });
  return face("plain", number, frame, text(number, 35, 49 + size * 0.36, size));
}

/**
 * A card of Fibonacci.
 * @param {string} card Such as `5` or `J`.
 * @param {number} [value] What a 4 or a 6 stands for.
 * @param {number} height On the table cards are cut short, so that a long line fits.
 */
export function fibonacciCard(card, value, height = 98) {
  const panel = (/** @type {string} */ look, /** @type {number} */ y) =>
    svg("rect", { class: look, x: 4, y, width: 62, height: height - 4 - y, rx: 5 });
  const marks = card === "J" ? [stamp("jester", 35, height / 2, 54)]
    : value !== undefined ? [panel("band", 31), text(card, 35, 26, 27), text(value, 35, height / 2 + 28, 41, "stands-for")]
      : [panel("frame", 4), text(card, 35, height / 2 + 19, 52)];
  const name = card === "J" ? t("joker") : value !== undefined ? t("standing-for", { card, value }) : card;
  const drawn = face(`number-${card}`, name, ...marks);
  drawn.setAttribute("viewBox", `0 0 70 ${height}`);
  return drawn;
}

/**
 * A card of either game, to decorate a page.
 * @param {string} code
 */
export function anyCard(code) {
  return code in FACES ? twelveCard(code, 1) : fibonacciCard(code);
}

/** Cards in a row, as large as the room allows. */
export class Hand {
  element = el("div", { class: "hand", role: "group", "aria-label": t("hand") });

  /**
   * @param {string[]} codes
   * @param {(code: string) => Element} draw
   * @param {(index: number) => void} [tap] Without it the cards are only to look at.
   */
  constructor(codes, draw, tap) {
    this.codes = codes;
    this.slots = codes.map((code, index) => {
      const attributes = { class: "slot", "data-card": code };
      const slot = tap ? button(attributes, () => tap(index), draw(code)) : el("div", attributes, draw(code));
      slot.style.setProperty("--index", String(index));
      return slot;
    });
    this.element.style.setProperty("--cards", String(codes.length));
    fill(this.element, ...this.slots);
  }

  /**
   * Leaves gaps where these cards were.
   * @param {number[]} indexes
   */
  showTaken(indexes) {
    this.slots.forEach((slot, index) => {
      slot.classList.toggle("taken", indexes.includes(index));
      if (indexes.includes(index)) slot.setAttribute("aria-disabled", "true");
      else slot.removeAttribute("aria-disabled");
    });
  }

  /** @param {number[]} indexes */
  showChosen(indexes) {
    this.slots.forEach((slot, index) => slot.setAttribute("aria-pressed", String(indexes.includes(index))));
  }
}

/**
 * Lights up these cards, wherever they lie in `area`, and no others.
 * @param {Element} area
 * @param {string[]} codes
 */
export function light(area, codes) {
  for (const card of area.querySelectorAll("[data-card]")) {
    card.classList.toggle("lit", codes.includes(card.getAttribute("data-card") ?? ""));
  }
}
