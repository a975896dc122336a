//! Merges an export into the data folder. Logs are joined by id and records field by field, so
//! order and repetition make no difference, and an import that was cut short can be run again.

use std::collections::HashSet;
use std::path::PathBuf;

use serde::Serialize;

use super::file::{ExportFile, Learner};
use crate::progress::{Attempt, GameStep};
use crate::school::{Assignee, LearnerId, Profile, Record};
use crate::store::records::{self, Filed};
use crate::store::{DataFolder, Lock, Roll, StoreError};
use crate::text::Message;

/// What an import added or changed.
#[derive(Default, Serialize)]
pub struct Imported {
    pub new_learners: usize,
    pub attempts: usize,
    pub game_steps: usize,
    /// Profiles, classes, assignments and lessons.
    pub records: usize,
    /// Learners who were erased here, and so were left out.
    pub erased: usize,
    /// A learner who was here, and a new one who has their name and may be the same child.
    pub namesakes: Vec<(LearnerId, LearnerId)>,
    /// Where the losing text of a lesson that differs is kept.
    #[serde(skip)]
    pub earlier_lessons: Vec<PathBuf>,
    /// Files here that are damaged or newer, and so were not merged with.
    #[serde(skip)]
    pub troubles: Vec<Message>,
}

impl DataFolder {
    pub fn import(
        &self,
        lock: &Lock,
        export: &ExportFile<'_>,
        erased_too: bool,
        imported: &mut Imported,
    ) -> Result<(), StoreError> {
        let is_barred = |id: &LearnerId| !erased_too && self.was_erased(id);
        self.import_lessons(lock, export, imported)?;
        export.classes.iter().try_for_each(|class| self.import_record(lock, class, imported))?;
        let mut arrived = HashSet::new();
        for learner in &export.learners {
            let id = &learner.profile.id;
            if is_barred(id) || learner.profile.merged_into.as_ref().is_some_and(is_barred) {
                imported.erased += 1;
            } else if self.import_learner(lock, learner, imported)? {
                arrived.insert(id);
            }
        }
        for assignment in &export.assignments {
            if !matches!(&assignment.to, Assignee::Learner(id) if is_barred(id)) {
                self.import_record(lock, assignment, imported)?;
            }
        }
        self.meet_namesakes(lock, export, &arrived, imported)
    }

    fn import_lessons(
        &self,
        lock: &Lock,
        export: &ExportFile<'_>,
        imported: &mut Imported,
    ) -> Result<(), StoreError> {
        let own = self.lesson_records()?;
        for theirs in &export.lessons {
            let ours = own.get(&theirs.id);
            let merged = ours.map_or(theirs.clone(), |ours| ours.merged(theirs));
            if merged.text != theirs.text {
                self.keep_earlier(&theirs.id, &theirs.text)?;
            }
            if ours != Some(&merged) {
                imported.earlier_lessons.extend(self.store_lesson(lock, &merged)?);
                imported.records += 1;
            }
        }
        Ok(())
    }

    fn import_record<T: Filed>(
        &self,
        lock: &Lock,
        theirs: &T,
        imported: &mut Imported,
    ) -> Result<(), StoreError> {
        let path = self.record_path::<T>(theirs.key());
        let merged = match path.exists().then(|| records::read::<T>(&path)) {
            None => Some(theirs.clone()),
            Some(Ok(ours)) => Some(ours.merged(theirs)).filter(|merged| *merged != ours),
            Some(Err(error)) => imported.pass_over(error),
        };
        imported.records += usize::from(merged.is_some());
        merged.map_or(Ok(()), |merged| self.save(lock, &merged))
    }

    /// Tells whether the learner is new here.
    fn import_learner(
        &self,
        lock: &Lock,
        theirs: &Learner<'_>,
        imported: &mut Imported,
    ) -> Result<bool, StoreError> {
        let id = &theirs.profile.id;
        let is_new = !self.learner_folder(id).exists();
        if is_new {
            self.create_learner(lock, &theirs.profile)?;
        } else {
            // One child's bad file does not stop the class.
            let readable = (self.whole_profile(id))
                .and_then(|ours| self.log::<Attempt>(id).read().map(|_| ours))
                .and_then(|ours| self.log::<GameStep>(id).read().map(|_| ours));
            let Some(ours) = readable.map_or_else(|bad| imported.pass_over(bad), Some) else {
                return Ok(false);
            };
            let merged = ours.merged(&theirs.profile);
            imported.records += usize::from(self.replace_profile(lock, &ours, &merged)?);
        }
        imported.attempts += self.log::<Attempt>(id).merge(&theirs.attempts)?;
        imported.game_steps += self.log::<GameStep>(id).merge(&theirs.games)?;
        Ok(is_new)
    }

    /// A child may have been entered on two computers. They are joined only when that is certain.
    fn meet_namesakes(
        &self,
        lock: &Lock,
        export: &ExportFile<'_>,
        arrived: &HashSet<&LearnerId>,
        imported: &mut Imported,
    ) -> Result<(), StoreError> {
        let roll = self.roll()?;
        let sent: HashSet<_> = export.learners.iter().map(|one| &one.profile.id).collect();
        let (theirs, ours): (Vec<&Profile>, Vec<&Profile>) =
            roll.learners.iter().partition(|one| one.ids().any(|id| sent.contains(id)));
        for new in theirs.iter().filter(|one| one.ids().all(|id| arrived.contains(id))) {
            let namesakes: Vec<_> = ours.iter().filter(|old| could_be_one(old, new)).collect();
            let alone = theirs.iter().filter(|other| could_be_one(other, new)).count() == 1;
            match namesakes[..] {
                [old] if is_one(old, new, alone, &roll) && roll.trouble_of(&old.id).is_none() => {
                    // By id, so that both computers choose alike.
                    let (kept, double) = if old.id < new.id { (old, new) } else { (new, old) };
                    self.join_learners(lock, kept, double)?;
                }
                _ => {
                    imported.new_learners += 1;
                    let pairs = namesakes.iter().map(|old| (old.id.clone(), new.id.clone()));
                    imported.namesakes.extend(pairs);
                }
            }
        }
        Ok(())
    }
}

impl Imported {
    fn pass_over<T>(&mut self, error: StoreError) -> Option<T> {
        self.troubles.push(error.message());
        None
    }
}

fn could_be_one(a: &Profile, b: &Profile) -> bool {
    let ids = a.school_id.as_ref().zip(b.school_id.as_ref());
    a.name.is_same(&b.name) && ids.is_none_or(|(a, b)| a == b)
}

/// The same school id; or each the only one of that name in a class that was made on both
/// computers. Two who were put into the very same class record were meant to be two.
fn is_one(a: &Profile, b: &Profile, alone: bool, roll: &Roll) -> bool {
    let classmates = roll.classes_of(a).any(|class| class.has(b));
    (a.school_id.is_some() && a.school_id == b.school_id)
        || (alone && classmates && a.classes.is_disjoint(&b.classes))
}
