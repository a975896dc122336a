// The round, the timed check, and the focus.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible, device, sees, signIn } from "./support/browser.js";
import { atClass, go } from "./support/class.js";
import { Server } from "./support/server.js";
import { assertFits, assertFitsEverywhere, open, play, settled, skipTeaching, touch } from "./support/table.js";

async function onTables(t, options) {
  const server = await Server.for(t);
  const page = await signIn(t, server, { size: "phone", ...options });
  server.run(["focus", "tables", "--learner", "Ada"]);
  return { server, page };
}

/** The product that the sitting is asking for. */
async function product(page) {
  const { events } = await page.evaluate(async () => (await fetch("/api/sittings/current")).json());
  const [a, b] = (events[0].expression ?? events[0].question).match(/\d+/g);
  return a * b;
}

for (const language of ["en", "ru"]) {
  test(`the pile grows, and a miss is shown and then keyed (${language})`, async (t) => {
    const { server, page } = await onTables(t, { language });
    await open(page, server, "start&seed=1");
    await skipTeaching(page);
    for (const count of ["1", "2"]) {
      await play(page, `=${await product(page)} check`);
      assert.equal(await page.textContent(".won-pile b"), count);
    }
    const answer = await product(page);
    await play(page, "=1 check");
    await sees(page, '[data-tone="wrong"] .words', String(answer));
    await assertFitsEverywhere(page, "a miss");
    await assertAccessible(page);
    await play(page, `=${answer} check`);
    assert.deepEqual(server.attempts("Ada").map(({ outcome }) => outcome), ["skipped", "first-try", "first-try", "solved"]);
    assert.equal(await page.locator("[role=timer]").count(), 0);
  });
}

test("the time on the network is not the child's", async (t) => {
  const { server, page } = await onTables(t);
  await open(page, server, "round");
  await page.route("**/lines", (route) => setTimeout(() => route.continue(), 1500));
  await play(page, `=${await product(page)} check`);
  const [{ millis, thinking_millis: thinking }] = server.attempts("Ada");
  assert.ok(thinking > 0 && millis - thinking >= 1400, `${thinking} of ${millis}`);
});

test("on a slow link each answer of a round waits for one reply and nothing else", async (t) => {
  const { server, page } = await onTables(t);
  await open(page, server, "round");
  const asked = [];
  page.on("request", (request) => asked.push(request.url().split("/").at(-1)));
  for (let count = 0; count < 3; count++) await play(page, `=${await product(page)} check`);
  // The browser fetches the tab's icon when it pleases, and nothing waits for it.
  assert.deepEqual(asked.filter((name) => name !== "icon.svg"), Array(3).fill(["current", "lines"]).flat());
});

test("a check takes what is in the box when the time is up, and ends with the answers", async (t) => {
  const { server, page } = await onTables(t);
  await page.clock.install();
  await go(page, "link", "Timed check");
  await Promise.all([page.waitForEvent("load"), touch(page, page.getByRole("link", { name: "18 seconds" }))]);
  for (let number = 1; number <= 28; number++) {
    if (number === 1 || number === 4) await touch(page, page.getByRole("button", { name: "Start" }));
    await page.locator(".snap.waiting").waitFor();
    if (number === 7) {
      await page.reload();
      await page.locator(".snap.waiting").waitFor();
    }
    await page.clock.fastForward(3000);
    await settled(page);
    assert.equal(await page.locator('[data-line="hint"]').count(), 0);
    if (number === 4) await assertFits(page, "a question");
    if (number !== 5) await page.keyboard.type(String(number === 6 ? 1 : await product(page)));
    if (number === 4 || number === 5) await page.clock.fastForward(18_000);
    else await page.keyboard.press("Enter");
  }
  await sees(page, "#prompt", "You got 23 out of 25.");
  const marks = await page.locator(".answers li").evaluateAll((all) => all.map((item) => item.className));
  assert.deepEqual(marks.slice(0, 4), ["right", "unanswered", "wrong", "right"]);
  assert.ok(server.attempts("Ada").every((attempt) => "thinking_millis" in attempt), "the page times even a reloaded question");
  await assertFits(page, "the answers");
  await assertAccessible(page);
  assert.deepEqual(server.json("report", "--learner", "Ada").checks.map(({ score, seconds }) => [score, seconds]), [[23, 18]]);
});

test("a teacher keeps the class on tables, and a parent moves their own child to sums", async (t) => {
  const { server, page } = await atClass(t);
  const focusOf = (name) => server.json("report", "--learner", name).focus;
  await go(page, "link", "Facts");
  await page.getByLabel("Times tables only").check();
  await page.getByRole("button", { name: "Save" }).click();
  await page.locator("#focused").waitFor();

  const phone = await device(t, { size: "phone" });
  await phone.goto(server.link("--parent", "Ben"));
  assert.ok(await phone.getByLabel("Times tables only").isChecked());
  await phone.getByLabel("Adding and taking away only").tap();
  await phone.getByRole("button", { name: "Save" }).tap();
  await phone.locator("#focused").waitFor();
  assert.deepEqual(["Ada", "Ben"].map(focusOf), ["tables", "sums"]);

  await page.reload();
  await sees(page, "#focus", "Adding and taking away only (now 1)");
});
