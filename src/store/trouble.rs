//! A profile that could not be read.

use std::path::PathBuf;

use super::Damage;
use super::layout::PROFILE;
use crate::files::FileError;
use crate::text::Message;

#[derive(Clone, Debug)]
pub struct Trouble {
    pub folder: PathBuf,
    pub newer: bool,
    /// Whether it is known whose it is.
    pub identified: bool,
    /// Why it could not be opened. It may then be sound.
    pub unopened: Option<FileError>,
}

impl Trouble {
    pub fn damage(&self) -> Damage {
        if let Some(error) = &self.unopened {
            return Damage::Unopened(error.clone());
        }
        let path = self.folder.join(PROFILE);
        match (self.newer, self.identified) {
            (true, _) => Damage::Newer(path),
            (false, true) => Damage::Profile(path),
            (false, false) => Damage::ProfileLost(path),
        }
    }

    /// A profile that is newer, or was not seen, must not be written over.
    pub fn can_be_mended(&self) -> bool {
        !self.newer && self.unopened.is_none()
    }

    pub fn message(&self) -> Message {
        self.damage().message()
    }
}
