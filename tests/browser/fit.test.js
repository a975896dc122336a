// Puzzles fit the screen, and every page of the child's is accessible, in both languages.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible, assertFitsAcross, signIn } from "./support/browser.js";
import { Server } from "./support/server.js";
import { PUZZLES, assertFitsEverywhere, atPuzzles, play } from "./support/table.js";

/** What takes the most room in each kind. */
const CROWDING = {
  "twelve-make": "7S * 8C 4S 9H 2D =1 check",
  "twelve-best": "6H * 10D 6S * 10C 3S =123",
  "twelve-total": "=40 check",
  "twelve-missing": "QC",
  "fibonacci-place": "4 across",
};

for (const language of ["en", "ru"]) {
  test(`every kind fits every screen, and axe finds nothing (${language})`, async (t) => {
    const { page } = await atPuzzles(t, Object.keys(PUZZLES), { language, size: "phone" });
    assert.equal(await page.getAttribute("html", "lang"), language);
    for (const kind of Object.keys(PUZZLES)) {
      await assertFitsEverywhere(page, kind);
      await play(page, CROWDING[kind] ?? "hint");
      await assertFitsEverywhere(page, `${kind}, crowded,`);
      await assertAccessible(page);
      await play(page, "skip");
    }
    await assertFitsEverywhere(page, "the end");
    await assertAccessible(page);
  });

  test(`the home, the map and the first question fit a phone, and axe finds nothing (${language})`, async (t) => {
    const server = await Server.for(t);
    const page = await signIn(t, server, { language, size: "phone", name: "Maximiliana-Anastasia <b>Smith</b>" });
    server.run(["assign", "table-7", "table-8", "--learner", "Maximiliana-Anastasia <b>Smith</b>"]);
    for (const path of ["/home", "/map", "/level", "/check"]) {
      await page.goto(server.url + path);
      await assertFitsAcross(page);
      await assertAccessible(page);
    }
  });
}
