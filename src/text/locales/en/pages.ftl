## The child's pages

child-practice = Practice
child-play = Play
child-dealing = Dealing the cards…
child-needs-scripts = The cards need JavaScript. Ask a grown-up to turn it on in this browser.
child-not-me = Not { $name }?
child-welcome = A few sums will show where to start.
child-find-level = Find my level
child-next = A snap round, and then
child-next-lesson = Next for you
child-ladder = The ladder
child-homework = Homework: { $left }
child-more-homework = More homework
child-puzzles-left = { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    } to go.
child-no-new-lesson = A snap round, and then some hands
child-keep-fresh = Keep it fresh
child-streak = { $days ->
        [one] 1 day of practice
       *[other] { $days } days in a row
    }
child-map = My map
child-stars-of-three = { $count } of 3 stars.
child-facts = My facts
child-grid = { $grid ->
        [sums] Sums
       *[tables] Times tables
    }
child-fact-state = { $state ->
        [fluent] I know it
        [right] Got it right
        [slow] I can work it out
        [missed] Learning it
        [faded] Time to refresh
       *[not-tried] Still to come
    }
child-check = Timed check
child-check-how = First come 3 practice questions, and then 25 that count. There are no hints, and you see the answers at the end.
child-go-on-placing = Let us go on finding where to start.

## For the scripts, which get every message that starts with "page-". Each is one line.

page-home = Home
page-stars = Stars:
page-sound = Sound
page-read-aloud = Read it to me
page-waiting = I cannot reach sumdeck just now. Stay here: I will keep trying.
page-cannot-save = I cannot save your answer yet. Tell a grown-up. I will keep trying.
page-cannot-play = These puzzles cannot be played just now

## Cards and signs

page-suit-S = of spades
page-suit-C = of clubs
page-suit-H = of hearts
page-suit-D = of diamonds
page-rank-J = jack
page-rank-Q = queen
page-rank-K = king
page-rank-A = ace
page-letter-J = J
page-letter-Q = Q
page-letter-K = K
page-letter-A = A
page-joker = joker
page-card = { $card }, { $sign } { $number }
page-standing-for = { $card } as { $value }
page-plus = plus
page-minus = minus
page-times = times
page-equals = equals
page-blank = blank

## The table

page-hand = Your cards
page-tray = Your play
page-tray-empty = The tray is empty.
page-take-back = Take back: { $card }
page-change-sign = Change this sign
page-table = The table
page-base = The base
page-across = The line across
page-down = The line down
page-lay-base = Lay it as the base
page-lay-across = Lay it across
page-lay-down = Lay it down
page-stands-for = What does your { $card } stand for?
page-your-number = Your number

## Keys

page-keypad = Numbers
page-check = Check
page-erase = Rub out
page-undo = Undo
page-below-zero = Below zero
page-type-line = Type your answer
page-hint = Hint
page-skip = Skip this one
page-no-way = None
page-draw = Draw a card
page-yes = Yes
page-no = No
page-next = Next
page-got-it = Got it
page-read-again = Read it all
page-more = Play more

## The coach

page-coach = Help
page-how-tray = Tap cards to use them. Tap × between two to multiply. Then give the total.
page-how-first-tray = Tap the cards you need. Then tap how many they make.
page-how-count = Tap the number. Then tap the green tick.
page-how-number = Work it out, and give the total.
page-how-missing = Tap the card that fills the gap. Then tap the green tick.
page-how-referee = You are the referee. Look closely!
page-how-cross = Tap a card, then tap its place.
page-how-gap = Find the missing number.
page-example = Example: { $example }
page-hint-number = Hint { $rung } of 4
page-last-one = Your last answer
page-shown = That was a hard one, and you kept trying. Here is how it goes.
page-resumed = You were working on this one.
page-picture-dots = Dots. Rows: { $rows }. In each row: { $columns }.
page-picture-frame-alone = Counters in frames of ten: { $filled }.
page-picture-frame-added = Counters in frames of ten: { $filled }, and { $count } more.
page-picture-frame-taken = Counters in frames of ten: { $filled }, with { $count } crossed out.
page-picture-frame-missing = Counters in frames of ten: { $filled }, and some places to fill.
page-picture-line = A number line from { $start }, with jumps: { $jumps }.
page-picture-hops-on = A number line. Start at { $start }. Hops forward: { $count }.
page-picture-hops-back = A number line. Start at { $start }. Hops back: { $count }.
page-picture-counting = The same pips, in a row.
page-picture-groups = Counters in equal groups.
page-picture-groups-and-more = Counters in equal groups, and some more.
page-picture-part-whole = The whole is { $whole }. Its parts are { $one } and { $other }.
page-picture-blocks = Tens: { $tens }. Ones: { $ones }.
page-picture-blocks-taken = Tens: { $tens }, with { $tens_taken } crossed out. Ones: { $ones }, with { $ones_taken } crossed out.
page-picture-columns = { $sum }, in columns.
page-picture-places-left = The digits of { $number } move left. Places: { $count }.
page-picture-places-right = The digits of { $number } move right. Places: { $count }.
page-pip = pip
page-how-pips = Count the pips. Tap that number, and then the green tick.
page-show-count = One, two. Tap how many there are.
page-together = Let us do one together
page-i-know-this = I know this
page-ladder = { $rating } on the ladder

## Progress

page-puzzle-number = Puzzle { $number } of { $length }.
page-mastered = You have mastered a lesson!
page-mastered-why = Your practice paid off.
page-finished = Good work today!
page-goodbye = See you next time!
page-finished-more = Have a rest, or play some more.
page-placed = Your starting place is “{ $title }”.
page-figure-puzzles = Puzzles
page-figure-first-try = Right first time
page-figure-new-stars = New stars
page-figure-days = Days in a row
page-puzzle-count = Puzzle { $number }.

## The round and the check

page-divided-by = divided by
# The icon for the sign: "divide" is ÷, and "colon" is a colon.
page-divide-drawn = divide
page-pile = Your pile: { $count }.
page-seconds-left = Seconds left
page-check-start = Start
page-check-practice = First, 3 practice questions
page-check-now-it-counts = Now the 25 that count
page-check-how = Seconds for each: { $seconds }. When the time is up, what is in the box is your answer.
page-check-answers = Here are all the answers. A clock means that the time ran out.
page-your-answers = The answers
page-went-on-elsewhere = You have gone on in another window. Here is where you have got to.
