// Multiple of Twelve on the felt: a hand and its tray, or a claim to be judged.

import { el, fill, icon, part, sendingButton, symbol } from "../page/dom.js";
import { burst, fly } from "../page/motion.js";
import { t } from "../page/words.js";
import { Hand, smallCard, twelveCard } from "../table/cards.js";
import { haveSameNumbers } from "../table/step.js";
import { written } from "../table/sum.js";
import { Tray } from "../table/tray.js";
import { back, question } from "../page/question.js";
import { other } from "./rim.js";

/** @import { Claim, Seat } from "../../protocol.js" */
/** @import { Move, TwelveAsk } from "./types.js" */

export class TwelveBoard {
  area = part("board");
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
    this.area.addEventListener("click", () => view.step.isShown && this.tray && this.takeTotal(this.tray), { capture: true });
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
      const judge = this.view.about.players[ask.player].name;
      return t(this.view.isShared ? "game-is-it-right-named" : "game-is-it-right", { name, judge });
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
    this.view.step.clear();
    if (this.drawn === `${cards} ${claim}`) return undefined;
    this.drawn = `${cards} ${claim}`;
    const hand = new Hand(cards, (code) => twelveCard(code, ace));
    hand.element.setAttribute("aria-label", t("game-shown"));
    fill(this.area, hand.element, claim && el("div", { class: "tray claim" }, written(claim)));
    return hand;
  }

  /** @param {TwelveAsk & Claim} ask */
  judge({ cards, claim, ace, player, asking }) {
    const { view } = this;
    const shown = this.showClaim(cards, claim, ace);
    shown?.slots.forEach((slot) => fly(slot, view.rim.placeOf(other(player))));
    const calculator = this.key("calc", () => view.send(`calc ${claim.split("=")[0]}`));
    const sum = view.said && (asking ?? view.hintsSum);
    if (sum) {
      view.keys([this.key("right", () => view.send("no"), "check"), this.key("challenge", () => view.send("yes"), "flag"), calculator, view.hintKey]);
      return view.step.ask(sum, view.keypad, (number) => view.send(`${sum} = ${number}`));
    }
    view.keys([calculator, view.hintKey]);
    view.keypad.showChoices(
      { label: t("game-right"), icon: "check", look: "go stands", act: () => view.send("no") },
      { label: t("game-challenge"), icon: "flag", look: "amber challenge", act: () => view.send("yes") },
    );
  }

  /** @param {TwelveAsk} ask */
  build(ask) {
    const { view } = this;
    const earlier = this.trays[ask.player];
    const tray = earlier && String(earlier.hand.codes) === String(ask.hand) ? earlier : new Tray(ask.hand, ask.ace, view.keypad.explain);
    if (!tray.element.isConnected || ask.other_hand) fill(this.area, this.friendsHand(ask), tray.hand.element, tray.element);
    this.trays[ask.player] = tray;
    this.tray = tray;
    this.own = undefined;
    this.drawn = "";
    // A total that has been judged must not be sent again by a second tap.
    if (view.hasJudged) tray.box.set("");
    const withCards = (/** @type {() => string} */ line) => () =>
      (tray.laid.length ? view.send(line()) : tray.askForCards());
    view.keys(tray.keys(), [
      this.key("swap", withCards(() => `swap ${tray.laid.map(({ index }) => tray.hand.codes[index]).join(" ")}`)),
      ask.jokers[ask.player] && this.key("joker", () => this.askHowToUseJoker()),
      this.key("calc", withCards(() => `calc ${tray.sum}`)),
      view.hintKey,
    ]);
    this.takeTotal(tray);
    if (ask.asking && !haveSameNumbers(ask.asking, tray.sum) && view.said) view.step.ask(ask.asking, view.keypad, view.send);
  }

  /** @param {Tray} tray */
  takeTotal(tray) {
    const check = () => {
      if (tray.laid.length === 0) tray.askForCards();
      else if (tray.box.number) this.view.send(tray.line);
      else tray.askForTotal();
    };
    const digit = tray.digit.bind(tray);
    const undo = tray.undo.bind(tray);
    this.view.step.clear();
    this.view.keypad.showNumbers({ box: tray.box, check, digit, undo, wantsLine: () => tray.laid.length === 0 });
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

  /** @type {(name: string, act: () => void, drawn?: string) => HTMLElement} */
  key(name, act, drawn = name) {
    const mark = name === "joker" ? symbol("jester", "icon") : icon(drawn);
    return sendingButton({ class: "button key", "data-line": name }, act, mark, el("span", {}, t(`game-${name}`)));
  }
}
