//! Everyone in the data folder, and their classes.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{StoreError, Trouble};
use crate::school::{
    Assignee, Assignment, Class, ClassId, ClassRecord, Duty, LearnerId, Name, Profile, upgrade,
};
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
    pub(super) fn of(mut profiles: Vec<Profile>, mut classes: Vec<ClassRecord>) -> Self {
        let mut roll = Self::default();
        profiles.sort_by(|a, b| a.name.order(&b.name));
        upgrade::classes(&mut classes);
        let (removed, present): (Vec<_>, _) = classes.into_iter().partition(|class| class.removed);
        roll.classes = Class::all_of(present);
        roll.removed_classes = Class::all_of(removed);
        let holders = holders(&profiles);
        for namesakes in profiles.chunk_by_mut(|a, b| a.name.is_same(&b.name)) {
            let mut own: Vec<_> =
                namesakes.iter_mut().filter(|one| !holders.contains_key(&one.id)).collect();
            Profile::tell_apart(&mut own, |a, b| {
                a.is_beside(b) || roll.classes_of(a).any(|class| class.has(b))
            });
            namesakes.sort_by_key(|one| one.number);
        }
        for mut profile in profiles {
            let own = holders.iter().filter(|(_, holder)| **holder == profile.id);
            profile.doubles = own.map(|(double, _)| double.clone()).collect();
            match holders.get(&profile.id) {
                Some(_) => roll.doubles.push(profile),
                None if profile.removed => roll.removed.push(profile),
                None => roll.learners.push(profile),
            }
        }
        roll
    }

    /// Only these classes, and their learners.
    pub fn of_classes(&self, is_wanted: impl Fn(&Class) -> bool) -> Self {
        let wanted = |all: &[Class]| {
            let mut wanted: Vec<Class> = all.iter().filter(|one| is_wanted(one)).cloned().collect();
            Class::label_among(&mut wanted);
            wanted
        };
        let classes = wanted(&self.classes);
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

    /// The learner with this id, or else all who have this name, or else the one with this label.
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
        let mut found: Vec<&Profile> = if exact.is_empty() { named.collect() } else { exact };
        if found.is_empty() {
            found.extend(
                learners
                    .iter()
                    .filter(|one| one.numbered_name().is_some_and(|label| label.is_same(name))),
            );
        }
        found
    }

    /// Removed ones too.
    pub fn all_classes(&self) -> impl Iterator<Item = &Class> {
        self.classes.iter().chain(&self.removed_classes)
    }

    /// Each child once, removed ones too.
    pub fn children(&self) -> impl Iterator<Item = &Profile> {
        self.learners.iter().chain(&self.removed)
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
    pub fn duties_of<'a>(&self, learner: &Profile, all: &'a [Arc<Assignment>]) -> Vec<Duty<'a>> {
        let standing = all.iter().filter(|work| !work.withdrawn);
        standing.filter_map(|work| self.duty_of(learner, work)).collect()
    }

    /// A removed class takes its work with it, but not the marks of children who had moved up.
    pub fn duty_of<'a>(&self, learner: &Profile, work: &'a Assignment) -> Option<Duty<'a>> {
        work.duty_of(learner).filter(|_| match &work.to {
            Assignee::Class(id) => {
                let was_brought =
                    |class: &Class| class.earlier_work().any(|earlier| *earlier == work.id);
                self.class_by_id(id).is_some() || self.classes_of(learner).any(was_brought)
            }
            Assignee::Learner(_) => true,
        })
    }

    /// A few learners for whom this name may be a slip.
    pub fn close_to<'a>(&'a self, name: &'a Name) -> impl Iterator<Item = &'a Profile> {
        self.learners.iter().filter(|learner| name.is_close(&learner.name)).take(5)
    }

    /// For a list of children of several classes: their own label, and their class if a child
    /// elsewhere has the name.
    pub fn label_in_school(&self, learner: &Profile) -> Message {
        // The roll is in order of name, so namesakes are neighbours.
        let first = self.learners.partition_point(|other| other.name.order(&learner.name).is_lt());
        let mut namesakes =
            self.learners[first..].iter().take_while(|one| one.name.is_same(&learner.name));
        let is_elsewhere = |other: &Profile| other.id != learner.id && !other.is_beside(learner);
        match self.classes_of(learner).next().filter(|_| namesakes.any(is_elsewhere)) {
            Some(class) => {
                msg!("learner-in-class", name = &learner.label(), classes = &class.label)
            }
            None => Message::verbatim(&learner.label()),
        }
    }

    /// With all that tells them from another: their number, their classes, and in a terminal their
    /// ids.
    pub fn in_full(&self, learner: &Profile) -> Message {
        let classes: Vec<&str> =
            self.classes_of(learner).map(|class| class.label.as_str()).collect();
        let ids = learner.school_id.as_deref().into_iter().chain([learner.id.as_str()]);
        let details: Vec<&str> = classes.iter().copied().chain(ids).collect();
        msg!(
            "learner-in-full",
            name = &learner.label(),
            details = details.join(", "),
            count = classes.len(),
            classes = classes.join(", ")
        )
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
