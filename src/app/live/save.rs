//! What must be on the disk before a reply is given, in the terminal and the browser alike.

use crate::progress::{Attempt, GameStep, Unfinished};
use crate::school::LearnerId;
use crate::seat::Both;
use crate::store::{DataFolder, StoreError};
use crate::{play, tutor};

pub enum Save {
    Attempt(LearnerId, Box<Attempt>),
    Unfinished(LearnerId, Box<Unfinished>),
    GameStep(LearnerId, Box<GameStep>),
}

impl Save {
    /// Nothing is recorded without a learner.
    pub fn of_sitting(events: &[tutor::Event], learner: Option<&LearnerId>) -> Vec<Self> {
        let save = |event: &tutor::Event| match event {
            tutor::Event::Done { attempt, .. } => {
                Some(Self::Attempt(learner?.clone(), attempt.clone()))
            }
            tutor::Event::Unfinished(left) => {
                Some(Self::Unfinished(learner?.clone(), left.clone()))
            }
            _ => None,
        };
        events.iter().filter_map(save).collect()
    }

    pub fn of_game(events: &[play::Event], learners: &Both<Option<LearnerId>>) -> Vec<Self> {
        let save = |event: &play::Event| match event {
            play::Event::Step(seat, step) => {
                Some(Self::GameStep(learners[*seat].clone()?, step.clone()))
            }
            _ => None,
        };
        events.iter().filter_map(save).collect()
    }

    pub fn write(&self, folder: &DataFolder) -> Result<(), StoreError> {
        match self {
            Self::Attempt(learner, attempt) => {
                folder.log::<Attempt>(learner).append(attempt)?;
                folder.forget_unfinished(learner, &attempt.puzzle)
            }
            Self::Unfinished(learner, left) => folder.keep_unfinished(learner, left),
            Self::GameStep(learner, step) => folder.log::<GameStep>(learner).append(step),
        }
    }

    pub fn write_if_missing(&self, folder: &DataFolder) -> Result<(), StoreError> {
        match self {
            Self::Attempt(learner, attempt)
                if folder.log::<Attempt>(learner).has(&attempt.id)? =>
            {
                folder.forget_unfinished(learner, &attempt.puzzle)
            }
            Self::GameStep(learner, step) if folder.log::<GameStep>(learner).has(&step.id)? => {
                Ok(())
            }
            _ => self.write(folder),
        }
    }
}
