// A grown-up at a laptop, and what the tests of their forms share.

import { readFileSync } from "node:fs";

import { assertAccessible, assertFitsAcross, device, followStaffLink, SIZES } from "./browser.js";

/** Signed in by a link, such as `["--owner"]` or `["--teacher", "Ms Lee"]`, and at `path`. */
export async function atDesk(t, server, who, path, options = {}) {
  const page = await device(t, { size: "chromebook", hasTouch: false, isMobile: false, ...options });
  await followStaffLink(page, server.link(...who));
  await page.goto(server.url + path);
  return page;
}

/** Presses a button or a link, and waits for the page that it brings. */
export async function send(page, name, role = "button") {
  await Promise.all([page.waitForEvent("load"), page.getByRole(role, { name, exact: true }).click()]);
}

export function unfold(page, summary) {
  return page.locator("summary", { hasText: summary }).click();
}

export function choose(page, name, content) {
  return page.setInputFiles("input[type=file]", { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}

/** The name and the bytes of the file that pressing `control` brings. */
export async function downloaded(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** With everything unfolded, on a phone. */
export async function assertSound(page) {
  const size = page.viewportSize();
  const folded = await page.locator("details:not([open])").elementHandles();
  const setOpen = (open) => page.evaluate(([all, open]) => all.forEach((one) => (one.open = open)), [folded, open]);
  await setOpen(true);
  await page.setViewportSize(SIZES.phone);
  await assertFitsAcross(page);
  await assertAccessible(page);
  await page.setViewportSize(size);
  await setOpen(false);
}
