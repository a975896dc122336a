grown-reports = Reports
grown-homework = Homework
grown-classes = Classes
grown-learners = Learners
grown-lessons = Lessons and worksheets
grown-sharing = Carry work to or from another computer
grown-demo = See the reports of a simulated class
grown-doctor = Check the saved data
grown-pin = PIN for this menu
which-class = Which class?
which-learner = Which learner?
which-assignment = Which assignment?
grown-what-to-do = What shall we do with it?
grown-rename = Rename
grown-remove = Remove (this can be undone)
grown-restore = Bring back
grown-nobody = There are no learners yet. Add some under Classes or Learners.

## Files

grown-file-roster = A class list may be CSV, xlsx, ods, or a name on each line.
grown-file-lesson = A lesson is a text file that ends in .toml.
grown-file-export = An export is a file that ends in .json.
grown-file-how = Drag the file into this window, or type where it is. An empty line goes back.
grown-ask-file = The file:

## Classes and learners

grown-class-import = Import a class list
grown-class-add = Add an empty class
grown-class-change = See or change a class
grown-class-restore = Bring back a removed class
grown-class-show = List its learners
grown-class-move = Move everyone into another class
grown-ask-class = The class's name:
grown-ask-name = Name:
grown-no-class = No class
grown-add-how = Type one name at a time. An empty line ends the list.
grown-learner-add = Add learners
grown-learner-change = Change or remove a learner
grown-learner-list = List everyone
grown-learner-removed = Removed learners
grown-learner-move = Move to another class
grown-learner-join = Add to one more class
grown-learner-leave = Take out of a class
grown-learner-language = Set their language
grown-learner-merge = This child is here twice: merge
grown-learner-erase = Erase for good
grown-merge-with = Who is the same child? That name is kept.

## Homework

grown-assign = Set homework
grown-assignment-list = List what is set
grown-assignment-change = Change or withdraw homework
grown-assignment-due = Change the due date
grown-assignment-lessons = Change the lessons
grown-assignment-withdraw = Withdraw it
grown-for-whom = For whom?
grown-whole-set = The whole set: { $count } { $count ->
        [one] lesson
       *[other] lessons
    }
grown-another-lesson = Add another lesson?
grown-due-how = Type a day, like Friday, 15 March or 2027-03-15. For no due date, press Enter.
grown-ask-due = Due on:

## Lessons and other computers

grown-lesson-show = Read about a lesson
grown-lesson-try = Try a lesson myself
grown-worksheet = Make a worksheet to print
grown-lesson-new = Write a new lesson
grown-lesson-add = Add a lesson from a file
grown-lesson-remove = Remove one of my lessons
grown-export = Export: save work to a file
grown-import = Import: bring in work from a file
grown-whose-work = Whose work?
grown-everything = Everyone's

## The PIN

pin-menu-set = Set a new PIN
pin-menu-clear = Remove the PIN
pin-ask = PIN:
pin-ask-new = New PIN:
pin-ask-again = Once more:
pin-digits = A PIN has { $least } to { $most } digits. Nothing was changed.
pin-differs = The two PINs differ. Nothing was changed.
pin-wrong = That is not the PIN. If it is forgotten, see “sumdeck pin --help”.
pin-damaged = The PIN's file is damaged. Run “sumdeck pin clear”, then set it again.
pin-is-set = The PIN is set. It keeps children out of the Grown-ups menu, but does not protect the files.
pin-is-cleared = There is no PIN now.
