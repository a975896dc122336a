// The events of a sitting, as far as the page reads them. docs/commands.md has them all.

/** @typedef {import("../table/pictures.js").Picture} Picture */
/** @typedef {"first-try" | "solved" | "shown" | "skipped"} Outcome */

/**
 * @typedef {object} Puzzle Each kind has only its own fields.
 * @property {"puzzle"} event
 * @property {string} kind
 * @property {string} lesson
 * @property {string} title
 * @property {"puzzles" | "round" | "placement" | "check"} part
 * @property {string} [heading] What the part is called, unless it goes by its lesson.
 * @property {number} [pile]
 * @property {number} seconds
 * @property {number} pause
 * @property {number} question_number
 * @property {boolean} [guided]
 * @property {string} [question]
 * @property {string} prompt
 * @property {number} ace
 * @property {string[]} hand
 * @property {string} table
 * @property {string} expression
 * @property {string} claim
 * @property {number} total
 * @property {number} [target]
 * @property {(number | null)[]} sequence
 * @property {string} [why]
 * @property {string} [teach]
 * @property {string} [example]
 * @property {Picture} [picture]
 * @property {string[]} [rules]
 * @property {string[]} [notices]
 * @property {boolean} [resumed]
 * @property {{ number: number, length: number, about?: boolean, outcomes: Outcome[], stars: number }} sitting
 */

/** @typedef {{ message: string, cards?: string[], picture?: Picture }} Help */
/** @typedef {{ event: "ask", what: "answer" | "total", asking?: string, table?: string, hand?: string[] }} Ask */
/** @typedef {Help & { event: "hint", rung: number }} Hint */
/** @typedef {Help & { event: "note" }} Note */
/** @typedef {Help & { event: "verdict", correct: boolean, hint_offered?: boolean, answer?: string }} Verdict */
/** @typedef {{ event: "done", outcome: Outcome, message?: string, mastered?: string, progress?: string }} Done */
/** @typedef {{ sum: string, typed: string, mark: "right" | "late" | "wrong" | "unanswered", remark: string }} CheckAnswer */
/** @typedef {{ event: "summary", puzzles: number, first_try: number, streak: number, new_stars: number, outcomes: Outcome[], placed_at?: string, message?: string, answers?: CheckAnswer[] }} Summary */
/** @typedef {Puzzle | Ask | Hint | Note | Verdict | Done | Summary} SittingEvent */
/** @typedef {{ id: string, step: number, events: SittingEvent[] }} Reply */

export {};
