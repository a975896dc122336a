//! Which pupils of a roster are learners already.

use std::collections::{HashMap, HashSet};

use super::Pupil;
use crate::school::{LearnerId, Profile};

/// An id this short may be only a place in a list, which another list uses for another child.
const SHORT_ID: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Identity<'a> {
    New,
    Known(&'a Profile),
    /// Learners with the pupil's name, and nothing to tell whether one is the same child.
    InDoubt(Vec<&'a Profile>),
}

/// The teacher's answer to every doubt at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Namesake {
    Same,
    New,
}

/// `is_classmate` tells whether a learner is in a class that the pupil is going into.
pub fn identify<'a>(
    pupils: &[Pupil],
    learners: &[&'a Profile],
    is_classmate: impl Fn(&Pupil, &Profile) -> bool,
    namesake: Option<Namesake>,
) -> Vec<Identity<'a>> {
    let mut by_name: HashMap<&str, Vec<&Profile>> = HashMap::new();
    for learner in learners {
        learner.names().for_each(|name| by_name.entry(name.key()).or_default().push(learner));
    }
    let by_id = |pupil: &Pupil| {
        let id = pupil.school_id.as_ref()?;
        learners.iter().copied().find(|learner| {
            let (classmate, long) = (|| is_classmate(pupil, learner), id.len() > SHORT_ID);
            learner.school_id.as_ref() == Some(id)
                && match learner.names().any(|name| name.is_same(&pupil.name)) {
                    true => long || classmate(),
                    false => long && (classmate() || learner.name.shares_a_word(&pupil.name)),
                }
        })
    };
    let identified: Vec<Option<&Profile>> = pupils.iter().map(by_id).collect();
    let mut taken: HashSet<&LearnerId> = identified.iter().flatten().map(|one| &one.id).collect();
    let mut by_name = |pupil: &Pupil| {
        let could_be = |learner: &&Profile| {
            let ids = pupil.school_id.as_ref().zip(learner.school_id.as_ref());
            // A class's own list may have been numbered again.
            let apart = ids.is_some_and(|(ours, theirs)| {
                let renumbered = ours.len() <= SHORT_ID && is_classmate(pupil, learner);
                ours != theirs && !renumbered
            });
            !taken.contains(&learner.id) && !apart
        };
        let named = by_name.get(pupil.name.key()).into_iter().flatten();
        let mut all: Vec<&Profile> = named.copied().filter(could_be).collect();
        all.dedup_by_key(|learner| &learner.id);
        let classmates: Vec<_> =
            all.iter().copied().filter(|one| is_classmate(pupil, one)).collect();
        let identity = match (&classmates[..], &all[..], namesake) {
            ([only], ..) => Identity::Known(only),
            // Whichever of them it is, there is nothing to change.
            ([first, ..], ..) if pupil.school_id.is_none() => Identity::Known(first),
            ([_, ..], ..) => Identity::InDoubt(classmates),
            (_, [], _) | (.., Some(Namesake::New)) => Identity::New,
            (_, [only], Some(Namesake::Same)) => Identity::Known(only),
            // A child who began to practise before the teacher brought the list.
            (_, [only], None) if only.classes.is_empty() && !only.removed => Identity::Known(only),
            _ => Identity::InDoubt(all),
        };
        if let Identity::Known(learner) = identity {
            taken.insert(&learner.id);
        }
        identity
    };
    let identity = |(pupil, known): (&Pupil, Option<&'a Profile>)| match known {
        Some(learner) => Identity::Known(learner),
        None => by_name(pupil),
    };
    pupils.iter().zip(identified).map(identity).collect()
}
