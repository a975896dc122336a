//! What a teacher does: learners, rosters, assignments, lessons and other computers.

mod assignments;
mod learners;
mod lessons;
mod right_child;
mod transfer;
