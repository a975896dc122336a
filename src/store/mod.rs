//! The data folder: locks, atomic writes, append-only logs and format versions. `docs/data.md`
//! describes the files.

mod access;
mod assignments;
mod backup;
mod change;
mod copies;
mod deleted;
mod doctor;
mod erase;
mod error;
mod folder;
mod identity;
mod journal;
mod json;
mod layout;
mod learners;
mod leavers;
mod lessons;
mod log;
mod log_end;
mod log_lines;
mod moved;
mod pin;
mod records;
mod register;
mod resaved;
mod roll;
mod salvage;
mod saved_fold;
mod teachers;
mod tips;
mod transfer;
mod trouble;
mod under_way;
mod undoing;
mod unfinished;
mod upgrade;

pub use access::{Account, Guesses, Keys, OneTimeLink, Secret, VisitKind, VisitRecord};
pub use assignments::Assignments;
pub use backup::Manifest;
pub use change::Change;
pub use doctor::Finding;
pub use error::{Damage, StoreError};
pub use folder::{DataFolder, Lock, RecordsEdition};
pub use leavers::{Keeping, Warned};
pub use lessons::{LessonsEdition, Shelf};
pub use log::{Contents, Entry, Log};
pub use log_end::LogEnd;
pub use pin::Pin;
pub use roll::Roll;
pub use transfer::{Checked, Exported, Exporter, ImportOptions, Imported, Incoming, Selection};
pub use trouble::Trouble;
pub use under_way::{Dated, Ended, MoveFile, SavedMoves};

use serde::Deserialize;
use sha2::{Digest, Sha256};

/// Whether this JSON says that it has a format version beyond `known`.
fn is_newer(json: &[u8], known: u32) -> bool {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    serde_json::from_slice(without_bom(&resaved::as_utf8(json)))
        .is_ok_and(|found: Versioned| found.version > known.into())
}

/// Notepad puts a byte-order mark at the start of a file that it saves.
fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes)
}

/// SHA-256, in hexadecimal.
fn digest(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}
