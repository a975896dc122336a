## The built-in sets

set-first-sums = First sums
set-counting = Counting
set-bigger-numbers = Multiplying bigger numbers
set-sums-to-20 = Sums to 20
set-two-digit = Two-digit sums
set-hundreds = Hundreds
set-division = Dividing
set-other-multiples = The game for other tables
set-first-twelves = First twelves
set-first-tables = First tables
set-harder-tables = Harder tables
set-bigger-plays = Bigger plays
set-twelve-expert = Twelve expert
set-fibonacci-numbers = Fibonacci numbers
set-fibonacci-cross = The Fibonacci cross
set-fibonacci-expert = Fibonacci expert
lessons-without-set = Other lessons
lesson-list-set = { $title } ({ $id })
lesson-ages = (ages { $from }–{ $to })
no-such-lesson = There is no lesson “{ $name }”. “sumdeck lesson list” shows them all.

## Flaws in a lesson file

flaw-at = { $path }:{ $line }: { $flaw }
flaw-syntax = This line cannot be read ({ $cause }). Write key = value, with text in straight quotes: title = "Sevens".
flaw-duplicate = This is given twice (a duplicate key). Remove one, or start a new puzzle with [[puzzle]] in double brackets.
flaw-not-plain-text = This is a word processor's file. Save the lesson as plain text.
flaw-newer = This lesson is for a newer version of sumdeck. Update sumdeck to open it.
flaw-unknown-key = There is no key “{ $key }”.
flaw-unknown-value = “{ $value }” is not a value for { $key }.
flaw-key-of-other-kind = A { $kind } puzzle does not take “{ $key }”. Remove it, or change the kind.
flaw-key-too-low = “{ $key }” belongs to the whole lesson. Move it above the first [[puzzle]].
flaw-not-text = { $key } must be text in quotes, a whole number, or a list of those.
flaw-not-a-table = { $key } must be a heading, such as [[puzzle]], with its keys on the lines below.
flaw-number = { $key } takes whole numbers from { $least } to { $most }.
flaw-name-length = This must have from 1 to { $limit } characters.
flaw-no-title = The lesson has no title. Add a first line such as title = "Sevens".
flaw-no-puzzles = The lesson has no puzzles. Add a line [[puzzle]], and under it kind = "twelve-make".
flaw-too-many-puzzles = The lesson has too many puzzles. The limit is { $limit }. Split it in two.
flaw-no-kind = This puzzle has no kind. Add a line such as kind = "twelve-make".
flaw-needs-hand = An expression or a claim needs its cards. Add a hand.
flaw-target = target must be a multiple of { $multiple } from { $multiple } to { $most }, or true to have one dealt with each hand. For another table, set multiple.
flaw-picture = A picture is one sum with one sign and small numbers, as in picture = "8 + 5" or "12 ÷ 3".
flaw-question = Write a sum in whole numbers up to { $limit }, with at most one = and one ?, as in "56 ÷ 7" or "7 x ? = 56".
flaw-question-answer = This question needs exactly one answer, a whole number from 0 up. Change a number, or write a remainder out, as in "17 = 3 × 5 + ?".
flaw-question-range = Between braces write a range such as {"{"}10..99{"}"}, a range in steps such as {"{"}10, 20..90{"}"}, a list such as {"{"}2, 5, 10{"}"}, or {"{"}={"}"} for the same number again.
flaw-needs-ranges = Here “{ $key }” needs a question with ranges, such as question = "{"{"}10..99{"}"} + {"{"}10..99{"}"}". Write one, or take “{ $key }” out.
flaw-no-sum-in-ranges = No sum in these ranges has a whole answer from 0 up and meets the other demands. Widen a range, or loosen a demand.
flaw-pips = Give one to five cards from A to 10, as in "3S" or "4S 2C". A jack, a queen or a king has no pips to count.
flaw-stage-twice = A lesson has one puzzle to watch and one to do together. Take “stage” out of this one.
flaw-no-question = Say what to ask: add a question, such as question = "56 ÷ 7", or tables or facts to deal from.
flaw-fact = “{ $text }” is not a fact. Write a product up to 12 × 12 or a sum up to 10 + 10, as in facts = ["7x8", "6+4"].
flaw-target-and-no-play = A hand with no play cannot have a target. Remove target or no-play.
flaw-missing-form = Give an expression with one ?, and its total: expression = "7*? - 8" and total = 48.
flaw-sequence = A sequence is three or more numbers up to 9999, smallest first, each the sum of the two before, with one ?, as in "4 7 ? 18".
flaw-no-card-fills = No card of this hand can fill the ? and make that total by the rules. Change the hand or the total.
flaw-expression = This expression is not legal with this hand.
flaw-claim = This claim cannot be read. Write it like "7*8 + 4 = 60" for Twelve, or "6 as 5 down" for Fibonacci.
flaw-hand-has-no-play = The hand { $hand } has no play, so there is no answer. Change a card, or for twelve-make add no-play = true.
flaw-hand-misses-demands = The hand { $hand } has plays, but they do not meet this puzzle's target, tables or needs. Change the hand, or remove a demand.
flaw-hand-cannot-clear = This hand cannot all be laid on this table as the puzzle asks. Change a card, or the table.
flaw-hand-has-no-placement = No card of this hand can be laid on this table as the puzzle asks. Change a card, or add no-play = true.
flaw-needs-and-forbids = This puzzle both needs and forbids “{ $skill }”. Take it out of one of the two.
flaw-impossible-demands = No hand was found that meets all this puzzle's demands. Remove or loosen one of them.

## A teacher's own lessons

kind-name = { $kind ->
        [twelve-make] Twelve: make a multiple of 12
        [twelve-best] Twelve: find the best play
        [twelve-total] Twelve: work out a total
        [twelve-missing] Twelve: find the missing card
        [twelve-referee] Twelve: judge a claim
        [fibonacci-place] Fibonacci: lay a card
        [fibonacci-clear] Fibonacci: lay the whole hand
        [fibonacci-gap] Fibonacci: find the missing number
        [sum] A plain sum
        [count] Count the pips
       *[fibonacci-referee] Fibonacci: judge a move
    }
lesson-show-kind = { $kind } ({ $count } { $count ->
        [one] puzzle
       *[other] puzzles
    })
lesson-show-after = Comes after: { $lessons }.
lesson-show-curriculum = Curriculum: { $codes }.
lesson-trying = This is only a trial. Nothing is recorded.
lesson-sound = { $path }: ready to play, with { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    }.
lesson-added = “{ $title }” is ready to assign, with the id { $id }. Its file is { $path }
lesson-earlier-kept = (The earlier text is kept in { $path })
lesson-removed = “{ $title }” is removed. Children's work on it is kept.
lesson-is-built-in = “{ $id }” is built in, and cannot be removed. Only your own lessons can.
lesson-id-built-in = { $path }: the id “{ $id }” belongs to a built-in lesson. Give yours another in its first line: id = "my-{ $id }".
wizard-title = The lesson's title:
wizard-teach = A line of teaching (Enter for none):
wizard-set = The set that it belongs to (Enter for none):
wizard-kind = Which puzzles shall we add?
wizard-finish = No more: save the lesson
wizard-question = The sum, such as 56 / 7, or {"{"}10..99{"}"} + {"{"}2..9{"}"} to deal it (or Enter to deal from tables):
wizard-most-pips = The most pips on a card, up to 10 (or Enter for 10):
wizard-hand = Your own cards, like 7S 8C 4H (Enter to have them dealt):
wizard-tables = Times tables, like 7 8 (Enter for any):
wizard-up-to = The biggest number (Enter for 4181):
wizard-count = How many puzzles (Enter for { $usual })?
wizard-so-far = The lesson now has { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    }.
