//! What the targets in `fuzz/` call. It exists only in their builds, and is no part of the library.
//! Each function gives one reader any bytes, and panics if the reader breaks a promise.

use std::fs;
use std::sync::{Arc, LazyLock};

use tempfile::TempDir;

use crate::app::{Actor, App, Incoming, NewLearner, Selection, System};
use crate::lesson::{Catalogue, Lesson};
use crate::progress::Attempt;
use crate::puzzle::{Aim, Dealer, PuzzleReply};
use crate::report::{Format, Page, Period, Separator};
use crate::school::Name;
use crate::school::roster::{self, Choices};
use crate::store::{DataFolder, Entry};
use crate::text::{Language, Style, Voice};

const OWNER: &Actor = &Actor::Owner;

fn scratch() -> (TempDir, App) {
    let place = TempDir::new().expect("a scratch folder");
    let app = App::open(Some(place.path()), Arc::new(System)).expect("an empty data folder");
    (place, app)
}

/// The first two bytes choose a puzzle, and the rest are lines typed at it. None may trap the child.
pub fn answers(bytes: &[u8]) {
    static COURSE: LazyLock<Catalogue> = LazyLock::new(Catalogue::built_in);
    let [lesson, slot, typed @ ..] = bytes else { return };
    let lesson = &COURSE.lessons()[usize::from(*lesson) % COURSE.lessons().len()];
    let dealt = Dealer::new((*slot).into()).deal(lesson.spec((*slot).into()), &[], Aim::at(0.5));
    let mut puzzle = dealt.expect("the course can be dealt");
    for line in String::from_utf8_lossy(typed).lines() {
        if let PuzzleReply::Verdict(verdict) = puzzle.answer(line) {
            assert!(!Voice::new(Language::ENGLISH).say(&verdict.message).is_empty());
            if verdict.is_correct() {
                return;
            }
        }
    }
    let answer = puzzle.ladder().answer;
    assert!(
        matches!(puzzle.answer(&answer), PuzzleReply::Verdict(verdict) if verdict.is_correct())
    );
}

pub fn lesson(bytes: &[u8]) {
    match Lesson::parse(&crate::files::decode(bytes, None).text, "fuzz") {
        Ok(lesson) => assert!(lesson.slots() > 0),
        Err(flaws) => assert!(!flaws.is_empty()),
    }
}

/// Text in any encoding, a workbook or a zip.
pub fn roster(bytes: &[u8]) {
    let today = chrono::NaiveDate::from_ymd_opt(2027, 1, 11).expect("a date");
    if let Err(snag) = roster::read(&[("list.csv", bytes)], &Choices::default(), today).roster {
        assert!(!Voice::new(Language::ENGLISH).say(&snag.why).is_empty());
    }
}

/// Whatever is imported can be reported on and exported again.
pub fn export(bytes: &[u8]) {
    let (_place, app) = scratch();
    let file = Incoming::of_bytes("export.json".into(), bytes.to_vec());
    if app
        .check_import(OWNER, vec![file])
        .and_then(|files| app.import(OWNER, &files, Default::default()))
        .is_ok()
    {
        report_on_everyone(&app);
        assert!(exports(&app));
    }
}

/// A log is exported only when it is whole. Mending makes it so, and loses no attempt that could be
/// read before.
pub fn log(bytes: &[u8]) {
    let (place, app) = scratch();
    let name = Name::new("Ada").expect("a name");
    let new = NewLearner { name, class: None, language: None, namesake: true };
    let ada = app.add_learner(OWNER, new).expect("a learner").profile;
    let folder = DataFolder::locate(Some(place.path()), Arc::new(System)).expect("the folder");
    fs::write(folder.learner_folder(&ada.id).join(Attempt::FILE), bytes).expect("a log");
    let read = || folder.log::<Attempt>(&ada.id).read();
    let attempts = || read().map(|log| log.entries.len()).ok();
    let before = attempts();
    report_on_everyone(&app);
    assert_eq!(exports(&app), read().is_ok_and(|log| log.damage.is_empty()));
    if app.mend(OWNER, Voice::new(Language::ENGLISH)).is_ok() {
        assert!(attempts() >= before);
        assert_eq!(exports(&app), read().is_ok());
    }
}

fn report_on_everyone(app: &App) {
    for learner in &app.roll(OWNER).expect("the roll").learners {
        if let Ok(report) = app.learner_report(OWNER, learner, Period::default(), Language::ENGLISH)
        {
            assert!(
                !report
                    .written(
                        Format::Html,
                        Page { style: Style::Symbols, width: 80, separator: Separator::Comma }
                    )
                    .is_empty()
            );
        }
    }
}

fn exports(app: &App) -> bool {
    app.export(OWNER, Selection::Everything, &mut std::io::sink(), "again".as_ref()).is_ok()
}

#[test]
fn every_target_takes_a_sound_input_and_a_cut_one() {
    let fixture = |name| {
        fs::read(format!("{}/tests/fixtures/format-1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    type Target = fn(&[u8]);
    let targets: [(Target, Vec<u8>); 5] = [
        (answers, b"\x18\x057x8=54\n1+1".into()),
        (lesson, fixture("data/lessons/friday-mix-77d89391.toml")),
        (roster, b"Name,Class\nIvy Moss,3B".into()),
        (export, fixture("export.json")),
        (log, fixture("data/learners/311cc3de77b3/attempts.jsonl")),
    ];
    for (target, sound) in targets {
        target(&sound);
        target(&sound[..sound.len() / 2]);
    }
}
