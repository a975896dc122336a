//! Merges exports into the data folder. Logs are joined by id and records field by field, so order
//! and repetition make no difference, and an import that was cut short can be run again.

use std::collections::HashSet;
use std::path::PathBuf;

use serde::Serialize;

use super::direction::{Sender, is_towards_school};
use super::file::{Checked, Records, Turn};
use super::lesson_ids::{LessonIds, Uses, uses};
use super::received::{Received, Source};
use crate::lesson::LessonId;
use crate::school::{Assignee, Assignment, LearnerId, Name, Profile, Record};
use crate::store::lessons::Shelf;
use crate::store::records::{self, Filed};
use crate::store::{Change, DataFolder, Roll, StoreError};
use crate::text::Message;

#[derive(Clone, Copy, Debug, Default)]
pub struct ImportOptions {
    /// Bring in learners who were erased here.
    pub erased_too: bool,
    /// Take a child's file whole, even if it comes from home.
    pub changes_too: bool,
}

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
    /// Learners who are not the importing teacher's, and so were left out.
    pub not_yours: usize,
    /// Children whose files from home had classes, homework or lessons that were not taken.
    pub work_only: Vec<Name>,
    /// A learner who was here, and a new one who has their name and may be the same child.
    pub namesakes: Vec<(LearnerId, LearnerId)>,
    /// A lesson's id in the file, and the one that it has here, where another lesson has that.
    pub renamed_lessons: Vec<(LessonId, LessonId)>,
    /// Where the losing text of a lesson that differs is kept.
    #[serde(skip)]
    pub earlier_lessons: Vec<PathBuf>,
    /// Files here that are damaged or newer, and so were not merged with.
    #[serde(skip)]
    pub troubles: Vec<Message>,
}

/// Tells whose work may be brought in by someone who may bring in nothing else.
pub type Only<'a> = Option<&'a dyn Fn(&Profile) -> bool>;

/// One import, of any number of files.
pub(super) struct Import<'a> {
    pub folder: &'a DataFolder,
    pub change: &'a Change,
    pub options: ImportOptions,
    pub only: Only<'a>,
    /// As it was before the present file, or the present run of children's files.
    pub roll: Roll,
    pub received: Received,
    shelf: Shelf,
    uses: Uses,
    /// Whether this computer's clock is before the time at which some work was set.
    pub clock_is_slow: bool,
    pub arrived: HashSet<LearnerId>,
    pub imported: Imported,
}

/// One file, read.
pub(super) struct Sent<'a> {
    pub records: &'a Records,
    pub roll: Roll,
    pub sender: Sender,
    pub lessons: LessonIds,
    has_one_child: bool,
    /// It has one child, and is no backup of a folder that has only one.
    is_childs_file: bool,
}

/// What becomes of a record that is here already.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Taking {
    Merge,
    /// Ours came second hand, and theirs from a computer that keeps it.
    Replace,
    /// We keep it, and they only had it in a child's file.
    Leave,
}

impl Sent<'_> {
    /// How something has come here that came to the sender from `theirs`.
    pub fn source(&self, theirs: Source) -> Source {
        match theirs.is_kept() {
            true if self.is_childs_file => Source::ChildsFile,
            true => Source::SharedFile,
            false if self.has_one_child => Source::SecondHand,
            false => theirs,
        }
    }
}

impl DataFolder {
    pub fn import(
        &self,
        change: &Change,
        exports: &[Checked],
        options: ImportOptions,
        only: Only<'_>,
    ) -> Result<Imported, StoreError> {
        self.finish_erasing(change.lock())?;
        let mut import = Import {
            folder: self,
            change,
            options,
            only,
            roll: Roll::default(),
            received: self.received(),
            shelf: self.shelf()?,
            uses: Uses::new(),
            clock_is_slow: false,
            arrived: HashSet::new(),
            imported: Imported::default(),
        };
        // Reading the roll again for each of a thousand children's files would take minutes.
        for run in exports.chunk_by(|a, b| a.turn == b.turn && a.turn != Turn::Shared) {
            import.roll = self.roll()?;
            import.note_assignments(&self.records()?.0, &|assignment| assignment.clone());
            run.iter().try_for_each(|export| import.file(export))?;
        }
        if only.is_none() {
            import.meet_namesakes()?;
        }
        Ok(import.imported)
    }
}

impl Import<'_> {
    fn file(&mut self, export: &Checked) -> Result<(), StoreError> {
        let records = &*export.records()?;
        let roll = records.roll();
        let child = roll.learners.iter().chain(&roll.removed).next();
        let child = child.filter(|_| export.turn != Turn::Shared);
        let sender = records.sender.as_ref();
        let is_from_home = |child| {
            !self.options.changes_too
                && is_towards_school(child, (&roll, sender), (&self.roll, &self.received))
        };
        let from_home = child.is_some_and(is_from_home);
        let sent = Sent {
            records,
            sender: sender.cloned().unwrap_or_default(),
            lessons: LessonIds::of(records, &self.shelf, &self.uses, self.folder),
            has_one_child: child.is_some(),
            is_childs_file: child.is_some() && (from_home || sender.is_none_or(|s| s.of_learner)),
            roll,
        };
        let admitted = self.admit(&sent)?;
        let ready = match from_home || self.only.is_some() {
            true => self.take_only_children(&sent, &admitted)?,
            false if admitted.is_empty() && sent.is_childs_file => admitted,
            false => self.take_records(&sent, &admitted)?,
        };
        self.take_work(export, &sent, &ready)
    }

    /// Gives the learners whose work can follow.
    fn take_records(
        &mut self,
        sent: &Sent<'_>,
        admitted: &HashSet<LearnerId>,
    ) -> Result<HashSet<LearnerId>, StoreError> {
        let (records, theirs) = (sent.records, &sent.sender.received);
        self.note_sources(sent, admitted, false)?;
        self.take_lessons(sent)?;
        for class in &records.classes {
            let id = &class.id;
            self.take(class, self.taking(self.received.classes.of(id), theirs.classes.of(id)))?;
        }
        let mut ready = HashSet::new();
        for profile in records.profiles.iter().filter(|one| admitted.contains(&one.id)) {
            if self.take_profile(sent, profile, self.taking_learner(sent, &profile.id))? {
                ready.insert(profile.id.clone());
            }
        }
        for assignment in &records.assignments {
            let taking = match &assignment.to {
                Assignee::Class(id) => {
                    self.taking(self.received.classes.of(id), theirs.classes.of(id))
                }
                Assignee::Learner(id) if admitted.contains(id) => self.taking_learner(sent, id),
                Assignee::Learner(_) => Taking::Leave,
            };
            self.take_assignment(sent.lessons.assignment(assignment), taking)?;
        }
        self.note_assignments(&records.assignments, &|one| sent.lessons.assignment(one));
        self.note_sources(sent, admitted, true).map(|()| ready)
    }

    fn taking(&self, ours: Source, theirs: Source) -> Taking {
        match (ours, theirs.is_kept()) {
            _ if self.options.changes_too => Taking::Merge,
            (Source::SecondHand, true) => Taking::Replace,
            (ours, false) if ours.is_kept() => Taking::Leave,
            _ => Taking::Merge,
        }
    }

    fn taking_learner(&self, sent: &Sent<'_>, id: &LearnerId) -> Taking {
        let has_no_class = || sent.roll.by_id(id).is_none_or(|theirs| theirs.classes.is_empty());
        match self.taking(self.received.learners.of(id), sent.sender.received.learners.of(id)) {
            // A child who began at home is the school's to put into a class and set work for.
            Taking::Leave if sent.is_childs_file => Taking::Merge,
            Taking::Replace if has_no_class() => Taking::Merge,
            taking => taking,
        }
    }

    /// What is new is noted before it is written, and what was here once it has been brought up to
    /// date, so that an import that is cut short leaves nothing better vouched for than it is.
    fn note_sources(
        &mut self,
        sent: &Sent<'_>,
        admitted: &HashSet<LearnerId>,
        is_done: bool,
    ) -> Result<(), StoreError> {
        let (folder, theirs, mut ours) =
            (self.folder, &sent.sender.received, self.received.clone());
        for id in admitted {
            let is_new = !folder.learner_folder(id).exists();
            ours.learners.record(id, sent.source(theirs.learners.of(id)), is_new, is_done);
        }
        for class in &sent.records.classes {
            let (id, is_new) = (&class.id, !folder.holds(class));
            ours.classes.record(id, sent.source(theirs.classes.of(id)), is_new, is_done);
        }
        for lesson in &sent.records.lessons {
            let id = sent.lessons.renamed(&lesson.id).unwrap_or(&lesson.id);
            let (source, is_new) = (theirs.lessons.of(&lesson.id), self.shelf.get(id).is_none());
            ours.lessons.record(id, sent.source(source), is_new, is_done);
        }
        if ours != self.received {
            folder.save_received(self.change, &ours)?;
            self.received = ours;
        }
        Ok(())
    }

    fn note_assignments(&mut self, all: &[Assignment], here: &dyn Fn(&Assignment) -> Assignment) {
        let now = self.folder.now();
        self.clock_is_slow |= all.iter().any(|assignment| now < assignment.set_at);
        for (lesson, assignments) in uses(&all.iter().map(here).collect::<Vec<_>>()) {
            self.uses.entry(lesson).or_default().extend(assignments);
        }
    }

    fn take_lessons(&mut self, sent: &Sent<'_>) -> Result<(), StoreError> {
        for id in sent.records.lessons.iter().map(|lesson| &lesson.id) {
            let Some(theirs) = sent.lessons.record(id) else { continue };
            let ours = self.shelf.get(&theirs.id);
            let sources =
                (self.received.lessons.of(&theirs.id), sent.sender.received.lessons.of(id));
            let merged = match (ours, self.taking(sources.0, sources.1)) {
                (Some(_), Taking::Leave) => continue,
                (Some(ours), Taking::Merge) => ours.merged(theirs),
                _ => theirs.clone(),
            };
            if merged.text != theirs.text {
                self.folder.keep_earlier(self.change, &theirs.id, &theirs.text)?;
            }
            if ours.is_none() && theirs.id != *id {
                self.imported.renamed_lessons.push((id.clone(), theirs.id.clone()));
            }
            if ours != Some(&merged) {
                let earlier = self.folder.store_lesson(self.change, &mut self.shelf, merged)?;
                self.imported.earlier_lessons.extend(earlier);
                self.imported.records += 1;
            }
        }
        Ok(())
    }

    fn take_assignment(
        &mut self,
        mut theirs: Assignment,
        taking: Taking,
    ) -> Result<(), StoreError> {
        // Lessons that were one and have parted must not be swapped under a class that has them.
        if let Ok(ours) = records::read::<Assignment>(&self.folder.path_of(&theirs))
            && ours.changed.of("lessons") == theirs.changed.of("lessons")
        {
            theirs.lessons = ours.lessons;
        }
        self.take(&theirs, taking)
    }

    fn take<T: Filed>(&mut self, theirs: &T, taking: Taking) -> Result<(), StoreError> {
        let path = self.folder.path_of(theirs);
        let after = match (taking, path.exists().then(|| records::read::<T>(&path))) {
            (Taking::Leave, _) => None,
            (_, None) => Some(theirs.clone()),
            (Taking::Replace, Some(Ok(ours))) => Some(theirs.clone()).filter(|new| *new != ours),
            (Taking::Merge, Some(Ok(ours))) => Some(ours.merged(theirs)).filter(|new| *new != ours),
            (_, Some(Err(error))) => self.pass_over(error),
        };
        self.imported.records += usize::from(after.is_some());
        after.map_or(Ok(()), |after| self.folder.save(self.change, &after))
    }

    /// Whether taking the file whole would change a class, an assignment or a lesson.
    pub fn has_changes(&self, sent: &Sent<'_>) -> bool {
        fn changes<T: Filed>(folder: &DataFolder, theirs: &T) -> bool {
            let ours = records::read::<T>(&folder.path_of(theirs));
            !ours.is_ok_and(|ours| ours.merged(theirs) == ours)
        }
        let mut assignments = sent.records.assignments.iter();
        let mut lessons =
            sent.records.lessons.iter().filter_map(|one| sent.lessons.record(&one.id));
        sent.records.classes.iter().any(|class| changes(self.folder, class))
            || assignments.any(|one| changes(self.folder, &sent.lessons.assignment(one)))
            || lessons.any(|theirs| {
                self.shelf.get(&theirs.id).is_none_or(|ours| ours.merged(theirs).text != ours.text)
            })
    }

    pub fn pass_over<T>(&mut self, error: StoreError) -> Option<T> {
        self.imported.troubles.push(error.message());
        None
    }
}
