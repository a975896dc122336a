//! Who is in a class, and changing several of them at once. No log is read, and no roll copied.

use crate::app::{Actor, App, Candidate, Result, Right};
use crate::school::{Class, Profile};
use crate::store::Roll;

/// In order of name.
pub struct Members {
    pub present: Vec<Candidate>,
    /// Those who were removed, or merged into another.
    pub gone: Vec<Candidate>,
}

impl App {
    pub fn members(&self, by: &Actor, class: &Class) -> Result<Members> {
        self.allow(by, Right::ManageClass(class))?;
        Ok(Members::of(&*self.shared_roll()?, |learner| class.has(learner)))
    }

    /// The children who are in no class, as at home.
    pub fn classless(&self, by: &Actor) -> Result<Members> {
        self.allow(by, Right::KeepFolder)?;
        let roll = self.shared_roll()?;
        Ok(Members::of(&roll, |learner| roll.classes_of(learner).next().is_none()))
    }

    /// Out of one class and into another. Any further classes of theirs stay.
    pub fn move_learners(
        &self,
        by: &Actor,
        learners: &[Profile],
        from: &Class,
        into: &Class,
    ) -> Result<()> {
        self.allow(by, Right::ManageClass(from))?;
        self.allow(by, Right::ManageClass(into))?;
        if from.ids() == into.ids() {
            return Ok(());
        }
        self.update_each(by, learners, |learner| {
            from.release(learner, self.now());
            into.enrol(learner, self.now());
        })
    }
}

impl Members {
    fn of(roll: &Roll, is_wanted: impl Fn(&Profile) -> bool) -> Self {
        let of = |all: &[Profile]| {
            Vec::from_iter(all.iter().filter(|one| is_wanted(one)).map(Candidate::of))
        };
        let mut gone = [of(&roll.removed), of(&roll.doubles)].concat();
        gone.sort_by(|a, b| a.learner.name.order(&b.learner.name));
        Self { present: of(&roll.learners), gone }
    }
}
