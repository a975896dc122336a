//! Whatever is under way goes on after a restart as if there had been none.

use std::fs;
use std::sync::Arc;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::app::*;
use crate::lesson::Lesson;
use crate::play::Pace;
use crate::progress::{Opponent, Topic};
use crate::puzzle::{GameKind, HouseRules};
use crate::school::{Name, Profile};
use crate::seat::Both;
use crate::testing::Still;
use crate::text::Language;

const OWNER: &Actor = &Actor::Owner;
const EN: Language = Language::ENGLISH;
const SEVENS: &str = "title = 'Sevens'\n[[puzzle]]\nkind = 'twelve-make'\ncount = 9\ntables = [7]";

struct School {
    place: TempDir,
    clock: Arc<Still>,
    app: App,
    ada: Profile,
    by: Actor,
}

impl School {
    fn new() -> Self {
        let place = TempDir::new().unwrap();
        let clock = Arc::new(Still::default());
        let app = App::open(Some(place.path()), clock.clone()).unwrap();
        let name = Name::new("Ada").unwrap();
        let new = NewLearner { name, class: Name::new("3B").ok(), language: None, namesake: false };
        let ada = app.add_learner(OWNER, new).unwrap().profile;
        let school = Self { place, clock, app, by: Actor::Learner(ada.id.clone()), ada };
        school.add_lesson(SEVENS);
        school
    }

    fn restart(&mut self) {
        self.app = App::open(Some(self.place.path()), self.clock.clone()).unwrap();
    }

    fn add_lesson(&self, text: &str) {
        let lesson = Lesson::check(text, "sevens").unwrap();
        self.app.add_lessons(OWNER, &[lesson], OpenWork::StaysAsSet).unwrap();
    }

    fn sevens(&self) -> Purpose {
        Purpose::Lesson(self.app.lesson_to_try(OWNER, "sevens").unwrap())
    }

    fn sit(&self, purpose: Purpose) -> Value {
        self.sit_after(&Value::Null, purpose)
    }

    fn sit_after(&self, left: &Value, purpose: Purpose) -> Value {
        let left = left["id"].as_str();
        json!(self.app.resume_or_open_sitting(&self.by, new_sitting(purpose), left).unwrap())
    }

    fn say(&self, last: &Value, line: &str) -> Result<Value> {
        Ok(json!(self.app.send_line(&self.by, WhichSitting::Own, sent(last, line), None, EN)?))
    }

    fn log(&self, file: &str) -> String {
        let path = self.place.path().join("learners").join(self.ada.id.as_str()).join(file);
        fs::read_to_string(path).unwrap_or_default()
    }

    fn move_files(&self) -> Vec<std::path::PathBuf> {
        let files = fs::read_dir(self.place.path().join(".under-way")).unwrap();
        files.map(|file| file.unwrap().path()).collect()
    }
}

fn new_sitting(purpose: Purpose) -> NewSitting {
    NewSitting { purpose, count: None, seed: None, language: EN, is_attended: false }
}

fn sent<'a>(last: &'a Value, line: &'a str) -> SentLine<'a> {
    SentLine { id: last["id"].as_str().unwrap(), step: last["step"].as_u64().unwrap(), line }
}

/// A wrong try now and then, and otherwise hints until one gives the answer.
fn next_line(last: &Value) -> String {
    let events = last["events"].as_array().unwrap();
    let told = events.iter().find(|event| event["event"] == "hint" && event["answer"].is_string());
    match (told, events.last().map(|event| &event["what"])) {
        (_, Some(what)) if what == "challenge" => "no".to_owned(),
        (Some(hint), _) => hint["answer"].as_str().unwrap().to_owned(),
        _ if last["step"].as_u64().unwrap() % 7 == 3 => "1".to_owned(),
        _ => "hint".to_owned(),
    }
}

/// Plays it twice, once with a restart around every line, which is then sent again.
fn check_restarts(
    begin: impl Fn(&School) -> Value,
    say: impl Fn(&School, &Value) -> Result<Value>,
) {
    let [steady, restarted] = [false, true].map(|restarts| {
        let mut school = School::new();
        let mut replies = vec![begin(&school)];
        while replies.len() < 24 {
            let last = replies.last().unwrap();
            let Ok(reply) = say(&school, last) else { break };
            if restarts {
                school.restart();
                assert_eq!(say(&school, last).unwrap(), reply);
                school.restart();
            }
            replies.push(reply);
        }
        (replies, school.log("attempts.jsonl") + &school.log("games.jsonl"))
    });
    assert!(steady.1.lines().count() > 2, "{steady:?}");
    assert_eq!(steady, restarted);
}

#[test]
fn every_kind_of_sitting_goes_on() {
    let purposes: [fn(&School) -> Purpose; 4] = [
        |_| Purpose::Course,
        School::sevens,
        |_| Purpose::Placement { age: Some(8) },
        |_| Purpose::Check { kind: Topic::Tables, seconds: None },
    ];
    for purpose in purposes {
        check_restarts(|it| it.sit(purpose(it)), |it, last| it.say(last, &next_line(last)));
    }
}

#[test]
fn both_games_go_on() {
    for game in [GameKind::Twelve, GameKind::Fibonacci] {
        let begin = |it: &School| {
            let new = NewGames {
                game,
                rules: HouseRules::default(),
                opponent: Opponent::Matched,
                pace: Pace::Auto,
                seed: None,
                learners: Both { you: Some(it.ada.clone()), opponent: None },
                shared_screen: false,
            };
            json!(it.app.open_game(&it.by, new, EN).unwrap())
        };
        check_restarts(begin, |it, last| {
            Ok(json!(it.app.send_game_line(&it.by, sent(last, &next_line(last)), None)?))
        });
    }
}

#[test]
fn both_shared_hands_go_on() {
    for which in [SharedHand::Today, SharedHand::Class] {
        let begin = |it: &School| {
            let class = it.app.find_class(OWNER, &Name::new("3B").unwrap()).unwrap();
            it.app.start_class_hand(OWNER, &class, ClassCards::Typed("7S 8C 4S 9H 2D")).unwrap();
            json!(it.app.shared_hand(&it.by, which, EN).unwrap())
        };
        check_restarts(begin, |it, last| {
            let lines = ["7*8 + 4 = 52", "hint", "8 + 4 = 12", "7*8 + 4", "60"];
            let line = lines[last["step"].as_u64().unwrap() as usize % lines.len()];
            Ok(json!(it.app.send_way(&it.by, which, sent(last, line), EN)?))
        });
    }
}

#[test]
fn a_lesson_that_is_edited_or_removed_meanwhile_stays_as_it_began() {
    let mut school = School::new();
    let second = school.say(&school.sit(school.sevens()), "skip").unwrap();
    let current = |it: &School| json!(it.app.current_sitting(&it.by, WhichSitting::Own).unwrap());
    let before = current(&school);
    school.add_lesson(&SEVENS.replace("[7]", "[9]"));
    school.restart();
    assert_eq!(current(&school), before);
    school.app.remove_lesson(OWNER, "sevens").unwrap();
    school.restart();
    assert_eq!(current(&school), before);
    assert_eq!(before["step"], second["step"]);
}

#[test]
fn play_in_a_second_tab_goes_on_until_new_work_is_set() {
    let school = School::new();
    let first = school.sit(Purpose::Course);
    school.say(&first, "hint").unwrap();
    let again = school.sit(Purpose::Course);
    assert_eq!([&again["id"], &again["step"]], [&first["id"], &json!(1)]);
    let lessons = vec![school.app.lesson_to_try(OWNER, "sevens").unwrap().lesson().id.clone()];
    let to = Audience::Learners(vec![school.ada.clone()]);
    school
        .app
        .assign(OWNER, NewWork { to, lessons, from: None, due: None, until_mastered: false })
        .unwrap();
    assert_eq!(school.sit(Purpose::Course)["events"][0]["lesson"], "sevens");
}

#[test]
fn play_goes_on_with_whatever_is_open_in_another_tab_but_not_with_what_was_left() {
    let school = School::new();
    let check = || Purpose::Check { kind: Topic::Tables, seconds: None };
    let purposes: [&dyn Fn() -> Purpose; 3] = [&|| school.sevens(), &|| Purpose::Round, &check];
    for purpose in purposes {
        let first = school.sit(purpose());
        assert_eq!(school.sit(Purpose::Course)["id"], first["id"]);
        assert_ne!(school.sit_after(&first, Purpose::Course)["id"], first["id"]);
        let before_a_game = school.sit(purpose());
        school.app.leave_sitting(&school.ada.id);
        assert_ne!(school.sit(Purpose::Course)["id"], before_a_game["id"]);
    }
}

#[test]
fn play_goes_on_with_a_placement_and_goes_back_to_homework_that_was_skipped() {
    let school = School::new();
    let placement = school.say(&school.sit(Purpose::Placement { age: Some(8) }), "skip").unwrap();
    assert_eq!(school.sit(Purpose::Course)["id"], placement["id"]);
    let lessons = vec![school.app.lesson_to_try(OWNER, "sevens").unwrap().lesson().id.clone()];
    let to = Audience::Learners(vec![school.ada.clone()]);
    school
        .app
        .assign(OWNER, NewWork { to, lessons, from: None, due: None, until_mastered: false })
        .unwrap();
    let mut last = school.sit(Purpose::Course);
    for _ in 0..9 {
        assert_eq!(school.sit(Purpose::Course)["id"], last["id"]);
        last = school.say(&last, "skip").unwrap();
    }
    assert_eq!(school.sit(Purpose::Course)["events"][0]["lesson"], "sevens");
}

#[test]
fn an_answer_that_a_kill_kept_from_the_log_is_saved_once() {
    let mut school = School::new();
    let first = school.sit(school.sevens());
    let second = school.say(&first, "skip").unwrap();
    let whole = school.log("attempts.jsonl");
    let log = school.place.path().join(format!("learners/{}/attempts.jsonl", school.ada.id));
    fs::write(log, &whole[..whole.len() / 2]).unwrap();
    let moves = &school.move_files()[0];
    fs::write(moves, fs::read_to_string(moves).unwrap() + "{\"at\":\"20").unwrap();
    fs::File::open(moves).unwrap().set_modified(school.app.now().into()).unwrap();
    school.restart();
    assert_eq!(school.say(&first, "skip").unwrap(), second);
    assert_eq!(school.log("attempts.jsonl"), whole);
    let third = school.say(&second, "skip").unwrap();
    school.restart();
    assert_eq!(school.say(&second, "skip").unwrap(), third);
}

#[test]
fn another_version_of_the_program_says_why_it_has_ended() {
    let school = School::new();
    let first = school.sit(Purpose::Course);
    let moves = &school.move_files()[0];
    fs::write(moves, format!("0{}", fs::read_to_string(moves).unwrap())).unwrap();
    fs::File::open(moves).unwrap().set_modified(school.app.now().into()).unwrap();
    assert_eq!(school.say(&first, "hint"), Err(Missing::Sitting(Ended::ByUpdate).into()));
    assert_ne!(school.sit(Purpose::Course)["id"], first["id"]);
}

#[test]
fn an_erased_child_leaves_nothing_under_way() {
    let school = School::new();
    school.sit(Purpose::Course);
    school.app.shared_hand(&school.by, SharedHand::Today, EN).unwrap();
    assert_eq!(school.move_files().len(), 2);
    school.app.erase_learner(OWNER, &school.ada).unwrap();
    assert!(school.move_files().is_empty());
}
