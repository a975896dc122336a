//! Writing a value as a file of JSON.

use std::path::Path;

use serde::Serialize;

use super::StoreError;
use crate::text::msg;
use crate::{files, limits};

/// For a file that is a whole change by itself.
pub(super) fn write_json(path: &Path, value: &impl Serialize) -> Result<(), StoreError> {
    Ok(files::write_atomically(path, &as_json(path, value)?)?)
}

/// Refuses what would be too large to read again.
pub(super) fn as_json(path: &Path, value: &impl Serialize) -> Result<Vec<u8>, StoreError> {
    let mut json = serde_json::to_vec_pretty(value)
        .map_err(|error| StoreError::writing(path, &error.into()))?;
    json.push(b'\n');
    if json.len() as u64 > limits::RECORD_BYTES {
        let limit = limits::RECORD_BYTES >> 10;
        return Err(StoreError::Refused(msg!("record-too-big", limit = limit)));
    }
    Ok(json)
}
