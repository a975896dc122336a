// A goal, progress, who is where, and forms that lose nothing.

import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";
import { test } from "node:test";

import { assertAccessible, device, sees } from "./support/browser.js";
import { atClass, go } from "./support/class.js";
import { assertSound, downloaded, send, unfold } from "./support/staff.js";
import { open, settled, touch } from "./support/table.js";

/** Puzzles of a minute each, just now. */
function practise(server, name, minutes, outcome = "first-try") {
  for (let minute = 0; minute < minutes; minute++) {
    const attempt = { version: 3, id: `${outcome}${minute}`, at: new Date().toISOString(), lesson: "doubles", slot: 0, slots: 8, reason: "chosen", puzzle: {}, answering: "open", tries: [], hints: 0, outcome, millis: 60_000 };
    appendFileSync(server.logOf(name), `${JSON.stringify(attempt)}\n`);
  }
}

async function homeOf(t, server, name, who = "--learner") {
  const page = await device(t, { size: "phone", timezoneId: "UTC" });
  await page.goto(server.link(who, name));
  return page;
}

test("a goal fills in for the child, the parent and the teacher, and skipping fills nothing", async (t) => {
  const { server, page } = await atClass(t);
  await go(page, "link", "Goal");
  await page.getByLabel("Days a week").fill("1");
  await page.getByLabel("Minutes a day").fill("3");
  await send(page, "Set the goal");
  await sees(page, "#saved", "Saved");
  practise(server, "Ada", 3);
  practise(server, "Ben", 1);
  practise(server, "Cy", 5, "skipped");
  await page.reload();
  assert.deepEqual(await page.locator("tbody td").allInnerTexts(), ["0 days", "1 day", "0 days", "0 days"]);
  await assertSound(page);

  const ben = await homeOf(t, server, "Ben");
  await sees(ben, "#goal", "2 more minutes fill today");
  await sees(ben, "#shared-total", "the class has filled 1 day this week. Its goal is 4");
  assert.equal(await ben.locator(".week .day-begun").count(), 1);
  assert.doesNotMatch(await ben.innerText("body"), /Ada/);
  await assertAccessible(ben);
  assert.equal(await (await homeOf(t, server, "Ada", "--parent")).locator(".week .day-filled").count(), 1);

  await unfold(page, "Pause for a holiday");
  await page.getByLabel("First day").fill("2020-01-01");
  await page.getByLabel("Last day").fill("2099-01-01");
  await Promise.all([page.waitForEvent("load"), page.getByLabel("Last day").press("Enter")]);
  await ben.reload();
  await sees(ben, "#goal", "holiday");
});

test("progress is shown, printed and downloaded, and a sheet is made for an assistant", async (t) => {
  const { page, base } = await atClass(t);
  await page.goto(base.replace(/classes.*/, "classes/new"));
  await go(page, "button", /simulated/);
  await go(page, "link", "Progress");
  await sees(page, ".report", /averages for \d+ of 12 children/);
  assert.ok((await page.locator(".chart rect").count()) >= 3);
  await assertSound(page);
  const { bytes } = await downloaded(page, page.locator('[value="csv"]'));
  assert.match(bytes.toString(), /Facts fluent: then/);
  const pagesOf = async () => (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length;
  for (const [name, pages] of [["One page to print", 1], ["A page for each child", 12]]) {
    await send(page, name);
    assert.equal(await pagesOf(), pages);
    await page.goBack();
  }
  await go(page, "link", "Facts");
  await send(page, "Open the sheet");
  await sees(page, "main", "Lay out");
  assert.equal(await pagesOf(), 1);
});

test("live shows who has signed out, who is in a game and who is locked out, and unlocks them", async (t) => {
  const { server, page } = await atClass(t);
  await go(page, "link", /^Live$/);
  const ada = await homeOf(t, server, "Ada");
  await open(ada, server, "lesson=six-eights");
  await sees(page, ".desks", "Ada");
  await ada.evaluate(() => fetch("/sign-out", { method: "POST" }));
  await sees(page, ".people", "Ada");

  const ben = await homeOf(t, server, "Ben");
  await open(ben, server, "lesson=six-eights");
  await ben.evaluate(() => fetch("/api/games", { method: "POST", headers: { "content-type": "application/json" }, body: '{"game":"fibonacci"}' }));
  await sees(page, ".desks li", /Ben.*Fibonacci.*In a whole game/s);
  await open(ben, server, "lesson=six-eights");
  await sees(page, ".desks li", /Ben.*6\s×\s8/s);

  const cy = await device(t);
  await cy.goto(`${server.url}/join/${server.json("sign-in", "show", "3B").code}`);
  const path = await cy.getByRole("link", { name: "Cy" }).getAttribute("href");
  await cy.evaluate(async (path) => {
    for (let tries = 0; tries < 5; tries++) await fetch(path, { method: "POST", body: new URLSearchParams({ pictures: "1 1 1" }) });
  }, path);
  await sees(page, ".stuck", /Cy.*Locked out/s);
  await go(page, "button", /Unlock/);
  await sees(page, "#unlocked", "try their pictures again");
  await sees(page, ".people", "Cy");
});

test("a check is found and set with Enter, and is the child's next step", async (t) => {
  const { server, page, base } = await atClass(t);
  await page.goto(`${base}/set`);
  await page.getByRole("searchbox").fill("7 times");
  await page.getByRole("searchbox").press("Enter");
  await sees(page, ".shelf[open] li:first-child", "The 7 times table");
  await page.getByRole("searchbox").fill("check");
  await page.getByRole("searchbox").press("Enter");
  await page.check('.shelf[open] [value="tables-check"]');
  await Promise.all([page.waitForEvent("load"), page.locator('[name="due"]').press("Enter")]);
  await sees(page, "main", "Tables check");
  const ada = await homeOf(t, server, "Ada");
  await sees(ada, "#next-title", "Tables check");
  await touch(ada, "#next");
  await settled(ada);
  await sees(ada, ".pad", "Start");
});

test("a half-written lesson and a pasted list survive Back, and being signed out", async (t) => {
  const { server, page } = await atClass(t);
  await page.goto(`${server.url}/password`);
  await page.getByLabel(/password/i).last().fill("a long enough password");
  await go(page, "button", /Save/);
  await sees(page, "#password-saved", "saved");

  await go(page, "link", "Add a class");
  await page.locator('[name="class"]').fill("4C");
  await page.locator('[name="names"]').fill("Eve\nFay");
  await go(page, "link", "Lessons");
  await page.goBack();
  await page.waitForFunction(() => document.querySelector('[name="names"]').value === "Eve\nFay");

  await page.goto(`${server.url}/lessons/new`);
  await page.locator('[name="top.title"]').fill("Fridays");
  await go(page, "button", /^Add/);
  await page.locator('[name="puzzle-1.count"]').fill("3");
  await go(page, "link", "Settings");
  await page.goBack();
  await page.waitForFunction(() => document.querySelector('[name="puzzle-1.count"]')?.value === "3");

  await page.context().clearCookies();
  await page.locator('[value="save"]').click();
  await page.locator('dialog [name="name"]').fill("Ms Lee");
  await page.locator('dialog [name="password"]').fill("a wrong password");
  await page.locator("dialog button").click();
  await page.locator("dialog .notice").waitFor();
  await assertAccessible(page);
  await page.locator('dialog [name="password"]').fill("a long enough password");
  await go(page, "button", "Sign in and go on");
  assert.equal(server.json("lesson", "list").find(({ title }) => title === "Fridays").puzzles, 8);
});
