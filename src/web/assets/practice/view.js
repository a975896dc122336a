// Draws the events of a sitting.

import { el, fill, icon, part, sendingButton } from "../page/dom.js";
import { burst, nudge } from "../page/motion.js";
import { letVoiceBegin } from "../page/question.js";
import { chime } from "../page/sound.js";
import { announce, hush, readsEverything, speakButton } from "../page/speech.js";
import { shown, t } from "../page/words.js";
import { light } from "../table/cards.js";
import { Coach } from "../table/coach.js";
import { Keypad } from "../table/keypad.js";
import { Step, haveSameNumbers } from "../table/step.js";
import { NumberBox, askNumber } from "../table/sum.js";
import { BOARDS } from "./boards.js";
import { Countdown, answerSheet, faceDown } from "./check.js";
import { demonstrate } from "./demonstration.js";
import { watch } from "./example.js";
import { finale, markBead, medal, showProgress } from "./progress.js";
import { landOnPile, plainQuestion } from "./round.js";

/** @import { Ask, Done, Puzzle, PracticeEvent, Summary, Verdict } from "../../protocol.js" */

/** A right answer stays on the felt for this long, but not in a round. Its praise stays beside the next puzzle. */
const CHEER_MILLIS = 700;
const LONG_PROMPT = 36;

export class View {
  felt = part("felt");
  prompt = part("prompt");
  area = part("board");
  step = new Step();
  /** @type {string | undefined} The sum that the last hint asked for, until it is answered. */
  hintsSum;
  /** Whether anything has been said in reply to the last line. */
  hasReplied = false;
  /** Whether the child has had to wait for the present question. */
  wasHeldUp = false;
  coach = new Coach(this.felt.dataset.friend ?? "");
  /** @type {Puzzle | undefined} */
  puzzle;
  /** @type {import("./boards.js").Board | undefined} */
  board;
  /** @type {Verdict | undefined} The verdict on the last line. */
  verdict;
  /** @type {(string | undefined)[]} What is still to be said of the last puzzle. */
  praise = [];
  promptText = "";
  /** @type {string | undefined} As it stands, while a hand of Fibonacci is cleared. */
  table;
  countdown = new Countdown();

  /** @param {(line: string, mostMillis?: number) => void} send */
  constructor(send) {
    this.send = send;
    this.keypad = new Keypad(send, (why, where) => this.coach.remind(why, where, this.isReadTo));
    this.hintKey = sendingButton({ class: "button key amber hint", "data-line": "hint" }, () => send("hint"), icon("hint"), el("span", {}, t("hint")));
    const skip = sendingButton({ class: "aside", "data-line": "skip", "aria-label": t("skip"), title: t("skip") }, () => send("skip"), icon("skip"));
    this.prompt.after(speakButton(() => this.promptText));
    fill(part("asides"), this.keypad.typingKey(), skip);
    part("side").append(this.coach.element, this.keypad.element);
    this.coach.foldOnWork();
    // Going back to the cards leaves the step that was asked for.
    for (const place of [this.area, part("keys")]) {
      place.addEventListener("click", ({ target }) => {
        if (target instanceof Element && target.closest("button:not(.hint, .while-stepping)") && this.step.isShown) this.ask();
      }, { capture: true });
    }
  }

  /** Whether this is one of the first lessons, whose children may not read yet. */
  get isYoung() {
    return (this.felt.dataset.firstLessons ?? "").split(" ").includes(this.puzzle?.lesson ?? "?");
  }

  get isReadTo() {
    return this.isYoung || readsEverything;
  }

  /** Whether plain questions are coming one straight after another. */
  get isInRound() {
    return this.puzzle?.part === "round" || this.puzzle?.part === "placement";
  }

  /** @param {PracticeEvent[]} events */
  async show(events) {
    this.verdict = undefined;
    this.hasReplied = false;
    this.wasHeldUp = false;
    this.countdown.stop();
    for (const event of events) {
      if (event.event === "puzzle" && event.part === "check") await this.dealInCheck(event);
      else if (event.event === "puzzle") await this.deal(event, event !== events[events.length - 2]);
      else if (event.event === "ask") this.ask(event);
      else if (event.event === "done") await this.end(event);
      else if (event.event === "summary") this.sumUp(event);
      else this.help(event);
    }
    if (document.activeElement === document.body) this.prompt.focus();
    this.wasHeldUp = (await letVoiceBegin()) || this.wasHeldUp;
  }

  /** @param {string} text */
  headline(text) {
    this.promptText = text;
    fill(this.prompt, ...shown(text)).classList.toggle("long", text.length > LONG_PROMPT);
  }

  /** @param {"open" | "right" | "over"} state */
  setState(state) {
    this.felt.dataset.state = state;
    this.keypad.isOpen = state === "open";
    for (const id of ["board", "keys", "asides"]) part(id).toggleAttribute("inert", state !== "open");
  }

  /**
   * @param {Puzzle} puzzle
   * @param {boolean} [isBegun] As after a reload, when its example has been watched.
   */
  async deal(puzzle, isBegun) {
    const { keypad, coach, send } = this;
    const hasPileGrown = "pile" in puzzle && this.puzzle && "pile" in this.puzzle && puzzle.pile > this.puzzle.pile;
    this.puzzle = puzzle;
    this.felt.dataset.part = puzzle.part;
    this.setState("open");
    const name = JSON.stringify([puzzle.lesson, puzzle.hand, puzzle.prompt]);
    const tipBefore = this.board?.tip;
    this.hintsSum = undefined;
    this.step.clear();
    showProgress(puzzle);
    if (puzzle.worked && !isBegun && history.state?.watched !== name) {
      await watch(puzzle.worked, puzzle, this);
      history.replaceState({ ...history.state, watched: name }, "");
      this.setState("open");
    }
    this.board = (puzzle.part === "puzzles" || puzzle.kind === "count" ? BOARDS[puzzle.kind] : plainQuestion)(puzzle, {
      keypad, coach, send,
      isYoung: this.isYoung,
      isReadTo: this.isReadTo,
      draft: history.state?.draft?.name === name ? history.state.draft.laid : [],
      keepDraft: (laid) => history.replaceState({ ...history.state, draft: { name, laid } }, ""),
    });
    this.felt.dataset.kind = puzzle.kind;
    if (puzzle.part !== "check") this.wasHeldUp = (await demonstrate(this.board.tip, this)) || Boolean(puzzle.worked);
    this.setState("open");
    this.headline(puzzle.prompt);
    fill(this.area, ...this.board.parts);
    fill(part("keys"), ...(this.board.keys ?? []), this.hintKey);
    this.ask();
    if (puzzle.guidance) this.guide(puzzle);
    else this.introduce(puzzle, this.board.how, this.board.tip !== tipBefore);
    if (keypad.isTyping) keypad.input.focus();
    if (hasPileGrown) landOnPile(this.area);
  }

  /**
   * A pause with the cards face down, and then the question against the clock.
   * @param {Puzzle & { part: "check" }} puzzle
   */
  async dealInCheck(puzzle) {
    const { keypad, coach } = this;
    keypad.takesOnlyDigits = true;
    this.felt.dataset.part = puzzle.part;
    showProgress(puzzle);
    const how = t("check-how", { seconds: puzzle.seconds });
    if (puzzle.question_number === 1) {
      this.stage(t(puzzle.guided ? "check-practice" : "check-now-it-counts"), faceDown());
      coach.say({ tone: "plain", lines: [how] });
      await this.next(t("check-start"));
    }
    this.stage(puzzle.heading, faceDown());
    askNumber(new NumberBox(), { keypad, send() {} });
    await new Promise((resolve) => setTimeout(resolve, 1000 * puzzle.pause));
    await this.deal(puzzle);
    coach.show({ tone: "plain", lines: [how] });
    fill(part("keys"), this.countdown.element);
    this.countdown.start(puzzle.seconds, () => this.send(keypad.taker?.box.number ?? "skip", 1000 * puzzle.seconds));
  }

  /** @param {Puzzle} puzzle One that is done together. */
  guide({ prompt, guidance, picture, look_at: cards = [] }) {
    this.praise = [];
    light(this.area, cards);
    announce(`${t("together")}. ${prompt}`, true);
    this.coach.show({ tone: "teach", heading: t("together"), lines: [guidance], picture });
    announce(guidance ?? "", true);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {string} how
   * @param {boolean} isNewBoard Whether it is tapped in another way than the last.
   */
  introduce({ title, prompt, why, teach, example, picture, fade, rules = [], notices = [], resumed }, how, isNewBoard) {
    const praise = this.praise.splice(0);
    const again = resumed ? t("resumed") : undefined;
    if (teach || rules.length > 0) {
      const lines = [again, teach, example && t("example", { example }), ...rules, how];
      this.coach.say({ tone: "teach", heading: teach && title, lines, picture, fade }, this.isReadTo);
    } else if (picture) {
      // Praise for the last sum would seem to be about this picture.
      this.coach.show({ tone: "plain", lines: [again ?? why ?? how], picture, fade });
      if (again ?? why ?? isNewBoard) announce(this.coach.text, this.isReadTo);
    } else if (isNewBoard && praise.length > 0) {
      this.coach.show({ tone: "plain", lines: [how, `${t("last-one")}:`, ...praise, why] });
      announce(how, this.isReadTo);
    } else if (praise.length > 0) {
      this.coach.show({ tone: "right", heading: t("last-one"), lines: [...praise, why] });
    } else {
      this.coach.say({ tone: "plain", lines: [again ?? why, how, ...(this.isYoung ? [] : notices)] }, this.isReadTo);
    }
    announce(prompt, this.isReadTo);
  }

  /** @param {Ask} [ask] */
  ask(ask) {
    const { board, keypad, step } = this;
    if (!board) return;
    this.table = ask ? ask.table : this.table;
    board.ready(ask);
    step.clear();
    const own = board.sum?.();
    // Elsewhere a number alone would be taken for a card.
    const sum = own === undefined ? ask && (ask.asking ?? this.hintsSum) : ask?.asking;
    // Written out, a step of two cards would be the whole play, and the child would never lay it.
    const leadsToPlay = this.puzzle?.guided && ask?.asking && ["twelve-make", "twelve-best"].includes(this.puzzle.kind);
    if (sum && own === undefined) step.ask(sum, keypad, (number) => this.send(leadsToPlay ? number : `${sum} = ${number}`));
    else if (sum && own !== undefined && !haveSameNumbers(sum, own)) step.ask(sum, keypad, this.send);
    else if (ask?.what === "total" && !this.hasReplied && keypad.taker) this.askForTotal(keypad.taker.box.element);
    this.coach.measure();
  }

  /** @param {Element} box */
  askForTotal(box) {
    // What was wrong was another sum.
    if (this.coach.element.dataset.tone === "wrong") this.coach.show({ tone: "plain", lines: [t("needs-total")] });
    this.keypad.explain(t("needs-total"), box);
  }

  /** @param {Extract<PracticeEvent, { event: "hint" | "note" | "verdict" }>} event */
  help(event) {
    const { message, picture } = event;
    hush();
    this.hasReplied = true;
    if (event.event === "hint") this.hintsSum = event.asks;
    else if (event.event === "note" || event.correct || !this.step.isShown) this.hintsSum = undefined;
    if (event.event === "verdict" && !event.correct) this.keypad.taker?.box.crossOut();
    light(this.area, (event.event !== "note" && event.cards) || (this.table ? [] : this.puzzle?.look_at) || []);
    /** @type {import("../table/coach.js").Saying} */
    const saying = { tone: "right", lines: [message], picture };
    if (event.event === "hint") {
      Object.assign(saying, { tone: "hint", heading: t("hint-number", { rung: event.rung }) });
      chime("hint");
    } else if (event.event === "verdict") {
      this.verdict = event;
      saying.tone = event.correct ? "right" : "wrong";
      chime(event.correct && this.isInRound ? "snap" : saying.tone);
      // A way to a fact that was slow is to be read, like any teaching.
      if (event.correct && event.answer) saying.tone = "teach";
      if (event.hint_offered) nudge(this.hintKey);
    }
    // In a round the next question is read out at once, and praise would hold it up.
    const isTogether = Boolean(this.puzzle?.guidance);
    // A note here goes on to the next step, which must not be cut off.
    if (isTogether && event.event === "note") saying.tone = "teach";
    this.coach.say(saying, isTogether || (this.isReadTo && !(this.isInRound && saying.tone === "right")));
  }

  /** @param {Done} done */
  async end({ outcome, message, mastered, progress }) {
    const isRight = outcome === "first-try" || outcome === "solved";
    if (this.puzzle?.part === "check") return;
    history.replaceState({ ...history.state, draft: undefined }, "");
    markBead(outcome);
    this.setState(isRight ? "right" : "over");
    if (isRight && this.verdict?.answer) {
      await this.next();
    } else if (isRight && this.isInRound) {
      this.praise = [this.verdict?.message];
    } else if (isRight) {
      this.praise = [this.verdict?.message, progress];
      burst(this.felt.querySelector("#step .box, .tried, .box, .tray") ?? this.area);
      await new Promise((resolve) => setTimeout(resolve, CHEER_MILLIS));
    } else if (message) {
      this.coach.say({ tone: "teach", lines: [outcome === "shown" ? t("shown") : undefined, message] }, this.isReadTo);
      await this.next();
    }
    if (mastered) {
      this.stage(t("mastered"), medal(this.puzzle?.title ?? ""));
      this.coach.say({ tone: "right", lines: [...this.praise.splice(0), t("mastered-why")] }, this.isReadTo);
      chime("mastered");
      burst(this.area, 32);
      await this.next();
    }
  }

  /**
   * Waits until the child has read what is there.
   * @param {string} label
   * @param {string} [otherLabel] For a key that leaves instead.
   * @returns {Promise<boolean>} Whether they go on.
   */
  next(label = t("next"), otherLabel) {
    return new Promise((resolve) => {
      const other = otherLabel ? [{ label: otherLabel, icon: "skip", look: "leave", act: () => resolve(false) }] : [];
      this.keypad.showChoices(...other, { label, icon: "next", look: "go next", act: () => resolve(true) }).pop()?.focus();
      // Where the words lie over that key, putting them away is enough.
      this.coach.onRead = () => resolve(true);
      this.coach.measure();
    });
  }

  /**
   * Clears the felt for something that is not a puzzle.
   * @param {string} heading
   * @param {Element} [content]
   */
  stage(heading, content) {
    this.setState("over");
    delete this.felt.dataset.kind;
    this.area.inert = false;
    this.headline(heading);
    announce(heading, this.isReadTo);
    fill(this.area, content);
    this.step.clear();
  }

  /** @param {Summary} summary */
  sumUp(summary) {
    const { placed_at: title, message, answers } = summary;
    const heading = message ?? t(summary.puzzles > 0 ? "finished" : "goodbye");
    this.stage(heading, answers ? answerSheet(answers) : finale(summary, this.coach.friend));
    const next = title ? t("placed", { title }) : t(answers ? "check-answers" : "finished-more");
    const { news } = summary;
    this.coach.say({ tone: news ? "teach" : "plain", lines: [...(news ?? []), (title || !news) && next] }, this.isReadTo);
    chime(summary.new_stars > 0 ? "mastered" : "right");
    burst(this.area, 24);
    this.keypad.showChoices(
      { label: t("home"), icon: "home", act: goHome },
      { label: t("more"), icon: "play", look: "amber", act: () => location.replace("?start") },
    );
  }

  /**
   * For a sitting that cannot be had.
   * @param {string} message
   */
  refuse(message) {
    this.stage(t("cannot-play"));
    this.coach.say({ tone: "wrong", lines: [message] });
    this.keypad.showChoices({ label: t("home"), icon: "home", act: goHome });
  }
}

function goHome() {
  location.assign(part("play").dataset.home ?? "/home");
}
