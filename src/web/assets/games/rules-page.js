// A game's rules, each with a picture in its own cards.

import { el, fill, icon, part } from "../page/dom.js";
import { speakButton } from "../page/speech.js";
import { shown } from "../page/words.js";
import { fibonacciCard, twelveCard } from "../table/cards.js";
import { signMark } from "../table/sum.js";
import { RULES, ruleInWords } from "./rules.js";

const list = part("rules");
const game = list.dataset.game === "twelve" ? "twelve" : "fibonacci";

/** @param {string} word One of a rule's picture. */
function drawn(word) {
  const slot = (/** @type {Element} */ face) => el("span", { class: "slot" }, face);
  const [card, value] = word.slice(1).split("=");
  if (word.startsWith("#")) return slot(fibonacciCard(card, value ? Number(value) : undefined));
  if (word === "joker") return slot(fibonacciCard("J"));
  if (word === "pile" || word === "empty") return el("span", { class: `slot ${word === "pile" ? "face-down" : "taken"}` });
  if (word === "closed") return el("span", { class: "closed" });
  if (word.startsWith("wrong-")) return el("b", {}, el("s", {}, word.slice("wrong-".length)));
  if (/^\d+$/.test(word)) return el("b", {}, word);
  if (/^\d/.test(word)) return slot(twelveCard(word, 1));
  return word.length === 1 ? signMark(word) : icon(word);
}

fill(list, ...RULES[game].map(({ tip, picture }) => {
  const words = ruleInWords(tip, Number(list.dataset.multiple));
  const examples = picture.split(" | ").map((example) => el("span", { class: "example" }, ...example.split(" ").map(drawn)));
  return el("li", { class: "panel" }, el("div", { class: "felt", "aria-hidden": true }, ...examples),
    el("div", { class: "bar" }, el("p", { class: "grow" }, ...shown(words)), speakButton(() => words)));
}));
