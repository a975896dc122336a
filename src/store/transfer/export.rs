//! Writes exports.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde::Serialize;
use serde_json::value::RawValue;

use super::direction::{Sender, largest_class};
use super::received::{Received, Source};
use super::{FORMAT, VERSION};
use crate::lesson::LessonId;
use crate::progress::{Attempt, GameStep};
use crate::school::{Assignee, Assignment, Class, ClassId, ClassRecord, Profile};
use crate::store::lessons::LessonRecord;
use crate::store::{DataFolder, Roll, StoreError};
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
    /// Damaged lines and records, which count for nothing here either.
    pub troubles: Vec<Message>,
}

/// The folder's records, read once for any number of exports.
pub struct Exporter {
    folder: DataFolder,
    pub roll: Roll,
    classes: Vec<ClassRecord>,
    assignments: Vec<Assignment>,
    lessons: Vec<LessonRecord>,
    received: Received,
    unread: Vec<Message>,
}

#[derive(Serialize)]
struct Learner<'a> {
    profile: &'a Profile,
    attempts: Vec<Box<RawValue>>,
    games: Vec<Box<RawValue>>,
}

impl DataFolder {
    pub fn exporter(&self) -> Result<Exporter, StoreError> {
        let (roll, shelf) = (self.roll()?, self.shelf()?);
        let (assignments, unread) = self.records()?;
        Ok(Exporter {
            folder: self.clone(),
            classes: self.records()?.0,
            assignments,
            lessons: shelf.records().cloned().collect(),
            received: self.received(),
            unread: [unread, roll.class_troubles.clone(), shelf.troubles].concat(),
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
        let (roll, everything) = (&self.roll, matches!(selection, Selection::Everything));
        if everything {
            self.check_whole()?;
        }
        let (chosen, named_class): (Vec<&Profile>, _) = match selection {
            Selection::Everything => (roll.learners.iter().chain(&roll.removed).collect(), None),
            Selection::Class(class) => (roll.members(class).collect(), Some(class)),
            Selection::Learner(learner) => (vec![learner], None),
        };
        let ids: HashSet<_> = chosen.iter().flat_map(|learner| learner.ids()).collect();
        let their_classes = roll.classes.iter().chain(&roll.removed_classes).filter(|class| {
            everything || Some(*class) == named_class || chosen.iter().any(|one| class.has_had(one))
        });
        let class_ids: HashSet<&ClassId> = their_classes.flat_map(Class::ids).collect();
        let classes = self.classes.iter().filter(|class| class_ids.contains(&class.id));
        let assignments = self.assignments.iter().filter(|assignment| match &assignment.to {
            Assignee::Class(id) => everything || class_ids.contains(id),
            Assignee::Learner(id) => ids.contains(id),
        });
        let mut met: HashSet<_> = assignments.clone().flat_map(|one| one.lessons.clone()).collect();

        let unwritten = |error| StoreError::writing(name, &error);
        let (mut file, mut exported) = (Json::begin(out).map_err(unwritten)?, Exported::default());
        for profile in roll.everyone().filter(|profile| ids.contains(&profile.id)) {
            let learner = self.pack(profile, &mut met, &mut exported.troubles)?;
            file.learner(&learner).map_err(unwritten)?;
            exported.attempts += learner.attempts.len();
            exported.learners += usize::from(chosen.iter().any(|one| one.id == profile.id));
        }
        let lessons = self.lessons.iter().filter(|one| everything || met.contains(&one.id));
        let only_child = chosen.first().filter(|_| chosen.len() == 1);
        // Between teachers' computers it matters only what neither of them keeps.
        let below = if only_child.is_some() { Source::Here } else { Source::SharedFile };
        let sender = Sender {
            of_learner: matches!(selection, Selection::Learner(_)),
            class_size: only_child.map_or(0, |child| {
                let all = roll.classes.iter().chain(&roll.removed_classes);
                largest_class(roll, all.filter(|class| class.has(child)))
            }),
            received: Received {
                learners: self.received.learners.only(ids.iter().copied(), below),
                classes: self.received.classes.only(class_ids.iter().copied(), below),
                lessons: self.received.lessons.only(lessons.clone().map(|one| &one.id), below),
            },
        };
        let rest = || {
            file.end_learners()?;
            file.field("classes", &Vec::from_iter(classes))?;
            file.field("assignments", &Vec::from_iter(assignments))?;
            file.field("lessons", &Vec::from_iter(lessons))?;
            if only_child.is_some() || sender != Sender::default() {
                file.field("sender", &sender)?;
            }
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
            Some(why) => Err(StoreError::Refused(msg!("export-not-whole").then(why))),
            None => Ok(()),
        }
    }

    fn pack<'a>(
        &self,
        profile: &'a Profile,
        lessons_met: &mut HashSet<LessonId>,
        troubles: &mut Vec<Message>,
    ) -> Result<Learner<'a>, StoreError> {
        match self.roll.trouble_of(&profile.id) {
            Some(trouble) if trouble.newer => return Err(trouble.damage().into()),
            trouble => troubles.extend(trouble.map(|trouble| trouble.message())),
        }
        let note = |attempt: Attempt| _ = lessons_met.insert(attempt.lesson);
        let attempts = self.folder.log(&profile.id).raw_entries(note)?;
        let games = self.folder.log::<GameStep>(&profile.id).raw_entries(drop)?;
        troubles.extend([attempts.damage, games.damage].concat());
        Ok(Learner { profile, attempts: attempts.entries, games: games.entries })
    }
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

    fn learner(&mut self, learner: &Learner<'_>) -> io::Result<()> {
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
