//! Two profiles that are one child: what the kept one takes from the double, and gives back.

use std::collections::BTreeSet;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::membership::Move;
use super::{AssignmentId, Class, ClassId, Name, Profile, Record};

/// What a double gave to the learner whom it was merged into, who did not have it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gift {
    classes: BTreeSet<ClassId>,
    moves: BTreeSet<Move>,
    excused: BTreeSet<AssignmentId>,
    school_id: Option<String>,
    language: Option<String>,
    roster_name: Option<Name>,
}

impl Profile {
    pub fn absorb(&mut self, double: &Self) {
        self.add_memberships_of(double);
        self.school_id = self.school_id.take().or(double.school_id.clone());
        self.language = self.language.take().or(double.language.clone());
        if !double.name.is_same(&self.name) && !double.classes.is_empty() {
            self.roster_name.get_or_insert(double.name.clone());
        }
    }

    pub fn gift_to(&self, kept: &Self) -> Gift {
        let mut after = kept.clone();
        after.absorb(self);
        let was_own = |one: &Move| kept.moves.contains(one);
        Gift {
            classes: &after.classes - &kept.classes,
            moves: after.moves.into_iter().filter(|one| !was_own(one)).collect(),
            excused: &after.excused - &kept.excused,
            school_id: after.school_id.filter(|_| kept.school_id.is_none()),
            language: after.language.filter(|_| kept.language.is_none()),
            roster_name: after.roster_name.filter(|_| kept.roster_name.is_none()),
        }
    }

    /// Format 1 noted no gift, but it changed the kept profile the moment before the double's.
    pub fn gift_given_to(&self, kept: &Self) -> Gift {
        let merged = self.changed.of("merged_into");
        let came_then = |field: &str| {
            let gap = merged.zip(kept.changed.of(field)).map(|(merged, changed)| merged - changed);
            gap.is_some_and(|gap| (TimeDelta::zero()..TimeDelta::seconds(2)).contains(&gap))
        };
        self.gave.as_deref().cloned().unwrap_or_else(|| Gift {
            classes: (self.classes.iter())
                .filter(|id| came_then(&format!("classes/{id}")))
                .cloned()
                .collect(),
            school_id: self.school_id.clone().filter(|_| came_then("school_id")),
            language: self.language.clone().filter(|_| came_then("language")),
            roster_name: Some(self.name.clone()).filter(|_| came_then("roster_name")),
            ..Gift::default()
        })
    }

    /// What has been changed since stays as it is.
    pub fn give_back(&mut self, gift: &Gift) {
        self.classes.retain(|id| !gift.classes.contains(id));
        self.moves.retain(|one| !gift.moves.contains(one) && !gift.classes.contains(&one.class));
        self.excused.retain(|id| !gift.excused.contains(id));
        self.school_id.take_if(|own| gift.school_id.as_ref() == Some(own));
        self.language.take_if(|own| gift.language.as_ref() == Some(own));
        self.roster_name.take_if(|own| gift.roster_name.as_ref() == Some(own));
    }

    /// A child who was entered on two computers is in both their records of a class. When one of
    /// them takes the child out, not knowing of the other, they leave the whole class.
    pub fn leave_with(&mut self, before: &Self, sent: &Self, classes: &[Class]) {
        for class in classes.iter().filter(|class| !class.has(sent)) {
            let held = class.ids().iter().filter(|id| before.classes.contains(id));
            let left = held.filter_map(|id| {
                sent.changed.of_class(id).filter(|left| Some(*left) > before.changed.of_class(id))
            });
            left.max().into_iter().for_each(|left| class.release(self, left.fixed_offset()));
        }
    }

    /// Makes the changes that were made to a double on a computer that did not know of the merge.
    pub fn follow(&mut self, before: &Self, after: &Self, classes: &[Class]) {
        self.leave_with(before, after, classes);
        let joined = classes.iter().filter(|class| class.has(after) && !class.has(before));
        let joined = joined.flat_map(Class::ids).filter(|id| after.classes.contains(id));
        self.classes.extend(joined.cloned());
        self.moves.extend(&after.moves - &before.moves);
        self.excused.extend(&after.excused - &before.excused);
        if after.name != before.name && self.name.is_same(&before.name) {
            (self.name, self.roster_name) = (after.name.clone(), after.roster_name.clone());
        }
        if after.removed != before.removed {
            self.removed = after.removed;
        }
        if after.language != before.language {
            self.language = after.language.clone();
        }
        if after.start != before.start {
            self.start = after.start.clone();
        }
        if after.focus != before.focus {
            self.focus = after.focus;
        }
    }

    /// For a double that was renamed from this learner's name before the two met.
    pub fn take_new_name_of(&mut self, double: &Self) {
        let was_ours = double.roster_name.as_ref().is_some_and(|old| old.is_same(&self.name));
        if was_ours && self.roster_name.is_none() {
            self.rename(double.name.clone());
        }
    }

    /// Whether a grown-up has undone a merge of this learner, which no import may then make again.
    pub fn was_parted(&self) -> bool {
        self.merged_into.is_none() && self.changed.of("merged_into").is_some()
    }

    /// Those of `all` that they were entered in, or else first joined.
    pub fn first_classes<'a>(
        &self,
        all: impl Iterator<Item = &'a ClassId>,
    ) -> BTreeSet<&'a ClassId> {
        // A class that was left was joined before the date that it has now.
        let age = |id: &'a ClassId| match (self.changed.of_class(id), self.classes.contains(id)) {
            (None, false) => None,
            (changed, is_in) => Some(((changed.is_some(), is_in, changed), id)),
        };
        let ages: Vec<_> = all.filter_map(age).collect();
        let first = ages.iter().map(|(age, _)| *age).min();
        ages.into_iter().filter(|(age, _)| Some(*age) == first).map(|(_, id)| id).collect()
    }

    /// A copy with the other's language, and the date on which that was chosen.
    pub fn with_language_of(&self, other: &Self) -> Self {
        let choose = |copy: &mut Self| copy.language = other.language.clone();
        match other.changed.of("language") {
            Some(at) => self.revised(at, choose),
            None => Self { language: other.language.clone(), ..self.clone() },
        }
    }
}
