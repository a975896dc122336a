//! A parent's phone, which is handed to their children and taken back with a PIN or the link.

use super::{Guesser, Pass, Passes};
use crate::app::{Actor, App, Barred, Candidate, Error, Result};
use crate::limits;
use crate::school::LearnerId;
use crate::store::{Account, Pin, VisitKind, VisitRecord};

#[derive(Default)]
pub struct Phone {
    /// In order of name.
    pub children: Vec<Candidate>,
    /// Whether a PIN would open any child's page that is shut.
    pub asks_pin: bool,
    /// Whether one has been chosen for those that are open.
    pub has_pin: bool,
}

impl App {
    pub fn phone(&self, held: &Passes) -> Result<Phone> {
        let mut ids = Vec::new();
        let mut phone = Phone::default();
        for (pass, record) in self.standing_parents(held) {
            // A child who has been removed has no page for a PIN to open.
            let Some(child) = self.child_of(pass)? else { continue };
            ids.push(child);
            phone.asks_pin |= record.pin.is_some() && !is_open(&record);
            phone.has_pin |= record.pin.is_some() && is_open(&record);
        }
        if !ids.is_empty() {
            phone.children = self.as_listed(|one| ids.contains(&one.id))?;
        }
        Ok(phone)
    }

    /// From the parent, who may choose a PIN as they do so, or from a brother or sister.
    pub fn hand_phone_to(
        &self,
        held: &Passes,
        child: &LearnerId,
        pin: Option<&Pin>,
    ) -> Result<Passes> {
        if !self.phone(held)?.children.iter().any(|one| one.learner.id == *child) {
            return Err(Error::NotAllowed);
        }
        let own = self.begin_in_place_of(
            held.own.as_ref(),
            Account::Learner(child.clone()),
            &VisitRecord::new(VisitKind::FromParent),
        )?;
        Ok(Passes { own: Some(own), parents: self.handed_over(held, pin)? })
    }

    pub fn take_phone_back(&self, held: &Passes, typed: &str) -> Result<Passes> {
        let is_right = |record: &VisitRecord| record.pin.as_ref().is_some_and(|pin| pin.is(typed));
        let parents = self.standing_parents(held);
        let (first, _) =
            parents.iter().find(|(_, it)| it.pin.is_some()).ok_or(Error::NotAllowed)?;
        let opens_any = parents.iter().any(|(_, record)| is_right(record));
        self.guess(&first.account, Guesser::Known, Barred::WrongPin, |_| opens_any)?;
        held.own.iter().try_for_each(|pass| self.sign_out(pass))?;
        let open = |record: &mut VisitRecord| {
            if is_right(record) {
                record.stay = VisitKind::Link;
            }
        };
        Ok(Passes { own: None, parents: self.change_parents(held, open)? })
    }

    pub fn take_off_phone(&self, by: &Actor, held: &Passes, child: &LearnerId) -> Result<Passes> {
        if !matches!(by, Actor::Parent(ids) if ids.contains(child)) {
            return Err(Error::NotAllowed);
        }
        let mut parents = Vec::new();
        for pass in &held.parents {
            if self.child_of(pass)?.as_ref() == Some(child) {
                self.sign_out(pass)?;
            } else {
                parents.push(pass.clone());
            }
        }
        Ok(Passes { own: None, parents })
    }

    /// A link that was opened here before takes the phone back. Another opens only its own page,
    /// since it may be another family's.
    pub(super) fn add_parents_pass(&self, held: &Passes, new: Pass) -> Result<Vec<Pass>> {
        let mut parents =
            Vec::from_iter(self.standing_parents(held).into_iter().map(|(pass, _)| pass.clone()));
        if parents.iter().any(|pass| pass.account == new.account) {
            self.sign_out(&new)?;
            // The PIN may have been forgotten, so another is asked for.
            return self.change_parents(held, |record| *record = VisitRecord::new(VisitKind::Link));
        }
        parents.push(new);
        parents.drain(..parents.len().saturating_sub(limits::CHILDREN_ON_A_PHONE));
        Ok(parents)
    }

    /// Shuts every page that is open, all with the same PIN.
    pub(super) fn handed_over(&self, held: &Passes, new_pin: Option<&Pin>) -> Result<Vec<Pass>> {
        let open =
            self.standing_parents(held).into_iter().map(|(_, record)| record).filter(is_open);
        let pin = new_pin.cloned().or_else(|| open.filter_map(|record| record.pin).next());
        self.change_parents(held, |record| {
            if is_open(record) {
                record.stay = VisitKind::HandedOver;
                record.pin = pin.clone();
            }
        })
    }

    fn change_parents(&self, held: &Passes, edit: impl Fn(&mut VisitRecord)) -> Result<Vec<Pass>> {
        let change = |(pass, mut record): (&Pass, VisitRecord)| {
            let before = record.stay;
            edit(&mut record);
            if record.stay == before {
                return Ok(pass.clone());
            }
            self.begin_in_place_of(Some(pass), pass.account.clone(), &record)
        };
        self.standing_parents(held).into_iter().map(change).collect()
    }

    fn standing_parents<'a>(&self, held: &'a Passes) -> Vec<(&'a Pass, VisitRecord)> {
        held.parents.iter().filter_map(|pass| Some((pass, self.standing_visit(pass)?))).collect()
    }

    fn child_of(&self, parent: &Pass) -> Result<Option<LearnerId>> {
        Ok(match self.identify(&parent.account)?.map(|visit| visit.actor) {
            Some(Actor::Parent(mut ids)) => ids.pop(),
            _ => None,
        })
    }
}

fn is_open(record: &VisitRecord) -> bool {
    record.stay != VisitKind::HandedOver
}
