// Starting a game: at once, or by an invitation to a friend's own device.

import { request } from "../page/link.js";
import { chime } from "../page/sound.js";
import { t } from "../page/words.js";
import { after, attention, listen } from "./attention.js";
import { back, closeQuestion, isAsking, question, tell } from "./question.js";

const LOOK_EVERY_MILLIS = 1500;
const PATIENCE_MILLIS = 8000;

/** @param {string} id */
const sitDown = (id) => location.assign(`/games/${id}`);

/**
 * @param {object} settings
 * @returns {Promise<string | undefined>} Why not, if it is refused.
 */
export async function start(settings) {
  const { reply, refusal } = await request("/api/games", { ...settings, shared_screen: true });
  if (reply) sitDown(reply.id);
  return refusal?.message;
}

/**
 * @param {{ id: string, name: string, picture: string }} friend
 * @param {{ game: string, multiple?: number }} settings
 */
export async function invite({ id, name, picture }, settings) {
  let isWaiting = true;
  question({ text: t("game-invited", { name }), picture }, back(() => {
    isWaiting = false;
    request("/api/invitations/withdraw", {});
  }));
  let { reply, refusal } = await request("/api/invitations", { ...settings, friend: id });
  while (isWaiting && reply?.state === "waiting") {
    await after(LOOK_EVERY_MILLIS);
    await attention();
    if (isWaiting) ({ reply, refusal } = await request("/api/invitations/sent"));
  }
  if (reply?.state === "accepted") sitDown(reply.game);
  else if (isWaiting) tell(refusal?.message ?? t("game-declined", { name }));
}

/** @type {(friend: string, accept: boolean) => Promise<void>} */
async function answer(friend, accept) {
  const { reply, refusal } = await request("/api/invitations/answer", { friend, accept });
  if (reply?.state === "accepted") sitDown(reply.game);
  else if (refusal && accept) tell(refusal.message);
}

/** Puts each invitation to the child as it comes, for as long as the page is open. */
export async function watchForInvitations(everyMillis = LOOK_EVERY_MILLIS) {
  /** @type {string | undefined} Whose is on the screen. */
  let shown;
  for (;;) {
    await attention();
    /** @type {{ friend: string, picture: string, message: string }[] | undefined} */
    const received = await listen("/api/invitations/received", PATIENCE_MILLIS);
    if (shown && received?.every(({ friend }) => friend !== shown)) {
      shown = undefined;
      closeQuestion();
    }
    if (received?.length && !isAsking()) {
      const [{ friend, picture, message }] = received;
      const reply = (/** @type {boolean} */ accept) => () => {
        shown = undefined;
        answer(friend, accept);
      };
      shown = friend;
      chime("hint");
      question({ text: message, picture },
        { label: t("game-accept"), icon: "play", look: "go", act: reply(true) },
        { label: t("game-decline"), look: "back", act: reply(false) });
    }
    await after(everyMillis);
  }
}
