// Comforts for the grown-ups' pages, which all work without them.

import { keepWhatIsTyped } from "./keeping.js";
import { signInBeforeSending } from "./signed-out.js";

keepWhatIsTyped();
signInBeforeSending();

// Left to itself, Enter presses a form's first button.
for (const field of document.querySelectorAll("input[data-enter]")) {
  field.addEventListener("keydown", (event) => {
    if (/** @type {KeyboardEvent} */ (event).key !== "Enter") return;
    event.preventDefault();
    document.getElementById(field.getAttribute("data-enter") ?? "")?.click();
  });
}

for (const button of document.querySelectorAll("[data-print]")) {
  button.addEventListener("click", () => window.print());
}

for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", () => {
    /** @type {HTMLInputElement} */ (document.getElementById(button.getAttribute("data-copy") ?? "")).select();
    // The newer way of copying is not allowed over plain HTTP.
    if (document.execCommand("copy")) button.textContent = button.getAttribute("data-copied");
  });
}

for (const form of document.querySelectorAll("form[data-slow]")) {
  const bar = document.createElement("progress");
  bar.setAttribute("aria-label", document.querySelector("main")?.dataset.working ?? "");
  form.addEventListener("submit", () => form.append(bar));
  window.addEventListener("pageshow", () => bar.remove());
}
