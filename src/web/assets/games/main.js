// A game's page. Events come in the reply to a line and, when the other side moves by itself, by
// a long poll; each is shown once, in order.

import { latestOfGame, sendGameLine, waitForGameNews } from "../page/api.js";
import { after, attention } from "../page/attention.js";
import { part } from "../page/dom.js";
import { UnderWay } from "../page/under-way.js";
import { View } from "./view.js";

/** @import { About, GameEvent, GameNews, GameReply } from "../../protocol.js" */

const RETRY_MILLIS = 500;
/** A page that is further behind than this goes straight to the present. */
const MOST_EVENTS_ACTED = 12;

/** @type {About} */
const about = JSON.parse(part("play").dataset.about ?? "");
const view = new View(about, (line) => view.isOver || game.send(line));
/** @type {GameEvent[]} */
const inbox = [];
let received = 0;
let showing = Promise.resolve();

const game = new UnderWay(/** @type {import("../page/under-way.js").Activity<GameReply>} */ ({
  // A claim that has been put off has not been seen.
  send: (line, { step }) => sendGameLine(about.id, { step, line, seen: view.putOff ? 0 : received - inbox.length }),
  fetch: () => latestOfGame(about.id),
  show,
  showFetched(reply) {
    if ("away" in reply) view.warnAfter(/** @type {GameNews} */ (reply).millis_to_judge);
    const isBegun = received === 0 && reply.events.filter(({ event }) => event === "ask").length > 1;
    return isBegun ? showAfterReload(reply) : show(reply);
  },
  question: () => JSON.stringify([view.isOver, { ...view.asked, asking: undefined }]),
  explain: (message) => view.coach.say({ tone: "wrong", lines: [message] }),
  end: (message) => view.isOver || view.refuse(message),
}));

/**
 * @param {GameReply} reply
 * @param {boolean} [isUnasked] Whether it came while the child was free to move.
 */
function show({ events, seen }, isUnasked) {
  inbox.push(...events.slice(Math.max(0, events.length - (seen - received))));
  received = Math.max(received, seen);
  showing = showing.then(async () => {
    if (inbox.length > MOST_EVENTS_ACTED) inbox.splice(0, inbox.length - 1);
    for (let event = inbox.shift(); event; event = inbox.shift()) {
      // Only the last ask is still open.
      if (event.event !== "ask" || inbox.length === 0) await view.show(event, Boolean(isUnasked) && !game.isBusy);
    }
  });
  return showing;
}

/**
 * Only the position matters, and any hint for it.
 * @param {GameReply} reply
 */
async function showAfterReload(reply) {
  const [before, last] = reply.events.slice(-2);
  await show({ ...reply, events: [last] });
  if (before.event === "hint" && last.event === "ask") {
    view.help(before);
    view.ask(last);
  }
}

async function follow() {
  while (!view.isOver) {
    await attention();
    const news = await waitForGameNews(about.id, received);
    if (news) {
      if (game.last && news.step > game.last.step) game.last = news;
      view.showAway(news.away);
      view.warnAfter(news.millis_to_judge);
      show(news, true);
    } else if (!document.hidden) {
      await after(RETRY_MILLIS);
      await game.catchUp();
    }
  }
}

await game.alone(() => game.catchUp());
if (about.live) follow();
