## Help
help-play = Play a whole game, against the computer or a friend
flag-opponent = Who to play against; usually matched in a terminal, and easy for a script
flag-friend = The second learner, for a game between friends
flag-pace = The computer's clock in Twelve: auto suits the learner, relaxed waits for them, or give the seconds for a move
examples-play =
    sumdeck play twelve --learner Ada
    sumdeck play twelve --learner Ada --opponent steady --pace relaxed
    sumdeck play fibonacci --learner Ada --friend Ben
    sumdeck play fibonacci --opponent sharp --seed 7 --json
play-pace-unknown = “{ $pace }” is not a pace. Give --pace auto, relaxed, or a number of seconds from 1 to { $most }.
play-friend-and-computer = --friend is for a game between two learners. Leave it out, or use --opponent friend.

## Setting up
play-which-opponent = Who will you play against?
play-opponent-matched = The computer, at my level
play-opponent-easy = Easy computer: it is still learning
play-opponent-steady = Steady computer: it plays well
play-opponent-sharp = Sharp computer: it makes no slips
play-opponent-friend = A friend at this keyboard
play-which-pace = When should the computer move?
play-pace-relaxed = Only when I do
play-pace-auto = By itself, at about my speed
play-pace-seconds = By itself, every { $seconds } seconds
play-which-multiple = What will score?
play-multiples-of = Multiples of { $multiple }
play-ask-friend = What is your friend's name?
play-friend-is-you = { $name } is playing already. Give the name of another learner.

## The players. In a sentence about a player, $name is “you” for the learner who plays alone.
play-you = You
play-computer = Computer
play-the-computer = The computer
play-numbered = Player { $number }
play-prompt-named = { $name } >
play-tally = { $first } { $first_count }, { $second } { $second_count }

## Both games
play-deals-by-lot = We toss a coin. { $name ->
        [you] You deal
       *[other] { $name } deals
    }.
play-deals = A new game. { $name ->
        [you] You deal
       *[other] { $name } deals
    }.
play-wins = { $name ->
        [you] You win
       *[other] { $name } wins
    }! Well played.
play-computer-wins = The computer wins this time. Good game!
play-match-score = Games won: { $wins }.
play-again = Play again?
play-left = We stop here. Thanks for playing!
play-review-for = { $name }, about your game:

## Multiple of Twelve
play-twelve-how = { $input ->
        [typed] Type a play with its total, like { $lots }x{ $size }+{ $more }={ $total }. Or type swap and one or two cards. Your joker gives 1 point, once: type joker, or joker new for new cards too. Type calc 7x8 for the calculator, hint for help, or quit.
       *[any] Make a play and give its total, like { $lots }x{ $size }+{ $more }={ $total }. Or swap one or two cards. Your joker gives 1 point, once, and new cards too if you like. There is a calculator, and you can ask for a hint.
    }
play-twelve-how-relaxed = The computer moves when you do. Check its plays!
play-twelve-how-clock = The computer moves when it is ready. Check its plays!
play-twelve-how-friends = { $input ->
        [typed] There are no turns. To go next, type your number first, like 2: joker.
       *[any] There are no turns. Say who goes next, like 2: joker.
    }
play-twelve-status = { $scores }. Reserve: { $reserve }.
play-discards = Face up: { $cards }.
play-friend-hand = { $number }: { $name }, { $jokers ->
        [0] no joker
       *[other] with a joker
    }{ $style ->
        [words] , has { $cards }.
       *[symbols] .
    }
play-twelve-task = Make a multiple of { $multiple }.
play-twelve-commands = { $jokers ->
        [0] swap   calc   ? hint   quit
       *[other] swap   joker   calc   ? hint   quit
    }
play-card-typed = { $rank }{ $suit ->
        [S] S
        [C] C
        [H] H
       *[D] D
    }
play-shows = { $name ->
        [you] You show
       *[other] { $name } shows
    } { $cards }.
play-says = The claim: { $claim }
play-ask-challenge = Do you challenge it? (yes or no)
play-ask-challenge-named = { $name }, challenge it? (yes or no)
play-call-when-ready = { $input ->
        [typed] Type yes to challenge it, or no to let it stand. You may finish your own move first. The computer will wait.
       *[any] Will you challenge it, or let it stand? You may finish your own move first. The computer will wait.
    }
play-call-waiting = This play still waits for you: { $claim }
play-call-how = { $input ->
        [typed] Type yes if you think that play is wrong, or no to let it stand.
       *[any] Do you challenge that play? Say yes if you think it is wrong, or no to let it stand.
    }
play-was-right = That play is right.
play-scores = { $name ->
        [you] You score
       *[other] { $name } scores
    } { $points } { $points ->
        [one] point
       *[other] points
    }.
play-loses-a-point = { $name ->
        [you] You lose
       *[other] { $name } loses
    } 1 point.
play-computer-challenges = The computer challenges your play. You lose 1 point, and keep your cards.
play-swaps = { $name ->
        [you] You swap
       *[other] { $name } swaps
    } { $cards }.
play-swap-how = { $input ->
        [typed] Type swap and one or two of your cards, like: swap { $cards }
       *[any] Choose one or two of your cards to swap, like: swap { $cards }
    }
play-swap-too-many = You can swap only one or two cards at a time.
play-swap-not-held = You can only swap cards that you hold: { $cards }.
play-swap-which = Red or black? Type “swap { $one }” or “swap { $other }”.
play-stuck = If you see no play, you can swap.
play-joker-keep = { $name ->
        [you] You use your joker
       *[other] { $name } uses a joker
    }: 1 point.
play-joker-new = { $name ->
        [you] You use your joker
       *[other] { $name } uses a joker
    }: 1 point and new cards.
play-joker-used = You have used your joker. There is only one for each game.
play-calc = Calculator: { $sum }
play-calc-how = Type calc and a sum, like: calc 7x8
play-reserve-empty = The reserve is empty, so the game is over.
play-final-scores = Points: { $scores }.
play-tie = It is a tie! So we play another game.
play-hint-no-play = This hand has no play, so swap one or two cards.
play-hint-or-joker = { $input ->
        [typed] Or type joker new for five new ones.
       *[any] Or use your joker for five new ones.
    }
play-hint-swap-cards = The best swap is { $cards }.
play-hint-swap-chance = Swap { $cards }, and you have a play in { $good } of the { $draws } ways to draw from the unseen cards. That is { $percent }%.
play-hint-swap-answer = { $input ->
        [typed] So type: swap { $cards }
       *[any] So swap { $cards }.
    }
play-hint-call = { $answer ->
        [yes] So challenge it{ $input ->
                [typed] : type yes
               *[any] .
            }
       *[no] It is right, so { $input ->
                [typed] type no
               *[any] let it stand.
            }
    }
play-review-best = Your best play: { $play }, for { $points } { $points ->
        [one] point
       *[other] points
    }.
play-review-missed = Your biggest chance missed: { $hand } could make { $play }. That is { $more } more { $more ->
        [one] point
       *[other] points
    }.
play-review-none-missed = You found the best play in every hand!
play-review-slipped = A wrong play slipped by: { $claim }.

## Fibonacci
play-fibonacci-how = { $input ->
        [typed] On your turn lay a card, like “5 across” or “4 as 3 down”, or type draw. The first with no cards wins. You can also type hint or quit.
       *[any] On your turn lay a card or draw one. The first with no cards wins. You can ask for a hint.
    }
play-fibonacci-status = { $name }: { $cards } { $cards ->
        [one] card
       *[other] cards
    }. Deck: { $deck }.
play-fibonacci-commands = draw   ? hint   quit
play-hand-over = { $name } is next. Everyone else, look away!
play-lays = { $name ->
        [you] You lay
       *[other] { $name } lays
    } “{ $placement }”.
play-draws = { $name } draws a card.
play-you-draw = You draw a card: { $card }.
play-draw-word = draw
play-reshuffle = The deck is empty, so the closed lines are shuffled into a new one.
play-passes = There is nothing to draw. { $name ->
        [you] You pass
       *[other] { $name } passes
    }.
play-drawn = Two passes in a row: nobody wins this game.
play-review-place = when you held { $hand }, and the lines ended in { $across } and { $down }
play-review-place-empty = when you held { $hand }, and the table was empty
play-review-best-turn = Your best move: “{ $turn }”, { $place }.
play-review-missed-turn = Your biggest chance missed: “{ $better }”, { $place }. It wins about { $better_chance } in 10 games, and “{ $taken }” about { $chance }.
play-review-none-missed-turn = You missed no big chance.

## On two devices
play-twelve-how-apart = There are no turns: you both play at once. Check each other's plays!
play-call-too-late = That play has been scored already, so it is too late to challenge it.
play-move-too-late = The reserve ran out just before your move, so it does not count.
play-still-checking = { $name } is still checking your play. Wait a moment.
play-stands-unchallenged = Nobody challenged that play in time, so it stands.
play-not-your-turn = It is not your turn yet. { $name } goes first.
play-friend-left = { $name } has left, so this game stops here. All your work is saved.

## A teacher's switch
help-class-games = Switch whole games on or off for a class
flag-switch = on or off; practice is not affected
examples-class-games = sumdeck class games 3B off
games-switched = Games are { $switch ->
        [on] on
       *[off] off
    } for { $name }.
games-are-off = Games are switched off for { $name } just now. A teacher can switch them on again.
games-off-for-you = Your teacher has switched games off for now. You can still practise.
