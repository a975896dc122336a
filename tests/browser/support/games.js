// A child's fingers at a whole game. Their moves come from the solver, given what is on the screen.

import { existsSync, readFileSync } from "node:fs";

import { device } from "./browser.js";
import { Server } from "./server.js";
import { buttonsFor, putAway, touch } from "./table.js";

/** Ada and Ben, who are a family unless `flags` put them in a class. */
export async function school(t, ...flags) {
  const server = await Server.for(t);
  for (const name of ["Ada", "Ben"]) server.run(["learner", "add", name, ...flags]);
  if (flags.length === 0) server.run(["learner", "family", "Ada", "Ben"]);
  return server;
}

/** The page sends no seed, so the test adds one on the way. */
export function seed(page, number) {
  return page.route("**/api/games", (route) => route.continue({ postData: { ...route.request().postDataJSON(), seed: number } }));
}

/** A learner's lobby, on a device whose short pauses pass ten times as fast. */
export async function atLobby(t, server, name, options) {
  const page = await device(t, options);
  await page.addInitScript(() => {
    const wait = window.setTimeout;
    window.setTimeout = (act, millis) => wait(act, millis < 2000 ? millis / 10 : millis);
  });
  await page.goto(server.link("--learner", name));
  await page.tap("#games");
  await page.waitForSelector(".fan .card");
  return page;
}

/** Waits until the table has been drawn for one of these, and says which. */
export async function asked(page, ...wanted) {
  const drawn = wanted.length ? wanted.map((what) => `[data-what="${what}"]`).join() : "[data-what]";
  // At a tie the last line is still being shown.
  const tie = wanted.length === 0 || wanted.includes("over") ? ', #felt[data-what="over"]' : "";
  return page.locator(`[aria-busy="false"] #felt:is(${drawn})${tie}`).getAttribute("data-what");
}

/** Taps words as `buttonsFor` reads them, or selectors. */
export async function press(page, ...all) {
  for (const selector of all.flatMap((words) => (/^[.[#]/.test(words) ? words : buttonsFor(words)))) {
    await putAway(page);
    await touch(page, selector);
  }
}

export function handOf(page) {
  return page.locator(".hand .slot").evaluateAll((slots) => slots.map((slot) => slot.dataset.card));
}

export function countOf(page, seat) {
  return page.locator(`[data-seat="${seat}"] .count`).evaluate((count) => Number(count.lastChild.textContent.replace("−", "-")));
}

const valueOf = (card) => ({ J: 11, Q: 12, K: 13, A: 14 })[card[0]] ?? parseInt(card);
const isRed = (card) => /[HD]$/.test(card);

/** The best play of the hand on the screen, with the taps that lay it. */
async function bestPlay(page, server, ...flags) {
  const hand = await handOf(page);
  const [play] = server.json("solve", "twelve", "--hand", hand.join(" "), ...flags).plays;
  const lay = ([term, ...rest], free) => {
    if (!term) return [];
    const [values, isTaken] = [term.match(/\d+/g).map(Number), term.startsWith("-")];
    for (const red of values.length > 1 ? [false, true] : [isTaken]) {
      const left = [...free];
      const cards = values.map((value) => left.splice(left.findIndex((card) => valueOf(card) === value && isRed(card) === red) >>> 0, 1)[0]);
      const others = cards.every(Boolean) && lay(rest, left);
      if (others) return [cards.join(" * "), ...others];
    }
    return undefined;
  };
  return play && { ...play, taps: lay(play.expression.replaceAll(" ", "").match(/-?[\d*]+/g), hand).join(" ") };
}

/** The same as `moveInTwelve`, on a real keyboard. */
export async function typeInTwelve(page, server, ...flags) {
  const play = await bestPlay(page, server, ...flags);
  // A letter opens the line to type in, whatever is in the tray.
  await page.keyboard.press("s");
  await page.fill(".typing input", play ? `${play.expression} = ${play.total}` : `swap ${(await handOf(page))[0]}`);
  await page.keyboard.press("Enter");
}

/** Shows the best play, or else swaps. */
export async function moveInTwelve(page, server) {
  while (await page.locator(".tray button.slot").count()) await press(page, ".tray button.slot");
  const play = await bestPlay(page, server);
  if (play) await press(page, `${play.taps} =${play.total} check`);
  else await press(page, (await handOf(page)).slice(0, 2).join(" "), '[data-line="swap"]');
}

/** Lays a card that fits, or else draws. */
export async function moveInFibonacci(page, server) {
  const lines = await page.locator(".cross .line").evaluateAll((all) => all.map((line) =>
    [...line.querySelectorAll(".card")].map((card) => [...card.querySelectorAll("text")].map((text) => text.textContent).join("=") || "J").join(" ")));
  const table = lines[0] ? lines.map((line) => line || "-").join(" | ") : "empty";
  const [placement] = server.json("solve", "fibonacci", "--table", table, "--hand", (await handOf(page)).join(" ")).placements;
  if (!placement) return press(page, "draw");
  const [, card, value, place = "base"] = /^(\w)(?: as (\d+))?(?: (\w+))?$/.exec(placement);
  return press(page, `${card} ${place}${value ? ` =${value} check` : ""}`);
}

/** What is on the disk. */
export function stepsOf(server, name) {
  const log = server.logOf(name).replace("attempts", "games");
  return existsSync(log) ? readFileSync(log, "utf8").split("\n").filter(Boolean).map((line) => JSON.parse(line)) : [];
}
