//! Reading only the end of a log. Each append notes beside the log that it was only an append, so
//! any other change, even one that keeps the length, has the log read whole again.

use std::fs;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::log::{Contents, DamagedLines};
use super::{Entry, Lock, Log, StoreError};
use crate::files::{self, Stamp};
use crate::text::Message;

/// More than this is read whole, which takes its turn with other long readings.
const MOST_ADDED: u64 = 2 << 20;
/// A log shorter than this needs no note, since it is as quick to read whole.
const SHORT: u64 = 16 << 10;
const FIRST_TAIL: u64 = 64 << 10;

/// From one stamp to the other, the log has only been appended to.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Appended {
    since: Stamp,
    until: Stamp,
}

/// Where a log once ended.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct LogEnd {
    /// `None` if there was no file.
    growth: Option<Appended>,
    damaged: Option<DamagedLines>,
}

impl LogEnd {
    fn length(&self) -> u64 {
        self.growth.map_or(0, |growth| growth.until.length)
    }
}

impl<T: Entry> Log<T> {
    pub fn length(&self) -> u64 {
        Stamp::of(&self.path()).map_or(0, |stamp| stamp.length)
    }

    /// A line that is added during the reading may be met again by [`Log::added`].
    pub fn read_to_end(&self) -> Result<(Contents<T>, LogEnd), StoreError> {
        let lock = Lock::shared(self.folder());
        let growth = self.growth();
        drop(lock);
        let contents = self.read()?;
        let end = LogEnd { growth, damaged: contents.damaged };
        Ok((contents, end))
    }

    /// Says which lines before `end` could not be read, if any.
    pub fn damage_before(&self, end: &LogEnd) -> Option<Message> {
        end.damaged.map(|lines| lines.message(&self.path()))
    }

    /// The entries after `end`, which is moved past them. `None` if anything else has happened to
    /// the log, or very much has been added: it must then be read whole.
    pub fn added(&self, end: &mut LogEnd) -> Option<Vec<T>> {
        if Stamp::of(&self.path()) == end.growth.map(|growth| growth.until) {
            return Some(Vec::new());
        }
        let _lock = Lock::shared(self.folder());
        let growth = self.growth()?;
        let start = end.length();
        let has_only_grown = start == 0 || end.growth.is_some_and(|was| was.since == growth.since);
        let length = growth
            .until
            .length
            .checked_sub(start)
            .filter(|new| has_only_grown && *new <= MOST_ADDED)?;
        let bytes = self.bytes_from(start, length).ok()?;
        let lines = bytes.split_inclusive(|byte| *byte == b'\n');
        let entries = lines.map(|line| self.parse(line.strip_suffix(b"\n")?).ok()?);
        let entries = entries.collect::<Option<_>>()?;
        end.growth = Some(growth);
        Some(entries)
    }

    /// The last `count` entries before `end`, in the file's order. `None` if it has fewer.
    pub fn last_before(&self, end: &LogEnd, count: usize) -> Option<Vec<T>> {
        let mut length = FIRST_TAIL;
        loop {
            let start = end.length().saturating_sub(length);
            let bytes = self.bytes_from(start, end.length() - start).ok()?;
            // A first line that is cut is passed over, as a damaged one is.
            let lines = bytes.rsplit(|byte| *byte == b'\n');
            let mut entries: Vec<T> =
                lines.filter_map(|line| self.parse(line).ok()?).take(count).collect();
            if entries.len() == count {
                entries.reverse();
                return Some(entries);
            } else if start == 0 {
                return None;
            }
            length *= 4;
        }
    }

    /// Up to the file as it is now. Call it under the learner's lock.
    pub(super) fn growth(&self) -> Option<Appended> {
        let now = Stamp::of(&self.path())?;
        let noted =
            fs::read(self.growth_path()).ok().and_then(|bytes| postcard::from_bytes(&bytes).ok());
        Some(
            noted
                .filter(|noted: &Appended| noted.until == now)
                .unwrap_or(Appended { since: now, until: now }),
        )
    }

    /// If this fails, the log is only read whole once more.
    pub(super) fn note_growth(&self, _: &Lock, before: Option<Appended>) {
        let Some((before, until)) = before.zip(Stamp::of(&self.path())) else { return };
        if until.length >= SHORT
            && let Ok(bytes) = postcard::to_stdvec(&Appended { since: before.since, until })
        {
            let _ = files::open_or_create(&self.growth_path())
                .and_then(|mut file| file.write_all(&bytes));
        }
    }

    fn growth_path(&self) -> PathBuf {
        self.path().with_file_name(format!(".{}", T::FILE)).with_extension("growth")
    }

    fn bytes_from(&self, start: u64, most: u64) -> io::Result<Vec<u8>> {
        let mut file = files::open(&self.path())?;
        file.seek(SeekFrom::Start(start))?;
        let mut bytes = Vec::new();
        file.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
