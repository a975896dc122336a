// From a spreadsheet to a class, and looking after its children.

import assert from "node:assert/strict";
import { test } from "node:test";

import { sees } from "./support/browser.js";
import { Server } from "./support/server.js";
import { assertSound, atDesk, choose, send, unfold } from "./support/staff.js";

const LEE = ["--teacher", "Ms Lee"];
const names = (server, ...flags) => server.json("learner", "list", ...flags).map(({ name }) => name);

test("a teacher sees who is left out, corrects a column, and only then imports", async (t) => {
  const server = await Server.for(t);
  server.run(["teacher", "add", "Ms Lee"]);
  const page = await atDesk(t, server, LEE, "/classes/new");
  await assertSound(page);
  await choose(page, "3B.csv", "First name,Surname,Role\nAda,Ash,student\n<b>Ben</b>,Birch,student\nJo,Lee,teacher\n");
  await send(page, "Next: check the list");
  await sees(page, "[role=alert]", "Type the class's name");
  await page.getByLabel("The class's name").fill("3B");
  await send(page, "Read it again");
  await sees(page, "#left-out li", /Jo Lee\s+staff/);
  await sees(page, "#pupils", "<b>Ben</b> Birch");
  await assertSound(page);

  await unfold(page, "Correct the class");
  await page.locator("[name=column]").nth(1).selectOption("ignored");
  await send(page, "Confirm");
  await sees(page, "[role=alert]", "read again with your corrections");
  assert.deepEqual(names(server), []);
  await send(page, "Confirm");
  await sees(page, "#imported", "The list is in");
  assert.deepEqual(names(server, "--class", "3B").sort(), ["<b>Ben</b>", "Ada"]);
  assert.deepEqual(server.json("teacher", "list")[0].classes, ["3B"]);
  await assertSound(page);
});

test("a doubtful column and row are asked about, and rows are unticked and ticked", async (t) => {
  const server = await Server.for(t);
  server.run(["teacher", "add", "Ms Lee"]);
  const page = await atDesk(t, server, LEE, "/classes/new");
  await page.fill("[name=class]", "3B");
  const rows = ["First name,Tv,Surname,Group,Seat", "As it is,,on the certificate", "Ada,de,Vos,Red,1", "Ben,,Birch,Red,2", "Miss,,Cole,,3"];
  await choose(page, "3B.csv", rows.join("\n"));
  await send(page, "Next: check the list");
  await sees(page, "[role=alert]", "may be in column 2 “Tv”");
  await assertSound(page);
  await page.getByLabel("column 2").selectOption("surname-prefix");
  await send(page, "Read it again");
  await sees(page, "[role=alert]", /Row 2: .* may be a note/);
  await send(page, "Leave this row out");
  await sees(page, "#columns", "Not read: column 5 “Seat”");
  await sees(page, "#pupils", "3B (group Red)");
  await assertSound(page);
  await page.getByRole("checkbox", { name: "Ben Birch" }).uncheck();
  await page.getByRole("checkbox", { name: "Miss Cole" }).check();
  await send(page, "Confirm");
  await sees(page, "tbody tr", /Ada de Vos\s+Red/);
  assert.deepEqual(names(server), ["Ada de Vos", "Miss Cole"]);
});

test("without scripts: letters are chosen, a namesake is asked about, and a colleague's class is refused", async (t) => {
  const server = await Server.for(t);
  server.run(["learner", "add", "Анна Белова", "--class", "2А"]);
  server.run(["class", "add", "4A"]);
  server.run(["teacher", "add", "Ms Lee", "--class", "2А"]);
  const page = await atDesk(t, server, LEE, "/classes/new", { javaScriptEnabled: false });
  await page.fill("[name=class]", "4A");
  const windows1251 = [..."Анна Белова\n"].map((letter) => letter.codePointAt(0)).map((code) => (code > 127 ? code - 0x350 : code));
  await choose(page, "list.csv", windows1251);
  await send(page, "Next: check the list");
  if (!(await page.isVisible("[name=encoding]"))) await unfold(page, "Correct the class");
  await page.selectOption("[name=encoding]", "windows-1251");
  await send(page, "Read it again");
  await page.getByLabel("who is Анна Белова").selectOption({ index: 1 });
  await send(page, "Confirm");
  await sees(page, "[role=alert]", "not one of yours");
  await unfold(page, "Correct the class");
  await page.fill("[name=class]", "Club");
  await send(page, "Read it again");
  await send(page, "Confirm");
  assert.deepEqual(server.json("learner", "list").map(({ classes }) => classes), [["2А", "Club"]]);
});

test("children are grouped, removed and brought back, merged, erased and moved up", async (t) => {
  const server = await Server.for(t);
  server.run(["teacher", "add", "Ms Lee"]);
  const page = await atDesk(t, server, LEE, "/classes/new");
  await page.fill("[name=class]", "3B");
  await page.fill("[name=names]", "Ada Ash\nAdda Ash\nBen Birch\nCy Cole");
  await send(page, "Next: check the list");
  await send(page, "Confirm");
  const list = page.url().split("#")[0];

  await page.getByRole("checkbox", { name: "Ben Birch" }).check();
  await send(page, "Put in the group");
  await sees(page, "[role=alert]", "Type the group's name");
  await page.fill("[name=group]", "Gold");
  await send(page, "Put in the group");
  await sees(page, "tbody tr", /Ben Birch\s+Gold/);

  await page.getByRole("button", { name: "Tick all" }).click();
  await send(page, "Remove");
  assert.deepEqual(names(server), []);
  await send(page, "Undo");
  await sees(page, "tbody tr", /Ben Birch\s+Gold/);

  await send(page, "Details : Adda Ash", "link");
  await assertSound(page);
  await unfold(page, "Entered twice?");
  await page.selectOption("[name=same-as]", { index: 1 });
  await send(page, "Merge them");
  await sees(page, ".notice", "now counts for Ada Ash");

  await page.goto(list);
  await send(page, "Details : Cy Cole", "link");
  await unfold(page, "Erase for good");
  await page.fill("[name=erased]", "Cy");
  await send(page, "Erase");
  await sees(page, "[role=alert]", "Nothing was erased");
  await page.fill("[name=erased]", "cy cole");
  await send(page, "Erase");
  assert.deepEqual(names(server, "--removed"), ["Adda Ash"]);

  await unfold(page, "Move up a year");
  await page.fill("[name=next]", "4B");
  await send(page, "Move them all");
  assert.deepEqual(names(server, "--class", "4B"), ["Ada Ash", "Ben Birch"]);
  await unfold(page, "Remove the class");
  await send(page, "Remove it");
  await send(page, "Bring back : 4B");
  assert.equal(server.json("class", "list").find(({ name }) => name === "4B").learners, 2);
});
