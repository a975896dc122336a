# Then against now, and a sheet for a teaching assistant.

progress-tab = Progress
progress-title = Progress: { $name }
progress-school = The whole school
progress-then = Then
progress-now = Now
progress-compare = Compare
progress-to-print = One page to print
progress-handouts = A page for each child
progress-then-and-now = Then and now
progress-each = One by one
progress-fluent = Facts fluent
progress-once-hard = Of those, once missed or slow
progress-counted = Children compared
progress-column-then = { $what }: then
progress-column-now = { $what }: now
progress-chart = Facts fluent, week by week{ $children ->
        [1] {""}
       *[other] , for the average child
    }
progress-bar = { $day }: { $count }.
progress-from-to = { $then } then, and { $now } now.
progress-learnt = Those that had once been missed or slow went from { $then } to { $now }. The others may have been known already.
progress-rests-on = These are averages for { $counted } of { $children } children: those with { $answers } answers by the first day, and { $days } days of practice after it.
progress-too-little = There is too little work to compare. It takes { $answers } answers by the first day, and { $days } days of practice after it.
progress-practice = { $days } { $days ->
        [one] day
       *[other] days
    } and { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    } of answering{ $children ->
        [1] {""}
       *[other] , for the average child
    }.
progress-own-check = The latest score is { $score } of { $of }.
progress-own-first-check = Before, it was { $then }.
progress-check = The latest scores average { $score } of { $of }, for { $count } { $count ->
        [one] child
       *[other] children
    }.
progress-check-retaken = The { $count } who took it again went from { $then } to { $now }.
progress-footer = A fact is a sum to 10 + 10 or a product to 12 × 12. It is fluent when it has been right twice or more, and comes within about six seconds. Earlier figures are as on each child's last day of practice by then. Only checks with the usual time are counted.
help-progress = Facts fluent and check scores, then against now: for children, a group, a class or the school
flag-progress-school = Every child, with a row for each class
flag-progress-since = The first day; otherwise the earliest that most can be compared from
flag-progress-until = The last day; otherwise today
flag-progress-handouts = A page for each child, for a parents' evening
flag-progress-format = Otherwise taken from the name of the output file, or text
flag-progress-output = The file to write; otherwise standard output
examples-progress =
    sumdeck progress --class 3B --since 2027-01-11 --output 3B.html
    sumdeck progress --class 3B --handouts --output evening.html
    sumdeck progress --school --output school.csv

## For a teaching assistant

catch-up-heading = Five minutes with a teaching assistant
catch-up-means = A sheet with the facts and the slip that the children share, what to say, and hands to lay out with real cards.
catch-up-open = Open the sheet
catch-up-title = Five minutes with cards: { $name }
catch-up-how = You need a pack of cards. Take each part in turn, with the children who are named. Say the way to it, have each child say it back, and then lay out the hands. End by asking each fact once more.
catch-up-nothing = These children share no fact or slip that they keep missing. Try a smaller group, or again after more practice.
catch-up-who = Who
catch-up-wrong = What goes wrong
catch-up-said = { $name } said { $said }.
catch-up-example = { $name }: { $example }
catch-up-say = What to say
catch-up-lay-out = Lay out
catch-up-hand = { $cards }. Ask: “{ $ask }” The answer: { $answer }.
catch-up-worth = (J is 11, Q is 12, K is 13 and A is { $ace }.)
catch-up-slip = A slip: { $slip }
catch-up-say-of-slip = { $slip ->
        [table-neighbour] That answer is in the table, one step away. Start from a fact that you are sure of, and count the lots on your fingers.
        [left-to-right] Find the × first, and put your finger on its two numbers. Work that out, and only then add or take away.
        [added-instead] Read the sign aloud. × means “lots of”. Lay out the lots, and count them.
        [sign] Say the sign before each number. In the game, black cards are added and red ones are taken away.
        [doubled] Point to the last two numbers. They are not the same. Add those two.
        [wrong-two] Cover all but the two numbers next to the gap. Those are the two to use.
        [constant-step] The steps here get bigger. Each number is the two before it, added.
        [borrow] When there are too few ones, break up a ten. Cross it out, and say how many tens are left.
        [carry] When the ones make ten or more, that is a new ten. Write it down before you go on.
        [digits-swapped] Say the number slowly. Which part is the tens? Write that first.
        [off-by-one] Do not count the number that you start on. Or make ten first, and then add the rest.
        [zero] Act it out. Adding none changes nothing, and any number of empty plates is nothing.
        [place-value] Say what each digit is worth: how many hundreds, tens and ones?
        [other-operation] Read the sign aloud, and say what it asks you to do. Should the answer be bigger or smaller?
        [remainder] Make all the full groups with counters. What is left in your hand is the remainder.
        [brackets] Work out what is inside the brackets first, and write it above them.
       *[left-out] Touch each number as you use it. Has every one been touched?
    }
catch-up-footer = Made with sumdeck, from these children's own answers. Slips are those of the last four weeks, and each is the likeliest cause, not a certain one.
help-catch-up = A five-minute sheet for a teaching assistant, from the facts and slips that some children share
flag-catch-up-output = The HTML file to write
examples-catch-up = sumdeck catch-up --class 3B --group Owls --output owls.html
