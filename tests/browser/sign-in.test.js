// Getting in, by touch: a family's first run, and a class.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible, assertFitsAcross, device, followStaffLink, sees } from "./support/browser.js";
import { Server } from "./support/server.js";
import { settled, touch } from "./support/table.js";

async function looksRight(page) {
  await assertFitsAcross(page);
  await assertAccessible(page);
}

test("a parent gives a name and an age, and the child is at a puzzle with no grown-up rights", async (t) => {
  const server = await Server.for(t);
  const page = await device(t, { size: "phone" });
  await followStaffLink(page, server.link("--owner"));
  await page.getByLabel("Child's first name").fill("Ada");
  await page.getByLabel("Age").fill("6");
  await looksRight(page);
  await page.getByRole("button", { name: "Hand over and start" }).tap();
  await settled(page);
  assert.ok(await page.getAttribute("#felt", "data-kind"));
  assert.equal((await page.goto(`${server.url}/grown-ups`)).status(), 403);

  await page.goto(`${server.url}/home`);
  await touch(page, page.getByRole("button", { name: "Not Ada?" }));
  await touch(page, ".question .leave");
  await sees(page, "h1", "Who are you?");
  await looksRight(page);
  await touch(page, page.getByRole("button", { name: "Ada" }));
  await sees(page, "h1", "Hello, Ada!");
});

test("a child gives the class code, their name and their pictures, and leaves", async (t) => {
  const server = await Server.for(t);
  server.run(["class", "add", "3B"]);
  server.run(["learner", "add", "Ada", "--class", "3B"]);
  const { code, learners: [{ pictures }] } = server.json("sign-in", "show", "3B");
  const page = await device(t, { size: "phone" });
  const tapPictures = async (numbers) => {
    for (const number of numbers) await touch(page, `button.tile[value="${number}"]`);
  };
  await page.goto(server.url);
  assert.doesNotMatch(await page.content(), /Ada/);
  await looksRight(page);
  await page.fill("#code", code);
  await touch(page, page.getByRole("button", { name: "Go" }));
  await touch(page, page.getByRole("link", { name: "Ada" }));
  await page.waitForURL("**/who/*");
  await tapPictures([...pictures].reverse());
  await sees(page, '[role="alert"]', "not your pictures");
  await page.waitForLoadState();
  await looksRight(page);
  await tapPictures(pictures);
  await sees(page, "h1", "Hello, Ada!");

  await touch(page, page.getByRole("button", { name: "Not Ada?" }));
  await touch(page, ".question .leave");
  await sees(page, "h1", "Who are you?");
  await page.goBack();
  await page.locator("h1").filter({ hasNotText: "Hello" }).waitFor();
});
