## Telling a child what to tap. Each is one line, for the scripts.

page-too-old = This browser is too old for sumdeck. Ask a grown-up to update it: Safari 15, Chrome 100 and Firefox 102 or later will do.
page-are-you = Are you { $name }?
page-it-is-me = Yes, it is me
page-someone-else = No, sign me out
page-ready = Ready?
page-listen = Listen
page-tap-play = Tap the big yellow button.
page-tap-your-age = Tap your number.
page-read-on = More
page-alike = You have { $count } of these.
page-comes-before = Before it comes

## Why a key did nothing

page-needs-cards = First tap the cards that you want to use.
page-needs-total = Now tap the number that your cards make. Then tap the green tick.
page-needs-number = First tap your number. Then tap the green tick.
page-needs-missing = First tap the card that fills the gap.
page-needs-value = First tap the number that your { $card } stands for.

## A board being shown

page-my-turn = My turn
page-show-first = Watch me first.
page-show-watch = Watch how it goes
page-show-make = Make { $total }
page-show-number = Tap the answer.
page-show-cards = Tap the cards you need.
page-show-times = Tap a card, then ×, then another card.
page-show-total = Now tap the number that they make.
page-show-tick = Then tap the green tick.
page-show-missing = Tap the card that fills the gap.
page-show-referee = If it is right, tap Yes. If it is wrong, tap No.
page-show-card = Tap a card.
page-show-place = Then tap its place.
