# What any front end may be refused.

not-allowed = You cannot open or change this. Ask whoever looks after sumdeck here.
not-a-count = The number of puzzles must be from 1 to { $most }.
