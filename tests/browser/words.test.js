// A sentence that a script asks for and Fluent lacks would show only on the day that it is needed.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

function sources(folder, ending) {
  const root = new URL(`../../src/${folder}/`, import.meta.url);
  const names = readdirSync(root, { recursive: true }).filter((name) => name.endsWith(ending));
  return names.map((name) => readFileSync(new URL(name, root), "utf8")).join("\n");
}

test("every sentence that a script names is in the Fluent files", () => {
  const named = [...sources("web/assets", ".js").matchAll(/\bt\("([\w-]+)"/g)].map(([, id]) => id);
  const fluent = sources("text/locales/en", ".ftl");
  assert.ok(named.length > 50);
  assert.deepEqual(named.filter((id) => !fluent.includes(`\npage-${id} = `)), []);
});
