//! Who owes an assignment: those who were in its class, or group, between its start and its end.

use super::{Assignee, Assignment, Class, Profile};
use crate::progress::{Attempt, Moment};

/// An assignment that is, or was, one learner's.
#[derive(Clone, Copy, Debug)]
pub struct Duty<'a> {
    pub assignment: &'a Assignment,
    /// When they left its class or group.
    pub left_at: Option<Moment>,
    /// Whether a teacher has let them off.
    pub is_let_off: bool,
}

impl Assignment {
    /// `classes` are those that the learner is or was in.
    pub fn duty_of(&self, learner: &Profile, classes: &[&Class]) -> Option<Duty<'_>> {
        let left_at = match &self.to {
            Assignee::Learner(id) => learner.ids().any(|own| own == id).then_some(None)?,
            Assignee::Class(id) => {
                let class = classes.iter().find(|class| class.ids().contains(id))?;
                let mut stays = class.stays(learner, self.group.as_ref());
                stays.retain(|stay| {
                    stay.until.is_none_or(|until| self.has_started_by(until))
                        && !self.is_closed_by(stay.from, class)
                });
                stays.iter().map(|stay| stay.until).max_by_key(|until| (until.is_none(), *until))?
            }
        };
        let is_let_off = learner.excused.contains(self.shared_id());
        Some(Duty { assignment: self, left_at, is_let_off })
    }

    /// Whether one who joins now is too late to owe it.
    fn is_closed_by(&self, at: Moment, class: &Class) -> bool {
        let is_over = match self.due {
            Some(due) => at.date_naive() > due,
            None => class.moved_up().iter().any(|up| self.has_started_by(*up) && *up <= at),
        };
        // Those who were there when it was set owe it, even if its day had passed.
        is_over && at > self.set_at
    }
}

/// For a learner who still owes it.
impl<'a> From<&'a Assignment> for Duty<'a> {
    fn from(assignment: &'a Assignment) -> Self {
        Self { assignment, left_at: None, is_let_off: false }
    }
}

impl Duty<'_> {
    /// An attempt counts if it names the assignment, whatever its clock said, or else if it was
    /// made while the work was the learner's.
    pub fn takes(&self, attempt: &Attempt) -> bool {
        let (assignment, at) = (self.assignment, attempt.made_by());
        let is_in_time =
            assignment.has_started_by(at) && self.left_at.is_none_or(|left| at <= left);
        assignment.lessons.contains(&attempt.lesson)
            && attempt.fills_a_slot()
            && (is_in_time || attempt.assignments.contains(assignment.shared_id()))
    }

    /// Whether practice still brings it up.
    pub fn is_asked_for(&self) -> bool {
        self.left_at.is_none() && !self.is_let_off
    }

    pub(super) fn is_excused(&self) -> bool {
        let in_time = |left: Moment| self.assignment.due.is_none_or(|due| left.date_naive() <= due);
        self.is_let_off || self.left_at.is_some_and(in_time)
    }
}
