// Pictures of how a number is made up: parts and a whole, tens and ones, and columns.

import { svg } from "../page/dom.js";
import { t } from "../page/words.js";
import { label, sheet, upTo } from "./picture-parts.js";

/** @import { Picture } from "../../protocol.js" */

/** @type {(className: string, d: string) => SVGElement} */
const line = (className, d) => svg("path", { class: className, d });
/** @type {(cells: (number | null)[]) => string} */
const digits = (cells) => cells.join("");

/** @param {Extract<Picture, { kind: "part-whole" }>} picture */
export function partWhole({ whole, parts }) {
  const width = Math.max(44, 14 + 12 * Math.max(...parts.map((part) => part.length + (part.includes("*") ? 0.5 : 0))));
  /** @type {(words: string, x: number, y: number, span: number) => SVGElement[]} */
  const box = (words, x, y, span) => [
    svg("rect", { class: words === "?" ? "added thin" : "cell", x, y, width: span, height: 26, rx: 5 }),
    label(words, x + span / 2, y + 18),
  ];
  const marks = [...box(whole, 2, 2, 2 * width + 3), ...box(parts[0], 2, 32, width), ...box(parts[1], width + 5, 32, width)];
  return sheet(t("picture-part-whole", { whole, one: parts[0], other: parts[1] }).replace(/\*/g, " × "), 2 * width + 7, 60, marks);
}

/** @param {Extract<Picture, { kind: "tens-and-ones" }>} picture */
export function tensAndOnes({ rows, carry }) {
  const cube = 9;
  const rod = 40;
  const onesAt = 12 + 11 * Math.max(...rows.map(({ tens }) => tens));
  /** @type {(isTaken: boolean, look: string, x: number, y: number, width: number, height: number) => SVGElement[]} */
  const block = (isTaken, look, x, y, width, height) => [
    svg("rect", { class: isTaken ? "taken" : look, x, y, width, height, rx: 1.5 }),
    ...(isTaken ? [line("strike", `M${x - 1} ${y + height}l${width + 2} ${-height}`)] : []),
  ];
  const looks = ["counted", "added thin"];
  const rods = rows.flatMap(({ tens, tens_taken: taken }, row) => upTo(tens).flatMap((index) => {
    const x = 2 + 11 * index;
    const y = 2 + row * (rod + 5);
    const notches = upTo(9).map((notch) => `M${x} ${y + 4 * (notch + 1)}h7`).join("");
    const [shape, ...strike] = block(index >= tens - taken, looks[row], x, y, 7, rod);
    return [shape, line("notch", notches), ...strike];
  }));
  // The ones of both numbers lie together in fives, so that a new ten can be seen and ringed.
  const ones = rows.flatMap(({ ones: count, ones_taken: taken }, row) => upTo(count).map((index) => ({ row, isTaken: index >= count - taken })));
  const top = (/** @type {number} */ index) => 6 + (cube + 3) * Math.floor(index / 5) + (index >= 10 ? 7 : 0);
  const cubes = ones.flatMap(({ row, isTaken }, index) => block(isTaken, looks[row], onesAt + (cube + 3) * (index % 5), top(index), cube, cube));
  const ring = carry ? [svg("rect", { class: "jump", x: onesAt - 4, y: 2, width: 65, height: 29, rx: 7 }), label("10", onesAt + 64, 21, "beside small")] : [];
  const said = rows.map((row) => t(row.tens_taken + row.ones_taken > 0 ? "picture-blocks-taken" : "picture-blocks", row)).join(" ");
  return sheet(said, onesAt + (carry ? 82 : 62), Math.max(rows.length * (rod + 5), top(ones.length) + cube + 3), [...rods, ...cubes, ...ring]);
}

/** @param {Extract<Picture, { kind: "columns" }>} picture */
export function columns({ sign, marks, top, bottom, result, at }) {
  const cell = 18;
  const x = (/** @type {number} */ column) => cell * (column + 1.4);
  /** @type {(cells: (number | null)[], y: number, className?: string) => SVGElement[]} */
  const row = (cells, y, className) => cells.flatMap((digit, column) => (digit === null ? [] : [label(String(digit), x(column), y, className)]));
  const width = x(top.length) - 4;
  const inHand = at === null ? [] : [svg("rect", { class: "in-hand", x: x(at) - cell / 2, y: 0, width: cell, height: 66, rx: 4 })];
  // In a taking away, a mark stands in the place of the digit under it.
  const struck = marks.flatMap((mark, column) => (sign === "-" && mark !== null ? [line("jump", `M${x(column) - 5} 26l10-10`)] : []));
  const name = t("picture-columns", { sum: `${digits(top)} ${sign.replace("-", "−").replace("*", "×")} ${digits(bottom)}` });
  return sheet(name, width, 67, [
    ...inHand, ...row(marks, 11, "small carried"), ...row(top, 26), ...struck, label(sign, 7, 42), ...row(bottom, 42),
    line("brace", `M2 47H${width - 2}`), ...row(result, 62),
  ]);
}

/** @param {Extract<Picture, { kind: "places" }>} picture */
export function places({ places: worths, digits: cells, shift }) {
  const cell = worths.length > 4 ? 42 : 34;
  const x = (/** @type {number} */ column) => 1 + cell * (column + 0.5);
  const grid = worths.flatMap((worth, column) => [
    svg("rect", { class: "cell", x: 1 + cell * column, y: 15, width: cell, height: 54 }),
    label(String(worth), x(column), 11, "small"),
  ]);
  const moves = cells.flatMap((digit, column) => {
    if (digit === null) return [];
    const to = column - shift;
    const arrow = line("jump", `M${x(column)} 37L${x(to)} 56`);
    return [label(String(digit), x(column), 32), ...(to < worths.length ? [arrow, svg("circle", { class: "added thin", cx: x(to), cy: 59, r: 5 })] : [])];
  });
  return sheet(t(shift > 0 ? "picture-places-left" : "picture-places-right", { number: digits(cells), count: Math.abs(shift) }), cell * worths.length + 2, 70, [...grid, ...moves]);
}
