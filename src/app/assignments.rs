//! Work for a class, a group or some learners: setting, listing, changing, excusing and withdrawing it.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use chrono::NaiveDate;

use super::{Actor, App, Missing, Objection, Result, Right, Selection};
use crate::lesson::{Catalogue, LessonId};
use crate::school::{Assignee, Assignment, AssignmentId, Class, Name, Profile};
use crate::store::Roll;
use crate::text::{Arg, Language, Message, Voice, msg};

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
}

#[derive(Default)]
pub struct WorkChange {
    /// `Some(None)` takes a date away.
    pub from: Option<Option<NaiveDate>>,
    pub due: Option<Option<NaiveDate>>,
    pub lessons: Option<Vec<LessonId>>,
    /// `Some(false)` brings withdrawn work back, with its marks.
    pub withdrawn: Option<bool>,
}

/// An assignment, with what is needed to name its lessons and whom it is for.
#[derive(Clone)]
pub struct AssignmentEntry {
    /// People know it by its [`Assignment::shared_id`].
    pub assignment: Assignment,
    /// The name of the class, or of each learner. Never empty.
    pub names: Vec<Name>,
    /// The names, with what tells a learner from a namesake.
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
    /// Those that stand, soonest due first, with those that have yet to start. A learner's include
    /// those of their classes, and a class's those of its children.
    pub fn assignments(&self, by: &Actor, whose: Selection<'_>) -> Result<Vec<AssignmentEntry>> {
        self.list_assignments(by, whose, false)
    }

    pub fn withdrawn_assignments(
        &self,
        by: &Actor,
        whose: Selection<'_>,
    ) -> Result<Vec<AssignmentEntry>> {
        self.list_assignments(by, whose, true)
    }

    fn list_assignments(
        &self,
        by: &Actor,
        whose: Selection<'_>,
        withdrawn: bool,
    ) -> Result<Vec<AssignmentEntry>> {
        let (roll, catalogue) = (self.checked_roll(by)?, self.catalogue(by)?);
        let mut all = self.all_assignments()?;
        all.retain(|one| one.withdrawn == withdrawn);
        let wanted: HashSet<&AssignmentId> = match whose {
            Selection::Everything => all.iter().map(Assignment::shared_id).collect(),
            Selection::Learner(learner) => {
                let duties = roll.duties_among(learner, all.iter()).into_iter();
                duties.map(|duty| duty.assignment.shared_id()).collect()
            }
            Selection::Class(class) => {
                let members: HashSet<_> = roll.members(class).flat_map(Profile::ids).collect();
                let theirs = all.iter().filter(|one| match &one.to {
                    Assignee::Class(id) => class.ids().contains(id),
                    Assignee::Learner(id) => members.contains(id),
                });
                theirs.map(Assignment::shared_id).collect()
            }
        };
        let mut together: HashMap<&AssignmentId, Vec<Assignment>> = HashMap::new();
        for one in all.iter().filter(|one| wanted.contains(one.shared_id())) {
            together.entry(one.shared_id()).or_default().push(one.clone());
        }
        let records = all.iter().filter_map(|one| together.remove(one.shared_id()));
        Ok(records
            .filter_map(|all| self.assignment_entry(by, &all, &roll, &catalogue).ok())
            .collect())
    }

    /// By its id, or by the start of it.
    pub fn find_assignment(&self, by: &Actor, typed: &str) -> Result<Assignment> {
        let found = only_one_with_id(self.assignments(by, Selection::Everything)?, typed);
        Ok(found.ok_or_else(|| Missing::Assignment(typed.to_owned()))?)
    }

    /// One that stands is found too, so that restoring twice is no error.
    pub fn find_withdrawn_assignment(&self, by: &Actor, typed: &str) -> Result<Assignment> {
        match only_one_with_id(self.withdrawn_assignments(by, Selection::Everything)?, typed) {
            Some(withdrawn) => Ok(withdrawn),
            None => self.find_assignment(by, typed),
        }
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
        let (roll, catalogue) = (self.checked_roll(by)?, self.catalogue(by)?);
        check_lessons(&work.lessons, &catalogue)?;
        check_days(work.from, work.due)?;
        // For its warnings: a teacher who sets work should hear if earlier work has been lost.
        self.all_assignments()?;
        let (mut assignees, mut group) = (Vec::new(), None);
        match &work.to {
            Audience::Class(class) => assignees.push(Assignee::Class(class.id().clone())),
            Audience::Group(class, name) => {
                group = Some(self.find_group(by, class, name)?.name);
                assignees.push(Assignee::Class(class.id().clone()));
            }
            Audience::Learners(learners) => {
                let ids: BTreeSet<_> = learners.iter().map(|learner| learner.id.clone()).collect();
                assignees.extend(ids.into_iter().map(Assignee::Learner));
            }
        }
        let (mut records, now) = (Vec::<Assignment>::new(), self.now());
        for to in assignees {
            let id = AssignmentId::drawn(self.surroundings());
            let mut record = Assignment {
                group: group.clone(),
                set_with: records.first().map(|first| first.id.clone()),
                from: work.from,
                ..Assignment::new(id, to, work.lessons.clone(), now, work.due)
            };
            record.raise_version_if_needed();
            self.assignee(by, &record, &roll)?;
            records.push(record);
        }
        let entry = self.assignment_entry(by, &records, &roll, &catalogue)?;
        self.change(|change| {
            records.iter().try_for_each(|record| self.folder.save(change, record))?;
            Ok(entry)
        })
    }

    /// For all whom it was set for.
    pub fn change_assignment(
        &self,
        by: &Actor,
        assignment: &Assignment,
        wanted: WorkChange,
    ) -> Result<AssignmentEntry> {
        let (roll, catalogue) = (self.roll(by)?, self.catalogue(by)?);
        self.assignee(by, assignment, &roll)?;
        wanted.lessons.iter().try_for_each(|lessons| check_lessons(lessons, &catalogue))?;
        if wanted.from.is_some() || wanted.due.is_some() {
            check_days(
                wanted.from.unwrap_or(assignment.from),
                wanted.due.unwrap_or(assignment.due),
            )?;
        }
        let apply = |assignment: &mut Assignment| {
            assignment.from = wanted.from.unwrap_or(assignment.from);
            assignment.due = wanted.due.unwrap_or(assignment.due);
            assignment.withdrawn = wanted.withdrawn.unwrap_or(assignment.withdrawn);
            if let Some(lessons) = &wanted.lessons {
                assignment.lessons = lessons.clone();
            }
            assignment.raise_version_if_needed();
        };
        let mut records = self.records_of(assignment)?;
        // A teacher changes it only for their own children. The owner's change reaches removed ones.
        records.retain(|record| *by == Actor::Owner || self.assignee(by, record, &roll).is_ok());
        self.change(|change| {
            for record in &mut records {
                *record = self.folder.update(change, record.id.as_str(), apply)?;
            }
            self.assignment_entry(by, &records, &roll, &catalogue)
        })
    }

    /// Lets learners off, or with `false` asks for the work again.
    pub fn excuse(
        &self,
        by: &Actor,
        assignment: &Assignment,
        learners: &[Profile],
        excused: bool,
    ) -> Result<()> {
        let owing = self.owing(by, assignment)?;
        if let Some(other) = learners.iter().find(|one| owing.iter().all(|own| own.id != one.id)) {
            self.allow(by, Right::ManageLearner(other))?;
            return Err(Objection::NotTheirWork(other.name.clone()).into());
        }
        let id = assignment.shared_id();
        self.update_each(by, learners, |learner| match excused {
            true => _ = learner.excused.insert(id.clone()),
            false => _ = learner.excused.remove(id),
        })
    }

    /// Those whose work it is, was or will be, in order of name.
    pub fn owing(&self, by: &Actor, assignment: &Assignment) -> Result<Vec<Profile>> {
        let (roll, records) = (self.roll(by)?, self.records_of(assignment)?);
        let owes = |learner: &&Profile| !roll.duties_of(learner, &records).is_empty();
        Ok(roll.learners.iter().filter(owes).cloned().collect())
    }

    /// The records that were set together with this one.
    fn records_of(&self, assignment: &Assignment) -> Result<Vec<Assignment>> {
        let all = self.shared_assignments()?;
        Ok(all.0.iter().filter(|one| one.shared_id() == assignment.shared_id()).cloned().collect())
    }

    /// Withdrawn ones too.
    pub(super) fn all_assignments(&self) -> Result<Vec<Assignment>> {
        let (assignments, troubles) = &*self.shared_assignments()?;
        self.warn(troubles.clone());
        Ok(assignments.clone())
    }

    /// One entry for records that were set together. It names only those whom the actor manages.
    fn assignment_entry(
        &self,
        by: &Actor,
        records: &[Assignment],
        roll: &Roll,
        catalogue: &Arc<Catalogue>,
    ) -> Result<AssignmentEntry> {
        let named = |record| Some((self.assignee(by, record, roll).ok()?, record));
        let mut named: Vec<_> = records.iter().filter_map(named).collect();
        named.sort_by(|((a, _), _), ((b, _), _)| a.cmp(b));
        let assignment = named.first().ok_or(Objection::NobodyChosen)?.1.clone();
        let (names, labels): (Vec<_>, Vec<_>) = named.into_iter().map(|(who, _)| who).unzip();
        let label = Message::verbatim(Arg::list(labels));
        let is_past_due =
            !assignment.withdrawn && assignment.due.is_some_and(|due| due < self.today());
        Ok(AssignmentEntry { assignment, names, label, is_past_due, catalogue: catalogue.clone() })
    }

    /// The name and the label. Fails if its class or learner has been removed, or is not the
    /// actor's to manage.
    fn assignee(&self, by: &Actor, record: &Assignment, roll: &Roll) -> Result<(Name, Message)> {
        match &record.to {
            Assignee::Class(id) => {
                let class = roll.class_by_id(id).ok_or_else(|| Missing::ClassId(id.clone()))?;
                self.allow(by, Right::ManageClass(class))?;
                let label = match &record.group {
                    Some(group) => msg!("assignment-for-group", class = &class.name, group = group),
                    None => Message::verbatim(&class.name),
                };
                Ok((class.name.clone(), label))
            }
            Assignee::Learner(id) => {
                let learner = roll.by_id(id).filter(|one| !one.removed);
                let learner = learner.ok_or_else(|| Missing::LearnerId(id.clone()))?;
                self.allow(by, Right::ManageLearner(learner))?;
                Ok((learner.name.clone(), roll.label(learner)))
            }
        }
    }
}

fn only_one_with_id(entries: Vec<AssignmentEntry>, typed: &str) -> Option<Assignment> {
    let start = typed.trim().to_lowercase();
    let mut fitting = (entries.into_iter())
        .map(|entry| entry.assignment)
        .filter(|one| one.shared_id().as_str().starts_with(&start));
    fitting.next().filter(|_| !start.is_empty() && fitting.next().is_none())
}

fn check_lessons(lessons: &[LessonId], catalogue: &Catalogue) -> Result<()> {
    lessons.first().ok_or(Objection::NoLessonChosen)?;
    Ok(lessons.iter().try_for_each(|id| catalogue.find(id.as_str()).map(drop))?)
}

fn check_days(from: Option<NaiveDate>, due: Option<NaiveDate>) -> Result<()> {
    match from.zip(due) {
        Some((from, due)) if due < from => Err(Objection::DueBeforeStart { from, due }.into()),
        _ => Ok(()),
    }
}
