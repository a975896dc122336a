//! The files of a class list: from the disk, or from a page.

use std::fs;
use std::path::Path;

use chrono::NaiveDate;

use crate::app::Upload;
use crate::files::{FileError, FileFault};
use crate::limits;
use crate::school::roster::{self, Choices, ExportFile, Reading, may_hold_a_list};

impl Upload {
    /// Names, or cells of a spreadsheet, that were pasted. Messages call them `name`.
    pub fn pasted(name: &str, text: &str) -> Self {
        Self { name: name.into(), bytes: text.into() }
    }

    pub(in crate::app) fn read_roster(
        uploads: &[Self],
        choices: &Choices,
        today: NaiveDate,
    ) -> Result<Reading, FileError> {
        let limit = limits::ROSTER_BYTES;
        if let Some(big) = uploads.iter().find(|upload| upload.bytes.len() as u64 > limit) {
            return Err(FileError { path: big.name.clone(), fault: FileFault::TooBig { limit } });
        }
        let names: Vec<_> = uploads.iter().map(|upload| upload.name.to_string_lossy()).collect();
        let files = names.iter().zip(uploads).map(|(name, upload)| (&**name, &upload.bytes[..]));
        Ok(roster::read(&files.collect::<Vec<_>>(), choices, today))
    }

    /// A file, or a folder's lists. An export's list of people brings the files beside it.
    pub fn roster_at(path: &Path) -> Result<Vec<Self>, FileError> {
        let read = |path: &Path| Self::read(path, limits::ROSTER_BYTES);
        let kind = |path: &Path| ExportFile::named(&path.to_string_lossy());
        let lists_people = |path: &Path| ExportFile::lists_people(&path.to_string_lossy());
        let listed = |folder: &Path| {
            let shown = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
            let entries = fs::read_dir(shown).map_err(|error| FileError::reading(shown, &error))?;
            let mut paths: Vec<_> =
                entries.flatten().map(|it| folder.join(it.file_name())).collect();
            paths.retain(|path| path.is_file() && may_hold_a_list(&path.to_string_lossy()));
            paths.sort();
            Ok(paths)
        };
        let paths = if path.is_dir() {
            let mut paths: Vec<_> = listed(path)?;
            if paths.iter().any(|path| lists_people(path)) {
                paths.retain(|path| kind(path).is_some());
                paths.sort_by_key(|path| kind(path));
            } else if paths.is_empty() {
                return Err(FileError { path: path.to_owned(), fault: FileFault::IsFolder });
            }
            paths
        } else {
            let folder = path.parent().filter(|_| lists_people(path));
            let mut paths = folder.and_then(|folder| listed(folder).ok()).unwrap_or_default();
            paths.retain(|other| kind(other).is_some() && !lists_people(other));
            paths.insert(0, path.to_owned());
            paths
        };
        paths.iter().take(limits::ROSTER_FILES).map(|path| read(path)).collect()
    }
}
