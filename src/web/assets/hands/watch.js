// Keeps a page up with the server by asking again, which no lock screen or proxy can break.

import { onWaking } from "../page/link.js";

/**
 * Looks again after each pause, while the page can be seen, and whenever it wakes.
 * @param {() => Promise<void>} look
 * @param {number} millis
 */
export function watch(look, millis) {
  let isLooking = false;
  const again = async () => {
    if (isLooking || document.hidden) return;
    isLooking = true;
    await look().finally(() => (isLooking = false));
  };
  setInterval(again, millis);
  onWaking(again);
}
