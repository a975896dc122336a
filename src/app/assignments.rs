//! Work for a class or a learner: setting, listing, changing and withdrawing it.

use std::path::Path;
use std::sync::Arc;

use chrono::NaiveDate;

use super::{Actor, App, Missing, Objection, Result, Right, Selection};
use crate::lesson::{Catalogue, LessonId};
use crate::school::{Assignee, Assignment, AssignmentId, Name};
use crate::store::Roll;
use crate::text::{Language, Message, Voice};

pub struct NewWork {
    pub to: Assignee,
    pub lessons: Vec<LessonId>,
    pub due: Option<NaiveDate>,
}

#[derive(Default)]
pub struct WorkChange {
    /// `Some(None)` takes the date away.
    pub due: Option<Option<NaiveDate>>,
    pub lessons: Option<Vec<LessonId>>,
    pub withdraw: bool,
}

/// An assignment, with what is needed to name its lessons and whom it is for.
#[derive(Clone)]
pub struct AssignmentEntry {
    pub assignment: Assignment,
    /// The name of the class or the learner.
    pub name: Name,
    /// The name, with what tells a learner from a namesake.
    pub label: Message,
    pub is_past_due: bool,
    catalogue: Arc<Catalogue>,
}

impl AssignmentEntry {
    /// A lesson that was removed goes by its id.
    pub fn titles(&self, language: Language) -> impl Iterator<Item = &str> {
        let lessons = self.assignment.lessons.iter();
        lessons.map(move |id| self.catalogue.get(id).map_or(id.as_str(), |one| one.title(language)))
    }
}

impl App {
    /// Those that stand, soonest due first. A learner's include those of their classes.
    pub fn assignments(&self, by: &Actor, whose: Selection<'_>) -> Result<Vec<AssignmentEntry>> {
        let (roll, catalogue) = (self.checked_roll(by)?, self.catalogue(by)?);
        let is_wanted = |assignment: &Assignment| match (whose, &assignment.to) {
            (Selection::Everything, _) => true,
            (Selection::Learner(learner), _) => roll.is_for(assignment, learner),
            (Selection::Class(class), Assignee::Class(id)) => class.ids().contains(id),
            (Selection::Class(_), Assignee::Learner(_)) => false,
        };
        let standing = self.all_assignments()?.into_iter().filter(|one| !one.withdrawn);
        let entry = |one| self.assignment_entry(by, one, &roll, &catalogue).ok();
        Ok(standing.filter(is_wanted).filter_map(entry).collect())
    }

    /// By its id, or by the start of it.
    pub fn find_assignment(&self, by: &Actor, typed: &str) -> Result<Assignment> {
        let start = typed.trim().to_lowercase();
        let all = self.assignments(by, Selection::Everything)?.into_iter();
        let mut fitting =
            all.map(|entry| entry.assignment).filter(|one| one.id.as_str().starts_with(&start));
        let only = fitting.next().filter(|_| !start.is_empty() && fitting.next().is_none());
        Ok(only.ok_or_else(|| Missing::Assignment(typed.to_owned()))?)
    }

    /// Lessons by id, and whole sets by id or by their title in this voice; each lesson once.
    pub fn lessons_named(
        &self,
        by: &Actor,
        names: &[String],
        voice: Voice,
    ) -> Result<Vec<LessonId>> {
        let (catalogue, mut ids) = (self.catalogue(by)?, Vec::new());
        let sees_files = self.allow(by, Right::KeepFolder).is_ok();
        for name in names {
            let lessons = match catalogue.find_with_sets(name, voice) {
                Err(_) if sees_files && Path::new(name).is_file() => {
                    return Err(Objection::LessonIsOnlyAFile(name.into()).into());
                }
                found => found?,
            };
            for lesson in lessons {
                if !ids.contains(&lesson.id) {
                    ids.push(lesson.id.clone());
                }
            }
        }
        Ok(ids)
    }

    /// Only work from this moment on counts for it.
    pub fn assign(&self, by: &Actor, work: NewWork) -> Result<AssignmentEntry> {
        let (roll, catalogue) = (self.checked_roll(by)?, self.catalogue(by)?);
        check_lessons(&work.lessons, &catalogue)?;
        // For its warnings: a teacher who sets work should hear if earlier work has been lost.
        self.all_assignments()?;
        let id = AssignmentId::drawn(self.surroundings());
        let assignment = Assignment::new(id, work.to, work.lessons, self.now(), work.due);
        let entry = self.assignment_entry(by, assignment, &roll, &catalogue)?;
        self.folder.save(&self.folder.lock()?, &entry.assignment)?;
        Ok(entry)
    }

    pub fn change_assignment(
        &self,
        by: &Actor,
        assignment: &Assignment,
        change: WorkChange,
    ) -> Result<AssignmentEntry> {
        let (roll, catalogue) = (self.roll(by)?, self.catalogue(by)?);
        self.assignment_entry(by, assignment.clone(), &roll, &catalogue)?;
        change.lessons.iter().try_for_each(|lessons| check_lessons(lessons, &catalogue))?;
        let apply = |assignment: &mut Assignment| {
            assignment.due = change.due.unwrap_or(assignment.due);
            assignment.withdrawn |= change.withdraw;
            if let Some(lessons) = change.lessons {
                assignment.lessons = lessons;
            }
        };
        let changed = self.folder.update(&self.folder.lock()?, assignment.id.as_str(), apply)?;
        self.assignment_entry(by, changed, &roll, &catalogue)
    }

    /// Withdrawn ones too.
    pub(super) fn all_assignments(&self) -> Result<Vec<Assignment>> {
        let (assignments, troubles) = &*self.shared_assignments()?;
        self.warn(troubles.clone());
        Ok(assignments.clone())
    }

    /// Fails if its class or learner has been removed, or is not the actor's to manage.
    fn assignment_entry(
        &self,
        by: &Actor,
        assignment: Assignment,
        roll: &Roll,
        catalogue: &Arc<Catalogue>,
    ) -> Result<AssignmentEntry> {
        let (name, label) = match &assignment.to {
            Assignee::Class(id) => {
                let class = roll.class_by_id(id).ok_or_else(|| Missing::ClassId(id.clone()))?;
                self.allow(by, Right::ManageClass(class))?;
                (class.name.clone(), Message::verbatim(&class.name))
            }
            Assignee::Learner(id) => {
                let learner = roll.by_id(id).filter(|one| !one.removed);
                let learner = learner.ok_or_else(|| Missing::LearnerId(id.clone()))?;
                self.allow(by, Right::ManageLearner(learner))?;
                (learner.name.clone(), roll.label(learner))
            }
        };
        let is_past_due =
            !assignment.withdrawn && assignment.due.is_some_and(|due| due < self.today());
        Ok(AssignmentEntry { assignment, name, label, is_past_due, catalogue: catalogue.clone() })
    }
}

fn check_lessons(lessons: &[LessonId], catalogue: &Catalogue) -> Result<()> {
    Ok(lessons.iter().try_for_each(|id| catalogue.find(id.as_str()).map(drop))?)
}
