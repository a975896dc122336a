//! Devices that show children's names: a class's, where pictures are then asked for, and a
//! family's, where a tap is enough.

use subtle::ConstantTimeEq;

use super::{Guesser, Link, Pass};
use crate::app::{Actor, App, Barred, Candidate, Error, Objection, Result, Right};
use crate::limits;
use crate::school::{Class, FamilyId, LearnerId, Profile, first_names};
use crate::store::{Account, Keys, VisitKind, VisitRecord};
use crate::text::Message;

pub struct Device {
    /// `None` on a family's.
    pub class: Option<Class>,
    pub children: Vec<Candidate>,
}

impl Device {
    /// For the open internet, where anyone may have the code.
    pub fn by_first_names(mut self) -> Self {
        let Some(class) = &self.class else { return self };
        let names = Vec::from_iter(self.children.iter().map(|child| &child.learner.name));
        let first_names = first_names(&names, class.family_name_first);
        for (child, name) in self.children.iter_mut().zip(first_names) {
            let number = child.learner.number.filter(|_| child.learner.has_namesake_beside);
            child.label =
                Message::verbatim(number.map_or(name.clone(), |it| format!("{name} ({it})")));
        }
        self
    }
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
        Ok(Some(Device { class: class.cloned(), children }))
    }

    /// A child who has tapped their name on this device, and then these pictures.
    pub fn sign_in_child(&self, pass: &Pass, child: &LearnerId, tapped: &[u8]) -> Result<Pass> {
        let device = self.device(pass)?.ok_or(Error::NotAllowed)?;
        if !device.children.iter().any(|one| one.learner.id == *child) {
            return Err(Error::NotAllowed);
        }
        let account = Account::Learner(child.clone());
        let Some(class) = &device.class else { return self.begin_visit(account, VisitKind::Link) };
        let by = Guesser::known_if(self.standing_visit(pass).is_some_and(|visit| visit.is_known));
        if by == Guesser::Stranger
            && self.strangers_guesses(child) > 0
            && self.is_guessed_at(class)?
        {
            return Err(Barred::UnknownDevice.into());
        }
        self.check_pictures(child, tapped, by)?;
        self.begin_visit(account, VisitKind::Classroom)
    }

    /// For a class's device on which a child has just signed in. Gives its new pass, if it needs one.
    pub fn know_device(&self, pass: &Pass) -> Result<Option<Pass>> {
        let visit =
            self.standing_visit(pass).filter(|it| it.stay == VisitKind::Classroom && !it.is_known);
        let Some(mut visit) = visit else { return Ok(None) };
        visit.is_known = true;
        // The old pass still stands, in case the new one is lost on its way.
        self.begin_in_place_of(None, pass.account.clone(), &visit).map(Some)
    }

    /// Whether so many wrong pictures have come from unknown devices that they are turned away.
    pub fn has_too_many_guesses(&self, by: &Actor, class: &Class) -> Result<bool> {
        self.allow(by, Right::ManageClass(class))?;
        self.is_guessed_at(class)
    }

    /// With a limit for each child alone, thirty children's pictures would give way within days.
    fn is_guessed_at(&self, class: &Class) -> Result<bool> {
        let children = self.as_listed(|one| class.has(one))?;
        let guesses = children.iter().map(|child| self.strangers_guesses(&child.learner.id));
        Ok(guesses.fold(0, u32::saturating_add) >= limits::STRANGERS_GUESSES)
    }

    fn strangers_guesses(&self, child: &LearnerId) -> u32 {
        self.folder
            .keys(&Account::Learner(child.clone()))
            .map_or(0, |keys| keys.strangers.wrong_guesses)
    }

    pub(super) fn check_pictures(
        &self,
        child: &LearnerId,
        tapped: &[u8],
        by: Guesser,
    ) -> Result<()> {
        let is_right = |keys: &Keys| keys.pictures.is_some_and(|own| own.ct_eq(tapped).into());
        self.guess(&Account::Learner(child.clone()), by, Barred::WrongPictures, is_right)
    }

    /// A pass for the child, to take the place of the grown-up's.
    pub fn hand_over(&self, by: &Actor, child: &Profile) -> Result<Pass> {
        self.allow(by, Right::ManageLearner(child))?;
        let stay = if child.classes.is_empty() { VisitKind::Link } else { VisitKind::Classroom };
        self.begin_visit(Account::Learner(child.id.clone()), stay)
    }

    /// Makes these children one family, and gives a link that makes another device theirs.
    pub fn family_link(&self, by: &Actor, children: &[Profile]) -> Result<Link> {
        self.allow(by, Right::KeepFolder)?;
        children.first().ok_or(Objection::NobodyChosen)?;
        let family = self.change(|change| self.join_family(change, children))?;
        self.one_time_link(Account::Family, Some(family))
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
        let mut record = VisitRecord::new(VisitKind::Link);
        record.family = Some(self.change(|change| self.join_family(change, &children))?);
        self.begin_in_place_of(earlier, Account::Family, &record)
    }
}

/// The upgrade made one family of those who were in no class.
fn was_on_device_in_format_2(learner: &Profile, visit: &VisitRecord) -> bool {
    learner.family == Some(FamilyId::of_format_2())
        || learner.ids().any(|id| visit.children.contains(id))
}
