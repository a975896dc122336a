// Both games, played to their end by touch: against the computer, on one tablet, and on two.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible, assertFitsAcross, sees } from "./support/browser.js";
import { asked, atLobby, countOf, handOf, moveInFibonacci, moveInTwelve, press, school, seed, stepsOf, typeInTwelve } from "./support/games.js";
import { assertFitsEverywhere } from "./support/table.js";

test("Twelve against the computer: a slip, the calculator, a hint, the joker, a challenge and the review", async (t) => {
  const server = await school(t);
  const page = await atLobby(t, server, "Ada", { size: "phone", hasTips: true });
  await seed(page, 8);
  await press(page, "#choices summary");
  await assertFitsAcross(page);
  await assertAccessible(page);
  await press(page, ".chips [value=sharp]", "#computer");
  await asked(page, "answer");
  await sees(page, ".coach", "each 12 is a point");
  assert.deepEqual(await handOf(page), ["9C", "3D", "2S", "7D", "6S"]);

  await press(page, "9C * 6S 2S", '[data-line="calc"]');
  await sees(page, ".coach", /=\s56/);
  await asked(page, "answer");
  await assertFitsEverywhere(page, "a play");
  await assertAccessible(page);
  await press(page, "=48 check");
  await sees(page, ".coach", "does not make 48");
  await press(page, "next");
  await asked(page, "challenge");
  assert.equal(await countOf(page, "you"), -1);
  await assertFitsEverywhere(page, "a claim");
  await assertAccessible(page);
  await press(page, ".challenge");
  await sees(page, ".coach", "That play is right");
  await press(page, "next");
  await asked(page, "answer");
  await press(page, '[data-line="joker"]', ".question .new");
  await asked(page, "answer");
  await press(page, "hint");
  await sees(page, ".coach", "Hint 1 of 4");
  const hand = await handOf(page);
  await page.reload();
  await asked(page, "answer");
  assert.deepEqual([await handOf(page), await countOf(page, "you")], [hand, -1]);

  for (let what; (what = await asked(page)) !== "over";) {
    await (what === "challenge" ? press(page, ".stands") : moveInTwelve(page, server));
  }
  await sees(page, ".review", "Your best play");
  await assertAccessible(page);
  const isAhead = await countOf(page, "you") > await countOf(page, "opponent");
  assert.equal(stepsOf(server, "Ada").pop().winner, isAhead ? "you" : "opponent");
});

test("Fibonacci on one tablet hides each hand, and a classmate's moves go to their own log", async (t) => {
  const server = await school(t, "--class", "3B");
  const { pictures } = server.json("sign-in", "show", "3B").learners[1];
  const page = await atLobby(t, server, "Ada", { language: "ru" });
  await seed(page, 3);
  await press(page, ".which [value=fibonacci]", "#playmates .tile", ".together", ...pictures.map((one) => `.secrets [value="${one}"]`));
  for (let turn = 0; await asked(page, "ready", "over") === "ready"; turn++) {
    assert.deepEqual(await handOf(page), []);
    await press(page, ".choices .ready");
    await asked(page, "answer");
    if (turn === 3) await assertFitsEverywhere(page, "the cross").then(() => assertAccessible(page));
    await moveInFibonacci(page, server);
  }
  assert.deepEqual(["Ada", "Ben"].map((name) => stepsOf(server, name).pop().winner).sort(), ["opponent", "you"]);
});

test("Twelve between two browsers: both play at once, one is caught out, drops and rejoins", async (t) => {
  const server = await school(t);
  const [ada, ben] = await Promise.all(["Ada", "Ben"].map((name) => atLobby(t, server, name)));
  // Nobody chooses this deal, and with the twos nearly every hand has a play.
  const twos = ["--multiple", "2"];
  await press(ada, "#choices summary", '.chips [value="2"]', "#playmates .tile", ".apart");
  await sees(ben, ".question", "Ada asks you to play");
  await press(ben, ".question .go");
  await Promise.all([ada, ben].map((page) => asked(page, "answer")));
  assert.deepEqual([await countOf(ada, "you"), await countOf(ben, "opponent")], [0, 0]);

  // Ben is in the middle of a play when Ada shows all her cards, with a guess.
  const [his] = await handOf(ben);
  await press(ben, his);
  await press(ada, `${(await handOf(ada)).join(" ")} =24 check`);
  await asked(ada, "wait");
  await press(ben, ".look", ".challenge");
  await press(await Promise.any([ada, ben].map((page) => page.waitForSelector(".pad .next").then(() => page))), "next");
  await Promise.all([ada, ben].map((page) => asked(page, "answer")));
  // Whoever was wrong has lost a point, and Ben's tray is as he left it.
  assert.equal(Math.min(await countOf(ben, "you"), await countOf(ben, "opponent")), -1);
  await press(ben, `.tray [data-card="${his}"]`);

  await ben.context().setOffline(true);
  await press(ada, '[data-line="joker"]', ".question .keep");
  await sees(ben, ".link", "cannot reach");
  await asked(ada, "answer");
  await ben.context().setOffline(false);
  await sees(ben, '[data-seat="you"] .count', new RegExp(`:${await countOf(ada, "you")}$`));

  for (let [mover, judge] = [ada, ben], what; (what = await asked(mover, "answer", "over")); [mover, judge] = [judge, mover]) {
    if (what === "over" && await mover.locator(".again").count()) break;
    if (what === "over") {
      // A tie is played again.
      await Promise.all([ada, ben].map((page) => press(page, "next").then(() => asked(page, "answer"))));
    }
    await typeInTwelve(mover, server, ...twos);
    if (await asked(mover) === "wait") {
      await asked(judge, "challenge");
      await press(judge, ".stands");
    }
    if (await asked(mover, "answer", "over") === "over") await asked(judge, "over");
  }
  await sees(ben, "#prompt", "wins");
  assert.deepEqual(["Ada", "Ben"].map((name) => stepsOf(server, name).pop().winner).sort(), ["opponent", "you"]);
});

test("a game's hint outlasts a restart and a reload, and its move is then taken", async (t) => {
  const server = await school(t);
  const page = await atLobby(t, server, "Ada", { size: "phone" });
  await seed(page, 8);
  await press(page, "#computer");
  await asked(page, "answer");
  await press(page, "hint");
  await sees(page, ".coach", "Hint 1");
  const hint = await page.textContent(".coach");
  await server.kill();
  await server.start();
  await page.reload();
  await asked(page, "answer");
  assert.equal(await page.textContent(".coach"), hint);
  await moveInTwelve(page, server);
  await asked(page, "challenge");
  assert.equal(await countOf(page, "you"), 3);
});
