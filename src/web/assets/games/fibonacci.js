// Fibonacci on the felt: the cross, a hand, and passing the tablet between friends.

import { el, fill, icon, part, sendingButton } from "../page/dom.js";
import { fly } from "../page/motion.js";
import { t } from "../page/words.js";
import { Cross, EMPTY_TABLE } from "../table/cross.js";
import { other } from "./rim.js";

/** @import { FibonacciAsk, Move } from "./types.js" */

export class FibonacciBoard {
  area = part("board");
  table = EMPTY_TABLE;
  isMoving = false;
  /** Whether whoever has the tablet has asked to see their cards since the page was opened. */
  isHandedOver = false;

  /** @param {import("./view.js").View} view */
  constructor(view) {
    const { keypad, coach, send } = view;
    this.view = view;
    this.drawKey = sendingButton({ class: "button key", "data-line": "draw" }, () => send("draw"), icon("cards"), el("span", {}, t("draw")));
    /** @type {Cross} */
    this.cross = new Cross({
      lay: send,
      explain: keypad.explain,
      askValue: (card) => {
        const { box } = this.cross;
        if (card) {
          coach.say({ tone: "plain", lines: [t("stands-for", { card })], extra: box.element });
          keypad.showNumbers({ box, check: () => this.cross.confirm(), undo: () => this.cross.takeBack() });
        } else {
          if (box.element.isConnected) coach.show({ tone: "plain", lines: [t("how-cross")] });
          view.step.clear();
          view.keys();
          keypad.show(this.isMoving ? el("div", { class: "moves" }, el("div", {}, this.drawKey, view.hintKey)) : undefined);
        }
      },
    });
  }

  isBusy() {
    return false;
  }

  /** @param {Move} move */
  show(move) {
    if (move.event === "claim") return;
    const { cross, view } = this;
    const { laid } = move;
    const hand = [...cross.hand.codes];
    const card = move.event === "draw" ? move.card : undefined;
    this.table = move.cross ?? this.table;
    if (!cross.element.isConnected) {
      fill(this.area, cross.element);
      cross.show(EMPTY_TABLE, []);
    }
    if (laid && move.event === "lay" && !view.isOwn(move.player)) {
      // It lies at its place, lit, even if it finishes the cross.
      cross.takeBack();
      cross.propose(laid);
      cross.hand.showTaken([]);
      cross.hand.showChosen([]);
      fly(cross.grid.querySelector(".tried"), view.rim.placeOf(move.player));
    } else {
      if (laid) hand.splice(hand.indexOf(laid.card), 1);
      cross.show(this.table, card ? [...hand, card] : hand);
      if (card) fly(cross.hand.slots[hand.length], view.rim.find(".pile").getBoundingClientRect());
    }
  }

  /** @param {FibonacciAsk} ask */
  ask(ask) {
    const { view, cross } = this;
    const { what, player } = ask;
    const { name } = view.about.players[what === "wait" ? other(player) : player];
    // A page that has just been opened may be in the other child's hands.
    const isHidden = what === "ready" || (view.isShared && !this.isHandedOver);
    if (!cross.element.isConnected) fill(this.area, cross.element);
    this.table = ask.cross;
    this.isMoving = what === "answer" && !isHidden;
    cross.show(ask.cross, isHidden ? [] : ask.hand);
    cross.element.toggleAttribute("inert", !this.isMoving);
    if (isHidden) {
      const show = () => {
        this.isHandedOver = true;
        if (what === "ready") view.send("");
        else view.headline(this.ask(ask));
      };
      view.keypad.showChoices({ label: t("game-show-cards"), icon: "cards", look: "go ready", act: show });
      return t("game-pass-it", { name });
    }
    const sum = view.said && view.hintsSum;
    if (sum) {
      view.keys([this.drawKey, view.hintKey]);
      view.step.ask(sum, view.keypad, (number) => view.send(`${sum} = ${number}`));
    }
    return what === "wait" || view.isShared ? t("game-their-turn", { name }) : t("game-your-turn");
  }
}
