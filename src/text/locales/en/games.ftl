## Whole games in the browser

games-carry-on = Go on with my game
games-play-computer = Play the computer
games-more-choices = More choices
games-which-multiple = Which times table scores?
games-play-friend = Play a friend
games-guest = A guest here
games-invites-you = { $name } asks you to play { $game }.
games-no-game = That game is no longer here. Your work in it is saved. Choose a new game.
games-over = That game has ended, so this move does not count. Start a new game.
games-no-invitation = That invitation has ended. Ask your friend again.
games-not-a-multiple = “multiple” must be a number from 2 to 12.
games-not-a-pace = “pace” must be relaxed, auto, or a number of seconds from 1 to { $most }.
games-friend-and-computer = “friend” is for a game between two learners. Leave it out, or give “friend” as the opponent.

## For the scripts. Each is one line.

page-game-games = Games
page-game-back = Back
page-game-where = Where will { $name } play?
page-game-own-device = On another tablet
page-game-this-device = Here, with me
page-game-pictures = { $name }, tap your three pictures.
page-game-invited = Waiting for { $name }. Your friend must open Home or Games.
page-game-declined = { $name } cannot play just now.
page-game-accept = Let's play!
page-game-decline = Not now

page-game-points = Points:
page-game-cards = Cards:
page-game-reserve = Cards in the reserve:
page-game-deck = Cards in the deck:
page-game-discards = Face up
page-game-shown = The cards shown
page-game-make = Make a multiple of { $multiple }
page-game-make-named = { $name }, make a multiple of { $multiple }
page-game-go-next = { $name } goes
page-game-is-it-right = { $name } shows this. Is it right?
page-game-has-shown = { $name } has a play. Look!
page-game-checking = { $name } is checking…
page-game-right = It is right
page-game-challenge = Challenge
page-game-swap = Swap
page-game-joker = Joker
page-game-calc = Calculator
page-game-joker-how = Your joker gives you 1 point. Do you want new cards too?
page-game-joker-keep = Keep my cards
page-game-joker-new = Five new cards
page-game-your-turn = Your turn
page-game-their-turn = { $name } goes now
page-game-pass-it = Pass the tablet to { $name }
page-game-show-cards = Show my cards
page-game-how-call = Check the colours, and work it out. Challenge it only if it is wrong.
page-game-how-wait = Watch the table.
page-game-away = { $name } has lost touch, and has three minutes to come back. You can wait, or stop the game.
page-game-stop = Stop the game
page-game-stop-sure = Stop this game? Your work is saved.
page-game-review = About your game
page-game-reserve-empty = The reserve is empty, so the game is over.
page-game-thanks = Thanks for playing!
page-game-again = Play again
page-game-cannot-play = This game cannot go on

## Rules, each told when it first matters

page-game-rule-play = Make { $multiple }, { $twice }, { $thrice } and so on: each { $multiple } is a point. Black cards add, and red cards take away. No play? Tap one or two cards, then Swap.
page-game-rule-multiply = You may multiply two black cards, or two red ones. Tap × between them. Their product is always added.
page-game-rule-challenge = Check each play! Challenge a wrong one, and it scores nothing and costs a point. Challenge a right one, and you lose a point.
page-game-rule-joker = You have one joker. It gives 1 point, and five new cards if you want them.
page-game-rule-reserve = The reserve is running low. When it is empty, the most points wins. After a tie you play again.
page-game-rule-turn = Lay one card, or draw one. The first with no cards wins.
page-game-rule-base = Start the table with a 2, a 3, a joker, or a 6 standing for 0.
page-game-rule-lines = Two lines grow from the first card. Each goes 2, 3, 5, 8.
page-game-rule-closed = An 8 or a 7 closes its line. When both lines are closed, the table is cleared.
page-game-rule-four = Your 4 can stand for any card that fits on a line.
page-game-rule-six = Your 6 can stand for a 3 or a 5 on a line, or for 0 on an empty table.
page-game-rule-seven = Your 7 is a stop card. It closes any line that has been started.
page-game-rule-jester = Your joker can only start an empty table. A 2 or a 3 comes after it.
page-game-rule-deck = The deck is empty. If you draw, closed lines are shuffled into a new deck. With none, you pass.
ended-by-update = sumdeck has just been updated, so this has to begin again. All that you have done is saved.
games-how-to-play = How to play
page-game-under-way = You are in the middle of a game.
page-game-carry-on = Go on with it
page-game-end-it = End it, and start a new one
page-game-is-it-right-named = { $judge }, is { $name } right?
page-game-lost-touch = Lost touch
page-game-time-to-judge = Is the play right? Seconds left to say: { $seconds }.
