// Fibonacci's table and a hand. A card is tapped and then its place, and every line offers a place,
// even a closed one: the server says what fits.

import { button, el, fill, icon, redraw, unseen } from "../page/dom.js";
import { fly, nudge } from "../page/motion.js";
import { chime } from "../page/sound.js";
import { announce } from "../page/speech.js";
import { t } from "../page/words.js";
import { Hand, fibonacciCard } from "./cards.js";
import { NumberBox } from "./sum.js";

/** @typedef {"base" | "across" | "down"} Place */
/** @typedef {{ card: string, value?: string, place?: Place }} Placement */
/** @typedef {{ lay: (line: string) => void, askValue: (card?: string) => void }} Player `askValue` with no card ends the question. */

/** The cards that a child is asked about. */
const STAND_INS = ["4", "6"];
const LAID_HEIGHT = 77;

/**
 * Reads a placement of the protocol, such as `4 as 8 down`.
 * @param {string} line
 * @returns {Placement | undefined}
 */
export function readPlacement(line) {
  const found = /^(\w)(?: as (\d+))?(?: (across|down))?$/.exec(line);
  return found ? { card: found[1], value: found[2], place: /** @type {Place | undefined} */ (found[3]) } : undefined;
}

export class Cross {
  element = el("div", { class: "cross-table" });
  grid = el("div", { class: "cross", role: "group", "aria-label": t("table") });
  box = new NumberBox();
  /** @type {Record<Place, string[]>} */
  lines = { base: [], across: [], down: [] };
  hand = new Hand([], fibonacciCard);
  /** @type {number | undefined} */
  chosen;
  /** @type {Placement | undefined} A card that is on the table, but not yet agreed to. */
  tried;

  /** @param {Player} [player] Without one the cards are only to look at. */
  constructor(player) {
    this.player = player;
  }

  /**
   * @param {string} table As the protocol writes it: `6=0 | 2 4=3 5 | -`.
   * @param {string[]} codes
   */
  show(table, codes) {
    const [base = [], across = [], down = []] = table.split("|").map((line) => line.match(/\b[\dJ](=\d+)?/g) ?? []);
    if (this.hand.codes.length > 0) this.element.classList.add("dealt");
    this.lines = { base, across, down };
    this.hand = new Hand(codes, fibonacciCard, this.player && ((index) => this.choose(index)));
    const hadFocus = this.element.contains(document.activeElement);
    fill(this.element, el("div", { class: "cross-room" }, this.grid, this.hand.element));
    this.takeBack();
    if (hadFocus) this.hand.slots[0]?.focus();
  }

  /** Returns a card that was tried to the hand. */
  takeBack() {
    [this.chosen, this.tried] = [undefined, undefined];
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
    const [card, from] = [this.hand.codes[this.chosen], this.hand.slots[this.chosen].getBoundingClientRect()];
    this.box.set("");
    this.propose({ card, place });
    fly(this.grid.querySelector(".tried .card"), from);
    if (STAND_INS.includes(card)) this.player?.askValue(card);
    else this.confirm();
  }

  /**
   * Shows a card at its place, as someone's proposal.
   * @param {Placement} placement
   */
  propose(placement) {
    this.tried = { ...placement, place: placement.place ?? (this.lines.base.length ? "across" : "base") };
    this.draw();
  }

  /** Sends the card that is being tried, with the number in the box. */
  confirm() {
    if (!this.tried) return;
    const { card, place } = this.tried;
    const value = this.box.number;
    if (STAND_INS.includes(card) && !value) return nudge(this.box.element);
    this.propose({ card, place, value });
    this.player?.lay([card, value && `as ${value}`, place !== "base" && place].filter(Boolean).join(" "));
  }

  /** @param {Place} place */
  end(place) {
    const tried = this.tried?.place === place ? this.tried : undefined;
    const face = tried && fibonacciCard(tried.value ? `${tried.card}=${tried.value}` : tried.card, LAID_HEIGHT);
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
      ...this.lines[place].map((code) => el("div", { class: "slot" }, fibonacciCard(code, LAID_HEIGHT))),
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
