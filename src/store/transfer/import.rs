//! Merges exports into the data folder. Logs are joined by id and records field by field, so order
//! and repetition make no difference.

use std::collections::HashSet;
use std::path::PathBuf;

use serde::Serialize;

use super::file::{Checked, Records};
use super::lesson_ids::{LessonIds, Uses, add_uses};
use super::namesakes::{self, Namesakes};
use super::sender::{Parties, Relation};
use crate::lesson::LessonId;
use crate::school::roster::Namesake;
use crate::school::{Assignment, AssignmentId, Class, FolderId, LearnerId, Name, Profile};
use crate::store::lessons::Shelf;
use crate::store::{Change, DataFolder, Roll, StoreError};
use crate::text::Message;

#[derive(Clone, Copy, Debug, Default)]
pub struct ImportOptions {
    /// Bring in learners who were erased here.
    pub erased_too: bool,
    /// Take each file whole, whoever made what is in it.
    pub changes_too: bool,
    /// For children who share a name with one here, but not an id. With no answer they stay apart.
    pub namesakes: Option<Namesake>,
}

/// What an import added or changed.
#[derive(Default, Serialize)]
pub struct Imported {
    pub new_learners: usize,
    /// Those who were taken for their namesakes here.
    pub joined: usize,
    pub attempts: usize,
    pub game_steps: usize,
    /// Profiles, classes, assignments and lessons.
    pub records: usize,
    /// Learners who were erased here, and so were left out.
    pub erased: usize,
    /// Learners who are not the importing teacher's, and so were left out.
    pub not_yours: usize,
    /// Children whose files had classes, homework, lessons or changes that were not taken.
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
    /// As it was before the import. Reading it again for each of a thousand files would take minutes.
    pub roll: Roll,
    pub namesakes: Namesakes,
    pub shelf: Shelf,
    uses: Uses,
    pub taken_work: HashSet<AssignmentId>,
    /// Whether this computer's clock is before the time at which some work was set.
    pub clock_is_slow: bool,
    /// Whether the present file has had something that was not taken.
    pub has_withheld: bool,
    pub imported: Imported,
}

/// One file, read.
pub(super) struct IncomingRecords<'a> {
    pub records: &'a Records,
    pub roll: Roll,
    pub parties: Parties,
    pub lessons: LessonIds,
    /// The ids of its children who are let in.
    pub admitted: HashSet<LearnerId>,
    /// Those of them who can be given a class or homework: they are in no class of this folder's.
    pub open: HashSet<LearnerId>,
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
        let roll = self.roll()?;
        let here = self.id()?.unwrap_or_else(FolderId::unknown);
        let mut import = Import {
            folder: self,
            change,
            options,
            only,
            namesakes: namesakes::find(&roll, &here, if only.is_some() { &[] } else { exports })?,
            roll,
            shelf: self.shelf()?,
            uses: Uses::new(),
            taken_work: HashSet::new(),
            clock_is_slow: false,
            has_withheld: false,
            imported: Imported::default(),
        };
        self.assignments()?.all.iter().for_each(|work| import.note_assignment(work));
        exports.iter().try_for_each(|export| import.file(export, &here))?;
        // Whom work is for is its maker's to say, and a file that has been taken has said it.
        self.follow_moves(change, |work| {
            work.made_in.is_none() && !import.taken_work.contains(&work.id)
        })?;
        Ok(import.imported)
    }
}

impl Import<'_> {
    fn file(&mut self, export: &Checked, here: &FolderId) -> Result<(), StoreError> {
        let records = &*export.records()?;
        let roll = records.roll();
        let parties = Parties {
            here: here.clone(),
            sender: records.sender.folder.clone().unwrap_or_else(FolderId::unknown),
            relation: self.relation(records, &roll, here),
            changes_too: self.options.changes_too,
        };
        let admitted = self.admit(&roll)?;
        let mut open = HashSet::new();
        for child in roll.children().filter(|_| self.only.is_none()) {
            if parties.is_trusted() || !self.is_in_own_class(child) {
                open.extend(child.ids().filter(|id| admitted.contains(id)).cloned());
            }
        }
        let lessons = LessonIds::of(records, &self.shelf, &self.uses, self.folder);
        let sent = IncomingRecords { records, roll, parties, lessons, admitted, open };
        self.has_withheld = false;
        let classes =
            if self.only.is_some() { Default::default() } else { self.take_records(&sent)? };
        let mut ready = HashSet::new();
        for child in sent.roll.children() {
            ready.extend(self.take_child(&sent, child, &classes)?);
        }
        if self.has_withheld && self.only.is_none() {
            let children = sent.roll.children().filter(|child| ready.contains(&child.id));
            self.imported.work_only.extend(children.map(|child| child.name.clone()));
        }
        self.take_work(export, &sent, &ready)
    }

    fn relation(&self, records: &Records, sent: &Roll, here: &FolderId) -> Relation {
        let is_part_of_theirs = |class: &Class| {
            let is_theirs = sent.class_by_id(class.id()).is_some_and(Class::is_made_here);
            let is_in_file = |member: &Profile| member.ids().any(|id| sent.by_id(id).is_some());
            class.is_made_here() && is_theirs && self.roll.members(class).all(is_in_file)
        };
        let mut with_others =
            records.sender.with_others.iter().filter_map(|id| self.roll.class_by_id(id));
        match &records.sender.folder {
            _ if self.only.is_some() => Relation::Other,
            Some(sender) if sender == here => Relation::Same,
            Some(_) if with_others.any(is_part_of_theirs) => Relation::Maker,
            // Before format 3, a file of several children was how a folder was backed up or shared.
            None if sent.children().count() != 1 => Relation::Same,
            _ => Relation::Other,
        }
    }

    fn is_in_own_class(&self, child: &Profile) -> bool {
        let ids = child.ids().chain(self.joined_to(child));
        let mut known = ids.filter_map(|id| self.roll.by_id(id));
        known.any(|known| self.roll.classes_of(known).any(Class::is_made_here))
    }

    /// The learner here whom the user takes this child for.
    pub fn joined_to(&self, child: &Profile) -> Option<&LearnerId> {
        self.namesakes
            .match_for(&child.id)
            .filter(|_| self.options.namesakes == Some(Namesake::Same))
    }

    pub fn note_assignment(&mut self, work: &Assignment) {
        self.clock_is_slow |= self.folder.now() < work.set_at;
        add_uses(&mut self.uses, work);
    }

    pub fn pass_over<T>(&mut self, error: StoreError) -> Option<T> {
        self.imported.troubles.push(error.message());
        None
    }
}
