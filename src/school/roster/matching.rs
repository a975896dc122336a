//! Which pupils of a roster are learners already. A name and an id that agree come first, then the
//! name, and last the id, which alone never gives a child a name that plainly differs.

use std::collections::{HashMap, HashSet};

use super::pupils::Pupil;
use crate::school::{LearnerId, Profile, school_id};

#[derive(Clone, Debug, PartialEq)]
pub enum Identity<'a> {
    New,
    Known(&'a Profile),
    /// Learners whom the pupil may be, and nothing to tell whether one is the same child.
    InDoubt(Vec<&'a Profile>),
}

/// The teacher's answer to every doubt at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Namesake {
    Same,
    New,
}

struct Matcher<'a, F> {
    by_name: HashMap<&'a str, Vec<&'a Profile>>,
    by_id: HashMap<String, Vec<&'a Profile>>,
    is_classmate: F,
    namesake: Option<Namesake>,
    /// The classes whose list has been numbered again, so that its ids say nothing of who is who.
    renumbered: HashSet<String>,
    taken: HashSet<&'a LearnerId>,
}

/// `is_classmate` tells whether a learner is in a class that the pupil is going into.
pub fn identify<'a>(
    pupils: &[Pupil],
    learners: &[&'a Profile],
    is_classmate: impl Fn(&Pupil, &Profile) -> bool,
    namesake: Option<Namesake>,
) -> Vec<Identity<'a>> {
    let mut matcher = Matcher::of(learners, is_classmate, namesake);
    matcher.find_renumbering(pupils);
    let mut identities = vec![Identity::New; pupils.len()];
    for way in [Matcher::by_name_and_id, Matcher::by_name, Matcher::by_id] {
        for (pupil, identity) in pupils.iter().zip(&mut identities) {
            if matches!(identity, Identity::New) {
                *identity = way(&matcher, pupil);
            }
            if let Identity::Known(learner) = identity {
                matcher.taken.insert(&learner.id);
            }
        }
    }
    identities
}

impl<'a, F: Fn(&Pupil, &Profile) -> bool> Matcher<'a, F> {
    fn of(learners: &[&'a Profile], is_classmate: F, namesake: Option<Namesake>) -> Self {
        let mut by_name = HashMap::new();
        let mut by_id = HashMap::new();
        for learner in learners.iter().copied() {
            for key in learner.names().map(|name| name.key()).collect::<HashSet<_>>() {
                by_name.entry(key).or_insert_with(Vec::new).push(learner);
            }
            if let Some(id) = &learner.school_id {
                by_id.entry(school_id::key(id)).or_insert_with(Vec::new).push(learner);
            }
        }
        let renumbered = HashSet::new();
        Self { by_name, by_id, is_classmate, namesake, renumbered, taken: HashSet::new() }
    }

    /// It shows in a child whose id has gone to another name, or in several with new ids.
    fn find_renumbering(&mut self, pupils: &[Pupil]) {
        let listed: HashMap<String, &Pupil> = (pupils.iter())
            .filter_map(|pupil| Some((school_id::key(pupil.school_id.as_ref()?), pupil)))
            .collect();
        let mut signs: HashMap<String, usize> = HashMap::new();
        for pupil in pupils {
            let classmates = self.classmates(pupil, &self.named(pupil));
            let has_new_id = |one: &&Profile| ids_agree(pupil, one) == Some(false);
            if classmates.is_empty() || !classmates.iter().all(has_new_id) {
                continue;
            }
            let old_ids = classmates.iter().filter_map(|one| one.school_id.as_ref());
            let mut heirs = old_ids.filter_map(|id| listed.get(&school_id::key(id)));
            let is_passed_on = heirs.any(|heir| !heir.name.is_same(&pupil.name))
                || !self.classmates(pupil, &self.numbered(pupil)).is_empty();
            for class in &pupil.classes {
                *signs.entry(class.key().to_owned()).or_default() += 1 + usize::from(is_passed_on);
            }
        }
        signs.retain(|_, signs| *signs > 1);
        self.renumbered = signs.into_keys().collect();
    }

    fn by_name_and_id(&self, pupil: &Pupil) -> Identity<'a> {
        let named = self.named(pupil);
        if self.is_renumbered(pupil) && self.classmates(pupil, &named).len() > 1 {
            return Identity::New;
        }
        let agreeing = named.into_iter().filter(|one| ids_agree(pupil, one) == Some(true));
        let (classmates, others): (Vec<_>, Vec<_>) =
            agreeing.partition(|one| (self.is_classmate)(pupil, one));
        let others = others.into_iter().filter(|one| !is_only_a_place(pupil, one));
        classmates.into_iter().chain(others).next().map_or(Identity::New, Identity::Known)
    }

    fn by_name(&self, pupil: &Pupil) -> Identity<'a> {
        let mut all = self.named(pupil);
        all.retain(|one| {
            let may_have_changed = self.is_renumbered(pupil) || is_only_a_place(pupil, one);
            ids_agree(pupil, one) != Some(false)
                || (may_have_changed && (self.is_classmate)(pupil, one))
        });
        let classmates = self.classmates(pupil, &all);
        match (&classmates[..], &all[..], self.namesake) {
            ([only], ..) => Identity::Known(only),
            // Rows with one name and no id are its children in the order in which they came.
            ([first, ..], ..) if pupil.school_id.is_none() => Identity::Known(first),
            ([_, ..], ..) => Identity::InDoubt(classmates),
            // A child who began to practise before the teacher brought the list.
            (_, [only], None) if only.classes.is_empty() && !only.removed => Identity::Known(only),
            _ => self.doubt(all),
        }
    }

    fn by_id(&self, pupil: &Pupil) -> Identity<'a> {
        let mut all = self.numbered(pupil);
        all.retain(|one| !self.is_renumbered(pupil) && !is_only_a_place(pupil, one));
        let is_respelt = |one: &Profile| one.names().any(|name| name.is_respelt_as(&pupil.name));
        match all[..] {
            [only] if is_respelt(only) => Identity::Known(only),
            _ => {
                // A new surname, or a brother who was given the number: only the teacher knows.
                all.retain(|one| one.names().any(|name| name.shares_a_word(&pupil.name)));
                self.doubt(all)
            }
        }
    }

    fn doubt(&self, candidates: Vec<&'a Profile>) -> Identity<'a> {
        match (&candidates[..], self.namesake) {
            ([], _) | (_, Some(Namesake::New)) => Identity::New,
            ([only], Some(Namesake::Same)) => Identity::Known(only),
            _ => Identity::InDoubt(candidates),
        }
    }

    fn is_renumbered(&self, pupil: &Pupil) -> bool {
        pupil.classes.iter().any(|class| self.renumbered.contains(class.key()))
    }

    fn named(&self, pupil: &Pupil) -> Vec<&'a Profile> {
        self.free(self.by_name.get(pupil.name.key()))
    }

    fn numbered(&self, pupil: &Pupil) -> Vec<&'a Profile> {
        self.free(pupil.school_id.as_ref().and_then(|id| self.by_id.get(&school_id::key(id))))
    }

    fn free(&self, all: Option<&Vec<&'a Profile>>) -> Vec<&'a Profile> {
        all.into_iter().flatten().copied().filter(|one| !self.taken.contains(&one.id)).collect()
    }

    fn classmates(&self, pupil: &Pupil, all: &[&'a Profile]) -> Vec<&'a Profile> {
        all.iter().copied().filter(|one| (self.is_classmate)(pupil, one)).collect()
    }
}

/// `None` unless both have one.
fn ids_agree(pupil: &Pupil, learner: &Profile) -> Option<bool> {
    Some(school_id::is_same(pupil.school_id.as_ref()?, learner.school_id.as_ref()?))
}

fn is_only_a_place(pupil: &Pupil, learner: &Profile) -> bool {
    pupil.school_id.iter().chain(&learner.school_id).all(|id| school_id::is_a_place(id))
}
