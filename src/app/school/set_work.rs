//! Setting work, and changing it: its days, its lessons, who is excused, and withdrawing it.

use std::collections::BTreeMap;
use std::sync::Arc;

use chrono::NaiveDate;

use crate::app::{Actor, App, AssignmentEntry, Objection, Result, Right};
use crate::lesson::{Catalogue, Lesson, LessonId};
use crate::progress::Topic;
use crate::school::{Assignee, Assignment, AssignmentId, Class, Name, Profile};
use crate::store::{Change, Roll};

/// Whom work is set for.
#[derive(Clone)]
pub enum Audience {
    Class(Class),
    Group(Class, Name),
    Learners(Vec<Profile>),
}

pub struct NewWork {
    pub to: Audience,
    pub lessons: Vec<LessonId>,
    /// `None` is at once.
    pub from: Option<NaiveDate>,
    pub due: Option<NaiveDate>,
    pub until_mastered: bool,
}

#[derive(Default)]
pub struct WorkChange {
    /// `Some(None)` takes a date away.
    pub from: Option<Option<NaiveDate>>,
    pub due: Option<Option<NaiveDate>>,
    pub lessons: Option<Vec<LessonId>>,
    pub until_mastered: Option<bool>,
    /// `Some(false)` brings withdrawn work back, with its marks.
    pub withdrawn: Option<bool>,
    /// Each is let off, or with `false` asked for the work again.
    pub excused: Vec<(Profile, bool)>,
    /// Each is given a last day of their own, or with `None` has everyone's again.
    pub own_due: Vec<(Profile, Option<NaiveDate>)>,
    /// The [`AssignmentEntry::version`] that was on show. If it has changed since, this is refused.
    pub made_from: Option<String>,
}

impl App {
    /// Those who are in it now.
    pub fn learners_in(&self, by: &Actor, audience: &Audience) -> Result<Vec<Profile>> {
        let learners: Vec<Profile> = match audience {
            Audience::Class(class) => self.roll(by)?.members(class).cloned().collect(),
            Audience::Group(class, name) => self.find_group(by, class, name)?.learners,
            Audience::Learners(learners) => learners.clone(),
        };
        if learners.is_empty() { Err(Objection::NobodyChosen.into()) } else { Ok(learners) }
    }

    /// Only work from this moment on counts for it.
    pub fn assign(&self, by: &Actor, work: NewWork) -> Result<AssignmentEntry> {
        self.allow(by, Right::SeeRoll)?;
        self.change(|change| self.assign_in(change, by, work, &self.catalogue(by)?))
    }

    pub(in crate::app) fn assign_in(
        &self,
        change: &Change,
        by: &Actor,
        work: NewWork,
        catalogue: &Arc<Catalogue>,
    ) -> Result<AssignmentEntry> {
        let roll = self.checked_roll(by)?;
        check_lessons(work.lessons.iter(), catalogue)?;
        work.lessons.first().ok_or(Objection::NoLessonChosen)?;
        check_days(work.from, work.due)?;
        // For its warnings: a teacher who sets work should hear if earlier work has been lost.
        self.shared_assignments()?;
        let mut group = None;
        let audiences: Vec<(Assignee, Vec<Profile>)> = match &work.to {
            Audience::Class(class) => {
                vec![(Assignee::Class(class.id().clone()), roll.members(class).cloned().collect())]
            }
            Audience::Group(class, name) => {
                let found = self.find_group(by, class, name)?;
                group = Some(found.name);
                vec![(Assignee::Class(class.id().clone()), found.learners)]
            }
            Audience::Learners(learners) => {
                let each: BTreeMap<_, _> = learners.iter().map(|one| (&one.id, one)).collect();
                each.into_values()
                    .map(|one| (Assignee::Learner(one.id.clone()), vec![one.clone()]))
                    .collect()
            }
        };
        let mut records = Vec::<Assignment>::new();
        let now = self.now();
        for (to, learners) in audiences {
            let mut record =
                Assignment::new(AssignmentId::drawn(self.surroundings()), to, now, work.due);
            record.group = group.clone();
            record.set_with = records.first().map(|first| first.id.clone());
            record.from = work.from;
            record.until_mastered = work.until_mastered;
            record.set_lessons(&work.lessons, catalogue);
            learners.iter().for_each(|learner| record.give_to(learner));
            self.assignee(by, &record, &roll)?;
            self.folder.add_assignment(change, &record)?;
            records.push(record);
        }
        let records: Vec<_> = records.into_iter().map(Arc::new).collect();
        self.assignment_entry(by, &records, &roll, catalogue)
    }

    /// For all whom it was set for. A teacher changes it only for their own children.
    pub fn change_assignment(
        &self,
        by: &Actor,
        assignment: &Assignment,
        wanted: WorkChange,
    ) -> Result<AssignmentEntry> {
        self.allow(by, Right::SeeRoll)?;
        self.change(|change| {
            let roll = self.roll(by)?;
            let catalogue = self.catalogue(by)?;
            self.assignee(by, assignment, &roll)?;
            let mut records = self.records_of(assignment)?;
            let before = self.assignment_entry(by, &records, &roll, &catalogue)?;
            if wanted.made_from.as_ref().is_some_and(|version| *version != before.version) {
                return Err(Objection::Stale.into());
            }
            wanted.check(&before.assignment, &catalogue)?;
            for learner in wanted.children() {
                self.allow(by, Right::ManageLearner(learner))?;
                if records.iter().all(|record| record.duty_of(learner).is_none()) {
                    return Err(Objection::NotTheirWork(learner.label()).into());
                }
            }
            // The owner's change reaches removed children too.
            records
                .retain(|record| *by == Actor::Owner || self.assignee(by, record, &roll).is_ok());
            for record in &mut records {
                let apply = |work: &mut Assignment| wanted.apply(work, &catalogue);
                *record = Arc::new(self.folder.update_assignment(change, record, apply)?);
            }
            self.assignment_entry(by, &records, &roll, &catalogue)
        })
    }

    /// The actor's work that children may still be doing, and that has another text of this lesson.
    pub(in crate::app) fn open_work_with(
        &self,
        by: &Actor,
        lesson: &Lesson,
    ) -> Result<Vec<Arc<Assignment>>> {
        let mut open = self.shared_assignments()?.all.clone();
        open.retain(|work| work.is_open_with_other_edition(lesson, self.today()));
        let roll = if open.is_empty() { Roll::default() } else { self.roll(by)? };
        open.retain(|work| self.assignee(by, work, &roll).is_ok());
        Ok(open)
    }
}

impl WorkChange {
    fn children(&self) -> impl Iterator<Item = &Profile> {
        let excused = self.excused.iter().map(|(learner, _)| learner);
        excused.chain(self.own_due.iter().map(|(learner, _)| learner))
    }

    fn check(&self, work: &Assignment, catalogue: &Catalogue) -> Result<()> {
        if let Some(lessons) = &self.lessons {
            lessons.first().ok_or(Objection::NoLessonChosen)?;
            check_lessons(lessons.iter().filter(|id| !work.lessons.contains(id)), catalogue)?;
        }
        let from = self.from.unwrap_or(work.from);
        if self.from.is_some() || self.due.is_some() {
            check_days(from, self.due.unwrap_or(work.due))?;
        }
        self.own_due.iter().try_for_each(|(_, due)| check_days(from, *due))
    }

    fn apply(&self, work: &mut Assignment, catalogue: &Catalogue) {
        work.from = self.from.unwrap_or(work.from);
        work.set_due(self.due.unwrap_or(work.due));
        work.until_mastered = self.until_mastered.unwrap_or(work.until_mastered);
        work.withdrawn = self.withdrawn.unwrap_or(work.withdrawn);
        if let Some(lessons) = &self.lessons {
            work.set_lessons(lessons, catalogue);
        }
        for (learner, excused) in &self.excused {
            work.edit_share(learner, |share| share.excused = *excused);
        }
        for (learner, due) in &self.own_due {
            let due = due.filter(|due| Some(*due) != work.due);
            work.edit_share(learner, |share| share.due = due);
        }
    }
}

fn check_lessons<'a>(
    lessons: impl Iterator<Item = &'a LessonId>,
    catalogue: &Catalogue,
) -> Result<()> {
    let mut lessons = lessons.filter(|id| Topic::of_check(id).is_none());
    Ok(lessons.try_for_each(|id| catalogue.find_exactly(id).map(drop))?)
}

fn check_days(from: Option<NaiveDate>, due: Option<NaiveDate>) -> Result<()> {
    match from.zip(due) {
        Some((from, due)) if due < from => Err(Objection::DueBeforeStart { from, due }.into()),
        _ => Ok(()),
    }
}
