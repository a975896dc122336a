worksheet-label = { $which ->
        [name] Name
        [date] Date
        [yes] Yes
        [no] No
        [key] Answer key
       *[any-order] A play may be written in any order, and with brackets.
    }
worksheet-stamp = sumdeck · { $id } · seed { $seed }
# What to change in a built-in lesson's teaching so that it suits paper: “screen > paper”, a line each.
worksheet-paper-words =
    Type the letter x for ×. >
    Type > Write
    type > write
    3 x 4 > 3 × 4
worksheet-rule-colours = Cards marked + are black: add them. Cards marked − are red: take them away. Use each card only once.
worksheet-rule-once = Use each card only once.

## Prompts

worksheet-make = Make { $first } or another multiple of { $multiple }.
worksheet-make-or-none = Make a multiple of { $multiple }, or write “none”.
worksheet-best = Make the biggest multiple of { $multiple } you can.
worksheet-total = What does this play make?
worksheet-sum = Which number goes in the box?
worksheet-columns = Work it out in columns.
worksheet-remainder = { $sum } leaves some over. Which number goes in the box?
worksheet-missing = Which card goes in the box?
worksheet-twelve-referee = Is { $claim } a good play?
worksheet-base = Which card can be the base?
worksheet-place = Which card can you lay, and where?
worksheet-or-draw = If none fits, write “draw”.
worksheet-clear = Lay all your cards. Write them in order, each with its line.
worksheet-gap = Fill in the missing number. Each is the two before it, added together.
worksheet-fibonacci-referee = A player lays “{ $claim }”. Is that allowed?

## The key

worksheet-key-none = None: this hand has no play
worksheet-key-draw = Draw: no card fits
worksheet-key-or = { $rest }; { $next }
worksheet-key-then = { $first }, { $next }
worksheet-key-others = Also right: { $others }{ $more ->
        [0] .
       *[other] , and { $more } more.
    }
worksheet-key-other-orders = There are other ways too. Any order in which every card is laid by the rules is right.
