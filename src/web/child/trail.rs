//! A set of lessons, as stones along a trail.

use crate::app::{Home, LessonState};
use crate::fact::Operation;
use crate::lesson::{Catalogue, Lesson, LessonId};
use crate::web::Words;

/// The stones that fit beside the next step.
const NEAR: usize = 5;

pub struct Trail {
    pub title: String,
    /// Whether the next lesson is on it.
    pub is_here: bool,
    pub stones: Vec<Stone>,
}

pub struct Stone {
    pub lesson: LessonId,
    pub title: String,
    /// `×7` for a times table, or else its number in the set.
    pub emblem: String,
    pub state: LessonState,
    pub stars: u32,
    pub is_next: bool,
}

impl Trail {
    pub fn all(home: &Home, w: Words) -> Vec<Self> {
        let next = home.next_lesson().map(|lesson| &lesson.id);
        let stone = |(lesson, number): (&Lesson, usize)| Stone {
            lesson: lesson.id.clone(),
            title: lesson.title(w.language()).to_owned(),
            emblem: table_of(lesson).map_or(number.to_string(), |table| format!("×{table}")),
            state: home.state(lesson),
            stars: home.stars_in(lesson),
            is_next: next == Some(&lesson.id),
        };
        let trail = |(set, lessons): (_, Vec<&Lesson>)| {
            let stones: Vec<Stone> = lessons.into_iter().zip(1..).map(stone).collect();
            let is_here = stones.iter().any(|stone| stone.is_next);
            Self { title: w.say(&Catalogue::set_title(set, w.voice)), is_here, stones }
        };
        home.overview.catalogue.sets().into_iter().map(trail).collect()
    }

    /// Only the stones around the next one.
    pub fn near(mut self) -> Self {
        let next = self.stones.iter().position(|stone| stone.is_next).unwrap_or(0);
        let first = next.saturating_sub(NEAR / 2).min(self.stones.len().saturating_sub(NEAR));
        self.stones = self.stones.into_iter().skip(first).take(NEAR).collect();
        self
    }
}

/// The one times table that all of a lesson's facts are in.
fn table_of(lesson: &Lesson) -> Option<i64> {
    let products = |table: &i64| {
        lesson.facts().iter().all(|fact| {
            let (a, b) = fact.numbers();
            fact.operation() == Operation::Times && [a, b].contains(table)
        })
    };
    match (1..=Operation::Times.largest()).filter(products).collect::<Vec<_>>()[..] {
        [only] => Some(only),
        _ => None,
    }
}
