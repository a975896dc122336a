## Carrying work between computers

export-holds-everyone = This file holds every child's name and work, so do not send it to a family. For a file for each child, add --each.
export-each-done = Exported a file for each child, { $count } in all, to { $path }
import-empty-folder = There is no .json file in { $path }. Give the folder that holds the exports.
import-changed = { $path } changed while it was being read. Import it again once it is saved.
import-work-only = Only the child's work was taken from the file of { $names }. Classes, homework and lessons stay as they are here. If the file is from their teacher, add --changes-too.
import-lesson-renamed = Another lesson here has the id “{ $theirs }”, so the one that came in is “{ $ours }”. Each class keeps its own.
grown-export-each = Save a file for each child, to send home
flag-export-each = Write a file for each child, into the folder that --output names
flag-changes-too = Take a child's file whole, with its classes, homework and lessons
flag-import-files = Exports, or folders of them
