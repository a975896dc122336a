// The child knows what to do.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible, assertFitsAcross, device, followStaffLink, sees, signIn } from "./support/browser.js";
import { Server } from "./support/server.js";
import { assertFits, atPuzzles, lessonOf, open, play, settled, tap, touch } from "./support/table.js";

test("each board is shown being used once, on any device, and that is no work of the child's", async (t) => {
  const server = await Server.for(t);
  server.addLesson("ours", lessonOf("twelve-make", "twelve-missing", "twelve-referee", "fibonacci-place", "sum", "twelve-total"));
  const page = await signIn(t, server, { size: "phone", hasTips: true });
  await page.goto(`${server.url}/play?lesson=ours`);
  await sees(page, ".showing .box", "6");
  await assertFits(page, "the example");
  await play(page, "7S * 8C 4S =60");
  await touch(page, ".pad .check");
  for (const kind of ["twelve-missing", "twelve-referee", "fibonacci-place", "sum"]) {
    await page.waitForSelector(`.showing[data-kind="${kind}"]`);
    await touch(page, ".my-turn");
    await tap(page, "skip");
  }
  await page.waitForSelector('[aria-busy="false"] [data-kind="twelve-total"]');
  const [first] = server.attempts("Ada");
  assert.deepEqual([first.outcome, first.tries.length], ["first-try", 1]);
  assert.ok(first.thinking_millis < first.millis - 3000, "the example is not thinking time");

  const other = await device(t, { hasTips: true });
  await other.goto(server.link("--learner", "Ada"));
  await open(other, server, "lesson=ours&seed=1");
  assert.doesNotMatch(await other.getAttribute("#play", "data-tips"), /product-board|cross-board/);
});

test("a tick that cannot be taken says why, and a hint is still there afterwards", async (t) => {
  const { page } = await atPuzzles(t, ["twelve-make", "twelve-total", "twelve-missing", "fibonacci-place"]);
  const says = async (taps, text) => {
    await play(page, taps);
    await sees(page, ".reminder", text);
  };
  await says("hint check", "First tap the cards");
  await play(page, "7S");
  assert.equal(await page.textContent(".reminder"), "");
  await sees(page, ".coach", "Hint 1 of 4");
  await says("* 8C 4S check", "Now tap the number that your cards make");
  await says("skip check", "First tap your number");
  await says("skip check", "First tap the card that fills the gap");
  await says("skip across", "Tap a card, then tap its place");
  await says("4 across check", "the number that your 4 stands for");
});

test("how to tap is told beside praise when the board changes", async (t) => {
  const { page } = await atPuzzles(t, ["twelve-total", "twelve-make"]);
  await play(page, "=48 check");
  await sees(page, ".coach", "Tap cards to use them");
});

test("a hint's question is answered on the keypad, at the cross and as the referee", async (t) => {
  const cross = { table: "3 | - | -", hand: "5 8 2" };
  const { server, page } = await atPuzzles(t, [{ kind: "fibonacci-place", ...cross }, { kind: "fibonacci-referee", ...cross, claim: "5 across" }, "twelve-referee"], { size: "phone" });
  assert.match(await page.textContent(".cross .before"), /2$/);
  const cases = [["hint", /You said 4/, "5", "5 across"], ["hint", /4 is so close/, "5", "yes"], ["hint hint hint", /is not 4/, "60", "yes"]];
  for (const [hints, reply, sum, answer] of cases) {
    await play(page, `${hints} =4`);
    await assertFits(page, "a question");
    await play(page, "check");
    await sees(page, ".coach", reply);
    await play(page, `=${sum} check`);
    assert.equal(await page.getAttribute(".coach", "data-tone"), "right");
    await play(page, answer);
  }
  assert.deepEqual(server.attempts("Ada").map(({ outcome }) => outcome), ["solved", "solved", "solved"]);
});

test("an explanation starts from the child's own number, which stays in view", async (t) => {
  const { page } = await atPuzzles(t, [{ kind: "twelve-total", hand: "5S 6C 2S", expression: "5*6 + 2" }]);
  await play(page, "=37 check");
  await sees(page, ".coach p", /^You said 37, as if 5\s×\s6 were 35\./);
  assert.equal(await page.getAttribute(".tray .box", "data-tried"), "37");
  await play(page, "=32 check");
  await page.waitForSelector(".finale");
});

test("an age that a grown-up has given is not asked again", async (t) => {
  const server = await Server.for(t);
  const page = await device(t);
  await followStaffLink(page, server.link("--owner"));
  await page.fill('[action="/hand-over/new"] [name=name]', "Ada");
  await page.fill("[name=age]", "6");
  await page.keyboard.press("Enter");
  await settled(page);
  await page.goto(`${server.url}/home`);
  await page.tap("#next");
  await settled(page);
  await play(page, "skip");
  assert.equal(server.attempts("Ada")[0].placement.age, 6);
});

test("each game has a page of rules in pictures", async (t) => {
  const server = await Server.for(t);
  const page = await signIn(t, server, { size: "phone", language: "ru" });
  for (const [game, count] of [["twelve", 5], ["fibonacci", 9]]) {
    await page.goto(`${server.url}/games`);
    await page.tap(`[href="/rules/${game}"]`);
    await page.waitForSelector(".rules .card");
    assert.equal(await page.locator(".rules li:has(.slot)").count(), count);
    await assertFitsAcross(page);
    await assertAccessible(page);
  }
});
