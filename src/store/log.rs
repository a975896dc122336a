//! An append-only file with one JSON object a line.

use std::borrow::Borrow;
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::value::RawValue;

use super::folder::Lock;
use super::{Damage, StoreError, is_newer, without_bom};
use crate::progress::{Attempt, AttemptId, GameStep, Moment};
use crate::text::{Message, msg};
use crate::{files, limits};

/// Where torn and damaged lines are kept, beside the log that they came from.
const SET_ASIDE: &str = "set-aside.txt";

/// A line of a log.
pub trait Entry: Serialize + DeserializeOwned {
    const FILE: &str;
    const VERSION: u32;

    fn version(&self) -> u32;
    fn id(&self) -> &AttemptId;
    fn at(&self) -> Moment;
}

macro_rules! entries {
    ($($entry:ty => $file:literal),*) => {$(
        impl Entry for $entry {
            const FILE: &str = $file;
            const VERSION: u32 = <$entry>::VERSION;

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
entries!(Attempt => "attempts.jsonl", GameStep => "games.jsonl");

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
}

impl<T: Entry> Contents<T> {
    pub(super) fn extend(&mut self, other: Self) {
        self.entries.extend(other.entries);
        self.damage.extend(other.damage);
        self.put_in_order();
    }

    fn put_in_order(&mut self) {
        // Unstable, because a stable sort copies half of a long log even when it is in order.
        self.entries.sort_unstable_by(|a, b| a.at().cmp(&b.at()).then_with(|| a.id().cmp(b.id())));
        self.entries.dedup_by(|a, b| a.id() == b.id());
    }
}

impl<T: Entry> Log<T> {
    pub(super) fn in_folder(folder: PathBuf) -> Self {
        Self { folder, entries: PhantomData }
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
        let (mut entries, mut damaged) = (Vec::new(), Vec::new());
        self.each_line(limits::RECORD_BYTES, |number, line| {
            match self.parse(line)? {
                Some(entry) => entries.extend(keep(entry, line)),
                None => damaged.push(number),
            }
            Ok(())
        })?;
        let damage = damaged.first().map(|first| {
            msg!("log-damaged", path = self.path().as_path(), count = damaged.len(), line = *first)
        });
        Ok(Contents { entries, damage: damage.into_iter().collect() })
    }

    /// Appends the entries that the log lacks, all or none, and counts them.
    pub fn merge(&self, entries: &[impl Borrow<RawValue>]) -> Result<usize, StoreError> {
        let lock = Lock::exclusive(&self.folder)?;
        let mut seen = HashSet::new();
        let mut is_new = |line: &[u8]| -> Result<bool, StoreError> {
            Ok(self.parse(line)?.is_some_and(|entry| seen.insert(entry.id().clone())))
        };
        self.each_line(limits::RECORD_BYTES, |_, line| is_new(line).map(drop))?;
        let (mut lines, mut count) = (Vec::new(), 0);
        for entry in entries.iter().map(|entry| entry.borrow().get().as_bytes()) {
            if is_new(entry)? {
                // An export may have been laid out over many lines. In a string a break is escaped.
                lines.extend(entry.iter().filter(|byte| !matches!(byte, b'\n' | b'\r')));
                lines.push(b'\n');
                count += 1;
            }
        }
        if count > 0 {
            self.append_lines(&lock, &lines)?;
        }
        Ok(count)
    }

    /// Moves the damaged lines out of the log.
    pub(super) fn set_damage_aside(&self) -> Result<(), StoreError> {
        let _lock = Lock::exclusive(&self.folder)?;
        let mut whole = Vec::new();
        // A line of any length is kept whole.
        self.each_line(u64::MAX, |_, line| {
            match self.parse(line)? {
                Some(_) => whole.extend([line, b"\n"].concat()),
                None => set_aside(&self.folder, line)
                    .map_err(|error| StoreError::writing(&self.folder, &error))?,
            }
            Ok(())
        })?;
        Ok(files::write_atomically(&self.path(), &whole)?)
    }

    /// The lines that are not blank, with their numbers, each cut to `most` bytes.
    fn each_line(
        &self,
        most: u64,
        mut visit: impl FnMut(usize, &[u8]) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let unread = |error| StoreError::reading(&self.path(), &error);
        let mut file = match File::open(self.path()) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            other => BufReader::with_capacity(1 << 16, other.map_err(unread)?),
        };
        let (mut line, mut number) = (Vec::new(), 0);
        while files::read_line(&mut file, most, &mut line).map_err(unread)? {
            number += 1;
            if let line @ [_, ..] = without_bom(&line).trim_ascii() {
                visit(number, line)?;
            }
        }
        Ok(())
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

    /// Returns once the entry is on the disk.
    pub fn append(&self, entry: &T) -> Result<(), StoreError> {
        let mut line = serde_json::to_vec(entry)
            .map_err(|error| StoreError::writing(&self.path(), &error.into()))?;
        line.push(b'\n');
        self.append_lines(&Lock::exclusive(&self.folder)?, &line)
    }

    /// Appends whole lines, all or none.
    fn append_lines(&self, _: &Lock, lines: &[u8]) -> Result<(), StoreError> {
        let append = || -> io::Result<()> {
            let mut file = self.open()?;
            let end = self.close_last_line(&mut file)?;
            file.write_all(lines).and_then(|()| file.sync_data()).inspect_err(|_| {
                // Half a line must not stay. If it does, the next append sets it aside.
                let _ = file.set_len(end);
            })?;
            if end == 0 {
                files::sync_folder(&self.folder);
            }
            Ok(())
        };
        append().map_err(|error| StoreError::writing(&self.path(), &error))
    }

    /// Not opened for appending, because Windows cannot then cut a torn line off.
    fn open(&self) -> io::Result<File> {
        File::options().create(true).truncate(false).read(true).write(true).open(self.path())
    }

    /// Ends a whole last line that lacks its newline, or moves a torn one aside. Leaves the file at
    /// its end, and returns its length.
    fn close_last_line(&self, file: &mut File) -> io::Result<u64> {
        let length = file.seek(SeekFrom::End(0))?;
        let mut tail_of = |bytes: u64| -> io::Result<Vec<u8>> {
            let mut tail = Vec::new();
            file.seek(SeekFrom::Start(length.saturating_sub(bytes)))?;
            file.read_to_end(&mut tail)?;
            Ok(tail)
        };
        if matches!(tail_of(1)?[..], [] | [b'\n']) {
            return Ok(length);
        }
        let tail = tail_of(limits::RECORD_BYTES)?;
        let last = tail.rsplit(|byte| *byte == b'\n').next().unwrap_or_default();
        if serde_json::from_slice::<IgnoredAny>(without_bom(last)).is_ok()
            || last.len() as u64 == limits::RECORD_BYTES
        {
            file.write_all(b"\n")?;
        } else {
            set_aside(&self.folder, last)?;
            file.set_len(length - last.len() as u64)?;
        }
        file.seek(SeekFrom::End(0))
    }
}

fn set_aside(folder: &Path, line: &[u8]) -> io::Result<()> {
    let mut file = File::options().create(true).append(true).open(folder.join(SET_ASIDE))?;
    file.write_all(&[line, b"\n"].concat())?;
    file.sync_data()
}
