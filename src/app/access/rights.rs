//! Who may do what. Every use case opens by naming the [`Right`] that it needs, and [`App::allow`]
//! alone decides.

use crate::app::{App, Error, Result};
use crate::school::{Class, ClassId, LearnerId, Profile, Teacher, TeacherId};
use crate::store::Roll;

/// Who is asking. The front end vouches for it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Actor {
    /// Whoever can open the data folder, and so everyone at the terminal.
    Owner,
    Teacher(TeacherId),
    /// The parent of these learners, whose links they have all opened in one browser.
    Parent(Vec<LearnerId>),
    Learner(LearnerId),
}

#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum Right<'a> {
    /// The lessons, the rules, and play that is recorded for nobody.
    Browse,
    /// Practising and playing as this learner, and choosing their language.
    WorkAs(&'a Profile),
    /// This learner's progress, homework and report.
    SeeLearner(&'a Profile),
    /// Choosing what this learner's practice keeps to.
    GuideLearner(&'a Profile),
    ManageLearner(&'a Profile),
    /// The class's members, work and report, and changes to them.
    ManageClass(&'a Class),
    /// The lists of learners, classes and assignments, and finding by name. A teacher's are
    /// [`App::narrowed`].
    SeeRoll,
    /// Adding learners and classes.
    Enrol,
    /// Seeing a lesson's puzzles and answers without a record: a trial, or a worksheet.
    TryLessons,
    /// Adding lessons.
    WriteLessons,
    /// Editing or removing a lesson of this teacher's, or of the owner's.
    ChangeLesson(Option<&'a TeacherId>),
    /// What touches the whole folder, or other files of this computer.
    KeepFolder,
}

impl Actor {
    /// For what only the owner and teachers do.
    pub fn staff(&self) -> Result<()> {
        if matches!(self, Self::Owner | Self::Teacher(_)) { Ok(()) } else { Err(Error::NotAllowed) }
    }

    /// For what only a learner does, and only for themselves.
    pub fn learner(&self) -> Result<&LearnerId> {
        match self {
            Self::Learner(id) => Ok(id),
            _ => Err(Error::NotAllowed),
        }
    }
}

impl App {
    pub(in crate::app) fn allow(&self, by: &Actor, right: Right<'_>) -> Result<()> {
        let is = |id, learner: &Profile| learner.ids().any(|own| own == id);
        let allowed = match (by, right) {
            (Actor::Owner, _) | (_, Right::Browse) => true,
            (Actor::Teacher(id), right) => self.may_teacher(&self.asking_teacher(id)?, right)?,
            (Actor::Learner(id), Right::WorkAs(learner) | Right::SeeLearner(learner)) => {
                is(id, learner)
            }
            (Actor::Parent(ids), Right::SeeLearner(learner) | Right::GuideLearner(learner)) => {
                ids.iter().any(|id| is(id, learner))
            }
            (Actor::Learner(_) | Actor::Parent(_), _) => false,
        };
        if allowed { Ok(()) } else { Err(Error::NotAllowed) }
    }

    /// As much of the roll as the actor may see: for a teacher, their classes and those children.
    pub(in crate::app) fn narrowed(&self, by: &Actor, roll: &Roll) -> Result<Roll> {
        self.allow(by, Right::SeeRoll)?;
        let Actor::Teacher(id) = by else { return Ok(roll.clone()) };
        let teacher = self.asking_teacher(id)?;
        Ok(roll.of_classes(|class| teacher.teaches(class)))
    }

    fn may_teacher(&self, teacher: &Teacher, right: Right<'_>) -> Result<bool> {
        Ok(match right {
            Right::Browse | Right::SeeRoll | Right::Enrol => true,
            Right::TryLessons | Right::WriteLessons => true,
            Right::ChangeLesson(author) => author == Some(&teacher.id),
            Right::ManageClass(class) => teacher.teaches(class),
            Right::SeeLearner(learner)
            | Right::GuideLearner(learner)
            | Right::ManageLearner(learner) => {
                // A class that was made under the lock is not yet on the shared roll.
                let is_new = |id: &ClassId, roll: &Roll| {
                    !roll.removed_classes.iter().any(|class| class.ids().contains(id))
                };
                let roll = self.shared_roll()?;
                roll.classes_of(learner).any(|class| teacher.teaches(class))
                    || learner.classes.intersection(&teacher.classes).any(|id| is_new(id, &roll))
            }
            Right::WorkAs(_) | Right::KeepFolder => false,
        })
    }

    /// Read afresh, so that a change to their classes counts at once.
    fn asking_teacher(&self, id: &TeacherId) -> Result<Teacher> {
        self.folder.teacher(id)?.ok_or(Error::NotAllowed)
    }
}
