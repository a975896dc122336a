// A teacher follows a class's work and sets more, and a parent reads their page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible, assertFitsAcross, device, sees } from "./support/browser.js";
import { atClass, go, withWork } from "./support/class.js";
import { open, play, skipTeaching } from "./support/table.js";

const assignments = (server) => server.json("assignment", "list");

test("today names who needs help, sets a fact for just those who miss it, and opens a mark", async (t) => {
  const { server, page, base } = await atClass(t);
  await sees(page, "h2", "Get them started");
  withWork(server);
  await page.reload();
  await sees(page, ".worth li", /6 × 8 is hard for 2 children\s+Their wrong answers include 42\./);
  await go(page, "link", "Print their card");
  assert.deepEqual(await page.locator("article h2").allTextContents().then((all) => all.map((name) => name.trim())), ["<b>Di</b>"]);

  await page.goto(base);
  await go(page, "button", "Set it for these 2");
  await sees(page, ".lines li", /6 × 8 and its neighbours\s*Ben and Cy/);
  await go(page, "link", "Today");
  await sees(page, ".worth li", "Work for this is set");

  await page.locator("tr", { hasText: "Ben" }).getByRole("link", { name: "0/1" }).click();
  await sees(page, ".worked .wrong", "Said 42 for 6 × 8, which is 48.");
  assert.equal(await page.locator(".worked > li").count(), 1, "later practice is no part of the mark");

  await go(page, "link", "Facts");
  await sees(page, "#behind", /Miss it: 2\s*BenCy/);
  await page.getByRole("link", { name: "7 × 8: not tried" }).first().click();
  await sees(page, "#behind", /7 × 8 = 56\s*Have not met it: 4/);
});

test("work is found, refused with nothing lost, set once, changed, excused and withdrawn", async (t) => {
  const { server, page } = await atClass(t, { javaScriptEnabled: false });
  await go(page, "link", "Set work");
  await page.getByLabel("Curriculum code").selectOption("3.OA.C.7");
  await page.getByLabel("Words in the title").fill("7 TIMES");
  await go(page, "button", "Find");
  assert.equal(await page.locator('[value="six-eights"]').count(), 0);
  await page.check('[name="lesson"][value="table-7"]');
  await page.getByLabel("Some children").check();
  for (const name of ["Ada", "Ben"]) await page.getByLabel(name, { exact: true }).check();
  const soon = await page.getByLabel("Due on").inputValue();
  await page.getByLabel("Starts on").fill("2099-01-01");
  await go(page, "button", "Set this work");
  await sees(page, "[role=alert]", "Change one of the two days");
  assert.equal(await page.locator("input:checked").count(), 4);
  assert.equal(await page.getByLabel("Due on").inputValue(), soon);
  assert.deepEqual(assignments(server), []);

  await page.getByLabel("Starts on").fill("");
  const [sent] = await Promise.all([page.waitForRequest((one) => one.method() === "POST"), go(page, "button", "Set this work")]);
  const headers = { ...(await sent.allHeaders()), host: new URL(server.url).host };
  const again = await page.request.post(`http://127.0.0.1:${server.port}${new URL(sent.url()).pathname}`, { headers, data: sent.postData(), maxRedirects: 0 });
  assert.equal(again.status(), 303);
  assert.deepEqual(assignments(server).map(({ lessons, due }) => [lessons, due]), [[["table-7"], soon]]);

  await go(page, "link", "Change or excuse");
  await page.getByLabel("Due on").fill("");
  await page.getByLabel("Ben", { exact: true }).check();
  await go(page, "button", "Save");
  await sees(page, ".lines li", "Ada and Ben · no due date");
  const status = (name) => server.json("report", "--learner", name).assignments.map((one) => one.status);
  assert.deepEqual([status("Ada"), status("Ben"), status("Cy")], [["open"], ["excused"], []]);

  await go(page, "link", "Change or excuse");
  await page.getByText("Withdraw", { exact: true }).click();
  await go(page, "button", "Withdraw this work");
  await sees(page, ".done", "The work is withdrawn.");
  assert.deepEqual(assignments(server), []);
  await go(page, "button", "Bring it back");
  await sees(page, "#restored", "The work is back");
  assert.deepEqual([status("Ada"), status("Ben")], [["open"], ["excused"]]);
});

test("a search keeps what is ticked, and a lesson is tried with nothing recorded", async (t) => {
  const { server, page, base } = await atClass(t);
  await page.goto(`${base}/set?words=eights`);
  await page.check('[value="six-eights"]');
  await page.getByLabel("Topic").selectOption("harder-tables");
  await page.locator('#chosen [value="six-eights"]:checked').waitFor();
  const [trial] = await Promise.all([page.waitForEvent("popup"), page.locator("#chosen").getByRole("link").click()]);
  await sees(trial, "#lesson", "Six eights");
  await skipTeaching(trial);
  await play(trial, "=42 check");
  await sees(trial, ".coach", "42");
  assert.match(await trial.getByRole("link", { name: "End the trial" }).getAttribute("href"), /\/set\?/);
  await play(trial, "=48 check");
  assert.equal(server.json("report", "--class", "3B").attempts, 0);
});

test("live shows who is stuck and on what without a reload, and the projector shows no child", async (t) => {
  const { server, page } = await atClass(t);
  await go(page, "link", /^Live$/);
  await sees(page, "#summary", "Nobody is practising now");
  const ben = await device(t);
  await ben.goto(server.link("--learner", "Ben"));
  await open(ben, server, "lesson=six-eights");
  await sees(page, ".desks li", /Ben\s+6 × 8 = \?\s+Six eights · 1\sof/);
  await play(ben, "=42 check");
  await play(ben, "=54 check");
  await sees(page, ".stuck", /2 wrong tries\s+Said 54 for 6 × 8/);
  await sees(page, "#headcount", "4 children, 1 practising now");
  await assertAccessible(page);

  await go(page, "button", "Switch games off");
  await sees(page, "#games", "Whole games are off");
  await server.kill();
  await page.locator("#lost").waitFor();
  await server.start();
  await page.locator("#lost").waitFor({ state: "hidden" });

  await go(page, "link", "Show on the projector");
  assert.equal(await page.textContent(".class-code"), server.json("sign-in", "show", "3B").code);
  assert.doesNotMatch(await page.innerText("main"), /Ada|Ben/);
});

test("a parent reads one page on a phone, until the teacher revokes the link", async (t) => {
  const { server, page, base } = await atClass(t);
  withWork(server);
  server.run(["assign", "table-7", "--learner", "Ben", "--due", "tomorrow"]);
  await page.goto(`${base}/parents`);
  const link = server.url + new URL(await page.locator("article", { hasText: "Ben" }).locator(".url").textContent()).pathname;
  const phone = await device(t, { size: "phone", language: "ru" });
  await phone.goto(link);
  await sees(phone, "main", /Что задано\s*Умножение на 7/);
  await go(phone, "link", "English");
  await sees(phone, ".news .felt", /To play tonight.*6\s×\s8/s);
  assert.doesNotMatch(await phone.innerText("main"), /Ada|Cy/);
  await assertAccessible(phone);
  await assertFitsAcross(phone);

  await page.locator("summary", { hasText: /Revoke.*Ben/ }).click();
  await go(page, "button", "Yes, replace it");
  assert.equal((await phone.goto(link)).status(), 403);
});

test("every page, empty and full, fits a phone and has no finding", async (t) => {
  const { server, page, base } = await atClass(t, { size: "phone", language: "ru" });
  const check = async (url) => {
    assert.equal((await page.goto(url)).status(), 200, url);
    await assertAccessible(page);
    await assertFitsAcross(page);
  };
  for (const tab of ["", "/live", "/facts", "/work", "/projector"]) await check(base + tab);
  withWork(server);
  await check(base);
  const links = ["tbody th a", "thead a", "a.chip"].map((link) => page.locator(`.book ${link}`).last().getAttribute("href"));
  for (const path of await Promise.all(links)) await check(server.url + path);
  for (const tab of ["/markbook", "/facts", "/work", "/set?age=8", "/parents"]) await check(base + tab);
});
