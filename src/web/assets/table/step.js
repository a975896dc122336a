// A step of the working, or a hint's question, with a box of its own, so that no false sum stands on the table.

import { fill, part } from "../page/dom.js";
import { NumberBox, askNumber, numbersIn, written } from "./sum.js";

/** @type {(one: string, other: string) => boolean} */
export const haveSameNumbers = (one, other) => String(numbersIn(one).sort()) === String(numbersIn(other).sort());

export class Step {
  element = part("step");
  box = new NumberBox();
  /** @type {string | undefined} */
  sum;

  /**
   * @param {string} sum
   * @param {import("./keypad.js").Keypad} keypad
   * @param {(line: string) => void} send It is given the number alone.
   */
  ask(sum, keypad, send) {
    if (sum !== this.sum) this.box = new NumberBox();
    this.sum = sum;
    fill(this.element, written(sum), this.box.asTotal());
    part("felt").classList.add("stepping");
    askNumber(this.box, { keypad, send });
  }

  /** @param {string} worked A step with its result, only to look at. */
  show(worked) {
    fill(this.element, written(worked));
    part("felt").classList.add("stepping");
  }

  get isShown() {
    return this.element.hasChildNodes();
  }

  clear() {
    fill(this.element);
    part("felt").classList.remove("stepping");
  }
}
