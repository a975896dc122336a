## Cards

fibonacci-joker = joker
fibonacci-joker-letter = J
fibonacci-standing-for = { $card } as { $value }
fibonacci-line = { $line ->
        [across] across
       *[down] down
    }
fibonacci-hand-not-a-card = “{ $piece }” is not a Fibonacci card. Write 2 to 8, or J for a joker, as in "5 7 4 J 8".
fibonacci-hand-size = A hand has 1 to 26 cards, and this one has { $count }. Write it like "5 7 4 J 8".
fibonacci-table-unreadable = The table cannot be read. Write "empty", or the base, the line across and the line down, as in "6=0 | 2 4=3 5 | -".
fibonacci-table-out-of-place = The table cannot be right: { $card } could not be laid where it is. A base is J, 2, 3 or 6=0, and a line goes on 2, 3, 5, 8.

## Why a card fits

fibonacci-bases = A base is a 2, a 3, a joker, or a 6 that stands for 0.
fibonacci-is-base = The { $card } can be a base. Two lines will grow from it.
fibonacci-after-nothing = After a joker or a 0, a line starts with 2 or 3.
fibonacci-sum = { $a } + { $b } = { $sum }, so { $sum } comes next.
fibonacci-seven-stops = A 7 is a stop card. It closes a line that has a card after the base.
fibonacci-stands-for = The { $card } stands for { $value }.
fibonacci-eight-closes = An 8 closes the line.
fibonacci-cross-finished = Both lines are closed, so the table is cleared.
fibonacci-question = The line { $line } ends in { $end }. Before { $end } comes { $before }. What is { $before } + { $end }?
fibonacci-worked = The line { $line } ends in { $end }, and { $before } + { $end } = { $sum }. So it needs { $sum }.
fibonacci-card-rule = { $card ->
        [J] Look at the joker. It is only ever a base.
       *[other] Look at the { $card }.
    } { $rule }
fibonacci-number-rule = { $number ->
        [4] It can stand for any card that fits a line, but it is never a base.
        [6] It stands for 3 or 5 on a line, or for 0 as a base.
        [7] It is a stop card, so it needs a line to close.
        [0] See if the table is empty.
       *[other] It stands only for itself. See if that number is needed.
    }

## Refusals

fibonacci-type-a-base = { $input ->
        [typed] Type the card to lay.
       *[any] Choose the card to lay.
    }
fibonacci-type-a-placement = { $input ->
        [typed] Type a card, then across or down.
       *[any] Choose a card, then across or down.
    }
fibonacci-card-not-held = You have no { $piece } in your hand. Use only the cards that you hold.
fibonacci-not-a-base = The { $card } cannot start a table.
fibonacci-line-closed = The line { $line } ends in { $end }, so it is closed. Nothing more goes there.
fibonacci-not-next = { $value } does not come next there.
fibonacci-joker-only-base = A joker is only ever a base. Keep it for an empty table.
fibonacci-seven-too-soon = A 7 can only close an open line that has a card after the base.
fibonacci-seven-only-after-five = Here a 7 can only come after a 5.
fibonacci-six-does-not-fit = On a line, a 6 stands only for 3 or 5.
fibonacci-six-cannot = A 6 cannot stand for { $value } here. It stands for 3 or 5 on a line, or for 0 as a base.
fibonacci-plain-cannot = The { $card } cannot stand for { $value }. Only a 4 or a 6 can stand for another number.
fibonacci-which-line = That fits on both lines. Type “{ $card } across” or “{ $card } down”.
fibonacci-which-value = Your { $card } fits in more than one way. Say what it stands for, and where: “{ $card } as … across” or “{ $card } as … down”.

## Puzzles

place-prompt = Add to find what comes next, and lay that card.
place-prompt-base = Lay a base.
place-prompt-and-how = { $input ->
        [typed] { $task } { $how }
       *[any] { $task }
    }
place-prompt-wild = For the { $card }, say what it stands for: “{ $card } as … down”.
place-prompt-or-draw = { $input ->
        [typed] If no card fits, type draw.
       *[any] If no card fits, draw.
    }
place-draw-right = Yes! None of your cards fits, so you draw.
place-has-placement = One of your cards does fit.
clear-prompt = { $count ->
        [one] Lay your card.
       *[other] Lay all { $count } cards, one at a time. Plan first!
    }
clear-next = Which card next?
clear-done = Your hand is empty!
clear-no-draw = No need to draw. All of your cards can be laid, in the right order.
clear-dead-end = “{ $placement }” fits, but you would be left holding { $cards }. Take it back and try another way.
fibonacci-referee-prompt = { $input ->
        [typed] A player lays “{ $claim }”. Is that allowed? Type yes or no.
       *[any] A player lays “{ $claim }”. Is that allowed?
    }
gap-prompt = Each number is the two before it, added. Which is missing?
gap-rule-forwards = Add the two numbers just before the gap.
gap-rule-backwards = The missing number and { $known } add up to { $total }.
gap-work-out = What is { $sum }?

## Hints

place-hint-base = The table is empty. Think which cards can be a base.
place-hint-close = A line does not have to grow. Look for a card that closes one.
place-hint-can-close = The line { $line } is open and has a card after the base. So a stop card can close it.
place-hint-card = Look at your { $card }.
place-hint-card-and-line = Look at your { $card }, and at the line { $line }.
place-hint-each-card = Try each card in turn: { $cards }.
place-hint-draw = None of your cards fits. So the answer is: draw
clear-hint-then = (After that: { $placements }.)
gap-hint-numbers = Use { $a } and { $b }.

## check and solve

check-may-draw = A player may always draw.
solve-no-placement = No card of this hand can be laid.
solve-placements = You can lay: { $placements }.
solve-longest = A longest run has { $count } { $count ->
        [one] card
       *[other] cards
    }: { $placements }.

## The rules

rules-fibonacci-numbers = Each Fibonacci number is the two before it, added together: 0, 1, 1, 2, 3, 5, 8, 13, 21 and so on.
rules-fibonacci-cross = The first card on the table is the base. Two lines grow from it, across and down. Each line follows the numbers: 2, 3, 5, 8.
rules-fibonacci-example = Here 3 + 5 = 8, so you can lay “8 across”. And 2 + 3 = 5, so you can lay “5 down”.
rules-fibonacci-wild = A 4 stands for any card that fits a line: “4 as 3 across”. A 6 stands for 3 or 5 on a line, or for 0 as a base. A joker is only ever a base.
rules-fibonacci-closed = An 8 closes a line too. When both lines are closed, the table is cleared.
rules-fibonacci-game = In a game, each player starts with five cards. On your turn, lay one card or draw one. The first with no cards left wins.
rules-fibonacci-credit = Eric Treadwell and T. J. Highley invented this game.
place-hint-look-at-end = Look at the last card of the line { $line }.
place-hint-first-card = This base counts as 0. Think which small numbers can start a line from it.
place-hint-bases = Only these can start a table: 2, 3, a joker, or a 6 as 0.
place-hint-closed = The line { $line } is closed, so it takes no card.
place-hint-two-or-three = The line { $line } needs a 2 or a 3 first.
place-hint-needs = { $sum }, and that is what the line { $line } needs.
place-prompt-any = Lay a card that fits.
gap-does-not-fit = { $said } does not fit.
