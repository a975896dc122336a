//! A teacher's own lessons, and worksheets.

use std::path::{Path, PathBuf};

use super::{Actor, App, Objection, Result, Right};
use crate::lesson::{Catalogue, Lesson, LessonId};
use crate::report::Worksheet;
use crate::school::Name;
use crate::text::Language;

const ID_CHARS: usize = 40;
/// A worksheet's seed is short unless it was given, since it is printed to be used again.
const WORKSHEET_SEEDS: u64 = 100_000;

/// A lesson that was added or removed.
pub struct Shelved {
    pub lesson: Lesson,
    /// Its file in the data folder.
    pub file: PathBuf,
    /// Where the text that was replaced or removed is kept.
    pub earlier: Option<PathBuf>,
}

impl App {
    /// Every file is checked before any is added.
    pub fn add_lesson_files(&self, by: &Actor, files: &[PathBuf]) -> Result<Vec<Shelved>> {
        self.allow(by, Right::KeepFolder)?;
        let (built_in, mut lessons) = (Catalogue::built_in(), Vec::new());
        for path in files {
            lessons.push(not_built_in(Lesson::open(path)?, path, &built_in)?);
        }
        self.shelve(lessons)
    }

    /// Adds a lesson that [`Lesson::check`] has passed, in the place of any with its id.
    pub fn add_lesson(&self, by: &Actor, lesson: Lesson) -> Result<Shelved> {
        self.allow(by, Right::WriteLessons)?;
        let name = PathBuf::from(lesson.id.as_str());
        Ok(self.shelve(vec![not_built_in(lesson, &name, &Catalogue::built_in())?])?.remove(0))
    }

    pub fn remove_lesson(&self, by: &Actor, name: &str) -> Result<Shelved> {
        self.allow(by, Right::WriteLessons)?;
        let lesson = self.catalogue(by)?.find(name)?.clone();
        if lesson.built_in {
            return Err(Objection::LessonIsBuiltIn(lesson.id).into());
        }
        let earlier = self.folder.change(|change| self.folder.remove_lesson(change, &lesson.id))?;
        Ok(Shelved { file: self.folder.lesson_path(&lesson.id), lesson, earlier })
    }

    /// "Sevens and eights" is `sevens-and-eights`, with a number after it if that is taken.
    pub fn free_lesson_id(&self, by: &Actor, title: &Name) -> Result<LessonId> {
        let catalogue = self.catalogue(by)?;
        let words =
            title.key().split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let stem: String = words.collect::<Vec<_>>().join("-").chars().take(ID_CHARS).collect();
        let stem = if stem.is_empty() { "lesson" } else { stem.trim_end_matches('-') };
        let mut ids = [stem.to_owned()].into_iter().chain((2..).map(|n| format!("{stem}-{n}")));
        Ok(LessonId::new(&ids.find(|id| catalogue.find(id).is_err()).unwrap_or_default()))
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

    fn shelve(&self, lessons: Vec<Lesson>) -> Result<Vec<Shelved>> {
        self.change(|change| {
            let mut shelf = self.folder.shelf()?;
            let shelve = |lesson: Lesson| {
                let earlier = self.folder.add_lesson(change, &mut shelf, &lesson)?;
                Ok(Shelved { file: self.folder.lesson_path(&lesson.id), lesson, earlier })
            };
            lessons.into_iter().map(shelve).collect()
        })
    }
}

fn not_built_in(lesson: Lesson, file: &Path, built_in: &Catalogue) -> Result<Lesson> {
    match built_in.find(lesson.id.as_str()) {
        Ok(taken) => Err(Objection::LessonIdTaken(file.to_owned(), taken.id.clone()).into()),
        Err(_) => Ok(lesson),
    }
}
