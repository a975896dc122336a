// A plain question: two cards are turned over, and go onto the pile when they are done.

import { el, unseen } from "../page/dom.js";
import { fly } from "../page/motion.js";
import { t } from "../page/words.js";
import { numberCard, printed, twelveCard } from "../table/cards.js";
import { NumberBox, askNumber, signMark, written } from "../table/sum.js";

/** A taller pile would leave the felt. */
const MOST_CARDS_DRAWN = 16;
const MOST_PIPS = 10;

/** @param {number} count */
function pileOf(count) {
  const backs = Array.from({ length: Math.min(count, MOST_CARDS_DRAWN) }, (_, index) => {
    const back = el("span", { class: "face-down" });
    back.style.setProperty("--index", String(index));
    return back;
  });
  backs[backs.length - 1]?.append(el("b", { "aria-hidden": true }, String(count)));
  return el("div", { class: "won-pile" }, unseen(t("pile", { count })), ...backs);
}

/**
 * The two cards with their sign between, if the question is two numbers and a sign.
 * @param {import("../../protocol.js").Puzzle} puzzle
 * @param {string} question
 */
function pairOf({ hand = [], ace, kind, part }, question) {
  const [, first, sign, second] = /^(\d+) ?([-+*/]) ?(\d+)=\?$/.exec(question) ?? [];
  if (!sign) return [];
  const left = [...hand];
  // Pips show a small number that is added or taken away. They would say nothing of a division.
  const hasPips = kind === "sum" && part !== "check" && ("+-".includes(sign) || (sign === "*" && Math.max(Number(first), Number(second)) <= MOST_PIPS));
  /** @type {(number: string, suit: string) => HTMLElement} */
  const slot = (number, suit) => {
    const at = left.findIndex((code) => printed(code, ace).number === Number(number));
    if (at >= 0) return el("div", { class: "slot", "data-card": left[at] }, twelveCard(left.splice(at, 1)[0], ace));
    const isSmall = hasPips && Number(number) >= 1 && Number(number) <= MOST_PIPS;
    return el("div", { class: "slot" }, isSmall ? twelveCard((number === "1" ? "A" : number) + suit, 1, true) : numberCard(number));
  };
  return [slot(first, "S"), signMark(sign), slot(second, sign === "-" ? "H" : "C")];
}

/** @type {import("./boards.js").Maker} */
export function plainQuestion(puzzle, controls) {
  const question = puzzle.question ?? `${puzzle.expression}=?`;
  const box = new NumberBox();
  const pile = "pile" in puzzle ? pileOf(puzzle.pile) : undefined;
  const cards = el("div", { class: "hand snap" }, ...pairOf(puzzle, question), pile);
  const sum = question.endsWith("=?") ? question.slice(0, -2) : undefined;
  const tray = el("div", { class: "tray" }, ...(sum ? [written(sum), box.asTotal()] : [written(question, box.element)]));
  return {
    parts: cards.hasChildNodes() ? [cards, tray] : [tray],
    how: t("how-count"),
    tip: "number-board",
    sum: () => sum ?? "",
    ready: () => askNumber(box, controls),
  };
}

/**
 * Shows the last two cards landing on the pile, while the next two are already there.
 * @param {Element} area
 */
export function landOnPile(area) {
  fly(area.querySelector(".won-pile .face-down:last-child"), area.querySelector(".snap .slot")?.getBoundingClientRect());
}
