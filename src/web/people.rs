//! How a child is shown in a list.

use super::Words;
use crate::app::Candidate;
use crate::school::LearnerId;

pub struct NameTag {
    pub id: LearnerId,
    pub name: String,
    /// The number of their picture, by which one who cannot read finds their name.
    pub animal: u8,
}

impl NameTag {
    pub fn of(child: &Candidate, w: Words) -> Self {
        let id = child.learner.id.clone();
        let animal = child.learner.animal().number();
        Self { id, name: w.say(&child.label), animal }
    }
}
