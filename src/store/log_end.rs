//! Reading only what has been added to a log since it was last read.

use std::io::{self, ErrorKind, Read, Seek, SeekFrom};

use super::{Entry, Log};
use crate::{files, limits};

/// About a line, by which a log that was rewritten is told from one that has grown.
const TAIL: u64 = 512;

/// Where a log once ended.
#[derive(Clone, Default)]
pub struct LogEnd {
    length: u64,
    tail: Vec<u8>,
}

impl<T: Entry> Log<T> {
    pub fn end(&self) -> Option<LogEnd> {
        let length = self.path().metadata().map_or(0, |file| file.len());
        let tail = self.bytes_from(length.saturating_sub(TAIL), length.min(TAIL)).ok()?;
        Some(LogEnd { length, tail })
    }

    /// The entries after `end`, which is moved past them. `None` if anything else has happened to
    /// the log, or very much has been added: it must then be read whole.
    pub fn added(&self, end: &mut LogEnd) -> Option<Vec<T>> {
        let start = end.length.checked_sub(end.tail.len() as u64)?;
        let bytes = self.bytes_from(start, limits::RECORD_BYTES).ok()?;
        let new = bytes.strip_prefix(end.tail.as_slice())?;
        if bytes.len() as u64 == limits::RECORD_BYTES {
            return None;
        }
        let lines = new.split_inclusive(|byte| *byte == b'\n');
        let entries = lines.map(|line| self.parse(line.strip_suffix(b"\n")?).ok()?);
        let entries = entries.collect::<Option<_>>()?;
        end.length += new.len() as u64;
        end.tail = bytes[bytes.len().saturating_sub(TAIL as usize)..].to_vec();
        Some(entries)
    }

    fn bytes_from(&self, start: u64, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match files::open(&self.path()) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            file => {
                let mut file = file?;
                file.seek(SeekFrom::Start(start))?;
                file.take(most).read_to_end(&mut bytes)?;
            }
        }
        Ok(bytes)
    }
}
