//! Learners, classes, rosters and assignments.

mod assignment;
mod class;
mod date;
mod duty;
mod mark;
mod membership;
mod merging;
mod name;
mod profile;
mod record;
pub mod roster;
pub mod school_id;
mod teacher;
mod words;

pub use crate::id::{AssignmentId, ClassId, LearnerId, TeacherId};
pub use assignment::{Assignee, Assignment};
pub use class::{Class, ClassRecord};
pub use date::{Looking, read_date, read_due};
pub use duty::Duty;
pub use mark::{AssignmentStatus, ByLesson, Mark};
pub use name::Name;
pub use profile::{Profile, Start};
pub(crate) use record::is_record;
pub use record::{Changes, Record};
pub use teacher::Teacher;
