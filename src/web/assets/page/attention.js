// The page asks for news only while someone is looking at it. Otherwise it would hold a connection,
// and keep alive a sign-in that ought to end.

import { onWaking } from "./link.js";

const UNTOUCHED_MILLIS = 5 * 60_000;

let touchedAt = Date.now();
const returns = new EventTarget();

function notice() {
  touchedAt = Date.now();
  returns.dispatchEvent(new Event("return"));
}

addEventListener("pointerdown", notice);
addEventListener("keydown", notice);
onWaking(notice);

/** Waits until the page is in view, and has been touched lately. */
export async function attention(untouchedMillis = UNTOUCHED_MILLIS) {
  while (document.hidden || Date.now() - touchedAt > untouchedMillis) {
    await new Promise((resolve) => returns.addEventListener("return", resolve, { once: true }));
  }
}

/** @param {number} millis */
export function after(millis) {
  return new Promise((resolve) => setTimeout(resolve, millis));
}

/**
 * Keeps a page up with the server by asking again, which no lock screen or proxy can break.
 * @param {() => Promise<unknown>} look
 * @param {number} everyMillis
 * @param {number} [untouchedMillis]
 */
export async function keepLooking(look, everyMillis, untouchedMillis) {
  for (;;) {
    await attention(untouchedMillis);
    await look();
    await after(everyMillis);
  }
}
