## What happened

report-went-well = Until then
report-can-do = Can do
report-can-known = { $count ->
        [1] Knows { $facts } by heart.
       *[other] Knows { $count } facts by heart, among them { $facts }.
    }
report-can-right = Has worked out { $facts } without help.
report-next-facts = To learn next
report-next-facts-are = { $facts }.
report-what-happened = What happened
report-stopped = Has not practised since { $day }.
report-lately-skips = Skipped { $count } of the last { $of } { $of ->
        [one] puzzle
       *[other] puzzles
    }.
report-lately-shown = Was shown the answer to { $count } of the last { $of } { $of ->
        [one] puzzle
       *[other] puzzles
    }.
report-slips-nothing-to-tell = No wrong answer was given, so there are no slips to show.
report-skipping = Skipping most puzzles
report-away = No practice for two weeks or more

## Who needs help

report-needs-help = Who needs help
report-needs-help-nobody = Nobody stands out.
report-also-need-help = Waiting after them ({ $count }): { $names }.
report-need-never-began = Has never practised.
report-need-stuck = Stuck on { $title }: { $right } of { $count } right first time.
report-need-overdue = { $count ->
        [one] One assignment is
       *[other] { $count } assignments are
    } overdue.
report-need-facts = { $count } facts need practice, most of all { $facts }.
report-do-start = Check that they can get in, and start a sitting with them.
report-do-sit-with = Work through a puzzle of { $title } together.
report-do-assign = Set them { $title } ({ $id }).
report-do-assign-on-a-page = Set them { $title }.
report-do-remind = Give them time for it, or excuse the latest ({ $id }).
report-do-remind-on-a-page = Give them time for it, or excuse the latest.

## The markbook and handouts

report-assignment-status = { $status ->
        [not-begun] not begun
        [skipped] only skipped
        [open] begun
        [done] done
        [done-late] done late
        [excused] excused
       *[overdue] overdue
    }
report-skipped-by = Only skipped: { $names }.
report-excused-by = Excused: { $names }.
report-latest-assignments = Latest assignments
report-markbook = Markbook
report-markbook-title = Markbook: { $name }
report-markbook-due = { $what }, due { $day }
report-markbook-from = { $what }, from { $day }
report-markbook-part = { $what }: { $part }
report-markbook-empty = No work has been set for this period. “sumdeck assign” sets some.
report-markbook-empty-on-a-page = No work has been set for this period.
report-markbook-more = Earlier assignments: { $count }. The markbook by itself (--markbook) has them all.
report-markbook-more-on-a-page = Earlier assignments: { $count }. The markbook has them all.
report-markbook-key = 9/12 is work of twelve puzzles, with nine right first time. “Shown” counts answers that were given to the child. Work that was not set for a child has no entry.
report-unfinished = { $status } ({ $left } to do)
report-unmastered = { $status } (not mastered yet)
report-mark = { $status }: { $mark }{ $shown ->
        [0] {""}
       *[other] , { $shown } shown
    }
report-column-shown = Answers shown
report-handouts-title = Handouts: { $name }
report-menu-markbook = { $name }: the markbook
report-menu-handouts = { $name }: handouts in one file, a child to a page
flag-report-markbook = With --class: only the markbook, children by assignments
flag-report-handouts = With --class: one HTML file to print, a child to a page

## Speed, fading and checks

report-slow = Right but slow
report-slow-facts = Still works out { $facts }{ $more ->
        [0] .
       *[other] , and { $more } more.
    } The daily round brings these back until they come at once.
report-faded = Faded
report-faded-facts = Not practised for a long time, and may be forgotten: { $facts }.
report-need-slow = Right but slow on { $count } facts, most of all { $facts }.
report-do-focus = Keep their practice on { $topic ->
        [sums] adding and taking away
       *[tables] the times tables
    } for a few weeks.
report-checks = Timed checks
report-check-scores = { $check }, out of { $of }: { $scores } on { $day }.
report-then = { $first }, then { $next }
report-score-with-time = { $score } (with { $seconds } s each)
report-column-date = Date
report-column-check = Check
report-column-score = Score
report-column-seconds = Seconds for each question
report-column-slow-facts = Right but slow
report-column-fluent = Facts fluent
report-column-faded = Facts faded
