// Pictures of sums. Every number in them comes from the server. The two kinds of counter differ in
// shape as well as colour.

import { svg } from "../page/dom.js";
import { t } from "../page/words.js";

/** @typedef {import("../../protocol.js").Picture} Picture */
/** @typedef {Extract<Picture, { kind: "dots" }>} Dots */
/** @typedef {Extract<Picture, { kind: "ten-frame" }>} TenFrame */
/** @typedef {Extract<Picture, { kind: "number-line" }>} NumberLine */

const CELL = 20;

/** @type {(count: number) => number[]} */
const upTo = (count) => [...Array(count).keys()];

/** @type {(words: string, x: number, y: number, className?: string) => SVGElement} */
const label = (words, x, y, className) => svg("text", { x, y, class: className }, words.replace("-", "−"));

/** @type {(name: string, width: number, height: number, marks: SVGElement[]) => SVGElement} */
const sheet = (name, width, height, marks) =>
  svg("svg", { class: "drawing", viewBox: `0 0 ${width} ${height}`, width: 2 * width, height: 2 * height, role: "img", "aria-label": name }, ...marks);

/** @type {(look: string, cx: number, cy: number) => SVGElement} */
function counter(look, cx, cy) {
  const dot = svg("circle", { class: look, cx, cy, r: look === "counted" ? 7.5 : 6.2 });
  return look === "taken" ? svg("g", {}, dot, svg("path", { class: "strike", d: `M${cx - 7} ${cy + 7}l14-14` })) : dot;
}

/** @param {Dots} picture */
function dots({ rows, columns, counted, so_far: soFar }) {
  const drawn = Math.max(rows, counted);
  // A gap after every five lets the eye count without pointing.
  const at = (/** @type {number} */ index) => CELL * (index + 0.5) + 4 * Math.floor(index / 5);
  const marks = upTo(drawn).flatMap((row) =>
    upTo(columns).map((column) => counter(row >= rows ? "taken" : row < counted ? "counted" : "added", at(column), at(row))));
  const edge = at(columns - 1) + CELL / 2;
  if (soFar !== undefined) {
    marks.push(svg("path", { class: "brace", d: `M${edge + 2} 3h5V${at(counted - 1) + 7}h-5` }));
    marks.push(label(String(soFar), edge + 12, (at(0) + at(counted - 1)) / 2 + 5, "beside"));
    marks.push(...upTo(rows).slice(counted).map((row) => label(`+${columns}`, edge + 4, at(row) + 5, "beside")));
  }
  return sheet(t("picture-dots", { rows, columns }), edge + (soFar === undefined ? 0 : 48), at(drawn - 1) + CELL / 2, marks);
}

/** @param {TenFrame} picture */
function tenFrames({ filled, taken, added, missing }) {
  const runs = Object.entries({ counted: filled - taken, taken, added, missing });
  const looks = runs.flatMap(([look, count]) => upTo(count).map(() => look));
  const frames = looks.length > 10 ? 2 : 1;
  const marks = upTo(10 * frames).flatMap((index) => {
    const x = 2 + (index % 5) * CELL;
    const y = 2 + Math.floor(index / 5) * CELL + Math.floor(index / 10) * 8;
    const cell = svg("rect", { class: "cell", x, y, width: CELL, height: CELL });
    return looks[index] ? [cell, counter(looks[index], x + CELL / 2, y + CELL / 2)] : [cell];
  });
  const change = taken ? "taken" : added ? "added" : missing ? "missing" : "alone";
  return sheet(t(`picture-frame-${change}`, { filled, count: taken || added }), 5 * CELL + 4, frames * (2 * CELL + 8) - 4, marks);
}

/** @param {NumberLine} picture */
function numberLine({ start, jumps, stops }) {
  const hop = 56;
  const margin = 20;
  const level = 44;
  const width = hop * jumps.length + 2 * margin;
  const way = Math.sign(jumps[0]);
  const at = (/** @type {number} */ stop) => (way > 0 ? margin + stop * hop : width - margin - stop * hop);
  const signed = jumps.map((jump) => (jump > 0 ? `+${jump}` : `−${-jump}`));
  const marks = [start, ...stops, "?"].flatMap((number, stop) => [
    svg("circle", { class: number === "?" ? "added" : "counted", cx: at(stop), cy: level, r: 4 }),
    label(String(number), at(stop), level + 21),
  ]);
  const arcs = signed.flatMap((jump, stop) => [
    svg("path", { class: "jump", d: `M${at(stop)} ${level - 7}q${way * hop / 2} -30 ${way * (hop - 3)} 0m${-way * 7} -2l${way * 7} 2v-7` }),
    label(jump, at(stop + 0.5), 15),
  ]);
  const line = svg("path", { class: "brace", d: `M2 ${level}H${width - 2}` });
  return sheet(t("picture-line", { start, jumps: signed.join(", ") }), width, level + 26, [line, ...arcs, ...marks]);
}

/** @param {Picture} picture */
export function drawing(picture) {
  switch (picture.kind) {
    case "dots": return dots(picture);
    case "ten-frame": return tenFrames(picture);
    case "number-line": return numberLine(picture);
  }
}
