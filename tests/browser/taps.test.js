// A tap does what the child meant.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible, sees, signIn } from "./support/browser.js";
import { Server } from "./support/server.js";
import { atPuzzles, lessonOf,  open, play, settled, touch } from "./support/table.js";

/** Taps one place twice, with this much time between by the page's clock. */
async function tapTwice(page, selector, millis, across = 0.5) {
  const start = await page.evaluate(() => Date.now()) + 1000;
  await page.clock.setFixedTime(start);
  await page.locator(selector).first().tap({ trial: true });
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  for (const time of [start, start + millis]) {
    await page.clock.setFixedTime(time);
    await page.evaluate(() => {
      window.lifted = new Promise((resolve) => addEventListener("mouseup", () => setTimeout(resolve), { once: true, capture: true }));
    });
    await page.touchscreen.tap(x + width * across, y + height / 2);
    await page.evaluate(() => window.lifted);
  }
  await page.clock.setSystemTime(start + 1000);
}

test("a double tap on Got it presses nothing that was under it", async (t) => {
  const server = await Server.for(t);
  const page = await signIn(t, server, { size: "phone" });
  for (const kind of ["twelve-referee", "twelve-total"]) {
    server.addLesson(`${kind}-ours`, `teach = "${"Read this with care. ".repeat(9)}"\n${lessonOf(kind)}`);
    await open(page, server, `lesson=${kind}-ours`);
    while (await page.textContent(".spread .fold") !== "Got it") await touch(page, ".fold");
    await tapTwice(page, ".fold", 250, 0.25);
    await settled(page);
    assert.equal(await page.locator(".spread").count(), 0);
    assert.deepEqual(await page.locator(".box").allTextContents(), kind === "twelve-total" ? [""] : []);
    assert.equal(await page.evaluate(async () => (await (await fetch("/api/sittings/current")).json()).step), 0);
  }
});

test("a bounce on a digit, on × or on a card of the cross is one tap, and 33 can be keyed quickly", async (t) => {
  const { page } = await atPuzzles(t, ["twelve-make", "fibonacci-place"]);
  await play(page, "7S");
  await tapTwice(page, '[data-sign="*"]', 250);
  await play(page, "8C");
  assert.equal(await page.locator(".term.pair").count(), 1);
  await tapTwice(page, ".digit-1", 80);
  await tapTwice(page, ".digit-3", 160);
  assert.equal(await page.textContent(".box"), "133");
  await play(page, "skip");
  await tapTwice(page, '.hand [data-card="4"]', 250);
  assert.equal(await page.getAttribute('.hand [data-card="4"]', "aria-pressed"), "true");
});

test("a child's own animal asks before it signs them out", async (t) => {
  const { page } = await atPuzzles(t, ["twelve-total"], { size: "phone" });
  await touch(page, ".who");
  await sees(page, ".question", "Are you Ada?");
  await assertAccessible(page);
  await touch(page, ".question .go");
  await play(page, "=48 check");
  await page.goto(new URL("/map", page.url()).href);
  await touch(page, ".who");
  await page.tap(".question .leave");
  await page.waitForURL((url) => url.pathname !== "/map");
  assert.equal(await page.locator(".who").count(), 0);
});
