// Chromium as a touch device. A test fails if its page throws, breaks the content security policy,
// or asks anything of another host.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { HOST } from "./server.js";

export const SIZES = {
  phone: { width: 360, height: 640 },
  "phone-on-its-side": { width: 740, height: 340 },
  tablet: { width: 768, height: 1024 },
  "tablet-on-its-side": { width: 1024, height: 768 },
  chromebook: { width: 1366, height: 650 },
};

/** The shell has the same engine and no windows of its own to draw, which is much less work. */
const PROGRAMS = ["chromium-headless-shell", "chromium"];
const CLOSING_MILLIS = 15_000;

let launched;
after(async () => (await launched)?.close());

function launch() {
  const folders = process.env.PATH.split(delimiter);
  const onPath = PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program))).find(existsSync);
  const args = ["--disable-quic", "--disable-gpu", "--ignore-certificate-errors", `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`];
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath, args });
}

/**
 * A page on a device of its own, for the test `t`. Without `hasTips` its child has seen every board and rule, and
 * without `isTaught` they go straight to written-out puzzles. Other options are Playwright's, for a context.
 */
export async function device(t, { size = "tablet", language = "en", hasTips = false, isTaught = false, ...options } = {}) {
  const browser = await (launched ??= launch());
  const context = await browser.newContext({
    viewport: SIZES[size], locale: language, hasTouch: true, isMobile: true, reducedMotion: "reduce", ...options,
  });
  context.setDefaultTimeout(30_000);
  const without = (name) => document.addEventListener("readystatechange", () => document.getElementById("play")?.removeAttribute(name));
  if (!hasTips) await context.addInitScript(without, "data-tips");
  if (!isTaught) await context.addInitScript(without, "data-attended");
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("console", (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
  context.on("request", (request) => new URL(request.url()).hostname !== HOST && faults.push(request.url()));
  t.after(async () => {
    // Chromium can hang over this, which would stop the whole run. Closing the browser ends it anyway.
    await Promise.race([context.close(), sleep(CLOSING_MILLIS, undefined, { ref: false })]);
    assert.deepEqual(faults, []);
  });
  return context.newPage();
}

/** Adds a learner, and opens their home by their link. */
export async function signIn(t, server, { name = "Ada", ...options } = {}) {
  server.run(["learner", "add", name]);
  const page = await device(t, options);
  await page.goto(server.link("--learner", name));
  return page;
}

/** Follows the owner's or a teacher's link, and presses its button. */
export async function followStaffLink(page, link) {
  await page.goto(link);
  await Promise.all([page.waitForEvent("load"), page.locator("main button").press("Enter")]);
}

/** Waits until something on the page has this text. */
export function sees(page, selector, text) {
  return page.locator(selector).filter({ hasText: text }).first().waitFor();
}

/** No finding by axe-core, of WCAG 2.2 AA or of its own best practice. */
export async function assertAccessible(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ rules: { "target-size": { enabled: true } }, preload: false }));
  assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`)), []);
}

/** For a page that may scroll down. */
export async function assertFitsAcross(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
}
