//! Learners: listing, adding, changing, merging and erasing.

use super::finding::check_name_is_unclaimed;
use crate::app::{Actor, App, Candidate, Objection, Result, Right};
use crate::progress::Moment;
use crate::school::{Class, LearnerId, Name, Profile};
use crate::store::Roll;
use crate::text::{Language, Message};

/// A learner as a list shows them.
#[derive(Clone, Debug)]
pub struct LearnerEntry {
    pub profile: Profile,
    pub classes: Vec<Name>,
    /// The name with the classes and the id.
    pub label: Message,
}

pub struct NewLearner {
    pub name: Name,
    /// Made if there is none.
    pub class: Option<Name>,
    pub language: Option<Language>,
    /// The answer to [`Objection::NameTaken`]: this is another child with that name.
    pub namesake: bool,
}

#[derive(Clone)]
pub enum LearnerChange<'a> {
    Rename(Name),
    /// Into this class and out of all others.
    Move(&'a Class),
    Join(&'a Class),
    Leave(&'a Class),
    Language(Language),
    Remove,
    /// Undoes a removal or a merge.
    Restore,
}

impl LearnerChange<'_> {
    fn apply(&self, profile: &mut Profile, roll: &Roll, now: Moment) {
        match self {
            Self::Rename(name) => {
                let is_another = !name.is_same(&profile.name);
                profile.rename(name.clone());
                if is_another {
                    profile.choose_number(roll.children());
                }
            }
            Self::Move(class) => class.enrol_only(profile, now),
            Self::Join(class) => class.enrol(profile, now),
            Self::Leave(class) => class.release(profile, now),
            Self::Language(language) => profile.speak(*language),
            Self::Remove => profile.removed = true,
            Self::Restore => {}
        }
    }
}

impl LearnerEntry {
    fn of(profile: &Profile, roll: &Roll) -> Self {
        let classes = roll.classes_of(profile).map(|class| class.name.clone()).collect();
        Self { profile: profile.clone(), classes, label: roll.in_full(profile) }
    }
}

impl App {
    /// In order of name. With `removed`, those who were removed or merged instead.
    pub fn learners(
        &self,
        by: &Actor,
        class: Option<&Class>,
        removed: bool,
    ) -> Result<Vec<LearnerEntry>> {
        let roll = self.checked_roll(by)?;
        let mut learners: Vec<&Profile> = if removed {
            roll.removed.iter().chain(&roll.doubles).collect()
        } else {
            roll.learners.iter().collect()
        };
        learners.retain(|learner| class.is_none_or(|class| class.has(learner)));
        Ok(learners.into_iter().map(|learner| LearnerEntry::of(learner, &roll)).collect())
    }

    pub fn learner_entry(&self, by: &Actor, learner: &Profile) -> Result<LearnerEntry> {
        self.allow(by, Right::SeeLearner(learner))?;
        self.current_entry(learner)
    }

    fn current_entry(&self, learner: &Profile) -> Result<LearnerEntry> {
        let roll = self.shared_roll()?;
        let now = roll.everyone().find(|one| one.id == learner.id);
        Ok(LearnerEntry::of(now.unwrap_or(learner), &roll))
    }

    /// A grown-up adds a child.
    pub fn add_learner(&self, by: &Actor, new: NewLearner) -> Result<LearnerEntry> {
        self.add_learner_aged(by, new, None)
    }

    pub fn add_learner_aged(
        &self,
        by: &Actor,
        new: NewLearner,
        age: Option<i64>,
    ) -> Result<LearnerEntry> {
        self.allow(by, Right::Enrol)?;
        let profile = self.change(|change| {
            let whole = self.folder.roll()?;
            let roll = self.narrowed(by, &whole)?;
            roll.check_no_one_is_lost()?;
            let mut everyone = roll.learners.iter().chain(&roll.removed);
            if let Some(other) = everyone.find(|one| !new.namesake && one.name.is_same(&new.name)) {
                return Err(Objection::NameTaken(Box::new(Candidate::in_full(other, &roll))).into());
            }
            let mut profile = Profile { age, ..self.new_profile(new.name, new.language) };
            if let Some(name) = &new.class {
                self.own_class_or_new(by, change, name)?.enrol(&mut profile, self.now());
            }
            self.allow(by, Right::ManageLearner(&profile))?;
            profile.stand_out_from(whole.children());
            self.folder.create_learner(change, &profile)?;
            Ok(profile)
        })?;
        self.learner_entry(by, &profile)
    }

    /// A child gives a new name. It is looked for again under the lock, so that two sittings
    /// started at once make one learner.
    pub fn welcome(&self, by: &Actor, name: Name, language: Option<Language>) -> Result<Profile> {
        self.allow(by, Right::KeepFolder)?;
        self.change(|change| {
            let roll = self.folder.roll()?;
            if let [learner] = roll.matching(&name)[..] {
                self.allow(by, Right::SeeLearner(learner))?;
                return self.usable(learner, &roll);
            }
            check_name_is_unclaimed(&name, &roll)?;
            let mut profile = self.new_profile(name, language);
            profile.stand_out_from(roll.children());
            self.folder.create_learner(change, &profile)?;
            Ok(profile)
        })
    }

    pub fn change_learner(
        &self,
        by: &Actor,
        learner: &Profile,
        wanted: &LearnerChange<'_>,
    ) -> Result<LearnerEntry> {
        self.change_learners(by, std::slice::from_ref(learner), std::slice::from_ref(wanted))?;
        self.current_entry(learner)
    }

    /// Makes each change, in order, to each learner.
    pub fn change_learners(
        &self,
        by: &Actor,
        learners: &[Profile],
        wanted: &[LearnerChange<'_>],
    ) -> Result<()> {
        let pairs =
            || learners.iter().flat_map(|learner| wanted.iter().map(move |one| (learner, one)));
        pairs().try_for_each(|(learner, wanted)| self.allow_change(by, learner, wanted))?;
        self.change(|change| {
            let roll = self.shared_roll()?;
            for (learner, wanted) in pairs() {
                if matches!(wanted, LearnerChange::Restore) {
                    self.folder.restore_learner(change, &learner.id)?;
                }
                self.folder.update_profile(change, &learner.id, |profile| {
                    wanted.apply(profile, &roll, self.now())
                })?;
            }
            Ok(())
        })
    }

    fn allow_change(
        &self,
        by: &Actor,
        learner: &Profile,
        wanted: &LearnerChange<'_>,
    ) -> Result<()> {
        use LearnerChange::{Join, Language, Leave, Move};
        match wanted {
            Language(_) if self.allow(by, Right::WorkAs(learner)).is_ok() => return Ok(()),
            Move(class) | Join(class) | Leave(class) => {
                self.allow(by, Right::ManageClass(class))?
            }
            _ => {}
        }
        self.allow(by, Right::ManageLearner(learner))
    }

    /// From now on the double's work counts for the kept learner.
    pub fn merge_learners(&self, by: &Actor, double: &Profile, survivor: &Profile) -> Result<()> {
        self.allow(by, Right::ManageLearner(double))?;
        self.allow(by, Right::ManageLearner(survivor))?;
        if double.id == survivor.id {
            return Err(Objection::MergedWithSelf.into());
        }
        self.change(|change| {
            // A form that is sent twice finds them merged already.
            let roll = self.folder.roll()?;
            match roll.by_id(&survivor.id).zip(roll.by_id(&double.id)) {
                Some((survivor, double)) if survivor.id == double.id => Ok(()),
                Some((survivor, double)) => {
                    Ok(self.folder.join_learners(change, survivor, double)?)
                }
                None => Ok(self.folder.join_learners(change, survivor, double)?),
            }
        })
    }

    /// For good. The front end has had it confirmed.
    pub fn erase_learner(&self, by: &Actor, learner: &Profile) -> Result<()> {
        self.allow(by, Right::ManageLearner(learner))?;
        let lock = self.folder.lock()?;
        // As they are now, with anyone who has been merged into them since they were looked up.
        let roll = self.folder.roll()?;
        let now = roll.by_id(&learner.id).filter(|holder| holder.id == learner.id);
        Ok(self.folder.erase(&lock, now.unwrap_or(learner))?)
    }

    pub(in crate::app) fn new_profile(&self, name: Name, language: Option<Language>) -> Profile {
        let mut profile = Profile::new(LearnerId::drawn(self.surroundings()), name);
        if let Some(language) = language {
            profile.speak(language);
        }
        profile
    }
}
