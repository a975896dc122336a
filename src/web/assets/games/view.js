// Draws the events of a game. What happens at the table is told in the heading, slowly enough to
// follow; what is said to the child stays with the coach.

import { button, el, fill, icon, part, sendingButton } from "../page/dom.js";
import { burst, nudge } from "../page/motion.js";
import { back, question, tell } from "../page/question.js";
import { chime, soundSwitch } from "../page/sound.js";
import { announce, speakButton } from "../page/speech.js";
import { isNew, markGiven } from "../page/tips.js";
import { shown, t } from "../page/words.js";
import { demonstrate } from "../practice/demonstration.js";
import { light } from "../table/cards.js";
import { Coach } from "../table/coach.js";
import { Keypad } from "../table/keypad.js";
import { Step } from "../table/step.js";
import { FibonacciBoard } from "./fibonacci.js";
import { Rim, other } from "./rim.js";
import { RULES, ruleInWords } from "./rules.js";
import { askForPictures, invite, start, watchForInvitations } from "./starting.js";
import { TwelveBoard } from "./twelve.js";

/** @import { About, Ending, GameAsk, GameEvent, Seat } from "../../protocol.js" */
/** @import { End, Help, Move } from "./types.js" */
/** @typedef {import("../table/coach.js").Saying} Saying */

/** How long a move is left in view: the other side's, and the child's own. A tap cuts it short. */
const THEIR_MOVE_MILLIS = 1500;
const OWN_MOVE_MILLIS = 900;
const LONG_HEADING = 30;
/** A child is warned this long before a play that they have not judged stands. */
const WARNING_SECONDS = 15;

/** @type {(ask: GameAsk) => string} The same while the child works at one move. */
const questionOf = (ask) =>
  JSON.stringify([ask.what === "total" ? "answer" : ask.what, ask.player, ask.hand, "table" in ask && ask.table, "claim" in ask && ask.claim]);

export class View {
  felt = part("felt");
  prompt = part("prompt");
  coach = new Coach(this.felt.dataset.friend ?? "");
  heading = "";
  isOver = false;
  /** @type {GameAsk | undefined} */
  asked;
  /** @type {GameAsk | undefined} A claim that came while the child was making a play of their own. */
  putOff;
  /** @type {Saying | undefined} What the coach has said since the last ask. */
  said;
  /** @type {string[]} What the other side has done since then. */
  news = [];
  hasJudged = false;
  step = new Step();
  /** @type {string | undefined} The sum that the last hint asked for, until it is answered. */
  hintsSum;
  /** @type {number | undefined} */
  warning;

  /**
   * @param {About} about
   * @param {(line: string) => void} send
   */
  constructor(about, send) {
    this.about = about;
    this.send = send;
    /** Whether two children are at this screen. */
    this.isShared = about.opponent === "friend" && !about.apart;
    // The keys come back after a typed line, since the next question may need them.
    /** @type {Keypad} */
    this.keypad = new Keypad((line) => {
      this.keypad.setTyping(false);
      send(line);
    }, (why, where) => this.coach.remind(why, where, false));
    this.rim = new Rim(about);
    this.hintKey = sendingButton({ class: "button key amber", "data-line": "hint" },
      () => (this.putOff ? this.ask(this.putOff) : send("hint")), icon("hint"), el("span", {}, t("hint")));
    this.stopKey = button({ class: "button round", "data-line": "quit", "aria-label": t("game-stop"), title: t("game-stop") }, () =>
      question({ text: t("game-stop-sure") }, { label: t("game-stop"), icon: "stop", look: "amber stop", act: () => send("quit") }, back()), icon("stop"));
    /** @type {TwelveBoard | FibonacciBoard} */
    this.board = about.game === "twelve" ? new TwelveBoard(this) : new FibonacciBoard(this);
    this.prompt.after(speakButton(() => this.heading));
    fill(part("switches"), soundSwitch(), this.stopKey);
    part("side").append(this.coach.element, this.keypad.element);
    this.coach.foldOnWork();
  }

  /** @param {Seat} [seat] */
  isOwn(seat) {
    return this.isShared || seat === this.about.seat;
  }

  /** @param {(Element | false)[][]} groups */
  keys(...groups) {
    const focused = document.activeElement?.getAttribute("data-line");
    fill(part("keys"), ...groups.map((keys) => keys.length > 0 && el("div", {}, ...keys)));
    /** @type {HTMLElement | null} */ (part("keys").querySelector(`[data-line="${focused}"]`))?.focus();
  }

  /** @param {string} text */
  headline(text) {
    if (text !== this.heading) announce(text);
    this.heading = text;
    fill(this.prompt, ...shown(text)).classList.toggle("long", text.length > LONG_HEADING);
  }

  /**
   * @param {GameEvent} event
   * @param {boolean} isUnasked Whether it came while the child was free to move.
   */
  async show(event, isUnasked) {
    switch (event.event) {
      case "ask":
        if (event.what === "answer") await this.demonstrateBoard();
        return event.what === "challenge" && isUnasked && this.board.isBusy() ? this.offerClaim(event) : this.ask(event);
      case "deal":
        return void this.news.push(event.message);
      case "hint": case "note": case "verdict": case "calc":
        return this.help(event);
      case "result": case "tie": case "left":
        return this.end(event);
      default:
        return this.move(event);
    }
  }

  async demonstrateBoard() {
    this.felt.dataset.what = "showing";
    await demonstrate(this.about.game === "twelve" ? "product-board" : "cross-board", this);
  }

  /** @param {GameAsk} ask */
  ask(ask) {
    const isNewQuestion = !this.asked || questionOf(ask) !== questionOf(this.asked);
    if (isNewQuestion) this.hintsSum = undefined;
    if (isNewQuestion) light(this.felt, []);
    this.rim.ask(ask);
    if (this.board instanceof TwelveBoard && "reserve" in ask) this.headline(this.board.ask(ask));
    if (this.board instanceof FibonacciBoard && "deck" in ask) this.headline(this.board.ask(ask));
    if (isNewQuestion) this.introduce(ask);
    else this.coach.measure();
    this.asked = ask;
    this.putOff = undefined;
    this.said = undefined;
    this.news = [];
    this.hasJudged = false;
    this.felt.dataset.what = ask.what;
    this.keypad.isOpen = true;
    if (document.activeElement === document.body) this.prompt.focus();
  }

  /**
   * Puts new words under a new question: a rule that matters for the first time, or else how the
   * child's last move went, or else what to do.
   * @param {GameAsk} ask
   */
  introduce(ask) {
    const { coach, said, about } = this;
    const isHandHidden = this.board instanceof FibonacciBoard && !this.board.isMoving;
    const tips = isHandHidden ? [] : RULES[about.game].filter(({ tip, matters }) => isNew(tip) && matters(ask)).map(({ tip }) => tip);
    const isVerdict = said?.tone === "right" || said?.tone === "wrong";
    markGiven(...tips);
    if (tips.length > 0) coach.say({ tone: "teach", lines: tips.map((tip) => ruleInWords(tip, about.multiple)) });
    else if (said && isVerdict && ask.what === "answer" && !this.isShared) coach.show({ ...said, heading: t("last-one") });
    else coach.show({ tone: "plain", lines: [...this.news.slice(-2), this.how(ask)] });
  }

  /** @param {GameAsk} ask */
  how({ what }) {
    if (this.rim.isFriendAway) return t("game-away", { name: this.about.players[other(this.about.seat)].name });
    if (what === "challenge") return t("game-how-call");
    return what === "answer" ? t(this.about.game === "twelve" ? "how-tray" : "how-cross") : t("game-how-wait");
  }

  /**
   * The child may finish their own play first.
   * @param {GameAsk} ask
   */
  offerClaim(ask) {
    const text = t("game-has-shown", { name: this.about.players[other(ask.player)].name });
    this.putOff = ask;
    this.rim.ask(ask);
    fill(this.prompt, button({ class: "button amber look" }, () => this.ask(ask), icon("flag"), text));
    this.heading = text;
    announce(text);
    chime("hint");
    nudge(this.prompt);
  }

  /** @param {Help} help */
  help(help) {
    const { event, message } = help;
    const picture = "picture" in help ? help.picture : undefined;
    // The first notes say how to type, which the keys make plain.
    if (!this.asked && event === "note") return;
    const tone = event === "hint" ? "hint" : event === "calc" ? "teach" : event === "verdict" && !help.correct ? "wrong" : "right";
    // A note that a claim still waits adds nothing to the claim itself.
    if (event === "note" && this.hasJudged) return;
    if (event === "hint") this.hintsSum = help.asks;
    else if (tone !== "wrong" || !this.step.isShown) this.hintsSum = undefined;
    if (tone === "wrong") this.keypad.taker?.box.crossOut();
    this.hasJudged ||= event === "verdict";
    this.said = { tone, lines: [message], picture, heading: event === "hint" ? t("hint-number", { rung: help.rung }) : undefined };
    light(this.felt, ("cards" in help && help.cards) || []);
    if (tone !== "teach") chime(tone);
    this.coach.say(this.said);
  }

  /** @param {Move} move */
  async move(move) {
    const isOwn = "player" in move && this.isOwn(move.player);
    if (move.event === "claim") return this.board.show(move);
    this.rim.show(move);
    this.board.show(move);
    this.headline(move.message);
    chime("card");
    if (!isOwn || move.event === "penalty") this.news.push(move.message);
    // A slip is read beside the cards that it is about, before the game moves on.
    if (move.event === "penalty" && this.said?.tone === "wrong") {
      await this.next();
      this.said = undefined;
      return;
    }
    const tap = new AbortController();
    await new Promise((resolve) => {
      setTimeout(resolve, isOwn && move.event !== "penalty" ? OWN_MOVE_MILLIS : THEIR_MOVE_MILLIS);
      this.felt.addEventListener("click", resolve, { signal: tap.signal });
    });
    tap.abort();
  }

  /** Waits until the child has read what is there. */
  next() {
    this.keypad.isOpen = false;
    return new Promise((resolve) => {
      this.keypad.showChoices({ label: t("next"), icon: "next", look: "go next", act: () => resolve(null) })[0].focus();
      this.coach.measure();
    });
  }

  /**
   * Counts down the last seconds for judging a friend's play.
   * @param {number} [millisLeft] Nothing, when there is none to judge.
   */
  warnAfter(millisLeft) {
    clearInterval(this.warning);
    if (millisLeft === undefined) return;
    const ends = Date.now() + millisLeft;
    let hasWarned = false;
    this.warning = setInterval(() => {
      const seconds = Math.ceil((ends - Date.now()) / 1000);
      if (seconds < 1) return clearInterval(this.warning);
      if (seconds > WARNING_SECONDS) return;
      const text = t("game-time-to-judge", { seconds });
      if (hasWarned) return this.coach.showReminder(text);
      hasWarned = true;
      chime("hint");
      this.coach.remind(text, this.prompt);
    }, 1000);
  }

  /** @param {boolean} isAway */
  showAway(isAway) {
    if (isAway === this.felt.classList.contains("away") || this.isOver) return;
    this.felt.classList.toggle("away", isAway);
    this.rim.isFriendAway = isAway;
    this.rim.draw();
    if (this.asked) this.coach.say({ tone: "plain", lines: [this.how(this.asked)] });
  }

  /**
   * Clears the felt.
   * @param {string} heading
   * @param {Element} [content]
   */
  stage(heading, content) {
    this.felt.dataset.what = "over";
    this.keypad.isOpen = false;
    this.headline(heading);
    this.keys();
    this.step.clear();
    this.warnAfter();
    fill(part("board"), content);
  }

  /** @param {End & Partial<Ending>} ending */
  async end({ event, message, winner, scores, reviews = [] }) {
    if (scores) this.rim.counts = scores;
    this.rim.active = winner === "draw" ? undefined : winner;
    if (scores || this.asked) this.rim.draw();
    const looks = reviews.map(({ player, best, missed, slipped_by: slipped }) => [
      this.isShared && el("h2", {}, this.about.players[player].name),
      ...[best, missed, ...slipped].map((line) => line && el("p", { class: line === best ? "best" : "" }, ...shown(line))),
    ]).flat();
    const review = el("section", { class: "panel review", tabindex: 0, "aria-label": t("game-review") }, ...looks);
    const hasWon = winner !== undefined && winner !== "draw" && this.isOwn(winner);
    const medal = hasWon && el("div", { class: "medal" }, icon("star"));
    this.stage(message, el("div", { class: "ending" }, medal, review.querySelector("p") && review));
    if (this.said?.tone !== "wrong") this.coach.show({ tone: "plain", lines: [t(scores ? "game-reserve-empty" : "game-thanks")] });
    if (hasWon) {
      chime("mastered");
      burst(part("board"), 28);
    }
    if (event !== "tie") return this.offerAnother();
    await this.next();
  }

  offerAnother() {
    const { game, opponent, pace, multiple, apart, seat, players } = this.about;
    const friend = players[other(seat)];
    const again = async () => {
      if (apart) return invite({ ...friend, id: friend.id ?? "" }, { game, multiple });
      if (this.about.needs_pictures) return askForPictures({ ...friend, id: friend.id ?? "" }, { game, multiple });
      const refusal = await start({ game, opponent, pace, multiple, friend: friend.id ?? undefined });
      if (refusal) tell(refusal);
    };
    this.close({ label: t("game-again"), icon: "again", look: "amber again", act: again });
    if (apart) watchForInvitations();
  }

  /** @param {import("../table/keypad.js").Choice[]} choices */
  close(...choices) {
    this.isOver = true;
    this.stopKey.hidden = true;
    this.keypad.showChoices({ label: t("game-games"), icon: "cards", act: () => location.assign("/games") }, ...choices);
  }

  /**
   * For a game that cannot go on.
   * @param {string} [message]
   */
  refuse(message) {
    this.stage(t("game-cannot-play"));
    this.coach.say({ tone: "wrong", lines: [message] });
    this.close();
  }
}
