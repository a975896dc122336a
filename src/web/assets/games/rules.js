// The rules of the two games: when each first matters to a child, and the cards that show it.

import { t } from "../page/words.js";

/** @import { GameKind, GameAsk, Tip } from "../../protocol.js" */
/** @typedef {{ tip: Tip, matters: (ask: GameAsk) => boolean, picture: string }} Rule `picture` is cards and signs, with `|` between examples. */

const LOW_RESERVE = 12;

/** @param {GameAsk} ask */
const isMove = (ask) => ask.what === "answer";

/** @param {GameAsk} ask */
const crossOf = (ask) => (isMove(ask) && "cross" in ask ? ask.cross : undefined);

/** @type {(ask: GameAsk, hasBase: boolean) => boolean} */
const tableIs = (ask, hasBase) => crossOf(ask)?.base.length === Number(hasBase);

/** @type {(ask: GameAsk, card: string) => boolean} */
function isOnTable(ask, card) {
  const { base = [], across = [], down = [] } = crossOf(ask) ?? {};
  return [...base, ...across, ...down].some((laid) => laid.card === card);
}

/** @type {(ask: GameAsk, card: string) => boolean} */
const isInSight = (ask, card) => isMove(ask) && (ask.hand.includes(card) || isOnTable(ask, card));

/** @type {Record<GameKind, Rule[]>} */
export const RULES = {
  twelve: [
    { tip: "play", matters: isMove, picture: "9S + 7C - 4H = 12" },
    { tip: "multiply", matters: isMove, picture: "6S * 4C = 24 | 9H * 4D = 36" },
    { tip: "challenge", matters: ({ what }) => what === "challenge", picture: "8S + 3C = wrong-12 flag" },
    { tip: "joker", matters: (ask) => isMove(ask) && "jokers" in ask && ask.jokers[ask.player] && ask.scores[ask.player] !== 0, picture: "joker next star" },
    { tip: "reserve", matters: (ask) => isMove(ask) && "reserve" in ask && ask.reserve <= LOW_RESERVE, picture: "pile next empty" },
  ],
  fibonacci: [
    { tip: "turn", matters: isMove, picture: "#3 next empty | pile next #5" },
    { tip: "base", matters: (ask) => tableIs(ask, false), picture: "#2 | #3 | joker | #6=0" },
    { tip: "lines", matters: (ask) => tableIs(ask, true), picture: "#2 #3 #5 #8" },
    { tip: "closed", matters: (ask) => crossOf(ask)?.has_closed_line === true, picture: "#5 #8 closed | #5 #7 closed" },
    { tip: "four", matters: (ask) => tableIs(ask, true) && isInSight(ask, "4"), picture: "#3 #4=5 | #5 #4=8" },
    { tip: "six", matters: (ask) => isInSight(ask, "6"), picture: "#2 #6=3 | #3 #6=5 | #6=0" },
    { tip: "seven", matters: (ask) => tableIs(ask, true) && isInSight(ask, "7"), picture: "#2 #3 #7 closed" },
    { tip: "jester", matters: (ask) => isOnTable(ask, "J") || (tableIs(ask, false) && ask.hand.includes("J")), picture: "joker #2 | joker #3" },
    { tip: "deck", matters: (ask) => isMove(ask) && "deck" in ask && ask.deck === 0, picture: "empty again pile" },
  ],
};

/** @type {(tip: Tip, multiple: number) => string} */
export const ruleInWords = (tip, multiple) => t(`game-rule-${tip}`, { multiple, twice: 2 * multiple, thrice: 3 * multiple });
