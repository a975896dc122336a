//! Why a lesson cannot be had.

use std::path::PathBuf;

use super::LessonId;
use super::fields::Flaw;
use crate::files::FileError;
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub struct UnknownLesson {
    pub name: String,
    pub closest: Option<LessonId>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LessonFileError {
    Disk(FileError),
    /// With the first of its flaws.
    Flawed(PathBuf, Flaw),
}

impl UnknownLesson {
    pub fn message(&self) -> Message {
        let suggestion = self.closest.as_ref().map(|id| msg!("did-you-mean", name = id.as_str()));
        let unknown = msg!("no-such-lesson", name = self.name.as_str());
        Message::joined([unknown].into_iter().chain(suggestion))
    }
}

impl LessonFileError {
    pub fn flawed(path: impl Into<PathBuf>, mut flaws: Vec<Flaw>) -> Self {
        Self::Flawed(path.into(), flaws.swap_remove(0))
    }

    pub fn message(&self) -> Message {
        match self {
            Self::Disk(error) => error.message(),
            Self::Flawed(path, flaw) => flaw.in_file(path),
        }
    }
}

impl From<FileError> for LessonFileError {
    fn from(error: FileError) -> Self {
        Self::Disk(error)
    }
}
