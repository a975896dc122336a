//! Learners, classes, teachers, and the work that is set.

pub mod assignments;
pub mod classes;
pub mod families;
pub mod finding;
mod goals;
pub mod groups;
pub mod headings;
pub mod learners;
pub mod leavers;
pub mod members;
pub mod moving_up;
pub mod roster_files;
pub mod roster_plan;
pub mod rosters;
pub mod set_work;
pub mod teachers;
pub mod teaching;
