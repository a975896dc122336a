// In a child's first game each rule is told once, when it first matters.

import { t } from "../page/words.js";

/** @import { GameAsk } from "../../protocol.js" */

const LOW_RESERVE = 12;

/** @type {(ask: GameAsk, card: string) => boolean} */
const holds = ({ what, hand }, card) => what === "answer" && hand.includes(card);

/** @param {GameAsk} ask */
const crossOf = (ask) => (ask.what === "answer" && "cross" in ask ? ask.cross : undefined);

/** @type {Record<string, Record<string, (ask: GameAsk) => boolean>>} When each is told, the most urgent first. */
const OCCASIONS = {
  twelve: {
    challenge: ({ what }) => what === "challenge",
    play: ({ what }) => what === "answer",
    multiply: ({ what }) => what === "answer",
    joker: (ask) => ask.what === "answer" && "jokers" in ask && ask.jokers[ask.player],
    reserve: (ask) => ask.what === "answer" && "reserve" in ask && ask.reserve <= LOW_RESERVE,
  },
  fibonacci: {
    turn: ({ what }) => what === "answer",
    base: (ask) => crossOf(ask)?.base.length === 0,
    lines: (ask) => crossOf(ask)?.base.length === 1,
    closed: (ask) => crossOf(ask)?.has_closed_line === true,
    four: (ask) => holds(ask, "4"),
    six: (ask) => holds(ask, "6"),
    seven: (ask) => holds(ask, "7"),
    jester: (ask) => holds(ask, "J"),
    deck: (ask) => ask.what === "answer" && "deck" in ask && ask.deck === 0,
  },
};

/** With the rule of taking turns goes the rule for the first card. */
const TOLD_WITH_THE_NEXT = "turn";

export class Lessons {
  /** @param {import("../../protocol.js").About} about */
  constructor({ game, first, multiple }) {
    this.multiple = multiple;
    this.untold = first ? Object.entries(OCCASIONS[game]) : [];
  }

  /**
   * @param {GameAsk} ask
   * @returns {string[]}
   */
  due(ask) {
    const at = this.untold.findIndex(([, matters]) => matters(ask));
    if (at < 0) return [];
    const [[name]] = this.untold.splice(at, 1);
    return [t(`game-rule-${name}`, { multiple: this.multiple, twice: 2 * this.multiple, thrice: 3 * this.multiple }),
      ...(name === TOLD_WITH_THE_NEXT ? this.due(ask) : [])];
  }
}
