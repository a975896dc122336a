// A shared hand, as the server sends it. docs/hands.md has the routes.

/** @typedef {import("../table/pictures.js").Picture} Picture */

/**
 * @typedef {object} Dealt
 * @property {string[]} hand
 * @property {number} ace
 * @property {string} level
 * @property {string} title
 * @property {string} prompt
 * @property {string} signs
 * @property {number} found
 * @property {number} of
 */

/** @typedef {Dealt & { ways: { line: string, own: boolean }[] }} ChildsHand */
/** @typedef {{ id: string, step: number, events: import("../practice/protocol.js").SittingEvent[], hand: ChildsHand }} Reply */

/** @typedef {{ line: string, cards: string[], finders: number, found_by: string, steps: { line: string, picture?: Picture }[] }} Way */
/** @typedef {{ line: string, made_by: string, verdict: import("../practice/protocol.js").Help }} Slip */
/** @typedef {Dealt & { id: string, ways: Way[], slip?: Slip }} Projected */

export {};
