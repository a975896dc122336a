## Those who share a name

learner-in-class = { $name }, { $classes }
learner-in-full = { $name } ({ $details })
learner-in-full-on-a-page = { $count ->
        [0] { $name }
       *[other] { $name } ({ $classes })
    }
class-ambiguous = More than one class is called “{ $name }”. Say which: { $labels }. “sumdeck class rename” gives one another name.
class-ambiguous-on-a-page = More than one class is called “{ $name }”. Say which: { $labels }.
teacher-ambiguous = More than one teacher is called “{ $name }”. Say which: { $labels }.
teacher-exists = There is already a teacher called { $name }, so nobody was added. If this is another teacher, tick the box and add them again.
teachers-namesake = This is another teacher with the same name
entry-which-teacher = Another teacher has your name. Put your number after it, like this: (2). Whoever runs sumdeck can tell you the number.
import-has-namesakes = { $count ->
        [one] This name is in the files, and a child here has it too: { $names }.
       *[other] These names are in the files, and children here have them too: { $names }.
    }
import-if-namesake = If a child in the files has the name of a child here
import-namesakes-show = Keep them apart, and show me who
import-namesakes-same = The same children: join their work
import-namesakes-new = Different children: keep them apart
import-namesakes-apart = They were kept apart, because a name does not show that two children are the same. To join them all, import again with --namesakes same.
import-joined = Joined to a child of the same name: { $count }.

## Families

help-learner-family = Make children one family, who share a tablet without passwords
flag-leave = Take them out of their family instead
family-of-one = A family needs two different children. Choose another.
family-made = One family: { $names }.
family-left = In no family now: { $names }.
details-family = Family
details-family-means = Children of one family tap their names on the family's own tablet, and play each other without their pictures.
details-sibling = A brother or sister
details-family-join = Make them one family
details-family-leave = Take out of this family

## Moving up into a colleague's class

move-asked = The teacher of { $from } asks to move its { $count } { $count ->
        [one] child
       *[other] children
    } up into { $into }.
move-asked-full = { $into } still has { $count } { $count ->
        [one] child
       *[other] children
    }, and they would all be one class. You may want to move yours up first.
move-waiting = { $from } will move up into { $into } when that class's teacher agrees.
move-accept = Take them
move-decline = No
move-take-back = Take it back
move-no-longer-asked = That class is no longer waiting to move up. Nothing was changed.
marks-years = Earlier years
marks-year = Marks up to { $day }

## Work as it was set

changed-meanwhile = This was changed after you opened the page, so nothing was saved. What you typed is still here. Saving again will replace the other change.
lesson-form-see-theirs = See it as it is now
flag-open-work-too = Change the lesson in work that is not yet due, too
lesson-open-work-stays = Work that has been set keeps the lesson as it was. To change it in the { $count } { $count ->
        [one] piece
       *[other] pieces
    } not yet due, add it again with --open-work-too.
lesson-open-work-changed = It has changed in the { $count } { $count ->
        [one] piece
       *[other] pieces
    } of work not yet due. A child who has finished keeps their mark.
lessons-open-work = Change it in work that is not yet due, too. A child who has finished keeps their mark.
lessons-colleagues = Colleagues' lessons
lessons-colleagues-means = You can set these, or copy one to make it your own.
assignment-own-due = For { $who } it is now due on { $day } ({ $iso }). Nobody else's day has changed.
assignment-no-own-due = For { $who } it is due when it is for everyone.
grown-assignment-own-due = Give some children more time
grown-assignment-restore = Bring back work that was withdrawn
own-work-heading = More time for { $name }
own-work-everyone = Set for { $who }: { $due }.
own-work-due = This child's last day
own-work-due-means = Nobody else's day changes.
own-work-excuse = Excuse this child from it
own-work-for-all = Change it for everyone
own-work-has-until = { $name }, who has until { $day }
flag-assignment-change-learner = Give only this child the new due day. With --no-due they have everyone's again
examples-learner-family = sumdeck learner family Ada Ben
