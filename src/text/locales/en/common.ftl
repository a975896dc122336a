language-name = English
verbatim = { $text }
list-and = { $rest } and { $last }
did-you-mean = Did you mean “{ $name }”?
choose-from = Choose from: { $names }.
game-twelve = Multiple of Twelve
game-fibonacci = Fibonacci
day-in-words = { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    } { $day } { $month }
month-in-date = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }

## Lines that cannot be read

unread-unknown = I cannot read “{ $piece }”.
unread-number-at-end = A number is missing at the end, after “{ $piece }”.
unread-number-wanted = A number is missing before “{ $piece }”.
unread-sign-wanted = A sign is missing before “{ $piece }”. Put +, − or × between two cards.
unread-bracket-unclosed = A bracket opens, but it never closes. Add a ).
unread-bracket-unopened = A bracket closes, but it was never opened. Add a (.
unread-too-long = That line is too long. The limit is { $limit } characters.
unread-too-deep = That has too many brackets or signs inside each other. The limit is { $limit }.
unread-number-too-big = That number is too big. The limit is { $limit }.
unread-too-many-equals = That has too many = signs. The limit is { $limit }.
divide-sign = ÷
type-the-total = Type the total as one number.
type-one-number = Type one number.
type-one-card = Type the one card that goes in place of the ?.
type-yes-or-no = Type yes or no.

## Files and the data folder

file-missing = There is no file { $path }. Check its name and folder.
file-is-folder = { $path } is a folder. Name a file instead.
file-unreadable = { $path } could not be read: { $cause }. Check that you may open it.
file-unwritable = { $path } could not be written: { $cause }. Check the folder, or choose another.
file-too-big = { $path } is too big. The limit is { $limit } KB. Check that it is the right file, or split it.
file-busy = { $path } seems to be open in another program, such as Excel or a virus scanner. Close that program or wait a little, then try again. If that does not help, check that you may use the file.
disk-full = The disk is full, so { $path } could not be saved. Earlier work is safe. Free some space and try again.
read-only = { $path } is read-only, so nothing can be saved there. Allow writing to it, or choose another folder with --data-dir.
stream-failed = Input or output failed: { $cause }.
no-home-folder = This computer has no home folder for you. Choose a data folder with --data-dir.
data-folder-is-file = { $path } is a file, not a folder. Give --data-dir a folder.
data-newer = { $path } was written by a newer version of sumdeck, and has been left as it is. Update sumdeck to open it.
log-damaged = { $path } has { $count ->
        [one] a damaged line
       *[other] { $count } damaged lines, the first
    } at line { $line }. The rest still counts. Run “sumdeck doctor --mend” to set the damage aside.
profile-damaged = { $path } is damaged, so its spare copy is used. Run “sumdeck doctor --mend” to repair it.
profile-lost = { $path } is damaged, and it is not known whose it is. Their work is safe. Run “sumdeck doctor --mend” before adding a learner.

## Names

name-empty = The name is empty. Type at least one letter.
name-too-long = That name is too long. The limit is { $limit } characters.
no-such-learner = There is no learner called “{ $name }”. “sumdeck learner list” shows them all.
learner-needed = Say who is playing: add --learner NAME.
learner-ambiguous = More than one learner is called “{ $name }”: { $learners }. Give the id instead of the name.
learner-namesake = { $name } ({ $detail })
press-enter-to-close = Press Enter to close this window.
