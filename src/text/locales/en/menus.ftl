welcome = Welcome to sumdeck!
press-enter = Press Enter to go on.
yes-or-no = (yes or no)
menu-keys = Arrow keys move. Enter chooses.
menu-more = { $at } of { $count }. Type letters to search.
menu-nothing-matches = Nothing matches. Press Backspace.
menu-type-number = Type a number:
menu-back = Back
menu-quit = Quit

## Who is playing

who-is-playing = Who is playing?
who-someone-new = I am new here
who-unknown = I do not know “{ $name }” yet. Who is playing?
who-new = I am new here: { $name }
who-i-am = I am { $name }
who-which = More than one learner is called { $name }. Which one?
ask-name = What is your name?
ask-age = How old are you?
ask-age-again = Type your age as a number, like 8.
new-hello = Hello, { $name }! How shall we start?
new-start = Start at the beginning
new-look-around = Look around first
new-not-my-name = That is not my name

## The child's menu

home-hello = Hello, { $name }!
home-status = { $stars } { $stars ->
        [one] star
       *[other] stars
    }, { $days } { $days ->
        [one] day
       *[other] days
    } in a row
home-question = What shall we do?
menu-practise = Practise
menu-find-level = Find my level with a few sums
menu-choose-lesson = Choose a lesson
menu-map = See my map
menu-rules = Read the rules
menu-language = Language / Язык
menu-someone-else = Let someone else play
which-game = Which game?
which-lesson = Which lesson?
which-language = Which language?

## The map

stars = { $style ->
        [words] { $count } of 3 stars:
       *[symbols] { $drawn }
    }
map-heading = Your map: { $stars } { $stars ->
        [one] star
       *[other] stars
    }
map-set-spoken = { $mastered } of { $count } lessons mastered.
map-key = Each lesson has three stars: started, mastered, and remembered on a later day.
map-next = Next for you: { $lessons }.

## More of the child's menu

menu-homework = Do my homework
menu-play = Play a whole game
menu-grown-ups = Grown-ups
home-homework = From your teacher: “{ $title }”, { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    } to do.
home-homework-due = Due on { $due }.
home-homework-more = After that, { $count } more { $count ->
        [one] lesson
       *[other] lessons
    }.
map-finished = You have mastered the whole course! Keep it fresh with some practice.
menu-practise-lesson = Practise: { $title }
menu-go-on-placing = Go on finding my level
menu-check = Take a timed check
menu-ladder = Climb the ladder
map-keep-practising = Keep practising, and more lessons will open.
