// Fibonacci's table and a hand. A card is tapped and then its place, and every line offers a place,
// even a closed one: the server says what fits.

import { button, el, fill, icon, redraw, unseen } from "../page/dom.js";
import { fly } from "../page/motion.js";
import { chime } from "../page/sound.js";
import { t } from "../page/words.js";
import { Hand, fibonacciCard } from "./cards.js";
import { NumberBox } from "./sum.js";

/** @import { CrossCards, Place, PlacedCard } from "../../protocol.js" */
/** @typedef {{ lay: (line: string) => void, askValue: (card?: string) => void, explain: (why: string, where: Element) => void }} Player `askValue` with no card ends the question. */

/** The cards that a child is asked about. */
const STAND_INS = ["4", "6"];
const LAID_HEIGHT = 77;
/** A hand lies in one row up to the first, and beyond the second its like cards are piled. */
const MOST_IN_A_ROW = 5;
const MOST_APART = 8;

/** @type {CrossCards} */
export const EMPTY_TABLE = { base: [], across: [], down: [], has_closed_line: false };

export class Cross {
  element = el("div", { class: "cross-table" });
  grid = el("div", { class: "cross", role: "group", "aria-label": t("table") });
  box = new NumberBox();
  lines = EMPTY_TABLE;
  hand = new Hand([], fibonacciCard);
  /** @type {number | undefined} */
  chosen;
  /** @type {PlacedCard | undefined} A card that is on the table, but not yet agreed to. */
  tried;

  /** @param {Player} [player] Without one the cards are only to look at. */
  constructor(player) {
    this.player = player;
    if (CSS.supports("width", "1cqw")) return;
    // Before Safari 16, the style cannot ask how much room there is.
    new ResizeObserver(([{ contentRect }]) => {
      this.element.style.setProperty("--width", `${contentRect.width}px`);
      this.element.style.setProperty("--height", `${contentRect.height}px`);
    }).observe(this.element);
  }

  /**
   * @param {CrossCards} lines
   * @param {string[]} codes
   */
  show(lines, codes) {
    if (this.hand.codes.length > 0) this.element.classList.add("dealt");
    this.lines = lines;
    this.hand = new Hand(codes, fibonacciCard, this.player && ((index) => this.choose(index)));
    this.fitHand(codes);
    const hadFocus = this.element.contains(document.activeElement);
    fill(this.element, el("div", { class: "cross-room" }, this.grid, this.hand.element));
    this.takeBack();
    if (hadFocus) this.hand.slots[0]?.focus();
  }

  /**
   * Keeps every card large enough for a finger.
   * @param {string[]} codes
   */
  fitHand(codes) {
    const isPiled = codes.length > MOST_APART;
    this.hand.slots.forEach((slot, index) => {
      const alike = codes.filter((code) => code === codes[index]).length;
      slot.hidden = isPiled && codes.indexOf(codes[index]) < index;
      if (isPiled && alike > 1) slot.append(el("b", { class: "alike", role: "img", "aria-label": t("alike", { count: alike }) }, "•".repeat(alike)));
    });
    const count = this.hand.slots.filter((slot) => !slot.hidden).length;
    this.hand.element.style.setProperty("--cards", String(count));
    this.element.classList.toggle("two-rows", count > MOST_IN_A_ROW);
  }

  /** Returns a card that was tried to the hand. */
  takeBack() {
    this.chosen = undefined;
    this.tried = undefined;
    this.player?.askValue();
    this.draw();
  }

  /** @param {number} index */
  choose(index) {
    const again = this.chosen === index;
    this.takeBack();
    this.chosen = again ? undefined : index;
    chime("card");
    this.draw();
  }

  /** @param {Place} place */
  put(place) {
    if (this.chosen === undefined) return this.player?.explain(t("how-cross"), this.hand.element);
    if (this.tried?.place === place) return;
    const card = this.hand.codes[this.chosen];
    const from = this.hand.slots[this.chosen].getBoundingClientRect();
    this.box.set("");
    this.propose({ card, place });
    fly(this.grid.querySelector(".tried .card"), from);
    if (STAND_INS.includes(card)) this.player?.askValue(card);
    else this.confirm();
  }

  /**
   * Shows a card at its place, as someone's proposal.
   * @param {PlacedCard} placement
   */
  propose(placement) {
    this.tried = placement;
    this.draw();
  }

  /** Sends the card that is being tried, with the number in the box. */
  confirm() {
    if (!this.tried) return;
    const { card, place } = this.tried;
    const value = this.box.number;
    if (STAND_INS.includes(card) && !value) return this.player?.explain(t("needs-value", { card }), this.box.element);
    this.propose({ card, place, value: value ? Number(value) : undefined });
    this.player?.lay([card, value && `as ${value}`, place !== "base" && place].filter(Boolean).join(" "));
  }

  /** @param {Place} place */
  end(place) {
    const tried = this.tried?.place === place ? this.tried : undefined;
    const face = tried && fibonacciCard(tried.card, tried.value, LAID_HEIGHT);
    const attributes = { class: `slot place${tried ? " tried" : ""}`, "data-place": place };
    if (!this.player) return face && el("div", attributes, face);
    const arrow = icon({ base: "plus", across: "next", down: "down" }[place]);
    return button(attributes, () => this.put(place), unseen(t(`lay-${place}`)), face ?? arrow);
  }

  draw() {
    const { base, across, down } = this.lines;
    /** @type {Place[]} */
    const places = base.length ? ["base", "across", "down"] : ["base"];
    const lines = places.map((place) => el("div", { class: `line ${place}`, role: "group", "aria-label": t(place) },
      ...this.lines[place].flatMap(({ card, value, before }) => [
        before !== undefined && el("div", { class: "before" }, unseen(t("comes-before")), String(before)),
        el("div", { class: "slot" }, fibonacciCard(card, value, LAID_HEIGHT)),
      ]),
      (place !== "base" || base.length === 0) && this.end(place)));
    const lengthOf = (/** @type {CrossCards["base"]} */ line) => line.length + line.filter(({ before }) => before !== undefined).length;
    const columns = lengthOf(base) + lengthOf(across) + 1;
    const rows = base.length + lengthOf(down) + 1;
    this.element.style.setProperty("--left", String(Math.max(1, lengthOf(base))));
    this.element.style.setProperty("--columns", String(columns));
    this.element.style.setProperty("--rows", String(rows));
    this.grid.classList.toggle("ready", this.chosen !== undefined);
    redraw(this.grid, ...lines);
    const held = this.chosen ?? this.hand.codes.indexOf(this.tried?.card ?? "");
    if (this.player) this.hand.showChosen([held]);
    this.hand.slots.forEach((slot, index) => slot.classList.toggle("taken", Boolean(this.tried) && index === held));
  }
}
