// Pictures of sums. Every number in them comes from the server.

import { svg } from "../page/dom.js";
import { t } from "../page/words.js";
import { CELL, counter, label, sheet, upTo } from "./picture-parts.js";
import { columns, partWhole, places, tensAndOnes } from "./place-value.js";

/** @typedef {import("../../protocol.js").Picture} Picture */
/** @typedef {Extract<Picture, { kind: "dots" }>} Dots */
/** @typedef {Extract<Picture, { kind: "ten-frame" }>} TenFrame */
/** @typedef {Extract<Picture, { kind: "number-line" }>} NumberLine */

/** @param {Dots} picture */
function dots({ rows, columns: across, counted, so_far: soFar }) {
  const drawn = Math.max(rows, counted);
  // A gap after every five lets the eye count without pointing.
  const at = (/** @type {number} */ index) => CELL * (index + 0.5) + 4 * Math.floor(index / 5);
  const marks = upTo(drawn).flatMap((row) =>
    upTo(across).map((column) => counter(row >= rows ? "taken" : row < counted ? "counted" : "added", at(column), at(row))));
  const edge = at(across - 1) + CELL / 2;
  if (soFar !== undefined) {
    marks.push(svg("path", { class: "brace", d: `M${edge + 2} 3h5V${at(counted - 1) + 7}h-5` }));
    marks.push(label(String(soFar), edge + 12, (at(0) + at(counted - 1)) / 2 + 5, "beside"));
    marks.push(...upTo(rows).slice(counted).map((row) => label(`+${across}`, edge + 4, at(row) + 5, "beside")));
  }
  return sheet(t("picture-dots", { rows, columns: across }), edge + (soFar === undefined ? 0 : 48), at(drawn - 1) + CELL / 2, marks);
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

/** @param {Extract<Picture, { kind: "hops" }>} picture */
function hops({ first, last, start, by }) {
  const level = 22;
  const way = Math.sign(by);
  const at = (/** @type {number} */ number) => 12 + (number - first) * CELL;
  const numbers = upTo(last - first + 1).map((index) => first + index);
  const ticks = numbers.flatMap((number) => [
    svg("path", { class: "brace", d: `M${at(number)} ${level - 3}v6` }),
    label(String(number), at(number), level + 19, "small"),
  ]);
  const arcs = upTo(Math.abs(by)).map((hop) =>
    svg("path", { class: "jump", d: `M${at(start + way * hop)} ${level - 6}q${way * CELL / 2} -20 ${way * (CELL - 1)} 0m${-way * 5} -2l${way * 5} 2v-5` }));
  const line = svg("path", { class: "brace", d: `M2 ${level}H${at(last) + 10}` });
  const begun = svg("circle", { class: "counted", cx: at(start), cy: level, r: 5 });
  return sheet(t(way > 0 ? "picture-hops-on" : "picture-hops-back", { start, count: Math.abs(by) }), at(last) + 12, level + 23, [line, ...ticks, ...arcs, begun]);
}

/** @param {Extract<Picture, { kind: "counting" }>} picture */
function counting({ count, numbered }) {
  const inARow = count > 10 ? 10 : 5;
  const height = numbered > 0 ? 38 : 24;
  const marks = upTo(count).flatMap((index) => {
    const x = CELL * (index % inARow + 0.5) + (index % inARow >= 5 ? 5 : 0);
    const y = 10 + height * Math.floor(index / inARow);
    return index < numbered ? [counter("counted", x, y), label(String(index + 1), x, y + 22, "small")] : [counter(numbered > 0 ? "added" : "counted", x, y)];
  });
  return sheet(t("picture-counting"), CELL * Math.min(count, inARow) + 5, height * Math.ceil(count / inARow), marks);
}

/** @param {Extract<Picture, { kind: "groups" }>} picture */
function inGroups({ groups, size, left }) {
  const small = 13;
  const across = Math.max(2, Math.ceil(Math.sqrt(size)));
  const width = across * small + 12;
  const height = Math.max(2, Math.ceil(size / across)) * small + 12;
  const cells = groups + Math.sign(left);
  const inARow = cells <= 3 ? cells : Math.ceil(cells / (cells > 8 ? 3 : 2));
  const marks = upTo(cells).flatMap((group) => {
    const x = (group % inARow) * (width + 4) + 1;
    const y = Math.floor(group / inARow) * (height + 4) + 1;
    const isLeft = group === groups;
    const count = isLeft ? left : size;
    const inLine = isLeft ? Math.max(across, Math.ceil(left / Math.max(2, Math.ceil(size / across)))) : across;
    const step = small * across / inLine;
    const dots = upTo(count).map((dot) => svg("circle", {
      class: isLeft ? "added thin" : "counted", cx: x + 6 + step * (dot % inLine + 0.5), cy: y + 6 + small * (Math.floor(dot / inLine) + 0.5), r: 0.38 * step,
    }));
    return isLeft ? dots : [svg("rect", { class: "cell", x, y, width, height, rx: 12 }), ...dots];
  });
  return sheet(t(left > 0 ? "picture-groups-and-more" : "picture-groups"), inARow * (width + 4), Math.ceil(cells / inARow) * (height + 4), marks);
}

/** @param {Picture} picture */
export function drawing(picture) {
  switch (picture.kind) {
    case "dots": return dots(picture);
    case "ten-frame": return tenFrames(picture);
    case "number-line": return numberLine(picture);
    case "hops": return hops(picture);
    case "counting": return counting(picture);
    case "groups": return inGroups(picture);
    case "part-whole": return partWhole(picture);
    case "tens-and-ones": return tensAndOnes(picture);
    case "columns": return columns(picture);
    case "places": return places(picture);
  }
}
