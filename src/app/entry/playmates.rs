//! Whom a child may play with: their classmates, and the children of their family.

use super::Pass;
use crate::app::{Actor, App, Candidate, Error, Result};
use crate::school::{LearnerId, Profile};

/// More children than this in no class are not taken for one family.
const LARGEST_FAMILY: usize = 12;

pub struct Playmate {
    pub child: Candidate,
    /// A classmate shows who they are by their pictures, before they share a tablet.
    pub is_family: bool,
}

impl App {
    /// In order of name. A family is the children who are in no class, or those on its own `device`.
    pub fn playmates(&self, by: &Actor, device: Option<&Pass>) -> Result<Vec<Playmate>> {
        let (me, roll) = (self.learner(by, by.learner()?)?, self.shared_roll()?);
        let device = device.map(|pass| self.device(pass)).transpose()?.flatten();
        let on_device =
            device.filter(|one| one.class.is_none()).into_iter().flat_map(|one| one.children);
        let unclassed = roll.learners.iter().filter(|one| one.classes.is_empty());
        let unclassed: Vec<_> = unclassed.map(|one| one.id.clone()).collect();
        let families = [
            on_device.map(|one| one.learner.id).collect(),
            if unclassed.len() <= LARGEST_FAMILY { unclassed } else { Vec::new() },
        ];
        let is_family = |id| families.iter().any(|ids| ids.contains(&me.id) && ids.contains(id));
        let classes: Vec<_> = roll.classes_of(&me).collect();
        let family: Vec<_> =
            roll.learners.iter().map(|one| &one.id).filter(|id| is_family(id)).collect();
        let listed = self.as_listed(|one| {
            one.id != me.id
                && (family.contains(&&one.id) || classes.iter().any(|class| class.has(one)))
        })?;
        let playmate =
            |child: Candidate| Playmate { is_family: family.contains(&&child.learner.id), child };
        Ok(listed.into_iter().map(playmate).collect())
    }

    /// A playmate who has come to the asking learner's tablet, and tapped these pictures. Their
    /// moves may then go to their own log. They are not asked again for the next game.
    pub fn playmate_at_hand(
        &self,
        by: &Actor,
        device: Option<&Pass>,
        friend: &LearnerId,
        tapped: &[u8],
    ) -> Result<Profile> {
        let Playmate { child, is_family } = self.listed_playmate(by, device, friend)?;
        if !is_family && !self.have_shared_a_screen(by.learner()?, friend) {
            self.check_pictures(friend, tapped)?;
        }
        Ok(child.learner)
    }

    pub(in crate::app) fn playmate(
        &self,
        by: &Actor,
        device: Option<&Pass>,
        id: &LearnerId,
    ) -> Result<Profile> {
        Ok(self.listed_playmate(by, device, id)?.child.learner)
    }

    fn listed_playmate(
        &self,
        by: &Actor,
        device: Option<&Pass>,
        id: &LearnerId,
    ) -> Result<Playmate> {
        let mut all = self.playmates(by, device)?.into_iter();
        all.find(|one| one.child.learner.id == *id).ok_or(Error::NotAllowed)
    }
}
