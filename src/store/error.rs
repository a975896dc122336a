//! What can go wrong in the data folder.

use std::path::PathBuf;

use crate::files::FileError;
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub enum StoreError {
    Disk(FileError),
    Damaged(Damage),
    NoHomeFolder,
    /// The path that was named as the data folder is a file.
    NotAFolder(PathBuf),
    /// An export, an import, a backup or a restore that cannot be made, and why.
    Refused(Message),
}

/// A file of the data folder that this release cannot use.
#[derive(Clone, Debug, PartialEq)]
pub enum Damage {
    /// Written by a later release.
    Newer(PathBuf),
    /// A profile whose spare copy tells whose it is.
    Profile(PathBuf),
    ProfileLost(PathBuf),
    /// A profile that could not be opened, and may be sound.
    Unopened(FileError),
    Record(PathBuf),
    Pin,
    /// What an export would have to leave out.
    LeftOut(Message),
}

impl StoreError {
    pub fn message(&self) -> Message {
        match self {
            Self::Disk(error) => error.message(),
            Self::Damaged(damage) => damage.message(),
            Self::NoHomeFolder => msg!("no-home-folder"),
            Self::NotAFolder(path) => msg!("data-folder-is-file", path = path.as_path()),
            Self::Refused(why) => why.clone(),
        }
    }
}

impl Damage {
    pub fn message(&self) -> Message {
        match self {
            Self::Newer(path) => msg!("data-newer", path = path.as_path()),
            Self::Profile(path) => msg!("profile-damaged", path = path.as_path()),
            Self::ProfileLost(path) => msg!("profile-lost", path = path.as_path()),
            Self::Unopened(error) => error.message(),
            Self::Record(path) => msg!("record-damaged", path = path.as_path()),
            Self::Pin => msg!("pin-damaged"),
            Self::LeftOut(why) => msg!("export-not-whole").then(why.clone()),
        }
    }
}

impl From<FileError> for StoreError {
    fn from(error: FileError) -> Self {
        Self::Disk(error)
    }
}

impl From<Damage> for StoreError {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}

impl StoreError {
    pub(super) fn reading(path: &std::path::Path, error: &std::io::Error) -> Self {
        FileError::reading(path, error).into()
    }

    pub(super) fn writing(path: &std::path::Path, error: &std::io::Error) -> Self {
        FileError::writing(path, error).into()
    }
}
