//! Backing up the whole school, and restoring it.

use std::fs::File;
use std::path::{Path, PathBuf};

use chrono::NaiveDate;

use crate::app::{Actor, App, Result, Right};
use crate::store::Manifest;

impl App {
    /// `name` is what errors call the file.
    pub fn back_up(&self, by: &Actor, file: &mut File, name: &Path) -> Result<Manifest> {
        self.allow(by, Right::KeepFolder)?;
        Ok(self.folder.back_up(file, name)?)
    }

    /// Only an empty folder can be restored into.
    pub fn can_restore(&self, by: &Actor) -> Result<bool> {
        self.allow(by, Right::KeepFolder)?;
        Ok(self.folder.is_empty()?)
    }

    pub fn restore(&self, by: &Actor, file: &File, name: &Path) -> Result<Manifest> {
        self.allow(by, Right::KeepFolder)?;
        Ok(self.folder.restore(file, name)?)
    }

    /// For a server to call from time to time.
    pub fn keep_daily_backup(&self) -> Result<()> {
        Ok(self.folder.keep_daily_backup()?)
    }

    pub fn latest_daily_backup(&self, by: &Actor) -> Result<Option<(NaiveDate, PathBuf)>> {
        self.allow(by, Right::KeepFolder)?;
        Ok(self.folder.daily_backups()?.into_iter().rfind(|(day, _)| *day <= self.today()))
    }
}
