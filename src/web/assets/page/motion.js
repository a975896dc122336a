// Brief motion, and none for those who ask.

import { el, icon, symbol } from "./dom.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Shows an element arriving from somewhere else.
 * @param {Element | null | undefined} element
 * @param {DOMRect | undefined} from
 */
export function fly(element, from) {
  if (!element || !from || stillness.matches) return;
  const to = element.getBoundingClientRect();
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.height / to.height})`;
  const transformOrigin = "0 0";
  element.animate([{ transform: start, transformOrigin }, { transform: "none", transformOrigin }], {
    duration: 200,
    easing: "ease-out",
  });
}

/**
 * Draws the eye to something.
 * @param {Element} element
 */
export function nudge(element) {
  if (!stillness.matches) element.animate({ transform: ["none", "scale(1.12)", "none"] }, 320);
}

/**
 * Throws stars and suits from the middle of an element.
 * @param {Element} element
 * @param {number} count
 */
export function burst(element, count = 14) {
  if (stillness.matches) return;
  const { x, y, width, height } = element.getBoundingClientRect();
  const sky = document.body.appendChild(el("div", { class: "burst" }));
  const flights = Array.from({ length: count }, (_, index) => {
    const piece = sky.appendChild(index % 2 ? icon("star") : symbol(`suit-${"SHCD"[(index / 2) % 4]}`, "suit"));
    const angle = (index / count) * 2 * Math.PI;
    const reach = (0.5 + Math.random()) * (70 + 5 * count);
    const at = (/** @type {number} */ far) =>
      `translate(${x + width / 2 + Math.cos(angle) * far}px, ${y + height / 2 + Math.sin(angle) * far}px)`;
    const frames = { transform: [`${at(0)} scale(0.3)`, `${at(reach)} rotate(${index * 40}deg)`], opacity: [1, 1, 1, 0] };
    return piece.animate(frames, { duration: 500 + 20 * count, easing: "ease-out", fill: "forwards" }).finished;
  });
  Promise.allSettled(flights).then(() => sky.remove());
}
