help-report = Report on a learner for a parent, or on a class for a teacher
flag-report-class = The class's name
flag-report-format = Otherwise taken from the name of the output file, or text
flag-report-output = The file to write; otherwise standard output
flag-report-each = With --class: write one report for each child into this folder
flag-report-since = The first day to count
flag-report-until = The last day to count
examples-report =
    sumdeck report --learner Ada
    sumdeck report --learner Ada --output ada.html
    sumdeck report --class 3B --since 2027-01-11 --output 3B.csv
    sumdeck report --class 3B --each handouts
help-worksheet = Make a lesson into a page to print, with an answer key
flag-worksheet-lesson = A lesson's id or file
flag-worksheet-output = The HTML file to write
examples-worksheet =
    sumdeck worksheet table-7
    sumdeck worksheet my-lesson.toml --count 16 --seed 4 --output monday.html
help-demo = See the reports of a simulated class, in a data folder of its own
flag-demo-folder = A new or empty folder for the simulated class
examples-demo =
    sumdeck demo
    sumdeck demo staff-meeting

## Running them

report-reading = Reading
report-period-backwards = The period starts on { $since } but ends earlier, on { $until }. Swap --since and --until.
output-in-data-folder = { $path } is inside the data folder, where it could replace learners' work. Choose a file in another folder.
output-folder-missing = The folder for { $path } does not exist. Make it first, or choose another.
output-saved = Saved. { $format ->
        [html] Open it in a web browser to read or print it:
        [csv] Open it in a spreadsheet program:
       *[other] It is here:
    }
output-saved-each = Saved { $count } { $count ->
        [one] report
       *[other] reports
    }, one for each child, in this folder:
worksheet-undealt = A puzzle of the lesson { $id } could not be dealt. “sumdeck lesson check” says why.
worksheet-undealt-on-a-page = A puzzle of the lesson { $id } could not be dealt. Open the lesson to see why.
worksheet-over-lesson = { $path } is the lesson itself. Give --output another name, ending in .html.

## The simulated class

demo-class = Demo class
demo-names = Ada Demo, Ben Demo, Chloe Demo, Dev Demo, Ella Demo, Finn Demo, Grace Demo, Hassan Demo, Isla Demo, Jun Demo, Kofi Demo, Lena Demo
demo-folder-in-use = { $path } already holds other files or real learners, so it was left alone. Name a new folder: sumdeck demo FOLDER
demo-folder-is-real = { $path } is your data folder, which is for real learners. Name another: sumdeck demo FOLDER
demo-made = A simulated class of { $count } is ready, apart from your own learners. Open the teacher's report in a web browser:
demo-each = The reports for parents are in:
demo-try = Delete the folder when you have finished. Until then any command can use it:

## The menus

report-menu-nobody = There are no learners yet. Add some, or look at the simulated class.
report-menu-who = A report on whom?
report-menu-class = { $name }: the whole class
report-menu-each = { $name }: one for each child, to hand out
report-menu-period = For which period?
report-menu-all-time = Everything so far
report-menu-last-days = The last { $days } days
report-menu-form = In which form?
report-menu-form-of = { $format ->
        [html] A page to read or print
        [csv] A spreadsheet
       *[txt] Here, on the screen
    }
worksheet-menu-set = Which set of lessons?
