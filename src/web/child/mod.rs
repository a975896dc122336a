//! The child's pages: their home, the map, the first question, the choice of a check, and the card table.

pub mod games;
mod grid;
pub mod hands;
mod next_step;
pub mod sittings;
mod trail;

use askama::Template;

use super::{Answer, Child, Routes, Words, page};
use crate::app::Home;
use crate::fact::Operation;
use crate::lesson::Lesson;
use crate::progress::Topic;
use crate::text::msg;
use grid::Grid;
use next_step::NextStep;
use trail::Trail;

/// A lesson for children no older than this is read aloud unasked.
const EARLY_READER: i64 = 7;
/// The ages to choose from.
const AGES: std::ops::RangeInclusive<i64> = 5..=12;

/// What each of a child's pages has: whose it is, and the sentences of its scripts.
pub struct Whose {
    pub name: String,
    pub animal: u8,
    /// As JSON.
    pub sentences: String,
}

#[derive(Template)]
#[template(path = "child/home.html", config = "src/web/askama.toml")]
struct HomePage<'a> {
    w: Words,
    whose: Whose,
    home: &'a Home,
    next: NextStep,
    trail: Option<Trail>,
    grids: [Grid; 2],
    is_in_class: bool,
}

#[derive(Template)]
#[template(path = "child/map.html", config = "src/web/askama.toml")]
struct MapPage {
    w: Words,
    whose: Whose,
    trails: Vec<Trail>,
}

#[derive(Template)]
#[template(path = "child/level.html", config = "src/web/askama.toml")]
struct LevelPage {
    w: Words,
    whose: Whose,
}

#[derive(Template)]
#[template(path = "child/check.html", config = "src/web/askama.toml")]
struct CheckPage {
    w: Words,
    whose: Whose,
    kinds: [Topic; 2],
}

#[derive(Template)]
#[template(path = "child/play.html", config = "src/web/askama.toml")]
struct PlayPage {
    w: Words,
    whose: Whose,
    first_lessons: Vec<String>,
    trial: Option<Trial>,
}

/// A grown-up at the table.
struct Trial {
    lesson: String,
    /// The page that they came from.
    back: String,
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/home", home)
        .get("/map", map)
        .get("/level", level)
        .get("/check", check)
        .get("/play", play)
}

impl Whose {
    pub fn of(Child { learner, words, .. }: &Child) -> Self {
        Self {
            name: learner.name.to_string(),
            animal: learner.animal().number(),
            sentences: sentences(*words),
        }
    }

    /// The bar has room for one word of a name.
    pub fn first_name(&self) -> &str {
        self.name.split(' ').next().unwrap_or_default()
    }
}

fn is_for_early_readers(lesson: &Lesson) -> bool {
    lesson.ages.is_some_and(|(_, oldest)| oldest <= EARLY_READER)
}

async fn home(child: Child) -> Answer {
    let work = |child: &Child| {
        let home = &child.app.home(&child.by, &child.learner)?;
        let w = child.words;
        page(&HomePage {
            w,
            whose: Whose::of(child),
            home,
            next: NextStep::of(home, w),
            trail: Trail::all(home, w).into_iter().find(|trail| trail.is_here).map(Trail::near),
            grids: [Operation::Plus, Operation::Times].map(|operation| Grid::of(home, operation)),
            is_in_class: !child.learner.classes.is_empty(),
        })
    };
    child.work(work).await
}

async fn map(child: Child) -> Answer {
    let work = |child: &Child| {
        let trails = Trail::all(&child.app.home(&child.by, &child.learner)?, child.words);
        page(&MapPage { w: child.words, whose: Whose::of(child), trails })
    };
    child.work(work).await
}

async fn level(child: Child) -> Answer {
    page(&LevelPage { w: child.words, whose: Whose::of(&child) })
}

async fn check(child: Child) -> Answer {
    let kinds = [Topic::Tables, Topic::Sums];
    page(&CheckPage { w: child.words, whose: Whose::of(&child), kinds })
}

async fn play(child: Child) -> Answer {
    let work = |child: &Child| {
        let catalogue = child.app.catalogue(&child.by)?;
        let first = catalogue.lessons().iter().filter(|lesson| is_for_early_readers(lesson));
        let first_lessons = first.map(|lesson| lesson.id.to_string()).collect();
        page(&PlayPage { w: child.words, whose: Whose::of(child), first_lessons, trial: None })
    };
    child.work(work).await
}

pub fn trial_page(w: Words, lesson: &Lesson, back: String) -> Answer {
    let id = lesson.id.to_string();
    let sentences = sentences(w);
    let first_lessons = if is_for_early_readers(lesson) { vec![id.clone()] } else { Vec::new() };
    page(&PlayPage {
        w,
        whose: Whose { name: String::new(), animal: 0, sentences },
        first_lessons,
        trial: Some(Trial { lesson: id, back }),
    })
}

fn sentences(w: Words) -> String {
    serde_json::json!(w.0.templates("page-")).to_string()
}

/// As JSON, for a page that draws cards.
pub fn faces() -> String {
    serde_json::json!(crate::app::protocol::faces()).to_string()
}
