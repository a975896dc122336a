//! When a child was in a class, or in a group of it. Each coming and going is kept, and none is
//! ever changed, so two computers' histories merge by union.

use std::collections::BTreeSet;

use chrono::{DateTime, FixedOffset, TimeDelta};
use serde::{Deserialize, Serialize};

use super::{Class, ClassId, Name, Profile};
use crate::progress::Moment;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MembershipChange {
    at: Moment,
    pub(super) class: ClassId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    group: Option<Name>,
    step: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Direction {
    Left,
    Joined,
}

/// One unbroken time in a class or a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stay {
    pub from: Moment,
    pub until: Option<Moment>,
}

/// Format 1 did not keep when a child joined, so they have always been there.
const ALWAYS: Moment = DateTime::from_naive_utc_and_offset(
    DateTime::UNIX_EPOCH.naive_utc(),
    FixedOffset::east_opt(0).unwrap(),
);

impl Class {
    /// The one way into a class.
    pub fn enrol(&self, learner: &mut Profile, at: Moment) {
        if !self.has(learner) {
            learner.note(self.id(), None, Direction::Joined, at);
            learner.classes.insert(self.id().clone());
        }
    }

    /// The one way out of a class, and so out of its groups.
    pub fn release(&self, learner: &mut Profile, at: Moment) {
        self.ids().iter().for_each(|id| learner.leave(id, at));
    }

    /// Into this class and out of all others.
    pub fn enrol_only(&self, learner: &mut Profile, at: Moment) {
        let mut others = learner.classes.clone();
        others.retain(|id| !self.ids().contains(id));
        others.iter().for_each(|id| learner.leave(id, at));
        self.enrol(learner, at);
    }

    /// Puts a member of the class into one of its groups, or takes them out.
    pub fn set_in_group(&self, learner: &mut Profile, group: &Name, is_in: bool, at: Moment) {
        let mut ids = self.ids().iter().filter(|id| learner.classes.contains(id));
        if !is_in {
            self.ids().iter().for_each(|id| learner.leave_group(id, group, at));
        } else if let Some(id) = ids.next().filter(|_| !self.has_in_group(learner, group)) {
            learner.note(id, Some(group), Direction::Joined, at);
        }
    }

    pub fn has_in_group(&self, learner: &Profile, group: &Name) -> bool {
        self.stays(learner, Some(group)).iter().any(|stay| stay.until.is_none())
    }

    /// The groups that the learner is in now.
    pub fn groups_of<'a>(&self, learner: &'a Profile) -> BTreeSet<&'a Name> {
        let named = learner.moves.iter().filter_map(|one| one.group.as_ref());
        named.filter(|group| self.has_in_group(learner, group)).collect()
    }

    /// In the class, or in a group of it.
    pub fn stays(&self, learner: &Profile, group: Option<&Name>) -> Vec<Stay> {
        self.ids().iter().flat_map(|id| learner.stays(id, group)).collect()
    }

    /// Now or earlier.
    pub fn has_had(&self, learner: &Profile) -> bool {
        self.ids().iter().any(|id| learner.was_in(id))
    }
}

impl Profile {
    pub fn last_moved(&self) -> Option<Moment> {
        self.moves.iter().map(|one| one.at).max()
    }

    pub fn was_in(&self, class: &ClassId) -> bool {
        self.classes.contains(class) || self.moves.iter().any(|one| one.class == *class)
    }

    /// A copy that stands in the wanted classes as `other` does.
    pub fn with_classes_of(&self, other: &Self, is_wanted: impl Fn(&ClassId) -> bool) -> Self {
        let mut own = self.clone();
        let mut theirs = other.clone();
        own.keep_classes(|id| !is_wanted(id));
        theirs.keep_classes(is_wanted);
        own.classes.extend(theirs.classes);
        own.moves.extend(theirs.moves);
        own.changed.add_all_of("classes", &theirs.changed);
        own
    }

    /// As if they had never been in any other.
    pub fn keep_classes(&mut self, is_kept: impl Fn(&ClassId) -> bool) {
        self.classes.retain(&is_kept);
        self.moves.retain(|one| is_kept(&one.class));
        self.changed.keep_members("classes", is_kept);
    }

    /// Adds the classes and groups of a learner who is the same child, with their dates.
    pub fn add_memberships_of(&mut self, double: &Self) {
        let undated = [&*self, double].into_iter().flat_map(Self::undated_joinings);
        let undated: Vec<MembershipChange> = undated.collect();
        self.moves.extend(undated.into_iter().chain(double.moves.iter().cloned()));
        self.classes.extend(double.classes.iter().cloned());
    }

    fn undated_joinings(&self) -> impl Iterator<Item = MembershipChange> {
        let left = self.moves.iter().map(|one| &one.class);
        let is_undated = |id: &&ClassId| {
            self.moves_in(id, None).next().is_none_or(|first| first.step == Direction::Left)
        };
        self.classes.iter().chain(left).filter(is_undated).map(|id| MembershipChange {
            at: ALWAYS,
            class: id.clone(),
            group: None,
            step: Direction::Joined,
        })
    }

    fn leave(&mut self, class: &ClassId, at: Moment) {
        if self.classes.contains(class) {
            let groups: Vec<Name> = self.moves.iter().filter_map(|one| one.group.clone()).collect();
            groups.iter().for_each(|group| self.leave_group(class, group, at));
            self.note(class, None, Direction::Left, at);
            self.classes.remove(class);
        }
    }

    fn leave_group(&mut self, class: &ClassId, group: &Name, at: Moment) {
        if self.moves_in(class, Some(group)).last().is_some_and(|one| one.step == Direction::Joined)
        {
            self.note(class, Some(group), Direction::Left, at);
        }
    }

    /// A move is dated after the one before it, so a slow clock cannot change their order.
    fn note(&mut self, class: &ClassId, group: Option<&Name>, step: Direction, at: Moment) {
        let last = self.moves_in(class, group).last();
        let next = last.and_then(|last| last.at.checked_add_signed(TimeDelta::microseconds(1)));
        let at = next.unwrap_or(at).max(at);
        self.moves.insert(MembershipChange {
            at,
            class: class.clone(),
            group: group.cloned(),
            step,
        });
    }

    /// Oldest first.
    fn moves_in(
        &self,
        class: &ClassId,
        group: Option<&Name>,
    ) -> impl Iterator<Item = &MembershipChange> {
        self.moves.iter().filter(move |one| {
            one.class == *class && one.group.as_ref().map(Name::key) == group.map(Name::key)
        })
    }

    fn stays(&self, class: &ClassId, group: Option<&Name>) -> Vec<Stay> {
        let mut stays: Vec<Stay> = Vec::new();
        for one in self.moves_in(class, group) {
            match (one.step, stays.last_mut()) {
                (Direction::Joined, Some(Stay { until: None, .. })) => {}
                (Direction::Joined, _) => stays.push(Stay { from: one.at, until: None }),
                (Direction::Left, Some(stay)) => _ = stay.until.get_or_insert(one.at),
                (Direction::Left, None) => stays.push(Stay { from: ALWAYS, until: Some(one.at) }),
            }
        }
        // A release that keeps no moves may have changed the classes since.
        let changed = || self.changed.of_class(class).map_or(ALWAYS, |at| at.fixed_offset());
        match (self.classes.contains(class), stays.last_mut()) {
            (false, Some(stay)) => _ = stay.until.get_or_insert_with(|| changed().max(stay.from)),
            (true, None) if group.is_none() => stays.push(Stay { from: ALWAYS, until: None }),
            (true, Some(&mut Stay { until: Some(left), .. })) if group.is_none() => {
                stays.push(Stay { from: changed().max(left), until: None });
            }
            _ => {}
        }
        stays
    }
}
