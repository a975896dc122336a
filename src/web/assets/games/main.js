// Keeps the page in step with the game, which the server holds. Events come in the reply to a line
// and, when the other side moves by itself, by a long poll; each is shown once, in order.

import { part } from "../page/dom.js";
import { onWaking, request } from "../page/link.js";
import { hush } from "../page/speech.js";
import { after, attention, listen } from "./attention.js";
import { View } from "./view.js";

/** @import { About, GameEvent, Reply } from "./protocol.js" */

/** Longer than the server holds a poll. */
const POLL_MILLIS = 15_000;
const RETRY_MILLIS = 500;
/** A page that is further behind than this goes straight to the present. */
const MOST_EVENTS_ACTED = 12;

const main = part("play");
/** @type {About} */
const about = JSON.parse(main.dataset.about ?? "");
const path = `/api/games/${about.id}`;
const view = new View(about, send);
/** @type {GameEvent[]} */
const inbox = [];
let [step, received, isSending] = [0, 0, true];
let showing = Promise.resolve();

/**
 * @param {Reply} reply
 * @param {boolean} [isUnasked] Whether it came while the child was free to move.
 */
function take({ events, seen, step: latest }, isUnasked) {
  inbox.push(...events.slice(Math.max(0, events.length - (seen - received))));
  [received, step] = [Math.max(received, seen), Math.max(step, latest)];
  showing = showing.then(async () => {
    if (inbox.length > MOST_EVENTS_ACTED) inbox.splice(0, inbox.length - 1);
    for (let event = inbox.shift(); event; event = inbox.shift()) {
      // Only the last ask is still open.
      if (event.event !== "ask" || inbox.length === 0) await view.show(event, Boolean(isUnasked) && !isSending);
    }
  });
  return showing;
}

/** @param {boolean} sending */
function setSending(sending) {
  isSending = sending;
  main.setAttribute("aria-busy", String(sending));
}

/** Asks for the latest events, whether or not they have been seen, so that it is answered at once. */
async function catchUp() {
  const { reply, refusal } = await request(`${path}/events?seen=0`);
  if (refusal) return view.refuse(refusal.message);
  // After a reload only the position matters.
  const isBegun = received === 0 && reply.events.filter((/** @type {GameEvent} */ { event }) => event === "ask").length > 1;
  await take(isBegun ? { ...reply, events: reply.events.slice(-1) } : reply);
}

/** @param {string} line */
async function send(line) {
  if (isSending || view.isOver) return;
  setSending(true);
  hush();
  // A claim that has been put off has not been seen.
  const seen = view.putOff ? 0 : received - inbox.length;
  try {
    const { reply, refusal } = await request(`${path}/lines`, { step, line, seen });
    if (!refusal) await take(reply);
    else if (["stale-step", "game-over"].includes(refusal.code)) await catchUp();
    else if (refusal.code === "unreadable" || refusal.code === "too-big") view.coach.say({ tone: "wrong", lines: [refusal.message] });
    else view.refuse(refusal.message);
  } finally {
    setSending(false);
  }
}

async function follow() {
  while (!view.isOver) {
    await attention();
    /** @type {Reply | undefined} */
    const news = await listen(`${path}/events?seen=${received}`, POLL_MILLIS);
    if (news) {
      view.showAway(Boolean(news.away));
      take(news, true);
    } else if (!document.hidden) {
      await after(RETRY_MILLIS);
      await catchUp();
    }
  }
}

catchUp().then(() => {
  setSending(false);
  if (about.live) follow();
  else onWaking(() => isSending || view.isOver || catchUp());
});
