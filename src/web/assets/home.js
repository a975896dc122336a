// The home page's cards, its tabs, and reading the next step aloud.

import { el, part } from "./page/dom.js";
import { letVoiceBegin } from "./page/question.js";
import { announce, readsEverything, speakButton } from "./page/speech.js";
import { t } from "./page/words.js";
import { anyCard } from "./table/cards.js";

const fan = part("fan");
for (const code of (fan.dataset.cards ?? "").split(" ")) {
  fan.append(el("div", { class: "slot" }, anyCard(code)));
}

const next = part("next-title");
const words = () => `${part("next-why").textContent} ${next.textContent}`;
next.after(speakButton(words));
if (fan.dataset.young === "true" || readsEverything) announce(`${words()}. ${t("tap-play")}`, true);
if (fan.dataset.new === "true") letVoiceBegin();

const tabs = [...document.querySelectorAll(".tabs button")];
for (const tab of tabs) {
  tab.addEventListener("click", () => {
    for (const other of tabs) {
      other.setAttribute("aria-pressed", String(other === tab));
      part(other.getAttribute("aria-controls") ?? "").hidden = other !== tab;
    }
  });
}

// The Back button may bring a stored page, with old stars.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// It takes every classmate's work to count, so the page does not wait for it.
const total = document.getElementById("shared-total");

/** @param {HTMLElement} total */
async function showTotal(total) {
  const reply = await fetch("/home/shared-total").catch(() => undefined);
  total.textContent = reply?.ok && !reply.redirected ? await reply.text() : "";
  total.hidden = !total.textContent;
}

if (total) showTotal(total);
