## Cards

twelve-card = { $style ->
        [words] { $name } { $suit }
       *[symbols] { $rank }{ $symbol }
    }
twelve-suit = { $suit ->
        [S] of spades
        [C] of clubs
        [H] of hearts
       *[D] of diamonds
    }
twelve-rank = { $rank }
twelve-rank-name = { $rank ->
        [J] jack
        [Q] queen
        [K] king
        [A] ace
       *[other] { $rank }
    }
twelve-hand-not-a-card = “{ $piece }” is not a card. Write a rank (2 to 10, J, Q, K, A) and a suit (S, C, H, D), as in "7S 10H QD".
twelve-hand-repeated = { $card } is in the hand twice, but a deck has only one. Change its suit.
twelve-hand-size = A hand has 2 to 5 cards, and this one has { $count }. Write it like "7S 8C 4S".

## Verdicts

twelve-scored = { $total } is { $points } { $points ->
        [one] twelve
       *[other] twelves
    }: { $points } { $points ->
        [one] point
       *[other] points
    }.
twelve-running-equals = A tip: both sides of = should be the same, so write it as { $line }.
twelve-type-a-play = Type your cards with +, − or × between them. The letter x works for ×.
twelve-division = There is no dividing in this game. Use +, − and ×.
twelve-only-a-total = You have no card { $piece }. Show me the cards that make it, with a sign such as + between them.
twelve-card-not-held = You have no { $piece } in your hand. Use only the cards that you see.
twelve-ace-is = Here an ace is worth { $value }.
twelve-card-used-up = You have only { $held ->
        [one] one card
       *[other] { $held } cards
    } like { $piece }. Each card can be used once.
twelve-red-added = { $card } is red, and in this game a red card takes away. Write − { $value }, not + { $value }.
twelve-black-subtracted = { $card } is black, and in this game a black card is added. Write + { $value }, not − { $value }.
twelve-mixed-product = { $red } is red and { $black } is black. In this game, red never multiplies black.
twelve-three-card-product = In { $piece } too many cards are multiplied. In this game only two cards multiply together.
twelve-product-of-sum = In this game you do not multiply a sum. Multiply two single cards first. Then add or take away.
twelve-product-subtracted = { $a } × { $b } is a pair, and in this game a pair is added. Put + in front of it, not −.
twelve-too-few-cards = { $piece } is only one card. A play needs two cards or more.
twelve-between = That makes { $total }, which is not in the { $multiple } times table. It is between { $below } and { $above }.
twelve-too-small = That makes { $total }, which is too small. A play makes { $multiple } or more.
twelve-too-big = That makes { $total }, which is too big. The most that a play can make is { $largest }.

## Puzzles

make-prompt-target = Make { $total }.
make-prompt-any = Make { $first } or any multiple of { $multiple } up to { $largest }.
make-prompt-or-none = { $input ->
        [typed] Make a multiple of { $multiple }. If there is no way, type none.
       *[any] Make a multiple of { $multiple }. If there is no way, the answer is “none”.
    }
make-prompt-best = Make the biggest multiple of { $multiple } that you can, up to { $largest }.
make-none-right = Yes! These cards make no multiple of { $multiple }. That took careful looking.
make-play-is-there = There is a play in this hand. Keep looking.
make-target-is-there = These cards can make { $total }. Keep looking.
make-wrong-target = Your sum is right: it makes { $total }. But you need { $target }, so that is { $by } too { $way ->
        [many] many
       *[few] few
    }.
make-not-best = { $total } is a good play, for { $points } { $points ->
        [one] point
       *[other] points
    }. These cards can make even more.
total-prompt = What does { $sum } make?
missing-prompt = { $sum } = { $total }. Which card is the ?
missing-wrong = With { $said } you get { $sum }. You need { $total }, so try a { $size ->
        [bigger] bigger
       *[smaller] smaller
    } card.
twelve-referee-prompt = { $input ->
        [typed] A player says { $claim }. Is that a good play? Type yes or no.
       *[any] A player says { $claim }. Is that a good play?
    }
referee-work-it-out = Work out { $sum } yourself, one step at a time.
referee-not-that = So it does not make { $said }.
referee-count-twelves = Count in { $multiple }{"s"}, up to { $largest }. See if you land on { $total }.

## Hints

hint-card-count = You can do it with { $count } cards.
hint-only-add = Just add them.
hint-add-and-take = Add black ones, and let red take some away.
hint-black-pair = Start by multiplying two black cards.
hint-red-pair = Start by multiplying two red cards.
hint-two-products = Look for two pairs to multiply.
hint-good-start = { $start } is a good start. How far is { $value } from { $total }?
hint-fewer-cards = You are close. Try your play again with fewer cards.
hint-cards-are-right = Your cards are right. Now work out the total, one step at a time.
hint-use-cards = Use { $cards }. They can make { $total }.
hint-start-with = The cards are { $cards }. Start with { $first }.
hint-try = Try { $sum }.
hint-one-step = This is just one step. Look at the sign between the numbers.
hint-steps = This takes { $count } steps. Go from left to right.
hint-steps-product-first = This takes { $count } steps. Multiply first.
hint-none-nudge = Not every hand has a play. Try each pair of one colour, and see how near you get.
hint-none-cards = Look at { $cards }. See if they ever land right on { $first } and so on.
hint-none-closest = The closest you can get is { $sum }, and that does not score.
hint-none-answer = No way of using these cards makes a multiple of { $multiple } from { $multiple } to { $largest }. So the answer is: none
missing-hint-nudge = Work backwards from { $total }. What must { $piece } be worth?
missing-hint-cards = You already have { $cards }. The missing card is { $colour ->
        [red] red
       *[black] black
    }.
missing-hint-undone = { $step }. So { $piece } must make { $size }.
missing-hint-count = Count in { $other }{"s"} up to { $size }. How many steps is that?
missing-hint-difference = The other cards make { $others }, and you need { $total }. What is { $step }?
missing-hint-answer = The missing card is { $card }. So the answer is: { $value }
twelve-referee-nudge = Check three things: the colours, the sum, and whether the total is a multiple of { $multiple }.
referee-look-at = Look closely at { $cards }.
referee-colour-rules = In this game black is added and red is taken away. A pair has one colour, and is added. Now check { $cards }.

## check and solve

check-could-score = The best play in this hand scores { $best }.
check-is-best = No play in this hand scores more.
solve-plays = { $count ->
        [0] This hand has no play.
        [one] This hand has one play:
       *[other] This hand has { $count } plays, best first:
    }
solve-play = { $play } ({ $points } { $points ->
        [one] point
       *[other] points
    })
batch-line = Line { $line }: { $why }
batch-refused = Lines that were not hands: { $count }. Each has the line “error” in the output.

## The rules

rules-twelve-aim = Use two or more of your cards to make { $first } and so on, up to { $largest }. You score a point for each { $multiple }. Use each card only once.
rules-twelve-colours = Black cards are added. Red cards take away.
rules-twelve-pictures = Picture cards and aces are numbers too:
rules-twelve-products = You may multiply two black cards, or two red cards. The pair is then added, even a red pair. You may use two pairs.
rules-twelve-never = Never multiply red by black, or three cards, or a sum. There is no dividing.
rules-twelve-game = In a game, both players have five cards and play at once. Show a play and draw new cards, or swap one or two. Once a game, your joker gives you 1 point, and a new hand if you like. When the cards run out, most points wins.
rules-twelve-challenge = Watch the other player. If you catch a mistake, they lose 1 point. If you challenge a good play, you lose 1.
rules-twelve-credit = Jack Boettcher invented this game.
twelve-other-table = Here a play must make a multiple of { $multiple }, up to { $largest }.
twelve-scored-lots = { $total } is { $points } × { $multiple }: { $points } { $points ->
        [one] point
       *[other] points
    }.
rules-twelve-example = { $sum }.{ $points ->
        [0] {""}
        [one] {" "}That is 1 point.
       *[other] {" "}That is { $points } points.
    }
hint-cards-and-step = The cards are { $cards }. What is { $step }?
missing-below-zero = With { $said } there is not enough to take away from. Try a { $size ->
        [bigger] bigger
       *[smaller] smaller
    } card.
missing-hint-others = You already have { $cards }. Try each of your other cards in the gap.
missing-how-many-lots = How many lots of { $size } make { $total }?
missing-lots-of-what = Share { $total } into { $lots } equal { $lots ->
        [one] lot
       *[other] lots
    }. How many are in each?
missing-how-many-more = You have { $have }. How many more make { $total }?
missing-how-many-before = You give { $taken } away, and you have { $total } left. How many did you start with?
missing-how-many-gone = You had { $had }, and you have { $total } left. How many went away?
missing-hint-same-as = The missing number is { $step }.
missing-hint-turn = { $other } × ? makes the same as ? × { $other }.
