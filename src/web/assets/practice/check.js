// A timed check: its countdown, and its answers at the end.

import { el, fill, icon, unseen } from "../page/dom.js";
import { shown, t } from "../page/words.js";

const TICK_MILLIS = 100;

export class Countdown {
  number = el("b");
  element = el("div", { class: "countdown", role: "timer", "aria-label": t("seconds-left") }, el("span"), this.number);
  /** @type {number | undefined} */
  ticking;

  /**
   * @param {number} seconds
   * @param {() => void} timeUp It is called until the countdown is stopped, since a line can be dropped.
   */
  start(seconds, timeUp) {
    const ends = performance.now() + 1000 * seconds;
    const tick = () => {
      const left = Math.max(0, ends - performance.now()) / 1000;
      this.element.style.setProperty("--left", String(left / seconds));
      fill(this.number, String(Math.ceil(left)));
      if (left === 0) timeUp();
    };
    this.stop();
    this.ticking = setInterval(tick, TICK_MILLIS);
    tick();
  }

  stop() {
    clearInterval(this.ticking);
  }
}

/** Two cards that have yet to be turned over. */
export function faceDown() {
  return el("div", { class: "hand snap waiting" }, el("span", { class: "slot face-down" }), el("span", { class: "slot face-down" }));
}

/** @param {import("../../protocol.js").MarkedQuestion[]} answers */
export function answerSheet(answers) {
  const item = (/** @type {import("../../protocol.js").MarkedQuestion} */ { sum, mark, typed, remark }) =>
    el("li", { class: mark, title: remark }, el("span", {}, ...shown(sum)), unseen(` ${remark}`),
      mark === "wrong" ? el("s", { "aria-hidden": true }, typed) : icon(mark === "right" ? "check" : "clock"));
  return el("ol", { class: "answers", tabindex: 0, "aria-label": t("your-answers") }, ...answers.map(item));
}
