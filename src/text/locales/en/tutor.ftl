## What the tutor says between puzzles

why-loose-end = Here is one from before, to help it stick.
puzzle-resumed = You were working on this one last time.
facts-to-go = { $count ->
        [1] Just 1 fact to go in this lesson.
       *[other] { $count } facts to go in this lesson.
    }
facts-next-time = { $count ->
        [1] 1 fact will come back next time.
       *[other] { $count } facts will come back next time.
    }
facts-all-shown = You have shown every fact here. A few more puzzles will win the star.

## A rule in a line, for a child who has not had its lesson

rule-in-a-line = { $rule ->
        [black-adds] In this game, black cards are added. Use two cards or more, with + between them.
        [red-takes-away] In this game, a red card takes away: a red 4 is − 4.
        [jacks-and-queens] A jack (J) is 11 and a queen (Q) is 12.
        [kings-and-aces] A king (K) is 13 and an ace (A) is { $ace }.
        [scoring] In this game a play scores if it makes { $first }, { $second }, { $third } and so on, up to { $last }.
        [products] In this game, two black cards can be multiplied. The sign × means “lots of”.
        [dividing] The sign ÷ asks how many lots. 6 ÷ 2 is how many 2s make 6.
        [red-pairs] In this game, two red cards can be multiplied too, and the pair is added. Red never multiplies black.
        [two-products] In this game you may multiply two pairs, and add the answers.
        [multiply-first] Multiply first, wherever the × is. Then add or take away.
        [two-minuses] Multiplying two numbers below zero makes a number above zero.
        [rows] In these rows, each number is the two before it, added together.
        [bases] The first card on the table is the base. A 2 or a 3 can be a base.
        [lines] Two lines grow from the base: across and down. Each follows 1, 2, 3, 5, 8. An 8 closes its line.
        [seven] In this game a 7 is a stop card. It closes a line that has a card after the base.
        [four] In this game a 4 stands for any card that fits a line. It is never a base.
        [joker] A joker is only ever a base. After it, a line starts with 2 or 3.
       *[six] In this game a 6 stands for 3 or 5 on a line, or for 0 as a base.
    }

## The round

round-title = Snap round
why-round = Two cards at a time. Take as long as you need.
round-a-way = Yes! Here is a way to it.
round-now-you = { $input ->
        [typed] Now you type it.
       *[any] Now you try it.
    }
why-fact-hand = Here is a hand with one of your facts in it.
why-ladder = These hands follow you: solve one, and the next is a little harder.
ladder-heading = The ladder: { $rating }
why-now-in-hands = You have met these facts. Now play hands with them.
why-just-mastered = You know these facts. Now play a hand with them.
placement-title = Find my level
why-placement-again = Let us go on finding where to start.

## The check

check-title = { $kind ->
        [sums] Sums check
       *[tables] Tables check
    }
check-how = First come 3 practice questions, and then 25 that count. You have { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    } for each. There are no hints, and you see the answers at the end.
check-practice-number = Practice { $number } of { $of }
check-number = Question { $number } of { $of }
check-ready = Press Enter to start.
check-now-it-counts = That was the practice. The next 25 count.
check-over = That was the last one. Press Enter to see your answers.
check-score = You got { $score } out of { $of }.
check-look-again = { $count ->
        [1] Here is the one to look at again.
       *[other] Here are the ones to look at again.
    }
check-mark = { $mark ->
        [right] right
        [late] right, but the time was up
        [unanswered] no answer in time
       *[wrong] you put { $typed }
    }
check-left = You stopped before the end, so this check has no score.
check-answer = { $sum }: { $remark }
check-which = Which check?
check-how-long = How long for each question?
check-seconds = { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }
check-seconds-wanted = Give a time for each question from { $least } to { $most } seconds.
round-enter = Press Enter for the next cards.
puzzle-count = Puzzle { $number }.
