//! The names of the files and folders that several parts of the store know of.

pub const LEARNERS: &str = "learners";
pub const CLASSES: &str = "classes";
/// The doctor's copies.
pub const BACKUPS: &str = "backups";
pub const PROFILE: &str = "profile.json";
