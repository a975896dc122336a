## Home

teach-school = For a teacher
teach-school-how = Add a class from a spreadsheet or a column of names, and it can be practising in five minutes.
teach-demo = Look round a simulated class
teach-progress = How it is going

## Today

today-worth = Worth your time today
today-nothing = Nobody stands out, and no fact is hard for many.
today-waiting = { $count } more { $count ->
        [one] child is
       *[other] children are
    } waiting
today-no-children = No children yet
today-no-children-how = Drop in your class list, or paste a column of names.
today-add-children = Add children
today-first = Get them started
today-first-cards = Give each child a card
today-first-cards-how = They scan it with the tablet's camera, and they are in. It has their secret pictures too.
today-first-code = Or show the class code
today-first-code-how = They type it, tap their name, and then tap their three pictures.
today-first-watch = Watch them work
today-first-watch-how = You need not set anything: sumdeck finds each child's level, and goes on from there.
today-first-live = See who is working
today-fact = { $fact } is hard for { $count } children
today-print-card = Print their card
today-see-work = See their work
today-more-time = Give time or excuse
today-set-lesson = Set “{ $title }”
today-already-set = Work for this is set
today-unread = { $name }: some work cannot be read, so it is missing here. Whoever runs sumdeck can check the data under Settings.

## The markbook

marks-group = Group
marks-shown = { $mark }, answers shown
marks-late = { $mark }, late
marks-unmastered = { $mark }, not mastered yet
marks-to-do = { $left } to do
marks-not-set = not set for this child
marks-seen-now = practising now
marks-seen-today = today
marks-seen-yesterday = yesterday
marks-seen-never = never
marks-key = 9/12 is work of twelve puzzles, with nine right first time. A tick is for three quarters or more, and a flag for under half. Any mark opens the answers.
marks-no-work = Marks appear here once some work has started.
marks-earlier = Earlier
marks-later = Later
marks-csv = Download as CSV
marks-print = Print

## Live

live-nobody = Nobody is practising now
live-nobody-how = Children appear here as soon as they start a puzzle in a browser. Put the class code on the projector to get them in.
live-stuck = { $count ->
        [0] Nobody is stuck
        [one] 1 child may need you
       *[other] { $count } children may need you
    }
live-place = { $title } · { $number }{"\u00A0"}of{"\u00A0"}{ $length }
live-wrong = { $count } wrong tries
live-hints = On hint { $count } of 4
live-giving-up = { $count } running were skipped or shown
live-silent = No answer for { $minutes } minutes
live-away = Not practising now
live-locked-out = Locked out, after too many wrong pictures
live-unlocked = They can try their pictures again.
live-in-a-game = In a whole game
live-projector = Show on the projector
live-back = Back to the class
live-go-to = Go to
live-or-scan = or scan this
live-no-scripts = Scripts are off in this browser, so load the page again to see what has changed.
live-lost = sumdeck cannot be reached, so this is out of date. Trying again…
live-resting = Paused after an hour. Touch the page to go on.
live-games-are-on = Children of this class can play whole games as well as practise.
live-games-are-off = Whole games are off for this class. Children can only practise.
live-games-on = Switch games on
live-games-off = Switch games off

## Facts

facts-none = No fact has been tried yet
facts-none-how = As children practise, grids of the times tables and the sums fill in here, and show who needs which fact.
facts-key = A number is how many children miss that fact. A tick is fluent for half or more, ~ is right but slow for as many, and ? is faded. Plain amber is right so far. Choose a square to see who.
facts-square = { $fact }: { $tried ->
        [0] not tried
       *[other] hard for { $weak } of the { $tried } who met it, slow for { $slow }, faded for { $faded }
    }
facts-children = { $state ->
        [hard] Miss it
        [slow] Right but slow
        [faded] Faded
        [learning] Right so far
        [secure] Fluent
       *[not-tried] Have not met it
    }: { $count }
facts-said = Their wrong answers include { $said }.
facts-missed = They have missed it or needed help with it, and have not yet made that up.
facts-set-for = { $count ->
        [1] Set it for this child
       *[other] Set it for these { $count }
    }
fact-lesson = { $fact } and its neighbours
set-single-facts = One fact at a time

## Setting work

work-and-more = { $title } and { $count } more
work-due = due { $day }
work-starts = starts { $day }
work-no-date = no due date
work-coming = Now and to come
work-past = Past its date
work-none = No work is waiting
work-none-how = Without any, sumdeck chooses what each child practises next. Work that you set comes first.
work-open = Change or excuse
work-is-set = The work is set. Children will find it on their home page from the day that it starts.
work-is-changed = The change is saved.
work-is-withdrawn = The work is withdrawn. You can bring it back from the list below.
work-is-restored = The work is back, with its marks.
work-withdrawn = Withdrawn
work-restore = Bring it back
work-change = Change work
work-what = Which lessons?
work-who = For whom?
work-when = When?
work-age = Age
work-topic = Topic
work-code = Curriculum code
work-words = Words in the title
work-any = Any
work-find = Find
work-none-found = No other lesson fits. Try a wider search.
work-best-first = The closest first
search-words = { $subject ->
        [counting] counting count subitising subitizing
        [adding] addition adding add plus sums
        [taking-away] subtraction subtracting subtract taking take away minus differences
        [bonds] number bonds addition pairs missing complements
        [multiplying] multiplication multiplying multiply times tables products
       *[dividing] division dividing divide sharing
    }
work-ages = ages { $from }–{ $to }
work-puzzles = { $count ->
        [one] 1 puzzle
       *[other] { $count } puzzles
    }
work-try = Try it
work-trial = Not recorded
work-trial-end = End the trial
work-whole-class = The whole class
work-some = Some children
work-excuse = Tick anyone who is excused
work-from = Starts on
work-from-empty = Leave empty to start now.
work-until = Due on
work-until-empty = Leave empty for no date.
work-set-it = Set this work
work-save = Save
work-withdraw = Withdraw
work-withdraw-means = It is withdrawn for everyone it was set for, and leaves the markbook until you bring it back. What children have learnt from it is kept.
work-withdraw-now = Withdraw this work

## One child

child-page-work = Their work
child-page-set = Set work for this child
child-page-parent = Link for a parent
child-page-details = Name and settings
child-page-start = Choose where to start in the course
child-page-start-at = Practice goes on from
child-page-start-tutor = Wherever sumdeck thinks best
child-page-started = Saved. It applies from the next sitting.
answers-latest = Latest answers
answers-none = No puzzles yet. Each answer will appear here as it was given.
answers-shown = answer shown
answers-skipped = skipped
answers-solved = { $hints ->
        [0] put right
        [one] solved with 1 hint
       *[other] solved with { $hints } hints
    }
question-claim = Is this right? { $claim }
question-lay = Lay from { $cards } on the table { $table }
question-make = Make { $total } from { $cards }
question-best = Find the best play in { $cards }
question-multiple = Make a multiple of { $multiple } from { $cards }
question-count = Count the pips on { $cards }
question-slip = It looks like { $slip }.
question-fault = { $fault ->
        [red-added] Added a red card.
        [black-subtracted] Took away a black card.
        [mixed-product] Multiplied cards of two colours.
        [product-subtracted] Took away a product.
        [card-not-in-hand] Used a card that is not in the hand.
        [too-few-cards] Used too few cards.
        [not-a-multiple] The total is not a multiple that scores.
        [wrong-target] Made a different total.
        [not-best] There is a better play.
        [has-play] Said that there is no play, but there is one.
        [has-placement] Would have drawn, but a card fits.
        [dead-end] The rest of the hand could not follow that card.
        [wrong-call] Judged the claim wrongly.
        [wrong-number] Not the missing number.
        [wrong-total] Not the total.
        [too-big] That card is too big there.
        [too-small] That card is too small there.
       *[other] The rules do not allow that.
    }

## Parents

parent-this-week = { $count ->
        [0] No puzzles yet this week.
        [one] This week: 1 puzzle, { $right } right first time.
       *[other] This week: { $count } puzzles, { $right } right first time.
    }
parent-partial = Some of the work could not be read, so it is missing here.
parent-due = What is due
parent-nothing-due = Nothing is due.
parent-tonight = To play tonight, with real cards
parent-links = Links for parents
parent-links-how = Each link shows one child's progress and lets them practise, with no password, so give it only to that family. It works wherever this computer can be reached, until you revoke it.
parent-scan = Scan this with your phone to see how your child is getting on with arithmetic, and to let them practise at home. Keep it safe: it is your way in.
parent-revoke = Revoke
parent-revoke-means = The old link and its printed slip will stop working.
parent-revoke-yes = Yes, replace it
parent-revoked = The old link no longer works. Here is a new one.

## Focus

focus-choice-of-some = { $choice } (now { $count })
focus-means = Homework still comes first. It lasts until you change it.
support-title = Extra support
support-name = { $code ->
        [pictures] Pictures always on
        [short-sittings] Shorter sittings
        [number-cards] Numbers in place of J, Q, K and A
        [read-aloud] Everything read aloud
        [more-time] Longer to count as fluent
       *[no-cross] No Fibonacci cross
    }
support-means = Nothing on the child's screen says that these are on.
support-has = { $name }: { $count ->
        [0] no extra support
       *[other] { $names }
    }.
support-on-and-off = “{ $code }” is given to both --on and --off. Take it out of one.
support-none-ticked = Tick what to turn on or off.
support-turn-on = Turn on
support-turn-off = Turn off
today-choose-focus = Choose what to practise
live-place-so-far = { $title } · { $number }
answers-in-seconds = right first time, { $seconds } s
answers-corrected = missed, then put right
