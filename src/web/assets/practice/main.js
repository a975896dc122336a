// Keeps the page in step with the sitting, which the server holds.

import { part } from "../page/dom.js";
import { onWaking, request } from "../page/link.js";
import { soundSwitch } from "../page/sound.js";
import { hush } from "../page/speech.js";
import { View } from "./view.js";

/** @import { Reply } from "./protocol.js" */

const main = part("play");
const { sittings = "/api/sittings", home = "/home" } = main.dataset;
const view = new View(send);
/** @type {Reply | undefined} The last reply, while the sitting goes on. */
let sitting;
/** @type {number | undefined} When the question came in front of the child, if this page was there to see. */
let askedAt;

/**
 * One thing at a time: a tap that comes while the last is on its way is dropped.
 * @param {() => Promise<void>} work
 */
async function alone(work) {
  if (main.getAttribute("aria-busy") === "true") return;
  main.setAttribute("aria-busy", "true");
  try {
    await work();
  } finally {
    main.setAttribute("aria-busy", "false");
  }
}

/**
 * @param {Reply} reply
 * @param {boolean} [wasSeenBefore] As after a reload, when only the server knows for how long.
 */
async function take(reply, wasSeenBefore) {
  const isOver = reply.events.some(({ event }) => event === "summary");
  sitting = isOver ? undefined : reply;
  history.replaceState({ ...history.state, isOver }, "");
  await view.show(reply.events);
  // A check's countdown has started afresh, and the server's time would count its pauses.
  askedAt = wasSeenBefore && view.puzzle?.part !== "check" ? undefined : performance.now();
}

async function start() {
  const { reply, refusal } = await request(sittings, history.state?.wanted ?? {});
  // From now on a reload goes on with this sitting.
  history.replaceState(history.state, "", location.pathname);
  if (refusal) view.refuse(refusal.message);
  else await take(reply);
}

/** Another tab may have moved on. After a restart there is no sitting, and a new one resumes the puzzle. */
async function catchUp() {
  const { reply } = await request(`${sittings}/current`);
  if (sitting && reply?.id !== sitting.id) {
    // It may even be another child who is signed in now, so the name has to be fetched too.
    location.reload();
    await new Promise(() => {});
  }
  if (!reply) await start();
  else if (reply.step !== sitting?.step) await take(reply, true);
}

/**
 * @param {string} line
 * @param {number} [mostMillis] The time that the question had, if that has run out.
 */
function send(line, mostMillis) {
  const millis = askedAt && Math.round(mostMillis ?? performance.now() - askedAt);
  alone(async () => {
    if (!sitting) return;
    hush();
    const { reply, refusal } = await request(`${sittings}/${sitting.id}/lines`, { step: sitting.step, line, millis });
    if (!refusal) await take(reply);
    else if (["stale-step", "no-sitting"].includes(refusal.code)) await catchUp();
    else view.coach.say({ tone: "wrong", lines: [refusal.message] });
  });
}

/** What the address asks for: `?start`, `?round`, `?lesson=ID`, `?placement` or `?check=KIND`, with any numbers. */
function wanted() {
  const query = new URLSearchParams(location.search);
  const number = (/** @type {string} */ name) => (query.has(name) ? Number(query.get(name)) : undefined);
  return {
    lesson: query.get("lesson") ?? undefined,
    placement: query.has("placement") || undefined,
    round: query.has("round") || undefined,
    check: query.get("check") ?? undefined,
    age: number("age"),
    seconds: number("seconds"),
    count: number("count"),
    seed: number("seed"),
  };
}

part("stars").after(soundSwitch());
onWaking(() => sitting && alone(catchUp));
if (location.search) {
  history.replaceState({ wanted: wanted() }, "");
  alone(start);
} else if (history.state?.isOver) {
  location.replace(home);
} else {
  alone(catchUp);
}
