// The first time that a child meets a board, a hand shows it being used on a puzzle of its own.

import { after } from "../page/attention.js";
import { button, el, fill, icon, part, symbol } from "../page/dom.js";
import { letVoiceBegin } from "../page/question.js";
import { chime } from "../page/sound.js";
import { hush, isSpeaking } from "../page/speech.js";
import { isNew, markGiven } from "../page/tips.js";
import { t } from "../page/words.js";
import { BOARDS, onlyToWatch } from "./boards.js";

/** @import { Puzzle, Tip } from "../../protocol.js" */

const MOVE_MILLIS = 700;
const REST_MILLIS = 500;
/** A voice that never ends must not hold the child up. */
const MOST_SPEECH_MILLIS = 5000;

const card = (/** @type {string} */ code) => `.hand [data-card="${code}"]`;
const TICK = ["show-tick", ".pad .check"];

/** @type {Partial<Record<Tip, { puzzle: Partial<Puzzle>, taps: string[][] }>>} Each sentence, with what is tapped while it stands. */
const EXAMPLES = {
  "count-board": {
    puzzle: { kind: "count", hand: ["2S"] },
    taps: [["show-count", ".digit-2"], TICK],
  },
  "number-board": {
    puzzle: { kind: "sum", question: "1+1=?", hand: ["AS", "AC"] },
    taps: [["show-number", ".digit-2"], TICK],
  },
  "tray-board": {
    puzzle: { kind: "twelve-make", hand: ["2S", "7S", "AC"], target: 3 },
    taps: [["show-cards", card("2S"), card("AC")], ["show-total", ".digit-3"], TICK],
  },
  "product-board": {
    puzzle: { kind: "twelve-make", hand: ["2S", "7S", "3C"], target: 6 },
    taps: [["show-times", card("2S"), '[data-sign="*"]', card("3C")], ["show-total", ".digit-6"], TICK],
  },
  "missing-board": {
    puzzle: { kind: "twelve-missing", hand: ["2S", "7S", "AC"], expression: "2 + ?", total: 3 },
    taps: [["show-missing", card("AC")], TICK],
  },
  "referee-board": {
    puzzle: { kind: "twelve-referee", hand: ["6S", "6C"], claim: "6 + 6 = 12" },
    taps: [["show-referee", ".choices .go"]],
  },
  "cross-board": {
    puzzle: { kind: "fibonacci-clear", hand: ["8", "3"], cross: { base: [{ card: "2", before: 1 }], across: [], down: [], has_closed_line: false } },
    taps: [["show-card", card("3")], ["show-place", '[data-place="across"]']],
  },
};

/**
 * Does nothing if the child has seen it. It leaves the felt empty, and says whether it was shown.
 * @param {Tip} tip
 * @param {{ keypad: import("../table/keypad.js").Keypad, coach: import("../table/coach.js").Coach, headline: (text: string) => void }} view
 */
export async function demonstrate(tip, view) {
  const example = EXAMPLES[tip];
  if (!example || !isNew(tip)) return false;
  const { keypad, coach } = view;
  const puzzle = /** @type {Puzzle} */ ({ ace: 1, ...example.puzzle });
  const board = BOARDS[puzzle.kind](puzzle, onlyToWatch(view));
  let isStopped = false;
  const finger = symbol("finger", "finger");
  const stop = button({ class: "button amber my-turn" }, () => (isStopped = true), icon("skip"), t("my-turn"));
  // It takes the child's taps, which would otherwise go to the example.
  const glass = document.body.appendChild(el("div", { class: "glass" }, finger, stop));
  const pause = async (/** @type {number} */ millis, isDone = () => false) => {
    for (let left = millis; left > 0 && !isStopped && !isDone(); left -= 100) await after(100);
  };
  keypad.isOpen = false;
  part("felt").classList.add("showing");
  view.headline(puzzle.target ? t("show-make", { total: puzzle.target }) : t("show-watch"));
  fill(part("board"), ...board.parts);
  fill(part("keys"), el("div", {}, ...(board.keys ?? [])));
  board.ready();
  stop.focus();
  for (const [at, [sentence, ...selectors]] of example.taps.entries()) {
    if (isStopped) break;
    coach.say({ tone: "plain", lines: [at === 0 && t("show-first"), t(sentence)] }, true);
    await letVoiceBegin();
    for (const selector of selectors) {
      const key = /** @type {HTMLElement} */ (document.querySelector(selector));
      const { x, y, width, height } = key.getBoundingClientRect();
      finger.style.transform = `translate(${x + width / 2}px, ${y + height / 2}px)`;
      await pause(MOVE_MILLIS);
      if (!isStopped) key.click();
      finger.classList.add("down");
      await pause(REST_MILLIS);
      finger.classList.remove("down");
    }
    await pause(MOST_SPEECH_MILLIS, () => !isSpeaking());
  }
  if (!isStopped) chime("right");
  await pause(REST_MILLIS);
  hush();
  glass.remove();
  part("felt").classList.remove("showing");
  fill(part("board"));
  markGiven(tip);
  return true;
}
