//! Who has changed class or group during a change.

use std::collections::BTreeSet;

use crate::school::{ClassId, LearnerId, Profile};

/// A learner who may have joined or left these classes, or a group in them.
pub(super) struct Moved {
    pub learner: LearnerId,
    pub classes: BTreeSet<ClassId>,
}

impl Moved {
    pub(super) fn of(before: Option<&Profile>, after: &Profile) -> Option<Self> {
        let standing = |one: &Profile| {
            (one.classes.clone(), one.moves.len(), one.removed, one.merged_into.clone())
        };
        if before.map(standing) == Some(standing(after)) {
            return None;
        }
        let classes = before.into_iter().chain([after]).flat_map(|one| one.classes.iter().cloned());
        Some(Self { learner: after.id.clone(), classes: classes.collect() })
    }
}
