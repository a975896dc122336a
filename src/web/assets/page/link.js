// The way to the server. A request is sent again until it is answered, so it must be safe to repeat.

import { el, fill, icon } from "./dom.js";
import { t } from "./words.js";

const GIVE_UP_MILLIS = 8000;
/** Longer than the server holds a poll. */
const POLL_MILLIS = 15_000;
const PAUSES_MILLIS = [250, 500, 1000, 2000, 3000];
/** A reply that is slower than this needs a word. */
const SLOW_MILLIS = 2000;
const SIGNED_OUT = 401;
const CANNOT_SAVE = 424;
/** Too slow, could not be saved, and busy. So is anything that a proxy says with a 5xx. */
const PASSING = [408, CANNOT_SAVE, 429];

/** @typedef {{ code: string, message: string }} Refusal */
/**
 * @template Reply
 * @typedef {Promise<{ reply: Reply, refusal?: undefined } | { reply?: undefined, refusal: Refusal }>} Answer
 */

/** At a table the coach takes it in, so that it covers no question. */
export const banner = document.body.appendChild(el("div", { class: "link", role: "status" }));

/** @param {string} [sentence] */
function tell(sentence) {
  if (banner.textContent === (sentence ?? "")) return;
  fill(banner, sentence && el("p", { class: "notice" }, icon("wait"), sentence));
}

/**
 * Waits, but no longer than until the tablet wakes or finds its network.
 * @param {number} millis
 */
function pause(millis) {
  const waiting = new AbortController();
  return new Promise((resolve) => {
    setTimeout(resolve, millis);
    onWaking(() => resolve(null), waiting.signal);
  }).finally(() => waiting.abort());
}

/**
 * @param {() => void} act
 * @param {AbortSignal} [signal]
 */
export function onWaking(act, signal) {
  addEventListener("online", act, { signal });
  addEventListener("pageshow", (event) => event.persisted && act(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden || act(), { signal });
}

/**
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<{ status: number, json: any } | null>} Nothing, if no whole reply came.
 */
async function sendOnce(path, body) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), GIVE_UP_MILLIS);
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  try {
    const response = await fetch(path, { ...post, signal: patience.signal, cache: "no-store" });
    return { status: response.status, json: await response.json() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * A GET, or with a body a POST. The child is told while it cannot get through. If they have been
 * signed out, the page is left and this never returns.
 * @param {string} path
 * @param {object} [body]
 * @returns {Answer<any>} `api.js` says which type each route gives.
 */
export async function request(path, body) {
  const slow = setTimeout(() => banner.textContent || tell(t("waiting")), SLOW_MILLIS);
  for (let tries = 0; ; tries++) {
    const answer = await sendOnce(path, body);
    if (answer?.status === SIGNED_OUT) {
      location.replace("/");
      return new Promise(() => {});
    }
    if (answer && answer.status < 500 && !PASSING.includes(answer.status)) {
      clearTimeout(slow);
      tell();
      return answer.status < 400 ? { reply: answer.json } : { refusal: answer.json };
    }
    tell(t(answer?.status === CANNOT_SAVE ? "cannot-save" : "waiting"));
    // Uneven pauses keep a whole class from coming back at the same instant.
    await pause(PAUSES_MILLIS[Math.min(tries, PAUSES_MILLIS.length - 1)] * (0.5 + Math.random()));
  }
}

/**
 * A GET that the server may hold open. It is dropped as soon as the page is hidden.
 * @param {string} path
 * @returns {Promise<any>} Nothing, if it was not answered with a success.
 */
export async function listen(path) {
  const line = new AbortController();
  const timer = setTimeout(() => line.abort(), POLL_MILLIS);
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

/**
 * Sends it once, even from a page that is being left, and waits for no answer.
 * @type {(path: string, body: object) => void}
 */
export function post(path, body) {
  navigator.sendBeacon(path, new Blob([JSON.stringify(body)], { type: "application/json" }));
}
