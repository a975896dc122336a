//! What lets people in: links, passwords, codes and visits. All of it is under `access/`, which no
//! export, report or doctor's copy reads, with a folder for each account.

mod account;
mod keys;
mod visits;

use std::path::PathBuf;

pub use account::{Account, Secret};
pub use keys::{Guesses, Keys, OneTimeLink};
pub(super) use visits::VISITS;
pub use visits::{VisitKind, VisitRecord};

use super::{Change, DataFolder, StoreError};
use crate::files::{self, FolderUsers};

pub(super) const ACCESS: &str = "access";

impl DataFolder {
    pub(super) fn account_folder(&self, account: &Account) -> PathBuf {
        self.root().join(ACCESS).join(account.to_string())
    }

    /// Closed to those who may only read the data folder.
    pub(super) fn make_private_folder(&self, path: PathBuf) -> Result<PathBuf, StoreError> {
        self.make_folder("")?;
        let created = files::make_folders(&path, FolderUsers::Writers, self.root());
        created.map_err(|error| StoreError::writing(&path, &error)).map(|()| path)
    }

    /// Where the server keeps what it has from a certificate authority.
    pub fn certificate_folder(&self) -> Result<PathBuf, StoreError> {
        self.make_private_folder(self.root().join(ACCESS).join("certificate"))
    }

    /// Ends the account's links, passwords and visits.
    pub fn close_account(&self, change: &Change, account: &Account) -> Result<(), StoreError> {
        change.remove(&self.account_folder(account))
    }
}
