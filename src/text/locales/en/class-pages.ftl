# The pages on which a class is made and looked after.

## A class list

list-new-class = Add a class
list-class = The class's name
list-class-help = Leave it empty if the file has a column of classes.
list-file = Drop a class list here
list-file-help = Excel, ods, CSV, or a school system's export. Only names, school ids, classes and groups are kept.
list-names = Or paste the names, one on each line
list-next = Next: check the list
list-pasted = Pasted names
list-nothing-given = Choose a file or paste some names. For an empty class, give just its name.
list-check = Check the list
list-summary = { $count } { $count ->
        [one] child was
       *[other] children were
    } read{ $left_out ->
        [0] { "" }
        [one] , and 1 row is left out
       *[other] , and { $left_out } rows are left out
    }. Nothing is saved until you confirm.
list-confirm = Confirm
list-doubts = These names are here already
list-same-as = The same child as
list-all-same = They are all the same children
list-all-new = They are all other children
list-unsettled = Say who each of the names below is, then confirm.
list-look-again = The list has been read again with your corrections. Check it, then confirm.
list-correct = Correct the class, columns or letters
list-sheet = Sheet or file
list-encoding = Letters (the encoding)
list-worked-out = Work it out
list-first-row = Row of the first child
list-not-a-row = The row of the first child must be a number, or be left empty.
list-columns = What each column holds
list-row = Row
list-read-again = Read it again
list-start-again = Choose another list
list-left-out = Left out
list-pupils = Children
list-untick-help = Untick anyone who should not be imported.
list-tick-help = Tick anyone here who is a child to import.
list-choose = Choose…
list-skip-row = Leave this row out
list-keep-row = It is a child
list-what-happens = What happens
list-effect = { $effect ->
        [new] New
        [joins] Here already, and joins the class
        [updated] Name, id or group updated
        [removed] Was removed, and stays so
        [doubt] Say above who this is
       *[unchanged] Already in the class
    }
class-is-anothers = A class with that name is not one of yours. Choose another name, or ask whoever runs sumdeck to give it to you.
demo-look = Look at a simulated class first

## Children and groups

members-saved = Saved.
members-imported = The list is in. Next, let the children sign in: their first puzzles find where each should start.
members-sign-in = Show the class code
members-print-cards = Print their cards
members-removed = Removed, with their work kept:
members-undo = Undo
members-none = Nobody is in this class yet. Drop a list below, or paste the names.
members-name = Name
members-class = Class
members-groups = Groups
members-details = Details
members-starts-at = Starts at:
members-ticked = For those ticked
members-tick-all = Tick all
members-none-ticked = Tick at least one child first.
members-group = Group
members-group-help = Type a name to start one. Work can then be set for just that group.
members-group-size = { $name }: { $count }
members-no-group = Type the group's name.
members-put-in = Put in the group
members-take-out = Take out
members-start = Start in the course
members-start-usual = Where sumdeck places them
members-start-there = Start them there
members-other-class = Another class
members-no-class = Choose one of your classes.
members-move = Move there
members-join = Add there too
members-remove = Remove
members-add-list = Add children from a list
members-add-one = Add one child
members-namesake = This is another child with the same name
members-add = Add
members-gone = Removed and merged children
members-rename = Rename the class
members-new-name = New name
members-save = Save
members-move-up = Move up a year
members-move-up-means = Every child moves, with their groups and marks. The homework stays behind, and this class is left empty for next year's children. If next year's class is a colleague's, they are asked first. You can still read this year's marks in the Markbook.
members-next = Next year's class
members-next-is-full = “{ $name }” still has children in it. Move them up first, or tick the box to put the two classes together.
members-together = Put the two classes together
members-move-all = Move them all
members-remove-class = Remove the class
members-remove-class-means = The children and their work are kept. You can bring the class back in Settings.
members-remove-class-yes = Remove it
members-pictures = Class code and picture passwords

## One child

details-language = Language
details-devices-language = That of their device
details-classes = Classes
details-classes-help = You no longer see a child who is in none of your classes.
details-save-classes = Save the classes
details-report = Their report
details-work = Work and the parent's link
details-export = Their file, to take home
details-merge = Entered twice?
details-merge-means = The work of both will count for the child whom you choose. They can be parted again.
details-merge-whom = Choose who this child is.
details-merge-yes = Merge them
details-merged-into = This work now counts for { $name }.
details-part = Part them again
details-remove = Remove from every list
details-remove-means = They can no longer sign in. Their work is kept, and this can be undone.
details-removed = This child is removed, and their work is kept.
details-restore = Bring back
details-erase = Erase for good
details-erase-yes = Erase
details-erase-unconfirmed = Nothing was erased. To go ahead, type the name as it is here: { $name }.
details-erased = The child is erased. Delete any of their files and reports that you downloaded.

## Reports

papers-reports = Reports
papers-of-handouts = Handouts for parents, a child to a page
papers-of-each = A full report on each child, as separate files
papers-of-class = The class's report, for you
papers-of-markbook = The markbook
papers-since = From (optional)
papers-until = Until (optional)
papers-form = As
papers-as-html = A page to print
papers-as-csv = A spreadsheet (CSV)
papers-as-text = Plain text
papers-as-json = JSON
papers-open = Open
papers-print = Then print it from the browser's menu.
papers-worksheets = Worksheets
papers-worksheets-help = Any lesson can be printed, with new hands each time and an answer key.
papers-choose-lesson = Choose a lesson

## What the terminal says with a command or a flag

class-exists-on-a-page = There is already a class “{ $name }”. Choose another name, or put the two together with “Move up a year”.
class-is-removed-on-a-page = The class “{ $name }” has been removed. You can bring it back in Settings.
class-not-removed-on-a-page = No removed class is called “{ $name }”.
no-such-class-on-a-page = There is no such class. It may have been removed.
no-such-learner-on-a-page = There is no such child here.
learner-exists-on-a-page = There is already { $learner }. If this is another child, say so and send it again. If they were removed, bring them back.
report-period-backwards-on-a-page = The period starts on { $since } but ends earlier, on { $until }. Swap the two days.
roster-which-sheet-on-a-page = There are several sheets or files. Choose one below.
roster-which-column-on-a-page = It is not clear which column holds the name. Say below what each column is.
roster-doubtful-column-on-a-page = { $kind ->
        [class] The class may be in { $column }. Choose below what it holds, or type the class's name.
        [status] It is not clear whether { $column } marks children who have left. Choose below what it holds, and then untick anyone who has left.
        [left] The dates in { $column } may be those on which children left. Choose below what it holds.
       *[name] The child's name, or part of it, may be in { $column }. Choose below what it holds.
    }
roster-logins-on-a-page = There seem to be logins, not names, in { $column }. Choose a list that has the names. To use these as names, choose “the whole name” below.
roster-no-roles-on-a-page = Staff cannot be told from pupils, because roles.csv is missing. Send the whole export. If everyone here is a pupil, check the columns below and read it again.
roster-encoding-taken-on-a-page = The letters of { $path } were read as { $encoding }. If the names look wrong, choose other letters below.
roster-lost-letters-on-a-page = the name has lost its letters. Choose other letters below, or save the list again as “CSV UTF-8” or xlsx.
roster-no-class-on-a-page = there is no class. Type the class's name below.
