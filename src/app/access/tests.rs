//! What depends on the clock, and what a teacher may do to the roll.

use std::sync::{Arc, Mutex};

use chrono::TimeDelta;
use tempfile::TempDir;

use crate::app::*;
use crate::progress::Moment;
use crate::school::roster::Choices;
use crate::school::{Name, Profile};
use crate::surroundings::Surroundings;
use crate::testing::Still;
use crate::text::Language;

const OWNER: &Actor = &Actor::Owner;

#[derive(Debug, Default)]
struct Clock(Still, Mutex<TimeDelta>);

impl Surroundings for Clock {
    fn now(&self) -> Moment {
        self.0.now() + *self.1.lock().unwrap()
    }

    fn random(&self) -> u64 {
        self.0.random()
    }
}

fn name(typed: &str) -> Name {
    Name::new(typed).unwrap()
}

fn add(app: &App, by: &Actor, called: &str, class: Option<&str>) -> Result<Profile> {
    let (name, class) = (name(called), class.map(name));
    Ok(app.add_learner(by, NewLearner { name, class, language: None, namesake: false })?.profile)
}

/// With Ada in 3B, and a way to let minutes pass.
fn school() -> (TempDir, App, Profile, impl Fn(i64)) {
    let place = TempDir::new().unwrap();
    let clock = Arc::new(Clock::default());
    let app = App::open(Some(place.path()), clock.clone()).unwrap().remembering();
    let ada = add(&app, OWNER, "Ada", Some("3B")).unwrap();
    (place, app, ada, move |minutes| *clock.1.lock().unwrap() += TimeDelta::minutes(minutes))
}

#[test]
fn idle_visits_sittings_and_unused_links_end() {
    let (_place, app, ada, wait) = school();
    let follow = |person, stay| app.follow_link(&app.link(OWNER, person).unwrap(), stay).unwrap();
    let child = Person::Learner(&ada);
    let passes =
        [(child, VisitKind::Classroom), (Person::Owner, VisitKind::Link), (child, VisitKind::Link)];
    let passes = passes.map(|(person, stay)| follow(person, stay));
    let unused = app.link(OWNER, Person::Owner).unwrap();
    let by = Actor::Learner(ada.id.clone());
    let purpose = Purpose::Course;
    let language = Language::ENGLISH;
    app.open_sitting(
        &by,
        NewSitting { purpose, count: None, seed: None, language, is_attended: false },
    )
    .unwrap();
    for (minutes, standing) in [(29, 3), (29, 3), (31, 2), (61, 1), (7 * 24 * 60, 1)] {
        wait(minutes);
        app.tidy().unwrap();
        assert_eq!(passes.iter().flat_map(|pass| app.visit(pass).unwrap()).count(), standing);
        assert_eq!(app.current_sitting(&by, crate::app::WhichSitting::Own).is_ok(), minutes < 120);
    }
    assert_eq!(app.follow_link(&unused, VisitKind::Link).err(), Some(Barred::DeadLink.into()));
}

#[test]
fn each_lock_is_twice_as_long_as_the_last() {
    let (_place, app, ada, wait) = school();
    let code = app.class_code(OWNER, &app.find_class(OWNER, &name("3B")).unwrap()).unwrap();
    let device = app.enter_class(code.reveal(), None).unwrap();
    for minutes in [5, 10, 20] {
        let [first, .., last] = [(); 5].map(|()| app.sign_in_child(&device, &ada.id, &[]).err());
        assert_eq!(first, Some(Barred::WrongPictures.into()));
        assert_eq!(last, Some(Barred::Locked { minutes }.into()));
        wait(minutes);
    }
}

#[test]
fn a_teacher_has_the_classes_that_they_make_and_sees_no_others() {
    let (_place, app, ada, _) = school();
    let lee = &Actor::Teacher(
        app.add_teacher(OWNER, &name("Lee"), &[], crate::app::IfNameIsTaken::Refuse)
            .unwrap()
            .teacher
            .id,
    );
    assert_eq!(add(&app, lee, "Eve", Some("3B")), Err(Error::NotAllowed));
    assert_eq!(add(&app, lee, "Eve", None), Err(Error::NotAllowed));
    assert_eq!(app.erase_learner(lee, &ada), Err(Error::NotAllowed));
    let namesake = add(&app, lee, "Ada", Some("4A")).unwrap();
    let import = |class| {
        let upload = Upload { name: "list.txt".into(), bytes: b"Cy\n".to_vec() };
        let choices = Choices { class: Some(name(class)), ..Choices::default() };
        app.import_roster(lee, &app.read_roster(lee, &[upload], &choices, None)?.or_refusal()?)
            .map(drop)
    };
    assert_eq!([import("3B"), import("5C")], [Err(Error::NotAllowed), Ok(())]);
    let roll = app.roll(lee).unwrap();
    assert_eq!((roll.learners.len(), roll.classes.len()), (2, 2));
    assert_eq!(app.find_learner(lee, &name("Ada")).unwrap().id, namesake.id);
}

#[test]
fn a_stranger_with_the_code_has_few_guesses_and_locks_out_no_known_device() {
    let (_place, app, _, wait) = school();
    (1..30)
        .for_each(|number| _ = add(&app, OWNER, &format!("Child {number}"), Some("3B")).unwrap());
    let class = app.find_class(OWNER, &name("3B")).unwrap();
    let cards = app.sign_in_cards(OWNER, &class).unwrap();
    let enter = |earlier| {
        app.enter_class(app.class_code(OWNER, &class).unwrap().reveal(), earlier).unwrap()
    };
    let first = app.know_device(&enter(None)).unwrap().unwrap();
    let tablet = enter(Some(&first));
    let mut stranger = enter(None);
    for _ in 0..crate::limits::VISITS {
        stranger = enter(None);
    }
    let guessed = |card: &&SignInCard| {
        app.sign_in_child(&stranger, &card.child.learner.id, &[]).err()
            != Some(Barred::UnknownDevice.into())
    };
    let a_day_of_guesses = |_| {
        wait(24 * 60);
        cards.iter().filter(guessed).count()
    };
    assert_eq!((0..10).map(a_day_of_guesses).sum::<usize>(), 50);
    assert!(app.has_too_many_guesses(OWNER, &class).unwrap());
    for card in &cards {
        app.sign_in_child(&tablet, &card.child.learner.id, &card.pictures).unwrap();
        app.follow_link(&card.link, VisitKind::Classroom).unwrap();
    }
    app.change_class_code(OWNER, &class).unwrap();
    app.sign_in_child(&enter(None), &cards[0].child.learner.id, &cards[0].pictures).unwrap();
}

#[test]
fn a_leaver_is_erased_after_the_time_and_only_after_a_warning() {
    let (_place, app, ada, wait) = school();
    let wait_days = |days: i64| wait(days * 24 * 60);
    let [ben, cy, _stays] =
        ["Ben", "Cy", "Di"].map(|called| add(&app, OWNER, called, Some("3B")).unwrap());
    add(&app, OWNER, "At home", None).unwrap();
    add(&app, OWNER, "Old", Some("6A")).unwrap();
    let class = |called| app.find_class(OWNER, &name(called)).unwrap();
    let change = |child: &Profile, change| {
        app.change_learners(OWNER, std::slice::from_ref(child), &[change]).unwrap()
    };
    let three = class("3B");
    change(&ada, LearnerChange::Remove);
    change(&ben, LearnerChange::Leave(&three));
    change(&cy, LearnerChange::Leave(&three));
    app.set_class_removed(OWNER, &class("6A"), true).unwrap();
    let warned = || {
        Vec::from_iter(
            app.warn_of_leavers(OWNER)
                .unwrap()
                .iter()
                .map(|one| one.child.learner.name.to_string()),
        )
    };
    let kept = || {
        app.erase_leavers().unwrap();
        let roll = app.roll(OWNER).unwrap();
        roll.learners.len() + roll.removed.len()
    };
    app.keep_leavers_for(OWNER, Some(12)).unwrap();
    wait_days(300);
    assert!(warned().is_empty());
    wait_days(300);
    assert_eq!(kept(), 6, "the owner has seen no warning");
    assert_eq!(warned(), ["Ada", "Ben", "Cy", "Old"]);
    change(&cy, LearnerChange::Join(&three));
    change(&cy, LearnerChange::Leave(&three));
    wait_days(29);
    assert_eq!(kept(), 6);
    wait_days(1);
    assert_eq!(kept(), 3);
    assert!(app.learner(OWNER, &cy.id).is_ok());
}
