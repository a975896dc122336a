//! One account's ways in.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Account, Secret};
use crate::progress::Moment;
use crate::school::FamilyId;
use crate::store::json::write_json;
use crate::store::{Change, Damage, DataFolder, Lock, StoreError, is_newer, without_bom};
use crate::{files, limits};

const FILE: &str = "keys.json";
const VERSION: u32 = 3;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Keys {
    version: u32,
    /// A learner's or a parent's. It is not hashed, so that a card can be printed again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<Secret>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub one_time_links: Vec<OneTimeLink>,
    /// A grown-up's, as argon2 gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub password: Option<String>,
    /// A child's picture password, by the pictures' numbers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pictures: Option<[u8; 3]>,
    /// A class's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<Secret>,
    /// From devices that are known.
    #[serde(flatten)]
    pub guesses: Guesses,
    /// Counted apart, so that a stranger locks out only strangers.
    pub strangers: Guesses,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Guesses {
    /// Since the last right one.
    pub wrong_guesses: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub locked_until: Option<Moment>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct OneTimeLink {
    pub sha256: Secret,
    pub until: Moment,
    /// Whose tablet it makes of a device.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub family: Option<FamilyId>,
}

impl DataFolder {
    /// A damaged file counts as empty: it lets nobody in, and new keys can be made.
    pub fn keys(&self, account: &Account) -> Result<Keys, StoreError> {
        let path = self.account_folder(account).join(FILE);
        let bytes = if path.exists() {
            files::read_limited(&path, limits::RECORD_BYTES)?
        } else {
            Vec::new()
        };
        if is_newer(&bytes, VERSION) {
            return Err(Damage::Newer(path).into());
        }
        Ok(serde_json::from_slice(without_bom(&bytes)).unwrap_or_default())
    }

    /// Waits for no change to the records, so that signing in is never held up by one.
    pub fn change_keys<T>(
        &self,
        account: &Account,
        edit: impl FnOnce(&mut Keys) -> T,
    ) -> Result<T, StoreError> {
        self.edit_keys(account, edit, write_json)
    }

    /// The same, as a part of a larger change.
    pub fn update_keys<T>(
        &self,
        change: &Change,
        account: &Account,
        edit: impl FnOnce(&mut Keys) -> T,
    ) -> Result<T, StoreError> {
        self.edit_keys(account, edit, |path, keys| change.write_json(path, keys))
    }

    /// Under the account's own lock, so that a link is used once and every guess is counted.
    fn edit_keys<T>(
        &self,
        account: &Account,
        edit: impl FnOnce(&mut Keys) -> T,
        write: impl FnOnce(&Path, &Keys) -> Result<(), StoreError>,
    ) -> Result<T, StoreError> {
        let folder = self.make_private_folder(self.account_folder(account))?;
        let _lock = Lock::exclusive(&folder)?;
        let before = self.keys(account)?;
        let mut keys = before.clone();
        let outcome = edit(&mut keys);
        if keys != before {
            write(&folder.join(FILE), &Keys { version: VERSION, ..keys })?;
        }
        Ok(outcome)
    }
}
