//! What has been worked out from a learner's logs, saved so that years of them need not be read
//! again. It can be deleted at any time.

use std::fs;
use std::path::PathBuf;

use flate2::Crc;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::DataFolder;
use crate::files;
use crate::school::LearnerId;

/// Hidden, so that no backup has it.
const FILE: &str = ".fold";
/// Differs for any change to the program's source, which may fold a log differently.
const PROGRAM: &str = env!("SOURCE_HASH");

impl DataFolder {
    /// `None` if there is none, or it is damaged, or another release saved it.
    pub fn saved_fold<T: DeserializeOwned>(&self, learner: &LearnerId) -> Option<T> {
        let bytes = fs::read(self.fold_path(learner)).ok()?;
        let (fold, check) = bytes.split_last_chunk()?;
        (*check == checksum(fold)).then(|| postcard::from_bytes(fold).ok())?
    }

    /// In a folder that cannot be written to, the logs are simply read each time.
    pub fn save_fold(&self, learner: &LearnerId, fold: &impl Serialize) {
        if let Ok(mut bytes) = postcard::to_stdvec(fold) {
            bytes.extend(checksum(&bytes));
            let _ = files::write_disposable(&self.fold_path(learner), &bytes);
        }
    }

    fn fold_path(&self, learner: &LearnerId) -> PathBuf {
        self.learner_folder(learner).join(FILE)
    }
}

fn checksum(fold: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(PROGRAM.as_bytes());
    crc.update(fold);
    crc.sum().to_le_bytes()
}
