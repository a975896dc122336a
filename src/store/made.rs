//! An empty file for each learner and class that has been made here. It lies apart from them, so
//! the doctor can tell when one of them has been deleted whole.

use std::fs;
use std::path::PathBuf;

use super::learners::LEARNERS;
use super::records::Filed;
use super::{Change, DataFolder, StoreError};
use crate::files;
use crate::school::ClassRecord;

pub(super) const MADE: &str = "made";

#[derive(Clone, Copy)]
pub(super) enum Made {
    Learner,
    Class,
}

impl Made {
    fn folder(self) -> String {
        match self {
            Self::Learner => format!("{MADE}/{LEARNERS}"),
            Self::Class => format!("{MADE}/{}", ClassRecord::FOLDER),
        }
    }
}

impl DataFolder {
    fn made_mark(&self, kind: Made, id: &str) -> PathBuf {
        self.root().join(kind.folder()).join(id)
    }

    pub(super) fn note_made(
        &self,
        change: &Change,
        kind: Made,
        id: &str,
    ) -> Result<(), StoreError> {
        let mark = self.made_mark(kind, id);
        if !mark.exists() {
            change.will_add(&mark)?;
            self.make_folder(&kind.folder())?;
            files::open_or_create(&mark).map_err(|error| StoreError::writing(&mark, &error))?;
        }
        Ok(())
    }

    pub(super) fn forget_made(&self, kind: Made, id: &str) -> Result<(), StoreError> {
        let mark = self.made_mark(kind, id);
        Ok(files::gone(&mark, fs::remove_file(&mark))?)
    }

    pub(super) fn made<Id: TryFrom<String>>(&self, kind: Made) -> Result<Vec<Id>, StoreError> {
        let id = |path: &PathBuf| path.file_name()?.to_str()?.to_owned().try_into().ok();
        Ok(self.list(&kind.folder())?.iter().filter_map(id).collect())
    }
}
