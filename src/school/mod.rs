//! Learners, classes, rosters and assignments.

mod assignment;
mod class;
mod date;
mod id;
mod membership;
mod name;
mod profile;
mod record;
pub mod roster;
pub mod school_id;
mod teacher;
mod words;

pub use assignment::{Assignee, Assignment, AssignmentStatus};
pub use class::{Class, ClassRecord};
pub use date::{Looking, read_date};
pub use id::{AssignmentId, ClassId, LearnerId, TeacherId};
pub use name::Name;
pub use profile::Profile;
pub(crate) use record::is_record;
pub use record::{Changes, Record};
pub use teacher::Teacher;
