# The settings: teachers, backups, files from home, and the doctor.

settings-class-removed = The class is removed. Its children and their work are kept.
settings-removed-classes = Removed classes
settings-classless = Children in no class
settings-gone = removed or merged
settings-school = Do you teach?
settings-school-means = sumdeck can serve a class or a whole school.
settings-teachers = Each teacher sees only their own classes.
settings-teachers-go = Add or change teachers
settings-backup = Backup
settings-backup-means = One file with everything: the children's work, classes, homework, lessons, teachers and sign-in cards. Keep it private, on another computer.
settings-backup-go = Download a backup
settings-import = Files from home
settings-import-means = Bring in work that was done on another computer.
settings-import-go = Import files
settings-doctor = The doctor
settings-doctor-means = Looks for damaged files, and offers to mend them.
settings-doctor-go = Check the data
settings-password = Your password
settings-password-means = It lets you in without a link.
settings-password-go = Set or change it
settings-exports = Take work elsewhere
settings-exports-mean = A class's file holds every child's work, so do not send it to a family. A child's own file holds nothing of any other.
settings-export-class = The class's file
settings-export-each = A file for each child
settings-pin = A PIN for the Grown-ups menu, outside the browser
settings-new-pin = New PIN
settings-no-pin = Have no PIN
doctor-found = Faults found: { $count }.
doctor-mend = Make a copy, and mend

## Importing

import-means = Files from home, or from another computer. Work is only ever added, so importing twice doubles nothing.
import-means-for-a-teacher = The work of your own children is taken, and nothing else. Importing twice doubles nothing.
import-files = Drop sumdeck's files here (.json)
import-changes-too = Take each file whole, with its changes to the classes, homework and lessons here
import-erased-too = Bring in children who were erased here
import-go = Import
import-too-many-files = That is too many files at once. The most is { $limit }. Go back, and send them in parts.
import-not-yours = Children left out because they are not in your classes: { $count }.
import-not-an-export-on-a-page = { $path } is not a file of sumdeck's, or it is damaged. Nothing was imported. Ask for it again. A class list goes under “Add a class”, and a backup under “Restore a backup”.
import-erased-on-a-page = Children left out because they were erased here: { $count }.
import-work-only-on-a-page = Only the child's work was taken from the file of { $names }. Classes, homework and lessons stay as they are here.

## Teachers

teachers-title = Teachers
teachers-none = There are no teachers yet. You see every class yourself; add a teacher to give a colleague their own.
teachers-add = Add a teacher
teachers-name-help = They sign in with this name.
teachers-add-go = Add, and make their link
teachers-link = Give this link to { $name }. It works once, within { $days } days, and is not shown again.
teachers-not-shared = It opens only on this computer. Teachers sign in from other devices only over HTTPS, since their passwords open the children's data.
teachers-new-link = Make a new link
teachers-revoke = Sign them out and clear their password
teachers-revoke-means = They will need a new link to get back in.
teachers-revoke-yes = Yes, sign them out
teachers-remove = Remove, keeping their classes
teachers-remove-means = They can no longer sign in. Their classes, and the work that they set, stay.
teachers-renew = Also renew the codes, cards and parents' links that they could see. Their classes will need new ones printed.
teachers-remove-yes = Yes, remove them
no-such-teacher-on-a-page = There is no such teacher. They may have been removed.

## The simulated class

demo-only-to-look-at = The simulated class is only to look at. Add a class of your own to try this.
