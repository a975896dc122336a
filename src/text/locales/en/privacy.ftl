# What is stored about a child, and for how long.

privacy-link = Children's data
privacy-title = Your child's data in sumdeck
privacy-about = sumdeck is an arithmetic trainer that the school runs for itself. It uses this data to choose each child's practice, and to show their teachers and parents how they are getting on.
privacy-what = What is stored
privacy-name = The child's name and animal picture. If they are given: a school id, an age, a language, and which children are their family.
privacy-school = Their classes and groups, when they joined and left, their homework and goals, and any extra support, such as reading aloud.
privacy-work = Each puzzle, check and move in a game: the answers, the hints, when it was, and how long it took. Which tips they have seen, and the prizes that they chose.
privacy-keys = Their picture password, their own link and their parent's, a hash of any parent's PIN, and when each signed-in device was last used.
privacy-not-stored = No birth date, address, email, photograph, voice or IP address is stored. A class list's other columns are dropped.
privacy-where = Where it is
privacy-server = In one folder on the computer that runs sumdeck. None of it goes to sumdeck's makers, and there are no adverts or trackers.
privacy-encrypted = It is encrypted on its way to your device. The folder itself is not, so it is as safe as that computer.
privacy-plain = It is not encrypted on its way to your device, so others on the same network could read it. Nor is the folder.
privacy-one-computer = No other device can reach it at present. The folder is not encrypted, so it is as safe as that computer.
privacy-device = Your device keeps cookies that sign you in, and settings such as sound. Reading aloud uses its own voices, some of which send the words to their maker.
privacy-who = Who sees it
privacy-family = The child, and whoever has their card or their parent's link.
privacy-staff = Their teachers, and whoever runs sumdeck, who can see every child.
privacy-classmates = Classmates see each other's names, and moves in a game that they share. They see no marks or reports.
privacy-code = Anyone with the class code sees the class's name and a list of its children. On the internet that has only first names, with the start of a family name where two are alike.
privacy-how-long = For how long
privacy-kept = Until the school erases it. No time has been set after which children who have left are erased.
privacy-erased-after = A child is erased { $months ->
    [one] a month
   *[other] { $months } months
} after they left or last practised. Whoever runs sumdeck must first have had 30 days' warning, so it may be later.
privacy-backups = Erasing cannot be undone, and reaches sumdeck's five daily backups. It does not reach printouts, downloaded files or the school's own backups.
privacy-ask = For a copy of your child's data, or to have it corrected or erased, ask their teacher.

settings-privacy-means = One page to print for parents and your data protection officer: what is stored, where, who sees it, and for how long.
settings-privacy-go = Open the page
leavers-title = Erase children who have left
leavers-means = A child has left if they were removed, or were in a class and are now in none. Your home page names each at least 30 days before they are erased. Erasing cannot be undone.
leavers-months = Months after they left or last practised
leavers-months-help = Leave it empty to keep them.
leavers-save = Save the time
leavers-not-months = Give from { $least } to { $most } months, or leave it empty to keep them.
leavers-warning = These children have left, and will be erased for good
leavers-how-to-keep = To keep one, bring them back or put them in a class. To keep them all, change the time under Settings.
