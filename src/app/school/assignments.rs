//! Listing and finding the work that has been set for a class, a group or some learners.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::Arc;

use chrono::NaiveDate;

use crate::app::{Actor, App, Missing, Objection, Result, Right, Selection};
use crate::lesson::{Catalogue, LessonId};
use crate::progress::Topic;
use crate::school::{Assignee, Assignment, AssignmentId, Name, Profile};
use crate::store::Roll;
use crate::text::{Arg, Language, Message, Voice, msg};

/// An assignment, with what is needed to name its lessons and whom it is for.
#[derive(Clone)]
pub struct AssignmentEntry {
    /// People know it by its [`Assignment::shared_id`].
    pub assignment: Arc<Assignment>,
    /// The name of the class, or of each learner. Never empty.
    pub names: Vec<Name>,
    /// The names, with what tells a learner from a namesake.
    pub label: Message,
    /// In a list of one child's work, their own last day. Otherwise everyone's.
    pub due: Option<NaiveDate>,
    pub is_past_due: bool,
    /// For a form to send back, so that it cannot undo a change that it has not seen.
    pub version: String,
    catalogue: Arc<Catalogue>,
}

impl AssignmentEntry {
    /// As they were set.
    pub fn titles(&self, language: Language) -> Vec<String> {
        self.assignment.titles(&self.catalogue, language)
    }
}

/// One child of those whom work was set for.
pub struct Owing {
    pub learner: Profile,
    pub is_excused: bool,
    pub own_due: Option<NaiveDate>,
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
        self.allow(by, Right::SeeRoll)?;
        let mut all = self.shared_assignments()?.all.clone();
        all.retain(|one| one.withdrawn == withdrawn);
        if withdrawn && all.is_empty() {
            return Ok(Vec::new());
        }
        let roll = self.checked_roll(by)?;
        let catalogue = self.catalogue(by)?;
        let wanted: HashSet<&AssignmentId> = match whose {
            Selection::Everything => all.iter().map(|one| one.shared_id()).collect(),
            Selection::Learner(learner) => {
                let duties = all.iter().filter_map(|one| roll.duty_of(learner, one));
                duties.map(|duty| duty.assignment.shared_id()).collect()
            }
            Selection::Class(class) => {
                let members: HashSet<_> = roll.members(class).flat_map(Profile::ids).collect();
                let theirs = all.iter().filter(|one| match &one.to {
                    Assignee::Class(id) => class.ids().contains(id),
                    Assignee::Learner(id) => members.contains(id),
                });
                theirs.map(|one| one.shared_id()).collect()
            }
        };
        let mut together: HashMap<&AssignmentId, Vec<Arc<Assignment>>> = HashMap::new();
        for one in all.iter().filter(|one| wanted.contains(one.shared_id())) {
            together.entry(one.shared_id()).or_default().push(one.clone());
        }
        let records = all.iter().filter_map(|one| together.remove(one.shared_id()));
        let entry = |all: Vec<Arc<Assignment>>| {
            let mut entry = self.assignment_entry(by, &all, &roll, &catalogue).ok()?;
            if let Selection::Learner(learner) = whose {
                entry.due = all.iter().find_map(|record| record.duty_of(learner))?.due;
                entry.is_past_due = !withdrawn && entry.due.is_some_and(|due| due < self.today());
            }
            Some(entry)
        };
        Ok(records.filter_map(entry).collect())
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
        let catalogue = self.catalogue(by)?;
        let mut ids = Vec::new();
        let sees_files = self.allow(by, Right::KeepFolder).is_ok();
        for name in names {
            let own = LessonId::new(name);
            let lessons: Vec<&LessonId> = match catalogue.find_with_sets(name, voice) {
                Err(_) if Topic::of_check(&own).is_some() => vec![&own],
                Err(_) if sees_files && Path::new(name).is_file() => {
                    return Err(Objection::LessonIsOnlyAFile(name.into()).into());
                }
                found => found?.into_iter().map(|lesson| &lesson.id).collect(),
            };
            for id in lessons {
                if !ids.contains(id) {
                    ids.push(id.clone());
                }
            }
        }
        Ok(ids)
    }

    /// Those whose work it is, was or will be, in order of name.
    pub fn owing(&self, by: &Actor, assignment: &Assignment) -> Result<Vec<Owing>> {
        let roll = self.roll(by)?;
        let records = self.records_of(assignment)?;
        let owing = |learner: &Profile| {
            let duty = records.iter().find_map(|record| record.duty_of(learner))?;
            let own_due = duty.due.filter(|_| duty.due != duty.assignment.due);
            Some(Owing { learner: learner.clone(), is_excused: duty.is_let_off, own_due })
        };
        Ok(roll.learners.iter().filter_map(owing).collect())
    }

    /// The records that were set together with this one.
    pub(in crate::app) fn records_of(
        &self,
        assignment: &Assignment,
    ) -> Result<Vec<Arc<Assignment>>> {
        let all = self.shared_assignments()?;
        Ok(all
            .all
            .iter()
            .filter(|one| one.shared_id() == assignment.shared_id())
            .cloned()
            .collect())
    }

    /// One entry for records that were set together. It names only those whom the actor manages.
    pub(in crate::app) fn assignment_entry(
        &self,
        by: &Actor,
        records: &[Arc<Assignment>],
        roll: &Roll,
        catalogue: &Arc<Catalogue>,
    ) -> Result<AssignmentEntry> {
        let named = |record: &Arc<Assignment>| {
            Some((self.assignee(by, record, roll).ok()?, record.clone()))
        };
        let mut named: Vec<_> = records.iter().filter_map(named).collect();
        named.sort_by(|((a, _), _), ((b, _), _)| a.cmp(b));
        let assignment = named.first().ok_or(Objection::NobodyChosen)?.1.clone();
        let version = version_of(named.iter().map(|(_, record)| &**record));
        let (names, labels): (Vec<_>, Vec<_>) = named.into_iter().map(|(who, _)| who).unzip();
        let label = Message::verbatim(Arg::list(labels));
        let is_past_due =
            !assignment.withdrawn && assignment.due.is_some_and(|due| due < self.today());
        Ok(AssignmentEntry {
            due: assignment.due,
            assignment,
            names,
            label,
            is_past_due,
            version,
            catalogue: catalogue.clone(),
        })
    }

    /// The name and the label. Fails if its class or learner has been removed, or is not the
    /// actor's to manage.
    pub(in crate::app) fn assignee(
        &self,
        by: &Actor,
        record: &Assignment,
        roll: &Roll,
    ) -> Result<(Name, Message)> {
        match &record.to {
            Assignee::Class(id) => {
                let class = roll.class_by_id(id).ok_or_else(|| Missing::ClassId(id.clone()))?;
                self.allow(by, Right::ManageClass(class))?;
                let label = match &record.group {
                    Some(group) => {
                        msg!("assignment-for-group", class = &class.label, group = group)
                    }
                    None => Message::verbatim(&class.label),
                };
                Ok((class.name.clone(), label))
            }
            Assignee::Learner(id) => {
                let learner = roll.by_id(id).filter(|one| !one.removed);
                let learner = learner.ok_or_else(|| Missing::LearnerId(id.clone()))?;
                self.allow(by, Right::ManageLearner(learner))?;
                Ok((learner.name.clone(), roll.label_in_school(learner)))
            }
        }
    }
}

fn only_one_with_id(entries: Vec<AssignmentEntry>, typed: &str) -> Option<Assignment> {
    let start = typed.trim().to_lowercase();
    let mut fitting = (entries.into_iter())
        .map(|entry| Arc::unwrap_or_clone(entry.assignment))
        .filter(|one| one.shared_id().as_str().starts_with(&start));
    fitting.next().filter(|_| !start.is_empty() && fitting.next().is_none())
}

/// Differs once anything has changed that a teacher chooses.
fn version_of<'a>(records: impl Iterator<Item = &'a Assignment>) -> String {
    let mut hasher = DefaultHasher::new();
    for work in records {
        (&work.lessons, work.from, work.due, work.until_mastered, work.withdrawn).hash(&mut hasher);
        for (id, share) in work.learners.iter().filter(|(_, own)| own.excused || own.due.is_some())
        {
            (id, share.excused, share.due).hash(&mut hasher);
        }
    }
    hasher.finish().to_string()
}
