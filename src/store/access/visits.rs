//! A signed-in browser is a small file, named by the hash of its cookie's secret. The file is read
//! at every request, so deleting it ends the visit at once. Its time is when it was last used.

use std::fs::{self, File};
use std::io::Write;
use std::ops::Not;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::{Account, Secret};
use crate::files::{self, gone};
use crate::limits;
use crate::school::{FamilyId, LearnerId};
use crate::store::{Change, DataFolder, Pin, StoreError};

pub const VISITS: &str = "visits";

/// How a visit began, which says how long it may be idle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum VisitKind {
    /// By a link, or on a family's device.
    Link,
    /// By a class code or a card, on a device that other children use.
    Classroom,
    Password,
    /// A child's, on the phone of a parent who has handed it over.
    FromParent,
    /// A parent's, which opens nothing until they take the phone back.
    HandedOver,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct VisitRecord {
    version: u32,
    pub stay: VisitKind,
    /// Whose device it is, if it is a family's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub family: Option<FamilyId>,
    /// In format 2, those to whom a family's device had been handed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub children: Vec<LearnerId>,
    /// For a class's device: a child has signed in on it, so it is no stranger's.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_known: bool,
    /// What takes a parent's phone back from their child.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pin: Option<Pin>,
}

impl VisitRecord {
    pub fn new(stay: VisitKind) -> Self {
        Self { version: 3, stay, family: None, children: Vec::new(), is_known: false, pin: None }
    }
}

impl DataFolder {
    /// Not synced, so that a class can sign in together: a power cut only signs someone out. Past
    /// the limit, the account's visits that have been idle longest end, those of known devices last.
    pub fn begin_visit(
        &self,
        account: &Account,
        record: &VisitRecord,
    ) -> Result<Secret, StoreError> {
        let folder = self.make_private_folder(self.account_folder(account).join(VISITS))?;
        let mut others = self.visit_files(account)?;
        if let Some(extra) = (others.len() + 1).checked_sub(limits::VISITS) {
            others.sort_by_cached_key(|path| {
                let is_known = read_visit(path).is_some_and(|visit| visit.is_known);
                (is_known, path.metadata().and_then(|file| file.modified()).ok())
            });
            others[..extra].iter().try_for_each(|path| gone(path, fs::remove_file(path)))?;
        }
        let secret = Secret::drawn(self.surroundings());
        let json = serde_json::to_vec(record).expect("a visit is plain JSON");
        files::open_or_create(&self.visit_path(account, &secret))
            .and_then(|mut file| file.write_all(&json))
            .map_err(|error| StoreError::writing(&folder, &error))?;
        self.touch_visit(account, &secret);
        Ok(secret)
    }

    /// The visit, and when it was last used.
    pub fn visit(&self, account: &Account, secret: &Secret) -> Option<(VisitRecord, SystemTime)> {
        let path = self.visit_path(account, secret);
        let used = path.metadata().and_then(|file| file.modified()).ok()?;
        Some((read_visit(&path)?, used))
    }

    /// If this fails, the visit only ends sooner.
    pub fn touch_visit(&self, account: &Account, secret: &Secret) {
        let file = File::options().write(true).open(self.visit_path(account, secret));
        let _ = file.and_then(|file| files::touch(&file, self.now().into()));
    }

    pub fn end_visit(&self, account: &Account, secret: &Secret) -> Result<(), StoreError> {
        let path = self.visit_path(account, secret);
        Ok(gone(&path, fs::remove_file(&path))?)
    }

    pub fn end_visits(
        &self,
        change: &Change,
        account: &Account,
        but: Option<&Secret>,
    ) -> Result<(), StoreError> {
        let spared = but.map(|secret| self.visit_path(account, secret));
        for path in self.visit_files(account)?.iter().filter(|path| Some(*path) != spared.as_ref())
        {
            change.remove(path)?;
        }
        Ok(())
    }

    pub fn end_visits_of_kind(
        &self,
        change: &Change,
        account: &Account,
        stay: VisitKind,
    ) -> Result<(), StoreError> {
        let is_such = |path: &&PathBuf| read_visit(path).is_some_and(|visit| visit.stay == stay);
        self.visit_files(account)?.iter().filter(is_such).try_for_each(|path| change.remove(path))
    }

    pub(in crate::store) fn has_family_device_of_format_2(&self) -> Result<bool, StoreError> {
        let files = self.visit_files(&Account::Family)?;
        Ok(files.iter().filter_map(|path| read_visit(path)).any(|visit| visit.version == 2))
    }

    fn visit_files(&self, account: &Account) -> Result<Vec<PathBuf>, StoreError> {
        self.list(&format!("{}/{account}/{VISITS}", super::ACCESS))
    }

    fn visit_path(&self, account: &Account, secret: &Secret) -> PathBuf {
        self.account_folder(account).join(VISITS).join(secret.hashed().reveal())
    }
}

fn read_visit(path: &Path) -> Option<VisitRecord> {
    serde_json::from_slice(&files::read_limited(path, limits::RECORD_BYTES).ok()?).ok()
}
