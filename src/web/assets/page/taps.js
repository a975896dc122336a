// A finger that comes down twice in one place means one tap. So a second tap is dropped, whether it
// lands on the same key or on whatever has taken its place, even on the next page.

import { recallInTab, rememberInTab } from "./tab.js";

const DOUBLE_TAP_MILLIS = 400;
/** For a key that is meant to be pressed twice running, as in 33. Only a bounce is quicker. */
const BOUNCE_MILLIS = 130;

/** @type {{ at: number, box: { left: number, top: number, right: number, bottom: number }, key?: Element } | undefined} */
let last = JSON.parse(recallInTab("last-tap") ?? "null") ?? undefined;
addEventListener("pagehide", () => rememberInTab("last-tap", JSON.stringify(last ? { ...last, key: undefined } : null)));

/** @type {(key: Element, x: number, y: number) => boolean} */
function isRepeat(key, x, y) {
  if (!last) return false;
  const { left, top, right, bottom } = last.box;
  const isSameKey = key === last.key;
  const since = Date.now() - last.at;
  const deafMillis = isSameKey && key.hasAttribute("data-repeats") ? BOUNCE_MILLIS : DOUBLE_TAP_MILLIS;
  return since >= 0 && since < deafMillis && (isSameKey || (x > left && x < right && y > top && y < bottom));
}

addEventListener("click", (event) => {
  const key = event.target instanceof Element && event.target.closest("button, a, summary");
  // A keyboard's click has no count.
  if (!key || event.detail === 0) return;
  if (isRepeat(key, event.clientX, event.clientY)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    const { left, top, right, bottom } = key.getBoundingClientRect();
    last = { at: Date.now(), box: { left, top, right, bottom }, key };
  }
}, { capture: true });
