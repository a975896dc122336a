//! Devices that show children's names: a class's, where pictures are then asked for, and a
//! family's, where a tap is enough.

use subtle::ConstantTimeEq;

use super::Pass;
use crate::app::{Actor, App, Barred, Candidate, Error, Result, Right};
use crate::school::{LearnerId, Name, Profile};
use crate::store::{Account, Keys, Stay, VisitRecord};

pub struct Device {
    /// `None` on a family's.
    pub class: Option<Name>,
    pub children: Vec<Candidate>,
}

impl App {
    /// A family's shows the children who are in no class, and those to whom it has been handed.
    pub fn device(&self, pass: &Pass) -> Result<Option<Device>> {
        let Some(visit) = self.standing_visit(pass) else { return Ok(None) };
        let roll = self.shared_roll()?;
        let class = match &pass.account {
            Account::Class(id) if let Some(class) = roll.class_by_id(id) => Some(class),
            Account::Family => None,
            _ => return Ok(None),
        };
        let children = self.as_listed(|one| match class {
            Some(class) => class.has(one),
            None => one.classes.is_empty() || one.ids().any(|id| visit.children.contains(id)),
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

    /// A pass that makes a device the family's own, with this child on it. It replaces `earlier`.
    pub fn family_device(
        &self,
        by: &Actor,
        earlier: Option<&Pass>,
        child: &Profile,
    ) -> Result<Pass> {
        self.allow(by, Right::KeepFolder)?;
        let earlier = earlier.filter(|pass| pass.account == Account::Family);
        let record = earlier.and_then(|pass| self.standing_visit(pass));
        let mut record = record.unwrap_or_else(|| VisitRecord::new(Stay::Link));
        if !record.children.contains(&child.id) {
            record.children.push(child.id.clone());
        }
        let secret = self.folder.begin_visit(&Account::Family, &record)?;
        earlier.into_iter().try_for_each(|pass| self.sign_out(pass))?;
        Ok(Pass { account: Account::Family, secret })
    }
}
