// Two children: at one tablet, and at two.

import assert from "node:assert/strict";
import { test } from "node:test";

import { sees } from "./support/browser.js";
import { asked, atLobby, handOf, moveInFibonacci, press, school, seed } from "./support/games.js";
import { assertFitsEverywhere } from "./support/table.js";

const FIBONACCI = ".which [value=fibonacci]";

async function apart(t, server, ...choices) {
  const [ada, ben] = await Promise.all(["Ada", "Ben"].map((name) => atLobby(t, server, name)));
  await press(ada, ...choices, "#playmates .tile", ".apart");
  await press(ben, ".question .go");
  await Promise.all([ada, ben].map((page) => asked(page, "answer", "wait")));
  return [ada, ben];
}

test("a classmate taps their pictures for every game, and is named as the judge", async (t) => {
  const server = await school(t, "--class", "3B");
  const pictures = server.json("sign-in", "show", "3B").learners[1].pictures.map((one) => `.secrets [value="${one}"]`);
  const page = await atLobby(t, server, "Ada", { size: "phone", language: "en" });
  await seed(page, 8);
  await press(page, "#choices summary", '.chips [value="2"]', "#playmates .tile", ".together", ...pictures);
  await asked(page, "answer");
  await assertFitsEverywhere(page, "two hands");
  await press(page, `${(await handOf(page)).slice(0, 2).join(" ")} =24 check`);
  await sees(page, "#prompt", /^(Ben, is Ada|Ada, is Ben) right\?$/);
  await press(page, '[data-line="quit"]', ".question .stop");
  await asked(page, "over");
  await page.reload();
  await press(page, ".again", ...pictures.toReversed());
  await sees(page, ".question", /not .* pictures/);
  await press(page, ...pictures);
  await sees(page, "#prompt", "make a multiple of 2");
});

test("going on with a game at one tablet shows no hand until it is asked for", async (t) => {
  const page = await atLobby(t, await school(t), "Ada");
  await press(page, FIBONACCI, "#playmates .tile", ".together", ".choices .ready");
  await asked(page, "answer");
  const hand = await handOf(page);
  await press(page, '[href="/home"]', "#carry-on");
  await sees(page, "#prompt", "Pass the tablet");
  assert.deepEqual(await handOf(page), []);
  await press(page, ".choices .ready");
  assert.deepEqual(await handOf(page), hand);
});

test("Play the computer asks before it ends a friend's game", async (t) => {
  const server = await school(t);
  const [ada, ben] = await apart(t, server);
  await ada.goto(`${server.url}/games`);
  await press(ada, "#computer", ".question .carry-on");
  await sees(ada, ".rim", "Ben");
  await ada.goto(`${server.url}/games`);
  await press(ada, "#computer", ".question .end-it");
  await sees(ben, "#prompt", "Ada");
  await asked(ben, "over");
});

test("an invitation ends when its sender leaves, and two that cross do not block each other", async (t) => {
  const server = await school(t);
  const [ada, ben] = await Promise.all(["Ada", "Ben"].map((name) => atLobby(t, server, name)));
  await press(ada, "#playmates .tile", ".apart");
  await sees(ben, ".question[open]", "Ada asks you");
  await ada.goto(`${server.url}/home`);
  await ben.waitForSelector(".question", { state: "hidden", timeout: 10_000 });

  await ada.goto(`${server.url}/games`);
  await press(ben, FIBONACCI, "#playmates .tile");
  await press(ada, "#playmates .tile");
  await sees(ben, ".question[open]", "Where will Ada play?");
  const sent = ada.waitForResponse("**/api/invitations");
  await press(ada, ".apart");
  await sent;
  await press(ben, ".apart");
  await sees(ben, ".question[open]", "Ada asks you to play Multiple of Twelve");
  await press(ben, ".question .go");
  await Promise.all([ada, ben].map((page) => asked(page, "answer")));
});

test("a judge is warned before a play stands, and Lost touch stays while the friend is away", async (t) => {
  const server = await school(t);
  const [ada, ben] = await apart(t, server);
  // The server's own times are tested by a clock that is moved.
  await ben.route("**/events?*", async (route) => {
    const url = route.request().url().replace("sumdeck.test", "127.0.0.1");
    const cookie = (await ben.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
    const news = await fetch(url, { headers: { cookie } }).then((reply) => reply.json(), () => undefined);
    await (news ? route.fulfill({ json: { ...news, away: true, millis_to_judge: news.millis_to_judge && 12_000 } }) : route.abort()).catch(() => {});
  });
  await ben.reload();
  await asked(ben, "answer");
  await press(ada, `${(await handOf(ada)).slice(0, 2).join(" ")} =24 check`);
  await sees(ben, ".reminder", "Seconds left to say");
  await press(ben, ".stands");
  await asked(ben, "answer");
  await sees(ben, ".rim", "Lost touch");
  await ben.unrouteAll({ behavior: "ignoreErrors" });
});

test("a rule that did not come up in a first game is told in a later one, and only once", async (t) => {
  const server = await school(t);
  const page = await atLobby(t, server, "Ada", { size: "phone", hasTips: true });
  const told = [];
  for (let game = 1; !told.some((text) => text.includes("Your 4 can")); game++) {
    assert.ok(game < 9, told.join("\n"));
    await seed(page, game);
    await press(page, FIBONACCI, "#computer", ...(game > 1 ? [".question .end-it"] : []));
    for (let turn = 0; turn < (game > 1 ? 2 : 1); turn++) {
      if (turn > 0) await moveInFibonacci(page, server);
      await asked(page, "answer");
      told.push(...await page.locator('.coach[data-tone="teach"] .words p').allTextContents());
    }
    await page.goto(`${server.url}/games`);
  }
  assert.deepEqual(told, [...new Set(told)]);
});

test("a hand of eleven in Fibonacci has cards for fingers", async (t) => {
  const server = await school(t);
  const page = await atLobby(t, server, "Ada", { size: "phone", language: "ru" });
  await seed(page, 3);
  await press(page, FIBONACCI, "#playmates .tile", ".together");
  for (let cards = 0; cards < 11;) {
    await asked(page, "ready");
    await press(page, ".choices .ready");
    await asked(page, "answer");
    cards = (await handOf(page)).length;
    await assertFitsEverywhere(page, `a hand of ${cards}`);
    await (await page.locator(".cross .card").count() < 3 ? moveInFibonacci(page, server) : press(page, "draw"));
  }
});
