//! Whom a child may play with: their classmates, and the children of their family.

use super::Guesser;
use crate::app::{Actor, App, Candidate, Error, Result};
use crate::school::{LearnerId, Profile};

pub struct Playmate {
    pub child: Candidate,
    /// A classmate shows who they are by their pictures, before they share a tablet.
    pub is_family: bool,
}

impl App {
    /// In order of name.
    pub fn playmates(&self, by: &Actor) -> Result<Vec<Playmate>> {
        let me = self.learner(by, by.learner()?)?;
        let roll = self.shared_roll()?;
        let classes: Vec<_> = roll.classes_of(&me).collect();
        let listed = self.as_listed(|one| {
            one.id != me.id && (one.is_family_of(&me) || classes.iter().any(|class| class.has(one)))
        })?;
        let playmate =
            |child: Candidate| Playmate { is_family: child.learner.is_family_of(&me), child };
        Ok(listed.into_iter().map(playmate).collect())
    }

    /// A playmate who has come to the asking learner's tablet, and tapped these pictures. Their
    /// moves may then go to their own log.
    pub fn playmate_at_hand(
        &self,
        by: &Actor,
        friend: &LearnerId,
        tapped: &[u8],
    ) -> Result<Profile> {
        let Playmate { child, is_family } = self.listed_playmate(by, friend)?;
        if !is_family {
            self.check_pictures(friend, tapped, Guesser::Known)?;
        }
        Ok(child.learner)
    }

    pub(in crate::app) fn playmate(&self, by: &Actor, id: &LearnerId) -> Result<Profile> {
        Ok(self.listed_playmate(by, id)?.child.learner)
    }

    fn listed_playmate(&self, by: &Actor, id: &LearnerId) -> Result<Playmate> {
        let mut all = self.playmates(by)?.into_iter();
        all.find(|one| one.child.learner.id == *id).ok_or(Error::NotAllowed)
    }
}
