flag-class = The class's name
flag-name = The name
flag-new-name = The new name
flag-removed = List those that were removed
flag-lesson = A lesson's id or file
flag-lessons = The ids of lessons, or of whole sets
flag-due = The last day, such as 2027-03-15, 15.03.2027, tomorrow or Friday
flag-assignment = The assignment's id, or the start of it
flag-files = One file or more

## learner

help-learner = Add, list, change and remove learners
examples-learner = sumdeck learner list
help-learner-list = List the learners, with their classes and ids
examples-learner-list =
    sumdeck learner list
    sumdeck learner list --class 3B --json
help-learner-add = Add a learner
flag-namesake = Add them even if someone else has this name
examples-learner-add = sumdeck learner add Ada --class 3B
help-learner-rename = Change a learner's name
examples-learner-rename = sumdeck learner rename Ada "Ada L"
help-learner-move = Move a learner into a class, and out of any other
examples-learner-move = sumdeck learner move Ada 4B
help-learner-join = Put a learner into one more class
examples-learner-join = sumdeck learner join Ada "Maths club"
help-learner-leave = Take a learner out of a class
examples-learner-leave = sumdeck learner leave Ada "Maths club"
help-learner-language = Set a learner's language
flag-language = The language
examples-learner-language = sumdeck learner language Ada ru
help-learner-merge = Make one learner of a child who is here twice
flag-double = The name or id that goes
flag-learner-merge-learner = The name or id that stays
examples-learner-merge = sumdeck learner merge Adda Ada
help-learner-remove = Take a learner off every list, keeping their work
examples-learner-remove = sumdeck learner remove Ada
help-learner-restore = Undo a removal or a merge
examples-learner-restore = sumdeck learner restore Ada
help-learner-erase = Erase a learner and all their work for good
flag-yes = Do not ask first
examples-learner-erase = sumdeck learner erase Ada

## class

help-class = Import, list, change and remove classes
examples-class = sumdeck class import pupils.xlsx --class 3B
help-class-list = List the classes
examples-class-list = sumdeck class list
help-class-add = Add an empty class
examples-class-add = sumdeck class add 3B
help-class-import = Add the pupils of a class list; nobody is removed
flag-file = CSV, TSV, xlsx, ods, a name on each line, or a school system's zip or folder
flag-class-import-class = The class for everyone in the file; otherwise the file's class column
flag-dry-run = Show what would be done, and save nothing
flag-encoding = The file's encoding, if its letters come out wrong
flag-sheet = Which sheet of a workbook
flag-namesakes = Whether a child who has the name of one here is the same child
examples-class-import =
    sumdeck class import pupils.xlsx --class 3B --dry-run
    sumdeck class import school.csv
help-class-rename = Change a class's name
examples-class-rename = sumdeck class rename 3B Owls
help-class-move = Move all the learners of a class into another
flag-into = The class to move them into; it is made if it is new
examples-class-move = sumdeck class move 3B 4B
help-class-remove = Remove a class, keeping its learners
examples-class-remove = sumdeck class remove 3B
help-class-restore = Bring back a removed class
examples-class-restore = sumdeck class restore 3B

## assign

help-assign = Give lessons or a whole set to a class or a learner
examples-assign =
    sumdeck assign table-7 table-8 --class 3B --due Friday
    sumdeck assign first-twelves --learner Ada
help-assignment = List, change and withdraw assignments
examples-assignment = sumdeck assignment list
help-assignment-list = List the assignments, with their ids
examples-assignment-list = sumdeck assignment list --class 3B
help-assignment-change = Change an assignment's due date or lessons
flag-no-due = Take the due date off
examples-assignment-change = sumdeck assignment change 5f3a --due 2027-03-15
help-assignment-withdraw = Withdraw an assignment, keeping the work done
examples-assignment-withdraw = sumdeck assignment withdraw 5f3a
help-assignment-restore = Bring back a withdrawn assignment, with its marks
examples-assignment-restore = sumdeck assignment restore 5f3a
flag-withdrawn = List those that were withdrawn

## lesson

help-lesson-show = Show what a lesson teaches and asks
flag-source = Print its file, to copy and change
examples-lesson-show =
    sumdeck lesson show table-7
    sumdeck lesson show table-7 --source > sevens.toml
help-lesson-try = Play a lesson without recording anything
examples-lesson-try = sumdeck lesson try sevens.toml
help-lesson-new = Write a lesson by answering a few questions
examples-lesson-new = sumdeck lesson new
help-lesson-check = Check that lesson files can be played
examples-lesson-check = sumdeck lesson check sevens.toml
help-lesson-add = Copy lessons into the data folder, or replace them there
examples-lesson-add = sumdeck lesson add sevens.toml
help-lesson-remove = Remove one of your own lessons, keeping children's work on it
flag-id = The lesson's id
examples-lesson-remove = sumdeck lesson remove sevens

## The rest

help-export = Save learners, work, assignments and lessons to one file
flag-export-output = The file to write; otherwise a new one in this folder
examples-export =
    sumdeck export --learner Ada --output ada.json
    sumdeck export --output everything.json
    sumdeck export --class 3B --each --output to-send
help-import = Merge exports into this data folder
flag-erased-too = Also bring in learners who were erased here
examples-import = sumdeck import ada.json ben.json
help-grown-ups = The menu for teachers and parents
examples-grown-ups = sumdeck grown-ups
help-pin = Set or clear the PIN of the Grown-ups menu
examples-pin =
    sumdeck pin set
    sumdeck pin clear
help-pin-set = Set a PIN; it guards against accidents and protects no file
examples-pin-set = sumdeck pin set
help-pin-clear = Remove the PIN, even a forgotten one
examples-pin-clear = sumdeck pin clear
help-doctor = Check the data folder, and mend it
flag-mend = Copy the folder, then mend it without asking
examples-doctor =
    sumdeck doctor
    sumdeck doctor --mend
help-focus = Keep children's practice on the times tables or on sums, or leave it to the tutor again
flag-focus-topic = What to keep to. Homework still comes first
examples-focus =
    sumdeck focus tables --class 4B
    sumdeck focus off --learner Ada
help-support = Change how practice looks and goes for children who need it, or see what each has
flag-support-on = What to turn on, with commas between
flag-support-off = What to turn off
examples-support =
    sumdeck support --on pictures,short-sittings --learner Ada --learner Ben
    sumdeck support --class 4B
help-certificate = Make a certificate for a set of lessons that a child has finished
flag-certificate-set = The set's id or title. Without it, the one finished last
flag-certificate-output = The HTML file to write
examples-certificate =
    sumdeck certificate --learner Ada --output ada.html
