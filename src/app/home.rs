//! What a child's home shows: the next step, the map of the course, and their facts.

use chrono::NaiveDate;

use super::{Actor, App, Overview, Result};
use crate::fact::{Fact, Operation};
use crate::lesson::Lesson;
use crate::puzzle::Game;
use crate::school::Profile;
use crate::tutor::{Homework, Knowledge, new_ground};

pub struct Home {
    pub overview: Overview,
    pub today: NaiveDate,
}

/// How far a child has come with a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Footing {
    Untried,
    Begun,
    Mastered,
}

/// How far a child has come with a fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Knowing {
    /// Never yet right at the first try.
    Ahead,
    Learning,
    /// What a report calls secure.
    Known,
}

impl App {
    pub fn home(&self, by: &Actor, learner: &Profile) -> Result<Home> {
        Ok(Home { overview: self.overview(by, learner)?, today: self.today() })
    }
}

impl Home {
    /// Whether the first step is to find the child's level.
    pub fn begins_with_placement(&self) -> bool {
        let Overview { progress, homework, .. } = &self.overview;
        progress.attempts == 0 && progress.start.is_none() && homework.is_empty()
    }

    /// In the order in which practice takes it.
    pub fn homework(&self) -> impl Iterator<Item = (&Lesson, &Homework)> {
        let Overview { catalogue, homework, .. } = &self.overview;
        homework.iter().filter_map(|work| Some((catalogue.get(&work.lesson)?, work)))
    }

    /// Homework, or else the new ground that practice is coming to. `None` when all is mastered.
    pub fn next_lesson(&self) -> Option<&Lesson> {
        let open = [Game::Twelve, Game::Fibonacci].map(|game| new_ground(self.knowledge(), game));
        let order = |lesson: &&Lesson| {
            let place = self.overview.catalogue.course().position(|other| other.id == lesson.id);
            // The cross is only ever a small part of practice.
            (lesson.is_cross(), place)
        };
        let assigned = self.homework().next().map(|(lesson, _)| lesson);
        assigned.or_else(|| open.into_iter().flatten().min_by_key(order))
    }

    pub fn footing(&self, lesson: &Lesson) -> Footing {
        match self.knowledge().standing(lesson) {
            standing if standing.is_mastered() => Footing::Mastered,
            standing if standing.opened => Footing::Begun,
            _ => Footing::Untried,
        }
    }

    pub fn stars_in(&self, lesson: &Lesson) -> u32 {
        self.knowledge().standing(lesson).stars()
    }

    pub fn knowing(&self, fact: Fact) -> Knowing {
        let facts = &self.overview.progress.facts;
        match facts.record(fact).right {
            0 => Knowing::Ahead,
            _ if facts.is_known(fact) => Knowing::Known,
            _ => Knowing::Learning,
        }
    }

    pub fn facts_left(&self, lesson: &Lesson) -> Vec<Fact> {
        self.knowledge().facts_left(lesson)
    }

    /// Which of the two grids of facts the child is filling in now.
    pub fn operation_in_hand(&self) -> Operation {
        let asked = self.next_lesson().and_then(|lesson| lesson.facts().first());
        let has_tables =
            Fact::all(Operation::Times).any(|fact| self.knowing(fact) != Knowing::Ahead);
        let usual = if has_tables { Operation::Times } else { Operation::Plus };
        asked.map_or(usual, |fact| fact.operation())
    }

    pub fn streak(&self) -> usize {
        self.overview.progress.streak(self.today)
    }

    fn knowledge(&self) -> Knowledge<'_> {
        let Overview { catalogue, progress, .. } = &self.overview;
        Knowledge { catalogue, progress, today: self.today }
    }
}
