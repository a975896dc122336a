// Watch one, do one together, do one alone; extra support; and what a child earns.

import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";
import { test } from "node:test";

import { assertAccessible, assertFitsAcross, device, sees, signIn } from "./support/browser.js";
import { atClass, go } from "./support/class.js";
import { Server } from "./support/server.js";
import { send, unfold } from "./support/staff.js";
import { assertFitsEverywhere, atPuzzles, open, play, settled, touch } from "./support/table.js";

const COLUMNS = `title = "Columns"\nmethod = "columns"\n${[["watch", "47 + 38"], ["together", "56 + 27"]]
  .map(([stage, question]) => `[[puzzle]]\nkind = "sum"\nstage = "${stage}"\nquestion = "${question}"\n`).join("")}[[puzzle]]\nkind = "sum"\nquestion = "39 + 25"\n`;

const drawn = async (page) => (await page.locator(".drawing text").allTextContents()).join("");

async function atColumns(t, options) {
  const server = await Server.for(t);
  server.addLesson("columns", COLUMNS);
  const page = await signIn(t, server, options);
  await open(page, server, "lesson=columns");
  return { server, page };
}

test("a child watches one, gives each step of the next, and does the third beside its own picture", async (t) => {
  const { server, page } = await atColumns(t);
  await sees(page, "#board", /47\s*plus\s*38/);
  await assertAccessible(page);
  const steps = [];
  while (await page.locator(".watching").count()) {
    steps.push(await page.textContent(".words"));
    await play(page, "next");
  }
  assert.match(steps.join(" "), /15.*85/s);
  await sees(page, "#step", /6\s*plus\s*7/);
  await play(page, "=12 check =13 check =8 check =83 check");
  await sees(page, "#board", /39\s*plus\s*25/);
  assert.match(await drawn(page), /39.*25/);
  await play(page, "=64 check");
  assert.deepEqual(server.attempts("Ada").map(({ guided, outcome }) => [guided, outcome]), [[true, "solved"], [undefined, "first-try"]]);
});

test("a child who knows it goes straight on, and a reload does not bring the example back", async (t) => {
  const { server, page } = await atColumns(t, { size: "phone" });
  await assertFitsEverywhere(page, "the example");
  await touch(page, ".pad .leave");
  await sees(page, "#board", /56\s*plus\s*27/);
  await page.reload();
  await settled(page);
  assert.equal(await page.locator(".watching").count(), 0);
  await play(page, "=83 check");
  assert.equal(server.attempts("Ada")[0].outcome, "first-try");
});

test("a teacher's written-out puzzle is taught with other numbers", async (t) => {
  const { page } = await atPuzzles(t, [{ kind: "sum", question: "7 x 8" }], { isTaught: true });
  assert.equal(await page.locator(".watching").count(), 1);
  assert.doesNotMatch(await page.textContent("#board"), /7\s*\S*times\s*8|8\s*\S*times\s*7/);
});

test("a picture shows the sum in hand, fades with each right answer, and comes back after a miss", async (t) => {
  const sums = [[3, 4], [2, 6], [5, 3], [4, 4], [2, 7], [3, 6]];
  const { page } = await atPuzzles(t, sums.map(([a, b]) => ({ kind: "sum", question: `${a} x ${b}` })));
  const seen = [];
  for (const [at, [a, b]] of sums.entries()) {
    const opacity = await page.locator(".drawing").evaluateAll((all) => all.map((one) => Number(getComputedStyle(one).opacity))[0] ?? 0);
    assert.equal(await page.locator(".drawing .counted").count(), opacity ? a * b : 0);
    seen.push(opacity);
    await play(page, `${at === 4 ? "=1 check " : ""}=${a * b} check`);
  }
  assert.ok(seen[0] === 1 && seen[3] > 0 && seen[3] < seen[2] && seen[2] < 1 && seen[4] === 0 && seen[5] === 1, seen.join());
});

test("a teacher gives two children support at once, and their screens do not say so", async (t) => {
  const { server, page, base } = await atClass(t);
  server.addLesson("queen", 'title = "Queen"\n[[puzzle]]\nkind = "twelve-total"\nhand = "QS 3C"\nexpression = "12+3"\n');
  await page.goto(`${base}/children`);
  for (const name of ["Ada", "Ben"]) await page.getByRole("checkbox", { name, exact: true }).check();
  await unfold(page, "Extra support");
  await page.getByLabel("Numbers in place").check();
  await send(page, "Turn on");
  const supports = (name) => server.json("report", "--learner", name).supports;
  assert.deepEqual(["Ada", "Ben", "Cy"].map(supports), [["number-cards"], ["number-cards"], []]);

  const screens = [];
  for (const name of ["Ada", "Cy"]) {
    const own = await device(t);
    await own.goto(server.link("--learner", name));
    screens.push((await own.innerText("body")).replaceAll(name, ""));
    await open(own, server, "lesson=queen");
    assert.equal((await own.locator("#board .card text").allTextContents()).includes("Q"), name === "Cy");
  }
  assert.equal(screens[0], screens[1]);

  await go(page, "link", "Ben");
  await page.getByLabel("Numbers in place").uncheck();
  await page.getByLabel("Shorter sittings").check();
  await Promise.all([page.waitForEvent("load"), page.locator("#support button").click()]);
  assert.deepEqual(supports("Ben"), ["short-sittings"]);
});

test("a child chooses among what they have earned, and opens their certificate", async (t) => {
  const server = await Server.for(t);
  const page = await signIn(t, server, { size: "phone" });
  const counting = server.json("lesson", "list").filter(({ set }) => set === "counting");
  for (const [day, { id }] of counting.entries()) {
    const attempt = { version: 2, id, at: `2026-03-0${day + 1}T09:00:00Z`, lesson: id, slot: 0, slots: 1, reason: "new", puzzle: {}, answering: "open", tries: [], hints: 0, outcome: "first-try", millis: 9000, facts: {}, masters: true };
    appendFileSync(server.logOf("Ada"), `${JSON.stringify(attempt)}\n`);
  }
  await page.reload();
  await go(page, "link", "My things");
  await assertFitsAcross(page);
  await assertAccessible(page);
  assert.ok(await page.locator('[value="night"]').isDisabled());
  const felt = () => page.locator(".felt").evaluate((one) => getComputedStyle(one).background);
  const before = await felt();
  await Promise.all([page.waitForEvent("load"), touch(page, '[value="ocean"]')]);
  const chosen = await felt();
  assert.notEqual(chosen, before);
  await Promise.all([page.waitForURL("**/certificate*"), touch(page, '[href*="certificate"]')]);
  await sees(page, "body", /Ada.*7 March 2026/s);
});

test("the ladder shows the child's own rating, which a miss lowers", async (t) => {
  const server = await Server.for(t);
  const page = await signIn(t, server, { size: "phone" });
  await open(page, server, "ladder");
  const rating = async () => Number(/(\d+) on the ladder/.exec(await page.textContent("#lesson"))[1]);
  const before = await rating();
  await assertFitsEverywhere(page, "the ladder");
  await play(page, "skip");
  if (await page.locator(".pad .next").count()) await play(page, "next");
  assert.ok((await rating()) < before);
});
