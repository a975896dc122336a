//! Groups within a class, where a child starts in the course, and what their practice keeps to.

use std::collections::BTreeMap;

use crate::app::{Actor, App, Missing, Objection, Result, Right};
use crate::lesson::LessonId;
use crate::progress::{Support, Topic};
use crate::school::{Class, Name, Profile, Start};

/// A group lasts as long as someone is in it.
pub struct Group {
    pub name: Name,
    /// In order of name.
    pub learners: Vec<Profile>,
}

impl App {
    /// In order of name.
    pub fn groups(&self, by: &Actor, class: &Class) -> Result<Vec<Group>> {
        self.allow(by, Right::ManageClass(class))?;
        let roll = self.shared_roll()?;
        let mut groups: BTreeMap<&str, Group> = BTreeMap::new();
        for learner in roll.members(class) {
            for name in class.groups_of(learner) {
                let new = || Group { name: name.clone(), learners: Vec::new() };
                groups.entry(name.key()).or_insert_with(new).learners.push(learner.clone());
            }
        }
        groups.values_mut().for_each(|group| group.learners.dedup_by(|a, b| a.id == b.id));
        Ok(groups.into_values().collect())
    }

    pub fn find_group(&self, by: &Actor, class: &Class, name: &Name) -> Result<Group> {
        let found = self.groups(by, class)?.into_iter().find(|group| group.name.is_same(name));
        let missing = || Missing::Group { class: class.name.clone(), name: name.clone() };
        Ok(found.ok_or_else(missing)?)
    }

    /// Puts children of the class into a group, which is made if it is new, or takes them out.
    pub fn set_in_group(
        &self,
        by: &Actor,
        class: &Class,
        group: &Name,
        learners: &[Profile],
        is_in: bool,
    ) -> Result<()> {
        let known = self.groups(by, class)?.into_iter().find(|known| known.name.is_same(group));
        let group = known.map_or(group.clone(), |known| known.name);
        if let Some(stranger) = learners.iter().find(|learner| !class.has(learner)) {
            let learner = stranger.name.clone();
            let class = class.name.clone();
            return Err(Objection::NotInClass { learner, class }.into());
        }
        let now = self.now();
        self.update_each(by, learners, |learner| class.set_in_group(learner, &group, is_in, now))
    }

    /// Practice passes over the lessons before this one. `None` leaves it to the tutor again.
    pub fn set_start(
        &self,
        by: &Actor,
        learners: &[Profile],
        lesson: Option<&LessonId>,
    ) -> Result<()> {
        let catalogue = self.catalogue(by)?;
        let lesson = lesson.map(|id| catalogue.find(id.as_str())).transpose()?;
        if let Some(own) = lesson.filter(|lesson| !lesson.built_in) {
            return Err(Objection::NotInCourse(own.id.clone()).into());
        }
        let start = lesson.map(|lesson| Start { lesson: lesson.id.clone(), at: self.now() });
        self.update_each(by, learners, |learner| learner.start = start.clone())
    }

    /// Practice keeps to these facts, after any homework. `None` leaves it to the tutor again.
    pub fn set_focus(&self, by: &Actor, learners: &[Profile], topic: Option<Topic>) -> Result<()> {
        learners.first().ok_or(Objection::NobodyChosen)?;
        learners.iter().try_for_each(|learner| self.allow(by, Right::GuideLearner(learner)))?;
        self.update_profiles(learners, |learner| learner.focus = topic)
    }

    /// Any that is in neither list stays as each child has it.
    pub fn set_supports(
        &self,
        by: &Actor,
        learners: &[Profile],
        on: &[Support],
        off: &[Support],
    ) -> Result<()> {
        learners.first().ok_or(Objection::NobodyChosen)?;
        learners.iter().try_for_each(|learner| self.allow(by, Right::GuideLearner(learner)))?;
        self.update_profiles(learners, |learner| {
            learner.supports.retain(|code| off.iter().all(|one| one.to_string() != *code));
            learner.supports.extend(on.iter().map(Support::to_string));
        })
    }

    /// Changes nobody unless all can be changed. Any profile that was merged into one of theirs
    /// changes too, or it would keep what is being taken away.
    pub(in crate::app) fn update_each(
        &self,
        by: &Actor,
        learners: &[Profile],
        edit: impl Fn(&mut Profile),
    ) -> Result<()> {
        learners.iter().try_for_each(|learner| self.allow(by, Right::ManageLearner(learner)))?;
        self.update_profiles(learners, edit)
    }

    fn update_profiles(&self, learners: &[Profile], edit: impl Fn(&mut Profile)) -> Result<()> {
        self.change(|change| {
            let ids = || learners.iter().flat_map(Profile::ids);
            ids().try_for_each(|id| self.folder.whole_profile(id).map(drop))?;
            Ok(ids().try_for_each(|id| self.folder.update_profile(change, id, &edit))?)
        })
    }
}
