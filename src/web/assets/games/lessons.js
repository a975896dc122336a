// In a child's first game each rule is told once, when it first matters.

import { t } from "../page/words.js";

/** @import { Ask } from "./protocol.js" */

const LOW_RESERVE = 12;

/** @type {(ask: Ask, card: string) => boolean} */
const holds = ({ what, hand }, card) => what === "answer" && hand.includes(card);

/** @type {Record<string, Record<string, (ask: Ask) => boolean>>} When each is told, the most urgent first. */
const OCCASIONS = {
  twelve: {
    challenge: ({ what }) => what === "challenge",
    play: ({ what }) => what === "answer",
    multiply: ({ what }) => what === "answer",
    joker: ({ what, jokers, player }) => what === "answer" && jokers[player],
    reserve: ({ what, reserve }) => what === "answer" && reserve <= LOW_RESERVE,
  },
  fibonacci: {
    turn: ({ what }) => what === "answer",
    base: ({ what, table }) => what === "answer" && table === "empty",
    lines: ({ what, table }) => what === "answer" && table !== "empty",
    closed: ({ what, table }) => what === "answer" && /[78]( \||$)/.test(table),
    four: (ask) => holds(ask, "4"),
    six: (ask) => holds(ask, "6"),
    seven: (ask) => holds(ask, "7"),
    jester: (ask) => holds(ask, "J"),
    deck: ({ what, deck }) => what === "answer" && deck === 0,
  },
};

/** With the rule of taking turns goes the rule for the first card. */
const TOLD_WITH_THE_NEXT = "turn";

export class Lessons {
  /** @param {import("./protocol.js").About} about */
  constructor({ game, first }) {
    this.untold = first ? Object.entries(OCCASIONS[game]) : [];
  }

  /**
   * @param {Ask} ask
   * @returns {string[]}
   */
  due(ask) {
    const at = this.untold.findIndex(([, matters]) => matters(ask));
    if (at < 0) return [];
    const [[name]] = this.untold.splice(at, 1);
    return [t(`game-rule-${name}`, { multiple: ask.multiple, twice: 2 * ask.multiple, thrice: 3 * ask.multiple }),
      ...(name === TOLD_WITH_THE_NEXT ? this.due(ask) : [])];
  }
}
