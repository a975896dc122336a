//! Reads a backup, which may be any file at all.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use zip::ZipArchive;
use zip::read::ZipFile;

use super::{MANIFEST, Manifest, VERSION, top_names};
use crate::limits;
use crate::store::{Damage, StoreError, is_newer};
use crate::text::msg;

pub(super) struct Backup<'a> {
    pub zip: ZipArchive<BufReader<&'a File>>,
    pub manifest: Manifest,
    /// For errors.
    name: &'a Path,
}

pub(super) type ZipEntry<'a, 'file> = ZipFile<'a, BufReader<&'file File>>;

impl<'a> Backup<'a> {
    pub fn open(file: &'a File, name: &'a Path) -> Result<Self, StoreError> {
        let mut zip = ZipArchive::new(BufReader::new(file)).map_err(|_| not_a_backup(name))?;
        let mut json = Vec::new();
        let entry = zip.by_name(MANIFEST).map_err(|_| not_a_backup(name))?;
        entry.take(limits::RECORD_BYTES).read_to_end(&mut json).map_err(|_| not_a_backup(name))?;
        if is_newer(&json, VERSION) {
            return Err(Damage::Newer(name.to_owned()).into());
        }
        let manifest = serde_json::from_slice(&json).map_err(|_| not_a_backup(name))?;
        Ok(Self { zip, manifest, name })
    }

    /// Reads all of it, against the checksums and the manifest.
    pub fn check(&mut self) -> Result<(), StoreError> {
        let name = self.name;
        let mut files = 0;
        self.each_file(|_, mut entry| {
            files += 1;
            io::copy(&mut entry, &mut io::sink()).map(drop).map_err(|_| not_a_backup(name))
        })?;
        if files == self.manifest.files { Ok(()) } else { Err(not_a_backup(name)) }
    }

    /// With its place in the data folder, whose parts are joined by `/`.
    pub fn each_file(
        &mut self,
        mut visit: impl FnMut(&str, ZipEntry<'_, 'a>) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        for at in 0..self.zip.len() {
            let entry = self.zip.by_index(at).map_err(|_| not_a_backup(self.name))?;
            let inside = entry.name().map_err(|_| not_a_backup(self.name))?.into_owned();
            if inside == MANIFEST || entry.is_dir() {
                continue;
            }
            if !is_in_data_folder(&inside) {
                return Err(not_a_backup(self.name));
            }
            visit(&inside, entry)?;
        }
        Ok(())
    }
}

fn is_in_data_folder(inside: &str) -> bool {
    let is_plain_name = |part: &str| {
        !part.starts_with('.') && Path::new(part).file_name().is_some_and(|name| name == part)
    };
    top_names().any(|top| inside.split('/').next() == Some(top))
        && inside.split('/').all(is_plain_name)
}

fn not_a_backup(name: &Path) -> StoreError {
    StoreError::Refused(msg!("restore-not-a-backup", path = name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_leads_out_of_the_data_folder() {
        assert!(["pin.json", "learners/a1/attempts.jsonl"].into_iter().all(is_in_data_folder));
        for name in ["", "/etc/x", "../x", "learners/../../x", "learners//x", "x", "lock"] {
            assert!(!is_in_data_folder(name), "{name}");
        }
    }
}
