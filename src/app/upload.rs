//! A user's file, however it came.

use std::path::{Path, PathBuf};

use crate::files::{self, FileError};
use crate::store::Incoming;

pub struct Upload {
    /// What the user calls it. It is only ever shown.
    pub name: PathBuf,
    pub bytes: Vec<u8>,
}

impl Upload {
    pub fn read(path: &Path, limit: u64) -> Result<Self, FileError> {
        Ok(Self { name: path.to_owned(), bytes: files::read_limited(path, limit)? })
    }
}

impl From<Upload> for Incoming {
    fn from(upload: Upload) -> Self {
        Self::of_bytes(upload.name, upload.bytes)
    }
}
