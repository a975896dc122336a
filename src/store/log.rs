//! An append-only file with one JSON object a line.

use std::borrow::Borrow;
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::folder::Lock;
use super::journal::Undo;
use super::log_lines::{close_last_line, each_line, set_aside};
use super::resaved::{as_utf8, utf16_form};
use super::{Change, Damage, StoreError, is_newer};
use crate::progress::{Attempt, AttemptId, GameStep, Moment};
use crate::text::{Message, msg};
use crate::{files, limits};

/// A line of a log.
pub trait Entry: Serialize + DeserializeOwned {
    const FILE: &str;
    const VERSION: u32;
    const IS_MADE_WITH_LEARNER: bool;

    fn version(&self) -> u32;
    fn id(&self) -> &AttemptId;
    fn at(&self) -> Moment;
}

macro_rules! entries {
    ($($entry:ty => $file:literal, $is_made:literal);*) => {$(
        impl Entry for $entry {
            const FILE: &str = $file;
            const VERSION: u32 = <$entry>::VERSION;
            const IS_MADE_WITH_LEARNER: bool = $is_made;

            fn version(&self) -> u32 {
                self.version
            }

            fn id(&self) -> &AttemptId {
                &self.id
            }

            fn at(&self) -> Moment {
                self.at
            }
        }
    )*};
}
entries!(Attempt => "attempts.jsonl", true; GameStep => "games.jsonl", false);

/// One of a learner's logs.
pub struct Log<T> {
    folder: PathBuf,
    entries: PhantomData<T>,
}

pub struct Contents<T> {
    /// Oldest first, each once.
    pub entries: Vec<T>,
    /// Says which lines could not be read, if any.
    pub damage: Vec<Message>,
    pub(super) damaged: Option<DamagedLines>,
    /// Whether the file had them so already.
    pub was_in_order: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct DamagedLines {
    first: usize,
    count: usize,
}

impl DamagedLines {
    pub(super) fn message(self, log: &Path) -> Message {
        msg!("log-damaged", path = log, count = self.count, line = self.first)
    }
}

impl<T: Entry> Contents<T> {
    /// From entries in any order.
    pub fn of(entries: Vec<T>) -> Self {
        let mut contents = Self { entries, damage: Vec::new(), damaged: None, was_in_order: true };
        contents.put_in_order();
        contents
    }

    pub fn extend(&mut self, other: Self) {
        self.entries.extend(other.entries);
        self.damage.extend(other.damage);
        self.put_in_order();
    }

    fn put_in_order(&mut self) {
        self.was_in_order &= self
            .entries
            .is_sorted_by(|a, b| (a.at(), a.id()) < (b.at(), b.id()) && a.id() != b.id());
        // Unstable, because a stable sort copies half of a long log even when it is in order.
        self.entries.sort_unstable_by(|a, b| a.at().cmp(&b.at()).then_with(|| a.id().cmp(b.id())));
        self.entries.dedup_by(|a, b| a.id() == b.id());
    }
}

impl<T: Entry> Log<T> {
    pub(super) fn in_folder(folder: PathBuf) -> Self {
        Self { folder, entries: PhantomData }
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join(T::FILE)
    }

    /// A damaged line is passed over and reported. A line of a newer format refuses the whole log.
    pub fn read(&self) -> Result<Contents<T>, StoreError> {
        let mut contents = self.gather(|entry, _| Some(entry))?;
        contents.put_in_order();
        Ok(contents)
    }

    /// Each line once and exactly as written, so that unknown fields travel too.
    pub fn raw_entries(
        &self,
        mut visit: impl FnMut(T),
    ) -> Result<Contents<Box<RawValue>>, StoreError> {
        let mut seen = HashSet::new();
        self.gather(|entry, line| {
            seen.insert(entry.id().clone()).then(|| visit(entry))?;
            serde_json::from_slice(line).ok()
        })
    }

    fn gather<U>(
        &self,
        mut keep: impl FnMut(T, &[u8]) -> Option<U>,
    ) -> Result<Contents<U>, StoreError> {
        let _lock = Lock::shared(&self.folder);
        let mut entries = Vec::new();
        let mut damaged = Vec::new();
        each_line(&self.path(), limits::RECORD_BYTES, |number, line| {
            match self.parse(line)? {
                Some(entry) => entries.extend(keep(entry, line)),
                None => damaged.push(number),
            }
            Ok(())
        })?;
        let damaged = damaged.first().map(|&first| DamagedLines { first, count: damaged.len() });
        let damage = damaged.iter().map(|lines| lines.message(&self.path())).collect();
        Ok(Contents { entries, damage, damaged, was_in_order: true })
    }

    /// Appends the entries that the log lacks, and counts them.
    pub fn merge(
        &self,
        change: &Change,
        entries: &[impl Borrow<RawValue>],
    ) -> Result<usize, StoreError> {
        let lock = Lock::exclusive(&self.folder)?;
        let (lines, ids) = self.lacking(entries)?;
        let count = ids.len();
        if count > 0 {
            let length = self.made_ready(&lock)?.1;
            change.note(&Undo::TakeOutLines { path: change.inside(&self.path()), length, ids })?;
            self.append_lines(&lock, &lines)?;
        }
        Ok(count)
    }

    /// Undoes a merge that began at `length`.
    pub(super) fn take_out(&self, length: u64, ids: &HashSet<AttemptId>) -> Result<(), StoreError> {
        let path = self.path();
        if !path.exists() {
            return Ok(());
        }
        let _lock = Lock::exclusive(&self.folder)?;
        let bytes = fs::read(&path).map_err(|error| StoreError::reading(&path, &error))?;
        let Some((before, after)) = bytes.split_at_checked(length as usize) else { return Ok(()) };
        let mut own_work = Vec::new();
        for line in after.split_inclusive(|byte| *byte == b'\n') {
            if self.parse(line)?.is_some_and(|entry| !ids.contains(entry.id())) {
                own_work.extend(line);
            }
        }
        if own_work.is_empty() {
            return files::cut(&path, length).map_err(|error| StoreError::writing(&path, &error));
        }
        Ok(files::write_atomically(&path, &[before, &own_work].concat())?)
    }

    /// Those of the entries that the log lacks, as lines, and their ids.
    fn lacking(
        &self,
        entries: &[impl Borrow<RawValue>],
    ) -> Result<(Vec<u8>, HashSet<AttemptId>), StoreError> {
        let mut seen = HashSet::new();
        each_line(&self.path(), limits::RECORD_BYTES, |_, line| {
            seen.extend(self.parse(line)?.map(|entry| entry.id().clone()));
            Ok(())
        })?;
        let mut lines = Vec::new();
        let mut ids = HashSet::new();
        for json in entries.iter().map(|entry| entry.borrow().get().as_bytes()) {
            let Some(entry) = self.parse(json)? else { continue };
            if !seen.contains(entry.id()) && ids.insert(entry.id().clone()) {
                // An export may have been laid out over many lines. In a string a break is escaped.
                lines.extend(json.iter().filter(|byte| !matches!(byte, b'\n' | b'\r')));
                lines.push(b'\n');
            }
        }
        Ok((lines, ids))
    }

    /// Whether a copy of this log could be taken in.
    pub(super) fn check_copy(&self, copy: &Path) -> Result<(), StoreError> {
        each_line(copy, limits::RECORD_BYTES, |_, line| match self.parse(line) {
            Ok(_) => Ok(()),
            Err(_) => Err(Damage::Newer(copy.to_owned()).into()),
        })
    }

    /// Adds what a copy of this log has and the log lacks. The copy's damaged lines are set aside.
    pub(super) fn take_in(&self, copy: &Path) -> Result<(), StoreError> {
        let mut whole: Vec<Box<RawValue>> = Vec::new();
        each_line(copy, u64::MAX, |_, line| {
            match self.parse(line)?.and_then(|_| serde_json::from_slice(line).ok()) {
                Some(entry) => whole.push(entry),
                None => set_aside(&self.folder, line)
                    .map_err(|error| StoreError::writing(&self.folder, &error))?,
            }
            Ok(())
        })?;
        let lock = Lock::exclusive(&self.folder)?;
        let (lines, _) = self.lacking(&whole)?;
        if lines.is_empty() { Ok(()) } else { self.append_lines(&lock, &lines) }
    }

    /// Moves the damaged lines out of the log.
    pub(super) fn set_damage_aside(&self) -> Result<(), StoreError> {
        let _lock = Lock::exclusive(&self.folder)?;
        let mut whole = Vec::new();
        // A line of any length is kept whole.
        each_line(&self.path(), u64::MAX, |_, line| {
            match self.parse(line)? {
                Some(_) => whole.extend([line, b"\n"].concat()),
                None => set_aside(&self.folder, line)
                    .map_err(|error| StoreError::writing(&self.folder, &error))?,
            }
            Ok(())
        })?;
        Ok(files::write_atomically(&self.path(), &whole)?)
    }

    /// `None` for a damaged line.
    pub(super) fn parse(&self, line: &[u8]) -> Result<Option<T>, StoreError> {
        let entry = str::from_utf8(line).ok().and_then(|line| serde_json::from_str::<T>(line).ok());
        match entry {
            Some(entry) if entry.version() <= T::VERSION => Ok(Some(entry)),
            _ if is_newer(line, T::VERSION) => Err(Damage::Newer(self.path()).into()),
            _ => Ok(None),
        }
    }

    /// Fails now, before any work is done, if the folder is read-only or the disk is full.
    pub fn check_writable(&self) -> Result<(), StoreError> {
        let probe = || -> io::Result<()> {
            self.open()?;
            tempfile::tempfile_in(&self.folder)?.write_all(&[0; 512])
        };
        probe().map_err(|error| StoreError::writing(&self.path(), &error))
    }

    pub fn has(&self, id: &AttemptId) -> Result<bool, StoreError> {
        let mut is_found = false;
        each_line(&self.path(), limits::RECORD_BYTES, |_, line| {
            // Searching a line is far quicker than reading it.
            if str::from_utf8(line).is_ok_and(|line| line.contains(id.as_str())) {
                is_found |= self.parse(line)?.is_some_and(|entry| entry.id() == id);
            }
            Ok(())
        })?;
        Ok(is_found)
    }

    /// Returns once the entry is on the disk.
    pub fn append(&self, entry: &T) -> Result<(), StoreError> {
        let mut line = serde_json::to_vec(entry)
            .map_err(|error| StoreError::writing(&self.path(), &error.into()))?;
        line.push(b'\n');
        self.append_lines(&Lock::exclusive(&self.folder)?, &line)
    }

    /// Appends whole lines, all or none.
    fn append_lines(&self, lock: &Lock, lines: &[u8]) -> Result<(), StoreError> {
        let (mut file, end) = self.made_ready(lock)?;
        let growth = self.growth();
        let mut append = || -> io::Result<()> {
            file.write_all(lines).and_then(|()| files::sync(&file)).inspect_err(|_| {
                // Half a line must not stay. If it does, the next append sets it aside.
                let _ = file.set_len(end);
            })?;
            self.note_begun();
            self.note_growth(lock, growth);
            if end == 0 {
                files::sync_folder(&self.folder);
            }
            Ok(())
        };
        append().map_err(|error| StoreError::writing(&self.path(), &error))
    }

    /// The file, at its end and ready for a new line, and its length.
    fn made_ready(&self, _: &Lock) -> Result<(File, u64), StoreError> {
        self.save_as_utf8()?;
        let open = || -> io::Result<(File, u64)> {
            let mut file = self.open()?;
            let end = close_last_line(&self.folder, &mut file)?;
            Ok((file, end))
        };
        open().map_err(|error| StoreError::writing(&self.path(), &error))
    }

    /// Not opened for appending, because Windows cannot then cut a torn line off.
    fn open(&self) -> io::Result<File> {
        self.note_any_loss()?;
        files::open_or_create(&self.path())
    }

    /// Lines of UTF-8 cannot be added to a log that was saved again as UTF-16.
    fn save_as_utf8(&self) -> Result<(), StoreError> {
        let path = self.path();
        let mut start = [0; 4];
        let is_read = files::open(&path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
        if is_read && utf16_form(&start).is_some() {
            let bytes = fs::read(&path).map_err(|error| StoreError::reading(&path, &error))?;
            files::write_atomically(&path, &as_utf8(&bytes))?;
        }
        Ok(())
    }
}
