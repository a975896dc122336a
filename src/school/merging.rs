//! Two profiles that are one child: what the kept one takes from the double, and gives back.

use std::collections::BTreeSet;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::membership::MembershipChange;
use super::{ClassId, Name, Profile, Record};
use crate::progress::Moment;

/// What a double gave to the learner whom it was merged into, who did not have it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MergedFields {
    classes: BTreeSet<ClassId>,
    moves: BTreeSet<MembershipChange>,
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

    pub fn fields_merged_into(&self, survivor: &Self) -> MergedFields {
        let mut after = survivor.clone();
        after.absorb(self);
        let was_own = |one: &MembershipChange| survivor.moves.contains(one);
        MergedFields {
            classes: &after.classes - &survivor.classes,
            moves: after.moves.into_iter().filter(|one| !was_own(one)).collect(),
            school_id: after.school_id.filter(|_| survivor.school_id.is_none()),
            language: after.language.filter(|_| survivor.language.is_none()),
            roster_name: after.roster_name.filter(|_| survivor.roster_name.is_none()),
        }
    }

    /// Format 1 did not note them, but it changed the kept profile the moment before the double's.
    pub fn fields_given_to(&self, survivor: &Self) -> MergedFields {
        let merged = self.changed.of("merged_into");
        let came_then = |field: &str| {
            let gap =
                merged.zip(survivor.changed.of(field)).map(|(merged, changed)| merged - changed);
            gap.is_some_and(|gap| (TimeDelta::zero()..TimeDelta::seconds(2)).contains(&gap))
        };
        self.gave.as_deref().cloned().unwrap_or_else(|| MergedFields {
            classes: (self.classes.iter())
                .filter(|id| came_then(&format!("classes/{id}")))
                .cloned()
                .collect(),
            school_id: self.school_id.clone().filter(|_| came_then("school_id")),
            language: self.language.clone().filter(|_| came_then("language")),
            roster_name: Some(self.name.clone()).filter(|_| came_then("roster_name")),
            ..MergedFields::default()
        })
    }

    /// What has been changed since stays as it is.
    pub fn give_back(&mut self, merged: &MergedFields) {
        self.classes.retain(|id| !merged.classes.contains(id));
        self.moves
            .retain(|one| !merged.moves.contains(one) && !merged.classes.contains(&one.class));
        self.school_id.take_if(|own| merged.school_id.as_ref() == Some(own));
        self.language.take_if(|own| merged.language.as_ref() == Some(own));
        self.roster_name.take_if(|own| merged.roster_name.as_ref() == Some(own));
    }

    /// A grown-up has said that this is another child than their namesakes.
    pub fn note_kept_apart(&mut self, at: Moment) {
        self.changed.note("merged_into", at.to_utc());
    }

    /// Whether a grown-up has said so, or has undone a merge. No import then joins them to another.
    pub fn was_parted(&self) -> bool {
        self.merged_into.is_none() && self.changed.of("merged_into").is_some()
    }

    /// For a child who was entered at home and is in a class here. Home's file does not undo what
    /// has been chosen here, or take the child off the list.
    pub fn keeping_choices_of(mut self, here: &Self) -> Self {
        let is_chosen = |field| here.changed.of(field).is_some();
        if is_chosen("name") {
            self.name = here.name.clone();
            self.roster_name = here.roster_name.clone();
        }
        if is_chosen("start") {
            self.start = here.start.clone();
        }
        if is_chosen("focus") {
            self.focus = here.focus;
        }
        if is_chosen("goals") {
            self.goals = here.goals.clone();
        }
        if is_chosen("supports") {
            self.supports = here.supports.clone();
        }
        self.removed = here.removed;
        self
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
