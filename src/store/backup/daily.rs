//! The dated backups that a running server keeps, and taking an erased child out of them.

use std::collections::BTreeSet;
use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use chrono::NaiveDate;

use super::Manifest;
use super::reading::Backup;
use super::writing::BackupWriter;
use crate::files::{self, gone};
use crate::limits;
use crate::school::{Assignment, LearnerId};
use crate::store::access::ACCESS;
use crate::store::erase::{ERASED, without_learners};
use crate::store::json::as_json;
use crate::store::layout::LEARNERS;
use crate::store::records::Filed;
use crate::store::register::REGISTER;
use crate::store::{Account, DataFolder, Lock, StoreError, without_bom};

pub const DAILY: &str = "daily-backups";
const NAME_FORMAT: &str = "%Y-%m-%d.zip";
const KEPT: usize = 5;

impl DataFolder {
    /// Each with its day, oldest first.
    pub fn daily_backups(&self) -> Result<Vec<(NaiveDate, PathBuf)>, StoreError> {
        let dated = |path: PathBuf| {
            let day = NaiveDate::parse_from_str(path.file_name()?.to_str()?, NAME_FORMAT).ok()?;
            Some((day, path))
        };
        Ok(self.list(DAILY)?.into_iter().filter_map(dated).collect())
    }

    /// Does nothing if today has one, or if there is nothing to keep.
    pub fn keep_daily_backup(&self) -> Result<(), StoreError> {
        let path = self.inside(DAILY).join(self.now().format(NAME_FORMAT).to_string());
        if path.exists() || self.is_empty()? {
            return Ok(());
        }
        let lock = self.lock()?;
        self.make_private_folder(self.inside(DAILY))?;
        self.remove_unfinished_backups(&lock)?;
        files::fill_atomically(&path, |file| self.write_backup(file, &path))?;
        // Today's stays even if a wrong clock has dated others later.
        let all = self.daily_backups()?;
        let others = all.iter().rev().filter(|(_, other)| *other != path);
        for (_, old) in others.skip(KEPT - 1) {
            gone(old, fs::remove_file(old))?;
        }
        Ok(())
    }

    /// A backup that is damaged cannot be restored, and may still hold the child, so it is deleted.
    pub(in crate::store) fn erase_from_daily_backups(
        &self,
        lock: &Lock,
        ids: &[LearnerId],
    ) -> Result<(), StoreError> {
        self.remove_unfinished_backups(lock)?;
        for (_, path) in self.daily_backups()? {
            match files::fill_atomically(&path, |file| {
                copy_without(&path, BackupWriter::new(file, &path), ids)
            }) {
                Err(StoreError::Refused(_)) => gone(&path, fs::remove_file(&path))?,
                other => other?,
            }
        }
        Ok(())
    }

    fn remove_unfinished_backups(&self, _: &Lock) -> Result<(), StoreError> {
        for entry in fs::read_dir(self.inside(DAILY)).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(files::DRAFT_PREFIX) {
                gone(&entry.path(), fs::remove_file(entry.path()))?;
            }
        }
        Ok(())
    }
}

/// The copy has the marks of erasure, so that after a restore an old export brings nobody back.
fn copy_without(
    path: &Path,
    mut writer: BackupWriter<'_>,
    ids: &[LearnerId],
) -> Result<(), StoreError> {
    let file = files::open(path).map_err(|error| StoreError::reading(path, &error))?;
    let mut backup = Backup::open(&file, path)?;
    let mut unchanged = Vec::new();
    let mut learners = BTreeSet::new();
    backup.each_file(|inside, entry| {
        if is_theirs(inside, ids) {
            return Ok(());
        }
        if let Some(work) = assignment_in(inside, entry) {
            let Some(rest) = without_learners(&work, ids) else { return Ok(()) };
            if rest != work {
                writer.start(inside)?;
                let json = as_json(path, &rest)?;
                return writer
                    .zip
                    .write_all(&json)
                    .map_err(|error| StoreError::writing(path, &error));
            }
        }
        unchanged.push(inside.to_owned());
        if let [LEARNERS, id, _, ..] = inside.split('/').collect::<Vec<_>>()[..] {
            learners.insert(id.to_owned());
        }
        Ok(())
    })?;
    for inside in &unchanged {
        let entry = backup.zip.by_name(inside);
        let entry = entry.map_err(|error| StoreError::reading(path, &error.into()))?;
        writer.zip.raw_copy_file(entry).map_err(|error| writer.unwritten(error))?;
        writer.files += 1;
    }
    for id in ids {
        writer.start(&format!("{ERASED}/{id}"))?;
    }
    let manifest = Manifest { learners: learners.len(), files: writer.files, ..backup.manifest };
    writer.finish(manifest).map(drop)
}

fn is_theirs(inside: &str, ids: &[LearnerId]) -> bool {
    ids.iter().any(|id| {
        let places = [
            format!("{LEARNERS}/{id}"),
            format!("{REGISTER}/{LEARNERS}/{id}"),
            format!("{ERASED}/{id}"),
            format!("{ACCESS}/{}", Account::Learner(id.clone())),
            format!("{ACCESS}/{}", Account::Parent(id.clone())),
        ];
        places.iter().any(|place| Path::new(inside).starts_with(place))
    })
}

fn assignment_in(inside: &str, entry: impl Read) -> Option<Assignment> {
    if !Path::new(inside).starts_with(Assignment::FOLDER) {
        return None;
    }
    let mut json = Vec::new();
    entry.take(limits::RECORD_BYTES).read_to_end(&mut json).ok()?;
    serde_json::from_slice(without_bom(&json)).ok()
}
