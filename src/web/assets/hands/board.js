// The class hand on the projector.

import { classBoard } from "../page/api.js";
import { keepLooking } from "../page/attention.js";
import { button, el, fill, part, redraw, rest, unseen } from "../page/dom.js";
import { burst } from "../page/motion.js";
import { schoolSigns, shown, t } from "../page/words.js";
import { Hand, light, twelveCard } from "../table/cards.js";
import { drawing } from "../table/pictures.js";

/** @import { ClassHandChange, CommonSlip, Projected, ProjectedWay } from "../../protocol.js" */

const LOOK_MILLIS = 1000;
const SLIP = "slip";

const classId = part("projected").dataset.class ?? "";
/** @type {Projected | undefined} */
let board;
/** @type {string | undefined} The line of the way that is open, or SLIP. */
let opened;
let asked = 0;

/**
 * Only the reply to the latest request is drawn.
 * @param {ClassHandChange} [change]
 */
async function look(change) {
  const own = ++asked;
  const { reply } = await classBoard(classId, change && board && { id: board.id, change });
  if (own !== asked || (board && JSON.stringify(reply) === JSON.stringify(board))) return;
  if (reply) draw(reply);
  else location.replace(part("back").getAttribute("href") ?? "/");
}

/** @param {Projected} next */
function draw(next) {
  const { hand = [], ace, found, of, ways } = next;
  if (next.id !== board?.id) {
    opened = undefined;
    fill(part("prompt"), ...shown(next.prompt));
    fill(part("cards"), new Hand(hand, (code) => twelveCard(code, ace)).element);
  } else if (found === of && board.found < of) {
    burst(part("ways"), 32);
  }
  const slipBefore = board?.slip;
  const count = t("ways-count", { found, of });
  board = next;
  if (part("count").textContent !== count) fill(part("count"), count);
  part("reveal").toggleAttribute("disabled", ways.length === of);
  const gap = () => el("li", { class: "gap" }, unseen(t("ways-hidden")));
  redraw(part("ways"), ...ways.map(tile), ...Array.from({ length: of - ways.length }, gap));
  // The slip that the class is talking about stays, whatever comes in meanwhile.
  if (opened !== SLIP || !slipBefore) open(opened);
}

/** @param {ProjectedWay} way */
function tile({ line, finders }) {
  const attributes = { class: `button${finders > 0 ? "" : " amber"}`, "data-way": line, "aria-pressed": "false" };
  return el("li", {}, button(attributes, () => toggle(line), schoolSigns(line)));
}

/** @param {string} what */
function toggle(what) {
  open(opened === what ? undefined : what);
}

/** @param {string | undefined} what */
function open(what) {
  opened = what;
  const way = board?.ways.find(({ line }) => line === what);
  const parts = way ? working(way) : what === SLIP ? slipped(board?.slip) : [];
  const panel = part("opened");
  const drawn = el("div", {}, ...parts);
  if (!panel.firstChild?.isEqualNode(drawn)) fill(panel, drawn);
  panel.hidden = parts.length === 0;
  light(part("cards"), way?.cards ?? (what === SLIP ? board?.slip?.verdict.cards : undefined) ?? []);
  part("slip").setAttribute("aria-pressed", String(what === SLIP));
  for (const key of part("ways").querySelectorAll("button")) key.setAttribute("aria-pressed", String(key.dataset.way === what));
}

/** @param {ProjectedWay} way */
function working({ line, found_by, steps }) {
  const items = steps.map((step) => el("li", {}, el("b", {}, schoolSigns(step.line)), step.picture && drawing(step.picture)));
  return [el("h2", {}, schoolSigns(line)), el("p", { class: "quiet" }, found_by), el("ol", { class: "steps" }, ...items)];
}

/** @param {CommonSlip | null | undefined} slip */
function slipped(slip) {
  if (!slip) return [el("h2", {}, t("ways-no-slip"))];
  const { message, picture } = slip.verdict;
  return [
    el("h2", {}, t("ways-slip"), " ", el("span", { class: "slipped" }, schoolSigns(slip.line))),
    el("p", { class: "quiet" }, slip.made_by),
    el("div", { class: "steps" }, el("p", {}, ...shown(message)), picture && drawing(picture)),
  ];
}

part("slip").addEventListener("click", () => toggle(SLIP));
for (const change of /** @type {const} */ (["reveal", "next", "end"])) {
  const key = part(change);
  key.addEventListener("click", () => {
    if (!board || key.hasAttribute("aria-disabled")) return;
    rest(key);
    look(change);
  });
}
// Nobody touches a projector.
keepLooking(look, LOOK_MILLIS, Infinity);
