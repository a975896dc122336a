// Comforts for the pages about class lists, lessons and settings, which all work without them.

import { keepChecked } from "./lesson-form.js";

const lesson = document.querySelector("#lesson-form");
if (lesson instanceof HTMLFormElement) keepChecked(lesson);

for (const button of document.querySelectorAll("button[data-tick-all]")) {
  button.removeAttribute("hidden");
  button.addEventListener("click", () => {
    const boxes = [...(button.closest("form")?.querySelectorAll("input") ?? [])].filter(({ type }) => type === "checkbox");
    const tick = boxes.some(({ checked }) => !checked);
    for (const box of boxes) box.checked = tick;
  });
}

// The server sets this cookie with a download, which leaves the page and its progress bar as they were.
document.addEventListener("submit", ({ target: form }) => {
  if (!(form instanceof HTMLFormElement) || form.method !== "get") return;
  document.cookie = "sumdeck-ready=; Path=/; Max-Age=0";
  const watch = window.setInterval(() => {
    if (!document.cookie.includes("sumdeck-ready=1")) return;
    form.querySelector("progress")?.remove();
    window.clearInterval(watch);
  }, 300);
});
