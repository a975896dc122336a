// Choosing a game, and whom to play.

import { el, part } from "../page/dom.js";
import { t } from "../page/words.js";
import { anyCard } from "../table/cards.js";
import { back, question, tell } from "../page/question.js";
import { askForPictures, invite, start, unlessPlaying, watchForInvitations } from "./starting.js";

/** @import { GameKind, GameWanted, Opponent } from "../../protocol.js" */

const form = /** @type {HTMLFormElement} */ (part("choices"));
const chosen = (/** @type {string} */ name) => String(new FormData(form).get(name));
/** @type {() => { game: GameKind, multiple?: number }} */
const rules = () => (chosen("game") === "twelve" ? { game: "twelve", multiple: Number(chosen("multiple")) } : { game: "fibonacci" });

/** @param {GameWanted} settings */
async function begin(settings) {
  const refusal = await start({ ...rules(), ...settings });
  if (refusal) tell(refusal);
}

for (const tile of part("playmates").querySelectorAll("button")) {
  const friend = { id: tile.value, name: tile.textContent ?? "", picture: tile.querySelector("use")?.getAttribute("href")?.slice(1) ?? "" };
  const here = () => (tile.dataset.family === "true" ? begin({ friend: friend.id }) : askForPictures(friend, rules()));
  tile.addEventListener("click", () => unlessPlaying(() => {
    if (!friend.id) begin({ opponent: "friend" });
    else {
      question({ text: t("game-where", { name: friend.name }), picture: friend.picture },
        { label: t("game-own-device"), look: "amber apart", act: () => invite(friend, rules()) },
        { label: t("game-this-device"), look: "together", act: here },
        back());
    }
  }));
}

for (const fan of form.querySelectorAll("[data-cards]")) {
  const codes = fan.getAttribute("data-cards")?.split(" ") ?? [];
  fan.append(...codes.map((code) => el("span", { class: "slot" }, anyCard(code))));
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  unlessPlaying(() => begin({ opponent: /** @type {Opponent} */ (chosen("opponent")), pace: chosen("pace") }));
});
const showGamesChoices = () => (form.dataset.game = chosen("game"));
form.addEventListener("change", showGamesChoices);
showGamesChoices();
// The Back button may bring a stored page, which offers a game that has ended.
addEventListener("pageshow", (event) => event.persisted && location.reload());
watchForInvitations();
