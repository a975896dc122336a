// Writing a lesson in the form, and printing it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { sees } from "./support/browser.js";
import { Server } from "./support/server.js";
import { assertSound, atDesk, choose, downloaded, send, unfold } from "./support/staff.js";

test("samples and faults follow the typing, and the form saves a lesson's file", async (t) => {
  const server = await Server.for(t);
  const page = await atDesk(t, server, ["--owner"], "/lessons/new");
  const tables = page.getByLabel("Times tables");
  await tables.fill("99");
  await sees(page, ".field:has([aria-invalid=true])", "whole numbers from 1 to 14");
  await assertSound(page);
  await tables.fill("7");
  await sees(page, ".dealt .samples b", /7 ×|× 7/);
  assert.equal(await tables.getAttribute("aria-invalid"), "false");

  await send(page, "Add a part");
  await page.getByLabel("Kind of puzzle").last().selectOption("fibonacci-gap");
  await page.getByLabel("Your own numbers").waitFor({ state: "attached" });
  await send(page, "Save the lesson");
  await sees(page, ".field:has([name='top.title'])", "from 1 to 200 characters");
  assert.equal(await tables.inputValue(), "7");
  await page.fill("[name='top.title']", 'Sevens "again"');
  await send(page, "Save the lesson");
  await assertSound(page);
  const { source, puzzles } = server.json("lesson", "show", "sevens-again");
  assert.equal(puzzles, 10);
  assert.match(source, /kind = "twelve-make"\ncount = 5\ntables = \[7\]\n/);
  assert.equal(String((await downloaded(page, page.getByRole("link", { name: "Download its file" }))).bytes), source);

  await send(page, "Edit", "link");
  await page.getByLabel("How many puzzles").first().fill("2");
  await send(page, "Save the lesson");
  assert.equal(server.json("lesson", "show", "sevens-again").puzzles, 7);
  await send(page, "Open it to print");
  assert.equal(await page.locator(".questions > li").count(), 7);
});

test("a flawed file is refused with its line, in Russian too", async (t) => {
  const server = await Server.for(t);
  const page = await atDesk(t, server, ["--owner"], "/lessons", { language: "ru" });
  await unfold(page, "из файлов");
  await choose(page, "ours.toml", 'title = "Наш"\n[[puzzle]]\nkind = "fibonacci-gup"');
  await send(page, "Добавить");
  await sees(page, "[role=alert]", "ours.toml:3");
  await assertSound(page);
  await choose(page, "ours.toml", 'title = "Наш"\n[[puzzle]]\nkind = "fibonacci-gap"');
  await send(page, "Добавить");
  await send(page, "Наш", "link");
  await unfold(page, "Убрать этот урок");
  await send(page, "Убрать");
  assert.ok(server.json("lesson", "list").every(({ built_in }) => built_in));
});
