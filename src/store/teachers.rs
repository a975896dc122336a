//! Teachers: a record each. They belong to this computer's server, so no export holds them.

use super::records::{Filed, read};
use super::{Change, DataFolder, StoreError};
use crate::school::{Teacher, TeacherId};

impl Filed for Teacher {
    const FOLDER: &str = "teachers";
}

impl DataFolder {
    pub fn teacher(&self, id: &TeacherId) -> Result<Option<Teacher>, StoreError> {
        let path = self.record_path::<Teacher>(id.as_str());
        path.exists().then(|| read(&path)).transpose()
    }

    pub fn remove_teacher(&self, change: &Change, id: &TeacherId) -> Result<(), StoreError> {
        change.remove(&self.record_path::<Teacher>(id.as_str()))
    }
}
