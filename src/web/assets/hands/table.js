// A child's page for today's hand or the class hand.

import { sendHandLine, sharedHand } from "../page/api.js";
import { keepLooking } from "../page/attention.js";
import { part } from "../page/dom.js";
import { soundSwitch } from "../page/sound.js";
import { UnderWay } from "../page/under-way.js";
import { HandView } from "./view.js";

const LOOK_MILLIS = 1500;
/** A child may think for long over a hand, or only watch the board. */
const UNTOUCHED_MILLIS = 15 * 60_000;

const { which = "today" } = part("play").dataset;
const view = new HandView((line) => hand.send(line), which === "class");

/** @type {UnderWay<import("../../protocol.js").HandReply>} */
const hand = new UnderWay({
  send: (line, { id, step }) => sendHandLine(which, { id, step, line }),
  fetch: () => sharedHand(which),
  show: (reply) => view.answer(reply),
  showFetched: (reply) => view.count(reply.hand),
  question: () => which,
  explain: (message) => view.coach.say({ tone: "wrong", lines: [message] }),
});

async function begin() {
  const { reply, refusal } = await sharedHand(which);
  hand.last = reply ?? undefined;
  if (refusal) return view.refuse(refusal.message);
  if (!reply) return view.wait();
  await view.begin(reply.hand);
  view.answer(reply);
}

async function look() {
  if (!hand.last) await begin();
  else if (!hand.isBusy) await hand.catchUp();
}

part("progress").after(soundSwitch());
await hand.alone(begin);
if (which === "class") keepLooking(look, LOOK_MILLIS, UNTOUCHED_MILLIS);
