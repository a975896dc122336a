// Starting a game: at once, or by an invitation to a friend's own device.

import { answerInvitation, currentGame, receivedInvitations, sendInvitation, sentInvitation, startGame, withdrawInvitation } from "../page/api.js";
import { after, attention, keepLooking } from "../page/attention.js";
import { el, part } from "../page/dom.js";
import { back, closeQuestion, isAsking, question, tell } from "../page/question.js";
import { chime } from "../page/sound.js";
import { t } from "../page/words.js";

/** @import { GameWanted } from "../../protocol.js" */
/** @typedef {{ id: string, name: string, picture: string }} Friend */

const PICTURES_IN_A_PASSWORD = 3;
const LOOK_EVERY_MILLIS = 1500;

/** @param {string} id */
const sitDown = (id) => location.assign(`/games/${id}`);

/**
 * Starting a game ends the one under way, so the child is asked first.
 * @param {() => void} begin
 */
export async function unlessPlaying(begin) {
  const { reply } = await currentGame();
  if (!reply) return begin();
  question({ text: t("game-under-way"), picture: "jester", isAloud: true },
    { label: t("game-carry-on"), icon: "cards", look: "go carry-on", act: () => sitDown(reply.id) },
    { label: t("game-end-it"), icon: "stop", look: "amber end-it", act: begin },
    back());
}

/**
 * @param {GameWanted} settings
 * @returns {Promise<string | undefined>} Why not, if it is refused.
 */
export async function start(settings) {
  const { reply, refusal } = await startGame({ ...settings, shared_screen: true });
  if (reply) sitDown(reply.id);
  return refusal?.message;
}

/**
 * A classmate's moves go to their own log, so they show who they are as they do when signing in.
 * @param {Friend} friend
 * @param {GameWanted} settings
 * @param {string} [refusal]
 */
export function askForPictures(friend, settings, refusal) {
  const tiles = el("div", { class: "secrets" }, /** @type {HTMLTemplateElement} */ (part("pictures")).content.cloneNode(true));
  /** @type {number[]} */
  const pictures = [];
  tiles.addEventListener("click", async ({ target }) => {
    const tile = target instanceof Element && target.closest("button");
    if (!tile || pictures.includes(Number(tile.value)) || pictures.length === PICTURES_IN_A_PASSWORD) return;
    tile.setAttribute("aria-pressed", "true");
    if (pictures.push(Number(tile.value)) < PICTURES_IN_A_PASSWORD) return;
    const why = await start({ ...settings, friend: friend.id, pictures });
    if (why) askForPictures(friend, settings, why);
  });
  question({ text: refusal ?? t("game-pictures", { name: friend.name }), content: tiles }, back());
}

/**
 * @param {Friend} friend
 * @param {Omit<import("../../protocol.js").InvitationWanted, "friend">} settings
 */
export async function invite({ id, name, picture }, settings) {
  let isWaiting = true;
  // Otherwise the friend could say yes, and sit down alone.
  addEventListener("pagehide", () => isWaiting && withdrawInvitation(), { once: true });
  question({ text: t("game-invited", { name }), picture }, back(() => {
    isWaiting = false;
    withdrawInvitation();
  }));
  let { reply, refusal } = await sendInvitation({ ...settings, friend: id });
  while (isWaiting && reply?.state === "waiting") {
    await after(LOOK_EVERY_MILLIS);
    await attention();
    if (isWaiting) ({ reply, refusal } = await sentInvitation());
  }
  if (reply?.state === "accepted") sitDown(reply.game);
  // The friend's own invitation is then put to the child.
  else if (reply?.state === "crossed") closeQuestion();
  else if (isWaiting) tell(refusal?.message ?? t("game-declined", { name }));
}

/** @type {(friend: string, accept: boolean) => Promise<void>} */
async function answer(friend, accept) {
  const { reply, refusal } = await answerInvitation({ friend, accept });
  if (reply?.state === "accepted") sitDown(reply.game);
  else if (refusal && accept) tell(refusal.message);
}

/** Puts each invitation to the child as it comes, for as long as the page is open. */
export function watchForInvitations(everyMillis = LOOK_EVERY_MILLIS) {
  /** @type {string | undefined} Whose is on the screen. */
  let shown;
  keepLooking(async () => {
    const received = await receivedInvitations();
    if (shown && received?.every(({ friend }) => friend !== shown)) {
      shown = undefined;
      closeQuestion();
    }
    if (received?.length && !isAsking()) {
      const [{ friend, picture, message }] = received;
      const reply = (/** @type {boolean} */ accept) => () => {
        shown = undefined;
        if (accept) unlessPlaying(() => answer(friend, true));
        else answer(friend, false);
      };
      shown = friend;
      chime("hint");
      question({ text: message, picture },
        { label: t("game-accept"), icon: "play", look: "go", act: reply(true) },
        { label: t("game-decline"), look: "back", act: reply(false) });
    }
  }, everyMillis);
}
