// WebKit and Firefox, each driven by its own protocol. Both give the same few commands.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

const PATIENCE_MILLIS = 60_000;
const TIMEOUTS = { implicit: PATIENCE_MILLIS };
const WINDOW = { width: 1024, height: 800 };

/** A driver tells of nothing by itself, so it has to be asked again. */
export async function until(attempt) {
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

/** WebKitGTK, through WebDriver. It needs a display: see .ci/run. */
export async function webkit(t) {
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
  const { sessionId } = await call("POST", "/session", { capabilities: { alwaysMatch: { timeouts: TIMEOUTS } } });
  session = `/session/${sessionId}`;
  const send = (path, body = {}) => call("POST", session + path, body);
  await send("/window/rect", WINDOW);
  return {
    go: (url) => send("/url", { url }),
    // A search fails if the page that it began on is left meanwhile.
    find: async (value) => Object.values(await until(() => send("/element", { using: "css selector", value })))[0],
    click: (id) => send(`/element/${id}/click`),
    run: (script) => send("/execute/sync", { script: `return (${script})()`, args: [] }),
  };
}

/** Firefox ESR, or the one that `FIREFOX` names, through Marionette. */
export async function firefox(t) {
  const port = await freePort();
  const profile = mkdtempSync(join(tmpdir(), "sumdeck-firefox-"));
  // A proxy that is not there keeps it from calling home. Loopback goes round a proxy.
  const prefs = { "marionette.port": port, "network.proxy.type": 1, "network.proxy.socks": "127.0.0.1", "network.proxy.socks_port": await freePort(), "network.proxy.socks_remote_dns": true, "network.proxy.failover_direct": false };
  writeFileSync(join(profile, "user.js"), Object.entries(prefs).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`).join(""));
  const browser = spawn(process.env.FIREFOX ?? "firefox-esr", ["--headless", "--marionette", "--no-remote", "--profile", profile], { env: { ...process.env, HOME: profile }, stdio: "ignore" });
  await once(browser, "spawn");
  t.after(async () => {
    if (browser.kill("SIGKILL")) await once(browser, "exit");
    rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  });
  const socket = await until(async () => {
    const attempt = connect(port, "127.0.0.1");
    await once(attempt, "connect");
    return attempt;
  });
  const chunks = socket[Symbol.asyncIterator]();
  let received = Buffer.alloc(0);
  // Each message is its length, a colon, and JSON.
  const receive = async () => {
    for (;;) {
      const start = received.indexOf(":") + 1;
      const end = start + parseInt(received.toString("latin1", 0, start));
      if (received.length >= end) {
        const message = JSON.parse(received.toString("utf8", start, end));
        received = received.subarray(end);
        return message;
      }
      received = Buffer.concat([received, (await chunks.next()).value]);
    }
  };
  const send = async (command, body) => {
    const message = JSON.stringify([0, 1, `WebDriver:${command}`, body]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , fault, result] = await receive();
    assert.equal(fault, null);
    return result?.value;
  };
  await receive();
  await send("NewSession", {});
  await send("SetTimeouts", TIMEOUTS);
  await send("SetWindowRect", WINDOW);
  return {
    go: (url) => send("Navigate", { url }),
    find: async (value) => Object.values(await send("FindElement", { using: "css selector", value }))[0],
    click: (id) => send("ElementClick", { id }),
    run: (script) => send("ExecuteScript", { script: `return (${script})()`, args: [] }),
    send,
  };
}
