help-heading-usage = Usage:
help-heading-commands = Commands
help-heading-arguments = Arguments
help-heading-options = Options
help-heading-examples = Examples:

## Flags that several commands share

flag-help = Show help
flag-version = Show the version
flag-data-dir = The data folder; also set by SUMDECK_DATA_DIR
flag-lang = The language; otherwise the learner's own, then the locale's
flag-json = Write JSON, for programs
flag-plain = Plain lines with cards in words, for a screen reader
flag-ace = House rule: what an ace is worth; usually 14
flag-red-pairs = House rule: whether a red product may also be subtracted
flag-multiple = House rule: the times table that scores; usually 12
flag-seven = House rule: where a 7 may be laid in Fibonacci
flag-hand = The cards, such as "7S 8C 4S" in Twelve or "5 7 4 J" in Fibonacci
flag-table = "empty", or "base | across | down"
flag-answer = The answer, as a child would type it
flag-learner = The learner's name or id
flag-seed = A number that makes the deals repeatable
flag-count = The number of puzzles
flag-game = Which game

## Commands

help-sumdeck = An arithmetic trainer built on two card games. With no command, it asks who is playing.
examples-sumdeck =
    sumdeck
    sumdeck practice --learner Ada
    sumdeck rules twelve
help-practice = Practise: a lesson, or whatever suits the learner next
flag-practice-lesson = A lesson's id or file; otherwise the tutor chooses
flag-practice-placement = About three minutes of sums that find where to start. One that was left goes on
flag-practice-round = Only the recall round, with no hands after it
flag-practice-ladder = Rated hands from both games, for as long as you like
flag-practice-check = A timed check of 25 questions; “tables” has the form of England's tables check
flag-practice-seconds = The time for each question of a check [default: 6 for tables, 10 for sums]
flag-practice-age = The child's age, which sets what the placement asks
examples-practice =
    sumdeck practice --learner Ada
    sumdeck practice --learner Ada --lesson table-7 --count 5
    sumdeck practice --learner Ada --check tables
help-rules = Explain the games in a child's words
examples-rules =
    sumdeck rules
    sumdeck rules fibonacci
help-check = Judge one answer
examples-check = sumdeck check twelve --hand "7S 8C 4S" "7*8 + 4 = 60"
help-check-twelve = Judge a play in Multiple of Twelve
examples-check-twelve =
    sumdeck check twelve --hand "7S 8C 4S" "7*8 + 4 = 60"
    sumdeck check twelve --hand "3H 5S 3C" "-3 + 5*3" --json
help-check-fibonacci = Judge a placement in Fibonacci
examples-check-fibonacci = sumdeck check fibonacci --table "2 | 3 | -" --hand "5 7 4" "4 as 5 across"
help-solve = List what a hand allows
examples-solve = sumdeck solve twelve --hand "6H 10D 6S 10C 3S"
help-solve-twelve = List every play in a hand, best first
flag-batch = Read one hand a line; print the best points and a best play for each
examples-solve-twelve =
    sumdeck solve twelve --hand "6H 10D 6S 10C 3S"
    sumdeck solve twelve --batch < hands.txt
help-solve-fibonacci = List every placement, and a longest run
examples-solve-fibonacci = sumdeck solve fibonacci --table "2 | 3 | -" --hand "5 7 4 J 8"
help-lesson = List lessons, or write your own
examples-lesson = sumdeck lesson list
help-lesson-list = List the lessons in teaching order
examples-lesson-list =
    sumdeck lesson list
    sumdeck lesson list --json
help-completions = Print a completion script for a shell
flag-shell = The shell
examples-completions = sumdeck completions bash > sumdeck.bash
help-man = Print the manual page
examples-man = sumdeck man > sumdeck.1
