// Two teachers, two tabs, and two children of one name.

import assert from "node:assert/strict";
import { test } from "node:test";

import { device, followStaffLink, sees } from "./support/browser.js";
import { atClass, withWork } from "./support/class.js";
import { assertSound, unfold } from "./support/staff.js";

async function tap(page, name, role = "button") {
  await Promise.all([page.waitForEvent("load"), page.getByRole(role, { name, exact: true }).first().tap()]);
}

test("a class moves up to a colleague who agrees, and its teacher keeps the marks", async (t) => {
  const { server, page, base } = await atClass(t, { size: "tablet" });
  withWork(server);
  server.run(["teacher", "add", "Mr Roe", "--class", "4B"]);
  await page.goto(`${base}/children`);
  await unfold(page, "Move up a year");
  await page.getByLabel("Next year's class").fill("4b");
  await tap(page, "Move them all");
  await sees(page, ".notice", "when that class's teacher agrees");
  await assertSound(page);

  const colleague = await device(t, { size: "phone" });
  await followStaffLink(colleague, server.link("--teacher", "Mr Roe"));
  await sees(colleague, ".notice", "asks to move its 4 children up into 4B");
  await assertSound(colleague);
  await tap(colleague, "Take them");
  assert.equal(await colleague.locator("table.list tbody tr").count(), 4);

  await page.goto(`${base}/markbook`);
  await assertSound(page);
  await page.getByRole("link", { name: /^Marks up to/ }).tap();
  await sees(page, "table", "Six eights");
});

test("more time from a child's page is theirs alone, and a stale tab does not undo it", async (t) => {
  const { server, page, base } = await atClass(t, { size: "phone" });
  const { id } = server.json("assign", "six-eights", "--class", "3B", "--due", "2099-01-01");
  const ben = server.json("learner", "list").find((child) => child.name === "Ben");
  const stale = await page.context().newPage();
  await stale.goto(`${base}/work/${id}`);

  await page.goto(`${server.url}/children/${ben.id}/work/${id}`);
  await assertSound(page);
  await page.getByLabel("This child's last day").fill("2099-02-02");
  await tap(page, "Save");
  const dues = () => ["Ada", "Ben"].map((name) => server.json("report", "--learner", name).assignments[0].due);
  assert.deepEqual(dues(), ["2099-01-01", "2099-02-02"]);

  await stale.locator("[name=due]").fill("2099-01-05");
  await tap(stale, "Save");
  await sees(stale, "[role=alert]", "changed after you opened the page");
  assert.equal(await stale.locator("[name=due]").inputValue(), "2099-01-05");
  await sees(stale, "fieldset", "Ben, who has until");
  await tap(stale, "Save");
  assert.deepEqual(dues(), ["2099-01-05", "2099-02-02"]);
});

test("a colleague's lesson can be copied, and one's own edit reaches open work when ticked", async (t) => {
  const { server, page } = await atClass(t, { size: "tablet" });
  await page.goto(`${server.url}/lessons`);
  await sees(page, "h2", "Colleagues' lessons");
  await tap(page, "Six eights", "link");
  assert.equal(await page.locator("a[href$='/edit']").count(), 0);
  await page.locator("a[href^='/lessons/new?from=']").tap();
  await page.locator("[name='top.title']").fill("Mine");
  await tap(page, "Save the lesson");
  server.run(["assign", "mine", "--class", "3B"]);

  const tabs = [page, await page.context().newPage()];
  for (const tab of tabs) await tab.goto(`${server.url}/lesson/mine/edit`);
  await page.locator("[name='top.title']").fill("First");
  await page.getByLabel("Change it in work that is not yet due").tap();
  await tap(page, "Save the lesson");
  await tabs[1].locator("[name='top.title']").fill("Second");
  await tap(tabs[1], "Save the lesson");
  await sees(tabs[1], "[role=alert]", "changed after you opened the page");
  await assertSound(tabs[1]);
  await tap(tabs[1], "Save the lesson");
  assert.equal(server.json("lesson", "show", "mine").title, "Second");
  assert.match(server.run(["assignment", "list"]), /First/);
});
