## Who owes what

assignment-for-group = { $class }, group { $group }
assignment-from = Starts on { $day } ({ $iso }).
assignment-due-before-start = The work would be due on { $due }, before it starts on { $from }. Change one of the two days.
assignment-for-nobody = Nobody was chosen. Choose at least one child.
assignment-no-lessons = No lesson was chosen. Choose at least one.
assignment-not-theirs = That work was never set for { $name }. “sumdeck assignment list --learner NAME” shows what was.
assignment-not-theirs-on-a-page = That work was never set for { $name }.
assignment-excused = Excused: { $who }. Any work already done is kept.
assignment-unexcused = No longer excused: { $who }.
no-such-group = { $class } has no group called “{ $name }”. “sumdeck group list” shows its groups, and “sumdeck group add” makes one.
no-such-group-on-a-page = { $class } has no group called “{ $name }”.
not-in-class = { $name } is not in { $class }. Add them to the class first, with “sumdeck learner join”.
not-in-class-on-a-page = { $name } is not in { $class }. Add them to the class first.
group-count = { $count ->
        [0] { $class } has no groups.
        [one] { $class } has 1 group:
       *[other] { $class } has { $count } groups:
    }
group-members = { $name }: { $learners }.
start-not-in-course = { $id } is a teacher's lesson, so the course cannot start there. Assign it instead, or choose one from “sumdeck lesson list”.
start-set = The course now goes on from “{ $title }” for { $who }.
start-cleared = The tutor chooses the place in the course again for { $who }.

## Help

flag-assign-learner = A learner's name or id; repeat it for several
flag-start-at-learner = A learner's name or id; repeat it for several
flag-group = The name of a group within the class
flag-from = The day on which the work starts; children do not see it before then
flag-undo = Ask for the work again
flag-learners = Learners' names or ids
help-assignment-excuse = Let a learner off an assignment
examples-assignment-excuse = sumdeck assignment excuse 5f3a --learner Ada
help-group = List and change the groups within a class
examples-group = sumdeck group add 3B Owls Ada Ben
help-group-list = List a class's groups, and who is in them
examples-group-list = sumdeck group list 3B
help-group-add = Put learners into a group, which is made if it is new
examples-group-add = sumdeck group add 3B Owls Ada Ben
help-group-remove = Take learners out of a group; with no names, everyone
examples-group-remove = sumdeck group remove 3B Owls Ben
help-start-at = Choose where learners start in the course
flag-start-at-lesson = A lesson of the course, or a set
flag-start-at-clear = Leave it to the tutor again
examples-start-at =
    sumdeck start-at table-7 --learner Ada
    sumdeck start-at table-3 --class 3B --group Owls

## Menus

grown-class-groups = Groups
grown-group-new = Make a group
grown-group-add = Add children to { $name }
grown-group-remove = Take children out of { $name }
grown-ask-group = The group's name:
grown-which-children = { $count ->
        [0] Choose the children, one at a time.
       *[other] Chosen: { $count }. Choose another, or go back to finish.
    }
grown-several-children = Several children
grown-from-how = On which day does it start? Leave it empty to start now.
grown-ask-from = Starts on:
grown-assignment-from = Change the day it starts
grown-assignment-excuse = Excuse some children
grown-assignment-unexcuse = Take back an excuse
grown-start = Choose where children start in the course

## Work until mastered, and checks

assignment-until-mastered = Until mastered.
work-until-mastered = Until mastered
work-once-through = Once through
work-until-mastered-means = A lesson comes back once a day until the child has mastered it.
flag-assign-until-mastered = Bring each lesson back once a day, until it is mastered
flag-assignment-change-until-mastered = Whether each lesson comes back until it is mastered
work-checks = Timed checks
work-check-details = { $count } questions, { $seconds } seconds each
home-check-is-set = From your teacher: { $title }.
child-check-is-timed = It is against the clock.
