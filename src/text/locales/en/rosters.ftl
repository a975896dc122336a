## Reading a class list

roster-in-file = In { $name }: { $why }
roster-which-column = It is not clear which column holds the name: { $columns }. Add a first row with headings, such as Name, or say what each column is, as in --columns given-name,family-name,ignored.
roster-doubtful-column = { $kind ->
        [class] The class may be in { $column }.
        [status] It is not clear whether { $column } marks children who have left.
        [left] The dates in { $column } may be those on which children left.
       *[name] The child's name, or part of it, may be in { $column }.
    }
roster-settle-column = { $kind ->
        [class] If it is, give --columns { $number }=class. If not, give --columns { $number }=ignored, or name the class with --class.
        [status] Give --columns { $number }=status to go by words such as “left” in it, or --columns { $number }=ignored. Leave out anyone else with --skip-rows.
       *[other] Say what it holds: --columns { $number }={ $kind }, or --columns { $number }=ignored.
    }
roster-logins = There seem to be logins, not names, in { $column }. Children and parents would see them as names.
roster-not-a-name = “{ $name }” may be a note, and not a child.
roster-unknown-cell = it is not clear from “{ $cell }” whether { $name } is a pupil now.
roster-settle-row = Give --skip-rows { $row } to leave it out, or --keep-rows { $row } to import it.
roster-skip = To go on without this row, give --skip-rows { $row }.
roster-unknown-column = “{ $typed }” does not say what a column holds. Give each column from the left, as in name,class, or one by its number, as in 3=class. The kinds are { $kinds }.
roster-ragged = The columns are lined up with spaces, and some have gaps. Save the list as CSV or xlsx.
roster-two-children = { $name } is also in row { $other }, so these are two children. If they are one, leave out a row.
roster-no-roles = Staff cannot be told from pupils, because roles.csv is missing. Import the whole export, as a zip or a folder. If everyone here is a pupil, say what each column is with --columns.
roster-encoding-taken = { $path } is not Unicode, and was read as { $encoding }. If its letters are wrong, give another with --encoding, such as macintosh, windows-1252 or windows-1251.
roster-spelt = “{ $sample }” ({ $encoding })
roster-all-left-out = No pupils were found, because every row was left out. { $example }.
roster-left-out = { $who }, left out ({ $why })
roster-why-left-out = { $why ->
        [staff] staff
        [parent] a parent
        [inactive] not active
        [left] has left
        [no-role] not listed as a pupil
        [no-class] in no class
        [test-pupil] a test account
        [formula-error] a spreadsheet's error in place of a name
        [repeat] listed twice
        [unticked] as you chose
       *[not-a-pupil] a heading, a note or a total
    }
roster-in-classes = { $who } in { $classes }
roster-with-groups = { $classes } (group { $groups })
roster-ask-sheet = Which list is it?
roster-ask-encoding = Which of these is spelt right?
roster-ask-column = What is in { $column }?{ $count ->
        [0] { "" }
       *[other] { " " }It has { $cells }.
    }
roster-ask-child = Is it a child to import?
roster-ask-skip = Go on without this row?
roster-ask-right = Is the list right?
roster-import = Yes, import { $count ->
        [one] this child
       *[other] these { $count } children
    }
roster-change-rows = Untick or tick rows
roster-change-column = Change what a column holds
roster-change-encoding = The letters are wrong
roster-cancel = Import nothing
roster-ask-row = Untick or tick which row?
roster-ask-which-column = Which column?
roster-ask-class = Which class are they in?
roster-columns-taken = Read: { $columns }.
roster-columns-unread = Not read: { $columns }.
roster-headings-row = Row { $row } has the headings.
roster-column-taken = { $column } as { $kind }
roster-column-number = column { $number }
roster-column-headed = column { $number } “{ $heading }”
roster-column = { $column ->
        [name] the whole name
        [given-name] the first name
        [family-name] the surname
        [surname-prefix] a surname's “van” or “de”
        [second-surname] a second surname
        [id] the school's id
        [class] the class
        [group] a group
        [role] pupil or staff
        [status] active or not
        [left] left, or the day of leaving
       *[ignored] not needed
    }
flag-columns = What columns hold: all from the left (name,class), or some by number (3=class)
flag-first-row = The row of the first pupil, if it is taken for headings or headings for it
flag-skip-rows = Rows to leave out, with commas between
flag-keep-rows = Rows that are children, though they would be left out or asked about

## Faults of a list, and what importing it does

roster-refused = { $path }: { $why } Nothing was imported.
roster-row = Row { $row }: { $cause }
roster-empty = No pupils were found. The file needs a name on each line, or a column headed Name.
roster-not-a-list = This is not a class list that can be read. Save it again as “CSV UTF-8”, xlsx or ods.
roster-old-workbook = This is an old xls workbook, or one with a password. Save it as xlsx or CSV, without a password.
roster-too-big = The list is too big. The limit is { $rows } rows and { $columns } columns. Split it, or copy the names to a new file.
roster-workbook-too-big = The workbook is too big once unpacked. The limit is { $limit } MB. Save the list as CSV.
roster-which-sheet = There are several lists: { $sheets }. Name the class after one of them, or choose one with --sheet.
roster-open-quote = a quotation mark opens and never closes. Remove it, or add its pair.
roster-extra-cells = it has more cells than there are headings. Put a name with a comma in quotes, or give every column a heading.
roster-lost-letters = the name has lost its letters. Save the list again as “CSV UTF-8” or xlsx, or give --encoding.
roster-no-name = there is no name. Fill it in, or delete the row.
roster-no-class = there is no class. Fill it in, or name one for the whole list with --class.
roster-rounded-id = the spreadsheet has rounded the id to { $id }. Format the column as text, and save it again.
roster-id-twice = { $name } has the same id as another name in row { $other }. Correct one of them.
roster-namesake = { $name } may be the same child as { $learners }. Say which with --namesakes same or --namesakes new, or run this in a terminal to be asked.
roster-unknown-encoding = “{ $name }” is not an encoding that sumdeck knows. Try utf-8, utf-16le, windows-1252, windows-1251 or macintosh.
lesson-encoding-taken = { $path } is not Unicode, and was read as { $encoding }. If its letters are wrong, save it as UTF-8, or give another with --encoding to a “sumdeck lesson” command.
roster-several-classes = The file names { $count } classes, but everyone goes into “{ $name }”. To use the file's own classes, give no class.
roster-who-is = Row { $row }: who is { $name }?
roster-same-as = The same child as { $learner }
roster-another-child = Another child
roster-fate = { $who }, { $fate ->
        [new] new
        [joins] already a learner, joins the class
        [updated] name, id or group updated
        [removed] was removed, and stays so
       *[unchanged] already in the class
    }
roster-summary = Read { $count } { $count ->
        [one] learner
       *[other] learners
    }: { $new } new, { $changed } changed. Rows left out: { $left_out }.
roster-dry-run = This was a dry run, so nothing was saved.
roster-saved = Saved.
