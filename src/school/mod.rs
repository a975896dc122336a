//! Learners, classes, rosters and assignments.

mod assignment;
mod class;
mod date;
mod duty;
mod first_names;
mod goal;
mod mark;
mod membership;
mod merging;
mod name;
mod namesakes;
mod profile;
mod record;
pub mod roster;
pub mod school_id;
mod set_lesson;
mod teacher;
pub mod upgrade;
mod words;

pub use crate::id::{AssignmentId, ClassId, FamilyId, FolderId, LearnerId, TeacherId};
pub use assignment::{Assignee, Assignment};
pub use class::{Class, ClassRecord, Year};
pub use date::{Looking, read_date, read_due};
pub use duty::{Duty, Share};
pub use first_names::first_names;
pub use goal::{
    ChildsGoals, Goal, GoalChange, GoalDay, GoalEntry, GoalHistory, GoalStanding, GoalWeek,
    monday_of,
};
pub use mark::{Assigned, AssignmentStatus, Mark};
pub use name::Name;
pub use namesakes::Animal;
pub use profile::{Profile, Start};
pub use record::{Changes, Record, Travelling};
pub(crate) use record::{is_record, travels};
pub use set_lesson::SetLesson;
pub use teacher::Teacher;
