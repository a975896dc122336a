//! The one place that asks the system for the time or for chance.

use chrono::{Local, SubsecRound};

use crate::progress::Moment;
use crate::surroundings::Surroundings;

#[derive(Debug)]
pub struct System;

impl Surroundings for System {
    fn now(&self) -> Moment {
        Local::now().fixed_offset().trunc_subsecs(6)
    }

    fn random(&self) -> u64 {
        rand::random()
    }
}
