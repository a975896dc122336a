//! A saved fold that has been brought up to date is the fold of the whole log, whatever has happened.

use std::sync::Mutex;
use std::time::{Duration, SystemTime};

use chrono::TimeDelta;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::app::cache::fold::Fold;
use crate::lesson::LessonId;
use crate::play::Typed;
use crate::progress::{Attempt, GameStep};
use crate::testing::seeded;

/// Each reading is a minute after the last.
#[derive(Debug)]
struct Ticking(Still, Mutex<Moment>);

impl Surroundings for Ticking {
    fn now(&self) -> Moment {
        let mut now = self.1.lock().unwrap();
        *now += TimeDelta::minutes(1);
        *now
    }

    fn random(&self) -> u64 {
        self.0.random()
    }
}

#[derive(Clone, Copy, Debug)]
enum Happening {
    Practises,
    Plays,
    DoublePractises,
    PractisesAtHome,
    Import,
    Merge,
    Phase,
    StartIsChosen,
    ClockGoesBack,
    /// By hand, keeping the log's length.
    AnswerIsChanged(usize),
    LineIsDeleted(usize),
    LineIsTorn,
    CopyAppears,
    FoldIsDamaged(usize),
}

fn any_happening() -> impl Strategy<Value = Happening> {
    use Happening::*;
    let plain = [
        Plays,
        DoublePractises,
        PractisesAtHome,
        Import,
        Merge,
        Phase,
        StartIsChosen,
        ClockGoesBack,
        LineIsTorn,
        CopyAppears,
    ];
    prop_oneof![
        4 => Just(Practises),
        10 => prop::sample::select(plain.to_vec()),
        2 => (0..40_usize).prop_map(AnswerIsChanged),
        1 => (0..40_usize).prop_map(LineIsDeleted),
        1 => (0..2000_usize).prop_map(FoldIsDamaged),
    ]
}

fn practise(app: &App, learner: &Profile, lines: usize) {
    let new = NewSitting { count: Some(lines as u32), ..sevens(app) };
    let (mut sitting, _) = app.start_sitting(OWNER, Some(learner), new).unwrap();
    for line in [RIGHT, Some("7*8+4=52"), RIGHT, Some("skip")].into_iter().cycle().take(lines) {
        sitting.hear(line, None).unwrap();
    }
}

/// Its time is moved on, as it would be for any person's edit.
fn edit_by_hand(log: &Path, edit: impl FnOnce(&mut Vec<String>)) {
    let mut lines: Vec<String> =
        fs::read_to_string(log).unwrap().split_inclusive('\n').map(String::from).collect();
    let was = log.metadata().unwrap().modified().unwrap();
    edit(&mut lines);
    fs::write(log, lines.concat()).unwrap();
    let later = was.max(SystemTime::now()) + Duration::from_secs(5);
    fs::File::options().write(true).open(log).unwrap().set_modified(later).unwrap();
}

/// Sets have no order of their own.
fn as_json(fold: &Fold) -> Value {
    let mut json = json!(fold);
    json["progress"]["rules_told"].as_array_mut().unwrap().sort_by_key(Value::to_string);
    json
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_saved_fold_equals_a_fresh_one(
        story in prop::collection::vec((any_happening(), any::<bool>()), 1..14),
    ) {
        let clock = Arc::new(Ticking(Still::default(), Mutex::new(Still::default().now())));
        let places = [(); 2].map(|()| TempDir::new().unwrap());
        let [app, home] = [0, 1].map(|at| App::open(Some(places[at].path()), clock.clone()).unwrap());
        app.add_lessons(OWNER, &[Lesson::check(SEVENS, "sevens").unwrap()], OpenWork::StaysAsSet).unwrap();
        let [ada, double] = ["Ada", "Addie"].map(|called| add(&app, called, "3B"));
        practise(&app, &ada, 80);
        carry(&app, Selection::Learner(&ada), &home);
        let log = app.folder.log::<Attempt>(&ada.id).path();
        let saved = log.with_file_name(".fold");
        app.fold(&ada).unwrap();
        prop_assert!(saved.exists());

        for (happening, is_looked_at) in story.into_iter().chain([(Happening::Practises, true)]) {
            match happening {
                Happening::Practises => practise(&app, &ada, 4),
                Happening::Plays => {
                    let mut games = app.start_games(OWNER, games_of(&ada, GameKind::Twelve)).unwrap();
                    games.deal().unwrap();
                    for line in ["hint", "2+2=5", "quit"] {
                        games.hear(Some(Typed { text: line, overtaken: false })).unwrap();
                    }
                }
                Happening::DoublePractises => practise(&app, &double, 3),
                Happening::PractisesAtHome => practise(&home, &ada, 3),
                Happening::Import => carry(&home, Selection::Everything, &app),
                Happening::Merge => app.merge_learners(OWNER, &double, &ada).unwrap(),
                Happening::Phase => drop(app.change_learner(OWNER, &double, &LearnerChange::Restore).unwrap()),
                Happening::StartIsChosen => {
                    app.set_start(OWNER, std::slice::from_ref(&ada), Some(&LessonId::new("table-3"))).unwrap();
                }
                Happening::ClockGoesBack => *clock.1.lock().unwrap() -= TimeDelta::minutes(45),
                Happening::AnswerIsChanged(at) => edit_by_hand(&log, |lines| {
                    lines[at] = lines[at].replace(r#""outcome":"first-try""#, r#""outcome":  "skipped""#);
                }),
                Happening::LineIsDeleted(at) => edit_by_hand(&log, |lines| drop(lines.remove(at))),
                Happening::LineIsTorn => edit_by_hand(&log, |lines| lines.push(r#"{"version":3,"id"#.into())),
                Happening::CopyAppears => {
                    let theirs = home.folder.log::<Attempt>(&ada.id).path();
                    fs::copy(theirs, log.with_file_name("attempts (conflicted copy).jsonl")).unwrap();
                }
                Happening::FoldIsDamaged(at) => {
                    let mut bytes = fs::read(&saved).unwrap();
                    bytes[at] ^= 1;
                    fs::write(&saved, bytes).unwrap();
                }
            }
            if is_looked_at {
                let ada = app.learner(OWNER, &ada.id).unwrap();
                let folded = app.folded(&ada, Period::default()).unwrap();
                let attempts = app.folder.history::<Attempt>(&ada).unwrap();
                let steps = app.folder.history::<GameStep>(&ada).unwrap().entries;
                let fresh = Fold::of(&ada, &attempts.entries, &steps, Period::default());
                prop_assert!(as_json(&folded.fold) == as_json(&fresh), "after {:?}", happening);
                prop_assert_eq!(folded.damage, attempts.damage);
                let latest = app.latest_attempts(OWNER, &ada, 2..9).unwrap();
                let expected = attempts.entries.iter().rev().skip(2).take(7);
                prop_assert!(latest.iter().map(|one| &one.id).eq(expected.map(|one| &one.id)));
            }
        }
    }
}

#[test]
fn appends_are_read_alone_until_a_log_is_edited() {
    let clock = Arc::new(Ticking(Still::default(), Mutex::new(Still::default().now())));
    let place = TempDir::new().unwrap();
    let app = App::open(Some(place.path()), clock).unwrap();
    app.add_lessons(OWNER, &[Lesson::check(SEVENS, "sevens").unwrap()], OpenWork::StaysAsSet)
        .unwrap();
    let ada = add(&app, "Ada", "3B");
    practise(&app, &ada, 80);
    let log = app.folder.log::<Attempt>(&ada.id);
    let (before, mut end) = log.read_to_end().unwrap();
    practise(&app, &ada, 4);
    let added = log.added(&mut end).unwrap();
    assert_eq!((before.entries.len(), added.len()), (60, 3));
    edit_by_hand(&log.path(), |lines| lines.swap(0, 1));
    practise(&app, &ada, 1);
    assert!(log.added(&mut end).is_none());
}
