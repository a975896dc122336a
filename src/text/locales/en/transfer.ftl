## Carrying work between computers

export-holds-everyone = This file holds every child's name and work, so do not send it to a family. For a file for each child, add --each.
export-each-done = Exported a file for each child, { $count } in all, to { $path }
import-empty-folder = There is no .json file in { $path }. Give the folder that holds the exports.
import-changed = { $path } changed while it was being read. Import it again once it is saved.
import-work-only = Only the child's work was taken from the file of { $names }. A class, homework or lesson is changed only by files from the computer that made it, and a child in a class of yours gets none from elsewhere. To take the file whole, add --changes-too.
import-lesson-renamed = Another lesson here has the id “{ $theirs }”, so the one that came in is “{ $ours }”. Each class keeps its own.
grown-export-each = Save a file for each child, to send home
flag-export-each = Write a file for each child, into the folder that --output names
flag-changes-too = Take each file whole, with its changes to classes, homework and lessons that were made here
flag-import-files = Exports, or folders of them
export-not-whole = Nothing was exported, because the file would not have everything.

## Backups

help-backup = Save the whole school to one file, with its teachers and sign-in cards
flag-backup-output = The zip file to write; otherwise a new one in this folder
examples-backup = sumdeck --data-dir /var/lib/sumdeck backup --output school.zip
help-restore = Bring a backup back, into an empty data folder
flag-restore-file = The backup
examples-restore = sumdeck --data-dir restored restore school.zip
folder-is-empty = Nothing was saved, because the data folder { $path } is empty. If the work is in another, name that one with --data-dir.
folder-is-empty-on-a-page = There is nothing here to save yet.
backup-needs-a-file = A backup is read back after it is written, so it needs an ordinary file. Give --output a name such as school.zip.
backup-done = Backed up { $folder }, with { $learners } { $learners ->
        [one] learner
       *[other] learners
    }, and read it back. It holds every child's work and sign-in card, so keep it private: { $path }
restore-done = Restored the backup of { $day }, with { $learners } { $learners ->
        [one] learner
       *[other] learners
    }, into { $folder }. Cards, links and passwords work as they did then, and everyone signs in again.
restore-not-a-backup = { $path } is not a whole sumdeck backup: it is damaged, or is another kind of file. Nothing was changed. Try another backup. A .json export is imported instead.
restore-not-empty = Nothing was restored, because { $path } has work in it. Move that folder aside, or name a new one with --data-dir.
restore-title = Restore a backup
restore-means = This brings back everything that the backup holds. Cards, links and passwords will work as they did then, yours too.
restore-file = The backup, a .zip file
restore-go = Restore
restore-done-here = The backup has been restored.
restore-has-work = There is work here now, and a backup is restored only into an empty sumdeck. To go back to a backup, stop sumdeck, move its data folder aside, and start it again.
settings-daily-backup = sumdeck keeps one itself on each day that it runs. The latest is of { $day }: { $path }
settings-no-daily-backup = sumdeck keeps one itself on each day that it runs. There is none yet.
export-too-much-homework = Nothing was exported, because there is more homework than an import takes. Export a class at a time, or make a backup.
grown-backup = Back up everything to one file
