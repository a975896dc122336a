//! A teacher's own lessons, and worksheets. A lesson belongs to its author; others use or copy it.

pub mod catalogue;
pub mod drafts;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::{Actor, App, Objection, Result, Right};
use crate::files::Encoding;
use crate::lesson::{Catalogue, Lesson, LessonId};
use crate::report::Worksheet;
use crate::school::TeacherId;
use crate::store::{Change, Shelf};
use crate::text::Language;

/// A worksheet's seed is short unless it was given, since it is printed to be used again.
const WORKSHEET_SEEDS: u64 = 100_000;

/// A lesson that was added or removed.
pub struct Shelved {
    pub lesson: Lesson,
    /// Its file in the data folder.
    pub file: PathBuf,
    /// Where the text that was replaced or removed is kept.
    pub earlier: Option<PathBuf>,
    /// How many pieces of open work had another text of it.
    pub open_work: usize,
}

/// Whether an edit reaches work that has been set, and is not yet due. It never changes the mark of
/// a child who has finished.
#[derive(Clone, Copy, PartialEq)]
pub enum OpenWork {
    StaysAsSet,
    TakesTheEdit,
}

impl OpenWork {
    pub fn taking_the_edit(is_wanted: bool) -> Self {
        if is_wanted { Self::TakesTheEdit } else { Self::StaysAsSet }
    }
}

impl Actor {
    fn as_author(&self) -> Option<&TeacherId> {
        if let Self::Teacher(id) = self { Some(id) } else { None }
    }
}

impl App {
    /// Each in the place of any lesson with its id. Every file is checked before any is added.
    pub fn add_lesson_files(
        &self,
        by: &Actor,
        files: &[PathBuf],
        encoding: Option<Encoding>,
        open_work: OpenWork,
    ) -> Result<Vec<Shelved>> {
        self.allow(by, Right::KeepFolder)?;
        let built_in = Catalogue::built_in();
        let mut lessons = Vec::new();
        for path in files {
            lessons.push(not_built_in(self.open_lesson(path, encoding)?, path, &built_in)?);
        }
        self.change(|change| {
            let mut shelf = self.folder.shelf()?;
            lessons
                .iter()
                .map(|one| self.shelve(change, &mut shelf, by, one, &one.id, open_work))
                .collect()
        })
    }

    /// For lessons that [`Lesson::check`] has passed. Each replaces the actor's own lesson of that
    /// id. If the id is or was someone else's, it gets another.
    pub fn add_lessons(
        &self,
        by: &Actor,
        lessons: &[Lesson],
        open_work: OpenWork,
    ) -> Result<Vec<Shelved>> {
        self.allow(by, Right::WriteLessons)?;
        self.change(|change| {
            let mut shelf = self.folder.shelf()?;
            let mut added = Vec::new();
            for lesson in lessons {
                let id = match shelf.own_called(&lesson.id, by.as_author()) {
                    Some(own) => own.clone(),
                    None => self.free_lesson_id(by, &shelf, &lesson.id)?,
                };
                added.push(self.shelve(change, &mut shelf, by, lesson, &id, open_work)?);
            }
            Ok(added)
        })
    }

    /// Work that has it keeps it.
    pub fn remove_lesson(&self, by: &Actor, name: &str) -> Result<Shelved> {
        let lesson = self.lesson_to_change(by, name)?;
        let earlier = self.folder.change(|change| self.folder.remove_lesson(change, &lesson.id))?;
        Ok(Shelved { file: self.folder.lesson_path(&lesson.id), lesson, earlier, open_work: 0 })
    }

    /// Only its author and the owner may change a lesson.
    pub fn lesson_to_change(&self, by: &Actor, name: &str) -> Result<Lesson> {
        self.allow(by, Right::WriteLessons)?;
        let lesson = self.catalogue(by)?.find(name)?.clone();
        if lesson.built_in {
            return Err(Objection::LessonIsBuiltIn(lesson.id).into());
        }
        self.allow(by, Right::ChangeLesson(self.folder.author_of(&lesson.id).as_ref()))?;
        Ok(lesson)
    }

    /// Whether the actor wrote it. The owner's are those that no teacher wrote.
    pub fn is_author_of(&self, by: &Actor, lesson: &Lesson) -> bool {
        !lesson.built_in && self.folder.author_of(&lesson.id).as_ref() == by.as_author()
    }

    /// A page to print, with its answers.
    pub fn worksheet(
        &self,
        by: &Actor,
        lesson: &Lesson,
        count: Option<usize>,
        seed: Option<u64>,
        language: Language,
    ) -> Result<Worksheet> {
        self.allow(by, Right::TryLessons)?;
        let seed = seed.unwrap_or_else(|| self.surroundings().random() % WORKSHEET_SEEDS);
        let sheet = Worksheet::deal(lesson, count.unwrap_or(lesson.slots()), seed, language);
        Ok(sheet.map_err(Objection::Input)?)
    }

    /// `wanted`, with a number after it if any lesson has or had that id.
    pub(super) fn free_lesson_id(
        &self,
        by: &Actor,
        shelf: &Shelf,
        wanted: &LessonId,
    ) -> Result<LessonId> {
        let catalogue = self.catalogue(by)?;
        let numbered = (2..).map(|number| LessonId::new(&format!("{wanted}-{number}")));
        let is_free = |id: &LessonId| catalogue.find(id.as_str()).is_err() && !shelf.has_had(id);
        Ok([wanted.clone()]
            .into_iter()
            .chain(numbered)
            .find(is_free)
            .unwrap_or_else(|| wanted.clone()))
    }

    pub(super) fn shelve(
        &self,
        change: &Change,
        shelf: &mut Shelf,
        by: &Actor,
        lesson: &Lesson,
        id: &LessonId,
        open_work: OpenWork,
    ) -> Result<Shelved> {
        let (lesson, earlier) =
            self.folder.add_lesson(change, shelf, lesson, id, by.as_author())?;
        let open = self.open_work_with(by, &lesson)?;
        for work in open.iter().filter(|_| open_work == OpenWork::TakesTheEdit) {
            // Read afresh, since another lesson of this change may be in it too.
            let Some(work) = self.folder.assignment(&work.id) else { continue };
            self.folder.update_assignment(change, &work, |work| {
                work.as_set.entry(id.clone()).and_modify(|set| set.take_edit(&lesson));
            })?;
        }
        let open_work = open.iter().map(|work| work.shared_id()).collect::<HashSet<_>>().len();
        Ok(Shelved { file: self.folder.lesson_path(id), lesson, earlier, open_work })
    }
}

pub(super) fn not_built_in(lesson: Lesson, file: &Path, catalogue: &Catalogue) -> Result<Lesson> {
    match catalogue.find(lesson.id.as_str()) {
        Ok(taken) if taken.built_in => {
            Err(Objection::LessonIdTaken(file.to_owned(), taken.id.clone()).into())
        }
        _ => Ok(lesson),
    }
}
