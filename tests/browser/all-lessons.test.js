// In every lesson of the course, nothing covers the child's sum, and every key is on the screen and large enough.
// It is the longest file, so its name puts it first.

import assert from "node:assert/strict";
import { test } from "node:test";

import { signIn } from "./support/browser.js";
import { Server } from "./support/server.js";
import { misfits, open } from "./support/table.js";

/** Runs in the page, which is far quicker than tapping: the example, then the next two puzzles with a mistake and every hint, page by page. */
async function misfitsOfALesson() {
  const one = (selector) => document.querySelector(selector);
  const click = (selector) => {
    one(selector)?.removeAttribute("aria-disabled");
    one(selector)?.click();
  };
  const faults = [];
  const look = async (state) => {
    while (one("#play").getAttribute("aria-busy") === "true" && !one(".pad .next")) await new Promise((resolve) => setTimeout(resolve, 5));
    for (let page = 1; ; page++) {
      faults.push(...window.misfits().map((fault) => `${state}, page ${page}: ${fault}`));
      if (!one(".spread")) return;
      click(".fold");
    }
  };
  const goOn = async (state) => {
    await look(state);
    for (let step = 2; one(".pad .next"); step++) {
      click(".pad .next");
      await new Promise((resolve) => setTimeout(resolve));
      await look(`${state}, step ${step}`);
    }
  };
  for (const puzzle of ["together", "alone"]) {
    await goOn(`before ${puzzle}`);
    if (one(".building")) [1, 2, 3].forEach(() => click(".hand button:not(.taken)"));
    if (one(".cross")) [".hand button:last-child", "button[data-place]"].forEach(click);
    [".digit-1", ".digit-1", ".pad .check", ".choices .go"].forEach(click);
    await look(`${puzzle}, a mistake`);
    for (const rung of [1, 2, 3, 4]) {
      click('[data-line="hint"]');
      await look(`${puzzle}, hint ${rung}`);
    }
    click('[data-line="skip"]');
  }
  return faults;
}

// Russian is the longer language.
for (const [language, size] of [["en", "phone"], ["ru", "phone"], ["ru", "phone-on-its-side"], ["ru", "tablet-on-its-side"]]) {
  test(`every lesson fits a ${size} in every state (${language})`, async (t) => {
    const server = await Server.for(t);
    const page = await signIn(t, server, { language, size });
    await page.addInitScript(`window.misfits = ${misfits}`);
    // Only boxes are measured, and a clear page is laid out without being painted.
    await page.addInitScript(() => document.addEventListener("readystatechange", () => (document.documentElement.style.opacity = "0")));
    const faults = [];
    for (const { id } of server.json("lesson", "list")) {
      await open(page, server, `lesson=${id}&seed=1`);
      faults.push(...(await page.evaluate(misfitsOfALesson)).map((fault) => `${id}, ${fault}`));
    }
    assert.deepEqual(faults, []);
  });
}
