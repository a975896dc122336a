// A real server on a scratch data folder, and the commands that go with it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

/** Not localhost, where browsers allow things that a classroom's plain HTTP does not. */
export const HOST = "sumdeck.test";

const target = process.env.CARGO_TARGET_DIR ?? "target";
const BINARY = process.env.SUMDECK ?? resolve(fileURLToPath(new URL("../../..", import.meta.url)), target, "debug/sumdeck");

export class Server {
  scratch = mkdtempSync(join(tmpdir(), "sumdeck-"));
  folder = join(this.scratch, "data");
  options = { env: { ...process.env, SUMDECK_DATA_DIR: this.folder, LC_ALL: "C.UTF-8" }, cwd: this.scratch };
  port = 0;
  scheme = "http";
  flags = ["--public-url", `http://${HOST}`];

  /** A running server, which is stopped and cleared away after the test `t`. */
  static async for(t, { hasHttps = false } = {}) {
    const server = new Server();
    if (hasHttps) server.certify();
    t.after(async () => {
      await server.kill();
      rmSync(server.scratch, { recursive: true, force: true });
    });
    await server.start();
    return server;
  }

  get url() {
    return `${this.scheme}://${HOST}:${this.port}`;
  }

  certify() {
    const request = `req -x509 -nodes -newkey rsa:2048 -subj /CN=test -addext subjectAltName=DNS:${HOST} -out own.pem -keyout own.key`;
    execFileSync("openssl", request.split(" "), { cwd: this.scratch, stdio: "ignore" });
    this.scheme = "https";
    this.flags = ["--domain", HOST, "--listen", "127.0.0.1", "--certificate", "own.pem", "--key", "own.key"];
  }

  /** On the same port as before, if it has run before. */
  async start() {
    const flags = ["--port", String(this.port), ...this.flags, "--no-open", "--json"];
    this.process = spawn(BINARY, ["serve", ...flags], { ...this.options, stdio: ["ignore", "pipe", "inherit"] });
    const ended = once(this.process, "exit").then(() => ["the server ended without an address"]);
    const [line] = await Promise.race([once(createInterface(this.process.stdout), "line"), ended]);
    this.port = Number(new URL(JSON.parse(line).url).port);
  }

  /** As a power cut would. */
  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  /** Runs a command on the same folder, and gives what it printed. */
  run(words, input = "") {
    return execFileSync(BINARY, words, { ...this.options, input, encoding: "utf8" });
  }

  json(...words) {
    return JSON.parse(this.run([...words, "--json"]));
  }

  /** Such as `link("--learner", "Ada")` or `link("--owner")`. */
  link(...who) {
    return this.url + this.json("link", ...who).path;
  }

  addLesson(id, toml) {
    writeFileSync(join(this.scratch, `${id}.toml`), toml);
    this.run(["lesson", "add", `${id}.toml`]);
  }

  logOf(name) {
    const { id } = this.json("learner", "list").find((learner) => learner.name === name);
    return join(this.folder, "learners", id, "attempts.jsonl");
  }

  /** What is on the disk. */
  attempts(name) {
    const log = this.logOf(name);
    return existsSync(log) ? readFileSync(log, "utf8").split("\n").filter(Boolean).map((line) => JSON.parse(line)) : [];
  }
}
