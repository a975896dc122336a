// What lies on the felt for each kind of puzzle, and the line that its taps make.

import { button, el, fill, icon, sendingButton, symbol, unseen } from "../page/dom.js";
import { fly } from "../page/motion.js";
import { chime } from "../page/sound.js";
import { announce } from "../page/speech.js";
import { t } from "../page/words.js";
import { Hand, pipsCard, printed, smallCard, twelveCard } from "../table/cards.js";
import { Cross, EMPTY_TABLE } from "../table/cross.js";
import { NumberBox, askNumber, numbersIn, written } from "../table/sum.js";
import { Tray } from "../table/tray.js";
import { plainQuestion } from "./round.js";

/** @typedef {import("../../protocol.js").Puzzle} Puzzle */

/**
 * What a board can reach.
 * @typedef {object} Controls
 * @property {import("../table/keypad.js").Keypad} keypad
 * @property {import("../table/coach.js").Coach} coach
 * @property {(line: string) => void} send
 * @property {boolean} isYoung
 * @property {boolean} isReadTo
 * @property {import("../table/tray.js").Laid[]} draft The tray as it was before a reload.
 * @property {(laid: import("../table/tray.js").Laid[]) => void} keepDraft
 */

/**
 * @typedef {object} Board
 * @property {Element[]} parts
 * @property {Element[]} [keys]
 * @property {string} how How to answer, in a line.
 * @property {import("../../protocol.js").Tip} tip The demonstration of this board.
 * @property {(ask?: import("../../protocol.js").Ask) => void} ready Takes the keypad, for the next try.
 * @property {() => string} [sum] The sum whose total its box is for, or "". Without it, a step is sent with its sum.
 */

/** @typedef {(puzzle: Puzzle, controls: Controls) => Board} Maker */

/** @type {(view: Pick<Controls, "keypad" | "coach">) => Controls} For a board that sends nothing. */
export const onlyToWatch = ({ keypad, coach }) => ({ keypad, coach, send() {}, isYoung: true, isReadTo: true, draft: [], keepDraft() {} });

/** @type {(...children: Element[]) => HTMLElement} */
const tray = (...children) => el("div", { class: "tray" }, ...children);

/** @type {(label: string, line: string, controls: Controls) => HTMLElement} */
const wordKey = (label, line, { send }) => sendingButton({ class: "button key word", "data-line": line }, () => send(line), label);

/** @type {(parts: Element[], controls: Controls) => Board} */
function referee(parts, controls) {
  const { keypad, send } = controls;
  const ready = () => keypad.showChoices(
    { label: t("yes"), icon: "check", look: "go", act: () => send("yes") },
    { label: t("no"), icon: "cross", look: "amber", act: () => send("no") },
  );
  // For when a hint's question has the keypad.
  const keys = [wordKey(t("yes"), "yes", controls), wordKey(t("no"), "no", controls)];
  keys.forEach((key) => key.classList.add("while-stepping"));
  return { parts, keys, how: t("how-referee"), tip: "referee-board", ready };
}

/** @type {(cards: import("../../protocol.js").ViewFields, controls: Controls) => Board} */
export function make({ kind, hand = [], ace, target }, controls) {
  /** Whether the server has these cards already, and waits for a number. */
  let isHeard = false;
  let sent = "";
  const built = new Tray(hand, ace, controls.keypad.explain, () => {
    isHeard = false;
    controls.keepDraft(built.laid);
  });
  built.restore(controls.draft);
  const mayHaveNone = kind === "twelve-make" && target === undefined;
  const check = () => {
    if (built.laid.length === 0) return built.askForCards();
    if (isHeard && !built.box.number) return built.askForTotal();
    sent = built.expression;
    controls.send(isHeard ? built.box.text : built.line);
  };
  return {
    parts: [built.hand.element, el("div", { class: "row" }, built.element, mayHaveNone && wordKey(t("no-way"), "none", controls))],
    keys: built.keys(),
    how: t(controls.isYoung ? "how-first-tray" : "how-tray"),
    tip: controls.isYoung ? "tray-board" : "product-board",
    sum: () => (built.expression === sent ? built.sum : ""),
    ready(ask) {
      isHeard = ask?.what === "total" && built.laid.length > 0 && built.expression === sent;
      if (ask) built.box.set("");
      const digit = built.digit.bind(built);
      const undo = built.undo.bind(built);
      controls.keypad.showNumbers({ box: built.box, check, digit, undo, wantsLine: () => built.laid.length === 0 });
    },
  };
}

/** @type {Maker} */
function total({ hand = [], ace, expression = "" }, controls) {
  const box = new NumberBox();
  const place = (/** @type {string} */ code) => numbersIn(expression).indexOf(printed(code, ace).number);
  const cards = new Hand([...hand].sort((a, b) => place(a) - place(b)), (code) => twelveCard(code, ace));
  const belowZero = button({ class: "button key", "aria-label": t("below-zero"), title: t("below-zero") }, () => box.turnSign(), icon("below-zero"));
  return {
    parts: [cards.element, tray(written(expression), box.asTotal())],
    keys: expression.includes("-") && !controls.isYoung ? [belowZero] : [],
    how: t(controls.isYoung ? "how-count" : "how-number"),
    tip: "number-board",
    sum: () => expression,
    ready: () => askNumber(box, controls),
  };
}

/** @type {Maker} */
function missing({ hand = [], ace, expression, total }, controls) {
  const box = new NumberBox();
  const blank = el("span", { class: "blank" });
  /** @type {number | undefined} */
  let chosen;
  const choose = (/** @type {number | undefined} */ index) => {
    chosen = index;
    box.set("");
    cards.showTaken(index === undefined ? [] : [index]);
    fill(blank, index === undefined ? box.element : el("span", { class: "slot", "data-card": hand[index] }, smallCard(hand[index], ace)));
  };
  const cards = new Hand(hand, (code) => twelveCard(code, ace), (index) => {
    choose(index);
    chime("card");
    announce(printed(hand[index], ace).name);
    fly(blank.firstElementChild, cards.slots[index].getBoundingClientRect());
  });
  const digit = (/** @type {string} */ key) => {
    if (chosen !== undefined) choose(undefined);
    box.add(key);
  };
  const check = () => {
    const line = chosen === undefined ? box.number : String(printed(hand[chosen], ace).number);
    return line ? controls.send(line) : controls.keypad.explain(t("needs-missing"), cards.element);
  };
  choose(undefined);
  return {
    parts: [cards.element, tray(written(`${expression} = ${total}`, blank))],
    how: t("how-missing"),
    tip: "missing-board",
    sum: () => "",
    ready(ask) {
      if (ask) choose(undefined);
      controls.keypad.showNumbers({ box, check, digit, undo: () => choose(undefined) });
    },
  };
}

/** @type {Maker} */
function twelveReferee({ hand = [], ace, claim = "" }, controls) {
  const said = tray(symbol("jester", "picture"), written(claim));
  said.classList.add("claim");
  return referee([new Hand(hand, (code) => twelveCard(code, ace)).element, said], controls);
}

/** @type {Maker} */
function lay({ kind, cross: table = EMPTY_TABLE, hand = [] }, controls) {
  const { keypad, coach, send } = controls;
  const cross = new Cross({
    lay: send,
    explain: keypad.explain,
    askValue(card) {
      if (card) {
        coach.say({ tone: "plain", lines: [t("stands-for", { card })], extra: cross.box.element }, controls.isReadTo);
        keypad.showNumbers({ box: cross.box, check: () => cross.confirm(), undo: () => cross.takeBack() });
      } else {
        if (cross.box.element.isConnected) coach.show({ tone: "plain", lines: [t("how-cross")] });
        keypad.show();
      }
    },
  });
  cross.show(table, hand);
  return {
    parts: [cross.element],
    keys: kind === "fibonacci-place" ? [wordKey(t("draw"), "draw", controls)] : [],
    how: t("how-cross"),
    tip: "cross-board",
    ready: (ask) => (ask?.cross && ask.hand ? cross.show(ask.cross, ask.hand) : cross.takeBack()),
  };
}

/** @type {Maker} */
function fibonacciReferee({ cross: table = EMPTY_TABLE, hand = [], laid }, controls) {
  const cross = new Cross();
  cross.show(table, hand);
  if (laid) cross.propose(laid);
  return referee([cross.element], controls);
}

/** @type {Maker} */
function gap({ sequence = [] }, controls) {
  const box = new NumberBox();
  const terms = sequence.map((term) => (term === null
    ? el("li", { class: "gap" }, unseen(t("blank")), box.element)
    : el("li", { "data-card": term }, String(term))));
  const row = el("ol", { class: "sequence" }, ...terms);
  row.style.setProperty("--terms", String(terms.length));
  row.style.setProperty("--digits", String(Math.max(2, ...sequence.map((term) => String(term ?? "").length))));
  return { parts: [el("div", { class: "sequence-room" }, row)], how: t("how-gap"), tip: "number-board", sum: () => "", ready: () => askNumber(box, controls) };
}

/** @type {Maker} */
function count({ hand = [] }, controls) {
  const box = new NumberBox();
  const cards = new Hand(hand, pipsCard);
  cards.element.classList.add("to-count");
  return { parts: [cards.element, tray(box.element)], how: t("how-pips"), tip: "count-board", sum: () => "", ready: () => askNumber(box, controls) };
}

/** @type {Record<Puzzle["kind"], Maker>} */
export const BOARDS = {
  "twelve-make": make,
  "twelve-best": make,
  "twelve-total": total,
  "twelve-missing": missing,
  "twelve-referee": twelveReferee,
  "fibonacci-place": lay,
  "fibonacci-clear": lay,
  "fibonacci-gap": gap,
  "fibonacci-referee": fibonacciReferee,
  sum: plainQuestion,
  count,
};
