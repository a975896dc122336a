// Fibonacci on the felt: the cross, a hand, and passing the tablet between friends.

import { fill, icon, part, sendingButton } from "../page/dom.js";
import { fly } from "../page/motion.js";
import { t } from "../page/words.js";
import { Cross, readPlacement } from "../table/cross.js";
import { other } from "./rim.js";

/** @import { Ask, Move } from "./protocol.js" */

export class FibonacciBoard {
  area = part("board");
  table = "empty";

  /** @param {import("./view.js").View} view */
  constructor(view) {
    const { keypad, coach, send } = view;
    this.view = view;
    this.drawKey = sendingButton({ class: "button key", "data-line": "draw" }, () => send("draw"), icon("cards"), t("draw"));
    /** @type {Cross} */
    this.cross = new Cross({
      lay: send,
      askValue: (card) => {
        const { box } = this.cross;
        if (card) {
          coach.say({ tone: "plain", lines: [t("stands-for", { card })], extra: box.element });
          keypad.showNumbers({ box, check: () => this.cross.confirm(), undo: () => this.cross.takeBack() });
        } else {
          if (box.element.isConnected) coach.show({ tone: "plain", lines: [t("how-cross")] });
          keypad.show();
        }
      },
    });
  }

  isBusy() {
    return false;
  }

  /** @param {Move} move */
  show({ event, player, placement, table = this.table, card }) {
    const { cross, view } = this;
    const [hand, laid] = [[...cross.hand.codes], readPlacement(placement ?? "")];
    if (!cross.element.isConnected) {
      fill(this.area, cross.element);
      cross.show("empty", []);
    }
    if (laid && player && !view.isOwn(player)) {
      // It lies at its place, lit, even if it finishes the cross.
      cross.takeBack();
      cross.propose(laid);
      cross.hand.showTaken([]);
      cross.hand.showChosen([]);
      fly(cross.grid.querySelector(".tried"), view.rim.placeOf(player));
    } else {
      if (laid) hand.splice(hand.indexOf(laid.card), 1);
      cross.show(table, card ? [...hand, card] : hand);
      if (event === "draw" && card) fly(cross.hand.slots[hand.length], view.rim.find(".pile").getBoundingClientRect());
    }
    this.table = table;
  }

  /** @param {Ask} ask */
  ask({ what, player, table, hand }) {
    const { view, cross } = this;
    const { name } = view.about.players[what === "wait" ? other(player) : player];
    if (!cross.element.isConnected) fill(this.area, cross.element);
    this.table = table;
    cross.show(table, hand);
    cross.element.inert = what !== "answer";
    view.keys(what === "answer" ? [this.drawKey, view.hintKey] : []);
    if (what === "ready") {
      view.keypad.showChoices({ label: t("game-show-cards"), icon: "cards", look: "go ready", act: () => view.send("") });
      return t("game-pass-it", { name });
    }
    return what === "wait" || view.isShared ? t("game-their-turn", { name }) : t("game-your-turn");
  }
}
