// A sitting's page.

import { currentSitting, sendSittingLine, startSitting } from "../page/api.js";
import { part } from "../page/dom.js";
import { tell } from "../page/question.js";
import { soundSwitch } from "../page/sound.js";
import { recallInTab, rememberInTab } from "../page/tab.js";
import { UnderWay } from "../page/under-way.js";
import { View } from "./view.js";

/** @import { SittingWanted, Topic } from "../../protocol.js" */
/** @import { SittingReply } from "../page/api.js" */

const { sittings = "/api/sittings", home = "/home", attended } = part("play").dataset;
/** @type {number | undefined} When the question came in front of the child, if this page was there to see. */
let askedAt;
/** @type {number | undefined} */
let thinkingMillis;

const view = new View((line, mostMillis) => {
  if (!sitting.isBusy) thinkingMillis = askedAt && Math.round(mostMillis ?? performance.now() - askedAt);
  sitting.send(line);
});

/** @type {UnderWay<SittingReply>} */
const sitting = new UnderWay({
  send: (line, { id, step }) => sendSittingLine(sittings, id, { step, line, millis: thinkingMillis }),
  fetch: () => currentSitting(sittings),
  show,
  showFetched: (reply, last) => reply.step !== last?.step && show(reply, true),
  question: () => `${view.puzzle?.sitting.number} ${view.table}`,
  explain: (message) => view.coach.say({ tone: "wrong", lines: [message] }),
});

/**
 * @param {SittingReply} reply
 * @param {boolean} [wasSeenBefore] As after a reload, when only the server knows for how long.
 */
async function show(reply, wasSeenBefore) {
  const isOver = reply.events.some(({ event }) => event === "summary");
  sitting.last = isOver ? undefined : reply;
  rememberInTab("sitting", reply.id);
  history.replaceState({ ...history.state, isOver, isBegun: true }, "");
  await view.show(reply.events);
  // A check's countdown has started afresh, and the server's time would count its pauses.
  askedAt = wasSeenBefore && !view.wasHeldUp && view.puzzle?.part !== "check" ? undefined : performance.now();
}

async function start() {
  const { reply, refusal } = await startSitting(sittings, { ...history.state?.wanted, left: recallInTab("sitting") });
  // From now on a reload goes on with this sitting.
  history.replaceState(history.state, "", location.pathname);
  if (refusal) view.refuse(refusal.message);
  else await show(reply);
}

async function goOn() {
  const { reply, refusal } = await currentSitting(sittings);
  if (!refusal) return show(reply, true);
  if (history.state?.isBegun) tell(refusal.message);
  await start();
}

/**
 * What the address asks for: `?start`, `?round`, `?ladder`, `?lesson=ID`, `?placement` or `?check=KIND`, with any numbers.
 * @returns {SittingWanted}
 */
function wanted() {
  const query = new URLSearchParams(location.search);
  const number = (/** @type {string} */ name) => (query.has(name) ? Number(query.get(name)) : undefined);
  return {
    lesson: query.get("lesson") ?? undefined,
    placement: query.has("placement") || undefined,
    round: query.has("round") || undefined,
    ladder: query.has("ladder") || undefined,
    check: /** @type {Topic | null} */ (query.get("check")) ?? undefined,
    age: number("age"),
    seconds: number("seconds"),
    count: number("count"),
    seed: number("seed"),
    resume: true,
    attended: attended !== undefined,
  };
}

part("stars").after(soundSwitch());
if (location.search) {
  history.replaceState({ wanted: wanted() }, "");
  sitting.alone(start);
} else if (history.state?.isOver) {
  location.replace(home);
} else {
  sitting.alone(goOn);
}
