// Reading aloud by the device's own voice, and telling a screen reader.

import { button, el, icon } from "./dom.js";
import { isSilent } from "./sound.js";
import { spoken, t } from "./words.js";

const ANNOUNCEMENTS_KEPT = 4;

/** @type {SpeechSynthesis | undefined} */
const synthesis = window.speechSynthesis;
const log = document.body.appendChild(el("div", { class: "unseen", role: "log", "aria-live": "polite" }));
/** What was to be read unasked, before there was a voice or before a first touch allowed it. */
let owed = "";

/** Other voices send their text to a server. */
function localVoice() {
  const language = document.documentElement.lang;
  const voices = synthesis?.getVoices().filter((voice) => voice.localService && voice.lang.startsWith(language));
  return voices?.find((voice) => voice.default) ?? voices?.[0];
}

/** @param {string} text */
function speak(text) {
  const voice = localVoice();
  owed = voice ? "" : text;
  if (!voice || !text) return;
  const utterance = Object.assign(new SpeechSynthesisUtterance(spoken(text)), { voice, lang: voice.lang, rate: 0.9 });
  utterance.onerror = (event) => {
    if (event.error === "not-allowed") owed = text;
  };
  synthesis?.speak(utterance);
}

function payWhatIsOwed() {
  document.documentElement.classList.toggle("has-voice", Boolean(localVoice()));
  if (owed && !isSilent()) speak(owed);
}

payWhatIsOwed();
synthesis?.addEventListener?.("voiceschanged", payWhatIsOwed);
addEventListener("click", payWhatIsOwed);
addEventListener("pagehide", hush);

export function hush() {
  owed = "";
  synthesis?.cancel();
}

/**
 * Tells a screen reader, and if `aloud`, everyone, after whatever is being said.
 * @param {string} text
 * @param {boolean} [aloud]
 */
export function announce(text, aloud) {
  log.append(el("p", {}, spoken(text)));
  if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
  if (aloud && !isSilent()) speak(text);
}

/**
 * A button that reads something aloud. It shows only on a device that has a voice for the language.
 * @param {() => string} text
 */
export function speakButton(text) {
  const read = () => {
    hush();
    speak(text());
  };
  return button({ class: "speak", "aria-label": t("read-aloud"), title: t("read-aloud") }, read, icon("speak"));
}
