//! Who owes an assignment. That is stored when it is set, and as children come and go.

use std::ops::Not;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Assignment, Class, Profile};
use crate::progress::Moment;

/// What an assignment holds of one child.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Share {
    /// Their own last day, in the place of everyone's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub due: Option<NaiveDate>,
    /// When they left its class or group.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left: Option<Moment>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub excused: bool,
}

/// An assignment that is, or was, one learner's.
#[derive(Clone, Copy, Debug)]
pub struct Duty<'a> {
    pub assignment: &'a Assignment,
    pub due: Option<NaiveDate>,
    /// When they left its class or group, alone or with everyone.
    pub left_at: Option<Moment>,
    /// Whether a teacher has let them off.
    pub is_let_off: bool,
}

impl Share {
    /// For a child who was entered twice, and has the work under each id.
    fn and(self, other: Self) -> Self {
        Self {
            due: self.due.max(other.due),
            left: self.left.zip(other.left).map(|(one, other)| one.max(other)),
            excused: self.excused || other.excused,
        }
    }
}

impl Assignment {
    pub fn duty_of(&self, learner: &Profile) -> Option<Duty<'_>> {
        let share =
            learner.ids().filter_map(|id| self.learners.get(id)).copied().reduce(Share::and)?;
        Some(Duty {
            assignment: self,
            due: share.due.or(self.due),
            left_at: share.left.or(self.ended),
            is_let_off: share.excused,
        })
    }

    pub fn give_to(&mut self, learner: &Profile) {
        self.learners.entry(learner.id.clone()).or_default();
    }

    /// Does nothing if the work was never theirs.
    pub fn edit_share(&mut self, learner: &Profile, edit: impl Fn(&mut Share)) {
        for id in learner.ids() {
            if let Some(own) = self.learners.get_mut(id) {
                edit(own);
            }
        }
    }

    /// Everyone's last day. A child who was given longer than that keeps their own.
    pub fn set_due(&mut self, due: Option<NaiveDate>) {
        if due != self.due {
            self.due = due;
            for share in self.learners.values_mut() {
                share.due.take_if(|own| due.is_none_or(|due| *own <= due));
            }
        }
    }

    /// For a learner who may just have joined or left its class or group.
    pub fn follow(&mut self, learner: &Profile, class: &Class, now: Moment) {
        let today = now.date_naive();
        let is_in_group =
            self.group.as_ref().is_none_or(|group| class.has_in_group(learner, group));
        let duty = self.duty_of(learner);
        if class.has(learner) && is_in_group {
            let is_in_time = duty.map_or(self.due, |duty| duty.due).is_none_or(|due| today <= due);
            if is_in_time && duty.is_some() {
                self.edit_share(learner, |share| share.left = None);
            } else if is_in_time && !learner.removed {
                self.give_to(learner);
            }
        } else if !self.is_shown_on(today) {
            self.learners.retain(|id, _| learner.ids().all(|own| own != id));
        } else {
            self.edit_share(learner, |share| share.left = share.left.or(Some(now)));
        }
    }
}

impl Duty<'_> {
    /// Whether practice still brings it up.
    pub fn is_asked_for(&self) -> bool {
        self.left_at.is_none() && !self.is_let_off && !self.assignment.withdrawn
    }

    pub(super) fn is_excused(&self) -> bool {
        let in_time = |left: Moment| self.due.is_none_or(|due| left.date_naive() <= due);
        self.is_let_off || self.left_at.is_some_and(in_time)
    }
}
