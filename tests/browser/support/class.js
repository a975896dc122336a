// A teacher's class on a server of its own, with some work done in it.

import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { device, followStaffLink } from "./browser.js";
import { Server } from "./server.js";

export const SIX_EIGHTS = 'title = "Six eights"\n[[puzzle]]\nkind = "twelve-total"\nhand = "6S 8C"\nexpression = "6*8"\n';

/** Ms Lee at the first page of 3B, which has Ada, Ben, Cy and a child whose name is markup. */
export async function atClass(t, options) {
  const server = await Server.for(t);
  writeFileSync(join(server.scratch, "list.txt"), "Ada\nBen\nCy\n<b>Di</b>\n");
  server.run(["class", "import", "list.txt", "--class", "3B"]);
  server.run(["teacher", "add", "Ms Lee", "--class", "3B"]);
  server.addLesson("six-eights", SIX_EIGHTS);
  const page = await device(t, { size: "chromebook", ...options });
  await followStaffLink(page, server.link("--teacher", "Ms Lee"));
  const base = server.url + (await page.getByRole("link", { name: "3B" }).first().getAttribute("href"));
  await page.goto(base);
  return { server, page, base };
}

/** A sitting at the terminal, of the one puzzle 6 × 8. */
export function answers(server, name, ...lines) {
  server.run(["practice", "--learner", name, "--lesson", "six-eights", "--count", "1", "--json"], `${lines.join("\n")}\n`);
}

/** Work for the class, in which Ada is right, Ben and Cy say 42 for 6 × 8, and Di does nothing. */
export function withWork(server) {
  server.run(["assign", "six-eights", "--class", "3B", "--due", "tomorrow"]);
  answers(server, "Ada", "48");
  for (const name of ["Ben", "Cy", "Ben", "Cy"]) answers(server, name, "42", "48");
}

/** Follows a link or presses a button, and waits for the page that it leads to. */
export async function go(page, role, name) {
  await Promise.all([page.waitForEvent("load"), page.getByRole(role, { name }).first().click()]);
}
