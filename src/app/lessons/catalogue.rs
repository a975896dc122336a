//! The one catalogue that sittings and reports share, and finding a lesson in it.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use crate::app::{Actor, App, Result, Right};
use crate::files::Encoding;
use crate::lesson::{Catalogue, Lesson, LessonFileError, LessonId};
use crate::store::LessonsEdition;
use crate::text::Message;

#[derive(Default)]
pub(in crate::app) struct SharedCatalogue(Mutex<Option<Loaded>>);

struct Loaded {
    edition: LessonsEdition,
    catalogue: Arc<Catalogue>,
    left_out: Vec<Message>,
}

/// How a user names a lesson.
#[derive(Clone, Copy, Debug)]
pub enum LessonSource<'a> {
    Id(&'a str),
    /// An id, or else the path of a file on this computer.
    IdOrFile(&'a str),
    /// A file whose encoding the user has given.
    File(&'a str, Encoding),
}

/// A lesson that can be played, and a catalogue that holds it.
#[derive(Clone)]
pub struct FoundLesson {
    pub(in crate::app) catalogue: Arc<Catalogue>,
    pub(in crate::app) id: LessonId,
}

impl FoundLesson {
    pub fn lesson(&self) -> &Lesson {
        self.catalogue.get(&self.id).expect("it was found there")
    }
}

impl App {
    /// The built-in lessons and the teacher's. They are read again only if a file has changed.
    pub fn catalogue(&self, by: &Actor) -> Result<Arc<Catalogue>> {
        self.allow(by, Right::Browse)?;
        let edition = self.folder.lessons_edition()?;
        let mut shared = self.catalogue.0.lock().unwrap_or_else(PoisonError::into_inner);
        let loaded = match shared.take().filter(|loaded| loaded.edition == edition) {
            Some(loaded) => shared.insert(loaded),
            None => {
                let (catalogue, left_out) = self.folder.catalogue()?;
                shared.insert(Loaded { edition, catalogue: Arc::new(catalogue), left_out })
            }
        };
        let catalogue = loaded.catalogue.clone();
        let left_out = loaded.left_out.clone();
        drop(shared);
        self.warn(left_out);
        Ok(catalogue)
    }

    /// A lesson from a file joins a copy of the catalogue, which nobody else sees.
    pub fn find_lesson(&self, by: &Actor, source: LessonSource<'_>) -> Result<FoundLesson> {
        let mut catalogue = self.catalogue(by)?;
        let (name, encoding) = match source {
            LessonSource::Id(name) | LessonSource::IdOrFile(name) => (name, None),
            LessonSource::File(name, encoding) => (name, Some(encoding)),
        };
        let path = Path::new(name);
        let is_file = || {
            !matches!(source, LessonSource::Id(_)) && (path.exists() || path.extension().is_some())
        };
        let id = match catalogue.find(name) {
            Ok(lesson) if lesson.built_in => lesson.id.clone(),
            // It may have been edited where it lies.
            Ok(own) => {
                own.clone().checked().map_err(|flaws| LessonFileError::flawed(path, flaws))?.id
            }
            Err(_) if is_file() => {
                self.allow(by, Right::KeepFolder)?;
                let lesson = self.open_lesson(path, encoding)?;
                let id = lesson.id.clone();
                Arc::make_mut(&mut catalogue).add(lesson);
                id
            }
            Err(unknown) => return self.removed_homework(by, name)?.ok_or(unknown.into()),
        };
        Ok(FoundLesson { catalogue, id })
    }

    /// A lesson that has been removed is still there for a child who has it to do.
    fn removed_homework(&self, by: &Actor, name: &str) -> Result<Option<FoundLesson>> {
        let Actor::Learner(learner) = by else { return Ok(None) };
        Ok(self.overview(by, &self.learner(by, learner)?)?.lesson(&LessonId::new(name)))
    }
}
