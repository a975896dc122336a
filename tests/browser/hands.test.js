// Today's hand, and a class hand with several children.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { test } from "node:test";

import { assertAccessible, assertFitsAcross, device, followStaffLink, sees, signIn } from "./support/browser.js";
import { Server } from "./support/server.js";
import { assertFits, play, settled, touch } from "./support/table.js";

/** The lines of a child's log of games. */
function stepsOf(server, name) {
  return readFileSync(server.logOf(name).replace("attempts", "games"), "utf8").trim().split("\n").map((line) => JSON.parse(line));
}

test("a beginner's way of today's hand outlasts a restart", async (t) => {
  const server = await Server.for(t);
  const page = await signIn(t, server, { size: "phone" });
  await page.locator('[href="/hands/today"]').tap();
  await settled(page);
  const { hand, target, of } = await page.evaluate(async () => (await (await fetch("/api/hands/today")).json()).hand);
  const value = (card) => parseInt(card, 10) || 1;
  const pairs = hand.flatMap((card, at) => hand.slice(0, at).map((other) => [card, other]));
  const [a, b] = pairs.find((pair) => value(pair[0]) + value(pair[1]) === target);

  await play(page, `${a} ${b} =${target} check`);
  await sees(page, ".count", `1 of ${of}`);
  await play(page, `${b} ${a} =${target} check`);
  await sees(page, ".coach", "You have that way already");
  await assertFits(page, "today's hand");
  await assertAccessible(page);

  await server.kill();
  await server.start();
  await page.reload();
  await sees(page, ".count", `1 of ${of}`);
  assert.deepEqual(stepsOf(server, "Ada").map(({ action }) => action), ["way"]);
});

test("a hint on today's hand outlasts a restart and a reload", async (t) => {
  const server = await Server.for(t);
  const page = await signIn(t, server);
  await page.goto(`${server.url}/hands/today`);
  await play(page, "hint");
  await sees(page, ".coach", "Hint 1");
  const hint = await page.textContent(".coach");
  await server.kill();
  await server.start();
  await page.reload();
  await settled(page);
  assert.equal(await page.textContent(".coach"), hint);
});

test("three children fill the board, and the teacher goes through it", async (t) => {
  const server = await Server.for(t);
  const children = [];
  for (const [name, options] of [["Ada", {}], ["Ben", { size: "phone" }], ["Vera", { language: "ru" }]]) {
    server.run(["learner", "add", name, "--class", "3B"]);
    const page = await device(t, options);
    await page.goto(server.link("--learner", name));
    children.push(page);
  }
  const [ada, ben, vera] = children;
  await ada.locator('[href="/hands/class"]').tap();
  await sees(ada, "#prompt", "Waiting for your teacher");

  const teacher = await device(t, { size: "chromebook" });
  await followStaffLink(teacher, server.link("--owner"));
  const record = readdirSync(join(server.folder, "classes")).find((file) => file.endsWith(".json"));
  await teacher.goto(`${server.url}/classes/${parse(record).name}/hand`);
  await assertAccessible(teacher);
  await teacher.locator('[name="cards"]').fill("7S 8C 4S 9H 2D");
  await teacher.locator('[name="cards"]').press("Enter");
  await sees(teacher, "#count", "0 of ");
  const of = await teacher.locator("#ways .gap").count();

  for (const page of [ben, vera]) await page.goto(`${server.url}/hands/class`);
  await sees(ada, ".count", `0 of ${of}`);
  await play(ada, "8C 4S =12 check");
  await play(vera, "7S * 8C 4S =52 check");
  await play(ben, "7S * 8C 4S =52 check");
  await sees(teacher, "#count", `1 of ${of}`);
  const sent = await ben.evaluate(async () => (await (await fetch("/api/hands/class")).json()).hand.ways);
  assert.deepEqual(sent, [{ line: "8 + 4 = 12", own: false }]);
  await play(ben, "=60 check");
  await sees(teacher, "#count", `2 of ${of}`);
  await sees(vera, ".count", `2 из ${of}`);
  await assertFits(ben, "the class hand");
  await assertAccessible(vera);

  await touch(teacher, '[data-way="7*8 + 4 = 60"]');
  await sees(teacher, "#opened", "56 + 4 = 60");
  await touch(teacher, "#slip");
  await sees(teacher, "#opened", /7 × 8 \+ 4 = 52.*2 children/);
  await touch(teacher, "#reveal");
  await teacher.locator("#ways .amber").first().waitFor();
  assert.equal(await teacher.locator("#ways .amber").count(), of - 2);
  assert.doesNotMatch(await teacher.locator("main").textContent(), /Ada|Ben|Vera/);
  await assertAccessible(teacher);
  await assertFitsAcross(teacher);

  await teacher.locator("#end").tap();
  await sees(ada, "#prompt", "Waiting for your teacher");
  assert.deepEqual(stepsOf(server, "Vera").map(({ facts }) => facts.wrong), [[[7, 8]]]);
});
