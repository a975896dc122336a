// The events of a game, as far as the page reads them. docs/commands.md has them all.

/** @typedef {"you" | "opponent"} Seat The first seat and the second, whichever this device has. */
/** @typedef {{ you: number, opponent: number }} Counts */

/**
 * @typedef {object} About What the server puts in the page.
 * @property {string} id
 * @property {"twelve" | "fibonacci"} game
 * @property {string} opponent
 * @property {string} pace
 * @property {Seat} seat
 * @property {Record<Seat, { name: string, picture: string, id: string | null }>} players
 * @property {boolean} apart Whether the other player has a device of their own.
 * @property {boolean} live Whether anything happens between this device's lines.
 * @property {boolean} first
 */

/**
 * @typedef {object} Ask Each game has only its own fields.
 * @property {"ask"} event
 * @property {"answer" | "total" | "challenge" | "ready" | "wait"} what
 * @property {Seat} player
 * @property {string[]} hand
 * @property {string} [asking]
 * @property {string} claim
 * @property {string[]} cards
 * @property {string[]} [other_hand]
 * @property {number} reserve
 * @property {Counts} scores
 * @property {Record<Seat, boolean>} jokers
 * @property {string[]} discards
 * @property {number} ace
 * @property {number} multiple
 * @property {string} table
 * @property {number} deck
 * @property {number} own_cards
 * @property {number} other_cards
 */

/**
 * @typedef {object} Move Something that happened at the table.
 * @property {"claim" | "play" | "penalty" | "swap" | "joker" | "lay" | "draw" | "reshuffle" | "pass"} event
 * @property {string} message
 * @property {Seat} [player]
 * @property {string[]} [cards]
 * @property {number} [points]
 * @property {string} [claim]
 * @property {string} [placement]
 * @property {string} [table]
 * @property {string} [card]
 * @property {number} [deck]
 */

/** @typedef {{ event: "hint" | "note" | "verdict" | "calc", message: string, rung?: number, correct?: boolean, cards?: string[], picture?: import("../table/pictures.js").Picture }} Help */
/** @typedef {{ player: Seat, best?: string, missed?: string, slipped_by: string[] }} Review */
/** @typedef {{ event: "result" | "tie" | "left", message: string, winner?: Seat | "draw", scores?: Counts, reviews?: Review[] }} Ending */
/** @typedef {Ask | Move | Help | Ending | { event: "deal", message: string }} GameEvent */
/** @typedef {{ step: number, seen: number, events: GameEvent[], away?: boolean }} Reply */

/**
 * What lies on the felt in one of the games.
 * @typedef {object} Board
 * @property {(ask: Ask) => string} ask Draws the position, takes the keys, and gives the heading.
 * @property {(move: Move) => void} show
 * @property {() => boolean} isBusy Whether the child is in the middle of a move.
 */

export {};
