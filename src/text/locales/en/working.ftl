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
way-half = Use { $first }. Then { $lots } × { $size } is half as many.
way-twice = Use { $first }. Then { $lots } × { $size } is double that.
way-from-lots = Use { $first }. { $way ->
        [more] Add
       *[fewer] Take away
    } { $lots }.
way-to-factor = Use { $first }. Count { $way ->
        [on] on
       *[back] back
    } in { $size }{"s"} to { $product }. How many { $size }{"s"} make { $product }?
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

## Plain sums

sum-prompt = { $question }. What is the missing number?
sum-tried = With { $said }, { $sum } makes { $makes }, and you need { $wanted }.
sum-does-not-fit = { $said } does not fit here.
sum-hint-backwards = Both sides of = must make the same. Work backwards from what you know.
sum-hint-steps = Go one step at a time: brackets first, then × and ÷, then + and −.
sum-hint-look = Picture { $step }. How many is that?
sum-hint-times = Think of your times tables: { $product }.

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
