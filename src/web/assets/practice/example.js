// A worked example, before the puzzle that is done together: a step at a time, on the cards, and spoken.

import { fill, part } from "../page/dom.js";
import { letVoiceBegin } from "../page/question.js";
import { hush } from "../page/speech.js";
import { t } from "../page/words.js";
import { light } from "../table/cards.js";
import { BOARDS, onlyToWatch } from "./boards.js";

/** @import { DealtCards, Puzzle, WorkedExample } from "../../protocol.js" */

/**
 * It ends early if the child says that they know this.
 * @param {WorkedExample} example
 * @param {Puzzle} puzzle The one that follows, which has the lesson's teaching.
 * @param {import("./view.js").View} view
 */
export async function watch(example, puzzle, view) {
  const lay = (/** @type {DealtCards} */ dealt) =>
    fill(view.area, ...BOARDS[dealt.kind](/** @type {Puzzle} */ ({ ...dealt, part: "puzzles" }), onlyToWatch(view)).parts);
  const { why, teach, example: inWords, rules = [] } = puzzle;
  const opening = [teach, inWords && t("example", { example: inWords }), ...rules];
  /** @type {(import("../table/coach.js").Saying & Partial<WorkedExample["steps"][number]>)[]} */
  const screens = example.steps.map((step) => ({ ...step, tone: "teach", lines: [step.message] }));
  if (opening.some(Boolean)) screens.unshift({ tone: "teach", heading: example.heading, lines: opening, picture: example.picture });
  else Object.assign(screens[0], { heading: example.heading, lines: [why, ...screens[0].lines] });

  view.setState("over");
  view.step.clear();
  view.felt.dataset.kind = example.dealt.kind;
  part("play").classList.add("watching");
  view.headline(example.prompt);
  lay(example.dealt);
  for (const [at, screen] of screens.entries()) {
    hush();
    if (screen.dealt) lay(screen.dealt);
    light(view.area, screen.cards ?? []);
    if (screen.written) view.step.show(screen.written);
    view.coach.say(screen, true);
    const isLast = at === screens.length - 1;
    const goesOn = view.next(t(isLast ? "my-turn" : "next"), isLast ? undefined : t("i-know-this"));
    await letVoiceBegin();
    if (!(await goesOn)) break;
  }
  hush();
  view.step.clear();
  part("play").classList.remove("watching");
  fill(view.area);
}
