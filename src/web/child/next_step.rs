//! The one big thing to do on the home page, in words.

use chrono::NaiveDate;

use super::is_for_early_readers;
use crate::app::Home;
use crate::lesson::{Lesson, LessonId};
use crate::text::{Arg, Message, msg};
use crate::tutor::{Homework, SetCheck};
use crate::web::Words;
use crate::web::server::files::url_encoded;

/// With more facts left than this, a list of them would only daunt.
const FACTS_LISTED: usize = 4;
const LATER_HOMEWORK_LISTED: usize = 4;

pub struct NextStep {
    pub why: String,
    pub title: String,
    pub path: String,
    /// Two cards to show, as the protocol writes them.
    pub cards: String,
    pub is_read_aloud: bool,
    /// The lesson, and the last few of its facts.
    pub to_go: Option<(LessonId, Vec<String>)>,
    pub later: Vec<LaterWork>,
}

pub struct LaterWork {
    pub path: String,
    pub title: String,
    pub left: String,
}

impl NextStep {
    pub fn of(home: &Home, w: Words) -> Self {
        // Nothing says yet whether such a child can read.
        let is_unplaced = home.begins_with_placement() || home.is_placing();
        let lesson = home.next_lesson().filter(|_| !is_unplaced);
        let title = |lesson: &Lesson| lesson.title(w.language()).to_owned();
        let (why, heading, path) = match (home.homework().next(), lesson) {
            (Some((lesson, work)), _) => {
                (msg!("child-homework", left = left_of(work, home)), title(lesson), "/play?start")
            }
            (None, Some(lesson)) if home.has_round() => {
                (msg!("child-next"), title(lesson), "/play?start")
            }
            (None, Some(lesson)) => (msg!("child-next-lesson"), title(lesson), "/play?start"),
            _ if home.begins_with_placement() => {
                (msg!("child-welcome"), w.t("child-find-level"), "/level")
            }
            _ if home.is_placing() => {
                (msg!("child-go-on-placing"), w.t("child-find-level"), "/play?start")
            }
            _ => (msg!("child-no-new-lesson"), w.t("child-keep-fresh"), "/play?start"),
        };
        let to_go = lesson.and_then(|lesson| {
            let left = home.facts_left(lesson);
            let written = left.iter().map(|fact| w.say(&Message::verbatim(Arg::math(fact))));
            (1..=FACTS_LISTED).contains(&left.len()).then(|| (lesson.id.clone(), written.collect()))
        });
        let mut checks: Vec<LaterWork> =
            home.overview.checks.iter().map(|check| LaterWork::of_check(*check, home, w)).collect();
        let (why, heading, path) = if home.homework().next().is_none() && !checks.is_empty() {
            let LaterWork { path, title, left } = checks.remove(0);
            (msg!("child-homework", left = left), title, path)
        } else {
            (why, heading, path.to_owned())
        };
        let later =
            home.homework().skip(1).take(LATER_HOMEWORK_LISTED).map(|(lesson, work)| LaterWork {
                path: format!("/play?lesson={}", url_encoded(lesson.id.as_str())),
                title: title(lesson),
                left: w.say(&left_of(work, home)),
            });
        Self {
            why: w.say(&why),
            title: heading,
            path,
            cards: cards_for(lesson, home),
            is_read_aloud: lesson.is_some_and(is_for_early_readers) || is_unplaced,
            to_go,
            later: later.chain(checks).collect(),
        }
    }
}

impl LaterWork {
    fn of_check(check: SetCheck, home: &Home, w: Words) -> Self {
        Self {
            path: format!("/play?check={}", check.kind),
            title: w.say(&check.kind.check_title()),
            left: w.say(&with_due(msg!("child-check-is-timed"), check.due, home)),
        }
    }
}

fn left_of(work: &Homework, home: &Home) -> Message {
    with_due(msg!("child-puzzles-left", count = work.slots.len()), work.due, home)
}

/// A day that has gone by is not held against the child.
fn with_due(words: Message, due: Option<NaiveDate>, home: &Home) -> Message {
    match due.filter(|due| *due >= home.today) {
        Some(due) => words.then(msg!("home-homework-due", due = Message::day(due))),
        None => words,
    }
}

/// The cards of a fact that the lesson will ask for, if it has one.
fn cards_for(lesson: Option<&Lesson>, home: &Home) -> String {
    let rank = |number: i64| match number {
        1 => "A".to_owned(),
        11 => "J".to_owned(),
        12 => "Q".to_owned(),
        _ => number.to_string(),
    };
    match lesson.map(|lesson| (lesson, home.facts_left(lesson).pop())) {
        Some((lesson, _)) if lesson.is_cross() => "3 5".to_owned(),
        Some((_, Some(fact))) => format!("{}S {}C", rank(fact.numbers().0), rank(fact.numbers().1)),
        _ => "7S 5H".to_owned(),
    }
}
