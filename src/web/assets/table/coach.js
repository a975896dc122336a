// The panel that teaches, hints and gives verdicts. What does not fit in it takes the keypad's room,
// a page at a time, until the child has read it. So nothing is scrolled, and the cards stay in view.

import { button, el, fill, icon, part, rest, symbol } from "../page/dom.js";
import { banner } from "../page/link.js";
import { nudge } from "../page/motion.js";
import { announce, hush, speakButton } from "../page/speech.js";
import { shown, t } from "../page/words.js";
import { drawing } from "./pictures.js";

/**
 * @typedef {object} Saying
 * @property {"plain" | "teach" | "hint" | "right" | "wrong"} tone
 * @property {(string | false | undefined)[]} lines
 * @property {string} [heading]
 * @property {import("./pictures.js").Picture} [picture]
 * @property {number} [fade] How far the picture has faded.
 * @property {Element} [extra]
 */

const MARKS = { teach: "book", hint: "hint", right: "check", wrong: "again" };
const REMINDER_MILLIS = 5000;
/** A picture that is this many times as wide as it is tall would be too small beside the words. */
const WIDE = 2.8;

/** @param {string} line */
const sentencesOf = (line) => line.replace(/([.!?] )(?=\p{Lu})/gu, "$1\n").split("\n");

export class Coach {
  sheet = el("div", { class: "sheet" });
  reminder = el("div", { class: "reminder" });
  element = el("section", { class: "coach", "aria-label": t("coach") }, this.sheet, this.reminder, banner);
  text = "";
  fold = button({ class: "button go fold" }, () => this.turnPage());
  unfold = button({ class: "unfold", "aria-label": t("read-again") }, () => this.spread(true), icon("down"));
  /** @type {Element[]} The sentences, among which pages are broken. */
  pieces = [];
  /** The first piece of the page in view, and the first of the next. */
  first = 0;
  next = 0;
  /** @type {(() => void) | undefined} Called when the last page is put away. */
  onRead;
  /** @type {number | undefined} */
  reminding;

  /** @param {string} friend The symbol of the child's own picture. */
  constructor(friend) {
    this.friend = friend;
    this.element.append(el("div", { class: "friend" }, symbol(friend, "")));
    new ResizeObserver(() => requestAnimationFrame(() => this.measure())).observe(this.element);
  }

  get isSpread() {
    return this.element.classList.contains("spread");
  }

  /**
   * Shows something, without announcing it.
   * @param {Saying} saying
   */
  show({ tone, lines, heading, picture, fade, extra }) {
    const said = lines.flatMap((line) => (line ? [line] : []));
    this.text = [heading && `${heading}.`, ...said].filter(Boolean).join(" ");
    const mark = tone === "plain" ? symbol(this.friend, "mark") : el("span", { class: "mark" }, icon(MARKS[tone]));
    const paragraphs = said.map((line) => el("p", {}, ...sentencesOf(line).map((one) => el("span", {}, ...shown(one)))));
    const words = el("div", { class: "words" }, speakButton(() => this.text), mark, heading && el("h2", {}, heading), ...paragraphs, extra);
    this.pieces = [...paragraphs.flatMap((paragraph) => [...paragraph.children]), ...(extra ? [extra] : [])];
    this.first = 0;
    this.element.dataset.tone = tone;
    this.element.classList.toggle("pictured", Boolean(picture));
    this.setSpread(false);
    this.forget();
    const drawn = picture && drawing(picture);
    const isWide = Number(drawn?.getAttribute("width")) > WIDE * Number(drawn?.getAttribute("height"));
    const figure = drawn && el("div", { class: "figure", "data-fade": fade }, drawn);
    fill(this.sheet, el("div", { class: isWide ? "saying wide" : "saying" }, figure, words), this.fold, this.unfold);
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

  /**
   * Says what to tap, for a moment, over a hint that is then there again.
   * @param {string} text
   * @param {Element} [where]
   * @param {boolean} [aloud]
   */
  remind(text, where, aloud = true) {
    this.showReminder(text);
    if (where) nudge(where);
    if (aloud) hush();
    announce(text, aloud);
  }

  /** @param {string} text */
  showReminder(text) {
    this.forget();
    fill(this.reminder, el("p", { class: "notice" }, symbol("finger", "icon"), text));
    this.reminding = setTimeout(() => this.forget(), REMINDER_MILLIS);
  }

  forget() {
    clearTimeout(this.reminding);
    fill(this.reminder);
  }

  /** Whether there is more than fits. What fits, as it may when a tablet is turned, is not spread. */
  measure() {
    const wasSpread = this.isSpread;
    const overflows = () => this.sheet.scrollHeight > this.sheet.clientHeight + 1;
    this.element.classList.remove("cut");
    this.setSpread(false);
    this.showPieces(0, Infinity);
    const isCut = this.element.classList.toggle("cut", overflows());
    if (!wasSpread || !isCut) return isCut;
    this.setSpread(true);
    this.next = this.pieces.length + 1;
    do {
      this.next--;
      this.showPieces(this.first, this.next);
      this.label();
    } while (overflows() && this.next > this.first + 1);
    return true;
  }

  /** @type {(from: number, to: number) => void} */
  showPieces(from, to) {
    this.pieces.forEach((piece, at) => piece.toggleAttribute("hidden", at < from || at >= to));
    for (const paragraph of this.sheet.querySelectorAll("p")) paragraph.hidden = !paragraph.querySelector(":scope > :not([hidden])");
  }

  label() {
    const isLast = this.next >= this.pieces.length;
    const text = t(isLast ? "got-it" : "read-on");
    if (this.fold.textContent !== text) fill(this.fold, icon(isLast ? "check" : "next"), text);
  }

  turnPage() {
    if (this.next < this.pieces.length) {
      this.first = this.next;
      this.measure();
    } else {
      this.spread(false);
      this.onRead?.();
    }
  }

  /** @param {boolean} isSpread */
  setSpread(isSpread) {
    this.element.classList.toggle("spread", isSpread);
    part("play").classList.toggle("reading", isSpread);
  }

  /** @param {boolean} isSpread */
  spread(isSpread) {
    if (this.isSpread === isSpread) return;
    const hadFocus = part("side").contains(document.activeElement);
    this.first = 0;
    this.setSpread(isSpread);
    this.measure();
    if (isSpread) rest(this.fold);
    if (hadFocus) (isSpread ? this.fold : this.unfold).focus();
  }

  /** Folds the panel when the child goes back to the cards or the keyboard. */
  foldOnWork() {
    const isAway = (/** @type {Event} */ { target }) => target instanceof Element && !target.closest(".coach, dialog, .speak");
    // Not before the click, or the cards would move from under the finger.
    addEventListener("click", (event) => {
      if (!isAway(event)) return;
      this.forget();
      this.spread(false);
    }, { capture: true });
    addEventListener("keydown", (event) => {
      const isForButton = ["Enter", " ", "Tab", "Shift"].includes(event.key) && !isAway(event);
      if (!isForButton) this.spread(false);
    }, { capture: true });
  }
}
