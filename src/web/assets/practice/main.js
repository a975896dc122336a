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

/** @param {Reply} reply */
async function take(reply) {
  const isOver = reply.events.some(({ event }) => event === "summary");
  sitting = isOver ? undefined : reply;
  history.replaceState({ ...history.state, isOver }, "");
  await view.show(reply.events);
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
  else if (reply.step !== sitting?.step) await take(reply);
}

/** @param {string} line */
function send(line) {
  alone(async () => {
    if (!sitting) return;
    hush();
    const { reply, refusal } = await request(`${sittings}/${sitting.id}/lines`, { step: sitting.step, line });
    if (!refusal) await take(reply);
    else if (["stale-step", "no-sitting"].includes(refusal.code)) await catchUp();
    else view.coach.say({ tone: "wrong", lines: [refusal.message] });
  });
}

/** What the address asks for: `?start`, `?lesson=ID` or `?placement`, with any `age`, `count` and `seed`. */
function wanted() {
  const query = new URLSearchParams(location.search);
  const number = (/** @type {string} */ name) => (query.has(name) ? Number(query.get(name)) : undefined);
  const [lesson, placement] = [query.get("lesson") ?? undefined, query.has("placement") || undefined];
  return { lesson, placement, age: number("age"), count: number("count"), seed: number("seed") };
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
