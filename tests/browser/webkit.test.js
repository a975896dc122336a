// A short run in Safari's engine, through WebKitGTK's WebDriver. It needs a display: see .ci/run.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { HOST, Server } from "./support/server.js";
import { buttonsFor, lessonOf, misfits } from "./support/table.js";

const PATIENCE_MILLIS = 60_000;

/** The driver tells of nothing by itself, so it has to be asked again. */
async function until(attempt) {
  for (const end = Date.now() + PATIENCE_MILLIS; ; await setTimeout(50)) {
    try {
      return await attempt();
    } catch (fault) {
      if (Date.now() > end) throw fault;
    }
  }
}

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** Gives a function that sends one WebDriver command. */
async function webkit(t) {
  const port = await freePort();
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  await once(driver, "spawn");
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  let session = "";
  t.after(async () => {
    try {
      if (session) await call("DELETE", session);
    } finally {
      driver.kill();
    }
  });
  await until(() => call("GET", "/status"));
  const { sessionId } = await call("POST", "/session", { capabilities: { alwaysMatch: { timeouts: { implicit: PATIENCE_MILLIS } } } });
  session = `/session/${sessionId}`;
  return (path, body = {}) => call("POST", session + path, body);
}

test("WebKit signs in, lays out the table, and plays the tray, the cross and a row", async (t) => {
  const server = await Server.for(t);
  const plays = { "twelve-make": "7S * 8C 4S =60 check", "fibonacci-place": "4 across =8 check", "fibonacci-gap": "=2584 check" };
  server.addLesson("ours", lessonOf(...Object.keys(plays)));
  server.run(["learner", "add", "Ada"]);
  const send = await webkit(t);
  const go = (url) => send("/url", { url: url.replace(HOST, "127.0.0.1") });
  const find = async (value) => Object.values(await send("/element", { using: "css selector", value }))[0];
  const run = (script) => send("/execute/sync", { script: `return (${script})()`, args: [] });
  await send("/window/rect", { width: 1024, height: 800 });
  await go(server.link("--learner", "Ada"));
  await find(".fan .card");
  await go(`${server.url}/play?lesson=ours`);
  for (const [kind, taps] of Object.entries(plays)) {
    await find(`[aria-busy="false"] [data-kind="${kind}"]`);
    // Not while the cards are still being dealt.
    await until(async () => assert.deepEqual(await run(misfits), []));
    if (await run(() => Boolean(document.querySelector(".spread")))) await send(`/element/${await find(".fold:not([aria-disabled])")}/click`);
    for (const selector of buttonsFor(taps)) await send(`/element/${await find(`${selector}:not([aria-disabled])`)}/click`);
  }
  await find(".finale");
  assert.deepEqual(server.attempts("Ada").map(({ outcome }) => outcome), ["first-try", "first-try", "first-try"]);
});
