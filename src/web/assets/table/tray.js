// A hand of Multiple of Twelve, and the tray in which taps build the line that a child would type.
// Any card may follow any sign: the server says what is allowed.

import { button, el, icon, redraw } from "../page/dom.js";
import { fly } from "../page/motion.js";
import { chime } from "../page/sound.js";
import { announce } from "../page/speech.js";
import { schoolSigns, t } from "../page/words.js";
import { Hand, printed, smallCard, twelveCard } from "./cards.js";
import { NumberBox, signMark } from "./sum.js";

/** @typedef {"+" | "-" | "*"} Sign */
/** @typedef {{ index: number, sign: Sign, chosen: boolean }} Laid `chosen`: the sign is the child's, not the card's. */

/** @type {Record<Sign, Sign>} */
const NEXT_SIGN = { "+": "*", "*": "-", "-": "+" };
/** @type {Record<string, string>} */
const SUITS = { S: "♠", C: "♣", H: "♥", D: "♦" };

export class Tray {
  element = el("div", { class: "tray building", role: "group", "aria-label": t("tray") });
  box = new NumberBox();
  /** @type {Laid[]} */
  laid = [];
  /** @type {Sign | undefined} The sign that waits for the next card. */
  pending;

  /**
   * @param {string[]} codes
   * @param {number} ace
   * @param {(why: string, where: Element) => void} explain Says why a key did nothing.
   * @param {() => void} changed
   */
  constructor(codes, ace, explain, changed = () => {}) {
    this.explain = explain;
    this.ace = ace;
    this.changed = changed;
    this.hand = new Hand(codes, (code) => twelveCard(code, ace), (index) => this.lay(index));
    this.draw();
  }

  /** The keys for signs, and for taking back. */
  keys() {
    const signs = /** @type {Sign[]} */ (["+", "-", "*"]).map((sign) =>
      button({ class: "button key", "data-sign": sign }, () => this.press(sign), signMark(sign)));
    return [...signs, button({ class: "button key undo", "data-repeats": true, "aria-label": t("undo"), title: t("undo") }, () => this.undo(), icon("undo"))];
  }

  /** @param {number} index */
  lay(index) {
    const from = this.hand.slots[index].getBoundingClientRect();
    this.laid.push({ index, sign: this.pending ?? this.printed(index).sign, chosen: Boolean(this.pending) });
    this.rebuilt();
    fly(this.element.querySelector(`[data-card="${this.hand.codes[index]}"]`), from);
  }

  /** @param {Sign} sign */
  press(sign) {
    if (sign === "*" && this.laid.length === 0) return this.askForCards();
    // With no card left to come, a minus can only begin a total below zero.
    if (this.laid.length === this.hand.codes.length) return sign === "-" ? this.box.turnSign() : this.askForTotal();
    this.pending = this.pending === sign ? undefined : sign;
    this.draw();
  }

  /** @param {string} digit */
  digit(digit) {
    if (this.laid.length === 0) return this.askForCards();
    if (this.pending) {
      this.box.set(this.pending === "-" ? "-" : "");
      this.pending = undefined;
      this.draw();
    }
    this.box.add(digit);
  }

  askForCards() {
    this.explain(t("needs-cards"), this.hand.element);
  }

  askForTotal() {
    this.explain(t("needs-total"), this.box.element);
  }

  undo() {
    if (!this.pending) this.laid.pop();
    this.rebuilt();
  }

  /** @param {Laid[]} laid */
  restore(laid) {
    this.laid = laid;
    this.draw();
  }

  /** The cards with their signs, such as `7♠*8♣ + 4♠`. */
  get expression() {
    return this.spelt((index) => this.hand.codes[index].replace(/.$/, (suit) => SUITS[suit]));
  }

  /** The same in numbers. */
  get sum() {
    return this.spelt((index) => String(this.printed(index).number));
  }

  /** The line to send, with the total if the child has given one. */
  get line() {
    return this.box.number ? `${this.expression} = ${this.box.number}` : this.expression;
  }

  /** @param {number} index */
  printed(index) {
    return printed(this.hand.codes[index], this.ace);
  }

  /**
   * The sign before the card at this place. A pair is one thing, so it does not take the sign that
   * is printed on its first card.
   * @param {number} at
   * @returns {Sign}
   */
  signAt(at) {
    const { sign, chosen } = this.laid[at];
    const beginsPair = (this.laid[at + 1]?.sign ?? this.pending) === "*";
    return (beginsPair && !chosen) || (at === 0 && sign === "*") ? "+" : sign;
  }

  /** @param {(index: number) => string} name */
  spelt(name) {
    const terms = this.laid.map(({ index }, at) => (this.signAt(at) === "*" ? "*" : ` ${this.signAt(at)} `) + name(index));
    return terms.join("").replace(/^ \+ /, "").trim();
  }

  /** A total belongs to the cards that it was given for. */
  rebuilt() {
    this.pending = undefined;
    this.box.set("");
    delete this.box.element.dataset.tried;
    this.draw();
    chime("card");
    announce(schoolSigns(this.sum) || t("tray-empty"));
    this.changed();
  }

  /**
   * A phone has no room for a key between two cards, so there the style shows the plain sign.
   * @param {number} at
   */
  signButton(at) {
    const key = button({ class: "turn", title: t("change-sign") }, () => {
      this.laid[at] = { ...this.laid[at], sign: NEXT_SIGN[this.signAt(at)], chosen: true };
      this.rebuilt();
    }, signMark(this.signAt(at)));
    return el("span", { class: "between" }, key, signMark(this.signAt(at)));
  }

  /** @param {number} at */
  cardButton(at) {
    const { index } = this.laid[at];
    const code = this.hand.codes[index];
    const label = t("take-back", { card: this.printed(index).name });
    return button({ class: "slot", "data-card": code, "aria-label": label }, () => {
      const [gone] = this.laid.splice(at, 1);
      const partner = this.laid[at];
      if (partner?.sign === "*" && gone.sign !== "*") Object.assign(partner, { sign: this.printed(partner.index).sign, chosen: false });
      this.rebuilt();
      if (this.laid.length === 0) this.hand.slots[index].focus();
    }, smallCard(code, this.ace));
  }

  draw() {
    /** @type {Element[]} */
    const row = [];
    /** @type {(sign: Sign | undefined, mark: Element | false, card: Element) => void} */
    const put = (sign, mark, card) => {
      if (sign === "*") row[row.length - 1].classList.add("pair");
      else row.push(...(mark ? [mark] : []), el("span", { class: "term" }));
      row[row.length - 1].append(...(sign === "*" && mark ? [mark] : []), card);
    };
    this.laid.forEach((_, at) => put(this.signAt(at), (at > 0 || this.signAt(at) === "-") && this.signButton(at), this.cardButton(at)));
    if (this.pending || this.laid.length < 2) {
      put(this.pending, this.pending !== undefined && signMark(this.pending), el("span", { class: "slot taken" }));
    }
    if (!this.pending && this.laid.length === 0) put(undefined, false, el("span", { class: "slot taken" }));
    this.element.dataset.cards = String(this.laid.length + (this.pending ? 1 : 0));
    redraw(this.element, el("span", { class: "sum" }, ...row), this.box.asTotal());
    this.hand.showTaken(this.laid.map(({ index }) => index));
  }
}
