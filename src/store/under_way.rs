//! What is under way in a browser, as files in `.under-way/`. A file says how the thing
//! began, and each later line is a move. No finished work is only here, so any can be deleted.

use std::fs;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use chrono::TimeDelta;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{DataFolder, StoreError, digest};
use crate::files::{self, Stamp};
use crate::limits;
use crate::progress::Moment;
use crate::school::LearnerId;

/// Hidden, so that no backup has it.
const FOLDER: &str = ".under-way";
/// The first line of a file. Another program might make something else of the same moves.
const PROGRAM: &str = concat!(env!("SOURCE_HASH"), "\n");
/// A file's time says when it was last used. Looking moves it on at most this often.
const TOUCH_EVERY: TimeDelta = TimeDelta::minutes(1);

#[derive(Serialize, Deserialize)]
pub struct Dated<T> {
    pub at: Moment,
    pub what: T,
}

pub struct MoveFile {
    path: PathBuf,
    /// Up to the end of the last whole line.
    length: u64,
    /// As it was last read or written.
    stamp: Option<Stamp>,
}

pub struct SavedMoves<Start, Move> {
    pub file: MoveFile,
    pub start: Dated<Start>,
    pub moves: Vec<Dated<Move>>,
}

/// Why something is no longer under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ended {
    /// It is over, was left unused or was replaced, or it never began.
    AsUsual,
    ByUpdate,
}

impl DataFolder {
    /// Replaces whatever had this name.
    pub fn start_moves(
        &self,
        name: &str,
        start: &Dated<impl Serialize>,
    ) -> Result<MoveFile, StoreError> {
        self.make_folder(FOLDER)?;
        let path = self.moves_path(name);
        let line = line_of(start).map_err(|error| StoreError::writing(&path, &error))?;
        let bytes = [PROGRAM.as_bytes(), &line].concat();
        files::write_atomically(&path, &bytes)?;
        let mut file = MoveFile { path, length: bytes.len() as u64, stamp: None };
        file.touch(start.at);
        Ok(file)
    }

    /// Whether there is such a file, and it has been used lately.
    pub fn has_moves(&self, name: &str) -> bool {
        self.is_in_use(&self.moves_path(name))
    }

    pub fn saved_moves<Start: DeserializeOwned, Move: DeserializeOwned>(
        &self,
        name: &str,
    ) -> Result<Result<SavedMoves<Start, Move>, Ended>, StoreError> {
        let path = self.moves_path(name);
        let stamp = Stamp::of(&path);
        let bytes = fs::read(&path).map_err(|error| StoreError::reading(&path, &error))?;
        let Some(text) = bytes.strip_prefix(PROGRAM.as_bytes()) else {
            return Ok(Err(Ended::ByUpdate));
        };
        // A torn last line was never answered.
        let lines: Vec<&[u8]> = text.split_inclusive(|byte| *byte == b'\n').collect();
        let torn = lines.last().filter(|line| !line.ends_with(b"\n"));
        let length = (bytes.len() - torn.map_or(0, |line| line.len())) as u64;
        let Some((start, moves)) = lines[..lines.len() - usize::from(torn.is_some())].split_first()
        else {
            return Ok(Err(Ended::AsUsual));
        };
        let moves = moves.iter().map(|line| serde_json::from_slice(line)).collect();
        Ok(match (serde_json::from_slice(start), moves) {
            (Ok(start), Ok(moves)) => {
                Ok(SavedMoves { file: MoveFile { path, length, stamp }, start, moves })
            }
            _ => Err(Ended::AsUsual),
        })
    }

    pub fn delete_moves(&self, name: &str) -> Result<(), StoreError> {
        delete(&self.moves_path(name))
    }

    pub fn delete_unused_moves(&self) -> Result<(), StoreError> {
        self.list(FOLDER)?.iter().filter(|path| !self.is_in_use(path)).try_for_each(|it| delete(it))
    }

    /// Ends whatever these children have a part in.
    pub(super) fn delete_moves_of(&self, learners: &[LearnerId]) -> Result<(), StoreError> {
        for path in self.list(FOLDER)? {
            let bytes = fs::read(&path).unwrap_or_default();
            let text = String::from_utf8_lossy(&bytes);
            if learners.iter().any(|id| text.contains(&format!("\"{id}\""))) {
                delete(&path)?;
            }
        }
        Ok(())
    }

    fn is_in_use(&self, path: &Path) -> bool {
        let since = self.now() - limits::UNDER_WAY_IDLE;
        Stamp::of(path).is_some_and(|stamp| stamp.modified > SystemTime::from(since))
    }

    /// A name may hold a lesson's id, which is a user's text.
    fn moves_path(&self, name: &str) -> PathBuf {
        self.root().join(FOLDER).join(&digest(name)[..32])
    }
}

impl MoveFile {
    /// Returns once the move is on the disk.
    pub fn append(&mut self, next: &Dated<impl Serialize>) -> Result<(), StoreError> {
        let append = || -> io::Result<u64> {
            let mut file = files::open_or_create(&self.path)?;
            file.set_len(self.length)?;
            file.seek(SeekFrom::End(0))?;
            file.write_all(&line_of(next)?)?;
            files::sync(&file)?;
            file.stream_position()
        };
        self.length = append().map_err(|error| StoreError::writing(&self.path, &error))?;
        self.touch(next.at);
        Ok(())
    }

    /// Whether another program has written to it, or it has been replaced.
    pub fn has_changed(&self) -> bool {
        Stamp::of(&self.path) != self.stamp
    }

    pub fn keep_in_use(&mut self, now: Moment) {
        let is_due =
            self.stamp.is_some_and(|stamp| stamp.modified < SystemTime::from(now - TOUCH_EVERY));
        if is_due && !self.has_changed() {
            self.touch(now);
        }
    }

    fn touch(&mut self, now: Moment) {
        // If this fails, it only counts as unused sooner.
        let _ = files::open_or_create(&self.path).and_then(|file| files::touch(&file, now.into()));
        self.stamp = Stamp::of(&self.path);
    }
}

fn line_of(value: &impl Serialize) -> io::Result<Vec<u8>> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    Ok(line)
}

fn delete(path: &Path) -> Result<(), StoreError> {
    Ok(files::gone(path, fs::remove_file(path))?)
}
