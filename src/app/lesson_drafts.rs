//! Checking and saving a lesson that a teacher is writing, in a form, a wizard or a file.

use super::{Actor, App, Objection, Result, Right, Shelved, Upload};
use crate::files::{self, FileError, FileFault};
use crate::lesson::{Draft, Fault, Flaw, Lesson, Part};
use crate::limits;
use crate::report::Worksheet;
use crate::school::Name;
use crate::text::Language;

/// Samples are dealt for this many of a lesson's entries, and this many for each.
const ENTRIES_SAMPLED: usize = 24;
const SAMPLES: usize = 3;
/// An impossible demand costs a long search.
const SEARCHES_IN_VAIN: usize = 3;
/// Always the same, so that the samples change only when their puzzle does.
const SAMPLE_SEED: u64 = 1;

#[derive(Default)]
pub struct Review {
    pub faults: Vec<Fault>,
    pub samples: Vec<(Part, Worksheet)>,
}

/// The lesson in a file, or every flaw of it.
pub fn check_lesson(file: &Upload) -> std::result::Result<Lesson, Vec<Flaw>> {
    let stem = file.name.file_stem().unwrap_or_default().to_string_lossy();
    Lesson::check(&files::decode(&file.bytes), &stem)
}

impl App {
    /// What is wrong so far, and a few hands for each puzzle that is right. Nothing is saved.
    pub fn review_draft(&self, by: &Actor, draft: &Draft, language: Language) -> Result<Review> {
        self.allow(by, Right::TryLessons)?;
        let mut review =
            Review { faults: draft.parse().err().unwrap_or_default(), ..Review::default() };
        let mut in_vain = 0;
        for part in draft.puzzles().take(ENTRIES_SAMPLED) {
            let only = draft.only(part);
            if in_vain == SEARCHES_IN_VAIN || only.parse().is_err() {
                continue;
            }
            match only.check() {
                Ok(lesson) => {
                    let count = lesson.slots().min(SAMPLES);
                    let sheet =
                        self.worksheet(by, &lesson, Some(count), Some(SAMPLE_SEED), language)?;
                    review.samples.push((part.clone(), sheet));
                }
                Err(faults) => {
                    review.faults.extend(faults);
                    in_vain += 1;
                }
            }
        }
        Ok(review)
    }

    /// The number of its puzzles, if it could be saved.
    pub fn check_draft(
        &self,
        by: &Actor,
        draft: &Draft,
    ) -> Result<std::result::Result<usize, Vec<Fault>>> {
        self.allow(by, Right::WriteLessons)?;
        Ok(draft.check().map(|lesson| lesson.slots()))
    }

    /// In the place of the lesson with its id. One that has no id is named after its title.
    pub fn save_draft(
        &self,
        by: &Actor,
        draft: &Draft,
    ) -> Result<std::result::Result<Shelved, Vec<Fault>>> {
        self.allow(by, Right::WriteLessons)?;
        let mut draft = draft.clone();
        if draft.get(&Part::Top, "id").is_empty() {
            let title = Name::new(draft.get(&Part::Top, "title")).or_else(|_| Name::new("lesson"));
            let id = self.free_lesson_id(by, &title.map_err(Objection::Input)?)?;
            draft.set(Part::Top, "id", id.as_str());
        }
        match draft.check() {
            Ok(lesson) => self.add_lesson(by, lesson).map(Ok),
            Err(faults) => Ok(Err(faults)),
        }
    }

    /// Every file is checked before any is added.
    pub fn add_lesson_uploads(&self, by: &Actor, uploads: &[Upload]) -> Result<Vec<Shelved>> {
        self.allow(by, Right::WriteLessons)?;
        let (catalogue, limit) = (self.catalogue(by)?, limits::LESSON_BYTES);
        let checked = |file: &Upload| {
            let path = file.name.clone();
            if file.bytes.len() as u64 > limit {
                let too_big = FileError { path, fault: FileFault::TooBig { limit } };
                return Err(Objection::Input(too_big.message()));
            }
            let lesson = check_lesson(file)
                .map_err(|mut flaws| Objection::FlawedLesson(path.clone(), flaws.swap_remove(0)))?;
            match catalogue.find(lesson.id.as_str()) {
                Ok(taken) if taken.built_in => {
                    Err(Objection::LessonIdTaken(path, taken.id.clone()))
                }
                _ => Ok(lesson),
            }
        };
        let lessons: Vec<_> = uploads.iter().map(checked).collect::<std::result::Result<_, _>>()?;
        lessons.into_iter().map(|lesson| self.add_lesson(by, lesson)).collect()
    }
}
