//! Carrying work between computers.

use std::path::{Path, PathBuf};

use super::{Actor, App, Objection, Result, Right, Selection};
use crate::files::{self, FileError};
use crate::limits;
use crate::store::{ExportFile, Exported, Imported};
use crate::text::msg;

/// A user's file, however it came.
pub struct Upload {
    /// What the user calls it. It is only ever shown.
    pub name: PathBuf,
    pub bytes: Vec<u8>,
}

impl Upload {
    pub fn read(path: &Path, limit: u64) -> std::result::Result<Self, FileError> {
        Ok(Self { name: path.to_owned(), bytes: files::read_limited(path, limit)? })
    }
}

impl App {
    /// Warns of what was damaged or newer, and so is not in the file.
    pub fn export(&self, by: &Actor, selection: Selection<'_>) -> Result<Exported> {
        let right = match selection {
            Selection::Everything => Right::KeepFolder,
            Selection::Class(class) => Right::ManageClass(class),
            Selection::Learner(learner) => Right::ManageLearner(learner),
        };
        self.allow(by, right)?;
        let exported = self.folder.export(&self.folder.roll()?, selection)?;
        self.warn(exported.troubles.clone());
        Ok(exported)
    }

    /// Every file is read and checked before anything is changed. Children who may be the same
    /// come back as `namesakes`, for the user to merge or not.
    pub fn import(
        &self,
        by: &Actor,
        uploads: impl IntoIterator<Item = std::result::Result<Upload, FileError>>,
        erased_too: bool,
    ) -> Result<Imported> {
        self.allow(by, Right::KeepFolder)?;
        let (mut texts, mut size) = (Vec::new(), 0);
        for upload in uploads {
            let Upload { name, bytes } = upload?;
            size += bytes.len() as u64;
            if size > limits::EXPORT_BYTES {
                return Err(Objection::ImportTooBig.into());
            }
            let no_export =
                || Objection::Input(msg!("import-not-an-export", path = name.as_path()));
            let text = files::unicode(bytes).ok_or_else(no_export)?;
            texts.push((name, text));
        }
        let mut imported = Imported::default();
        for file in ExportFile::read_all(&texts).map_err(Objection::Input)? {
            self.folder.import(&self.folder.lock()?, &file, erased_too, &mut imported)?;
        }
        Ok(imported)
    }
}
