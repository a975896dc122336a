// The far edge of the table: the two players with their scores, and the piles between them.

import { el, fill, icon, part, symbol, unseen } from "../page/dom.js";
import { fly, nudge } from "../page/motion.js";
import { t } from "../page/words.js";
import { fibonacciCard, smallCard } from "../table/cards.js";

/** @import { About, GameAsk, Seat } from "../../protocol.js" */
/** @import { Move } from "./types.js" */

const DISCARDS_SHOWN = 2;
const MOST_BACKS = 9;

/** @type {(seat: Seat) => Seat} */
export const other = (seat) => (seat === "you" ? "opponent" : "you");

export class Rim {
  element = part("rim");
  /** Points in Twelve, and cards held in Fibonacci. */
  counts = { you: 0, opponent: 0 };
  jokers = { you: false, opponent: false };
  pile = 0;
  /** @type {string[]} */
  discards = [];
  ace = 14;
  isFriendAway = false;
  /** @type {Seat | undefined} */
  active;

  /** @param {About} about */
  constructor(about) {
    this.about = about;
    this.element.dataset.game = about.game;
    this.isTwelve = about.game === "twelve";
  }

  /** @param {GameAsk} ask */
  ask(ask) {
    if ("reserve" in ask) {
      Object.assign(this, { counts: { ...ask.scores }, jokers: { ...ask.jokers }, pile: ask.reserve, discards: [...ask.discards], ace: ask.ace });
    } else {
      this.counts[ask.player] = ask.own_cards;
      this.counts[other(ask.player)] = ask.other_cards;
      this.pile = ask.deck;
    }
    this.active = ask.what === "wait" ? other(ask.player) : ask.player;
    this.draw();
  }

  /**
   * Follows a move until the next ask puts everything right.
   * @param {Move} move
   */
  show(move) {
    if (move.event === "reshuffle") {
      this.pile = move.deck;
      return this.draw();
    }
    const { event, player } = move;
    const cards = "cards" in move ? move.cards : [];
    const points = "points" in move ? move.points : 0;
    this.pile = Math.max(0, this.pile - cards.length - Number(event === "draw"));
    const change = points + Number(event === "draw") - Number(event === "lay");
    this.counts[player] += change;
    this.active = player;
    if (event === "joker") this.jokers[player] = false;
    if (event === "joker" || event === "swap") this.discards.push(...cards);
    this.draw();
    if (change) nudge(this.find(`[data-seat="${player}"] .count`));
    if (event === "swap") this.element.querySelectorAll(".discards .slot").forEach((card) => fly(card, this.placeOf(player)));
    if (event === "draw") fly(this.element.querySelector(`[data-seat="${player}"] .back:last-child`), this.find(".pile").getBoundingClientRect());
  }

  /** @param {string} selector */
  find(selector) {
    return this.element.querySelector(selector) ?? this.element;
  }

  /** @param {Seat} seat */
  placeOf(seat) {
    return this.find(`[data-seat="${seat}"] .picture`).getBoundingClientRect();
  }

  /** @param {Seat} seat */
  player(seat) {
    const { name, picture } = this.about.players[seat];
    const backs = Array.from({ length: this.isTwelve ? 5 : Math.min(this.counts[seat], MOST_BACKS) }, () => el("i", { class: "back" }));
    return el("div", { class: `player${seat === this.active ? " active" : ""}`, "data-seat": seat, role: "group", "aria-label": name },
      symbol(picture, "picture"),
      el("span", { class: "name" }, name),
      this.isFriendAway && seat !== this.about.seat
        ? el("span", { class: "held lost" }, icon("wait"), t("game-lost-touch"))
        : el("span", { class: "held" }, this.jokers[seat] && el("span", { class: "slot" }, fibonacciCard("J")), el("span", { class: "backs" }, ...backs)),
      el("b", { class: "count" }, unseen(t(this.isTwelve ? "game-points" : "game-cards")), String(this.counts[seat]).replace("-", "−")));
  }

  draw() {
    const pile = el("p", { class: `pile${this.pile ? " back" : ""}` }, unseen(t(this.isTwelve ? "game-reserve" : "game-deck")), el("b", {}, String(this.pile)));
    const discards = this.discards.slice(-DISCARDS_SHOWN).map((code) => el("span", { class: "slot" }, smallCard(code, this.ace)));
    const piles = el("div", { class: "piles" }, pile,
      this.isTwelve && el("div", { class: "discards", role: "group", "aria-label": t("game-discards") }, ...discards));
    fill(this.element, this.player(this.about.seat), piles, this.player(other(this.about.seat)));
  }
}
