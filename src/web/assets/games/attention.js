// The page asks for news only while someone is looking at it. Otherwise it would hold a connection,
// and keep alive a sign-in that ought to end.

import { onWaking } from "../page/link.js";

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
export async function attention() {
  while (document.hidden || Date.now() - touchedAt > UNTOUCHED_MILLIS) {
    await new Promise((resolve) => returns.addEventListener("return", resolve, { once: true }));
  }
}

/** @param {number} millis */
export function after(millis) {
  return new Promise((resolve) => setTimeout(resolve, millis));
}

/**
 * A GET that the server may hold open. It is dropped as soon as the page is hidden.
 * @param {string} path
 * @param {number} millis
 * @returns {Promise<any>} Nothing, if it was not answered with a success.
 */
export async function listen(path, millis) {
  const line = new AbortController();
  const timer = setTimeout(() => line.abort(), millis);
  document.addEventListener("visibilitychange", () => line.abort(), { signal: line.signal });
  addEventListener("offline", () => line.abort(), { signal: line.signal });
  try {
    const response = await fetch(path, { signal: line.signal, cache: "no-store" });
    return response.ok ? await response.json() : undefined;
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
    line.abort();
  }
}
