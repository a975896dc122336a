// Comforts for the grown-ups' pages, which all work without them.

for (const button of document.querySelectorAll("[data-print]")) {
  button.addEventListener("click", () => window.print());
}

for (const form of document.querySelectorAll("form[data-slow]")) {
  const bar = document.createElement("progress");
  bar.setAttribute("aria-label", document.querySelector("main")?.dataset.working ?? "");
  form.addEventListener("submit", () => form.append(bar));
  window.addEventListener("pageshow", () => bar.remove());
}
