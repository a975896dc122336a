//! Checking and saving a lesson that a teacher is writing, in a form, a wizard or a file.

use std::path::Path;

use super::not_built_in;
use crate::app::{Actor, App, Objection, OpenWork, Result, Right, Selection, Shelved, Upload};
use crate::files::{self, Decoded, Encoding, FileError, FileFault};
use crate::lesson::{
    Draft, DraftFlaw, DraftSection, Edition, Flaw, Lesson, LessonFileError, LessonId,
};
use crate::limits;
use crate::report::Worksheet;
use crate::school::Name;
use crate::text::{Language, Message, msg};

/// Samples are dealt for this many of a lesson's entries, and this many for each.
const ENTRIES_SAMPLED: usize = 24;
const SAMPLES: usize = 3;
/// An impossible demand costs a long search.
const SEARCHES_IN_VAIN: usize = 3;
/// Always the same, so that the samples change only when their puzzle does.
const SAMPLE_SEED: u64 = 1;
const ID_CHARS: usize = 40;

/// A draft that is to replace a lesson.
pub struct Edit<'a> {
    pub lesson: &'a LessonId,
    /// The text that was on show. If the lesson has changed since, the edit is refused.
    pub made_from: Option<Edition>,
    pub open_work: OpenWork,
}

#[derive(Default)]
pub struct DraftReview {
    pub faults: Vec<DraftFlaw>,
    pub samples: Vec<(DraftSection, Worksheet)>,
}

pub struct CheckedLesson {
    pub lesson: std::result::Result<Lesson, Vec<Flaw>>,
    /// Says which encoding was taken, if it had to be guessed.
    pub note: Option<Message>,
}

/// The lesson in a file, or every flaw of it.
pub fn check_lesson(file: &Upload, encoding: Option<Encoding>) -> CheckedLesson {
    let path = file.name.as_path();
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let Decoded { text, guessed } = files::decode(&file.bytes, encoding);
    let note = guessed
        .map(|taken| msg!("lesson-encoding-taken", path = path, encoding = taken.to_string()));
    CheckedLesson { lesson: Lesson::check(&text, &stem), note }
}

impl App {
    /// A lesson from a file of this computer, with its first flaw as the error.
    pub(super) fn open_lesson(&self, path: &Path, encoding: Option<Encoding>) -> Result<Lesson> {
        let bytes =
            files::read_limited(path, limits::LESSON_BYTES).map_err(LessonFileError::from)?;
        let checked = check_lesson(&Upload { name: path.to_owned(), bytes }, encoding);
        self.warn(checked.note);
        Ok(checked.lesson.map_err(|flaws| LessonFileError::flawed(path, flaws))?)
    }

    /// What is wrong so far, and a few hands for each puzzle that is right. Nothing is saved.
    pub fn review_draft(
        &self,
        by: &Actor,
        draft: &Draft,
        language: Language,
    ) -> Result<DraftReview> {
        self.allow(by, Right::TryLessons)?;
        let mut review = DraftReview {
            faults: draft.parse().err().unwrap_or_default(),
            ..DraftReview::default()
        };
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
    ) -> Result<std::result::Result<usize, Vec<DraftFlaw>>> {
        self.allow(by, Right::WriteLessons)?;
        Ok(draft.check().map(|lesson| lesson.slots()))
    }

    /// Without `edit` it is a new lesson, which is named after its title.
    pub fn save_draft(
        &self,
        by: &Actor,
        draft: &Draft,
        edit: Option<Edit<'_>>,
    ) -> Result<std::result::Result<Shelved, Vec<DraftFlaw>>> {
        self.allow(by, Right::WriteLessons)?;
        let mut draft = draft.clone();
        let id = edit.as_ref().map_or_else(
            || id_from(draft.get(&DraftSection::Top, "title")),
            |edit| edit.lesson.clone(),
        );
        draft.set(DraftSection::Top, "id", id.as_str());
        let lesson = match draft.check() {
            Ok(lesson) => lesson,
            Err(faults) => return Ok(Err(faults)),
        };
        self.change(|change| {
            let mut shelf = self.folder.shelf()?;
            let Some(edit) = edit else {
                let id = self.free_lesson_id(by, &shelf, &id)?;
                let named = lesson.with_id(&id);
                return self
                    .shelve(change, &mut shelf, by, &named, &id, OpenWork::StaysAsSet)
                    .map(Ok);
            };
            let now = self.lesson_to_change(by, id.as_str())?.edition();
            if edit.made_from.is_some_and(|seen| Some(seen) != now) && lesson.edition() != now {
                return Err(Objection::Stale.into());
            }
            self.shelve(change, &mut shelf, by, &lesson, &id, edit.open_work).map(Ok)
        })
    }

    /// Whether children may still be doing work of the actor's that has this lesson.
    pub fn is_in_open_work(&self, by: &Actor, lesson: &LessonId) -> Result<bool> {
        let all = self.assignments(by, Selection::Everything)?;
        Ok(all.iter().any(|one| {
            one.assignment.is_open(self.today()) && one.assignment.lessons.contains(lesson)
        }))
    }

    /// Every file is checked before any is added.
    pub fn add_lesson_uploads(
        &self,
        by: &Actor,
        uploads: &[Upload],
        encoding: Option<Encoding>,
        open_work: OpenWork,
    ) -> Result<Vec<Shelved>> {
        self.allow(by, Right::WriteLessons)?;
        let catalogue = self.catalogue(by)?;
        let limit = limits::LESSON_BYTES;
        let checked = |file: &Upload| {
            let path = file.name.clone();
            if file.bytes.len() as u64 > limit {
                let too_big = FileError { path, fault: FileFault::TooBig { limit } };
                return Err(Objection::Input(too_big.message()).into());
            }
            let lesson = check_lesson(file, encoding)
                .lesson
                .map_err(|mut flaws| Objection::FlawedLesson(path.clone(), flaws.swap_remove(0)))?;
            not_built_in(lesson, &path, &catalogue)
        };
        self.add_lessons(by, &uploads.iter().map(checked).collect::<Result<Vec<_>>>()?, open_work)
    }
}

/// "Sevens and eights" is `sevens-and-eights`.
fn id_from(title: &str) -> LessonId {
    let key = Name::new(title).map(|title| title.key().to_owned()).unwrap_or_default();
    let words = key.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(ID_CHARS).collect();
    LessonId::new(if stem.is_empty() { "lesson" } else { stem.trim_end_matches('-') })
}
