// Collects a picture password, and sends it at the last tap.

const form = /** @type {HTMLFormElement} */ (document.getElementById("secret"));
const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("pictures"));
const slots = [...form.querySelectorAll(".slots span")];
const tiles = [...form.querySelectorAll("button")].filter((button) => button.value);

/** @type {HTMLButtonElement[]} */
let tapped = [];

/** @param {HTMLButtonElement[]} now */
function show(now) {
  tapped = now;
  field.value = tapped.map((tile) => tile.value).join(" ");
  for (const tile of tiles) tile.setAttribute("aria-pressed", String(tapped.includes(tile)));
  slots.forEach((slot, at) => {
    const picture = tapped[at]?.firstElementChild;
    if (!picture) slot.replaceChildren();
    else if (!slot.firstChild) slot.append(picture.cloneNode(true));
  });
}

for (const tile of tiles) {
  tile.addEventListener("click", () => {
    // No password has a picture twice, so a double tap is one tap.
    if (tapped.includes(tile) || tapped.length === slots.length) return;
    show([...tapped, tile]);
    if (tapped.length === slots.length) form.submit();
  });
}
form.addEventListener("reset", () => show([]));
// The Back button must not show the last child's pictures.
window.addEventListener("pagehide", () => show([]));
