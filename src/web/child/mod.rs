//! The child's pages: their home, the map, the first question, the choice of a check, and the card table.

pub mod games;
mod grid;
pub mod hands;
mod next_step;
pub mod script_data;
pub mod sittings;
mod trail;
mod winnings;

use askama::Template;
use axum::Json;
use axum::extract::State;
use axum::response::IntoResponse;
use serde::Deserialize;
use strum::IntoEnumIterator;

use super::{Answer, Child, Guest, Routes, Shared, Words, go_to, page};
use crate::app::{Home, Tip};
use crate::fact::Operation;
use crate::lesson::Lesson;
use crate::progress::{Prize, PrizeKind, Support, Topic};
use crate::text::msg;
use grid::ChildGrid;
use next_step::NextStep;
use trail::Trail;

/// A lesson for children no older than this is read aloud unasked.
const EARLY_READER: i64 = 7;
/// The ages to choose from.
const AGES: std::ops::RangeInclusive<i64> = 5..=12;

/// What each of a child's pages has: whose it is.
#[derive(Default)]
pub struct Whose {
    pub name: String,
    pub animal: u8,
    /// The prizes that they have chosen to use.
    pub back: Option<Prize>,
    pub felt: Option<Prize>,
    pub friend: Option<Prize>,
    /// The supports that the scripts carry out.
    pub has_number_cards: bool,
    pub is_read_to: bool,
}

#[derive(Template)]
#[template(path = "child/home.html", config = "src/web/askama.toml")]
struct ChildHomePage<'a> {
    w: Words,
    whose: Whose,
    home: &'a Home,
    next: NextStep,
    trail: Option<Trail>,
    grids: [ChildGrid; 2],
    is_in_class: bool,
    is_on_a_parents_phone: bool,
    /// The id of a game that can be gone on with.
    game: Option<String>,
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
    tips: Vec<Tip>,
    trial: Option<Trial>,
}

/// A grown-up at the table.
struct Trial {
    lesson: String,
    /// The page that they came from.
    back: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TipsGiven {
    tips: Vec<Tip>,
    /// The id of the game in which they were given.
    game: Option<String>,
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/home", home)
        .get("/home/shared-total", shared_total)
        .get("/map", map)
        .get("/level", level)
        .get("/check", check)
        .get("/play", play)
        .post("/api/tips", note_tips)
        .and(script_data::routes())
        .and(winnings::routes())
}

impl Whose {
    pub fn of(Child { learner, .. }: &Child) -> Self {
        Self {
            name: learner.name.to_string(),
            animal: learner.animal().number(),
            back: learner.prize_in_use(PrizeKind::Back),
            felt: learner.prize_in_use(PrizeKind::Felt),
            friend: learner.prize_in_use(PrizeKind::Friend),
            has_number_cards: learner.has(Support::NumberCards),
            is_read_to: learner.has(Support::ReadAloud),
        }
    }

    /// The symbol of the animal that coaches them. Their name keeps its own, which they sign in by.
    pub fn coach(&self) -> String {
        self.friend.map_or(format!("child-{}", self.animal), |friend| format!("friend-{friend}"))
    }

    /// The bar has room for one word of a name.
    pub fn first_name(&self) -> &str {
        self.name.split(' ').next().unwrap_or_default()
    }
}

fn is_for_early_readers(lesson: &Lesson) -> bool {
    lesson.ages.is_some_and(|(_, oldest)| oldest <= EARLY_READER)
}

async fn home(guest: Guest, child: Child) -> Answer {
    let work = move |child: &Child| {
        let home = &child.app.home(&child.by, &child.learner)?;
        let w = child.words;
        page(&ChildHomePage {
            w,
            whose: Whose::of(child),
            home,
            next: NextStep::of(home, w),
            trail: Trail::all(home, w).into_iter().find(|trail| trail.is_here).map(Trail::near),
            grids: [Operation::Plus, Operation::Times]
                .map(|operation| ChildGrid::of(home, operation)),
            // A game in which a friend's move cannot be saved must not shut this child's home.
            game: child.app.current_game(&child.by).ok().flatten().map(|game| game.id),
            is_in_class: !child.learner.classes.is_empty(),
            // Asking also keeps the parent's visit from lapsing.
            is_on_a_parents_phone: !child.app.phone(&guest.passes)?.children.is_empty(),
        })
    };
    child.work(work).await
}

async fn shared_total(State(server): State<Shared>, child: Child) -> Answer {
    let work = |Child { app, by, words, learner }: &Child| {
        let total = app.shared_total_for(by, learner)?;
        Ok(total.map(|total| words.say(&total)).unwrap_or_default().into_response())
    };
    server.reporting.run(child.work(work)).await
}

async fn map(child: Child) -> Answer {
    let work = |child: &Child| {
        let trails = Trail::all(&child.app.home(&child.by, &child.learner)?, child.words);
        page(&MapPage { w: child.words, whose: Whose::of(child), trails })
    };
    child.work(work).await
}

async fn level(child: Child) -> Answer {
    if let Some(age) = child.learner.age {
        return go_to(&format!("/play?placement&age={age}"));
    }
    page(&LevelPage { w: child.words, whose: Whose::of(&child) })
}

async fn check(child: Child) -> Answer {
    let kinds = Topic::ALL;
    page(&CheckPage { w: child.words, whose: Whose::of(&child), kinds })
}

async fn play(child: Child) -> Answer {
    let work = |child: &Child| {
        let catalogue = child.app.catalogue(&child.by)?;
        let first = catalogue.lessons().iter().filter(|lesson| is_for_early_readers(lesson));
        let first_lessons = first.map(|lesson| lesson.id.to_string()).collect();
        page(&PlayPage {
            w: child.words,
            whose: Whose::of(child),
            first_lessons,
            tips: child.app.tips_to_give(&child.by, None)?,
            trial: None,
        })
    };
    child.work(work).await
}

async fn note_tips(child: Child, Json(given): Json<TipsGiven>) -> Answer {
    let work = move |Child { app, by, .. }: &Child| {
        app.note_tips_given(by, given.game.as_deref(), &given.tips)?;
        Ok(Json(serde_json::json!({})).into_response())
    };
    child.work(work).await
}

pub fn trial_page(w: Words, lesson: &Lesson, back: String) -> Answer {
    let id = lesson.id.to_string();
    let first_lessons = if is_for_early_readers(lesson) { vec![id.clone()] } else { Vec::new() };
    page(&PlayPage {
        w,
        whose: Whose::default(),
        first_lessons,
        tips: Tip::iter().collect(),
        trial: Some(Trial { lesson: id, back }),
    })
}
