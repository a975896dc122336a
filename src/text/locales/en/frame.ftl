# What stands round the grown-ups' pages.

frame-skip = Skip to the page
frame-home = Home
frame-add-class = + Add a class
frame-new-class = Add a class
frame-lessons = Lessons
frame-settings = Settings
frame-today = Today
frame-live = Live
frame-markbook = Markbook
frame-facts = Facts
frame-work = Work set
frame-children = Children and groups
frame-cards = Sign-in cards
frame-handouts = Print handouts
frame-set-work = Set work
frame-simulated = This class is simulated: no real child is shown here.
frame-working = Working…
frame-signed-out = You have been signed out. Nothing that you typed is lost: sign in, and it will be sent.
frame-signed-out-no-password = With no password, open a new link in another tab, and then come back here.
frame-go-on = Sign in and go on
frame-headcount = { $children ->
        [one] 1 child
       *[other] { $children } children
    }{ $practising ->
        [0] { "" }
       *[other] , { $practising } practising now
    }
