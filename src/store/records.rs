//! Classes and assignments: a small JSON file each, so that one bad file spoils nothing else.

use std::path::{Path, PathBuf};

use super::layout::CLASSES;
use super::register::Registered;
use super::resaved::as_utf8;
use super::{Change, Damage, DataFolder, StoreError, is_newer, without_bom};
use crate::school::{Assignment, Class, ClassId, ClassRecord, Name, Record};
use crate::text::Message;
use crate::{files, limits};

/// A record with a folder of its own kind.
pub trait Filed: Record {
    const FOLDER: &str;

    fn stem(key: &str) -> String {
        key.to_owned()
    }
}

impl Filed for ClassRecord {
    const FOLDER: &str = CLASSES;
}

impl Filed for Assignment {
    const FOLDER: &str = "assignments";
}

impl DataFolder {
    /// Every record of a kind, with a message for each file that was left out.
    pub fn records<T: Filed>(&self) -> Result<(Vec<T>, Vec<Message>), StoreError> {
        let mut records = Vec::new();
        let mut troubles = Vec::new();
        for path in self.record_files::<T>()? {
            match read::<T>(&path) {
                Ok(record) if path == self.record_path::<T>(record.key()) => records.push(record),
                // A copy made by hand or by a syncing program is not a second record.
                Ok(_) => {}
                Err(error) => troubles.push(error.message()),
            }
        }
        Ok((records, troubles))
    }

    pub(super) fn record_files<T: Filed>(
        &self,
    ) -> Result<impl Iterator<Item = PathBuf>, StoreError> {
        let is_json =
            |path: &PathBuf| path.extension().is_some_and(|extension| extension == "json");
        Ok(self.list(T::FOLDER)?.into_iter().filter(is_json))
    }

    pub(super) fn check_not_newer<T: Filed>(&self, key: &str) -> Result<(), StoreError> {
        let path = self.record_path::<T>(key);
        match files::read_limited(&path, limits::RECORD_BYTES) {
            Ok(json) if is_newer(&json, T::VERSION) => Err(Damage::Newer(path).into()),
            _ => Ok(()),
        }
    }

    /// A new class, whatever others have the name.
    pub fn add_class(&self, change: &Change, name: &Name) -> Result<Class, StoreError> {
        let mut record = ClassRecord::new(ClassId::drawn(self.surroundings()), name.clone());
        record.made_at = Some(self.now());
        self.save(change, &record).map(|()| record.into())
    }

    pub fn save<T: Filed>(&self, change: &Change, record: &T) -> Result<(), StoreError> {
        self.make_folder(T::FOLDER)?;
        change.write_json(&self.record_path::<T>(record.key()), record)?;
        if T::FOLDER == ClassRecord::FOLDER {
            self.register(change, Registered::Class, record.key())?;
        }
        Ok(())
    }

    /// Changes the record as it is on the disk now. A damaged or newer one is left untouched.
    pub fn update<T: Filed>(
        &self,
        change: &Change,
        key: &str,
        edit: impl FnOnce(&mut T),
    ) -> Result<T, StoreError> {
        let before: T = read(&self.record_path::<T>(key))?;
        let after = before.revised(self.now().to_utc(), edit);
        if after != before {
            self.save(change, &after)?;
        }
        Ok(after)
    }

    pub(super) fn path_of<T: Filed>(&self, record: &T) -> PathBuf {
        self.record_path::<T>(record.key())
    }

    pub(super) fn record_path<T: Filed>(&self, key: &str) -> PathBuf {
        self.root().join(T::FOLDER).join(T::stem(key) + ".json")
    }
}

pub(super) fn read<T: Record>(path: &Path) -> Result<T, StoreError> {
    let bytes = files::read_limited(path, limits::RECORD_BYTES)?;
    let bytes = as_utf8(&bytes);
    let json = without_bom(&bytes);
    match serde_json::from_slice::<T>(json) {
        Ok(record) if record.version() <= T::VERSION => Ok(record),
        _ if is_newer(json, T::VERSION) => Err(Damage::Newer(path.to_owned()).into()),
        _ => Err(Damage::Record(path.to_owned()).into()),
    }
}
