// Fibonacci's table and a hand. A card is tapped and then its place, and every line offers a place,
// even a closed one: the server says what fits.

import { button, el, fill, icon, redraw, unseen } from "../page/dom.js";
import { fly, nudge } from "../page/motion.js";
import { chime } from "../page/sound.js";
import { announce } from "../page/speech.js";
import { t } from "../page/words.js";
import { Hand, fibonacciCard } from "./cards.js";
import { NumberBox } from "./sum.js";

/** @import { CrossCards, Place, PlacedCard } from "../../protocol.js" */
/** @typedef {{ lay: (line: string) => void, askValue: (card?: string) => void }} Player `askValue` with no card ends the question. */

/** The cards that a child is asked about. */
const STAND_INS = ["4", "6"];
const LAID_HEIGHT = 77;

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
  }

  /**
   * @param {CrossCards} lines
   * @param {string[]} codes
   */
  show(lines, codes) {
    if (this.hand.codes.length > 0) this.element.classList.add("dealt");
    this.lines = lines;
    this.hand = new Hand(codes, fibonacciCard, this.player && ((index) => this.choose(index)));
    const hadFocus = this.element.contains(document.activeElement);
    fill(this.element, el("div", { class: "cross-room" }, this.grid, this.hand.element));
    this.takeBack();
    if (hadFocus) this.hand.slots[0]?.focus();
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
    if (this.chosen === undefined) {
      announce(t("how-cross"));
      return nudge(this.hand.element);
    }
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
    if (STAND_INS.includes(card) && !value) return nudge(this.box.element);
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
      ...this.lines[place].map(({ card, value }) => el("div", { class: "slot" }, fibonacciCard(card, value, LAID_HEIGHT))),
      (place !== "base" || base.length === 0) && this.end(place)));
    const [columns, rows] = [across, down].map((line) => base.length + line.length + 1);
    this.element.style.setProperty("--columns", String(columns));
    this.element.style.setProperty("--rows", String(rows));
    this.grid.classList.toggle("ready", this.chosen !== undefined);
    redraw(this.grid, ...lines);
    const held = this.chosen ?? this.hand.codes.indexOf(this.tried?.card ?? "");
    if (this.player) this.hand.showChosen([held]);
    this.hand.slots.forEach((slot, index) => slot.classList.toggle("taken", Boolean(this.tried) && index === held));
  }
}
