// What goes wrong in classrooms. No confirmed answer is lost, and none counts twice.

import assert from "node:assert/strict";
import { mkdirSync, readdirSync, renameSync, rmdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { assertAccessible, sees } from "./support/browser.js";
import { assertFitsEverywhere, atPuzzles, open, play, settled, tap, touch } from "./support/table.js";

const THREE = ["twelve-total", "twelve-make", "fibonacci-gap"];

const outcomes = (server) => server.attempts("Ada").map(({ outcome }) => outcome);
const reaches = (page, kind) => page.locator(`[aria-busy="false"] #felt[data-kind="${kind}"]`).waitFor();

test("a reload keeps the hints and the tray", async (t) => {
  const { server, page } = await atPuzzles(t, ["twelve-make"]);
  await play(page, "hint 7S * 8C");
  await page.reload();
  await sees(page, ".coach", "Hint 1 of 4");
  await play(page, "4S =60 check");
  assert.deepEqual(outcomes(server), ["solved"]);
  await page.reload();
  await page.waitForURL("**/home");
});

test("Back and Forward come to the same puzzle", async (t) => {
  const { server, page } = await atPuzzles(t, THREE);
  await play(page, "=48 check");
  await page.goBack();
  await page.waitForURL("**/home");
  await page.goForward();
  await reaches(page, "twelve-make");
  assert.deepEqual(outcomes(server), ["first-try"]);
});

test("a double tap is one tap", async (t) => {
  const { server, page } = await atPuzzles(t, ["twelve-referee", "twelve-referee", "twelve-total"]);
  // With the clock stopped, the second tap is a quick one however slow this computer is.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.reload();
  await settled(page);
  for (const selector of [".choices .amber", '[data-line="hint"]', '[data-line="skip"]']) {
    await page.clock.runFor(1000);
    while (await page.locator(".spread").count()) {
      await touch(page, ".fold");
      await page.clock.runFor(1000);
    }
    const { x, y } = await page.locator(selector).boundingBox();
    for (let taps = 0; taps < 2; taps++) {
      await page.touchscreen.tap(x + 20, y + 20);
      await settled(page);
    }
  }
  assert.deepEqual(server.attempts("Ada").map(({ tries, hints }) => [tries.length, hints]), [[1, 1]]);
});

test("a second tab that is behind catches up, and its answer is not given to another puzzle", async (t) => {
  const { server, page } = await atPuzzles(t, THREE);
  const other = await page.context().newPage();
  await other.goto(`${server.url}/play`);
  await play(other, "=48 check 7S * 8C 4S =60 check");
  await tap(page, "=47 check");
  await sees(page, "dialog", "You have gone on in another window");
  await touch(page, "dialog .go");
  await reaches(page, "fibonacci-gap");
  await play(page, "=2584 check");
  assert.deepEqual(outcomes(server), ["first-try", "first-try", "first-try"]);
});

test("a tablet that wakes catches up by itself", async (t) => {
  const { server, page } = await atPuzzles(t, THREE);
  const other = await page.context().newPage();
  await other.goto(`${server.url}/play`);
  await play(other, "=48 check");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await reaches(page, "twelve-make");
});

test("without Wi-Fi the child is told, and play goes on when it is back", async (t) => {
  const { server, page } = await atPuzzles(t, THREE);
  await page.context().setOffline(true);
  await tap(page, "=48 check");
  await sees(page, '[role="status"]', "I will keep trying");
  await assertFitsEverywhere(page, "the notice");
  await assertAccessible(page);
  assert.deepEqual(outcomes(server), []);
  await page.context().setOffline(false);
  await reaches(page, "twelve-make");
  assert.equal(await page.textContent('[role="status"]'), "");
  assert.deepEqual(outcomes(server), ["first-try"]);
});

test("an answer whose reply is lost is sent again and counts once", async (t) => {
  const { server, page } = await atPuzzles(t, THREE);
  await page.evaluate(() => {
    const real = window.fetch;
    window.fetch = async (...request) => {
      window.fetch = real;
      await real(...request);
      throw new TypeError("The reply was lost");
    };
  });
  await tap(page, "=48 check");
  await reaches(page, "twelve-make");
  assert.deepEqual(outcomes(server), ["first-try"]);
});

test("an answer that is given during a restart is taken, and the hint stays on the screen", async (t) => {
  const { server, page } = await atPuzzles(t, ["twelve-make", "twelve-total"]);
  await play(page, "hint");
  await server.kill();
  await server.start();
  await page.reload();
  await sees(page, ".coach", "Hint 1 of 4");
  await server.kill();
  await tap(page, "7S * 8C 4S =60 check");
  await sees(page, '[role="status"]', "I will keep trying");
  await server.start();
  await reaches(page, "twelve-total");
  assert.deepEqual(outcomes(server), ["solved"]);
});

test("Play and a hint in a second tab cost the first tab no answer", async (t) => {
  const { server, page } = await atPuzzles(t, THREE);
  await play(page, "=48 check");
  const other = await page.context().newPage();
  await open(other, server, "lesson=ours");
  await play(other, "hint");
  await tap(page, "7S * 8C 4S =60 check");
  await reaches(page, "fibonacci-gap");
  assert.deepEqual(outcomes(server), ["first-try", "solved"]);
});

test("Play goes on with a lesson that is open in another tab, but not with one that was left", async (t) => {
  const { server, page } = await atPuzzles(t, THREE);
  const other = await page.context().newPage();
  await open(other, server, "start");
  await tap(page, "=48 check");
  await reaches(page, "twelve-make");
  assert.deepEqual(outcomes(server), ["first-try"]);
  await open(page, server, "start");
  assert.notEqual(await page.getAttribute("#felt", "data-kind"), "twelve-make");
});

test("a sitting that an update has ended says so", async (t) => {
  const { server, page } = await atPuzzles(t, THREE);
  const folder = join(server.folder, ".under-way");
  for (const file of readdirSync(folder)) writeFileSync(join(folder, file), "of another version\n");
  await tap(page, "=48");
  await page.tap(".pad .check");
  await sees(page, "dialog", "sumdeck has just been updated");
  await assertAccessible(page);
  await touch(page, "dialog .go");
  await reaches(page, "twelve-total");
});

test("an answer that cannot be saved is not praised until it is", async (t) => {
  const { server, page } = await atPuzzles(t, THREE);
  await play(page, "=48 check");
  const log = server.logOf("Ada");
  renameSync(log, `${log}.away`);
  mkdirSync(log);
  await tap(page, "7S * 8C 4S =60 check");
  await sees(page, '[role="status"]', "I cannot save your answer yet");
  assert.equal(await page.getAttribute("#felt", "data-state"), "open");
  await page.context().setOffline(true);
  rmdirSync(log);
  renameSync(`${log}.away`, log);
  await page.context().setOffline(false);
  await reaches(page, "fibonacci-gap");
  assert.deepEqual(outcomes(server), ["first-try", "first-try"]);
});

test("a tab that has not heard of another child's signing in gives them no answer, and shows their name", async (t) => {
  const { server, page } = await atPuzzles(t, THREE);
  server.run(["learner", "add", "Ben"]);
  // The cookie changes, and no page opens to tell the other tabs.
  await page.evaluate(async (link) => (await fetch(link)).text(), server.link("--learner", "Ben"));
  await tap(page, "=48");
  await page.tap(".pad .check");
  await sees(page, ".who", "Not Ben?");
  assert.deepEqual([server.attempts("Ada"), server.attempts("Ben")], [[], []]);
});

test("a child whose visit has ended leaves the table", async (t) => {
  const { server, page } = await atPuzzles(t, THREE);
  server.json("link", "--learner", "Ada", "--revoke");
  await tap(page, "=48");
  await page.tap(".pad .check");
  await page.waitForURL((url) => url.pathname !== "/play");
  assert.deepEqual(outcomes(server), []);
});
