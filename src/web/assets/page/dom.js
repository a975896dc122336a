// Building elements. Text only ever goes in as text, never as markup.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/** Two taps closer than this are one tap of an unsteady finger. */
const DOUBLE_TAP_MILLIS = 400;

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function built(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, String(value));
  }
  return fill(element, ...children);
}

/**
 * Replaces an element's children, leaving out those that are absent.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return built(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return built(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * A symbol of the base template, which a screen reader passes over.
 * @param {string} id
 * @param {string} className
 */
export function symbol(id, className) {
  return svg("svg", { class: className, "aria-hidden": true }, svg("use", { href: `#${id}` }));
}

/** @param {string} name */
export function icon(name) {
  return symbol(`i-${name}`, `icon i-${name}`);
}

/**
 * Words for a screen reader alone.
 * @param {string} text
 */
export function unseen(text) {
  return el("span", { class: "unseen" }, text);
}

/**
 * An element that the template is known to have.
 * @param {string} id
 */
export function part(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/**
 * A button. While it is `aria-disabled` it does nothing, and keeps the keyboard's focus.
 * @param {Attributes} attributes
 * @param {() => void} act
 * @param {Child[]} children
 */
export function button(attributes, act, ...children) {
  const element = el("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", () => element.hasAttribute("aria-disabled") || act());
  return element;
}

/**
 * A button that sends something, and so takes a double tap as one.
 * @type {typeof button}
 */
export function sendingButton(attributes, act, ...children) {
  const element = button(attributes, () => {
    rest(element);
    act();
  }, ...children);
  return element;
}

/**
 * Makes a button deaf for the length of a double tap.
 * @param {HTMLElement} element
 */
export function rest(element) {
  element.setAttribute("aria-disabled", "true");
  setTimeout(() => element.removeAttribute("aria-disabled"), DOUBLE_TAP_MILLIS);
}

/**
 * Redraws a part of the page, and gives the keyboard's focus to whatever takes the place of the
 * button that had it.
 * @param {HTMLElement} element
 * @param {Child[]} children
 */
export function redraw(element, ...children) {
  const buttons = () => [...element.querySelectorAll("button")];
  const focused = buttons().findIndex((one) => one === document.activeElement);
  fill(element, ...children);
  if (focused >= 0) (buttons()[focused] ?? buttons().pop())?.focus();
}
