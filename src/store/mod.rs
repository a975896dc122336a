//! The data folder: locks, atomic writes, append-only logs and format versions. `docs/data.md`
//! describes the files.

pub mod doctor;
mod folder;
mod learners;
mod lessons;
mod log;
mod records;
mod roll;

pub use folder::{DataFolder, Lock};
pub use learners::Trouble;
pub use log::{Entry, Log};
pub use roll::Roll;

use serde::Deserialize;

/// Whether this JSON says that it has a format version beyond `known`.
fn is_newer(json: &[u8], known: u32) -> bool {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    serde_json::from_slice(json).is_ok_and(|found: Versioned| found.version > known.into())
}

/// Notepad puts a byte-order mark at the start of a file that it saves.
fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes)
}
