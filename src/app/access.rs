//! Who may do what. Every use case opens by naming the [`Right`] that it needs, and [`App::allow`]
//! alone decides.

use super::{App, Error, Result};
use crate::school::{Class, LearnerId, Profile};

/// Who is asking. The front end vouches for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Actor {
    /// Whoever can open the data folder, and so everyone at the terminal.
    Owner,
    #[allow(dead_code, reason = "nobody signs in at the terminal")]
    Learner(LearnerId),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Right<'a> {
    /// The lessons, the rules, and play that is recorded for nobody.
    Browse,
    /// Practising and playing as this learner, and choosing their language.
    WorkAs(&'a Profile),
    /// This learner's progress, homework and report.
    SeeLearner(&'a Profile),
    #[expect(dead_code, reason = "the owner manages everyone")]
    ManageLearner(&'a Profile),
    /// The class's members, work and report, and changes to them.
    #[expect(dead_code, reason = "the owner manages every class")]
    ManageClass(&'a Class),
    /// The lists of learners, classes and assignments, and finding by name.
    SeeRoll,
    /// Adding learners and classes.
    Enrol,
    /// Seeing a lesson's puzzles and answers without a record: a trial, or a worksheet.
    TryLessons,
    /// Adding and removing lessons.
    WriteLessons,
    /// What touches the whole folder, or other files of this computer.
    KeepFolder,
}

impl App {
    pub(super) fn allow(&self, by: &Actor, right: Right<'_>) -> Result<()> {
        let allowed = match (by, right) {
            (Actor::Owner, _) | (_, Right::Browse) => true,
            (Actor::Learner(id), Right::WorkAs(learner) | Right::SeeLearner(learner)) => {
                learner.ids().any(|own| own == id)
            }
            (Actor::Learner(_), _) => false,
        };
        allowed.then_some(()).ok_or(Error::NotAllowed)
    }
}
