## Today's hand and the class hand

hands-today = Today's hand
hands-class = Class hand
hands-level = { $level ->
        [adding] Adding
        [taking-away] Adding and taking away
        [first-tables] First tables
        [tables] All the tables
       *[full-game] The full game
    }
hands-prompt-target = How many ways can you make { $total }?
hands-prompt-any = Find ways to make { $first } or any multiple of { $multiple } up to { $largest }.
hands-new-way = That is a new way!
hands-again = You have that way already. Look for another.
hands-on-board = That way is on the board too.
hands-extra = You multiplied! That is an extra. Here we count the ways without ×.
hands-all-found = You have found every way! There is a new hand tomorrow.
hands-no-hints = The class hand has no hints. Try two cards first.

## The teacher's pages

hands-about = Put one hand on the projector. Children tap “Class hand” on their home page and send plays from their own devices. The board fills with the different ways that they find, and shows no names.
hands-choose = Choose a hand
hands-level-about = { $level ->
        [adding] Make a number from 7 to 10 by adding black cards.
        [taking-away] Make 10, 11 or 12. Red cards take away.
        [first-tables] Make multiples of 10 by adding and multiplying black cards.
        [tables] Make multiples of 12 with cards from 2 to 10.
       *[full-game] Multiple of Twelve, with picture cards and red pairs.
    }
hands-deal = Deal
hands-own = Or use your own cards
hands-own-how = Two to five cards, such as 7S 8C 4S 9H 2D. They are played as in the full game.
hands-own-show = Show these cards
hands-no-way = These cards make no multiple of 12. Change a card, or have a hand dealt.
hands-back-to-board = Back to the hand that is showing
hands-how-to-join = Tap “Class hand” on your home page.
hands-show-slip = Commonest slip
hands-reveal = Reveal the rest
hands-next = New hand
hands-end = Finish
hands-working = The working
hands-found-by-nobody = Nobody found this way.
hands-found-by = { $count } { $count ->
        [one] child
       *[other] children
    } found this way.
hands-slip-by = { $count } { $count ->
        [one] child
       *[other] children
    } made a slip like this.

## For the scripts

page-ways-count = { $found } of { $of }
page-ways-found = Ways found
page-ways-yours = Your ways
page-ways-class = The class's ways
page-ways-own = You found this one.
page-ways-none = No ways yet.
page-ways-hidden = Still to find
page-ways-all = Every way has been found!
page-ways-wait = Waiting for your teacher
page-ways-wait-more = The cards will come here when your teacher puts a hand on the board.
page-ways-no-slip = Nobody has made a slip.
page-ways-slip = What went wrong here?
