//! The lines of a log's file: reading them, and keeping torn ones out of the way.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

use serde::de::IgnoredAny;

use super::resaved::{as_utf8, utf16_form};
use super::{StoreError, without_bom};
use crate::{files, limits};

/// Where torn and damaged lines are kept, beside the log that they came from.
const SET_ASIDE: &str = "set-aside.txt";

/// The lines that are not blank, with their numbers, each cut to `most` bytes.
pub fn each_line(
    path: &Path,
    most: u64,
    mut visit: impl FnMut(usize, &[u8]) -> Result<(), StoreError>,
) -> Result<(), StoreError> {
    let unread = |error| StoreError::reading(path, &error);
    let mut file = match files::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        other => BufReader::with_capacity(1 << 16, other.map_err(unread)?),
    };
    let mut file: Box<dyn BufRead> = if utf16_form(file.fill_buf().map_err(unread)?).is_some() {
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).map_err(unread)?;
        Box::new(Cursor::new(as_utf8(&bytes).into_owned()))
    } else {
        Box::new(file)
    };
    let mut line = Vec::new();
    let mut number = 0;
    while files::read_line(&mut file, most, &mut line).map_err(unread)? {
        number += 1;
        if let line @ [_, ..] = without_bom(&line).trim_ascii() {
            visit(number, line)?;
        }
    }
    Ok(())
}

/// Ends a whole last line that lacks its newline, or moves a torn one aside. Leaves the file at
/// its end, and returns its length.
pub fn close_last_line(folder: &Path, file: &mut File) -> io::Result<u64> {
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
        set_aside(folder, last)?;
        file.set_len(length - last.len() as u64)?;
    }
    file.seek(SeekFrom::End(0))
}

pub fn set_aside(folder: &Path, line: &[u8]) -> io::Result<()> {
    let mut file = files::open_or_create(&folder.join(SET_ASIDE))?;
    file.seek(SeekFrom::End(0))?;
    file.write_all(&[line, b"\n"].concat())?;
    files::sync(&file)
}
