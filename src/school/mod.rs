//! Learners and their names.

mod name;
mod profile;

pub use name::Name;
pub use profile::{LearnerId, Profile};
