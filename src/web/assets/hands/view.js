// The puzzles' card table, with a count and a list of the ways that have been found.

import { button, el, fill, icon, part, symbol, unseen } from "../page/dom.js";
import { burst } from "../page/motion.js";
import { letVoiceBegin } from "../page/question.js";
import { chime } from "../page/sound.js";
import { announce, readsEverything } from "../page/speech.js";
import { schoolSigns, t } from "../page/words.js";
import { make } from "../practice/boards.js";
import { demonstrate } from "../practice/demonstration.js";
import { View } from "../practice/view.js";

/** @import { ChildsHand, HandReply } from "../../protocol.js" */

/** More beads than this do not fit in the bar of a phone. */
const MOST_BEADS = 14;

export class HandView extends View {
  /** @type {ChildsHand | undefined} */
  hand;
  list = el("ul", { class: "ways" });
  counter = button({ class: "button key word count", title: t("ways-found") }, () => this.showWays());

  /**
   * @param {(line: string) => void} send
   * @param {boolean} isForClass
   */
  constructor(send, isForClass) {
    super(send);
    this.isForClass = isForClass;
    this.listName = t(isForClass ? "ways-class" : "ways-yours");
    this.list.setAttribute("aria-label", this.listName);
    fill(part("asides"), this.keypad.typingKey());
  }

  /** @override */
  get isYoung() {
    return this.hand?.signs.includes("*") === false;
  }

  wait() {
    this.stage(t("ways-wait"), el("div", { class: "medal" }, symbol(this.coach.friend, "picture")));
    this.coach.say({ tone: "plain", lines: [t("ways-wait-more")] });
  }

  /** @param {ChildsHand} hand */
  async begin(hand) {
    this.count(hand);
    this.setState("open");
    this.felt.dataset.kind = "twelve-make";
    await demonstrate(this.isYoung ? "tray-board" : "product-board", this);
    this.setState("open");
    this.headline(hand.prompt);
    this.lay(hand);
    announce(hand.prompt, this.isYoung || readsEverything);
    const how = hand.found === hand.of ? t("ways-all") : this.board?.how;
    this.coach.say({ tone: "plain", lines: [how], extra: this.list }, this.isYoung || readsEverything);
    this.prompt.focus();
    await letVoiceBegin();
  }

  /** @param {ChildsHand} hand */
  lay(hand) {
    const { keypad, coach, send } = this;
    const name = String(hand.hand);
    // The kind that has no key for "none".
    this.board = make({ ...hand, kind: "twelve-best" }, {
      keypad, coach, send,
      isYoung: this.isYoung,
      isReadTo: this.isYoung || readsEverything,
      draft: history.state?.name === name ? history.state.laid : [],
      keepDraft: (laid) => history.replaceState({ name, laid }, ""),
    });
    const isWanted = (/** @type {Element} */ key) => hand.signs.includes(key.getAttribute("data-sign") ?? "");
    fill(this.area, ...this.board.parts);
    fill(part("keys"), ...(this.board.keys ?? []).filter(isWanted), !this.isForClass && this.hintKey);
    this.prompt.before(this.counter);
    this.ask();
  }

  /** @param {HandReply} reply */
  answer({ events, hand }) {
    const isNew = hand.found > (this.hand?.found ?? 0);
    this.hasReplied = false;
    this.count(hand);
    for (const event of events) {
      if (event.event === "ask") this.ask(event);
      else if (event.event === "verdict" && event.correct) this.cheer(event.message, hand, isNew);
      else if (event.event === "verdict" || event.event === "hint" || event.event === "note") this.help(event);
    }
    if (document.activeElement === document.body) this.prompt.focus();
  }

  /**
   * @param {string} praise
   * @param {ChildsHand} hand
   * @param {boolean} isNew
   */
  cheer(praise, hand, isNew) {
    const isLast = isNew && hand.found === hand.of;
    chime(isLast ? "mastered" : "right");
    if (isNew) burst(isLast ? this.area : this.counter, isLast ? 32 : undefined);
    history.replaceState(null, "");
    this.felt.classList.add("dealt");
    this.lay(hand);
    this.coach.say({ tone: "right", lines: [praise], extra: this.list }, this.isYoung || readsEverything);
  }

  /** @param {ChildsHand} hand */
  count(hand) {
    if (JSON.stringify(hand) === JSON.stringify(this.hand)) return;
    const { found, of, ways } = (this.hand = hand);
    const bead = (/** @type {unknown} */ _, /** @type {number} */ at) => el("span", { class: `bead ${at < found ? "first-try" : "later"}` });
    fill(part("beads"), ...Array.from({ length: of > MOST_BEADS ? 0 : of }, bead));
    fill(this.counter, unseen(`${t("ways-found")}: `), t("ways-count", { found, of }));
    this.counter.classList.toggle("amber", found === of);
    fill(this.list, ...ways.map(({ line, own }) =>
      el("li", { class: own && "own" }, own && icon("check"), schoolSigns(line), own && this.isForClass && unseen(t("ways-own")))));
    this.coach.measure();
  }

  showWays() {
    const none = this.hand?.ways.length ? undefined : t("ways-none");
    this.coach.say({ tone: "teach", heading: this.listName, lines: [none], extra: this.list }, this.isYoung || readsEverything);
  }
}
