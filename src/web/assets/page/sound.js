// Short chimes, made on the spot, and the switch that silences them.

import { button, fill, icon } from "./dom.js";
import { t } from "./words.js";

/** Semitones above middle C, one after another. */
const TUNES = {
  card: [7],
  snap: [16, 19],
  right: [12, 16, 19],
  wrong: [4, 2],
  hint: [14, 19],
  star: [19, 24, 28, 31],
  mastered: [12, 16, 19, 24, 19, 24, 28],
};
const MIDDLE_C = 261.63;
const BEAT = 0.085;

/** @type {AudioContext | undefined} */
let audio;
let silent = false;
try {
  silent = localStorage.getItem("silent") === "true";
} catch {
  // A browser may forbid storage. The switch then lasts for this page.
}

export function isSilent() {
  return silent;
}

/** @param {keyof typeof TUNES} name */
export function chime(name) {
  if (silent || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  for (const [beat, pitch] of TUNES[name].entries()) {
    const start = audio.currentTime + beat * BEAT;
    const tone = audio.createOscillator();
    const loudness = audio.createGain();
    const end = start + (name === "card" ? 0.07 : 0.35);
    tone.type = "triangle";
    tone.frequency.value = MIDDLE_C * 2 ** (pitch / 12);
    loudness.gain.setValueAtTime(0.12, start);
    loudness.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}

/** The switch. It also stops anything from being read aloud unasked. */
export function soundSwitch() {
  const draw = () => {
    element.setAttribute("aria-pressed", String(!silent));
    return fill(element, icon(silent ? "silent" : "sound"));
  };
  const element = button({ class: "button round", "aria-label": t("sound"), title: t("sound") }, () => {
    silent = !silent;
    if (silent) window.speechSynthesis?.cancel();
    chime("card");
    draw();
    try {
      localStorage.setItem("silent", String(silent));
    } catch {
      // As above.
    }
  });
  return draw();
}
