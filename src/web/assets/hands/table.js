// Keeps a child's page in step with today's hand or the class hand.

import { part } from "../page/dom.js";
import { onWaking, request } from "../page/link.js";
import { soundSwitch } from "../page/sound.js";
import { hush } from "../page/speech.js";
import { HandView } from "./view.js";
import { watch } from "./watch.js";

const LOOK_MILLIS = 1500;
/** A tablet that has been put down stops asking, so that its sign-in can end. */
const LEFT_ALONE_MILLIS = 15 * 60_000;

const main = part("play");
const isForClass = main.dataset.which === "class";
const path = `/api/hands/${main.dataset.which}`;
const view = new HandView(send, isForClass);
/** @type {import("./protocol.js").Reply | undefined} */
let last;
let touched = Date.now();

const isBusy = () => main.getAttribute("aria-busy") === "true";

/** Another hand, a restarted server or another child all need the page afresh. */
async function catchUp() {
  const before = last;
  const { reply } = await request(path);
  if (last !== before) return;
  if (reply?.id !== last?.id) {
    location.reload();
    await new Promise(() => {});
  }
  if (reply) view.count((last = reply).hand);
}

/** @param {string} line */
async function send(line) {
  if (!last || isBusy()) return;
  main.setAttribute("aria-busy", "true");
  hush();
  const { reply, refusal } = await request(path, { id: last.id, step: last.step, line });
  if (!refusal) view.answer((last = reply));
  else if (["stale-step", "no-sitting"].includes(refusal.code)) await catchUp();
  else view.coach.say({ tone: "wrong", lines: [refusal.message] });
  main.setAttribute("aria-busy", "false");
}

async function look() {
  if (!isBusy() && Date.now() - touched < LEFT_ALONE_MILLIS) await catchUp();
}

part("progress").after(soundSwitch());
for (const event of ["pointerdown", "keydown", "visibilitychange"]) {
  addEventListener(event, () => (touched = Date.now()), { capture: true });
}
const { reply, refusal } = await request(path);
last = reply ?? undefined;
if (refusal) view.refuse(refusal.message);
else if (last) view.begin(last.hand);
else view.wait();
main.setAttribute("aria-busy", "false");
if (isForClass) watch(look, LOOK_MILLIS);
else onWaking(look);
