// How the sitting is going: the bar's beads and stars, a mastered lesson, and the end.

import { el, fill, icon, part, symbol, unseen } from "../page/dom.js";
import { burst, nudge } from "../page/motion.js";
import { chime } from "../page/sound.js";
import { t } from "../page/words.js";

/** @typedef {import("../../protocol.js").Outcome} Outcome */

const MOST_BEADS = 14;
const MOST_STARS_DRAWN = 5;

/** @type {(looks: string[]) => HTMLElement[]} */
const beads = (looks) => looks.map((look) => el("span", { class: `bead ${look}` }));

/** @type {number | undefined} */
let starsShown;

/** @param {import("../../protocol.js").Puzzle} puzzle */
export function showProgress(puzzle) {
  const { number, length, about, outcomes, stars } = puzzle.sitting;
  const heading = puzzle.part === "puzzles" ? undefined : puzzle.heading;
  const looks = [...outcomes, "now", ...Array(Math.max(0, Math.min(length - number, MOST_BEADS))).fill("later")];
  const from = Math.max(0, Math.min(looks.length - MOST_BEADS, outcomes.length - MOST_BEADS / 2));
  const place = about ? t("puzzle-count", { number }) : t("puzzle-number", { number, length });
  fill(part("lesson"), heading ?? (puzzle.rating ? t("ladder", { rating: puzzle.rating }) : puzzle.title));
  // A round has its pile, and a check must not tell how it is going.
  fill(part("beads"), ...(heading ? [] : [unseen(place), ...beads(looks.slice(from, from + MOST_BEADS))]));
  fill(part("stars"), icon("star"), unseen(t("stars")), String(stars));
  if (stars > (starsShown ?? stars)) {
    chime("star");
    nudge(part("stars"));
    burst(part("stars"), 8);
  }
  starsShown = stars;
}

/** @param {Outcome} outcome */
export function markBead(outcome) {
  part("beads").querySelector(".now")?.setAttribute("class", `bead ${outcome}`);
}

/** @type {(count: number) => HTMLElement} */
const bigStars = (count) => el("div", { class: "big-stars" }, ...Array.from({ length: count }, () => icon("star")));

/** @param {string} title */
export function medal(title) {
  return el("div", { class: "finale" }, el("div", { class: "medal" }, icon("star")), el("p", { class: "won" }, title));
}

/**
 * @param {import("../../protocol.js").Summary} summary
 * @param {string} friend
 */
export function finale(summary, friend) {
  /** @type {[string, string, number][]} */
  const all = [["cards", "puzzles", summary.puzzles], ["check", "first-try", summary.first_try],
    ["star", "new-stars", summary.new_stars], ["flame", "days", summary.streak]];
  // A placement is no test to pass, and a nought is nothing to show a child.
  const figures = all.filter(([, name, count]) => count > 0 && !(summary.placed_at && name === "first-try"));
  return el("div", { class: "finale" },
    summary.new_stars > 0 ? bigStars(Math.min(summary.new_stars, MOST_STARS_DRAWN)) : symbol(friend, "medal"),
    el("ul", { class: "figures" }, ...figures.map(([mark, name, count]) =>
      el("li", {}, el("b", {}, icon(mark), String(count)), " ", t(`figure-${name}`)))));
}
