//! `folder.json`: the id by which a data folder's files are known elsewhere, and its format.

use serde::{Deserialize, Serialize};

use super::json::write_json;
use super::{Damage, DataFolder, Lock, StoreError, is_newer, resaved, without_bom};
use crate::school::FolderId;
use crate::{files, limits};

pub(super) const FILE: &str = "folder.json";

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct FolderIdentity {
    /// Below [`FolderIdentity::VERSION`] until every record has been upgraded.
    pub version: u32,
    pub id: FolderId,
}

impl FolderIdentity {
    pub const VERSION: u32 = 3;
}

impl DataFolder {
    /// `None` until the first change.
    pub(super) fn identity(&self) -> Result<Option<FolderIdentity>, StoreError> {
        let path = self.root().join(FILE);
        if !path.exists() {
            return Ok(None);
        }
        let bytes = files::read_limited(&path, limits::RECORD_BYTES)?;
        if is_newer(&bytes, FolderIdentity::VERSION) {
            return Err(Damage::Newer(path).into());
        }
        // No work is in it, so a damaged one is replaced.
        Ok(serde_json::from_slice(without_bom(&resaved::as_utf8(&bytes))).ok())
    }

    pub(super) fn id(&self) -> Result<Option<FolderId>, StoreError> {
        Ok(self.identity()?.map(|identity| identity.id))
    }

    pub(super) fn save_identity(
        &self,
        _: &Lock,
        identity: &FolderIdentity,
    ) -> Result<(), StoreError> {
        write_json(&self.root().join(FILE), identity)
    }
}
