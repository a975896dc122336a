// Has the server check a lesson as it is typed, and shows its faults and samples in place.

const PAUSE = 350;

/** @param {HTMLFormElement} form */
export function keepChecked(form) {
  let timer = 0;
  let changes = 0;
  /** The puzzles whose kind has changed, and which so need other fields. @type {Set<string>} */
  const rekinded = new Set();

  async function check() {
    const sent = changes;
    const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    const text = await fetch(form.action, { method: "POST", body }).then((reply) => reply.text(), () => "");
    // A later change has its own check. If this one failed, saving will say why.
    if (sent !== changes) return;
    const checked = new DOMParser().parseFromString(text, "text/html");
    const focused = document.activeElement?.id ?? "";
    for (const id of rekinded) {
      const fresh = checked.getElementById(id);
      if (!fresh) continue;
      document.getElementById(id)?.replaceWith(document.importNode(fresh, true));
      document.getElementById(focused)?.focus();
      rekinded.delete(id);
    }
    for (const fresh of checked.querySelectorAll("[data-live]")) show(fresh);
    for (const fresh of checked.querySelectorAll("[aria-invalid]")) {
      document.getElementById(fresh.id)?.setAttribute("aria-invalid", String(fresh.ariaInvalid));
    }
  }

  form.addEventListener("input", ({ target }) => {
    const isKind = target instanceof HTMLSelectElement && target.name.endsWith(".kind");
    if (isKind) rekinded.add(target.name.split(".")[0]);
    changes += 1;
    window.clearTimeout(timer);
    timer = window.setTimeout(check, isKind ? 0 : PAUSE);
  });
}

/** What has not changed is left, so that a screen reader does not say it again. @param {Element} fresh */
function show(fresh) {
  const shown = document.getElementById(fresh.id);
  if (!shown || shown.isEqualNode(fresh)) return;
  shown.replaceChildren(...fresh.childNodes);
  if (shown.querySelector(".notice")) shown.closest("details")?.setAttribute("open", "");
}
