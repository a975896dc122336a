//! Writes exports.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;
use serde_json::value::RawValue;

use super::sender::Sender;
use super::{FORMAT, VERSION};
use crate::lesson::LessonId;
use crate::limits;
use crate::progress::{Attempt, GameStep};
use crate::school::{Assignee, Assignment, Class, ClassId, ClassRecord, FolderId, Profile};
use crate::store::lessons::LessonRecord;
use crate::store::{Damage, DataFolder, Roll, StoreError};
use crate::text::{Message, msg};

#[derive(Clone, Copy)]
pub enum Selection<'a> {
    Everything,
    Class(&'a Class),
    Learner(&'a Profile),
}

#[derive(Default)]
pub struct Exported {
    pub learners: usize,
    pub attempts: usize,
    /// Damaged records, which count for nothing here either.
    pub troubles: Vec<Message>,
}

/// The folder's records, read once for any number of exports.
pub struct Exporter {
    folder: DataFolder,
    pub roll: Roll,
    id: Option<FolderId>,
    assignments: Vec<Arc<Assignment>>,
    lessons: Vec<LessonRecord>,
    unread: Vec<Message>,
}

#[derive(Serialize)]
struct ExportedLearner {
    profile: Profile,
    attempts: Vec<Box<RawValue>>,
    games: Vec<Box<RawValue>>,
}

impl DataFolder {
    pub fn exporter(&self) -> Result<Exporter, StoreError> {
        let roll = self.roll()?;
        let shelf = self.shelf()?;
        let assignments = self.assignments()?;
        Ok(Exporter {
            folder: self.clone(),
            id: self.id()?,
            assignments: assignments.all,
            lessons: shelf.records().cloned().collect(),
            unread: [assignments.troubles, roll.class_troubles.clone(), shelf.troubles].concat(),
            roll,
        })
    }
}

impl Exporter {
    /// A class's or a learner's export holds only what concerns them. It fails if a child's work
    /// cannot be read. `name` is for errors.
    pub fn write(
        &self,
        selection: Selection<'_>,
        out: &mut dyn Write,
        name: &Path,
    ) -> Result<Exported, StoreError> {
        let roll = &self.roll;
        let everything = matches!(selection, Selection::Everything);
        if everything {
            self.check_whole()?;
        }
        let (chosen, named_class): (Vec<&Profile>, _) = match selection {
            Selection::Everything => (roll.learners.iter().chain(&roll.removed).collect(), None),
            Selection::Class(class) => (roll.members(class).collect(), Some(class)),
            Selection::Learner(learner) => (vec![learner], None),
        };
        let ids: HashSet<_> = chosen.iter().flat_map(|learner| learner.ids()).collect();
        let their_classes: Vec<&Class> = (roll.all_classes())
            .filter(|class| {
                everything
                    || named_class.is_some_and(|named| named.id() == class.id())
                    || chosen.iter().any(|one| class.has_had(one))
            })
            .collect();
        let class_ids: HashSet<&ClassId> =
            their_classes.iter().flat_map(|class| class.ids()).collect();
        let mut classes: Vec<&ClassRecord> =
            their_classes.iter().flat_map(|class| class.records()).collect();
        classes.sort_by_key(|class| &class.id);
        let mut assignments = Vec::new();
        for work in &self.assignments {
            let is_theirs = match &work.to {
                Assignee::Class(id) => everything || class_ids.contains(id),
                Assignee::Learner(id) => ids.contains(id),
            };
            if is_theirs {
                let mut work = Assignment::clone(work);
                work.keep_learners(|id| ids.contains(id));
                // A child's file has what is theirs, or was until it was taken away.
                let is_anothers = work.learners.is_empty() && !work.changed.has_members("learners");
                if !(is_anothers && matches!(selection, Selection::Learner(_))) {
                    assignments.push(work);
                }
            }
        }
        check_can_be_imported(&assignments)?;
        let mut met: HashSet<_> = assignments.iter().flat_map(|one| one.lessons.clone()).collect();

        let unwritten = |error| StoreError::writing(name, &error);
        let mut file = Json::begin(out).map_err(unwritten)?;
        let mut exported = Exported::default();
        for profile in roll.everyone().filter(|profile| ids.contains(&profile.id)) {
            let learner = self.pack(profile, &mut met, &mut exported.troubles)?;
            file.learner(&learner).map_err(unwritten)?;
            exported.attempts += learner.attempts.len();
            exported.learners += usize::from(chosen.iter().any(|one| one.id == profile.id));
        }
        let lessons = self.lessons.iter().filter(|one| everything || met.contains(&one.id));
        let has_others = |class: &&&Class| roll.members(class).any(|one| !ids.contains(&one.id));
        let with_others = their_classes.iter().filter(has_others).map(|class| class.id().clone());
        let sender = Sender {
            folder: self.id.clone(),
            with_others: with_others.collect(),
            ..Sender::default()
        };
        let rest = || {
            file.end_learners()?;
            file.field("classes", &classes)?;
            file.field("assignments", &assignments)?;
            file.field("lessons", &Vec::from_iter(lessons))?;
            file.field("sender", &sender)?;
            file.end()
        };
        rest().map_err(unwritten)?;
        exported.troubles.extend(self.unread.clone());
        Ok(exported)
    }

    /// An export of everything is relied on to have everything.
    fn check_whole(&self) -> Result<(), StoreError> {
        self.folder.check_not_empty()?;
        let lost = self.roll.troubles.iter().filter(|trouble| !trouble.identified);
        let mut left_out = lost.map(|trouble| trouble.message()).chain(self.unread.clone());
        match left_out.next() {
            Some(why) => Err(Damage::LeftOut(why).into()),
            None => Ok(()),
        }
    }

    fn pack(
        &self,
        profile: &Profile,
        lessons_met: &mut HashSet<LessonId>,
        troubles: &mut Vec<Message>,
    ) -> Result<ExportedLearner, StoreError> {
        match self.roll.trouble_of(&profile.id) {
            Some(trouble) if trouble.newer => return Err(trouble.damage().into()),
            trouble => troubles.extend(trouble.map(|trouble| trouble.message())),
        }
        if let Some(copy) = self.folder.join_log_copies(profile).pop() {
            return Err(Damage::LeftOut(copy).into());
        }
        let note = |attempt: Attempt| _ = lessons_met.insert(attempt.lesson);
        let attempts = self.folder.log(&profile.id).raw_entries(note)?;
        let games = self.folder.log::<GameStep>(&profile.id).raw_entries(drop)?;
        if let Some(lines) = attempts.damage.into_iter().chain(games.damage).next() {
            return Err(Damage::LeftOut(lines).into());
        }
        // As it is stored, without what the roll has worked out.
        let stored = self.folder.profile(&profile.id).0.unwrap_or_else(|| profile.clone());
        Ok(ExportedLearner {
            profile: stored.with_family_of(None),
            attempts: attempts.entries,
            games: games.entries,
        })
    }
}

/// Half of what an import takes is left for the other records.
fn check_can_be_imported(assignments: &[Assignment]) -> Result<(), StoreError> {
    let bytes =
        assignments.iter().map(|work| serde_json::to_vec(work).map_or(0, |json| json.len()));
    if bytes.sum::<usize>() as u64 > limits::EXPORT_RECORD_BYTES / 2 {
        return Err(StoreError::Refused(msg!("export-too-much-homework")));
    }
    Ok(())
}

/// The outer object. Its learners come first, since their work says which lessons are needed.
struct Json<'a> {
    out: BufWriter<&'a mut dyn Write>,
    separator: &'static str,
}

impl<'a> Json<'a> {
    fn begin(out: &'a mut dyn Write) -> io::Result<Self> {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        write!(out, r#"{{"format":"{FORMAT}","version":{VERSION},"learners":["#)?;
        Ok(Self { out, separator: "" })
    }

    fn learner(&mut self, learner: &ExportedLearner) -> io::Result<()> {
        self.out.write_all(std::mem::replace(&mut self.separator, ",").as_bytes())?;
        Ok(serde_json::to_writer(&mut self.out, learner)?)
    }

    fn end_learners(&mut self) -> io::Result<()> {
        self.out.write_all(b"]")
    }

    fn field(&mut self, name: &str, value: &impl Serialize) -> io::Result<()> {
        write!(self.out, r#","{name}":"#)?;
        Ok(serde_json::to_writer(&mut self.out, value)?)
    }

    fn end(mut self) -> io::Result<()> {
        self.out.write_all(b"}\n").and_then(|()| self.out.flush())
    }
}
