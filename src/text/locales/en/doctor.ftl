## Copies and deleted files

doctor-copy = { $path } is a copy, such as a syncing service leaves. It has yet to be joined to the original: “sumdeck doctor --mend” does that.
doctor-lesson-copy = { $path } is a copy of a lesson, such as a syncing service leaves, and is not used. The doctor moves it to lessons/earlier.
doctor-log-deleted = { $path } has been deleted, with the work in it. If it is in the bin, put it back. The doctor brings back what its own backups have, and importing an export brings back the rest.
doctor-learner-deleted = { $path } has been deleted, with a learner and their work. If it is in the bin, put it back. The doctor brings back what its own backups have, and importing an export brings back the rest.
doctor-class-deleted = { $path } has been deleted, with the name of a class. The doctor brings the class back; you may need to rename it.
doctor-draft = { $path } was left by a command that was cut short. It may hold a child's name, and holds no work.
