//! What a grown-up can turn on for a child.

use super::seated::Seated;
use super::*;
use crate::fact::Operation;
use crate::progress::{FactState, Facts, Support};

fn pupil_with(support: Support) -> SimulatedLearner {
    let mut pupil = pupil(0);
    pupil.progress.supports.insert(support);
    pupil
}

#[test]
fn pictures_stay_in_a_lesson_and_come_in_a_round() {
    let progress = || pupil_with(Support::Pictures).progress;
    for plan in [Plan::lesson(lesson("doubles"), &[]), Plan::round()] {
        let mut seated = Seated::at(&COURSE, progress(), plan, 0);
        (0..7).for_each(|_| seated.answer());
        assert!(seated.posed.iter().all(|posed| posed.picture.is_some() && posed.fade == 0));
    }
}

#[test]
fn a_short_sitting_takes_about_three_minutes() {
    let minutes = |mut pupil: SimulatedLearner| {
        let mut child = missing_products(|_| 0.3);
        pupil.place(&mut child, 8);
        let placed = pupil.attempts.len();
        pupil.follow_course(&mut child, 10);
        pupil.attempts[placed..].iter().map(|done| done.millis).sum::<u64>() as f64 / 600_000.0
    };
    assert!((2.5..3.7).contains(&minutes(pupil_with(Support::ShortSittings))));
    assert!(minutes(pupil(0)) > 4.5);
}

#[test]
fn a_sitting_goes_on_a_little_to_fill_a_goals_day_and_no_more() {
    let answered = |to_go| {
        let mut pupil = pupil(0);
        pupil.place(&mut always_right(), 8);
        pupil.follow_course(&mut always_right(), 3);
        pupil.progress.millis_to_go_today = to_go;
        pupil.follow_course(&mut always_right(), 1);
        pupil.sittings().last().unwrap().iter().map(Attempt::answering_millis).sum::<u64>()
    };
    let usual = answered(0);
    assert!(answered(usual + 60_000) >= usual + 60_000);
    assert_eq!(answered(usual + 600_000), usual);
}

#[test]
fn with_no_cross_none_comes_in_the_course_or_on_the_ladder() {
    let has_cross = |mut pupil: SimulatedLearner| {
        pupil.place(&mut always_right(), 11);
        pupil.follow_course(&mut always_right(), 8);
        pupil.day(&mut always_right(), Plan::ladder(), Some(40));
        pupil.attempts.iter().any(|done| done.puzzle.get().contains("\"table\""))
    };
    assert!(has_cross(pupil(0)) && !has_cross(pupil_with(Support::NoCross)));
}

#[test]
fn with_more_time_ten_seconds_is_fluent() {
    let slow_and_fluent = |facts: Facts| {
        let mut pupil = pupil(0);

        pupil.progress.facts = facts;
        (0..4)
            .for_each(|_| pupil.day(&mut always_right().at_pace(|_| 10), Plan::round(), Some(12)));
        let states: Vec<_> =
            Fact::all(Operation::Plus).map(|fact| pupil.knowledge().state(fact)).collect();
        [FactState::Slow, FactState::Fluent].map(|state| states.contains(&state))
    };
    assert_eq!(
        [Facts::default(), Facts::with_more_time()].map(slow_and_fluent),
        [[true, false], [false, true]]
    );
}
