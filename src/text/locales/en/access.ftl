# Who may do what.

not-allowed = You cannot open or change this. Ask whoever looks after sumdeck here.
