// A short run in Safari's engine and in Firefox, and what an old browser is told.

import assert from "node:assert/strict";
import { test } from "node:test";

import { sees, signIn } from "./support/browser.js";
import { firefox, until, webkit } from "./support/drivers.js";
import { HOST, Server } from "./support/server.js";
import { buttonsFor, lessonOf, misfits } from "./support/table.js";

const PLAYS = { "twelve-make": "7S * 8C 4S =60 check", "fibonacci-place": "4 across =8 check", "fibonacci-gap": "=2584 check" };

for (const [name, launch] of Object.entries({ WebKit: webkit, Firefox: firefox })) {
  test(`${name} signs in, lays out the table, plays the tray, the cross and a row, and shows a choice`, async (t) => {
    const server = await Server.for(t);
    server.addLesson("ours", lessonOf(...Object.keys(PLAYS)));
    // She has met the lesson, so it is not taught again.
    server.run(["practice", "--learner", "Ada", "--lesson", "ours", "--count", "1", "--json"], "skip\n");
    const { go, find, click, run } = await launch(t);
    const visit = (url) => go(url.replace(HOST, "127.0.0.1"));
    const press = async (selector) => click(await find(`${selector}:not([aria-disabled])`));
    await visit(server.link("--learner", "Ada"));
    await find(".fan .card");
    await visit(`${server.url}/play?lesson=ours`);
    for (const [kind, taps] of Object.entries(PLAYS)) {
      // After the board has been shown.
      await find(`[aria-busy="false"] [data-kind="${kind}"]`);
      // Not while the cards are still being dealt.
      await until(async () => assert.deepEqual(await run(misfits), []));
      if (await run(() => Boolean(document.querySelector(".spread")))) await press(".fold");
      for (const selector of buttonsFor(taps)) await press(selector);
    }
    await find(".finale");
    assert.deepEqual(server.attempts("Ada").map(({ outcome }) => outcome), ["skipped", "first-try", "first-try", "first-try"]);

    await visit(`${server.url}/games`);
    await press('[value="fibonacci"]');
    const rings = await run(() => [...document.querySelectorAll(".which input")].map((input) => getComputedStyle(input).boxShadow !== "none"));
    assert.deepEqual(rings, [false, true]);
  });
}

for (const [what, path] of Object.entries({ card: "cards", report: "paper" })) {
  test(`in WebKit, which keeps whole pages, Back after signing out shows no child's ${what}`, async (t) => {
    const server = await Server.for(t);
    server.run(["learner", "add", "Ada", "--class", "3B"]);
    const { go, find, click, run } = await webkit(t);
    const visit = (url) => go(url.replace(HOST, "127.0.0.1"));
    await visit(server.link("--owner"));
    await click(await find("main button"));
    await find(".frame");
    await visit(`${server.url}/classes/${server.json("class", "list")[0].id}/${path}`);
    assert.match(await run(() => document.body.innerText), /Ada/);
    await visit(`${server.url}/settings`);
    await click(await find('[action="/sign-out"] button'));
    await find("#code");
    await run(() => {
      document.body.dataset.isOld = "true";
      setTimeout(() => history.go(-2), 100);
    });
    await find("body:not([data-is-old]) .door");
  });
}

test("a browser that is too old says so, and does not deal for ever", async (t) => {
  const server = await Server.for(t);
  const page = await signIn(t, server);
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.route("**/practice/main.js", (route) => route.abort());
  await page.goto(`${server.url}/play?start`);
  await sees(page, "main", "This browser is too old");
});
