// Reading aloud by the device's own voice, and telling a screen reader.

import { button, el, icon } from "./dom.js";
import { isSilent } from "./sound.js";
import { spoken, t } from "./words.js";

const ANNOUNCEMENTS_KEPT = 4;
/** Whether a grown-up has asked for everything to be read to this child. */
export const readsEverything = "readAloud" in document.body.dataset;
/** Apple's joke voices, and its robotic ones. */
const ODD_VOICE = /speech\.synthesis\.voice|eloquence/;

/** @type {SpeechSynthesis | undefined} */
const synthesis = window.speechSynthesis;
const log = document.body.appendChild(el("div", { class: "unseen", role: "log", "aria-live": "polite" }));
/** @type {string[]} What was to be read unasked, before there was a voice or before a first tap allowed it. */
let owed = [];
let hasBeenTapped = false;

/** In the page's language, and as near as can be to the device's own. Other voices send their text to a server. */
function localVoice() {
  const language = document.documentElement.lang;
  const wanted = navigator.languages.map((tag) => tag.toLowerCase());
  const rank = (/** @type {SpeechSynthesisVoice} */ voice) => {
    const place = wanted.indexOf(voice.lang.toLowerCase().replace("_", "-"));
    // On iOS every voice is the default, so that only settles a tie.
    return (ODD_VOICE.test(voice.voiceURI) ? 1000 : 0) + 2 * (place < 0 ? wanted.length : place) + (voice.default ? 0 : 1);
  };
  const voices = synthesis?.getVoices().filter((voice) => voice.localService && voice.lang.startsWith(language));
  return voices?.sort((a, b) => rank(a) - rank(b))[0];
}

export const isSpeaking = () => Boolean(synthesis?.speaking || synthesis?.pending);

/** @param {string} text */
function speak(text) {
  const voice = localVoice();
  if (voice && text) synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(spoken(text)), { voice, lang: voice.lang, rate: 0.9 }));
  // Before a tap, iOS drops it and raises no error.
  if (text && (!voice || (!hasBeenTapped && !isSpeaking()))) owed = [...owed, text].slice(-ANNOUNCEMENTS_KEPT);
}

function payWhatIsOwed() {
  document.documentElement.classList.toggle("has-voice", Boolean(localVoice()));
  if (!isSilent()) owed.splice(0).forEach(speak);
}

payWhatIsOwed();
synthesis?.addEventListener?.("voiceschanged", payWhatIsOwed);
addEventListener("click", (event) => {
  if (hasBeenTapped || !event.isTrusted) return;
  hasBeenTapped = true;
  // Once it has been called inside a tap, iOS lets the page speak at any time.
  synthesis?.speak(new SpeechSynthesisUtterance(""));
}, { capture: true });
addEventListener("click", payWhatIsOwed);
addEventListener("pagehide", hush);

/** Whether there is something to say, and a voice that has not been let say it. */
export const isWaitingForTap = () => owed.length > 0 && Boolean(localVoice()) && !isSilent();

export function hush() {
  owed = [];
  synthesis?.cancel();
}

/**
 * Tells a screen reader, and if `aloud`, everyone, after whatever is being said.
 * @param {string} text
 * @param {boolean} [aloud]
 */
export function announce(text, aloud = readsEverything) {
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
