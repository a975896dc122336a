//! The PIN of the grown-ups' menu. It guards against accidents, and protects no file.

use serde::{Deserialize, Serialize};

use super::{Change, Damage, DataFolder, StoreError, digest, without_bom};
use crate::typed::fold_phrase;
use crate::{files, limits};

const FILE: &str = "pin.json";

/// Hashed, because people use one PIN for many things.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pin {
    version: u32,
    salt: String,
    sha256: String,
}

impl Pin {
    pub const DIGITS: std::ops::RangeInclusive<usize> = 4..=12;

    pub fn new(typed: &str, salt: u64) -> Option<Self> {
        let digits = fold_phrase(typed);
        let salt = format!("{salt:016x}");
        (Self::DIGITS.contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit()))
            .then(|| Self { version: 1, sha256: digest(&format!("{salt}{digits}")), salt })
    }

    pub fn is(&self, typed: &str) -> bool {
        digest(&format!("{}{}", self.salt, fold_phrase(typed))) == self.sha256
    }
}

impl DataFolder {
    pub fn pin(&self) -> Result<Option<Pin>, StoreError> {
        let path = self.root().join(FILE);
        if !path.exists() {
            return Ok(None);
        }
        let bytes = files::read_limited(&path, limits::RECORD_BYTES)?;
        serde_json::from_slice(without_bom(&bytes)).map_err(|_| Damage::Pin.into())
    }

    pub fn set_pin(&self, change: &Change, pin: Option<&Pin>) -> Result<(), StoreError> {
        let path = self.root().join(FILE);
        match pin {
            Some(pin) => change.write_json(&path, pin),
            None => change.remove(&path),
        }
    }
}
