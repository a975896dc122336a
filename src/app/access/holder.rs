//! Who is holding a browser. It may have been given several passes, and only one person is signed in.

use super::{Pass, Role, Visit};
use crate::app::{Actor, App, Result};
use crate::limits;
use crate::store::VisitKind;

#[derive(Clone, Default)]
pub struct Passes {
    /// A child's, a teacher's or the owner's.
    pub own: Option<Pass>,
    /// One for each child whose parent's link was opened here, oldest first.
    pub(super) parents: Vec<Pass>,
}

impl Passes {
    pub fn of(all: impl IntoIterator<Item = Pass>) -> Self {
        let (mut parents, mut others): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|pass| pass.role() == Role::Parent);
        parents.truncate(limits::CHILDREN_ON_A_PHONE);
        Self { own: others.pop(), parents }
    }

    pub fn has_a_parents(&self) -> bool {
        !self.parents.is_empty()
    }

    pub fn all(&self) -> impl Iterator<Item = &Pass> {
        self.own.iter().chain(&self.parents)
    }
}

impl App {
    pub fn holder(&self, passes: &Passes) -> Result<Option<Visit>> {
        if let Some(own) = &passes.own {
            return self.visit(own);
        }
        let mut children = Vec::new();
        let mut language = None;
        for pass in &passes.parents {
            if let Some(Visit { actor: Actor::Parent(ids), language: own }) = self.visit(pass)? {
                // Two links lead to one child after a merge.
                children.retain(|id| !ids.contains(id));
                children.extend(ids);
                language = language.or(own);
            }
        }
        Ok((!children.is_empty()).then_some(Visit { actor: Actor::Parent(children), language }))
    }

    /// Whoever was signed in here gives way to the new pass. A parent's joins their others.
    pub fn admit(&self, held: &Passes, new: Pass) -> Result<Passes> {
        if new.role() == Role::Parent {
            held.own.iter().try_for_each(|pass| self.sign_out(pass))?;
            return Ok(Passes { own: None, parents: self.add_parents_pass(held, new)? });
        }
        Ok(Passes { own: Some(new), ..self.make_way(held)? })
    }

    /// Leaves nobody signed in. A parent's page is shut, and not lost.
    pub fn make_way(&self, held: &Passes) -> Result<Passes> {
        held.own.iter().try_for_each(|pass| self.sign_out(pass))?;
        Ok(Passes { own: None, parents: self.handed_over(held, None)? })
    }

    /// Signs out whoever is signed in. A phone that was handed over stays the family's.
    pub fn leave(&self, held: &Passes) -> Result<Passes> {
        let is_kept = |pass: &&Pass| {
            self.standing_visit(pass).is_some_and(|it| it.stay == VisitKind::HandedOver)
        };
        let (remaining, ended): (Vec<&Pass>, Vec<&Pass>) = held.all().partition(is_kept);
        ended.into_iter().try_for_each(|pass| self.sign_out(pass))?;
        Ok(Passes::of(remaining.into_iter().cloned()))
    }
}
