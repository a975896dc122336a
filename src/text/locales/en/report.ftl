report-title = Progress report: { $name }
report-class-title = Class report: { $name }
report-date = { $day } { $month } { $year }
report-month = { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
report-period = { $since } to { $until }
report-so-far = all work up to { $until }
report-as-of = as of { $today }
report-simulated = Simulated data. No real child is shown here.
report-left-out = { $name } is left out of this report. { $why }
report-damage = { $why }
report-damage-on-a-page = Some work cannot be read, so it is missing here. Whoever runs sumdeck can check the data under Settings.
report-left-out-on-a-page = { $name } is left out, since their work cannot be read.
report-partly-read = { $name }: { $why }
report-partly-read-on-a-page = { $name }: some work cannot be read, so it is missing here.
report-footer = Made with sumdeck. “Right first time” means solved with no wrong answer and no hint.
report-quoted = “{ $title }”
report-more = { $count } more
report-percent = { $percent }%
report-part-of = { $part } of { $count }
report-no-practice = no practice

## The first sentences

report-in-brief = In brief
report-going-well = Going well
report-hard = Still hard
report-at-home = Try at home
report-no-work = { $name } has not practised yet, so there is nothing to report. Run sumdeck and choose Practise: a first sitting takes about five minutes.
report-no-work-on-a-page = { $name } has not practised yet, so there is nothing to report. A first sitting takes about five minutes.
report-no-work-in-period = { $name } did not practise in this period.
report-well-practised = { $name } practised on { $days } { $days ->
        [one] day
       *[other] days
    }.
report-well-mastered = { $count ->
        [1] One lesson was mastered: “{ $title }”.
       *[other] { $count } lessons were mastered, most recently “{ $title }”.
    }
report-well-rate = { $percent }% of the puzzles were right first time.
report-well-persisted = Keeping at it paid off on { $count ->
        [one] one tricky puzzle
       *[other] { $count } tricky puzzles
    }.
report-hard-lessons = { $count ->
        [1] The lesson { $titles } is
       *[other] The lessons { $titles } are
    } proving hard.
report-hard-slip = The commonest slip: { $slip }.
report-hard-colours = The rules for red and black cards are sometimes mixed up.
report-hard-rate = { $percent }% of the puzzles were right first time, but no one thing stands out. More practice will help.
report-hard-too-soon = It is too soon to tell.
report-hard-nothing = Nothing stands out.
report-worth = { $card } (worth { $value })
report-home-fact = Take { $first } and { $second } from a pack of cards and ask for { $fact } (it is { $product }). Swap one card for others, then bring it back every few turns. Five minutes is plenty.
report-home-colours = Start from 20 and turn over number cards one at a time. Add each black card, take away each red one, and say the new total aloud.
report-home-running-total = Turn over number cards one at a time and add them up aloud until you pass 100. Then count back down the same way. Slow down each time you cross a ten.
report-home-fibonacci = Lay the cards 2, 3, 5 and 8 in a row. Each is the two before it added together. Turn one face down and ask what it is, then carry the row on aloud: 13, 21, 34.
report-home-make-twelve = Take the black cards from 2 to 10 out of a pack. Deal five face up, and look together for cards that add up to 12.
report-home-game = Deal five cards each and see who can make the bigger multiple of 12. Black cards add, red cards take away, and two of one colour may be multiplied.

## Practice

report-practice = Practice
report-days = { $count ->
        [one] day
       *[other] days
    } practised
report-minutes = { $count ->
        [one] minute
       *[other] minutes
    }
report-puzzles = { $count ->
        [one] puzzle
       *[other] puzzles
    }
report-first-try = right first time
report-first-try-of-answers = of answers right first time

## Lessons and facts

report-course = The course
report-set-mastered = { $mastered } of { $count } mastered
report-other-lessons = Lessons that are not in the list now
report-lesson-state = { $state ->
        [secure] mastered
        [learning] begun
        [hard] stuck
       *[not-tried] not tried
    }
report-facts = Times tables
report-sums = Adding and taking away
report-known-means = “Fluent” is right twice or more, and within about { $seconds } seconds. “Right but slow” is worked out each time. “Faded” has gone unused for too long to count on.
report-facts-slowest = Right but slow, slowest first: { $facts }.
report-mastered-facts-left = Some facts of { $titles } have not been tried yet, or were missed since. They will come up in review.
report-home-make-ten = Take the black cards from ace to 9 out of a pack; the ace is 1. Turn two over and add them, counting the pips. Then look together for pairs that make 10.
report-class-sums = Adding: how many learners find each fact hard
report-fact-state = { $state ->
        [secure] fluent
        [learning] right so far
        [slow] right but slow
        [hard] missed
        [faded] faded
       *[not-tried] not tried
    }
report-facts-weakest = To practise, weakest first: { $facts }.

## Slips, hints and games

report-slips = Commonest slips
report-slip = { $slip ->
        [table-neighbour] one step out in the times table
        [left-to-right] working left to right instead of multiplying first
        [added-instead] adding instead of multiplying
        [sign] mixing up plus and minus
        [doubled] doubling instead of adding two neighbours
        [wrong-two] adding the wrong two numbers
        [constant-step] going on in equal steps
        [borrow] losing track of an exchanged ten
        [carry] forgetting to carry
        [digits-swapped] swapping two digits
        [off-by-one] being out by one
        [zero] misreading what zero does
        [place-value] putting digits in the wrong columns
        [other-operation] using another operation
        [remainder] mistaking what is left over
        [brackets] passing over brackets
       *[left-out] leaving out the last step
    }
report-slip-count = { $slip } ({ $count ->
        [1] once
        [2] twice
       *[other] { $count } times
    })
report-slip-example = Said { $said } for { $sum }, which is { $makes }.
report-colours = mixing up the colour rules
report-colours-rule = Black cards add and red cards take away. Only two cards of one colour multiply.
report-slips-no-mistakes = There were no wrong answers.
report-slips-no-pattern = The wrong answers follow no pattern.
report-hints = Hints
report-hints-none = No hints were asked for.
report-hints-used = { $hints } { $hints ->
        [one] hint was
       *[other] hints were
    } asked for, in { $hinted } of { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    }. Hints are free: asking is a good way to learn.
report-shown = The answer was shown for { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    }.
report-skipped = { $count } { $count ->
        [one] puzzle was
       *[other] puzzles were
    } skipped.
report-games = Whole games
report-game-against = { $game } against { $opponent ->
        [easy] the easy computer
        [steady] the steady computer
        [sharp] the sharp computer
        [matched] the computer at their own level
       *[friend] a friend
    }
report-game-help = Hints in games: { $hints }. Uses of the calculator: { $calculator }.

## Assignments

report-assignments = Assignments
report-due = Due on { $due }.
report-was-due = Was due on { $due }.
report-done-by = Done by { $done } of { $count }.
report-done-how = Right first time: { $rate }.
report-done-late-by = Done late: { $names }.
report-begun-by = Begun but not finished: { $names }.
report-not-begun-by = Not begun: { $names }.

## A class

report-class-empty = There is no learner to report on in this class. “sumdeck class import” adds them from a list.
report-class-empty-on-a-page = There is no child in this class yet.
report-practised = practised
report-stuck = Stuck on a lesson
report-not-started = Not started
report-idle = No practice in this period
report-overdue = Overdue work
report-teach-together = Worth going over together
report-grid = Learners by lessons
report-class-facts = Times tables: how many learners find each fact hard
report-class-fact-state = { $state ->
        [secure] fluent for half or more
        [learning] mixed
        [slow] slow for half or more
        [hard] hard for many
        [faded] faded for half or more
       *[not-tried] not tried
    }
report-shared-fact = { $fact } (hard for { $weak } of the { $tried } who met it)
report-class-slips = Slips that the class shares
report-each-learner = Each learner

## Columns

report-column-name = Name
report-column-since = From
report-column-until = To
report-column-puzzles = Puzzles
report-column-rate = Right first time
report-column-percent = Right first time (%)
report-column-days = Days
report-column-minutes = Minutes
report-column-hints = Hints
report-column-mastered = Lessons mastered
report-column-stars = Stars
report-column-weak-facts = Weak facts
report-column-slip = Commonest slip
report-column-slip-kind = Slip
report-column-learners = Learners
report-column-times = Times
report-column-example = Example
report-column-last-day = Last seen
report-column-game = Game
report-column-games = Games finished
report-column-games-won = Games won
report-column-won = Won
report-column-lost = Lost
report-column-drawn = Drawn
report-column-unfinished = Unfinished
report-column-lessons = Lessons
report-column-due = Due
report-column-status = Status
report-column-assignments = Assignments
report-column-done = Assignments done
report-column-overdue = Assignments overdue
report-column-note = Note
