// The parts of a game's protocol that the boards tell apart.

/** @import { GameAsk, GameEvent } from "../../protocol.js" */

/** @typedef {Extract<GameAsk, { reserve: number }>} TwelveAsk */
/** @typedef {Extract<GameAsk, { deck: number }>} FibonacciAsk */
/** @typedef {Extract<GameEvent, { event: "hint" | "note" | "verdict" | "calc" }>} Help */
/** @typedef {Extract<GameEvent, { event: "result" | "tie" | "left" }>} End */
/** @typedef {Exclude<GameEvent, Help | End | { event: "ask" | "deal" }>} Move Something that happened at the table. */

export {};
