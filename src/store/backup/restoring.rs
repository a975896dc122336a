//! Restores a backup into an empty folder. It is unpacked out of sight and then moved into place, and
//! a move that is cut short is finished by the next sumdeck to open the folder.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use super::Manifest;
use super::reading::Backup;
use crate::files::{self, FolderUsers, gone};
use crate::store::access::ACCESS;
use crate::store::{DataFolder, Lock, StoreError, identity};
use crate::text::msg;

const UNPACKING: &str = ".unpacking";
const UNPACKED: &str = ".unpacked";

impl DataFolder {
    /// `name` is for errors.
    pub fn restore(&self, file: &File, name: &Path) -> Result<Manifest, StoreError> {
        let mut backup = Backup::open(file, name)?;
        backup.check()?;
        let lock = self.lock()?;
        if !self.is_empty()? {
            return Err(StoreError::Refused(msg!("restore-not-empty", path = self.root())));
        }
        let unpacking = self.inside(UNPACKING);
        let unpacked = self.inside(UNPACKED);
        gone(&unpacking, fs::remove_dir_all(&unpacking))?;
        if let Err(error) = self.unpack(&mut backup) {
            let _ = fs::remove_dir_all(&unpacking);
            return Err(error);
        }
        // The folder becomes the one that was backed up, in that one's format.
        let own_id = self.inside(identity::FILE);
        gone(&own_id, fs::remove_file(&own_id))?;
        files::patiently(|| fs::rename(&unpacking, &unpacked))
            .map_err(|error| StoreError::writing(&unpacked, &error))?;
        files::sync_folder(self.root());
        self.finish_restoring(&lock)?;
        Ok(backup.manifest)
    }

    pub fn is_restoring(&self) -> bool {
        [UNPACKING, UNPACKED].iter().any(|name| self.inside(name).exists())
    }

    /// What was only half unpacked is thrown away.
    pub fn finish_restoring(&self, _: &Lock) -> Result<(), StoreError> {
        let unpacking = self.inside(UNPACKING);
        let unpacked = self.inside(UNPACKED);
        gone(&unpacking, fs::remove_dir_all(&unpacking))?;
        if unpacked.exists() {
            move_into(&unpacked, self.root())
                .map_err(|error| StoreError::writing(self.root(), &error))?;
        }
        Ok(())
    }

    fn unpack(&self, backup: &mut Backup<'_>) -> Result<(), StoreError> {
        self.make_folder(UNPACKING)?;
        backup.each_file(|inside, mut entry| {
            let path = self.inside(&format!("{UNPACKING}/{inside}"));
            let audience = if inside.starts_with(ACCESS) {
                FolderUsers::Writers
            } else {
                FolderUsers::AsItsFolder
            };
            let folder = path.parent().unwrap_or(self.root());
            let mut write = || {
                files::make_folders(folder, audience, self.root())?;
                let mut file = files::open_or_create(&path)?;
                io::copy(&mut entry, &mut file)?;
                files::sync(&file)
            };
            write().map_err(|error| StoreError::writing(&path, &error))?;
            files::sync_folder(folder);
            Ok(())
        })
    }
}

/// Folders that both have are joined, since the owner may be signed in already.
fn move_into(from: &Path, to: &Path) -> io::Result<()> {
    if !to.is_dir() {
        return files::patiently(|| fs::rename(from, to));
    }
    for entry in fs::read_dir(from)?.collect::<io::Result<Vec<_>>>()? {
        move_into(&entry.path(), &to.join(entry.file_name()))?;
    }
    files::sync_folder(to);
    fs::remove_dir(from)
}
