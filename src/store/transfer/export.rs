//! Writes an export.

use std::collections::HashSet;

use serde::Serialize;
use serde_json::value::RawValue;

use super::{FORMAT, VERSION};
use crate::lesson::LessonId;
use crate::limits;
use crate::progress::{Attempt, GameStep};
use crate::school::{Assignee, Assignment, Class, ClassId, ClassRecord, Profile};
use crate::store::lessons::LessonRecord;
use crate::store::{DataFolder, Roll, StoreError};
use crate::text::Message;

#[derive(Clone, Copy)]
pub enum Selection<'a> {
    Everything,
    Class(&'a Class),
    Learner(&'a Profile),
}

pub struct Exported {
    pub json: String,
    pub learners: usize,
    pub attempts: usize,
    /// What was damaged or newer, and so is not in the file.
    pub troubles: Vec<Message>,
}

#[derive(Serialize)]
struct File<'a> {
    format: &'static str,
    version: u32,
    classes: Vec<ClassRecord>,
    assignments: Vec<Assignment>,
    lessons: Vec<LessonRecord>,
    learners: Vec<Learner<'a>>,
}

#[derive(Serialize)]
struct Learner<'a> {
    profile: &'a Profile,
    attempts: Vec<Box<RawValue>>,
    games: Vec<Box<RawValue>>,
}

impl DataFolder {
    /// A class's or a learner's export holds only what concerns them.
    pub fn export(&self, roll: &Roll, selection: Selection<'_>) -> Result<Exported, StoreError> {
        let everything = matches!(selection, Selection::Everything);
        let (chosen, named_class): (Vec<&Profile>, _) = match selection {
            Selection::Everything => (roll.learners.iter().chain(&roll.removed).collect(), None),
            Selection::Class(class) => (roll.members(class).collect(), Some(class)),
            Selection::Learner(learner) => (vec![learner], None),
        };
        let ids: HashSet<_> = chosen.iter().flat_map(|learner| learner.ids()).collect();
        let (mut learners, mut size) = (Vec::new(), 0);
        let (mut lessons_met, mut troubles) = (HashSet::new(), Vec::new());
        for profile in roll.everyone().filter(|profile| ids.contains(&profile.id)) {
            match self.pack(profile, roll, &mut lessons_met, &mut troubles) {
                Ok(learner) => {
                    let lines = learner.attempts.iter().chain(&learner.games);
                    size += lines.map(|line| line.get().len()).sum::<usize>();
                    check_size(size)?;
                    learners.push(learner);
                }
                Err(error) if matches!(selection, Selection::Learner(_)) => return Err(error),
                Err(error) => troubles.push(error.message()),
            }
        }
        let their_classes = roll.classes.iter().chain(&roll.removed_classes).filter(|class| {
            Some(*class) == named_class || chosen.iter().any(|learner| class.has(learner))
        });
        let class_ids: HashSet<&ClassId> = their_classes.flat_map(Class::ids).collect();
        let (mut classes, _) = self.records::<ClassRecord>()?;
        classes.retain(|class| everything || class_ids.contains(&class.id));
        let (mut assignments, unread) = self.records::<Assignment>()?;
        assignments.retain(|assignment| match &assignment.to {
            Assignee::Class(id) => everything || class_ids.contains(id),
            Assignee::Learner(id) => ids.contains(id),
        });
        lessons_met.extend(assignments.iter().flat_map(|one| one.lessons.iter().cloned()));
        let mut lessons: Vec<_> = self.lesson_records()?.into_values().collect();
        lessons.retain(|lesson| everything || lessons_met.contains(&lesson.id));
        let lost = roll.troubles.iter().filter(|trouble| everything && !trouble.identified);
        troubles.extend(lost.map(|trouble| trouble.message()));
        troubles.extend([unread, roll.class_troubles.clone(), self.own_lessons()?.1].concat());
        let attempts = learners.iter().map(|learner| learner.attempts.len()).sum();
        let count =
            learners.iter().filter(|one| chosen.iter().any(|own| own.id == one.profile.id)).count();
        let file =
            File { format: FORMAT, version: VERSION, classes, assignments, lessons, learners };
        let json = serde_json::to_string(&file).expect("records are plain JSON") + "\n";
        check_size(json.len()).map(|()| Exported { json, learners: count, attempts, troubles })
    }

    fn pack<'a>(
        &self,
        profile: &'a Profile,
        roll: &Roll,
        lessons_met: &mut HashSet<LessonId>,
        troubles: &mut Vec<Message>,
    ) -> Result<Learner<'a>, StoreError> {
        match roll.trouble_of(&profile.id) {
            Some(trouble) if trouble.newer => return Err(trouble.damage().into()),
            trouble => troubles.extend(trouble.map(|trouble| trouble.message())),
        }
        let note = |attempt: Attempt| _ = lessons_met.insert(attempt.lesson);
        let attempts = self.log(&profile.id).raw_entries(note)?;
        let games = self.log::<GameStep>(&profile.id).raw_entries(drop)?;
        troubles.extend([attempts.damage, games.damage].concat());
        Ok(Learner { profile, attempts: attempts.entries, games: games.entries })
    }
}

/// A file that could not be imported is not written.
fn check_size(bytes: usize) -> Result<(), StoreError> {
    (bytes as u64 <= limits::EXPORT_BYTES).then_some(()).ok_or(StoreError::ExportTooBig)
}
