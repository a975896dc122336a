//! `leavers.json`: how long children who have left are kept, and whom the owner has been warned of.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Change, Damage, DataFolder, StoreError, is_newer, resaved, without_bom};
use crate::school::LearnerId;
use crate::{files, limits};

const FILE: &str = "leavers.json";
const VERSION: u32 = 3;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Keeping {
    version: u32,
    pub months: u32,
    /// It stands for the day of leaving where no record has one.
    pub set_on: NaiveDate,
    pub warned: BTreeMap<LearnerId, Warned>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Warned {
    pub on: NaiveDate,
    /// One who comes back and leaves again needs another warning.
    pub left_on: NaiveDate,
}

impl Keeping {
    pub fn new(months: u32, set_on: NaiveDate) -> Self {
        Self { version: VERSION, months, set_on, warned: BTreeMap::new() }
    }
}

impl DataFolder {
    /// `None` if leavers are kept for good. So they are if the file is damaged.
    pub fn keeping(&self) -> Result<Option<Keeping>, StoreError> {
        let path = self.root().join(FILE);
        if !path.exists() {
            return Ok(None);
        }
        let bytes = files::read_limited(&path, limits::RECORD_BYTES)?;
        if is_newer(&bytes, VERSION) {
            return Err(Damage::Newer(path).into());
        }
        let keeping = serde_json::from_slice::<Keeping>(without_bom(&resaved::as_utf8(&bytes)));
        Ok(keeping.ok().filter(|it| limits::LEAVER_MONTHS.contains(&it.months)))
    }

    pub fn set_keeping(
        &self,
        change: &Change,
        keeping: Option<&Keeping>,
    ) -> Result<(), StoreError> {
        let path = self.root().join(FILE);
        match keeping {
            Some(keeping) => change.write_json(&path, keeping),
            None => change.remove(&path),
        }
    }
}
