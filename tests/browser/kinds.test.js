// Every kind of puzzle, by touch alone and by keyboard alone.

import assert from "node:assert/strict";
import { test } from "node:test";

import { sees } from "./support/browser.js";
import { PUZZLES, atPuzzles, buttonsFor, play, settled, touch } from "./support/table.js";

/** For each kind: a mistake, what the child is told of it, and then the right answer. */
const PLAYS = {
  "twelve-make": ["7S * 8C 4S =52 check", /6\s×\s8/, "=60 check"],
  "twelve-best": ["6S * 10C =16 check", /lots of/, "6H * 10D =120 check"],
  "twelve-total": ["=64 check", /taken away/, "=48 check"],
  "twelve-missing": ["9S check", /9/, "8C check"],
  "twelve-referee": ["no", /again/, "yes"],
  "fibonacci-place": ["4 down =13 check", /closed/, "4 across =8 check"],
  "fibonacci-clear": ["5 base", /cannot start/, "2 base 3 down 5 down"],
  "fibonacci-gap": ["=2585 check", /one/, "=2584 check"],
  "fibonacci-referee": ["yes", /again/, "no"],
  sum: ["=16 check", /1,?016/, "=17 check"],
  count: ["=30 check", /30/, "=31 check"],
};
const KINDS = Object.keys(PUZZLES);
const FROM_SCRATCH = { "twelve-make": "7S * 8C 4S =60 check", "twelve-best": "6S * 10C 6H * 10D =120 check" };

const outcomes = (server) => server.attempts("Ada").map(({ outcome }) => outcome);

test("every kind takes a mistake, says why, and takes the right answer, by taps alone", async (t) => {
  const { server, page } = await atPuzzles(t, KINDS, { size: "phone" });
  for (const [kind, [mistake, why, right]] of Object.entries(PLAYS)) {
    assert.equal(await page.getAttribute("#felt", "data-kind"), kind);
    await play(page, mistake);
    assert.match(await page.textContent('[data-tone="wrong"] .words'), why);
    await play(page, right);
  }
  assert.deepEqual(outcomes(server), KINDS.map(() => "solved"));
});

test("every kind is played with Tab and Space alone", async (t) => {
  const { server, page } = await atPuzzles(t, KINDS, { size: "chromebook", hasTouch: false, isMobile: false });
  for (const kind of KINDS) {
    for (const selector of buttonsFor(FROM_SCRATCH[kind] ?? PLAYS[kind][2])) {
      await settled(page);
      if (await page.locator(".spread").count()) await page.keyboard.press("Escape");
      await page.locator(`${selector}:not([aria-disabled])`).first().waitFor();
      for (let tabs = 0; !(await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)); tabs++) {
        assert.ok(tabs < 60, `Tab never comes to ${selector}`);
        await page.keyboard.press("Tab");
      }
      await page.keyboard.press("Space");
    }
    await settled(page);
    if (await page.locator(".pad .next").count()) await page.locator(".pad .next:not([aria-disabled])").press("Space");
  }
  assert.deepEqual(outcomes(server), KINDS.map(() => "first-try"));
});

test("each rule of the tray can be broken by taps, and the cards at fault light up", async (t) => {
  const mistakes = {
    "red-added": "7S + 9H check",
    "black-subtracted": "7S - 4S check",
    "mixed-product": "7S * 9H check",
    "three-card-product": "7S * 8C * 4S check",
    "product-subtracted": "7S * 8C - 9H * 2D check",
    "too-few-cards": "7S check",
  };
  const { server, page } = await atPuzzles(t, Object.keys(mistakes).map(() => "twelve-make"));
  for (const [fault, taps] of Object.entries(mistakes)) {
    await play(page, taps);
    if (fault === "red-added") assert.equal(await page.getAttribute(".tray .lit", "data-card"), "9H");
    await play(page, "skip");
  }
  assert.deepEqual(server.attempts("Ada").map(({ tries }) => tries[0].fault), Object.keys(mistakes));
});

test("the tray can be changed, and never works out the total", async (t) => {
  const { page } = await atPuzzles(t, ["twelve-make"]);
  const tray = async () => (await page.innerText(".building")).replace(/\s+/g, " ").trim();
  await play(page, "9H 7S 8C");
  assert.equal(await tray(), "minus 9 plus 7 plus 8 equals");
  await touch(page, page.locator(".turn").last());
  await touch(page, '.building [data-card="9H"]');
  await play(page, "2D =5 undo 4S check");
  assert.equal(await tray(), "7 times 8 plus 4 equals");
  assert.equal(await page.getAttribute("#felt", "data-state"), "open");
});

test("a step of the working is asked for in a box of its own", async (t) => {
  const { server, page } = await atPuzzles(t, [{ kind: "twelve-total", hand: "7S 10C 8H", expression: "10*7 - 8" }]);
  await play(page, "=3 check");
  await sees(page, "#step", /10\s*times\s*7/);
  await play(page, "=70 check");
  await sees(page, "#step", /70\s*minus\s*8/);
  await play(page, "=62 check");
  assert.deepEqual(outcomes(server), ["solved"]);
});

test("a play that is only a start can be added to", async (t) => {
  const { server, page } = await atPuzzles(t, ["twelve-best"]);
  await play(page, "6S * 10C =60 check");
  await sees(page, ".coach", "you can make more");
  await play(page, "6H * 10D =120 check");
  assert.deepEqual(outcomes(server), ["first-try"]);
});

test("a hand with no play, no card to lay, and a total below zero", async (t) => {
  const { server, page } = await atPuzzles(t, [
    { kind: "twelve-make", hand: "5S 4C", "no-play": true },
    { kind: "fibonacci-place", table: "2 | - | -", hand: "5 8", "no-play": true },
    { kind: "twelve-total", hand: "3S 9H", expression: "3 - 9" },
  ]);
  await play(page, "none draw");
  await page.getByLabel("Below zero").tap();
  await play(page, "=6 check");
  assert.deepEqual(outcomes(server), ["first-try", "first-try", "first-try"]);
});

test("a typed line gets the verdict that it gets in the terminal", async (t) => {
  const { server, page } = await atPuzzles(t, ["twelve-make", "twelve-total"], { size: "chromebook", hasTouch: false, isMobile: false });
  const lines = ["7x8+4=52", "seven times nine", "8*7 + 4 = 60"];
  const events = server.run(["practice", "--learner", "Ben", "--lesson", "ours", "--json"], lines.join("\n")).trim().split("\n");
  const verdicts = events.map((line) => JSON.parse(line)).filter(({ event }) => event === "verdict");
  assert.equal(verdicts.length, lines.length);
  for (const [index, line] of lines.entries()) {
    await page.keyboard.type(`${line}\n`);
    await settled(page);
    const words = (text) => text.replace(/[♠♣♥♦]| of (spades|clubs|hearts|diamonds)|\s/g, "");
    const said = (await page.locator(".words p").allTextContents()).map(words);
    assert.ok(said.includes(words(verdicts[index].message)), said.join(" "));
  }
  await page.keyboard.press("Escape");
  await page.keyboard.type("49");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("8\n");
  await settled(page);
  assert.deepEqual(outcomes(server), ["solved", "first-try"]);
});
