// Shows the lessons that fit as soon as a choice is made, without leaving the form.

import { part } from "../page/dom.js";

const find = /** @type {HTMLButtonElement} */ (part("find"));
let asked = 0;

async function narrow() {
  const form = /** @type {HTMLFormElement} */ (find.form);
  const query = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  const turn = ++asked;
  const html = await fetch(`${form.action}?${query}`).then((reply) => reply.text(), () => "");
  const found = new DOMParser().parseFromString(html, "text/html");
  if (turn !== asked || !found.getElementById("shelves")) return;
  for (const id of ["chosen", "shelves"]) part(id).replaceChildren(...(found.getElementById(id)?.childNodes ?? []));
}

// Left to itself, Enter presses the form's first button, which is Find.
find.form?.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  if (event.target.type === "search") narrow();
  else part("save").click();
});

for (const choice of document.querySelectorAll(".filters select")) choice.addEventListener("change", narrow);
