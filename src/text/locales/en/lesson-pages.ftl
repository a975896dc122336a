# The lessons' pages, and the form in which one is written.

upload-too-big = That is too much to send at once. The most is { $limit } MB. Go back, and choose fewer or smaller files.
upload-no-file = Choose a file first.
lessons-new = Write a lesson
lessons-own = Your own lessons
lessons-none = There are none yet. Write one, or open a lesson of the course and make a copy to change.
lessons-course = The course
lessons-size = { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    }
lessons-from-file = Add lessons from files
lessons-files = Lesson files (.toml)
lessons-add = Add
lessons-added = Added, and ready to set.
lessons-saved = Saved, and ready to set.
lessons-removed = The lesson is removed. Children's work on it is kept.
lessons-try = Try it
lessons-copy = Make a copy
lessons-edit = Edit
lessons-set-for = Set it for
lessons-samples = Sample puzzles
lessons-download = Download its file
lessons-remove = Remove this lesson
lessons-remove-means = It goes from the list for every teacher here. Work that has been set keeps it, with its marks. Download its file first if you may want it again.
lessons-remove-yes = Remove it
worksheet-heading = A worksheet, with an answer key
worksheet-seed = Seed
worksheet-seed-help = Leave it empty for a new sheet. To print one again, give the seed at its foot.
worksheet-open = Open it to print
worksheet-unfit = A worksheet has from 1 to { $most } puzzles, and its seed is a whole number. Go back and change them.
no-such-lesson-on-a-page = There is no lesson “{ $name }”.
lesson-is-built-in-on-a-page = “{ $id }” is built in, and cannot be changed. Make a copy of it.

## The form

lesson-form-edit = Edit a lesson
lesson-form-refused = The lesson is not saved yet. Put right what is marked below.
lesson-form-about = Ages, set and house rules
lesson-form-translation = Translation:
lesson-form-puzzles = Part { $number }
lesson-form-more = More demands
lesson-form-raise = Move up
lesson-form-remove = Remove
lesson-form-add = Add a part
lesson-form-check = Check and deal
lesson-form-save = Save the lesson
lesson-form-no-samples = None can be shown yet.

## Its fields, by the keys of the file

key-as-usual = As usual
key-title = Title
key-teach = Teaching
key-teach-help = Shown before the first puzzle.
key-example = Example
key-set = Set
key-set-help = Lessons of one set are listed together.
key-picture = A sum to draw
key-picture-help = Such as 3 x 4, or 8 + 5.
key-ages = Ages
key-ages-help = Youngest and oldest: 7, 9
key-curriculum = Curriculum codes
key-curriculum-help = With commas between.
key-after = Comes after
key-after-help = Lessons' ids, with commas between.
key-mastery = Mastered when
key-mastery-facts = each fact is known
key-mastery-skill = the skill is shown
key-multiple = Make multiples of
key-multiple-help = From 2 to 12. Usually 12.
key-ace = An ace is
key-ace-14 = 14
key-ace-1 = 1
key-red-pairs = A red product is
key-red-pairs-added = added
key-red-pairs-either = added or taken away
key-seven = A 7 closes a line
key-seven-stop = after any card
key-seven-after-five = only after a 5
key-teaches = Rules that the teaching explains
key-kind = Kind of puzzle
key-count = How many puzzles
key-hand = Your own cards
key-hand-help = Such as 7S 8C 4H, or 2 3 5 in Fibonacci. Leave it empty to have them dealt.
key-cards = Cards in a hand
key-tables = Times tables
key-tables-help = Such as 7, 8
key-facts = Facts
key-facts-help = Such as 7x8, 6+4
key-highest = Highest card
key-up-to = Largest number
key-from = Smallest missing number
key-target = Total to make
key-target-help = A number, or “true” for a new one with each hand.
key-no-play = Hands with no play
key-no-play-true = Mix some in
key-decoy = A card that does not fit
key-decoy-four = A 4
key-decoy-six = A 6
key-decoy-seven = A 7
key-decoy-joker = A joker
key-expression = Your own sum
key-expression-help = With your own cards: 9*7 - 3, or 9*? - 3 for a missing one.
key-total = What it makes
key-question = Your own question
key-question-help = Such as 56 ÷ 7, or 7 x ? = 56
key-claim = Your own claim
key-claim-help = Right or wrong: 9*7 - 3 = 48, or 6 as 5 down.
key-table = Your own table
key-table-help = Base, across and down: 2 | 3 | -
key-sequence = Your own numbers
key-sequence-help = Such as 4 7 ? 18
key-needs = Every answer has
key-without = No answer has
key-skill-three-cards = three cards or more
key-skill-red = a red card
key-skill-picture = a jack, queen, king or ace
key-skill-product = a product
key-skill-product-and-more = a product and another card
key-skill-red-pair = a red product
key-skill-two-products = two products
key-skill-product-last = the product last
key-skill-with-signs = minus signs shown
key-skill-base = a base
key-skill-next = the next number
key-skill-four = a 4
key-skill-six = a 6
key-skill-seven = a 7
key-skill-joker = a joker
key-skill-planning = planning ahead
key-skill-forwards = a gap after two numbers
key-skill-backwards = a gap at the start
key-skill-between = a gap in second place
key-skill-inverse = taking away or dividing
key-skill-carry = carrying
key-skill-fibonacci-numbers = Fibonacci's own numbers
key-rule-black-adds = black cards add
key-rule-red-takes-away = red cards take away
key-rule-jacks-and-queens = jacks and queens
key-rule-kings-and-aces = kings and aces
key-rule-scoring = scoring
key-rule-products = products
key-rule-red-pairs = red products
key-rule-two-products = two products
key-rule-multiply-first = multiply first
key-rule-two-minuses = two minuses
key-rule-dividing = what ÷ means
key-rule-rows = rows of numbers
key-rule-bases = bases
key-rule-lines = lines
key-rule-seven = the 7
key-rule-four = the 4
key-rule-joker = the joker
key-rule-six = the 6

## The checker's faults, in the form's words

flaw-number-on-a-page = Give whole numbers from { $least } to { $most }.
flaw-impossible-demands-on-a-page = No hand meets all that this part asks for. Remove or loosen one demand.
flaw-hand-has-no-play-on-a-page = The hand { $hand } has no play, so there is no answer. Change a card.
lesson-encoding-taken-on-a-page = The letters of { $path } were read as { $encoding }. If they look wrong, choose other letters below and add the file again.
