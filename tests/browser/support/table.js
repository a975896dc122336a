// A child's fingers at the card table, and a puzzle of each kind whose answer is known.

import assert from "node:assert/strict";

import { SIZES, signIn } from "./browser.js";
import { Server } from "./server.js";

export const PUZZLES = {
  "twelve-make": { hand: "7S 8C 4S 9H 2D", target: 60 },
  "twelve-best": { hand: "6H 10D 6S 10C 3S" },
  "twelve-total": { hand: "7S 8C 8H", expression: "7*8 - 8" },
  "twelve-missing": { hand: "7S QC 8H 9S 8C", expression: "7*? - 8", total: 48 },
  "twelve-referee": { hand: "7S 8C 4S KH AD", claim: "7*8 + 4 = 60" },
  "fibonacci-place": { table: "J | 2 3 6=5 | 2 3 5 8", hand: "2 4 3 J 6" },
  "fibonacci-clear": { table: "empty", hand: "5 3 2" },
  "fibonacci-gap": { sequence: "987 1597 ? 4181" },
  "fibonacci-referee": { table: "2 | 3 | 3 5", hand: "6 7 2", claim: "6 as 8 down" },
  sum: { question: "1017 = 25 × (32 + 8) + ?" },
  count: { hand: "10S 9H 7C AD 4S" },
};

/** A lesson of these puzzles: each a kind's own, or the keys of another. */
export function lessonOf(...puzzles) {
  const keys = (puzzle) => Object.entries(typeof puzzle === "string" ? { kind: puzzle, ...PUZZLES[puzzle] } : puzzle);
  const entry = (puzzle) => keys(puzzle).map(([key, value]) => `${key} = ${JSON.stringify(value)}`).join("\n");
  return `title = "Sevens and eights"\n${puzzles.map((puzzle) => `[[puzzle]]\n${entry(puzzle)}\n`).join("")}`;
}

/** Ada, on a server of her own, at the first of these puzzles. */
export async function atPuzzles(t, puzzles, options) {
  const server = await Server.for(t);
  server.addLesson("ours", lessonOf(...puzzles));
  const page = await signIn(t, server, options);
  await open(page, server, "lesson=ours");
  return { server, page };
}

export async function open(page, server, query) {
  await page.goto(`${server.url}/play?${query}`);
  await settled(page);
}

/** Until the last line has been answered and drawn. */
export function settled(page) {
  return page.locator('#play[aria-busy="false"], .watching, .pad .next').first().waitFor();
}

const KEYS = {
  check: ".pad .check", erase: ".pad .erase", yes: ".choices .go", no: ".choices .amber", next: ".pad .next",
  undo: ".keys [title]:not([data-line])",
};

function selectorOf(word) {
  if (word in KEYS) return KEYS[word];
  if (/^[-+*]$/.test(word)) return `[data-sign="${word}"]`;
  if (/^(base|across|down)$/.test(word)) return `[data-place="${word}"]`;
  if (/^(hint|skip|none|draw)$/.test(word)) return `[data-line="${word}"]`;
  return `.hand button:not(.taken)[data-card="${word}"]`;
}

/** The buttons for words such as `7S * 8C =56 check`: cards, signs, places, keys, and digits after `=`. */
export function buttonsFor(words) {
  return words.split(" ").flatMap((word) => (word[0] === "=" ? [...word.slice(1)].map((digit) => `.digit-${digit}`) : selectorOf(word)));
}

/** It takes a selector or a locator. A tap that the page takes for the second of a double tap is made again, as a child would. */
export async function touch(page, selector) {
  const key = (typeof selector === "string" ? page.locator(selector) : selector).first();
  await key.waitFor();
  for (let tries = 0, isTaken = false; !isTaken; tries++) {
    assert.ok(tries < 100, `${selector} takes no tap`);
    await page.evaluate(() => {
      // The click follows the lifting of the finger at once, unless the page stops it.
      window.isTaken = new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(false);
        addEventListener("mouseup", () => port2.postMessage(null), { once: true, capture: true });
        addEventListener("click", () => resolve(true), { once: true, capture: true });
      });
    });
    await key.tap();
    // A tap that leaves the page has been taken.
    isTaken = await page.evaluate(() => window.isTaken ?? true).catch((error) => assert.match(error.message, /context was destroyed/) ?? true);
  }
}

/** Puts the coach's panel away, if it lies over the keys. */
export async function putAway(page) {
  while (await page.locator(".spread").count()) await touch(page, ".fold");
}

/** Taps them, each when the page is ready. */
export async function tap(page, words) {
  for (const selector of buttonsFor(words)) {
    await settled(page);
    await putAway(page);
    await touch(page, selector);
  }
}

/** The same, and waits for the reply. */
export async function play(page, words) {
  await tap(page, words);
  await settled(page);
}

/** Passes over a lesson's example and the puzzle that is done together. */
export async function skipTeaching(page) {
  await settled(page);
  while (await page.locator(".watching").count()) await touch(page, page.locator(".spread .fold, .pad .leave, .pad .next").locator("visible=true"));
  await play(page, "skip");
  if (await page.locator(".pad .next").count()) await play(page, "next");
}

/** Runs in the page: whatever scrolls, is off the felt or the screen, lies on another part of the puzzle, or is too small to tap. */
export function misfits() {
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  const found = scrollWidth > clientWidth || scrollHeight > clientHeight ? [`the page is ${scrollWidth} × ${scrollHeight}`] : [];
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .map((element) => ({ name: element.outerHTML.slice(0, 70), box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 0);
  const shared = (a, b) => [Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)];
  const isWithin = (a, b) => shared(a, b)[0] > a.width - 1 && shared(a, b)[1] > a.height - 1;
  const [felt] = boxes("#felt");
  const parts = boxes("#prompt, .rim > *, .hand .slot, .cross .slot, .before, .tray, .other-hand, .sequence li, .tools button, #keys button, .finale > *");
  for (const [index, { name, box }] of parts.entries()) {
    if (!isWithin(box, felt.box)) found.push(`off the felt: ${name}`);
    found.push(...parts.slice(0, index).filter((other) => Math.min(...shared(box, other.box)) > 1).map((other) => `${name} covers ${other.name}`));
  }
  found.push(...boxes(".tray .sum, .tray .box").filter(({ box }) => !isWithin(box, felt.box)).map(({ name }) => `too wide: ${name}`));
  const overlays = boxes(".sheet, .pad, .link .notice, .reminder .notice");
  found.push(...overlays.filter(({ box }) => Math.min(...shared(box, felt.box)) > 1).map(({ name }) => `over the felt: ${name}`));
  const screen = new DOMRect(0, 0, clientWidth, clientHeight);
  for (const { name, box } of boxes("#play :is(button, a)")) {
    if (!isWithin(box, screen)) found.push(`off the screen: ${name}`);
    if (Math.min(box.width, box.height) < 43.5) found.push(`only ${Math.round(box.width)} × ${Math.round(box.height)}: ${name}`);
  }
  for (const label of document.querySelectorAll("#play button span")) {
    if (label.offsetWidth > 1 && label.textContent && parseFloat(getComputedStyle(label).fontSize) < 12) found.push(`small words: ${label.textContent}`);
  }
  const sheet = document.querySelector(".spread .sheet");
  if (sheet && (sheet.scrollHeight > sheet.clientHeight + 1 || sheet.getBoundingClientRect().top < 0)) found.push("the coach scrolls");
  return found;
}

export async function assertFits(page, what) {
  const faults = await page.evaluate(misfits);
  assert.deepEqual(faults, [], `${what}: ${faults.join("; ")}`);
}

export async function assertFitsEverywhere(page, what) {
  const own = page.viewportSize();
  for (const [name, size] of [...Object.entries(SIZES), ["screen", own]]) {
    await page.setViewportSize(size);
    // The coach measures itself again in the frame after next.
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(resolve)))));
    await assertFits(page, `${what} on a ${name}`);
  }
}
