## Answers

yes = Yes!
ask-total = What does it make?
commands = ? hint   skip   quit
commands-spoken = At any time you can type hint, skip or quit.
offer-hint = { $input ->
        [typed] Would a hint help? Type ? for one.
       *[any] Would a hint help?
    }
hint-rung = Hint { $rung } of 4: { $hint }
hint-answer = So the answer is: { $answer }
shown = That was a hard one, and you kept trying. Here is how it goes.
skipped = Skipped. That is fine.
mastered = You have mastered “{ $title }”! Your practice paid off.
example = Example: { $example }
referee-look-again = Look again.
referee-agreed = Good call! It is allowed.
referee-caught = Well spotted!
referee-answer = So the answer is: { $answer ->
        [yes] yes
       *[no] no
    }
house-ace-one = Here an ace is worth 1.
house-red-pairs = Here a red pair may be added or taken away.
house-seven = Here a 7 can only come after a 5. It closes the line.

## Working

working-step = { $step }.
working-begun = { $first }. Now, what is { $next }?
working-two-minuses = Two minuses make a plus. So what is { $next }?

## Slips. None of these may say what the right total is.

slip-none = { $sum } is not { $said }. Take your time, and work it out again.
slip-none-steps = It does not make { $said }. Go one step at a time, starting with { $first }.
slip-table-one-more = Nearly. { $made } is { $near }. You need { $step }: one more { $size }.
slip-table-one-fewer = Nearly. { $made } is { $near }. You need { $step }: one { $size } fewer.
slip-added-instead = { $made } is { $a } + { $b }. But this is { $a } × { $b }, which means { $lots }.
slip-left-to-right = You get { $made } by going from left to right. But × comes first: start with { $step }.
slip-carry = Nearly. In { $step }, { $a } + { $b } reaches { $place }. Remember to carry that { $place }.
slip-carry-product = Nearly. Some tens got lost in { $step }. Do { $tens } × { $small }, then add all of { $ones } × { $small }.
slip-borrow = Nearly. In { $step }, you cannot take { $b } from { $a }. Break up a ten, and then there is one ten fewer.
slip-sign-added = You get { $made } by adding the { $b }. But here the { $b } is taken away.
slip-sign-subtracted = You get { $made } by taking the { $b } away. But here the { $b } is added.
slip-digits-swapped = Nearly. { $step } is not { $made }, but it has the same digits. Check their order.
slip-off-by-one = So close: just one away. Count { $step } again.
slip-left-out = { $made } is a good start. There is one step left: { $step }.
slip-doubled = { $said } is { $before } + { $before }, the same number twice.
slip-constant-step = { $said } would fit if every step were { $step }. But this row does not go in equal steps.
slip-wrong-two = { $said } is { $a } + { $b }. That is not the sum you need here.
slip-in-general = { $slip ->
        [table-neighbour] Nearly. You are one step out in the times table.
        [added-instead] It looks as if you added where the sign is ×.
        [left-to-right] Remember that × comes first.
        [carry] Nearly. Remember to carry.
        [borrow] Nearly. Take care when you break up a ten or a hundred.
        [sign] Check which numbers are added and which are taken away.
        [digits-swapped] Nearly. Two digits have changed places.
        [near] Nearly.
        [left-out] There is one step left.
       *[other] So close: just one away.
    } Look at { $sum } again.

## Why this lesson is next

why-assigned = Your teacher set this for you.
why-assigned-due = Your teacher set this for you. It is due on { $due }.
why-assigned-late = Your teacher set this for you. Today is a good day to finish it.
why-review = You learned this before. A quick look helps it stick.
why-new = You are ready for something new.
why-going-on = You have made a start on this. Let us keep going.
why-step-back = You are working hard. Here are some easier ones to warm up.
why-placement = { $input ->
        [typed] A few sums will show where to start. If one is new to you, just type skip.
       *[any] A few sums will show where to start. If one is new to you, just skip it.
    }

## Cards in words, for a screen reader

puzzle-number = Puzzle { $number } of { $length }.
your-hand = Your hand
table-is-empty = The table is empty.
line-is-closed = closed
spoken-hand = Your cards: { $cards }.
spoken-colour = { $card } ({ $colour ->
        [red] red
       *[black] black
    })
spoken-worth = { $card } worth { $value }
spoken-base = The base is { $card }.
spoken-line = The line { $line } { $state ->
        [bare] has no cards yet.
        [closed] has { $cards }, and is closed.
       *[open] has { $cards }.
    }
spoken-sequence = The numbers are { $terms }.
spoken-gap = a gap

## The end of a sitting

summary-title = Good work today!
summary-nothing = See you next time!
summary-points = { $points } { $points ->
        [one] point
       *[other] points
    }
summary-first-try = You worked on { $puzzles } { $puzzles ->
        [one] puzzle
       *[other] puzzles
    }{ $first_try ->
        [0] . Every try helps you learn.
       *[other] , and got { $first_try } right at the first try.
    }
summary-kept-going = You stuck with { $count } { $count ->
        [one] tricky one until you had it
       *[other] tricky ones until you had them
    }.
summary-stars = You earned { $stars } new { $stars ->
        [one] star
       *[other] stars
    }.
summary-placed = Your starting place is “{ $title }”.
streak = { $days ->
        [0] Practise today to start a streak of days.
        [one] Your streak: 1 day.
       *[other] Your streak: { $days } days in a row.
    }
slip-you-said = You said { $said }.
slip-comes-from = You said { $said }, as if { $step } were { $made }.
