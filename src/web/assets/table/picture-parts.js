// What the pictures of sums are drawn with. The two kinds of counter differ in shape as well as colour.

import { svg } from "../page/dom.js";

export const CELL = 20;

/** @type {(count: number) => number[]} */
export const upTo = (count) => [...Array(count).keys()];

/** @type {(words: string, x: number, y: number, className?: string) => SVGElement} */
export const label = (words, x, y, className) => svg("text", { x, y, class: className }, words.replace("-", "−").replace("*", " × "));

/** @type {(name: string, width: number, height: number, marks: SVGElement[]) => SVGElement} */
export const sheet = (name, width, height, marks) =>
  svg("svg", { class: "drawing", viewBox: `0 0 ${width} ${height}`, width: 2 * width, height: 2 * height, role: "img", "aria-label": name }, ...marks);

/** @type {(look: string, cx: number, cy: number) => SVGElement} */
export function counter(look, cx, cy) {
  const dot = svg("circle", { class: look, cx, cy, r: look === "counted" ? 7.5 : 6.2 });
  return look === "taken" ? svg("g", {}, dot, svg("path", { class: "strike", d: `M${cx - 7} ${cy + 7}l14-14` })) : dot;
}
