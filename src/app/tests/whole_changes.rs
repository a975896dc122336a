//! Every use case that writes is all or nothing, with a full disk or a kill at each of its writes.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::*;
use crate::files::faults::{self, DiskFault};
use crate::lesson::{Draft, LessonId};
use crate::progress::Support;
use crate::progress::Topic;
use crate::school::{Assignment, Class, Goal, GoalChange, Teacher};

type Files = BTreeMap<PathBuf, Vec<u8>>;
type UseCase = fn(&App, &School) -> Result<()>;

struct School {
    files: Files,
    children: [Profile; 2],
    /// 3B is Lee's, and she has asked to move it up into 4C.
    classes: [Class; 2],
    lee: Teacher,
    lees_visit: Pass,
    work: Assignment,
    /// From a folder with another class, and with work for a child who is here.
    export: Vec<u8>,
}

const USE_CASES: [(&str, UseCase); 36] = [
    ("add a class", |app, it| app.add_class(&it.as_lee(), &name("5A")).map(drop)),
    ("rename a class", |app, it| app.rename_class(OWNER, &it.classes[0], &name("Owls"))),
    ("remove a class", |app, it| app.set_class_removed(OWNER, &it.classes[0], true)),
    ("move up", |app, it| app.move_class(&it.as_lee(), &it.classes[0], &name("4B")).map(drop)),
    ("take a class", |app, it| app.answer_move(OWNER, &it.classes[1], it.classes[0].id(), true)),
    ("add a child", |app, _| {
        let new = NewLearner {
            name: name("Cy"),
            class: Some(name("3B")),
            language: None,
            namesake: false,
        };
        app.add_learner(OWNER, new).map(drop)
    }),
    ("welcome", |app, _| app.welcome(OWNER, name("Di"), None).map(drop)),
    ("import a list", |app, it| {
        let choices = Choices { class: Some(name("6A")), ..Choices::default() };
        let list = [Upload::pasted("6A", "Eve Fox\nFay Orr")];
        app.import_roster(
            &it.as_lee(),
            &app.read_roster(OWNER, &list, &choices, None)?.or_refusal()?,
        )
        .map(drop)
    }),
    ("change children", |app, it| {
        let wanted = [LearnerChange::Join(&it.classes[1]), LearnerChange::Leave(&it.classes[0])];
        app.change_learners(OWNER, &it.children, &wanted)
    }),
    ("move children", |app, it| {
        app.move_learners(OWNER, &it.children, &it.classes[0], &it.classes[1])
    }),
    ("merge", |app, it| app.merge_learners(OWNER, &it.children[0], &it.children[1])),
    ("group", |app, it| app.set_in_group(OWNER, &it.classes[0], &name("Owls"), &it.children, true)),
    ("start", |app, it| app.set_start(OWNER, &it.children, Some(&LessonId::new("table-7")))),
    ("focus", |app, it| app.set_focus(OWNER, &it.children, Some(Topic::Tables))),
    ("supports", |app, it| app.set_supports(OWNER, &it.children, &[Support::Pictures], &[])),
    ("a class's goal", |app, it| {
        app.change_goal(OWNER, &Audience::Class(it.classes[0].clone()), GOAL)
    }),
    ("children's goals", |app, it| {
        app.change_goal(OWNER, &Audience::Learners(it.children.to_vec()), GOAL)
    }),
    ("family", |app, it| app.make_family(OWNER, &it.children).map(drop)),
    ("set for a class", |app, it| {
        app.assign(OWNER, sevens_for(Audience::Class(it.classes[0].clone()))).map(drop)
    }),
    ("set for children", |app, it| {
        app.assign(OWNER, sevens_for(Audience::Learners(it.children.to_vec()))).map(drop)
    }),
    ("set a fact", |app, it| {
        app.set_fact(OWNER, "7*8".parse().unwrap(), it.children.to_vec(), None).map(drop)
    }),
    ("change work", |app, it| {
        let excused = vec![(it.children[0].clone(), true)];
        let wanted = WorkChange { due: Some(Some(app.today())), excused, ..WorkChange::default() };
        app.change_assignment(OWNER, &it.work, wanted).map(drop)
    }),
    ("add lessons", |app, _| {
        let lessons = ["sevens", "more"]
            .map(|id| Lesson::check(&format!("{SEVENS}\ncount = 2"), id).unwrap());
        app.add_lessons(OWNER, &lessons, OpenWork::TakesTheEdit).map(drop)
    }),
    ("save a draft", |app, _| {
        let draft = Draft::of(&Lesson::check(SEVENS, "copy").unwrap());
        app.save_draft(OWNER, &draft, None).map(drop)
    }),
    ("remove a lesson", |app, _| app.remove_lesson(OWNER, "sevens").map(drop)),
    ("add a teacher", |app, _| {
        app.add_teacher(OWNER, &name("Roe"), &[name("5A")], IfNameIsTaken::Refuse).map(drop)
    }),
    ("a teacher's classes", |app, it| {
        app.change_teachers_classes(OWNER, &it.lee, &it.classes[1..], &it.classes[..1])
    }),
    ("remove a teacher", |app, it| app.remove_teacher(OWNER, &it.lee, SeenLinks::Renew)),
    ("revoke", |app, it| app.revoke(OWNER, Person::Teacher(&it.lee))),
    ("a password", |app, it| app.set_password(&it.lees_visit, "", "a second password")),
    ("a new card", |app, it| app.reset_sign_in(OWNER, &it.children[0]).map(drop)),
    ("a new code", |app, it| app.change_class_code(OWNER, &it.classes[0]).map(drop)),
    ("a time for leavers", |app, _| app.keep_leavers_for(OWNER, Some(12))),
    ("a PIN", |app, _| app.set_pin(OWNER, Some(&app.read_pin("2468")?))),
    ("import", |app, it| {
        let files =
            app.check_import(OWNER, vec![Incoming::of_bytes("-".into(), it.export.clone())])?;
        app.import(OWNER, &files, ImportOptions::default()).map(drop)
    }),
    (ERASE, |app, it| app.erase_learner(OWNER, &it.children[0])),
];
/// An erasure that fails is finished, not undone.
const ERASE: &str = "erase";
const GOAL: GoalChange = GoalChange::Set(Goal { days: 4, minutes: 5 });

fn sevens_for(to: Audience) -> NewWork {
    NewWork {
        to,
        lessons: vec![LessonId::new("sevens")],
        from: None,
        due: None,
        until_mastered: false,
    }
}

impl School {
    fn new() -> Self {
        let (place, app, ada) = school();
        let children = [ada, add(&app, "Bob", "3B")];
        let lee = app
            .add_teacher(OWNER, &name("Lee"), &[name("3B")], IfNameIsTaken::Refuse)
            .unwrap()
            .teacher;
        let classes = ["3B", "4C"].map(|class| app.add_class(OWNER, &name(class)).unwrap());
        app.move_class(&Actor::Teacher(lee.id.clone()), &classes[0], &name("4C")).unwrap();
        app.assign(OWNER, sevens_for(Audience::Class(classes[0].clone()))).unwrap();
        let work = app
            .assign(OWNER, sevens_for(Audience::Learners(children.to_vec())))
            .unwrap()
            .assignment;
        app.sign_in_cards(OWNER, &classes[0]).unwrap();
        app.class_code(OWNER, &classes[0]).unwrap();
        let visit = || {
            app.follow_link(&app.link(OWNER, Person::Teacher(&lee)).unwrap(), VisitKind::Link)
                .unwrap()
        };
        let lees_visit = visit();
        app.set_password(&lees_visit, "", "a first password").unwrap();
        visit();
        app.start_sitting(OWNER, Some(&children[0]), sevens(&app))
            .unwrap()
            .0
            .hear(RIGHT, None)
            .unwrap();

        let home = TempDir::new().unwrap();
        let other = App::open(Some(home.path()), Arc::new(Still::seeded(2))).unwrap();
        carry(&app, Selection::Learner(&children[0]), &other);
        for child in [children[0].clone(), add(&other, "Gus", "7A")] {
            other
                .start_sitting(OWNER, Some(&child), sevens(&other))
                .unwrap()
                .0
                .hear(RIGHT, None)
                .unwrap();
        }
        let export = exported(&other, Selection::Everything);
        Self {
            files: files_in(place.path()),
            children,
            classes,
            lee,
            lees_visit,
            work: (*work).clone(),
            export,
        }
    }

    fn as_lee(&self) -> Actor {
        Actor::Teacher(self.lee.id.clone())
    }

    fn copy(&self) -> TempDir {
        folder_with(&self.files)
    }
}

fn folder_with(files: &Files) -> TempDir {
    let place = TempDir::new().unwrap();
    for (path, bytes) in files {
        let path = place.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        // A visit's time says when it was last used.
        fs::File::options()
            .write(true)
            .open(path)
            .unwrap()
            .set_modified(Still::default().now().into())
            .unwrap();
    }
    place
}

fn open(place: &TempDir) -> App {
    App::open(Some(place.path()), Arc::new(Still::seeded(3))).unwrap()
}

/// Without locks and notes of growth, which hold nothing.
fn files_in(root: &Path) -> Files {
    let mut files = Files::new();
    let mut folders = vec![root.to_owned()];
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if !path.ends_with("lock")
                && path.extension().is_none_or(|ending| ending != "growth")
            {
                files.insert(path.strip_prefix(root).unwrap().to_owned(), fs::read(&path).unwrap());
            }
        }
    }
    files
}

fn differences(one: &Files, other: &Files) -> Vec<PathBuf> {
    one.keys()
        .chain(other.keys())
        .filter(|path| one.get(*path) != other.get(*path))
        .cloned()
        .collect()
}

fn each_is_all_or_nothing_under(fault: DiskFault) {
    let school = School::new();
    for (what, use_case) in USE_CASES {
        let place = school.copy();
        use_case(&open(&place), &school).unwrap_or_else(|error| panic!("{what}: {error:?}"));
        let done = files_in(place.path());
        assert_ne!(done, school.files, "{what}");
        let mut place = school.copy();
        for writes in 0.. {
            let app = open(&place);
            let (outcome, has_struck) = faults::after(writes, fault, || use_case(&app, &school));
            if !has_struck {
                assert!(writes > 3, "{what} makes its writes where no fault can reach them");
                break;
            }
            let at_once = files_in(place.path());
            open(&place);
            let now = files_in(place.path());
            let is_done = outcome.is_ok() || (what == ERASE && now != school.files);
            let wrong = differences(&now, if is_done { &done } else { &school.files });
            assert!(wrong.is_empty(), "{what}, after {writes} writes: {wrong:?}");
            if is_done {
                place = school.copy();
            } else if fault == DiskFault::FullDisk {
                assert!(at_once == now, "{what} waited to be undone, after {writes} writes");
            }
        }
    }
}

#[test]
fn a_full_disk_at_any_write_leaves_all_or_nothing() {
    each_is_all_or_nothing_under(DiskFault::FullDisk);
}

#[test]
fn a_kill_at_any_write_leaves_all_or_nothing() {
    each_is_all_or_nothing_under(DiskFault::Kill);
}

#[test]
fn an_undoing_that_is_killed_is_finished_by_the_next() {
    let school = School::new();
    let (_, new_card) = USE_CASES.into_iter().find(|(what, _)| *what == "a new card").unwrap();
    for undoing_writes in 0..12 {
        let place = school.copy();
        let app = open(&place);
        assert!(faults::after(6, DiskFault::Kill, || new_card(&app, &school)).0.is_err());
        faults::after(undoing_writes, DiskFault::Kill, || open(&place));
        open(&place);
        assert_eq!(differences(&files_in(place.path()), &school.files), [] as [PathBuf; 0]);
    }
}

#[test]
fn a_child_who_works_after_a_killed_import_keeps_that_work() {
    let school = School::new();
    let (_, import) = USE_CASES.into_iter().find(|(what, _)| *what == "import").unwrap();
    let ada = &school.children[0];
    for writes in 0.. {
        let place = school.copy();
        let server = open(&place);
        let (mut sitting, _) = server.start_sitting(OWNER, Some(ada), sevens(&server)).unwrap();
        let command = App::open(Some(place.path()), Arc::new(Still::seeded(4))).unwrap();
        if faults::after(writes, DiskFault::Kill, || import(&command, &school)).0.is_ok() {
            break;
        }
        sitting.hear(Some("skip"), None).unwrap();
        let progress = open(&place).overview(OWNER, ada).unwrap().progress;
        assert_eq!((progress.attempts, progress.first_try), (2, 1), "after {writes} writes");
    }
}

#[test]
fn an_upgrade_that_is_killed_reads_the_same_and_is_finished_later() {
    let stored =
        files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-2/data"));
    let marks = |app: &App| {
        let class = app.find_class(OWNER, &name("3B")).unwrap();
        serde_json::json!(
            app.class_report(OWNER, &class, Period::default(), EN, &|_, _| ()).unwrap().figures
        )
    };
    let as_it_is = |place: &TempDir| {
        App::open_as_it_is(Some(place.path()), Arc::new(Still::default())).unwrap()
    };
    let whole = folder_with(&stored);
    let before = marks(&as_it_is(&whole));
    assert_eq!(marks(&open(&whole)), before);
    let upgraded = files_in(whole.path());
    assert_ne!(upgraded, stored);
    for writes in 0.. {
        let place = folder_with(&stored);
        if !faults::after(writes, DiskFault::Kill, || open(&place)).1 {
            break;
        }
        assert_eq!(marks(&as_it_is(&place)), before, "after {writes} writes");
        open(&place);
        assert_eq!(differences(&files_in(place.path()), &upgraded), [] as [PathBuf; 0]);
    }
}
