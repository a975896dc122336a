// Starting a game: at once, or by an invitation to a friend's own device.

import { answerInvitation, receivedInvitations, sendInvitation, sentInvitation, startGame, withdrawInvitation } from "../page/api.js";
import { chime } from "../page/sound.js";
import { t } from "../page/words.js";
import { after, attention, keepLooking } from "../page/attention.js";
import { back, closeQuestion, isAsking, question, tell } from "../page/question.js";

const LOOK_EVERY_MILLIS = 1500;

/** @param {string} id */
const sitDown = (id) => location.assign(`/games/${id}`);

/**
 * @param {import("../../protocol.js").GameWanted} settings
 * @returns {Promise<string | undefined>} Why not, if it is refused.
 */
export async function start(settings) {
  const { reply, refusal } = await startGame({ ...settings, shared_screen: true });
  if (reply) sitDown(reply.id);
  return refusal?.message;
}

/**
 * @param {{ id: string, name: string, picture: string }} friend
 * @param {Omit<import("../../protocol.js").InvitationWanted, "friend">} settings
 */
export async function invite({ id, name, picture }, settings) {
  let isWaiting = true;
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
        answer(friend, accept);
      };
      shown = friend;
      chime("hint");
      question({ text: message, picture },
        { label: t("game-accept"), icon: "play", look: "go", act: reply(true) },
        { label: t("game-decline"), look: "back", act: reply(false) });
    }
  }, everyMillis);
}
