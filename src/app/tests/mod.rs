mod saved_folds;
mod whole_changes;

use std::fs;
use std::sync::Arc;

use tempfile::TempDir;

use super::protocol::ProtocolEvent;
use super::*;
use crate::lesson::Lesson;
use crate::play::Pace;
use crate::progress::Opponent;
use crate::puzzle::{GameKind, HouseRules};
use crate::report::Period;
use crate::school::roster::Choices;
use crate::school::{Name, Profile};
use crate::seat::Both;
use crate::testing::Still;
use crate::text::{Language, Voice};
use crate::tutor::Event;

const OWNER: &Actor = &Actor::Owner;
const EN: Language = Language::ENGLISH;
const RIGHT: Option<&str> = Some("7*8+4=60");
const SEVENS: &str = "title = 'Sevens'\n[[puzzle]]\nkind = 'twelve-make'\nhand = '7S 8C 4S 9H 2D'";

fn name(typed: &str) -> Name {
    Name::new(typed).unwrap()
}

fn add(app: &App, called: &str, class: &str) -> Profile {
    let new =
        NewLearner { name: name(called), class: Some(name(class)), language: None, namesake: true };
    app.add_learner(OWNER, new).unwrap().profile
}

/// With Ada in 3B, and the lesson `sevens`.
fn school() -> (TempDir, App, Profile) {
    let place = TempDir::new().unwrap();
    let app = App::open(Some(place.path()), Arc::new(Still::default())).unwrap();
    app.add_lessons(OWNER, &[Lesson::check(SEVENS, "sevens").unwrap()], OpenWork::StaysAsSet)
        .unwrap();
    let ada = add(&app, "Ada", "3B");
    (place, app, ada)
}

fn sevens(app: &App) -> NewSitting {
    let purpose = Purpose::Lesson(app.find_lesson(OWNER, LessonSource::Id("sevens")).unwrap());
    NewSitting { purpose, count: None, seed: Some(1), language: EN, is_attended: false }
}

fn games_of(learner: &Profile, game: GameKind) -> NewGames {
    NewGames {
        game,
        rules: HouseRules::default(),
        opponent: Opponent::Easy,
        pace: Pace::Relaxed,
        seed: Some(1),
        learners: Both { you: Some(learner.clone()), opponent: None },
        shared_screen: false,
    }
}

fn exported(app: &App, selection: Selection<'_>) -> Vec<u8> {
    let mut file = Vec::new();
    app.export(OWNER, selection, &mut file, Path::new("-")).unwrap();
    file
}

fn carry(from: &App, selection: Selection<'_>, to: &App) {
    let file = Incoming::of_bytes("-".into(), exported(from, selection));
    to.import(OWNER, &to.check_import(OWNER, vec![file]).unwrap(), ImportOptions::default())
        .unwrap();
}

fn code<T>(result: Result<T>) -> &'static str {
    result.map_or_else(|error| error.code(), |_| "done")
}

#[test]
fn a_sitting_and_a_game_go_on_in_another_thread() {
    let (_place, app, ada) = school();
    let (mut sitting, _) = app.start_sitting(OWNER, Some(&ada), sevens(&app)).unwrap();
    let mut games = app.start_games(OWNER, games_of(&ada, GameKind::Twelve)).unwrap();
    let work = move || {
        sitting.hear(RIGHT, None).unwrap();
        games.deal().unwrap();
        assert!(sitting.is_over() && games.is_playing());
        app.overview(OWNER, &ada).unwrap().progress.first_try
    };
    assert_eq!(std::thread::spawn(work).join().unwrap(), 1);
}

#[test]
fn time_and_ids_come_from_the_surroundings() {
    let [one, other] = [school(), school()].map(|(place, app, ada)| {
        app.start_sitting(OWNER, Some(&ada), sevens(&app)).unwrap().0.hear(RIGHT, None).unwrap();
        fs::read_to_string(place.path().join(format!("learners/{}/attempts.jsonl", ada.id)))
            .unwrap()
    });
    assert_eq!(one, other);
    assert!(one.contains("2027-03-10T23:30:00-05:00"), "{one}");
}

#[test]
fn the_catalogue_is_shared_until_a_lesson_changes() {
    let (_place, app, _) = school();
    let first = app.catalogue(OWNER).unwrap();
    assert!(Arc::ptr_eq(&first, &app.clone().catalogue(OWNER).unwrap()));
    let file = app.folder.lesson_path(&first.find("sevens").unwrap().id);
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("Sevens", "Edited by hand"))
        .unwrap();
    assert_eq!(app.catalogue(OWNER).unwrap().find("sevens").unwrap().title(EN), "Edited by hand");
    fs::remove_file(file).unwrap();
    assert_eq!(code(app.find_lesson(OWNER, LessonSource::Id("sevens"))), "not-found");
}

#[test]
fn errors_are_told_apart_without_their_words() {
    let (place, app, ada) = school();
    assert_eq!(code(app.find_learner(OWNER, &name("Bob"))), "not-found");
    assert_eq!(code(app.merge_learners(OWNER, &ada, &ada)), "refused");
    let endless = NewSitting { count: Some(u32::MAX), ..sevens(&app) };
    assert_eq!(code(app.start_sitting(OWNER, Some(&ada), endless)), "refused");
    add(&app, "Ada", "4C");
    assert_eq!(code(app.find_learner(OWNER, &name("ada"))), "ambiguous");
    fs::write(place.path().join(format!("learners/{}/profile.json", ada.id)), "{").unwrap();
    assert_eq!(code(app.change_learner(OWNER, &ada, &LearnerChange::Remove)), "damaged");
}

#[test]
fn a_learner_reaches_only_their_own_work() {
    let (place, app, ada) = school();
    let bob = add(&app, "Bob", "3B");
    let class = app.find_class(OWNER, &name("3B")).unwrap();
    let by = &Actor::Learner(ada.id.clone());
    let period = Period::default();
    let as_or_about = |learner: &Profile| {
        [
            code(app.learner(by, &learner.id)),
            code(app.overview(by, learner)),
            code(app.learner_report(by, learner, period, EN)),
            code(app.start_sitting(by, Some(learner), sevens(&app))),
            code(app.start_games(by, games_of(learner, GameKind::Twelve))),
            code(app.change_learner(by, learner, &LearnerChange::Language(EN))),
        ]
    };
    assert_eq!(as_or_about(&ada), ["done"; 6]);
    assert_eq!(as_or_about(&bob), ["not-allowed"; 6]);
    let lesson = Lesson::check(SEVENS, "mine").unwrap();
    let work = NewWork {
        to: Audience::Learners(vec![ada.clone()]),
        lessons: vec![],
        from: None,
        due: None,
        until_mastered: false,
    };
    let roster = [Upload::pasted("3B", "Eve")];
    let for_grown_ups = [
        code(app.learners(by, None, false)),
        code(app.recognise(by, &name("Bob"))),
        code(app.welcome(by, name("Eve"), None)),
        code(app.change_learner(by, &ada, &LearnerChange::Leave(&class))),
        code(app.merge_learners(by, &bob, &ada)),
        code(app.erase_learner(by, &ada)),
        code(app.set_class_removed(by, &class, true)),
        code(app.move_class(by, &class, &name("4B"))),
        code(app.read_roster(by, &roster, &Choices::default(), None)),
        code(app.assign(by, work)),
        code(app.class_report(by, &class, period, EN, &|_, _| ())),
        code(app.start_sitting(by, None, sevens(&app))),
        code(app.worksheet(by, &lesson, None, None, EN)),
        code(app.add_lessons(by, &[lesson], OpenWork::StaysAsSet)),
        code(app.remove_lesson(by, "sevens")),
        code(app.find_lesson(by, LessonSource::IdOrFile("any.toml"))),
        code(app.export(by, Selection::Learner(&ada), &mut Vec::new(), Path::new("-"))),
        code(app.export_each(by, None)),
        code(app.import(
            by,
            &app.check_import(OWNER, Vec::new()).unwrap(),
            ImportOptions::default(),
        )),
        code(app.examine(by)),
        code(app.set_pin(by, None)),
        code(app.demo(by, &place.path().join("demo"), 1, EN)),
    ];
    assert_eq!(for_grown_ups, ["not-allowed"; 22]);
}

#[test]
fn a_rosters_doubt_is_a_value_and_nothing_goes_in_until_it_is_settled() {
    let (_place, app, ada) = school();
    let upload = Upload { name: "4C.txt".into(), bytes: b"Ada\nEve".to_vec() };
    let class = name("4C");
    let choices = Choices { class: Some(class), ..Choices::default() };
    let mut draft =
        app.read_roster(OWNER, &[upload], &choices, None).unwrap().or_refusal().unwrap();
    let doubts = app.roster_doubts(OWNER, &draft).unwrap();
    assert_eq!((doubts.len(), &doubts[0].candidates[0].learner.id), (1, &ada.id));
    assert_eq!(code(app.import_roster(OWNER, &draft)), "ambiguous");
    assert_eq!(app.roll(OWNER).unwrap().learners.len(), 1);
    draft.settle(doubts[0].place, Some(ada.id));
    let plan = app.import_roster(OWNER, &draft).unwrap();
    let effects: Vec<_> = plan.pupils.iter().map(|(_, effect)| *effect).collect();
    assert_eq!(effects, [RowEffect::Joins, RowEffect::New]);
}

#[test]
fn no_puzzle_and_no_opening_of_a_game_says_type() {
    fn said(events: &[impl ProtocolEvent], language: Language) -> String {
        let sent: Vec<_> = events.iter().map(|event| event.json(Voice::new(language))).collect();
        serde_json::to_string(&sent).unwrap().to_lowercase()
    }
    let (_place, app, ada) = school();
    let catalogue = app.catalogue(OWNER).unwrap();
    let mut all = String::new();
    let mut kinds = std::collections::HashSet::new();
    for language in Language::all() {
        for lesson in catalogue.course() {
            let found = app.find_lesson(OWNER, LessonSource::Id(lesson.id.as_str())).unwrap();
            let new = NewSitting {
                purpose: Purpose::Lesson(found),
                count: None,
                seed: Some(1),
                language,
                is_attended: false,
            };
            let (mut sitting, mut events) = app.start_sitting(OWNER, None, new).unwrap();
            while !sitting.is_over() {
                for event in &events {
                    if let Event::Puzzle(posed) = event {
                        kinds.insert(posed.view.kind);
                        all += &Voice::new(language).say(&posed.prompt).to_lowercase();
                    }
                }
                events = sitting.hear(Some("skip"), None).unwrap();
            }
        }
        for game in [GameKind::Twelve, GameKind::Fibonacci] {
            let mut games = app.start_games(OWNER, games_of(&ada, game)).unwrap();
            all += &said(&games.deal().unwrap(), language);
        }
    }
    assert_eq!(kinds.len(), crate::puzzle::Kind::ALL.len());
    let mut sentences = all.split('.');
    assert_eq!(sentences.find(|one| one.contains("type") || one.contains("напиши")), None);
}

#[test]
fn five_daily_backups_are_kept_and_todays_is_among_them() {
    let (place, app, _) = school();
    app.keep_daily_backup().unwrap();
    let (day, todays) = app.latest_daily_backup(OWNER).unwrap().unwrap();
    for year in [2001, 2002, 2091, 2092, 2093, 2094, 2095] {
        fs::rename(&todays, todays.with_file_name(format!("{year}-01-01.zip"))).unwrap();
        app.keep_daily_backup().unwrap();
    }
    assert_eq!(fs::read_dir(place.path().join("daily-backups")).unwrap().count(), 5);
    assert_eq!(app.latest_daily_backup(OWNER).unwrap(), Some((day, todays)));
    assert_eq!(day, app.today());
}

#[test]
fn erasing_takes_a_child_out_of_the_daily_backups_and_leaves_the_rest() {
    let (_place, app, ada) = school();
    let bob = add(&app, "Bob", "3B");
    let to = Audience::Learners(vec![ada.clone(), bob.clone()]);
    let lessons = vec![crate::lesson::LessonId::new("sevens")];
    app.assign(OWNER, NewWork { to, lessons, from: None, due: None, until_mastered: false })
        .unwrap();
    app.link(OWNER, Person::ParentOf(&ada)).unwrap();
    app.keep_daily_backup().unwrap();
    let (_, path) = app.latest_daily_backup(OWNER).unwrap().unwrap();
    let leftovers = [".writing-1", "2001-01-01.zip"].map(|name| path.with_file_name(name));
    leftovers.iter().for_each(|leftover| fs::write(leftover, "Ada").unwrap());
    app.erase_learner(OWNER, &ada).unwrap();
    assert!(leftovers.iter().all(|leftover| !leftover.exists()));

    let file = fs::File::open(&path).unwrap();
    let zip = zip::ZipArchive::new(&file).unwrap();
    let mut hers: Vec<String> = zip.file_names().map(|name| name.unwrap().into_owned()).collect();
    hers.retain(|name| name.contains(ada.id.as_str()));
    assert_eq!(hers, [format!("erased/{}", ada.id)]);

    let elsewhere = TempDir::new().unwrap();
    let restored = App::open(Some(elsewhere.path()), Arc::new(Still::default())).unwrap();
    assert_eq!(restored.restore(OWNER, &file, &path).unwrap().learners, 1);
    assert_eq!(restored.roll(OWNER).unwrap().learners, [bob]);
    assert_eq!(restored.shared_assignments().unwrap().all.len(), 1);
    assert!(restored.examine(OWNER).unwrap().is_empty());
}
