//! Devices that show children's names: a class's, where pictures are then asked for, and a
//! family's, where a tap is enough.

use subtle::ConstantTimeEq;

use super::Pass;
use crate::app::{Actor, App, Barred, Candidate, Error, Result, Right};
use crate::school::{FamilyId, LearnerId, Name, Profile};
use crate::store::{Account, Keys, Stay, VisitRecord};

pub struct Device {
    /// `None` on a family's.
    pub class: Option<Name>,
    pub children: Vec<Candidate>,
}

impl App {
    pub fn device(&self, pass: &Pass) -> Result<Option<Device>> {
        let Some(visit) = self.standing_visit(pass) else { return Ok(None) };
        let roll = self.shared_roll()?;
        let class = match &pass.account {
            Account::Class(id) if let Some(class) = roll.class_by_id(id) => Some(class),
            Account::Family => None,
            _ => return Ok(None),
        };
        let children = self.as_listed(|one| match (class, &visit.family) {
            (Some(class), _) => class.has(one),
            (None, Some(family)) => one.family.as_ref() == Some(family),
            (None, None) => was_on_device_in_format_2(one, &visit),
        })?;
        Ok(Some(Device { class: class.map(|class| class.name.clone()), children }))
    }

    /// A child who has tapped their name on this device, and then these pictures.
    pub fn sign_in_child(&self, device: &Pass, child: &LearnerId, tapped: &[u8]) -> Result<Pass> {
        let device = self.device(device)?.ok_or(Error::NotAllowed)?;
        if !device.children.iter().any(|one| one.learner.id == *child) {
            return Err(Error::NotAllowed);
        }
        let account = Account::Learner(child.clone());
        if device.class.is_none() {
            return self.begin_visit(account, Stay::Link);
        }
        self.check_pictures(child, tapped)?;
        self.begin_visit(account, Stay::Classroom)
    }

    pub(super) fn check_pictures(&self, child: &LearnerId, tapped: &[u8]) -> Result<()> {
        let is_right = |keys: &Keys| keys.pictures.is_some_and(|own| own.ct_eq(tapped).into());
        self.guess(&Account::Learner(child.clone()), Barred::WrongPictures, is_right)
    }

    /// Ends the grown-up's visit, and begins the child's in its place.
    pub fn hand_over(&self, by: &Actor, grown_up: &Pass, child: &Profile) -> Result<Pass> {
        self.allow(by, Right::ManageLearner(child))?;
        let stay = if child.classes.is_empty() { Stay::Link } else { Stay::Classroom };
        let pass = self.begin_visit(Account::Learner(child.id.clone()), stay)?;
        self.sign_out(grown_up).map(|()| pass)
    }

    /// A pass that makes a device this child's family's own. If it was a family's already, the child
    /// joins that family, and the pass replaces `earlier`.
    pub fn family_device(
        &self,
        by: &Actor,
        earlier: Option<&Pass>,
        child: &Profile,
    ) -> Result<Pass> {
        self.allow(by, Right::KeepFolder)?;
        let earlier = earlier.filter(|pass| pass.account == Account::Family);
        let on_device = earlier.map(|pass| self.device(pass)).transpose()?.flatten();
        let mut children: Vec<Profile> =
            on_device.into_iter().flat_map(|one| one.children).map(|one| one.learner).collect();
        children.push(child.clone());
        let mut record = VisitRecord::new(Stay::Link);
        record.family = Some(self.change(|change| self.join_family(change, &children))?);
        let secret = self.folder.begin_visit(&Account::Family, &record)?;
        earlier.into_iter().try_for_each(|pass| self.sign_out(pass))?;
        Ok(Pass { account: Account::Family, secret })
    }
}

/// The upgrade made one family of those who were in no class.
fn was_on_device_in_format_2(learner: &Profile, visit: &VisitRecord) -> bool {
    learner.family == Some(FamilyId::of_format_2())
        || learner.ids().any(|id| visit.children.contains(id))
}
