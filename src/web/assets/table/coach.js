// The panel that teaches, hints and gives verdicts. What does not fit in it is spread over the keys
// until the child has read it, so that nothing has to be scrolled.

import { button, el, fill, icon, rest, symbol } from "../page/dom.js";
import { announce, speakButton } from "../page/speech.js";
import { shown, t } from "../page/words.js";
import { drawing } from "./pictures.js";

/**
 * @typedef {object} Saying
 * @property {"plain" | "teach" | "hint" | "right" | "wrong"} tone
 * @property {(string | undefined)[]} lines
 * @property {string} [heading]
 * @property {import("./pictures.js").Picture} [picture]
 * @property {Element} [extra]
 */

const MARKS = { teach: "book", hint: "hint", right: "check", wrong: "again" };

export class Coach {
  sheet = el("div", { class: "sheet" });
  element = el("section", { class: "coach", "aria-label": t("coach") }, this.sheet);
  text = "";
  fold = button({ class: "button go fold" }, () => this.spread(false), icon("check"), t("got-it"));
  unfold = button({ class: "unfold", "aria-label": t("read-again") }, () => this.spread(true), icon("down"));

  /** @param {string} friend The symbol of the child's own picture. */
  constructor(friend) {
    this.friend = friend;
    this.element.append(el("div", { class: "friend" }, symbol(friend, "")));
    new ResizeObserver(() => this.measure()).observe(this.element);
  }

  /**
   * Shows something, without announcing it.
   * @param {Saying} saying
   */
  show({ tone, lines, heading, picture, extra }) {
    const said = lines.flatMap((line) => (line ? [line] : []));
    this.text = [heading && `${heading}.`, ...said].filter(Boolean).join(" ");
    const mark = tone === "plain" ? symbol(this.friend, "mark") : el("span", { class: "mark" }, icon(MARKS[tone]));
    const words = el("div", { class: "words" }, speakButton(() => this.text), mark, heading && el("h2", {}, heading),
      ...said.map((line) => el("p", {}, ...shown(line))), extra);
    this.element.dataset.tone = tone;
    this.element.classList.remove("spread");
    this.element.classList.toggle("pictured", Boolean(picture));
    fill(this.sheet, el("div", { class: "saying" }, picture && el("div", { class: "figure" }, drawing(picture)), words), this.fold, this.unfold);
    if (this.measure() && tone !== "plain" && tone !== "right") this.spread(true);
  }

  /**
   * @param {Saying} saying
   * @param {boolean} [aloud]
   */
  say(saying, aloud) {
    this.show(saying);
    announce(this.text, aloud);
  }

  /** Whether there is more than fits. What fits, as it may when a tablet is turned, is not spread. */
  measure() {
    const { classList } = this.element;
    const wasSpread = classList.contains("spread");
    classList.remove("cut", "spread");
    const isCut = this.sheet.scrollHeight > this.sheet.clientHeight + 1;
    classList.toggle("spread", wasSpread && isCut);
    return classList.toggle("cut", isCut);
  }

  /** @param {boolean} isSpread */
  spread(isSpread) {
    if (this.element.classList.contains("spread") === isSpread) return;
    const hadFocus = this.element.contains(document.activeElement);
    this.element.classList.toggle("spread", isSpread);
    this.measure();
    if (isSpread) rest(this.fold);
    if (hadFocus) (isSpread ? this.fold : this.unfold).focus();
  }

  /**
   * Folds the panel when the child goes back to the cards or keys, or the keyboard's focus goes
   * under it.
   */
  foldOnWork() {
    const away = (/** @type {Event} */ event) => event.target instanceof Node && !this.element.contains(event.target);
    addEventListener("pointerdown", (event) => away(event) && this.spread(false));
    addEventListener("keydown", (event) => (event.key === "Escape" || away(event)) && this.spread(false));
  }
}
