## Reading a class list

roster-which-file = There are several lists: { $files }. Name the class after one of them, or choose one with --sheet.
roster-in-file = In { $name }: { $why }
roster-which-column = it is not clear which column holds the name. Add a first row with headings, such as Name, or say what each column is, as in --columns given-name,family-name,ignored.
roster-no-roles = Staff cannot be told from pupils, because roles.csv is missing. Import the whole export, as a zip or a folder. If everyone here is a pupil, say what each column is with --columns.
roster-which-encoding = The file's encoding is in doubt. Its names can be read as { $readings }. Choose the right one with --encoding, or save the list as “CSV UTF-8”.
roster-encoding-taken = The file's encoding was taken from its letters: { $reading }. If they are wrong, choose another with --encoding.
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
       *[not-a-pupil] a heading or a total
    }
roster-in-classes = { $who } in { $classes }
roster-ask-sheet = Which list is it?
roster-ask-encoding = Which of these is spelt right?
roster-ask-column = What is in column { $number }? It has { $cells }.
roster-ask-class = Which class are they in?
roster-columns-taken = Columns read: { $columns }.
roster-column-taken = { $heading } as { $column }
roster-column-number = column { $number }
roster-column = { $column ->
        [name] the whole name
        [given-name] the first name
        [family-name] the surname
        [id] the school's id
        [class] the class
        [role] pupil or staff
        [status] active or not
        [left] left, or the day of leaving
       *[ignored] nothing that is needed
    }
flag-columns = What each column holds, from the left, with commas between
flag-first-row = The row of the first pupil, if a heading is taken for one
