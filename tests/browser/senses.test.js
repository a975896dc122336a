// Pictures, speech, sound, and how much has to be fetched.

import assert from "node:assert/strict";
import { test } from "node:test";

import { device, sees, signIn } from "./support/browser.js";
import { Server } from "./support/server.js";
import { atPuzzles, lessonOf, open, play, settled, skipTeaching, touch } from "./support/table.js";

const COLD_BYTES = 100_000;
const BRITISH = { locale: "en-GB" };

/** A headless browser has no voices. These note what they are given, and so do the chimes. On iOS nothing is said before a tap. */
function listen(isIos) {
  Object.assign(window, { said: [], tones: 0, SpeechSynthesisUtterance: function (text) { this.text = text; } });
  speechSynthesis.getVoices = () => [
    { name: "far", lang: "en-GB", localService: false, default: true },
    { name: "joke", lang: "en-GB", localService: true, default: true, voiceURI: "com.apple.speech.synthesis.voice.Bells" },
    { name: "foreign", lang: "en-AU", localService: true, default: true },
    { name: "near", lang: "en_GB", localService: true, default: true },
  ];
  let isAllowed = !isIos;
  let isSpeaking = false;
  Object.defineProperty(speechSynthesis, "speaking", { get: () => isSpeaking });
  speechSynthesis.speak = ({ text, voice }) => {
    isAllowed ||= window.event?.type === "click";
    if (!isAllowed || !text) return;
    window.said.push(`${voice.name}: ${text}`);
    isSpeaking = true;
    setTimeout(() => (isSpeaking = false));
  };
  OscillatorNode.prototype.start = () => window.tones++;
  OscillatorNode.prototype.stop = () => {};
}

test("slips and hints come with dots, ten-frames and number lines", async (t) => {
  const { page } = await atPuzzles(t, [
    { kind: "twelve-total", hand: "7S 8C", expression: "7*8" },
    { kind: "twelve-total", hand: "8S 5C", expression: "8 + 5" },
    { kind: "fibonacci-gap", sequence: "25 38 ?" },
  ]);
  const counters = () => Promise.all(["counted", "added"].map((look) => page.locator(`.drawing .${look}`).count()));
  await play(page, "=48 check");
  assert.deepEqual(await counters(), [48, 8]);
  assert.deepEqual(await page.locator(".drawing text").allTextContents(), ["48", "+8"]);
  await play(page, "skip =2 check");
  assert.deepEqual(await counters(), [8, 5]);
  await play(page, "skip =2 check");
  assert.deepEqual(await page.locator(".drawing text").allTextContents(), ["+20", "+5", "38", "58", "?"]);
});

test("the first lessons are read aloud unasked, by the device's own voice, until sound is turned off", async (t) => {
  const server = await Server.for(t);
  const page = await signIn(t, server, BRITISH);
  await page.addInitScript(listen);
  const heard = () => page.evaluate(() => ({ said: window.said.splice(0), tones: window.tones }));
  const [first] = server.json("lesson", "list");
  await open(page, server, `lesson=${first.id}`);
  const { said } = await heard();
  assert.ok(said.length > 0 && said.every((line) => line.startsWith("near: ") && !line.includes("+")), said.join("\n"));
  await skipTeaching(page);
  await play(page, "hint");
  assert.ok((await heard()).tones > 0);

  await touch(page, '[title="Sound"]');
  await page.reload();
  await play(page, "hint");
  assert.deepEqual(await heard(), { said: [], tones: 0 });
});

test("later lessons are read aloud when asked, and a screen reader is told the verdict", async (t) => {
  const { page } = await atPuzzles(t, ["twelve-total"], BRITISH);
  await page.addInitScript(listen);
  await page.reload();
  await play(page, "=40 check");
  await sees(page, '[role="log"]', /Nearly.* times /);
  await touch(page, ".asking .speak");
  assert.deepEqual(await page.evaluate(() => window.said), ["near: What does 7 times 8 minus 8 make?"]);
});

test("on iOS a new child is spoken to from the first page on, and a teacher's sum is read as a sum", async (t) => {
  const server = await Server.for(t);
  server.addLesson("ours", `teach = "Try 9-4, 3x4 and 8/2."\nages = [5, 6]\n${lessonOf("twelve-total")}`);
  const page = await signIn(t, server, BRITISH);
  await page.addInitScript(listen, true);
  const hears = async (pattern) => {
    await touch(page, ".question .listen");
    assert.match((await page.evaluate(() => window.said.splice(0))).join(" "), pattern);
  };
  await page.reload();
  await hears(/^near: .*Tap the big yellow button/);
  await touch(page, "#next");
  await hears(/^near: How old are you\?/);
  await page.goto(`${server.url}/play?lesson=ours`);
  await hears(/Try 9 minus 4, 3 times 4 and 8 divided by 2/);
  await play(page, "=40 check");
  assert.match((await page.evaluate(() => window.said)).join(" "), /You said 40|40 is/);
});

test("under 100 kB comes over the wire, from a cold cache to the first puzzle", async (t) => {
  const server = await Server.for(t);
  server.run(["learner", "add", "Ada"]);
  const page = await device(t, { language: "ru" });
  const network = await page.context().newCDPSession(page);
  let bytes = 0;
  network.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  await network.send("Network.enable");
  await page.goto(server.link("--learner", "Ada"));
  await page.tap("#next");
  await page.waitForURL("**/level");
  await touch(page, ".tile");
  await settled(page);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes > 10_000 && bytes < COLD_BYTES, `${bytes} bytes`);
});
