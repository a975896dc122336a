//! The tips that a learner has been given in a browser, so that each is given once.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::json::write_json;
use super::{DataFolder, Lock, StoreError, without_bom};
use crate::school::LearnerId;
use crate::{files, limits};

const VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
struct TipsFile {
    version: u32,
    /// Text, because a later release may add tips.
    given: BTreeSet<String>,
}

impl DataFolder {
    /// No work is here, so a file that cannot be read counts as empty.
    pub fn tips_given(&self, learner: &LearnerId) -> BTreeSet<String> {
        let bytes = files::read_limited(&self.tips_path(learner), limits::RECORD_BYTES);
        let stored = serde_json::from_slice::<TipsFile>(without_bom(&bytes.unwrap_or_default()));
        stored.map(|stored| stored.given).unwrap_or_default()
    }

    pub fn add_tips_given(&self, learner: &LearnerId, tips: &[String]) -> Result<(), StoreError> {
        let _lock = Lock::exclusive(&self.learner_folder(learner))?;
        let mut given = self.tips_given(learner);
        given.extend(tips.iter().cloned());
        write_json(&self.tips_path(learner), &TipsFile { version: VERSION, given })
    }

    fn tips_path(&self, learner: &LearnerId) -> PathBuf {
        self.learner_folder(learner).join("tips.json")
    }
}
