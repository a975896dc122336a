record-damaged = { $path } is damaged and has been left out. Run “sumdeck doctor --mend”, then import an export that has it, if there is one.
no-such-class = There is no class called “{ $name }”. “sumdeck class list” shows them all.
class-is-removed = The class “{ $name }” has been removed. “sumdeck class restore” brings it back.
nothing-changed = Nothing was changed.
renamed = “{ $old }” is now “{ $new }”.
restored = “{ $name }” is back, with nothing lost.

## Learners

learner-count = { $count ->
        [0] There are no such learners. “sumdeck learner add” or “sumdeck class import” adds some.
        [one] 1 learner:
       *[other] { $count } learners:
    }
learner-added = Added { $learner }.
learner-exists = There is already { $learner }. If this is another child, add --namesake. If they were removed, use “sumdeck learner restore”.
learner-ask-namesake = There is already { $learner }. Is this another child?
learner-classes = { $name } is now in { $count ->
        [0] no class
       *[other] { $classes }
    }.
learner-speaks = The language of { $name } is now { $language }.
learner-removed = { $name } is removed, and their work is kept. “sumdeck learner restore” or the Grown-ups menu undoes this.
learner-is-removed = “{ $name }” has been removed. A grown-up can bring them back with “sumdeck learner restore”, or add another child of that name with “sumdeck learner add --namesake”.
learner-is-removed-on-a-page = “{ $name }” has been removed. A grown-up can bring them back.
learner-not-removed = No removed learner is called “{ $name }”. “sumdeck learner list --removed” shows them all.
learner-merge-self = Both names are the same learner. Give two ids from “sumdeck learner list”.
learner-merged = The work of both now counts for { $name }. To part them again: sumdeck learner restore { $id }
learner-erase-warning = This erases { $learner } and all their work for good. It cannot be undone.
learner-erase-needs-yes = To go ahead, add --yes.
learner-erase-ask = To go ahead, type their name:
learner-erased = { $name } is erased from this data folder. Delete any exports and reports yourself.

## Classes

class-count = { $count ->
        [0] There are no such classes. “sumdeck class import” or “sumdeck class add” makes one.
        [one] 1 class:
       *[other] { $count } classes:
    }
class-size = { $name }: { $count } { $count ->
        [one] learner
       *[other] learners
    }
class-ready = The class “{ $name }” is ready.
class-exists = There is already a class “{ $name }”. Choose another name, or put the two together with “sumdeck class move”.
class-moved = Moved { $count } { $count ->
        [one] learner
       *[other] learners
    } into “{ $name }”.
class-removed = The class “{ $name }” is removed. Its learners and their work stay. “sumdeck class restore” or the Grown-ups menu undoes this.
class-not-removed = No removed class is called “{ $name }”. “sumdeck class list --removed” shows them all.

## Dates and assignments

date-unread = “{ $date }” cannot be read as a day. Write it like 2027-03-15, 15.03.2027, 15 Mar 2027, tomorrow or Friday.
date-impossible = The calendar has no day “{ $date }”. Check it, or write it like 2027-03-15.
date-reading = { $words } ({ $iso })
date-ambiguous = “{ $date }” is ambiguous: it could be { $one } or { $other }. Write the one that you mean.
assign-file = { $path } is a file. Add it first with “sumdeck lesson add”, then assign it by its id.
no-such-assignment = “{ $id }” is not the id of one assignment. “sumdeck assignment list” shows the ids.
no-such-assignment-on-a-page = There is no such work.
assignment-count = { $count ->
        [0] There are no assignments. “sumdeck assign” sets one.
        [one] 1 assignment:
       *[other] { $count } assignments:
    }
assignment-set = Assigned.
assignment-changed = Changed.
assignment-withdrawn = Withdrawn, and the work done on it is kept. “sumdeck assignment restore { $id }” brings it back.
assignment-in-words = { $who }: { $lessons }.
assignment-due = Due on { $day } ({ $iso }).
assignment-due-is-past = That day has already passed.

## Export and import

export-done = Exported { $learners } { $learners ->
        [one] learner
       *[other] learners
    } and { $attempts } { $attempts ->
        [one] puzzle
       *[other] puzzles
    } to { $path }
import-too-many-records = There are too many profiles, assignments and lessons. The limit is { $limit } MB. Export a class at a time.
import-not-an-export = { $path } is not a sumdeck export, or it is damaged. Nothing was imported. Make it again with “sumdeck export”. For a class list, use “sumdeck class import”, and for a backup “sumdeck restore”.
import-bad-lesson = The lesson “{ $id }” in { $path } cannot be read. Nothing was imported. Update sumdeck, or make the export again.
import-done = Imported. New learners: { $learners }. Puzzles: { $attempts }. Moves in games: { $steps }. Other changes: { $records }.
import-nothing-new = There was nothing new to import.
import-erased = Left out because they were erased here: { $count } { $count ->
        [one] learner
       *[other] learners
    }. To bring them in, add --erased-too.
import-incomplete = The rest was imported, but { $count } { $count ->
        [one] file here was
       *[other] files here were
    } left alone. Put that right, and import again.
import-namesakes = { $old } was here, and { $new } has come in.
import-namesakes-cure = If they are one child: sumdeck learner merge { $new } { $old }
import-ask-same = Are they the same children?

## The doctor

doctor-well = All is well in { $path }, with { $count } { $count ->
        [one] learner
       *[other] learners
    }.
doctor-left = { $count } { $count ->
        [one] fault is
       *[other] faults are
    } still there.
doctor-ask = Make a copy of the folder, and mend it?
doctor-mended = Mended { $count } { $count ->
        [one] fault
       *[other] faults
    }. The folder as it was is in { $path }.
doctor-recovered = Recovered

## Focus

focus-title = What to practise
focus-choice = { $topic ->
        [tables] Times tables only
        [sums] Adding and taking away only
       *[off] Let sumdeck choose
    }
focus-set = { $topic ->
        [tables] Practice now keeps to the times tables, after any homework
        [sums] Practice now keeps to adding and taking away, after any homework
       *[off] sumdeck now chooses what to practise
    }, for { $who }.
record-too-big = That is more than { $limit } kB to keep in one record, so nothing was saved. Do it in smaller parts, such as fewer lessons at a time.
