//! A file to import. It is read twice: to check all of it, and then to take it in.

use std::fs::{self, File};
use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::files::{self, FileError, FileFault};
use crate::limits;

pub struct Incoming {
    /// What the user calls it. It is only ever shown.
    pub(super) name: PathBuf,
    contents: FileSource,
}

enum FileSource {
    /// Not held open, since a folder may have more files than a program may open.
    AtName(FileStamp),
    Copied(File),
    Bytes(Vec<u8>),
}

type FileStamp = (u64, Option<SystemTime>);

impl Incoming {
    /// The file at a path, or every `.json` file directly inside a folder.
    pub fn at(path: &Path) -> Result<Vec<Self>, FileError> {
        let unread = |error| FileError::reading(path, &error);
        let found = path.metadata().map_err(unread)?;
        if found.is_file() {
            let contents = FileSource::AtName(edition(&found));
            return Ok(vec![Self { name: path.to_owned(), contents }]);
        } else if !found.is_dir() {
            return Ok(vec![Self::copied(path.to_owned(), files::open(path).map_err(unread)?)?]);
        }
        let entries = fs::read_dir(path).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let mut paths: Vec<PathBuf> =
            entries.map_err(unread)?.iter().map(|one| one.path()).collect();
        paths.retain(|path| {
            let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes()[0] == b'.');
            let is_json = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json"));
            is_json && !is_hidden && path.is_file()
        });
        paths.sort_unstable();
        let files = paths.iter().map(|path| Self::at(path));
        Ok(files.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect())
    }

    /// What can be read only once, such as a pipe, by way of a temporary file.
    pub fn copied(name: PathBuf, from: impl Read) -> Result<Self, FileError> {
        let limit = limits::STREAMED_EXPORT_BYTES;
        let copy = tempfile::tempfile().and_then(|mut file| {
            io::copy(&mut from.take(limit + 1), &mut file).map(|length| (file, length))
        });
        match copy.map_err(|error| FileError::reading(&name, &error))? {
            (_, length) if length > limit => {
                Err(FileError { path: name, fault: FileFault::TooBig { limit } })
            }
            (file, _) => Ok(Self { name, contents: FileSource::Copied(file) }),
        }
    }

    pub fn of_bytes(name: PathBuf, bytes: Vec<u8>) -> Self {
        Self { name, contents: FileSource::Bytes(bytes) }
    }

    /// From its start. `None` if it is no longer the file that it was.
    pub(super) fn open(&self) -> io::Result<Option<Box<dyn Read + '_>>> {
        Ok(Some(match &self.contents {
            FileSource::AtName(was) => match files::open(&self.name)? {
                file if edition(&file.metadata()?) == *was => Box::new(file),
                _ => return Ok(None),
            },
            FileSource::Copied(file) => {
                let mut file = file;
                file.rewind()?;
                Box::new(file)
            }
            FileSource::Bytes(bytes) => Box::new(Cursor::new(bytes)),
        }))
    }
}

fn edition(file: &fs::Metadata) -> FileStamp {
    (file.len(), file.modified().ok())
}
