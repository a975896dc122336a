// Keeps the class's board up to date.

import { part } from "../page/dom.js";

const PAUSE_MILLIS = 1000;
const GIVE_UP_MILLIS = 5000;
/** Asking keeps the visit alive, so a page that nobody touches stops asking. */
const UNTOUCHED_MILLIS = 60 * 60 * 1000;

let touched = Date.now();
let shown = "";

/** @param {string} html */
function show(html) {
  const board = new DOMParser().parseFromString(html, "text/html").getElementById("board");
  if (!board || html === shown) return;
  shown = html;
  const focused = part("board").contains(document.activeElement) ? document.activeElement?.id : undefined;
  part("board").replaceWith(board);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  for (const id of ["summary", "headcount"]) {
    // A screen reader says the summary whenever it is written.
    if (part(id).textContent !== board.dataset[id]) part(id).textContent = board.dataset[id] ?? "";
  }
}

/** Gives whether the board is now up to date. */
async function refresh() {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), GIVE_UP_MILLIS);
  try {
    const reply = await fetch(`${location.pathname}/board`, { signal: patience.signal });
    // Signed out, or the class is no longer theirs: the page itself will say so.
    if (reply.redirected || [403, 404].includes(reply.status)) location.reload();
    else if (reply.ok) show(await reply.text());
    return reply.ok;
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
  }
}

async function watch() {
  const isResting = Date.now() - touched > UNTOUCHED_MILLIS;
  part("resting").hidden = !isResting;
  if (!isResting && !document.hidden) part("lost").hidden = await refresh();
  setTimeout(watch, PAUSE_MILLIS);
}

for (const sign of ["pointerdown", "pointermove", "keydown"]) addEventListener(sign, () => (touched = Date.now()));
watch();
