use std::sync::Arc;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::SharedHand::{Class, Today};
use super::*;
use crate::app::NewLearner;
use crate::lesson::LessonId;
use crate::play::hands::Ways;
use crate::school::Name;
use crate::testing::Still;

const OWNER: &Actor = &Actor::Owner;
const EN: Language = Language::ENGLISH;

fn open(place: &TempDir) -> App {
    App::open(Some(place.path()), Arc::new(Still::default())).unwrap()
}

fn add(app: &App, name: &str, class: &str) -> Profile {
    let name = Name::new(name).unwrap();
    let class = Name::new(class).ok();
    let new = NewLearner { name, class, language: None, namesake: false };
    app.add_learner(OWNER, new).unwrap().profile
}

fn hand(app: &App, child: &Profile, which: SharedHand) -> Value {
    json!(app.shared_hand(&Actor::Learner(child.id.clone()), which, EN).unwrap())["hand"].take()
}

/// Twice, as over a bad network.
fn send(app: &App, child: &Profile, which: SharedHand, line: &str) {
    let by = &Actor::Learner(child.id.clone());
    let last = app.shared_hand(by, which, EN).unwrap().unwrap().reply;
    let sent = SentLine { id: &last.id, step: last.step, line };
    let [first, again] = [(); 2].map(|()| app.send_way(by, which, sent, EN).unwrap());
    assert_eq!(json!(first), json!(again));
}

#[test]
fn the_level_follows_the_course_until_the_days_hand_is_begun() {
    let place = TempDir::new().unwrap();
    let app = open(&place);
    let ada = add(&app, "Ada", "3B");
    let level_from = |lesson: &str| {
        app.set_start(OWNER, std::slice::from_ref(&ada), Some(&LessonId::new(lesson))).unwrap();
        hand(&app, &ada, Today)["level"].take()
    };
    assert_eq!(hand(&app, &ada, Today)["level"], "adding");
    let lessons = ["doubles", "table-2", "table-3", "table-11", "best-play"];
    assert_eq!(json!(lessons.map(level_from)), json!(Vec::from_iter(HandLevel::iter())));

    let ways = Ways::of_day(HandLevel::FullGame, app.today());
    send(&app, &ada, Today, &ways.play(ways.each().next().unwrap()).with_total());
    assert_eq!(level_from("doubles"), "full-game");
    assert_eq!(hand(&open(&place), &ada, Today)["found"], 1);
    assert_eq!(app.history::<GameStep>(&ada).unwrap().len(), 1);
}

#[test]
fn a_play_that_misses_the_multiple_is_a_slip_on_the_board() {
    let place = TempDir::new().unwrap();
    let app = open(&place);
    let children = ["Ada", "Ben", "Cy"].map(|name| add(&app, name, "3B"));
    let class = &app.find_class(OWNER, &Name::new("3B").unwrap()).unwrap();
    app.start_class_hand(OWNER, class, ClassCards::Typed("7S 8C 4S 9H 2D")).unwrap();
    for (child, line) in children.iter().zip(["7 + 8 = 15", "7 + 4 + 8 = 19", "7 + 8 = 15"]) {
        send(&app, child, Class, line);
    }
    let slip = &json!(app.class_hand(OWNER, class, EN).unwrap())["slip"];
    assert_eq!([&slip["line"], &slip["verdict"]["fault"]], ["7 + 8 = 15", "not-a-multiple"]);
    assert!(slip["made_by"].as_str().unwrap().contains('3'), "{slip}");
}

#[test]
fn a_child_whose_log_cannot_be_written_holds_up_nobody_else() {
    let place = TempDir::new().unwrap();
    let app = open(&place);
    let [ada, ben] = ["Ada", "Ben"].map(|name| add(&app, name, "3B"));
    let class = &app.find_class(OWNER, &Name::new("3B").unwrap()).unwrap();
    app.start_class_hand(OWNER, class, ClassCards::Typed("7S 8C 4S 9H 2D")).unwrap();
    let by = &Actor::Learner(ada.id.clone());
    let id = &app.shared_hand(by, Class, EN).unwrap().unwrap().reply.id;
    let log = app.folder.log::<GameStep>(&ada.id).path();
    std::fs::remove_file(&log).and_then(|()| std::fs::create_dir(&log)).unwrap();
    let refused = app.send_way(by, Class, SentLine { id, step: 0, line: "8 + 4 = 12" }, EN);
    assert_eq!(refused.err().map(|why| why.code()), Some("disk"));
    send(&app, &ben, Class, "7*8 + 4 = 60");
    assert_eq!(hand(&app, &ben, Class)["found"], 1);
}

#[test]
fn a_class_hand_is_only_its_own_classs_and_counts_each_child_once() {
    let place = TempDir::new().unwrap();
    let app = open(&place);
    let [ada, ben, cy] =
        [("Ada", "3B"), ("Ben", "3B"), ("Cy", "4A")].map(|(name, class)| add(&app, name, class));
    let class = &app.find_class(OWNER, &Name::new("3B").unwrap()).unwrap();
    app.start_class_hand(OWNER, class, ClassCards::Typed("7S 8C 4S 9H 2D")).unwrap();
    assert_eq!(hand(&app, &cy, Class), Value::Null);

    for line in ["7 + 9 = 16", "7 + 9 = 16", "7 + 9 = 16", "7*8 + 4 = 52", "8 + 4 = 12"] {
        send(&app, &ada, Class, line);
    }
    assert_eq!(hand(&app, &ben, Class)["ways"], json!([{"line": "8 + 4 = 12", "own": false}]));
    for line in ["7*8 + 4 = 52", "4 + 8 = 12"] {
        send(&app, &ben, Class, line);
    }
    let board = app.class_hand(OWNER, class, EN).unwrap().unwrap();
    let shown = json!(board);
    assert_eq!([&shown["found"], &shown["ways"][0]["finders"]], [1, 2]);
    assert_eq!(shown["slip"]["line"], "7*8 + 4 = 52");

    let by = &Actor::Learner(ben.id.clone());
    let late = app.shared_hand(by, Class, EN).unwrap().unwrap().reply;
    for change in [ClassHandChange::Next, ClassHandChange::End] {
        app.change_class_hand(OWNER, class, &board.id, change).unwrap();
    }
    let sent = SentLine { id: &late.id, step: late.step, line: "7*8 + 4 = 60" };
    let refused = app.send_way(by, Class, sent, EN);
    assert_eq!(refused.err(), Some(Missing::Sitting(Ended::AsUsual).into()));
    assert_eq!(hand(&app, &ben, Class)["found"], 0);
}
