//! Where in the course a child is sent, and what they are told on the way.

use std::collections::HashSet;

use super::*;
use crate::fact::Operation;
use crate::progress::{Progress, Reason};
use crate::puzzle::{Game, Rule};

fn start_of(pupil: &Pupil) -> &'static Lesson {
    let known =
        Knowledge { catalogue: &COURSE, progress: &pupil.progress, today: pupil.now.date_naive() };
    lesson(new_ground(known, Game::Twelve).unwrap().id.as_str())
}

fn adds_only() -> Child {
    Child::missing(|_, operator, _| f64::from(operator == Operator::Times))
}

#[test]
fn the_placement_starts_each_child_where_they_are() {
    let place = |age, mut child: Child| {
        let mut pupil = pupil(1);
        pupil.day(&mut child, Plan::placement(&COURSE, Some(age)), None);
        start_of(&pupil)
    };
    assert_eq!(place(11, Child::missing(|_, _, _| 1.0)).id.as_str(), "add-within-5");
    assert_eq!(place(6, always_right()).ages.unwrap().0, 6);
    assert_eq!(place(11, adds_only()).id.as_str(), "multiples-of-twelve");
    assert!(place(11, always_right()).ages.unwrap().0 >= 9);
}

#[test]
fn a_placement_can_be_run_again_in_either_direction() {
    let mut pupil = pupil(1);
    let mut starts = Vec::new();
    for mut child in [always_right(), adds_only(), always_right()] {
        pupil.day(&mut child, Plan::placement(&COURSE, Some(11)), None);
        starts.push(start_of(&pupil).ages.unwrap().0);
    }
    assert!(starts[1] <= 7 && starts[0] >= 9 && starts[2] == starts[0], "{starts:?}");
}

#[test]
fn every_rule_is_taught_before_it_is_needed() {
    for age in [None, Some(7), Some(11)] {
        let (mut pupil, mut child) = (pupil(2), always_right());
        let (mut taught, mut lines) = (HashSet::<Rule>::new(), 0);
        let placement = age.map(|age| (Plan::placement(&COURSE, Some(age)), None));
        for plan in placement.into_iter().chain([(Plan::course(&[]), Some(900))]) {
            pupil.sit(&mut child, plan, &mut |event| {
                let Event::Puzzle(posed) = event else { return };
                if posed.opening.as_ref().is_some_and(|opening| opening.teaching.is_some()) {
                    taught.extend(&lesson(posed.lesson.as_str()).teaches);
                }
                let new: Vec<Rule> = Rule::needed_by(&posed.view)
                    .into_iter()
                    .filter(|rule| taught.insert(*rule))
                    .collect();
                assert_eq!(
                    posed.rules,
                    new.iter().map(|rule| rule.told(&posed.view)).collect::<Vec<_>>()
                );
                assert!(
                    age.is_some() || new.is_empty(),
                    "{} needs {new:?} before its lesson",
                    posed.lesson
                );
                lines += new.len();
            });
        }
        assert_eq!(lines > 0, age.is_some());
    }
}

/// Five right answers at one fact, as the first release stored them.
fn format_1_mastery_of(id: &str) -> Progress {
    let attempt = |slot| {
        let line = serde_json::json!({
            "version": 1, "id": format!("{slot}"), "at": "2027-01-04T09:00:00Z", "lesson": id,
            "slot": slot, "slots": 9, "reason": "assigned", "puzzle": {}, "answering": "open",
            "tries": [], "hints": 0, "outcome": "first-try", "millis": 9000, "facts": {"right": [[7, 12]]},
        });
        serde_json::from_str(&line.to_string()).unwrap()
    };
    Progress::of(&(0..5).map(attempt).collect::<Vec<_>>(), &[])
}

#[test]
fn what_format_1_mastered_stays_and_its_untested_facts_come_up() {
    let (mut pupil, sevens) = (pupil(1), lesson("table-7"));
    pupil.progress = format_1_mastery_of("table-7");
    assert_eq!(pupil.progress.standing(&sevens.id).stars(), 2);
    let tried = |pupil: &Pupil| {
        sevens
            .facts()
            .iter()
            .filter(|fact| pupil.progress.facts.record(**fact).answers() > 0)
            .count()
    };
    assert_eq!(tried(&pupil), 1);
    pupil.follow_course(&mut always_right(), 60);
    assert_eq!(tried(&pupil), 11);
    assert!(pupil.attempts.iter().all(|done| lesson(done.lesson.as_str()).ages.unwrap().1 > 7));
}

#[test]
fn a_child_at_the_first_table_is_not_sent_to_the_first_course() {
    let mut pupil = pupil(1);
    pupil.progress = format_1_mastery_of("one-product");
    pupil.follow_course(&mut always_right(), 200);
    let young =
        pupil.attempts.iter().find(|done| lesson(done.lesson.as_str()).ages.unwrap().1 <= 7);
    assert_eq!(young.map(|done| &done.lesson), None);
}

#[test]
fn every_fact_of_the_course_can_be_asked_on_its_own() {
    assert_eq!(lesson("table-7").facts(), Fact::products((2..=12).map(|other| (7, other))));
    for lesson in COURSE.course() {
        for fact in lesson.facts() {
            let asks = |spec: &_| crate::puzzle::can_be_dealt_around(*fact, spec);
            assert!(asks(&lesson.specs[0]), "{}: {fact}", lesson.id);
        }
    }
}

#[test]
fn a_teachers_lesson_takes_only_the_facts_that_it_can_ask() {
    let facts = |keys| course_with(keys).1.facts().to_vec();
    assert_eq!(facts("kind = 'twelve-total'; cards = 2; tables = [7]").len(), 11);
    assert_eq!(facts("kind = 'twelve-make'; cards = 2; tables = [7]"), Fact::products([(7, 12)]));
    assert_eq!(
        facts("kind = 'twelve-total'; facts = '8 x 7, 9 − 4'"),
        ["7*8", "4+5"].map(|fact| fact.parse().unwrap())
    );
    assert_eq!(facts("kind = 'twelve-referee'; tables = [7]"), []);
}

#[test]
fn a_missed_fact_holds_back_mastery_until_a_later_sitting() {
    let (mut pupil, sevens) = (pupil(1), lesson("table-7"));
    let mut sit = |mut child: Child, length| {
        pupil.day(&mut child, Plan::lesson(sevens, &[]), Some(length));
        (
            pupil.progress.standing(&sevens.id).is_mastered(),
            pupil.progress.facts.weak(Operation::Times),
        )
    };
    assert_eq!(
        sit(missing_products(|fact| f64::from(fact.numbers() == (7, 9))), 30),
        (false, Fact::products([(7, 9)]))
    );
    assert!(!sit(always_right(), 30).0);
    assert!(sit(always_right(), 1).0);
}

#[test]
fn homework_comes_first_then_reviews_then_new_ground() {
    let mut pupil = pupil(1);
    pupil.follow_course(&mut always_right(), 10);
    let homework = Homework {
        lesson: lesson("table-7").id.clone(),
        slots: vec![2, 5],
        due: None,
        assignments: Vec::new(),
    };
    pupil.day(&mut always_right(), Plan::course(&[homework]), None);
    let mut reasons: Vec<Reason> = pupil.attempts[10..].iter().map(|done| done.reason).collect();
    reasons.dedup();
    assert_eq!(reasons, [Reason::Assigned, Reason::Review, Reason::New]);
}

#[test]
fn a_run_of_misses_steps_back_to_a_prerequisite() {
    let (mut pupil, sevens) = (pupil(1), lesson("table-7"));
    pupil.day(&mut adds_only(), Plan::lesson(sevens, &[]), Some(3));
    pupil.day(&mut adds_only(), Plan::course(&[]), Some(1));
    let next = &pupil.attempts[3];
    assert!(next.reason == Reason::StepBack && sevens.after.contains(&next.lesson));
}

#[test]
fn reviews_grow_further_apart_and_come_sooner_after_a_miss() {
    let (mut pupil, sevens) = (pupil(1), lesson("table-7"));
    let mut waits = Vec::new();
    for mut child in [always_right(), always_right(), always_right(), always_right(), adds_only()] {
        let day = pupil.now;
        pupil.day(&mut child, Plan::lesson(sevens, &[]), Some(14));
        let wait = pupil.progress.standing(&sevens.id).review_due.unwrap() - day.date_naive();
        waits.push(wait.num_days());
        pupil.now = day + wait;
    }
    assert_eq!(waits, [1, 3, 7, 14, 1]);
    assert_eq!(pupil.progress.standing(&sevens.id).stars(), 3);
}
