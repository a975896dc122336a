// What was typed into a form is there again after Back or a reload. It stays in this tab, until signing out.

import { recallInTab, rememberInTab } from "../page/tab.js";

/** @typedef {[string, string][]} Typed */

/** @param {HTMLFormElement} form @returns {Typed} */
const typedIn = (form) => [...new FormData(form)].flatMap(([name, value]) => (typeof value === "string" ? [/** @type {[string, string]} */ ([name, value])] : []));

/** @param {HTMLFormElement} form @param {Typed} typed */
function fillIn(form, typed) {
  for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("input:not([type=hidden], [type=file]), textarea, select"))) {
    const values = typed.filter(([name]) => name === field.name).map(([, value]) => value);
    const isTick = ["checkbox", "radio"].includes(field.type);
    const isChanged = isTick ? field.checked !== values.includes(field.value) : values.length > 0 && field.value !== values[0];
    if (!isChanged) continue;
    if (isTick) field.checked = !field.checked;
    else field.value = values[0];
    field.closest("details")?.setAttribute("open", "");
  }
}

/** For a form whose fields depend on what was typed, and which can be sent without saving. @param {HTMLFormElement} form @param {Typed} typed */
async function drawAgain(form, typed) {
  const page = await fetch(form.action, { method: "POST", body: new URLSearchParams(typed) }).then((reply) => reply.text(), () => "");
  const drawn = new DOMParser().parseFromString(page, "text/html").getElementById(form.id);
  if (drawn) form.replaceChildren(...drawn.childNodes);
  else fillIn(form, typed);
}

export function keepWhatIsTyped() {
  document.querySelector('[action="/sign-out"]')?.addEventListener("submit", () => sessionStorage.clear());
  const forms = /** @type {NodeListOf<HTMLFormElement>} */ (document.querySelectorAll("form[data-keep]"));
  if (forms.length === 0) return;
  // Each step of the history has its own, so that a new lesson starts blank.
  const visit = history.state?.visit ?? Math.random();
  history.replaceState({ visit }, "");
  forms.forEach(async (form, at) => {
    const key = `typed ${visit} ${at}`;
    const earlier = recallInTab(key);
    const keep = () => rememberInTab(key, JSON.stringify(typedIn(form)));
    if (earlier) await (form.dataset.keep === "whole" ? drawAgain : fillIn)(form, JSON.parse(earlier));
    else if (form.dataset.keep === "whole") keep();
    form.addEventListener("input", keep);
  });
}
