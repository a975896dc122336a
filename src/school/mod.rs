//! Learners, classes and assignments.

mod assignment;
mod class;
mod id;
mod name;
mod profile;
mod record;

pub use assignment::{Assigned, Assignee, Assignment, AssignmentStatus};
pub use class::{Class, ClassRecord};
pub use id::{AssignmentId, ClassId, LearnerId};
pub use name::Name;
pub use profile::Profile;
pub use record::{Changes, Record};
