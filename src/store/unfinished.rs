//! The puzzles that a learner has left after a hint or a wrong try.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::json::write_json;
use super::{DataFolder, Lock, StoreError, without_bom};
use crate::progress::Unfinished;
use crate::school::LearnerId;
use crate::{files, limits};

const FILE: &str = "unfinished.json";
const VERSION: u32 = 3;
const MOST_KEPT: usize = 20;

#[derive(Serialize, Deserialize)]
struct UnfinishedFile {
    version: u32,
    puzzles: Vec<Unfinished>,
}

impl DataFolder {
    /// Oldest first. No finished work is here, so a file that cannot be read counts as empty.
    pub fn unfinished(&self, learner: &LearnerId) -> Vec<Unfinished> {
        let bytes = files::read_limited(&self.unfinished_path(learner), limits::RECORD_BYTES);
        let stored =
            serde_json::from_slice::<UnfinishedFile>(without_bom(&bytes.unwrap_or_default()));
        stored.map(|stored| stored.puzzles).unwrap_or_default()
    }

    pub fn keep_unfinished(
        &self,
        learner: &LearnerId,
        left: &Unfinished,
    ) -> Result<(), StoreError> {
        self.replace_unfinished(learner, &left.puzzle, Some(left))
    }

    /// Call it after the puzzle's attempt is in the log.
    pub fn forget_unfinished(
        &self,
        learner: &LearnerId,
        puzzle: &RawValue,
    ) -> Result<(), StoreError> {
        if !self.unfinished_path(learner).exists() {
            return Ok(());
        }
        self.replace_unfinished(learner, puzzle, None)
    }

    fn replace_unfinished(
        &self,
        learner: &LearnerId,
        puzzle: &RawValue,
        with: Option<&Unfinished>,
    ) -> Result<(), StoreError> {
        let _lock = Lock::exclusive(&self.learner_folder(learner))?;
        let path = self.unfinished_path(learner);
        let mut puzzles = self.unfinished(learner);
        let removed = puzzles.extract_if(.., |left| left.puzzle.get() == puzzle.get()).count();
        puzzles.extend(with.cloned());
        puzzles.drain(..puzzles.len().saturating_sub(MOST_KEPT));
        if puzzles.is_empty() {
            Ok(files::gone(&path, std::fs::remove_file(&path))?)
        } else if removed == 0 && with.is_none() {
            Ok(())
        } else {
            write_json(&path, &UnfinishedFile { version: VERSION, puzzles })
        }
    }

    fn unfinished_path(&self, learner: &LearnerId) -> PathBuf {
        self.learner_folder(learner).join(FILE)
    }
}
