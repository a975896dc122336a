// Written by `cargo test protocol` from the Rust types. Do not edit.

export type About = { id: string, game: GameKind, multiple: number, opponent: Opponent, pace: string, seat: Seat, players: Both<Player>,
/**
 * Whether the other player has a device of their own.
 */
apart: boolean,
/**
 * Whether anything happens between this device's lines.
 */
live: boolean,
/**
 * Whether the friend at this screen must tap their pictures to play again.
 */
needs_pictures: boolean, };

export type Ask = { what: Wanted, asking?: string, table?: string, cross?: CrossCards, hand?: Array<string>, };

export type AttemptId = string;

export type Blocks = { tens: number, ones: number, tens_taken: number, ones_taken: number, };

export type BoardChange = { id: AttemptId, change: ClassHandChange, };

export type Both<T> = { you: T, opponent: T, };

export type Chance = { draws_with_a_play: number, draws: number, };

export type CheckMark = "right" | "late" | "wrong" | "unanswered";

export type ChildsHand = { ways: Array<ListedWay>, level: HandLevel, title: string, prompt: string,
/**
 * The signs that its ways need.
 */
signs: string, found: number, of: number, kind: Kind, table?: string, hand?: Array<string>, sequence?: Array<number | null>, question?: string, target?: number, total?: number, expression?: string, claim?: string, ace: number, red_pairs: RedPairs,
/**
 * A log of format 1 has none.
 */
multiple?: number, seven: Seven, };

export type Claim = { claim: string, cards: Array<string>, };

export type ClassHandChange = "reveal" | "next" | "end";

export type Columns = { sign: string,
/**
 * Over the top number: what is carried, or what a digit has become in a taking away.
 */
marks: Array<number | null>, top: Array<number | null>, bottom: Array<number | null>, result: Array<number | null>,
/**
 * The column in hand.
 */
at: number | null, };

export type CommonSlip = { line: string, made_by: string, verdict: Verdict, };

export type CrossCards = {
/**
 * One card, or none on an empty table.
 */
base: Array<LaidCard>, across: Array<LaidCard>, down: Array<LaidCard>, has_closed_line: boolean, };

export type DealtCards = { cross?: CrossCards,
/**
 * The `claim` of Fibonacci.
 */
laid?: PlacedCard, kind: Kind, table?: string, hand?: Array<string>, sequence?: Array<number | null>, question?: string, target?: number, total?: number, expression?: string, claim?: string, ace: number, red_pairs: RedPairs,
/**
 * A log of format 1 has none.
 */
multiple?: number, seven: Seven, };

export type Done = { outcome: Outcome,
/**
 * The working, when the answer was shown.
 */
message?: string, mastered?: LessonId,
/**
 * How many of the lesson's facts are left, in words.
 */
progress?: string,
/**
 * The child's, after a hand of the ladder.
 */
rating?: number, };

export type Ending = { winner?: Winner, scores?: Both<number>, message: string, reviews: Array<Review>,
/**
 * The games won so far by these players.
 */
wins: Both<number>, };

export type ExampleStep = { message: string, picture?: Picture, cards: Array<string>,
/**
 * The step with its result.
 */
written?: string,
/**
 * The table, if this step has changed it.
 */
dealt?: DealtCards, };

export type Face = { rank: string, suit: string,
/**
 * `None` for an ace, which goes by the house rule.
 */
number: number | null, is_letter: boolean, is_subtracted: boolean, };

export type GameAsk = { asking?: string, player: Seat, } & ({ "what": "answer" } | { "what": "total" } | { "what": "ready" } | { "what": "wait" } | { "what": "challenge" } & Claim) & ({ hand: Array<string>, other_hand?: Array<string>, reserve: number, scores: Both<number>, jokers: Both<boolean>, discards: Array<string>, ace: number, red_pairs: RedPairs, multiple: number, } | { hand: Array<string>, table: string, cross: CrossCards, deck: number, own_cards: number, other_cards: number, seven: Seven, });

export type GameEvent = { "event": "claim", player: Seat, claim: string, cards: Array<string>, } | { "event": "verdict" } & Verdict | { "event": "hint" } & Hint | { "event": "note" } & Note | { "event": "ask" } & GameAsk | { "event": "tie" } & Ending | { "event": "result" } & Ending | Told;

export type GameKind = "twelve" | "fibonacci";

export type GameLine = { step: number, line: string, seen?: number, };

export type GameNews = {
/**
 * Whether the friend's device has fallen silent.
 */
away: boolean,
/**
 * The time that is left to judge the friend's play, after which it stands.
 */
millis_to_judge?: number,
/**
 * How many events there have been for this device, up to the last of these.
 */
seen: number, id: string,
/**
 * To be sent with the next line.
 */
step: number, events: Array<GameEvent>, };

export type GameReply = {
/**
 * How many events there have been for this device, up to the last of these.
 */
seen: number, id: string,
/**
 * To be sent with the next line.
 */
step: number, events: Array<GameEvent>, };

export type GameWanted = { game?: GameKind, opponent?: Opponent, pace?: string | number, seed?: number, multiple?: number,
/**
 * A playmate who shares this screen, and their picture password.
 */
friend?: LearnerId, pictures?: Array<number>,
/**
 * Whether a hand of Fibonacci is to be hidden between friends' turns.
 */
shared_screen?: boolean, };

export type HandLevel = "adding" | "taking-away" | "first-tables" | "tables" | "full-game";

export type HandLine = { id: string, step: number, line: string, };

export type HandReply = { hand: ChildsHand, id: string,
/**
 * To be sent with the next line.
 */
step: number, events: Array<PracticeEvent>, };

export type Hint = { rung: number, message: string,
/**
 * The sum that it asks for. It may be answered with that sum and its result.
 */
asks?: string, cards?: Array<string>, answer?: string,
/**
 * When the hint is to swap.
 */
chance?: Chance, picture?: Picture, steps: Array<WorkedSum>, };

export type InvitationAnswer = { friend: LearnerId, accept: boolean, };

export type InvitationShown = { friend: LearnerId, picture: string, message: string, };

export type InvitationState = { "state": "waiting" } | { "state": "declined" } | { "state": "crossed" } | { "state": "accepted", game: string, };

export type InvitationWanted = { friend: LearnerId, game: GameKind, multiple?: number, };

export type Kind = "twelve-make" | "twelve-best" | "twelve-total" | "twelve-missing" | "twelve-referee" | "fibonacci-place" | "fibonacci-clear" | "fibonacci-gap" | "fibonacci-referee" | "sum" | "count";

export type LaidCard = { card: string,
/**
 * What a 4 or a 6 stands for.
 */
value?: number,
/**
 * The number to add to it, if it ends a line and no card shows that number.
 */
before?: number, };

export type LearnerId = string;

export type LessonId = string;

export type ListedWay = { line: string, own: boolean, };

export type MarkedQuestion = { question: string, answer: number, typed: string, mark: CheckMark,
/**
 * The question with its answer, and the mark, in words.
 */
sum: string, remark: string, };

export type Note = { message: string, picture?: Picture, steps: Array<WorkedSum>, };

export type Offence = "wrong-claim" | "wrong-challenge";

export type Opponent = "easy" | "steady" | "sharp" | "matched" | "friend" | "nobody";

export type Outcome = "first-try" | "solved" | "shown" | "skipped";

export type Picture = { "kind": "dots", rows: number, columns: number, counted: number, so_far?: number, } | { "kind": "ten-frame", filled: number, taken: number, added: number, missing: number, } | { "kind": "number-line", start: number, jumps: Array<number>, stops: Array<number>, } | { "kind": "hops", first: number, last: number, start: number, by: number, } | { "kind": "counting", count: number, numbered: number, } | { "kind": "part-whole", whole: string, parts: [string, string], } | { "kind": "tens-and-ones", rows: Array<Blocks>, carry: boolean, } | { "kind": "columns" } & Columns | { "kind": "places", places: Array<number>, digits: Array<number | null>, shift: number, } | { "kind": "groups", groups: number, size: number, left: number, };

export type Place = "base" | "across" | "down";

export type PlacedCard = { place: Place, card: string,
/**
 * What a 4 or a 6 stands for.
 */
value?: number,
/**
 * The number to add to it, if it ends a line and no card shows that number.
 */
before?: number, };

export type Player = { name: string, picture: string, id: LearnerId | null, };

export type PracticeEvent = { "event": "puzzle" } & Puzzle | { "event": "ask" } & Ask | { "event": "hint" } & Hint | { "event": "verdict" } & Verdict | { "event": "note" } & Note | { "event": "done" } & Done | { "event": "summary" } & Summary;

export type Projected = { id: AttemptId, ways: Array<ProjectedWay>, slip: CommonSlip | null, level: HandLevel, title: string, prompt: string,
/**
 * The signs that its ways need.
 */
signs: string, found: number, of: number, kind: Kind, table?: string, hand?: Array<string>, sequence?: Array<number | null>, question?: string, target?: number, total?: number, expression?: string, claim?: string, ace: number, red_pairs: RedPairs,
/**
 * A log of format 1 has none.
 */
multiple?: number, seven: Seven, };

export type ProjectedSum = { line: string, picture: Picture | null, };

export type ProjectedWay = { line: string, cards: Array<string>, finders: number,
/**
 * The same in words.
 */
found_by: string, steps: Array<ProjectedSum>, };

export type Puzzle = { lesson: LessonId, prompt: string, title: string,
/**
 * Each rule that is needed here for the first time.
 */
rules: Array<string>,
/**
 * The house rules in force, in words.
 */
notices: Array<string>, resumed: boolean, facts_left?: number, why?: string, teach?: string, example?: string,
/**
 * To be watched first. It is another puzzle than this one.
 */
worked?: WorkedExample, guided: boolean,
/**
 * How to begin, when it is done together, and the cards to look at.
 */
guidance?: string, look_at?: Array<string>,
/**
 * The sum that is asked for, drawn, and how far that has faded.
 */
picture?: Picture, fade?: number,
/**
 * The child's, on the ladder.
 */
rating?: number, sitting: SoFar, cross?: CrossCards,
/**
 * The `claim` of Fibonacci.
 */
laid?: PlacedCard, kind: Kind, table?: string, hand?: Array<string>, sequence?: Array<number | null>, question?: string, target?: number, total?: number, expression?: string, claim?: string, ace: number, red_pairs: RedPairs,
/**
 * A log of format 1 has none.
 */
multiple?: number, seven: Seven, } & ({ "part": "puzzles" } | { "part": "round", heading: string, pile: number, } | { "part": "placement", heading: string, pile: number, } | { "part": "check", heading: string, seconds: number,
/**
 * Seconds before the question, for a front end that has a clock.
 */
pause: number,
/**
 * Among the practice questions, or among those that count.
 */
question_number: number, });

export type RedPairs = "added" | "either";

export type Reply<Event> = { id: string,
/**
 * To be sent with the next line.
 */
step: number, events: Array<Event>, };

export type Review = { player: Seat, best?: string, missed?: string, slipped_by: Array<string>, };

export type Seat = "you" | "opponent";

export type Seven = "stop" | "after-five";

export type SittingLine = { step: number, line: string,
/**
 * The thinking time. A script's clock gives fractions.
 */
millis?: number, };

export type SittingWanted = { lesson?: string, count?: number, seed?: number, placement?: boolean, age?: number, round?: boolean, ladder?: boolean, check?: Topic, seconds?: number,
/**
 * Goes on with such a sitting, if one is under way.
 */
resume?: boolean,
/**
 * The id of the sitting that this tab has left. Play goes on with any other.
 */
left?: string,
/**
 * A child is answering in person, who is then taught before a teacher's written-out puzzles too.
 */
attended?: boolean, };

export type SoFar = {
/**
 * This is puzzle `number` of `length`.
 */
number: number, length: number,
/**
 * Whether the sitting goes by time, so that `length` is a guess.
 */
about?: boolean,
/**
 * The latest, in a row of at most [`Posed::ROW`].
 */
outcomes: Array<Outcome>, stars: number, };

export type Summary = { puzzles: number, first_try: number, points: number, streak: number, outcomes: Array<Outcome>, new_stars: number,
/**
 * After a placement, the title of the lesson to start from.
 */
placed_at?: string,
/**
 * What the sitting has won, in words.
 */
news: Array<string>, answers: Array<MarkedQuestion>, message?: string, };

export type Tip = "count-board" | "number-board" | "tray-board" | "product-board" | "missing-board" | "referee-board" | "cross-board" | "play" | "multiply" | "challenge" | "joker" | "reserve" | "turn" | "base" | "lines" | "closed" | "four" | "six" | "seven" | "jester" | "deck";

export type TipsGiven = { tips: Array<Tip>,
/**
 * The id of the game in which they were given.
 */
game?: string, };

export type Told = { message: string,
/**
 * When a card of Fibonacci is laid.
 */
laid?: PlacedCard, cross?: CrossCards, } & ({ "event": "deal", game: GameKind, dealer: Seat, } | { "event": "play", player: Seat, claim: string, cards: Array<string>, points: number, } | { "event": "penalty", player: Seat, reason: Offence, points: number, } | { "event": "swap", player: Seat, cards: Array<string>, } | { "event": "joker", player: Seat, cards: Array<string>, points: number, } | { "event": "calc", player: Seat, expression: string, value: number, } | { "event": "lay", player: Seat, placement: string, table: string, } | { "event": "draw", player: Seat, card?: string, } | { "event": "reshuffle", deck: number, table: string, } | { "event": "pass", player: Seat, } | { "event": "note" } | { "event": "left" });

export type Topic = "tables" | "sums";

export type Verdict = { correct: boolean, fault?: string, slip?: string, message: string,
/**
 * Characters of the typed line, from the first at fault to just after the last.
 */
place?: [number, number],
/**
 * The cards at fault.
 */
cards: Array<string>,
/**
 * In a round, when the message shows it with a way to it.
 */
answer?: string, hint_offered: boolean, picture?: Picture, steps: Array<WorkedSum>, };

export type ViewFields = { kind: Kind, table?: string, hand?: Array<string>, sequence?: Array<number | null>, question?: string, target?: number, total?: number, expression?: string, claim?: string, ace: number, red_pairs: RedPairs,
/**
 * A log of format 1 has none.
 */
multiple?: number, seven: Seven, };

export type Wanted = "answer" | "total";

export type Winner = "you" | "opponent" | "draw";

export type WorkedExample = { heading: string, dealt: DealtCards, prompt: string,
/**
 * The lesson's own, which goes with its teaching.
 */
picture?: Picture, steps: Array<ExampleStep>, };

export type WorkedSum = { sum: string, makes: number, };
