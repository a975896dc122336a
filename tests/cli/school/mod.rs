//! What a teacher does: learners, rosters, assignments, lessons and other computers.

mod acting;
mod advice;
mod assignments;
mod between_computers;
mod learners;
mod lessons;
mod namesakes;
mod right_child;
mod set_work;
mod transfer;
mod year;
