mod forgetful;
mod habits;
mod ladder;
mod recall;
mod rounds;
mod route;
mod seated;
mod simulation;
mod sittings;
mod supports;
mod teaching;
mod winnings;

use std::sync::{Arc, LazyLock};

use chrono::TimeDelta;
use rand::SeedableRng;

use super::simulated::{Answerer, SimulatedChild, SimulatedLearner};
use super::*;
use crate::fact::Fact;
use crate::lesson::{Catalogue, Lesson};
use crate::progress::{Attempt, Ids, Outcome};
use crate::puzzle::Dice;
use crate::school::{Assignee, Assignment, AssignmentId, LearnerId, Name, Profile};
use crate::testing::Still;
use crate::twelve::expression::Operator;

static COURSE: LazyLock<Arc<Catalogue>> = LazyLock::new(|| Catalogue::built_in().into());

fn lesson(id: &str) -> &'static Lesson {
    COURSE.find(id).unwrap()
}

/// The course, and a teacher's lesson with these keys.
fn course_with(keys: &str) -> (Arc<Catalogue>, Lesson) {
    let text = format!("title = 'T'\n[[puzzle]]\n{}", keys.replace("; ", "\n"));
    let own = Lesson::parse(&text, "t").unwrap();
    let mut catalogue = Catalogue::clone(&COURSE);
    catalogue.add(own.clone());
    (catalogue.into(), own)
}

fn pupil_of(catalogue: &Arc<Catalogue>, seed: u64) -> SimulatedLearner {
    let start = "2027-01-11T09:00:00+00:00".parse().unwrap();
    SimulatedLearner::new(
        catalogue.clone(),
        start,
        Dice::seed_from_u64(seed),
        Ids::drawn(&Still::default()),
    )
}

fn pupil(seed: u64) -> SimulatedLearner {
    pupil_of(&COURSE, seed)
}

fn always_right() -> SimulatedChild {
    SimulatedChild::missing(|_, _, _| 0.0)
}

/// Misses each product with this chance, and no other step.
fn missing_products(chance: impl Fn(Fact) -> f64 + 'static) -> SimulatedChild {
    SimulatedChild::missing(move |a, operator, b| match operator {
        Operator::Times => Fact::of_step(a, operator, b).map_or(0.0, &chance),
        _ => 0.0,
    })
}

impl SimulatedLearner {
    /// One sitting, and then the same hour of the next day.
    fn day(&mut self, answerer: &mut dyn Answerer, plan: Plan, length: Option<usize>) {
        let tomorrow = self.now + TimeDelta::days(1);
        self.sit(answerer, plan.with_length(length), &mut |_| {});
        self.now = tomorrow;
    }

    fn place(&mut self, answerer: &mut dyn Answerer, age: i64) {
        self.day(answerer, Plan::placement(Some(age), &self.progress), None);
    }

    /// The tutor's usual sitting, once a day.
    fn follow_course(&mut self, answerer: &mut dyn Answerer, sittings: usize) {
        (0..sittings).for_each(|_| self.day(answerer, Plan::course(&[]), None));
    }

    fn sittings(&self) -> impl Iterator<Item = &[Attempt]> {
        self.attempts.chunk_by(|a, b| a.sitting == b.sitting)
    }

    fn knowledge(&self) -> Knowledge<'_> {
        Knowledge { catalogue: &COURSE, progress: &self.progress, today: self.now.date_naive() }
    }

    fn mastered(&self) -> Vec<&'static str> {
        let mastered =
            COURSE.course().filter(|lesson| self.progress.standing(&lesson.id).is_mastered());
        mastered.map(|lesson| lesson.id.as_str()).collect()
    }
}

/// The percentage of attempts of which something holds.
fn percent(attempts: &[Attempt], holds: impl Fn(&Attempt) -> bool) -> f64 {
    (1000 * attempts.iter().filter(|attempt| holds(attempt)).count() / attempts.len()) as f64 / 10.0
}

fn is_first_try(attempt: &Attempt) -> bool {
    attempt.outcome == Outcome::FirstTry
}

/// Homework, and the child whose it is.
fn work_on(
    lesson: &Lesson,
    set_at: crate::progress::Moment,
    due: Option<chrono::NaiveDate>,
) -> (Assignment, Profile) {
    let ids = Still::default();
    let child = Profile::new(LearnerId::drawn(&ids), Name::new("Ada").unwrap());
    let mut work = Assignment::new(
        AssignmentId::drawn(&ids),
        Assignee::Learner(child.id.clone()),
        set_at,
        due,
    );
    work.set_lessons(std::slice::from_ref(&lesson.id), &COURSE);
    work.give_to(&child);
    (work, child)
}
