//! Everyone in the data folder, and their classes.

use std::collections::BTreeMap;

use super::{StoreError, Trouble};
use crate::school::{Assignment, Class, ClassId, ClassRecord, Duty, LearnerId, Name, Profile};
use crate::text::{Message, msg};

#[derive(Clone, Debug, Default)]
pub struct Roll {
    /// In order of name. A learner with a damaged profile is here if the spare copy can be read.
    pub learners: Vec<Profile>,
    pub removed: Vec<Profile>,
    /// Learners who turned out to be someone else on the roll.
    pub doubles: Vec<Profile>,
    /// In order of name.
    pub classes: Vec<Class>,
    pub removed_classes: Vec<Class>,
    pub troubles: Vec<Trouble>,
    /// A message for each class's file that could not be read.
    pub class_troubles: Vec<Message>,
}

impl Roll {
    pub(super) fn of(mut profiles: Vec<Profile>, classes: Vec<ClassRecord>) -> Self {
        let mut roll = Self::default();
        profiles.sort_by(|a, b| a.name.order(&b.name));
        let holders = holders(&profiles);
        for mut profile in profiles {
            let own = holders.iter().filter(|(_, holder)| **holder == profile.id);
            profile.doubles = own.map(|(double, _)| double.clone()).collect();
            match holders.get(&profile.id) {
                Some(_) => roll.doubles.push(profile),
                None if profile.removed => roll.removed.push(profile),
                None => roll.learners.push(profile),
            }
        }
        let (removed, kept): (Vec<_>, _) = classes.into_iter().partition(|class| class.removed);
        Self { classes: Class::grouped(kept), removed_classes: Class::grouped(removed), ..roll }
    }

    /// Only these classes, and their learners.
    pub fn of_classes(&self, is_wanted: impl Fn(&Class) -> bool) -> Self {
        let wanted = |all: &[Class]| all.iter().filter(|one| is_wanted(one)).cloned().collect();
        let classes: Vec<Class> = wanted(&self.classes);
        let members = |all: &[Profile]| {
            all.iter().filter(|one| classes.iter().any(|class| class.has(one))).cloned().collect()
        };
        let mut roll = Self {
            learners: members(&self.learners),
            removed: members(&self.removed),
            doubles: members(&self.doubles),
            removed_classes: wanted(&self.removed_classes),
            classes,
            ..Self::default()
        };
        let is_theirs = |trouble: &&Trouble| {
            roll.everyone().any(|one| trouble.folder.ends_with(one.id.as_str()))
        };
        roll.troubles = self.troubles.iter().filter(is_theirs).cloned().collect();
        roll
    }

    /// Only these of the present learners, and the classes that they are in.
    pub fn of_learners(&self, is_wanted: impl Fn(&Profile) -> bool) -> Self {
        let learners = Vec::from_iter(self.learners.iter().filter(|one| is_wanted(one)).cloned());
        let classes = self.classes.iter().filter(|class| learners.iter().any(|one| class.has(one)));
        Self { classes: classes.cloned().collect(), learners, ..Self::default() }
    }

    /// The learner with this id, or else all who have this name.
    pub fn matching(&self, name: &Name) -> Vec<&Profile> {
        Self::matching_among(&self.learners, name)
    }

    pub fn matching_among<'a>(learners: &'a [Profile], name: &Name) -> Vec<&'a Profile> {
        if let Some(by_id) = learners.iter().find(|learner| learner.id.as_str() == name.as_str()) {
            return vec![by_id];
        }
        let named = learners.iter().filter(|learner| learner.name.is_same(name));
        // Where there is both an Алёна and an Алена, the dots tell which is meant.
        let dots = |name: &Name| name.as_str().matches(['ё', 'Ё']).count();
        let exact: Vec<_> = named.clone().filter(|one| dots(&one.name) == dots(name)).collect();
        if exact.is_empty() { named.collect() } else { exact }
    }

    pub fn class_named(&self, name: &Name) -> Option<&Class> {
        self.classes.iter().find(|class| class.name.is_same(name))
    }

    pub fn class_by_id(&self, id: &ClassId) -> Option<&Class> {
        self.classes.iter().find(|class| class.ids().contains(id))
    }

    pub fn classes_of<'a>(&'a self, learner: &'a Profile) -> impl Iterator<Item = &'a Class> {
        self.classes.iter().filter(|class| class.has(learner))
    }

    pub fn members<'a>(&'a self, class: &'a Class) -> impl Iterator<Item = &'a Profile> {
        self.learners.iter().filter(|learner| class.has(learner))
    }

    /// The learner whose work is filed under this id, removed or not.
    pub fn by_id(&self, id: &LearnerId) -> Option<&Profile> {
        self.learners.iter().chain(&self.removed).find(|learner| learner.ids().any(|own| own == id))
    }

    pub fn everyone(&self) -> impl Iterator<Item = &Profile> {
        self.learners.iter().chain(&self.removed).chain(&self.doubles)
    }

    /// Those of `all` that are or were this learner's, and have not been withdrawn.
    pub fn duties_of<'a>(&self, learner: &Profile, all: &'a [Assignment]) -> Vec<Duty<'a>> {
        self.duties_among(learner, all.iter().filter(|assignment| !assignment.withdrawn))
    }

    /// The same, withdrawn or not.
    pub fn duties_among<'a>(
        &self,
        learner: &Profile,
        all: impl Iterator<Item = &'a Assignment>,
    ) -> Vec<Duty<'a>> {
        let classes: Vec<&Class> = self.classes.iter().filter(|one| one.has_had(learner)).collect();
        all.filter_map(|assignment| assignment.duty_of(learner, &classes)).collect()
    }

    /// A few learners for whom this name may be a slip.
    pub fn close_to<'a>(&'a self, name: &'a Name) -> impl Iterator<Item = &'a Profile> {
        self.learners.iter().filter(|learner| name.is_close(&learner.name)).take(5)
    }

    /// The name, and where it is shared, what tells this learner from the others.
    pub fn label(&self, learner: &Profile) -> Message {
        // The roll is in order of name, so namesakes are neighbours.
        let first = self.learners.partition_point(|other| other.name.order(&learner.name).is_lt());
        let namesakes =
            self.learners[first..].iter().take_while(|one| one.name.is_same(&learner.name));
        let others: Vec<&Profile> = namesakes.filter(|other| other.id != learner.id).collect();
        let apart = |class: &&Class| others.iter().all(|other| !class.has(other));
        if others.is_empty() {
            return Message::verbatim(&learner.name);
        }
        let class = self.classes_of(learner).find(apart).map(|class| class.name.as_str());
        let detail = class.or(learner.school_id.as_deref()).unwrap_or(learner.id.as_str());
        msg!("learner-namesake", name = &learner.name, detail = detail)
    }

    /// The name with the classes and the id, which a command can be given.
    pub fn in_full(&self, learner: &Profile) -> Message {
        let classes = self.classes_of(learner).map(|class| class.name.as_str());
        let details: Vec<&str> =
            classes.chain(learner.school_id.as_deref()).chain([learner.id.as_str()]).collect();
        msg!("learner-namesake", name = &learner.name, detail = details.join(", "))
    }

    pub fn trouble_of(&self, learner: &LearnerId) -> Option<&Trouble> {
        self.troubles.iter().find(|trouble| trouble.folder.ends_with(learner.as_str()))
    }

    /// While a folder's owner is unknown, an unknown name may be theirs and must not start afresh.
    pub fn check_no_one_is_lost(&self) -> Result<(), StoreError> {
        self.troubles
            .iter()
            .find(|trouble| !trouble.identified)
            .map_or(Ok(()), |lost| Err(lost.damage().into()))
    }
}

/// For each merged learner, the one at the end of the chain. Two computers may have merged a pair
/// in opposite directions; of such a ring the smallest id holds the work.
fn holders(profiles: &[Profile]) -> BTreeMap<LearnerId, LearnerId> {
    let exists = |id: &&LearnerId| profiles.iter().any(|profile| profile.id == **id);
    let links: BTreeMap<&LearnerId, &LearnerId> = profiles
        .iter()
        .filter_map(|profile| Some((&profile.id, profile.merged_into.as_ref().filter(exists)?)))
        .collect();
    let holder = |start| {
        let chain = std::iter::successors(Some(start), |id| links.get(id).copied());
        let ring = chain.clone().skip(links.len() + 1).take(links.len()).min();
        ring.or_else(|| chain.last()).unwrap_or(start)
    };
    let pairs = links.keys().map(|id| ((*id).clone(), holder(*id).clone()));
    pairs.filter(|(id, holder)| id != holder).collect()
}
