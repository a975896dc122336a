//! Teachers: a record each. They belong to this computer's server, so no export holds them.

use std::fs;

use super::records::{Filed, read};
use super::{DataFolder, Lock, StoreError};
use crate::files::gone;
use crate::school::{Teacher, TeacherId};

impl Filed for Teacher {
    const FOLDER: &str = "teachers";
}

impl DataFolder {
    pub fn teacher(&self, id: &TeacherId) -> Result<Option<Teacher>, StoreError> {
        let path = self.record_path::<Teacher>(id.as_str());
        path.exists().then(|| read(&path)).transpose()
    }

    pub fn remove_teacher(&self, _: &Lock, id: &TeacherId) -> Result<(), StoreError> {
        let path = self.record_path::<Teacher>(id.as_str());
        Ok(gone(&path, fs::remove_file(&path))?)
    }
}
