//! What a child's home shows: the next step, the map of the course, and their facts.

use chrono::NaiveDate;

use crate::app::{Actor, App, Overview, Result};
use crate::fact::{Fact, Operation};
use crate::lesson::{Lesson, LessonId};
use crate::progress::{FactState, Topic};
use crate::school::{AssignmentId, Profile};
use crate::tutor::{Homework, Knowledge, has_round, is_placing, next_lesson};

pub struct Home {
    pub overview: Overview,
    pub today: NaiveDate,
}

/// How far a child has come with a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum LessonState {
    Untried,
    Begun,
    Mastered,
}

pub enum WorkLeft {
    Lesson(LessonId),
    Check(Topic),
    Nothing,
    NotBefore(NaiveDate),
    NotTheirs,
}

impl App {
    /// What this child has still to do of one piece of work.
    pub fn work_left(&self, by: &Actor, learner: &Profile, id: &AssignmentId) -> Result<WorkLeft> {
        let Overview { homework, checks, .. } = self.overview(by, learner)?;
        if let Some(work) = homework.into_iter().find(|work| work.assignments.contains(id)) {
            return Ok(WorkLeft::Lesson(work.lesson));
        }
        let assignments = self.shared_assignments()?;
        let mut records =
            assignments.all.iter().filter(|one| one.shared_id() == id && !one.withdrawn);
        let Some(work) = records.find(|one| one.duty_of(learner).is_some()) else {
            return Ok(WorkLeft::NotTheirs);
        };
        if let Some(day) = work.from.filter(|from| *from > self.today()) {
            return Ok(WorkLeft::NotBefore(day));
        }
        let mut kinds = checks.iter().map(|check| check.kind);
        let check = kinds.find(|kind| work.as_set.values().any(|set| set.check == Some(*kind)));
        Ok(check.map_or(WorkLeft::Nothing, WorkLeft::Check))
    }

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

    /// Whether Play will go on with a placement that was left.
    pub fn is_placing(&self) -> bool {
        self.overview.homework.is_empty() && is_placing(self.knowledge())
    }

    /// Homework, or else the lesson whose hands follow the round. `None` when no lesson is open.
    pub fn next_lesson(&self) -> Option<&Lesson> {
        let assigned = self.homework().next().map(|(lesson, _)| lesson);
        assigned.or_else(|| next_lesson(self.knowledge()))
    }

    pub fn state(&self, lesson: &Lesson) -> LessonState {
        match self.knowledge().standing(lesson) {
            standing if standing.is_mastered() => LessonState::Mastered,
            standing if standing.opened => LessonState::Begun,
            _ => LessonState::Untried,
        }
    }

    pub fn stars_in(&self, lesson: &Lesson) -> u32 {
        self.knowledge().standing(lesson).stars()
    }

    pub fn state_of(&self, fact: Fact) -> FactState {
        self.knowledge().state(fact)
    }

    pub fn facts_left(&self, lesson: &Lesson) -> Vec<Fact> {
        self.knowledge().facts_left(lesson)
    }

    /// Which of the two grids of facts the child is filling in now.
    pub fn operation_in_hand(&self) -> Operation {
        let has_tables =
            Fact::all(Operation::Times).any(|fact| self.state_of(fact) != FactState::NotTried);
        let usual = if has_tables { Operation::Times } else { Operation::Plus };
        let focus = self.overview.progress.focus.map(Topic::operation);
        focus.or_else(|| self.next_lesson()?.operation()).unwrap_or(usual)
    }

    /// Whether Play begins with a round.
    pub fn has_round(&self) -> bool {
        has_round(self.knowledge())
    }

    pub fn streak(&self) -> usize {
        self.overview.progress.streak(self.today)
    }

    pub(super) fn knowledge(&self) -> Knowledge<'_> {
        let Overview { catalogue, progress, .. } = &self.overview;
        Knowledge { catalogue, progress, today: self.today }
    }
}
