// Multiple of Twelve on the felt: a hand and its tray, or a claim to be judged.

import { el, fill, icon, part, sendingButton, symbol } from "../page/dom.js";
import { burst, fly, nudge } from "../page/motion.js";
import { t } from "../page/words.js";
import { Hand, smallCard, twelveCard } from "../table/cards.js";
import { NumberBox, askNumber, numbersIn, written } from "../table/sum.js";
import { Tray } from "../table/tray.js";
import { back, question } from "../page/question.js";
import { other } from "./rim.js";

/** @import { Claim, Seat } from "../../protocol.js" */
/** @import { Move, TwelveAsk } from "./types.js" */

export class TwelveBoard {
  area = part("board");
  step = part("step");
  /** @type {Partial<Record<Seat, Tray>>} A tray lasts as long as its hand, through any claims. */
  trays = {};
  /** @type {Tray | undefined} The one on the felt. */
  tray;
  /** @type {Claim | undefined} This player's play, while a friend checks it. */
  own;
  /** What the felt was last drawn for. */
  drawn = "";

  /** @param {import("./view.js").View} view */
  constructor(view) {
    this.view = view;
    this.area.addEventListener("click", () => this.step.hasChildNodes() && this.tray && this.takeTotal(this.tray), { capture: true });
  }

  isBusy() {
    return Boolean(this.tray && (this.tray.laid.length || this.view.keypad.input.value));
  }

  /** @param {Move} move */
  show(move) {
    if (move.event === "claim" && this.view.isOwn(move.player)) this.own = move;
    if (move.event === "play" && this.view.isOwn(move.player)) burst(this.area.querySelector(".tray") ?? this.area);
  }

  /** @param {TwelveAsk} ask */
  ask(ask) {
    const { name } = this.view.about.players[ask.what === "answer" || ask.what === "total" ? ask.player : other(ask.player)];
    if (ask.what === "challenge") {
      this.judge(ask);
      return t("game-is-it-right", { name });
    }
    if (ask.what === "wait") {
      this.showClaim(this.own?.cards ?? ask.hand, this.own?.claim, ask.ace);
      this.view.keys();
      this.view.keypad.show();
      return t("game-checking", { name });
    }
    this.build(ask);
    return t(ask.other_hand ? "game-make-named" : "game-make", { multiple: ask.multiple, name });
  }

  /** @type {(cards: string[], claim: string | undefined, ace: number) => Hand | undefined} */
  showClaim(cards, claim, ace) {
    this.tray = undefined;
    fill(this.step);
    if (this.drawn === `${cards} ${claim}`) return undefined;
    this.drawn = `${cards} ${claim}`;
    const hand = new Hand(cards, (code) => twelveCard(code, ace));
    hand.element.setAttribute("aria-label", t("game-shown"));
    fill(this.area, hand.element, claim && el("div", { class: "tray claim" }, written(claim)));
    return hand;
  }

  /** @param {TwelveAsk & Claim} ask */
  judge({ cards, claim, ace, player }) {
    const { view } = this;
    const shown = this.showClaim(cards, claim, ace);
    shown?.slots.forEach((slot) => fly(slot, view.rim.placeOf(other(player))));
    view.keys([this.key("calc", () => view.send(`calc ${claim.split("=")[0]}`)), view.hintKey]);
    view.keypad.showChoices(
      { label: t("game-right"), icon: "check", look: "go stands", act: () => view.send("no") },
      { label: t("game-challenge"), icon: "flag", look: "amber challenge", act: () => view.send("yes") },
    );
  }

  /** @param {TwelveAsk} ask */
  build(ask) {
    const { view } = this;
    const kept = this.trays[ask.player];
    const tray = kept && String(kept.hand.codes) === String(ask.hand) ? kept : new Tray(ask.hand, ask.ace);
    if (!tray.element.isConnected || ask.other_hand) fill(this.area, this.friendsHand(ask), tray.hand.element, tray.element);
    this.trays[ask.player] = tray;
    this.tray = tray;
    this.own = undefined;
    this.drawn = "";
    // A total that has been judged must not be sent again by a second tap.
    if (view.hasJudged) tray.box.set("");
    const withCards = (/** @type {() => string} */ line) => () =>
      (tray.laid.length ? view.send(line()) : this.askForCards(tray));
    view.keys(tray.keys(), [
      this.key("swap", withCards(() => `swap ${tray.laid.map(({ index }) => tray.hand.codes[index]).join(" ")}`)),
      ask.jokers[ask.player] && this.key("joker", () => this.askHowToUseJoker()),
      this.key("calc", withCards(() => `calc ${tray.sum}`)),
      view.hintKey,
    ]);
    this.takeTotal(tray);
    const numbers = (/** @type {string} */ sum) => String(numbersIn(sum).sort());
    if (ask.asking && numbers(ask.asking) !== numbers(tray.sum) && view.said) {
      const box = new NumberBox();
      fill(this.step, written(ask.asking), box.asTotal());
      askNumber(box, view);
    }
  }

  /** @param {Tray} tray */
  takeTotal(tray) {
    const check = () => {
      if (tray.laid.length === 0) this.askForCards(tray);
      else if (tray.box.number) this.view.send(tray.line);
      else nudge(tray.box.element);
    };
    const digit = tray.digit.bind(tray);
    const undo = tray.undo.bind(tray);
    fill(this.step);
    this.view.keypad.showNumbers({ box: tray.box, check, digit, undo, wantsLine: () => tray.laid.length === 0 });
  }

  /** @param {Tray} tray */
  askForCards(tray) {
    this.view.coach.say({ tone: "plain", lines: [t("game-cards-first")] });
    nudge(tray.hand.element);
  }

  askHowToUseJoker() {
    question({ text: t("game-joker-how"), picture: "jester" },
      { label: t("game-joker-keep"), look: "keep", act: () => this.view.send("joker") },
      { label: t("game-joker-new"), look: "new", act: () => this.view.send("joker new") },
      back());
  }

  /**
   * On one tablet both hands are face up, and a tap on the other takes the tray.
   * @param {TwelveAsk} ask
   */
  friendsHand({ other_hand: cards, player, ace }) {
    const { name } = this.view.about.players[other(player)];
    const take = () => this.view.send(player === "you" ? "2:" : "1:");
    return cards && sendingButton({ class: "button other-hand" }, take, el("span", {}, t("game-go-next", { name })),
      ...cards.map((code) => el("span", { class: "slot" }, smallCard(code, ace))));
  }

  /** @type {(name: string, act: () => void) => HTMLElement} */
  key(name, act) {
    const mark = name === "joker" ? symbol("jester", "icon") : icon(name);
    return sendingButton({ class: "button key", "data-line": name }, act, mark, el("span", {}, t(`game-${name}`)));
  }
}
