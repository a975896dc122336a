//! From a name or an id to one learner or one class. Nothing is guessed: where several fit, they
//! come back for the user to choose from.

use crate::app::{Actor, Ambiguity, App, Candidate, Error, Missing, Objection, Result, Right};
use crate::school::{Class, ClassId, LearnerId, Name, Profile};
use crate::store::{Roll, Trouble};

pub enum Recognition {
    Known(Box<Profile>),
    /// Nobody has the name. It may be a slip for one of these.
    Stranger {
        close: Vec<Candidate>,
    },
}

/// Where to look for a learner who may have been removed.
#[derive(Clone, Copy, Debug)]
pub enum Among {
    /// Those who were removed, or merged into another.
    Restorable,
    PresentOrRemoved,
}

impl App {
    /// Everyone whom the actor may see, and their classes.
    pub fn roll(&self, by: &Actor) -> Result<Roll> {
        self.allow(by, Right::SeeRoll)?;
        self.narrowed(by, &*self.shared_roll()?)
    }

    /// The roll, with a warning for every file of it that is damaged.
    pub fn checked_roll(&self, by: &Actor) -> Result<Roll> {
        let roll = self.roll(by)?;
        self.warn(roll.troubles.iter().map(Trouble::message).chain(roll.class_troubles.clone()));
        Ok(roll)
    }

    /// The learner for whom this id's work counts. Only the owner learns that there
    /// is none.
    pub fn learner(&self, by: &Actor, id: &LearnerId) -> Result<Profile> {
        let roll = self.shared_roll()?;
        let Some(learner) = roll.by_id(id).filter(|learner| !learner.removed) else {
            self.allow(by, Right::KeepFolder)?;
            return Err(Missing::LearnerId(id.clone()).into());
        };
        self.allow(by, Right::SeeLearner(learner))?;
        self.usable(learner, &roll)
    }

    /// The learner with this name or id, who must exist.
    pub fn find_learner(&self, by: &Actor, name: &Name) -> Result<Profile> {
        let roll = self.roll(by)?;
        if let Some(learner) = self.named(name, &roll)? {
            return Ok(learner);
        }
        check_name_is_unclaimed(name, &roll)?;
        let closest = roll.close_to(name).next().map(|close| close.name.to_string());
        Err(Missing::Learner { name: name.clone(), closest }.into())
    }

    /// As [`App::find_learner`], where a new name is no mistake.
    pub fn recognise(&self, by: &Actor, name: &Name) -> Result<Recognition> {
        let roll = self.roll(by)?;
        let candidate =
            |one: &Profile| Candidate { learner: one.clone(), label: roll.label_in_school(one) };
        Ok(match self.named(name, &roll)? {
            Some(learner) => Recognition::Known(Box::new(learner)),
            None => Recognition::Stranger { close: roll.close_to(name).map(candidate).collect() },
        })
    }

    /// A damaged or newer profile is found too, so that it can be erased.
    pub fn find_learner_among(&self, by: &Actor, among: Among, name: &Name) -> Result<Profile> {
        let roll = self.roll(by)?;
        let (lists, missing) = match among {
            Among::Restorable => {
                ([&roll.removed[..], &roll.doubles], Missing::RemovedLearner(name.clone()))
            }
            Among::PresentOrRemoved => (
                [&roll.learners[..], &roll.removed],
                Missing::Learner { name: name.clone(), closest: None },
            ),
        };
        let all = lists.concat();
        let only = the_only(&Roll::matching_among(&all, name), name, &roll)?;
        Ok(only.ok_or(missing)?.clone())
    }

    /// Only the owner learns that there is none.
    pub fn class(&self, by: &Actor, id: &ClassId) -> Result<Class> {
        if let Some(own) = self.own_classes(by)?.into_iter().find(|class| class.ids().contains(id))
        {
            return Ok(own);
        }
        self.allow(by, Right::KeepFolder)?;
        Err(Missing::ClassId(id.clone()).into())
    }

    /// By name, label or id, among the actor's.
    pub fn find_class(&self, by: &Actor, name: &Name) -> Result<Class> {
        let roll = self.narrowed(by, &self.folder.classes()?)?;
        if let Some(class) = only_class(&roll.classes, name)? {
            return Ok(class.clone());
        }
        if roll.removed_classes.iter().any(|class| class.name.is_same(name)) {
            return Err(Objection::ClassIsRemoved(name.clone()).into());
        }
        // A teacher does not learn whether it is missing or someone else's.
        self.allow(by, Right::KeepFolder)?;
        let close = roll.classes.iter().find(|class| name.is_close(&class.name));
        let closest = close.map(|class| class.name.to_string());
        Err(Missing::Class { name: name.clone(), closest, unread: roll.class_troubles }.into())
    }

    pub fn find_removed_class(&self, by: &Actor, name: &Name) -> Result<Class> {
        let removed = self.narrowed(by, &self.folder.classes()?)?.removed_classes;
        Ok(only_class(&removed, name)?.ok_or_else(|| Missing::RemovedClass(name.clone()))?.clone())
    }

    /// A name that a merged learner had leads to the one who holds their work.
    fn named(&self, name: &Name, roll: &Roll) -> Result<Option<Profile>> {
        let mut matching = roll.matching(name);
        if matching.is_empty() {
            let merged = Roll::matching_among(&roll.doubles, name).into_iter();
            let holders = merged.filter_map(|double| roll.by_id(&double.id));
            matching.extend(holders.filter(|one| !one.removed));
            matching.dedup_by_key(|learner| &learner.id);
        }
        the_only(&matching, name, roll)?.map(|learner| self.usable(learner, roll)).transpose()
    }

    /// Refuses a profile of a newer format, and warns of a damaged one.
    pub(in crate::app) fn usable(&self, learner: &Profile, roll: &Roll) -> Result<Profile> {
        match roll.trouble_of(&learner.id) {
            Some(trouble) if trouble.newer => return Err(Error::Damaged(trouble.damage())),
            trouble => self.warn(trouble.map(Trouble::message)),
        }
        Ok(learner.clone())
    }
}

/// The name of a child who was removed, or whose profile is lost, must not quietly start a second,
/// empty record.
pub(in crate::app) fn check_name_is_unclaimed(name: &Name, roll: &Roll) -> Result<()> {
    roll.check_no_one_is_lost()?;
    match Roll::matching_among(&roll.removed, name)[..] {
        [] => Ok(()),
        _ => Err(Objection::LearnerIsRemoved(name.clone()).into()),
    }
}

pub(in crate::app) fn only_class<'a>(
    classes: &'a [Class],
    name: &Name,
) -> Result<Option<&'a Class>> {
    match Class::matching(classes, name)[..] {
        [] => Ok(None),
        [only] => Ok(Some(only)),
        ref several => {
            let labels = several.iter().map(|class| class.label.clone()).collect();
            Err(Error::Ambiguous(Ambiguity::Class { name: name.clone(), labels }))
        }
    }
}

fn the_only<'a>(matching: &[&'a Profile], name: &Name, roll: &Roll) -> Result<Option<&'a Profile>> {
    match *matching {
        [] => Ok(None),
        [only] => Ok(Some(only)),
        _ => {
            let candidates = matching.iter().map(|one| Candidate::in_full(one, roll)).collect();
            Err(Error::Ambiguous(Ambiguity::Learner { name: name.clone(), candidates }))
        }
    }
}
