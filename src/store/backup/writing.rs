//! Writes a backup, and reads it back.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::reading::Backup;
use super::{MANIFEST, Manifest, VERSION, top_names};
use crate::files;
use crate::store::access::{ACCESS, VISITS};
use crate::store::layout::LEARNERS;
use crate::store::{DataFolder, Lock, StoreError};

/// Logs shrink to a tenth even at the quickest level.
const COMPRESSION_LEVEL: i64 = 1;

pub(super) struct BackupWriter<'a> {
    pub zip: ZipWriter<BufWriter<FailingOnce<'a>>>,
    /// For errors.
    name: &'a Path,
    pub files: usize,
}

/// A zip writer that is dropped tries to finish, and prints any error itself. So after the first
/// error, which we report, writes only move on.
pub(super) struct FailingOnce<'a> {
    file: &'a mut File,
    has_failed: bool,
}

impl DataFolder {
    /// Fails if there is nothing to back up, or if any file cannot be read. `name` is for errors.
    pub fn back_up(&self, file: &mut File, name: &Path) -> Result<Manifest, StoreError> {
        self.finish_what_was_cut_short();
        // Records stand still meanwhile, and children go on working.
        let _lock = Lock::shared(self.root());
        self.write_backup(file, name)
    }

    pub(super) fn write_backup(
        &self,
        file: &mut File,
        name: &Path,
    ) -> Result<Manifest, StoreError> {
        self.check_not_empty()?;
        let mut writer = BackupWriter::new(file, name);
        for top in top_names() {
            self.add_to(&mut writer, top)?;
        }
        let learners = self.list(LEARNERS)?.iter().filter(|path| path.is_dir()).count();
        let files = writer.files;
        writer.finish(Manifest { version: VERSION, made_at: self.now(), learners, files })
    }

    /// Adds a file, or a folder with all that is in it.
    fn add_to(&self, writer: &mut BackupWriter<'_>, inside: &str) -> Result<(), StoreError> {
        let path = self.inside(inside);
        if !path.is_dir() {
            return writer.add_file(inside, &path);
        }
        // So that no log is copied in the middle of a line.
        let _lock = Lock::shared(&path);
        for entry in self.list(inside)? {
            let Some(name) = entry.file_name().and_then(|name| name.to_str()) else {
                return Err(StoreError::reading(&entry, &ErrorKind::InvalidFilename.into()));
            };
            // A browser that has since been signed out must not come back with a restore.
            let is_signed_in_browsers = inside.starts_with(ACCESS) && name == VISITS;
            if name != Lock::FILE && !is_signed_in_browsers {
                self.add_to(writer, &format!("{inside}/{name}"))?;
            }
        }
        Ok(())
    }
}

impl<'a> BackupWriter<'a> {
    pub fn new(file: &'a mut File, name: &'a Path) -> Self {
        Self {
            zip: ZipWriter::new(BufWriter::new(FailingOnce { file, has_failed: false })),
            name,
            files: 0,
        }
    }

    pub fn unwritten(&self, error: impl Into<io::Error>) -> StoreError {
        StoreError::writing(self.name, &error.into())
    }

    pub fn start(&mut self, inside: &str) -> Result<(), StoreError> {
        let options = SimpleFileOptions::default()
            .compression_level(Some(COMPRESSION_LEVEL))
            .large_file(true);
        self.files += 1;
        self.zip.start_file(inside, options).map_err(|error| self.unwritten(error))
    }

    fn add_file(&mut self, inside: &str, path: &Path) -> Result<(), StoreError> {
        // A link that leads nowhere is there, and fails below.
        if path.symlink_metadata().is_err_and(|error| error.kind() == ErrorKind::NotFound) {
            return Ok(());
        }
        let unread = |error| StoreError::reading(path, &error);
        let mut source = files::open(path).map_err(unread)?;
        self.start(inside)?;
        // Not `io::copy`, whose error would not say which of the two files failed.
        let mut buffer = vec![0; 1 << 16];
        loop {
            let count = source.read(&mut buffer).map_err(unread)?;
            if count == 0 {
                return Ok(());
            }
            self.zip.write_all(&buffer[..count]).map_err(|error| self.unwritten(error))?;
        }
    }

    /// Succeeds only if what was written can be read as a restore would read it.
    pub fn finish(mut self, manifest: Manifest) -> Result<Manifest, StoreError> {
        self.start(MANIFEST)?;
        serde_json::to_writer(&mut self.zip, &manifest).map_err(|error| self.unwritten(error))?;
        let name = self.name;
        let unwritten = |error| StoreError::writing(name, &error);
        let buffer = self.zip.finish().map_err(|error| unwritten(error.into()))?;
        let file = buffer.into_inner().map_err(|error| unwritten(error.into_error()))?.file;
        files::sync(file).map_err(unwritten)?;
        Backup::open(file, name)?.check()?;
        Ok(manifest)
    }
}

impl Write for FailingOnce<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.has_failed {
            self.file.seek_relative(bytes.len() as i64)?;
        } else {
            self.file.write_all(bytes).inspect_err(|_| self.has_failed = true)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl Seek for FailingOnce<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
