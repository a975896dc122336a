//! Reading files as people save them, and writing files so that a crash leaves the old or the new.

mod encoding;
#[cfg(test)]
pub mod faults;
mod sharing;
mod stamp;
mod systems;

use std::fs::{self, File};
use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

pub use encoding::{Decoded, Encoding, Spelling, decode, spellings};
#[cfg(test)]
use faults::before_write;
pub use sharing::{FolderUsers, make_folders, open_or_create, touch};
pub use stamp::Stamp;
pub use systems::{open, patiently};

use crate::text::{Message, msg};

/// Begins the name of a file that is being written.
pub const DRAFT_PREFIX: &str = ".writing-";

#[derive(Clone, Debug, PartialEq)]
pub struct FileError {
    pub path: PathBuf,
    pub fault: FileFault,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileFault {
    Missing,
    IsFolder,
    TooBig { limit: u64 },
    Unreadable { cause: String },
    Busy,
    DiskFull,
    ReadOnly,
    Unwritable { cause: String },
}

impl FileError {
    pub fn reading(path: &Path, error: &io::Error) -> Self {
        let fault = match error.kind() {
            ErrorKind::NotFound => FileFault::Missing,
            ErrorKind::IsADirectory => FileFault::IsFolder,
            _ if systems::is_held(path, error) => FileFault::Busy,
            _ => FileFault::Unreadable { cause: error.to_string() },
        };
        Self { path: path.to_owned(), fault }
    }

    pub fn writing(path: &Path, error: &io::Error) -> Self {
        let fault = match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                FileFault::DiskFull
            }
            _ if systems::is_held(path, error) => FileFault::Busy,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => FileFault::ReadOnly,
            _ => FileFault::Unwritable { cause: error.to_string() },
        };
        Self { path: path.to_owned(), fault }
    }

    /// Whether the file is there but was not seen, so that nothing is known against its contents.
    pub fn hides_contents(&self) -> bool {
        matches!(self.fault, FileFault::Unreadable { .. } | FileFault::Busy)
    }

    pub fn message(&self) -> Message {
        let path = self.path.as_path();
        match &self.fault {
            FileFault::Missing => msg!("file-missing", path = path),
            FileFault::IsFolder => msg!("file-is-folder", path = path),
            FileFault::TooBig { limit } => msg!("file-too-big", path = path, limit = limit / 1024),
            FileFault::Unreadable { cause } => {
                msg!("file-unreadable", path = path, cause = cause.as_str())
            }
            FileFault::Busy => msg!("file-busy", path = path),
            FileFault::DiskFull => msg!("disk-full", path = path),
            FileFault::ReadOnly => msg!("read-only", path = path),
            FileFault::Unwritable { cause } => {
                msg!("file-unwritable", path = path, cause = cause.as_str())
            }
        }
    }
}

/// The bytes of a file that is no larger than `limit`.
pub fn read_limited(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| FileError::reading(path, &error))?;
    if bytes.len() as u64 > limit {
        return Err(FileError { path: path.to_owned(), fault: FileFault::TooBig { limit } });
    }
    Ok(bytes)
}

/// Reads a line into `line`, without its ending, and tells whether there was one. Of a longer line
/// only the first `most` bytes are kept.
pub fn read_line(input: &mut impl BufRead, most: u64, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    let read = input.by_ref().take(most).read_until(b'\n', line)?;
    if line.last() != Some(&b'\n') && read as u64 == most {
        input.skip_until(b'\n')?;
    }
    while line.pop_if(|byte| matches!(byte, b'\n' | b'\r')).is_some() {}
    Ok(read > 0)
}

/// Replaces a file in one step, and returns once it is on the disk.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    fill_atomically(path, |file| {
        file.write_all(bytes).map_err(|error| FileError::writing(path, &error))
    })
}

/// Replaces a file in one step, and does not wait for the disk. For what can be made again.
pub fn write_disposable(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempfile_in(folder_of(path))?;
    sharing::share(draft.as_file(), folder_of(path));
    draft.write_all(bytes)?;
    Ok(draft.persist(path).map(drop)?)
}

/// As [`write_atomically`], for what is too large to hold. If `fill` fails, the old file stays.
pub fn fill_atomically<T, E: From<FileError>>(
    path: &Path,
    fill: impl FnOnce(&mut File) -> Result<T, E>,
) -> Result<T, E> {
    replace(path, FolderUsers::AsItsFolder, fill)
}

/// The same, for a file that only its maker may read.
pub fn fill_privately<T, E: From<FileError>>(
    path: &Path,
    fill: impl FnOnce(&mut File) -> Result<T, E>,
) -> Result<T, E> {
    replace(path, FolderUsers::UserAlone, fill)
}

fn replace<T, E: From<FileError>>(
    path: &Path,
    audience: FolderUsers,
    fill: impl FnOnce(&mut File) -> Result<T, E>,
) -> Result<T, E> {
    let is_private = audience == FolderUsers::UserAlone;
    let folder = folder_of(path);
    let unwritten = |error: io::Error| FileError::writing(path, &error);
    before_write().map_err(unwritten)?;
    let mut builder = tempfile::Builder::new();
    // Never more open than its folder, even for a moment.
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let most = if is_private { 0o600 } else { 0o666 };
        let mode = folder.metadata().map_err(unwritten)?.permissions().mode() & most;
        builder.permissions(PermissionsExt::from_mode(mode));
    }
    let mut file = builder.prefix(DRAFT_PREFIX).tempfile_in(folder).map_err(unwritten)?;
    if !is_private && !sharing::is_sticky(folder) {
        sharing::share(file.as_file(), folder);
    }
    let filled = fill(file.as_file_mut())?;
    sync(file.as_file()).map_err(unwritten)?;
    let mut draft = Some(file.into_temp_path());
    let replace = || {
        before_write()?;
        draft.take().map_or(Ok(()), |it| it.persist(path)).map_err(|failed| {
            draft = Some(failed.path);
            failed.error
        })
    };
    patiently(replace).map_err(unwritten)?;
    sync_folder(folder);
    Ok(filled)
}

/// Moves a file or a folder, and returns once that is on the disk.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    before_write()?;
    patiently(|| fs::rename(from, to))?;
    sync_folder(folder_of(to));
    sync_folder(folder_of(from));
    Ok(())
}

/// Deletes a file, or a folder with all that is in it. One that is missing is as good.
pub fn remove(path: &Path) -> io::Result<()> {
    before_write()?;
    let delete = || if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
    match patiently(delete) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removal => removal.map(|()| sync_folder(folder_of(path))),
    }
}

/// Keeps only the start of a file.
pub fn cut(path: &Path, length: u64) -> io::Result<()> {
    before_write()?;
    let file = open_or_create(path)?;
    file.set_len(length)?;
    sync(&file)
}

/// A copy that is shared as the file's own folder is, wherever it waits.
pub fn copy_to_put_back(path: &Path, copy: &Path) -> io::Result<()> {
    before_write()?;
    let mut file = File::create(copy)?;
    sharing::share(&file, folder_of(path));
    io::copy(&mut open(path)?, &mut file)?;
    sync(&file)?;
    sync_folder(folder_of(copy));
    Ok(())
}

#[cfg(not(test))]
fn before_write() -> io::Result<()> {
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The outcome of a removal, for which a path that was already missing is as good.
pub fn gone(path: &Path, removal: io::Result<()>) -> Result<(), FileError> {
    match removal {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(FileError::writing(path, &error)),
        _ => Ok(()),
    }
}

/// Returns once the file is on the disk.
pub fn sync(file: &File) -> io::Result<()> {
    before_write()?;
    systems::sync(file)
}

/// Makes new names in a folder durable. Windows and some network drives cannot, and need not.
pub fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| systems::sync(&folder));
}

/// The whole path with links followed, as far as it exists.
pub fn resolved(path: &Path) -> PathBuf {
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let mut real = PathBuf::new();
    for part in whole.components() {
        if part == std::path::Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
        }
        // Only a link is canonicalised, since on Windows that gives a form that people cannot use.
        if real.is_symlink() {
            real = real.canonicalize().unwrap_or(real);
        }
    }
    real
}
