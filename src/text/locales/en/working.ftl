## Ways to a fact. Each is followed by a question, or by its answer.

way-lots = { $count } { $count ->
        [one] lot
       *[other] lots
    } of { $size }
way-turn = { $a } × { $b } makes the same as { $b } × { $a }.
way-one-lot = That is just one lot of { $size }.
way-double = Two lots of { $size } is a double.
way-tens = Ten lots of { $size } is the same as { $size } { $size ->
        [one] ten
       *[other] tens
    }. Count in tens.
way-half = Then { $lots } × { $size } is half as many.
way-twice = Then { $lots } × { $size } is double that.
way-from-lots = { $way ->
        [more] Add
       *[fewer] Take away
    } { $lots }.
way-to-factor = Count { $way ->
        [on] on
       *[back] back
    } in { $size }{"s"} to { $product }.
way-how-many-lots = How many { $size }{"s"} make { $product }?
way-count-on = Start at { $start } and count on { $by }.
way-count-back = Start at { $start } and count back { $by }.
way-take-away = Hold up { $start } { $start ->
        [one] finger
       *[other] fingers
    }. Put { $by } down.
way-count-up = Count up from { $start } to { $whole }.
way-ten-and = That is a full ten and { $more } more.
way-make-ten = Make { $ten } first:
way-down-to-ten = Go down to { $ten } first:
way-jumps = Start at { $start } and jump { $way ->
        [on] on
       *[back] back
    } { $size }, { $count ->
        [one] just once
       *[other] { $count } times
    }.
way-how-many = How many is that?
way-what-is-half = What is half of { $whole }?
way-where = Where do you land?
way-how-many-left = How many are left?
way-how-many-more = How many more is that?
way-that-makes = Then { $step }.
way-so = So { $step }.
way-undo = { $known }, so { $step }.
way-use = Use { $first }.
way-still = { $way ->
        [add] There is still { $rest } to add.
       *[take] There is still { $rest } to take away.
    }
way-put-together = Put the two parts together.
way-count-all = Put them together, and count them all.
way-add-nothing = You have { $start }, and you get none. Nothing changes.
way-take-nothing = You have { $start }, and you give none away. Nothing changes.
way-take-all = You have { $start }, and you give them all away.
way-tens-and = { $number } is { $tens } tens. Put { $ones } in the ones place.
way-two-fives = Each { $number } is 5 and { $more } more. Add the fives:
way-ones-first = Keep the tens, and take from the ones:
way-add-to-ones = Keep the tens, and add to the ones:
way-from-last-ten = Keep { $kept }, and take from the last ten:
way-split-both = Split each number into tens and ones.
way-break-a-ten = { $have } is too few to take { $need } from, so break up a ten: { $number } is { $tens } and { $ones }.
way-the-tens = First the tens:
way-the-ones = Now the ones:
way-new-ten = Ten of the ones make a new ten.
way-from-to = From { $from } to { $to }:
way-lots-of-nothing = That is { $lots } { $lots ->
        [one] plate
       *[other] plates
    } with nothing on.
way-no-lots = That is no lots of { $size } at all.
way-groups = { $a } × { $b } is { $lots }. Count in { $b }{"s"}.
way-split = Split { $number } into { $one } and { $other }.
way-round-number = { $number } is { $parts }. Start small:
way-move-left = × { $by } moves every digit { $places ->
        [1] one place
       *[other] { $places } places
    } to the left. A 0 fills each empty place.
way-move-right = ÷ { $by } moves every digit { $places ->
        [1] one place
       *[other] { $places } places
    } to the right.
way-count-groups = Put { $whole } into groups of { $size }. Count the groups.
way-share = Share { $whole } into { $groups } equal { $groups ->
        [one] group
       *[other] groups
    }. Count one group.

## Columns

column-set-out = Write the ones under the ones, and the tens under the tens.
column-next = { $place ->
        [0] Start with the ones.
        [1] Now the tens.
        [2] Now the hundreds.
        [3] Now the thousands.
       *[other] Now the next column.
    }
column-exchange = { $have } is too few to take { $need } from. Break up { $place ->
        [1] a ten
        [2] a hundred
        [3] a thousand
       *[other] one from the left
    }.
column-past-zero = Each 0 on the way becomes a 9.
column-now = Now there are { $count } here.
column-write = Write { $digit }.
column-carry = Write { $digit }, and carry { $carried }.
column-go-on = Go on with the other columns.
column-read = Read the answer under the line.

## Plain sums

sum-prompt = { $question }. What is the missing number?
sum-tried = With { $said }, { $sum } makes { $makes }, and you need { $wanted }.
sum-does-not-fit = { $said } does not fit here.
sum-hint-backwards = Both sides of = must make the same. Work backwards from what you know.
sum-hint-steps = Go one step at a time: brackets first, then × and ÷, then + and −.
sum-hint-look = Picture { $step }. How many is that?
sum-hint-times = Think of your times tables: { $product }.
sum-hint-remainder = Make as many full groups as you can. What does not fill a group is left over.
sum-hint-share = Share { $total } equally among { $groups }. How many does each get?
sum-prompt-left = { $sum } is { $groups }, with some left over. How many are left over?
sum-prompt-groups = { $sum } leaves { $left } over. How many full groups of { $size } are there?
slip-brackets = You get { $said } by leaving out the brackets. What is in brackets comes first.
slip-remainder-to-next = { $said } more would fill another group. You need how many are left over.
slip-remainder-groups = { $said } is the number of groups. You need how many are left over.
slip-times-zero = { $said } would be one lot of { $said }. With × 0 there is nothing to count.
slip-zero-changes-nothing = You said 0. But adding nothing, or taking nothing away, leaves what you had.
slip-all-gone = You had { $said }, but then you gave them all away.
slip-places-moved = { $said } has the right digits in the wrong places. With { $by }, each digit moves { $places ->
        [1] one place
       *[other] { $places } places
    }.
slip-ones-not-multiplied = You get { $said } by multiplying only the tens. The ones need it too: { $ones } × { $small }.
slip-carry-written = You said { $said }. The ones do make { $ones }, but ten of them go to the tens.
slip-side-by-side = { $said } is { $tens } and { $ones } side by side. The { $ones } takes the place of the 0.
slip-ones-as-tens = You get { $said } if the { $ones } is tens. It is ones, so look at the ones digit.
slip-tens-as-ones = You get { $said } by changing the ones. { $number } is tens, so look at the tens digit.

## Counting

count-prompt = How many pips are there?
count-there-are = { $count ->
        [1] There is 1 pip.
       *[other] There are { $count } pips.
    }
count-not = It is not { $said }.
count-each-once = Touch each pip once, and count out loud. The last number that you say is how many.
count-left-out = { $said } is not all of them. Count on to the last card.
count-so-far = Yes, { $count } so far. Count on with the next card.
count-pattern = { $pips ->
        [4] Look: two at the top, and two below.
        [5] Look: four at the corners, and one in the middle.
       *[other] Look: three at the top, and three below.
    }
count-in-a-row = Here are the same pips in a row. Count along it.
count-on-from = The first card has { $count }. Count on from { $count } with the next card.
count-start-at-one = Start at 1. Is there another pip?
count-with-me = Count with me: { $numbers }. Now you go on.
count-all = Count them: { $numbers }.
spoken-pip = pip
spoken-pips = A card: { $pips }.

## Worked examples, and puzzles that are done together

walk-first = First:
walk-then = Then:
walk-look-at-table = Look at the table, and at your cards.
walk-last-two = Add the last two numbers of a line.
walk-try-cards = Try { $cards }.
teach-watch = Watch one first
teach-watch-again = Let us look at it again
teach-together = Let us do one together.
teach-alone = Now try by yourself.
teach-can-skip = If you know this already, type skip.
teach-enter = Press Enter to go on.
teach-step-is = { $step }. Let us go on.

## What a step means

hint-means-lots = { $a } × { $b } means { $lots }.
hint-means-add = + means put together. You have { $a }, and you get { $b } more.
hint-means-take = − means take away. You have { $a }, and you give { $b } away.

## Following the child's working

working-true = Yes, { $step }.
working-now = Now, what is { $next }?
working-first = Let us go step by step. First, what is { $first }?
working-first-way = Let us go step by step, starting with { $first }.
working-not = { $sum } is not { $said }.
working-check-step = One step there is not right. Check each side of your = signs.
working-so-far = You have { $total } so far. Go on from { $total } with another card.
working-so-far-target = You have { $total } so far, and you need { $target }. Go on from { $total }.
working-so-far-scores = That scores, but you can make more. Go on from { $total }.
working-reds = Those cards are red, so take the { $total } away from your other cards.
working-now-play = Now show your play: the cards, with signs between them.
working-card-twice = That uses a card twice. Each card can be used once.
working-which-card = So which card is the ?
working-piece-is = So { $piece } must make { $size }.
working-now-lay = Now, which card will you lay?
working-now-call = So what do you say: yes or no?
slip-near = Nearly. { $step } is not { $made }.
slip-one-away = { $said } is so close: just one away.
slip-table-each-lot = Nearly. { $made } is { $near }. You need { $step }: one { $way ->
        [more] more
       *[fewer] fewer
    } in each lot, so { $lots } { $way ->
        [more] more
       *[fewer] fewer
    } in all.
way-in-bits = Do it a bit at a time:
way-close-by = Use an easier sum:
slip-is-instead = Not quite: { $made } is { $other }.
