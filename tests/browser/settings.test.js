// Teachers, reports, backups, files from home, the doctor and the simulated class.

import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";
import { test } from "node:test";

import { device, followStaffLink, sees } from "./support/browser.js";
import { Server } from "./support/server.js";
import { assertSound, atDesk, choose, downloaded, send } from "./support/staff.js";

const OWNER = ["--owner"];

async function school(t) {
  const server = await Server.for(t);
  server.run(["learner", "add", "Ada", "--class", "3B"]);
  server.run(["learner", "add", "Cy", "--class", "4A"]);
  for (const name of ["Ada", "Cy"]) server.run(["practice", "--learner", name, "--lesson", "table-7", "--count", "1"], "skip\n");
  return server;
}

test("the owner adds a teacher, whose link leads to their own class and its papers", async (t) => {
  const server = await school(t);
  const owner = await atDesk(t, server, OWNER, "/settings/teachers");
  await owner.fill("#add [name=name]", "Ms Lee");
  await owner.getByLabel("3B").check();
  await send(owner, "Add, and make their link");
  await assertSound(owner);

  const page = await device(t, { size: "chromebook", language: "en-DE", hasTouch: false, isMobile: false });
  await followStaffLink(page, server.url + new URL(await owner.textContent(".link")).pathname);
  assert.equal(await page.locator(".side a", { hasText: "4A" }).count(), 0);
  await page.goto(`${server.url}${await page.locator(".side a", { hasText: "3B" }).getAttribute("href")}/handouts`);
  await assertSound(page);
  const open = page.getByRole("button", { name: "Open" });
  await page.selectOption("[name=format]", "csv");
  await page.getByLabel("The class's report").check();
  const { name, bytes } = await downloaded(page, open);
  assert.equal(name, "3B.csv");
  assert.match(String(bytes), /"Ada";/);
  await page.getByLabel("as separate files").check();
  assert.ok((await downloaded(page, open)).bytes.includes("Ada.csv"));
  await page.selectOption("[name=format]", "html");
  await page.getByLabel("Handouts for parents").check();
  await send(page, "Open");
  await sees(page, "h1", "Ada");
});

test("a backup is downloaded, and restored on a new server with its links", async (t) => {
  const server = await school(t);
  const card = new URL(server.link("--learner", "Ada")).pathname;
  const page = await atDesk(t, server, OWNER, "/settings");
  const { bytes } = await downloaded(page, page.getByText("Download a backup"));
  await page.locator("progress").waitFor({ state: "detached" });

  const other = await Server.for(t);
  const owner = await atDesk(t, other, OWNER, "/settings");
  await send(owner, "Restore a backup", "link");
  await assertSound(owner);
  await choose(owner, "half.zip", bytes.subarray(0, 500));
  await send(owner, "Restore");
  await sees(owner, "[role=alert]", "half.zip is not a whole sumdeck backup");
  await choose(owner, "school.zip", bytes);
  await send(owner, "Restore");
  await owner.locator("#restored").waitFor();
  assert.deepEqual(other.attempts("Ada"), server.attempts("Ada"));
  await owner.goto(`${other.url}/settings/restore`);
  await sees(owner, ".notice", "There is work here now");
  const child = await device(t);
  await child.goto(other.url + card);
  await sees(child, "h1", "Ada");
});

test("an export is imported, by a teacher only for their own, and the doctor mends", async (t) => {
  const server = await school(t);
  const page = await atDesk(t, server, OWNER, "/settings");
  await assertSound(page);
  const bytes = server.run(["export", "--output", "-"]);

  const other = await Server.for(t);
  other.run(["teacher", "add", "Ms Lee"]);
  const teacher = await atDesk(t, other, ["--teacher", "Ms Lee"], "/settings/import");
  await choose(teacher, "list.csv", "Ada\n");
  await send(teacher, "Import");
  await sees(teacher, "[role=alert]", "list.csv is not a file of sumdeck's");
  await choose(teacher, "all.json", bytes);
  await send(teacher, "Import");
  await sees(teacher, "[role=status]", "not in your classes: 2");
  await assertSound(teacher);
  const owner = await atDesk(t, other, OWNER, "/settings/import");
  await choose(owner, "all.json", bytes);
  await send(owner, "Import");
  assert.equal(other.attempts("Ada").length, 1);
  assert.deepEqual(other.attempts("Ada"), server.attempts("Ada"));

  appendFileSync(server.logOf("Ada"), "not an attempt\n");
  await send(page, "Check the data");
  await assertSound(page);
  await send(page, "Make a copy, and mend");
  await sees(page, "#verdict", "All is well");
});

test("the simulated class is marked, and nothing goes into it or comes out", async (t) => {
  const server = await Server.for(t);
  const page = await atDesk(t, server, OWNER, "/classes/new");
  page.setDefaultTimeout(180_000);
  const [opened] = await Promise.all([page.waitForResponse("**/demo"), page.getByText("Look at a simulated class").click()]);
  const demo = server.url + opened.headers().location;
  await page.waitForURL(demo);
  await page.goto(`${demo}/children`);
  await sees(page, ".notice", "simulated");
  await sees(page, "tbody", "Ada Demo");
  const status = (path, method) => page.evaluate(async ([path, method]) => (await fetch(path, { method })).status, [demo + path, method]);
  assert.deepEqual([await status("/export", "GET"), await status("/child", "POST")], [403, 403]);
  assert.deepEqual(server.json("learner", "list"), []);
});
