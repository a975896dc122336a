// The child's home, the map, placement, and what a sitting earns.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible, sees, signIn } from "./support/browser.js";
import { Server } from "./support/server.js";
import { assertFits, atPuzzles, lessonOf, play, settled, touch } from "./support/table.js";

test("a new child says their age, is placed, and then has a next lesson", async (t) => {
  const server = await Server.for(t);
  const page = await signIn(t, server);
  await page.tap("#next");
  await touch(page, page.getByRole("link", { name: "8", exact: true }));
  await settled(page);
  while (await page.getAttribute("#felt", "data-kind")) await play(page, "skip next");
  await sees(page, ".coach", "Your starting place");
  assert.deepEqual([...new Set(server.attempts("Ada").map(({ reason }) => reason))], ["placement"]);
  const placed = await page.textContent(".words p");
  await touch(page, page.getByRole("button", { name: "Home" }));
  await sees(page, "#next-title", "Pips at a glance");
  assert.ok(placed.includes(await page.textContent("#next-title")), placed);
});

test("homework comes first, and doing it fills in the stars, the streak and the grid", async (t) => {
  const server = await Server.for(t);
  const title = "<i>Sevens</i> & eights";
  server.addLesson("ours", lessonOf("twelve-total").replace("Sevens and eights", title));
  const page = await signIn(t, server);
  server.run(["assign", "ours", "--learner", "Ada"]);
  await page.reload();
  assert.equal(await page.textContent("#next-title"), title);
  assert.match(await page.textContent("#next-why"), /Homework: 1 puzzle/);
  assert.equal(await page.locator("#streak, .facts td.right, .facts td.fluent").count(), 0);

  await page.tap("#next");
  await settled(page);
  assert.equal(await page.textContent("#lesson"), title);
  await play(page, "=48 check");
  await sees(page, "#stars", "1");
  await touch(page, page.getByRole("link", { name: "Home" }));
  await sees(page, "#streak", "1 day");
  await touch(page, '[aria-controls="tables"]');
  assert.deepEqual(await page.locator("#tables .right").allTextContents(), ["56 Got it right", "56 Got it right"]);
  assert.ok(await page.isVisible("#tables") && !(await page.isVisible("#sums")));

  await page.getByRole("link", { name: "My map" }).tap();
  await touch(page, page.getByRole("link", { name: `1 of 3 stars. ${title}` }));
  await sees(page, "#lesson", title);
});

test("the map has every lesson", async (t) => {
  const server = await Server.for(t);
  const page = await signIn(t, server);
  await page.goto(`${server.url}/map`);
  const links = await page.locator(".trail a").evaluateAll((all) => all.map((link) => new URL(link.href).searchParams.get("lesson")));
  assert.deepEqual(links.sort(), server.json("lesson", "list").map(({ id }) => id).sort());
});

test("a mastered lesson is cheered, with all the motion, and the sitting ends with its stars", async (t) => {
  const rows = Array.from({ length: 10 }, (_, index) => [20 + 3 * index, 31 + 7 * index]);
  const puzzles = rows.map(([a, b]) => ({ kind: "fibonacci-gap", sequence: `${a} ${b} ?` }));
  const { page } = await atPuzzles(t, puzzles, { size: "phone", reducedMotion: "no-preference" });
  let cheers = 0;
  while (await page.getAttribute("#felt", "data-kind")) {
    const [a, b] = await page.locator(".sequence [data-card]").allTextContents();
    await play(page, `=${Number(a) + Number(b)} check`);
    if (await page.locator(".pad .next").count()) {
      await sees(page, "#prompt", "You have mastered a lesson!");
      cheers++;
      await play(page, "next");
    }
  }
  assert.equal(cheers, 1);
  assert.equal(await page.locator(".big-stars .icon").count(), 2);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await assertFits(page, "the end");
  await assertAccessible(page);
});

test("after four wrong tries the working is shown, and stays until the child goes on", async (t) => {
  const { server, page } = await atPuzzles(t, ["twelve-total", "twelve-make"], { size: "phone" });
  await play(page, "=1 check =2 check =3 check =4 check");
  await sees(page, ".coach", "48");
  await play(page, "next");
  assert.equal(await page.getAttribute("#felt", "data-kind"), "twelve-make");
  assert.equal(server.attempts("Ada")[0].outcome, "shown");
});

test("a lesson that is gone is explained, with the way home", async (t) => {
  const server = await Server.for(t);
  const page = await signIn(t, server);
  await page.goto(`${server.url}/play?lesson=nothing-like-it`);
  await sees(page, ".coach", "nothing-like-it");
  await touch(page, page.getByRole("button", { name: "Home" }));
  await page.waitForURL("**/home");
});
