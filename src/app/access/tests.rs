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
    let passes = [(child, Stay::Classroom), (Person::Owner, Stay::Link), (child, Stay::Link)];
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
    assert_eq!(app.follow_link(&unused, Stay::Link).err(), Some(Barred::DeadLink.into()));
}

#[test]
fn each_lock_is_twice_as_long_as_the_last() {
    let (_place, app, ada, wait) = school();
    let code = app.class_code(OWNER, &app.find_class(OWNER, &name("3B")).unwrap()).unwrap();
    let device = app.enter_class(code.reveal()).unwrap();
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
