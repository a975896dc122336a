//! Brothers and sisters, who tap their names on their own tablet and play each other without pictures.

use crate::app::{Actor, App, Objection, Result, Right};
use crate::school::{FamilyId, Profile};
use crate::store::Change;

impl App {
    /// These children, with anyone who is in a family with one of them, become one family. Gives
    /// all of it.
    pub fn make_family(&self, by: &Actor, children: &[Profile]) -> Result<Vec<Profile>> {
        self.allow(by, Right::KeepFolder)?;
        if children.iter().all(|child| child.id == children[0].id) {
            return Err(Objection::FamilyOfOne.into());
        }
        let family = Some(self.change(|change| self.join_family(change, children))?);
        Ok(self
            .shared_roll()?
            .learners
            .iter()
            .filter(|one| one.family == family)
            .cloned()
            .collect())
    }

    pub fn leave_family(&self, by: &Actor, children: &[Profile]) -> Result<()> {
        self.allow(by, Right::KeepFolder)?;
        self.update_each(by, children, |child| child.family = None)
    }

    /// The family is that of the first who has one, or else a new one.
    pub(in crate::app) fn join_family(
        &self,
        change: &Change,
        children: &[Profile],
    ) -> Result<FamilyId> {
        let roll = self.folder.roll()?;
        let children: Vec<&Profile> =
            children.iter().filter_map(|child| roll.by_id(&child.id)).collect();
        let family = children.iter().find_map(|child| child.family.clone());
        let family = family.unwrap_or_else(|| FamilyId::drawn(self.surroundings()));
        let belongs = |one: &&Profile| {
            children.iter().any(|child| child.id == one.id || child.is_family_of(one))
        };
        for member in roll.children().filter(belongs) {
            self.folder.update_profile(change, &member.id, |member| {
                member.family = Some(family.clone())
            })?;
        }
        Ok(family)
    }
}
