// Homework from a parent's phone, over HTTPS, and devices that change hands.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible, assertFitsAcross, device, sees } from "./support/browser.js";
import { SIX_EIGHTS, go } from "./support/class.js";
import { Server } from "./support/server.js";
import { assertSound, atDesk, send, unfold } from "./support/staff.js";
import { play, settled, touch } from "./support/table.js";

async function school(t) {
  const server = await Server.for(t, { hasHttps: true });
  for (const name of ["Ada Lee", "Ben Lee"]) server.run(["learner", "add", name, "--class", "3B"]);
  server.addLesson("six-eights", SIX_EIGHTS);
  server.run(["assign", "six-eights", "--class", "3B", "--due", "tomorrow"]);
  return { server, base: `/classes/${server.json("class", "list")[0].id}` };
}

async function looksRight(page) {
  await assertFitsAcross(page);
  await assertAccessible(page);
}

const press = (page, name, role = "button") => Promise.all([page.waitForEvent("load"), touch(page, page.getByRole(role, { name }).first())]);

test("a parent opens two links, follows a link to work, hands over, and comes back by the PIN", async (t) => {
  const { server, base } = await school(t);
  const teacher = await atDesk(t, server, ["--owner"], `${base}/work`);
  await assertSound(teacher);
  await unfold(teacher, "Link for the children");
  const work = await teacher.locator(".work-link input").inputValue();
  await teacher.getByRole("button", { name: "Copy" }).click();
  await sees(teacher, "button", "Copied");

  const phone = await device(t, { size: "phone" });
  for (const name of ["Ada Lee", "Ben Lee"]) await phone.goto(server.link("--parent", name));
  await phone.goto(work);
  assert.deepEqual(await phone.locator("h1").allInnerTexts(), ["Ada Lee", "Ben Lee"]);
  await looksRight(phone);
  await phone.getByLabel("Choose a PIN").first().fill("2468");
  await press(phone, "Hand over to Ada");
  await settled(phone);
  await play(phone, "=48 check");
  assert.deepEqual(server.attempts("Ada Lee").map(({ outcome }) => outcome), ["first-try"]);

  await phone.goto(`${server.url}/home`);
  await press(phone, "For parents", "link");
  await looksRight(phone);
  for (const [pin, said] of [["1111", "not the PIN"], ["2468", "Hand over to Ben"]]) {
    await phone.getByLabel("Your PIN").fill(pin);
    await go(phone, "button", "Open my page");
    await sees(phone, "main", said);
  }
  await press(phone, "Hand over to Ben");
  await phone.goBack();
  await phone.getByLabel("Your PIN").waitFor();
});

test("the pages can be installed, and one that is opened with no connection says so", async (t) => {
  const { server } = await school(t);
  const phone = await device(t, { size: "phone" });
  await phone.goto(server.link("--learner", "Ada Lee"));
  await phone.evaluate(() => navigator.serviceWorker.ready);
  const inspector = await phone.context().newCDPSession(phone);
  const { errors, manifest } = await inspector.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { url, sizes } of manifest.icons) {
    const side = await phone.evaluate((src) => new Promise((resolve) => Object.assign(new Image(), { src }).addEventListener("load", ({ target }) => resolve(target.width))), url);
    assert.equal(sizes, `${side}x${side}`);
  }
  await server.kill();
  await phone.goto(manifest.startUrl);
  await sees(phone, "h1", "No connection");
  await looksRight(phone);
  await server.start();
  await press(phone, "Try again", "link");
  await sees(phone, "h1", "Hello, Ada");
});

test("an old tab does not keep the last child's home", async (t) => {
  const { server } = await school(t);
  const old = await device(t);
  await old.goto(server.link("--learner", "Ada Lee"));
  const tab = await old.context().newPage();
  await tab.goto(server.link("--learner", "Ben Lee"));
  await sees(old, "h1", "Hello, Ben");
  await tab.goto(`${server.url}/card/an/old-one`);
  await sees(old, "h1", "class code");
});

test("a family's tablet joins by the code on the parent's computer", async (t) => {
  const server = await Server.for(t, { hasHttps: true });
  const owner = await atDesk(t, server, ["--owner"], "/grown-ups");
  await owner.getByLabel("Child's first name").fill("Ada");
  await owner.getByLabel("Age").fill("6");
  await send(owner, "Only add them, for now");
  await assertSound(owner);
  await unfold(owner, "Add the family's tablet");
  await send(owner, "Show the QR code");
  await assertSound(owner);
  const tablet = await device(t);
  await tablet.goto(await owner.locator(".link").innerText());
  await looksRight(tablet);
  await press(tablet, "Yes, use this tablet");
  await press(tablet, "Ada");
  await sees(tablet, "h1", "Hello, Ada");
});

for (const language of ["en", "ru"]) {
  test(`the page about children's data has the owner's time, and prints on one sheet (${language})`, async (t) => {
    const { server } = await school(t);
    const owner = await atDesk(t, server, ["--owner"], "/settings");
    await unfold(owner, "Erase children who have left");
    await owner.getByLabel("Months after").fill("18");
    await send(owner, "Save the time");
    const page = await device(t, { size: "phone", language });
    await page.goto(`${server.url}/privacy`);
    await sees(page, "li", /18 (months|мес)/);
    await looksRight(page);
    for (const format of ["A4", "Letter"]) {
      const printed = await page.pdf({ format, margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } });
      assert.equal(printed.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
    }
  });
}
