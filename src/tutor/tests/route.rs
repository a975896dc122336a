//! Where in the course a child is sent, and what they are told on the way.

use std::collections::HashSet;

use super::*;
use crate::fact::Operation;
use crate::progress::SlotAttempts;
use crate::progress::{Progress, Reason};
use crate::puzzle::Rule;
use crate::school::SetLesson;

fn start_of(pupil: &SimulatedLearner) -> &'static Lesson {
    lesson(next_lesson(pupil.knowledge()).unwrap().id.as_str())
}

fn adds_only() -> SimulatedChild {
    SimulatedChild::missing(|_, operator, _| f64::from(operator == Operator::Times))
}

#[test]
fn the_placement_starts_each_child_where_they_are() {
    let place = |age, mut child: SimulatedChild| {
        let mut pupil = pupil(1);
        pupil.place(&mut child, age);
        start_of(&pupil)
    };
    // This child can count, and that is all.
    assert_eq!(place(11, SimulatedChild::missing(|_, _, _| 1.0)).id.as_str(), "one-more");
    assert_eq!(place(6, always_right()).ages.unwrap().0, 6);
    assert_eq!(place(11, adds_only()).id.as_str(), "one-product");
    assert!(place(11, always_right()).ages.unwrap().1 >= 11);
}

#[test]
fn a_placement_samples_every_table_or_group_of_sums_for_the_age() {
    assert!(
        placement::SKILLS.iter().chain(&placement::FOUNDATIONS).all(|id| COURSE.find(id).is_ok())
    );
    for (age, is_table) in [(5, false), (6, false), (7, true), (8, true), (12, true)] {
        let mut pupil = pupil(1);
        pupil.place(&mut always_right(), age);
        let suits = |one: &&Lesson| one.is_table() == is_table && one.ages.unwrap().0 <= age;
        for lesson in COURSE.course().filter(|one| one.is_on_facts()).filter(suits) {
            assert!(pupil.attempts.iter().any(|done| done.lesson == lesson.id), "{}", lesson.id);
        }
    }
}

#[test]
fn a_placement_that_was_left_goes_on_by_either_door() {
    for is_by_play in [true, false] {
        let mut pupil = pupil(1);
        pupil.day(&mut always_right(), Plan::placement(Some(11), &pupil.progress), Some(5));
        let again = Plan::placement(Some(11), &pupil.progress);
        pupil.day(&mut always_right(), if is_by_play { Plan::course(&[]) } else { again }, None);
        let steps: Vec<_> = pupil.attempts.iter().map(|done| done.placement.unwrap()).collect();
        assert!(steps.iter().zip(1..).all(|(step, number)| step.number == number));
        assert!(steps.last().unwrap().last && start_of(&pupil).ages.unwrap().1 >= 11);
    }
}

#[test]
fn a_placement_can_be_run_again_in_either_direction() {
    let mut pupil = pupil(1);
    let mut starts = Vec::new();
    for mut child in [always_right(), adds_only(), always_right()] {
        pupil.place(&mut child, 11);
        starts.push(start_of(&pupil).ages.unwrap().1);
    }
    assert!(starts[1] <= 8 && starts[0] >= 11 && starts[2] > starts[1], "{starts:?}");
}

#[test]
fn later_answers_correct_a_placement() {
    let mut pupil = pupil(1);
    pupil.place(&mut always_right(), 11);
    let mut child =
        missing_products(|fact| f64::from(fact.numbers().0 == 7 || fact.numbers().1 == 7));
    pupil.follow_course(&mut child, 5);
    assert!(!Route::of(pupil.knowledge()).is_passed_over(lesson("table-7")));
    assert!(
        pupil.attempts.iter().any(|it| it.reason == Reason::New && it.lesson.as_str() == "table-7")
    );
}

#[test]
fn gaps_are_filled_from_the_bottom_before_anything_above_the_childs_age() {
    let mut pupil = pupil(1);
    pupil.place(&mut missing_products(|fact| f64::from(fact.usual_success() < 0.9)), 8);
    pupil.follow_course(&mut always_right(), 40);
    let new = pupil.attempts.iter().filter(|done| done.reason == Reason::New);
    let is_above_age = |done: &Attempt| lesson(done.lesson.as_str()).ages.unwrap().0 > 8;
    let first_above = new.clone().find(|done| is_above_age(done)).unwrap().at;
    for table in COURSE.course().filter(|lesson| lesson.is_table()) {
        let mastered = pupil.attempts.iter().find(|done| done.masters && done.lesson == table.id);
        let was_seen_done = pupil.progress.placed.sample(&table.id).wrong == 0;
        assert!(was_seen_done || mastered.unwrap().at < first_above, "{}", table.id);
    }
}

#[test]
fn the_lesson_that_is_named_is_the_one_that_follows_the_round() {
    for (age, miss) in [(6, 0.0), (8, 0.2), (11, 0.05)] {
        let mut pupil = pupil(3);
        let mut child = SimulatedChild::missing(move |_, _, _| miss);
        pupil.place(&mut child, age);
        for _ in 0..25 {
            let named = next_lesson(pupil.knowledge()).map(|lesson| lesson.id.clone());
            pupil.follow_course(&mut child, 1);
            let mut sitting = pupil.sittings().last().unwrap().iter();
            let first = sitting.find(|done| done.reason != Reason::Round).unwrap();
            assert!(named.is_none_or(|named| named == first.lesson));
        }
    }
}

#[test]
fn every_rule_is_taught_before_it_is_needed() {
    for age in [None, Some(7), Some(11)] {
        let mut pupil = pupil(2);
        let mut child = always_right();
        let mut taught = HashSet::<Rule>::new();
        let mut lines = 0;
        let placement = age.map(|age| Plan::placement(Some(age), &pupil.progress));
        for plan in placement.into_iter().chain([Plan::course(&[]).with_length(Some(1500))]) {
            pupil.sit(&mut child, plan, &mut |event| {
                let Event::Puzzle(posed) = event else { return };
                if posed.opening.as_ref().is_some_and(|opening| opening.teaching.is_some()) {
                    taught.extend(&lesson(posed.lesson.as_str()).teaches);
                }
                let views =
                    [&posed.view].into_iter().chain(posed.example.iter().map(|it| &it.view));
                let new: Vec<Rule> = views
                    .flat_map(Rule::needed_by)
                    .filter(|rule| posed.part == Phase::Puzzles || *rule == Rule::Dividing)
                    .filter(|rule| taught.insert(*rule))
                    .collect();
                assert_eq!(posed.rules.len(), new.len());
                assert!(new.iter().all(|rule| posed.rules.contains(&rule.told(&posed.view))));
                lines += new.len();
            });
        }
        assert!(lines > 0 || age.is_none());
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
    let mut pupil = pupil(1);
    let sevens = lesson("table-7");
    pupil.progress = format_1_mastery_of("table-7");
    assert_eq!(pupil.progress.standing(&sevens.id).stars(), 2);
    let tried = |pupil: &SimulatedLearner| {
        sevens
            .facts()
            .iter()
            .filter(|fact| pupil.progress.facts.record(**fact).answers() > 0)
            .count()
    };
    assert_eq!(tried(&pupil), 1);
    pupil.follow_course(&mut always_right(), 6);
    assert_eq!(tried(&pupil), 11);
    assert!(pupil.attempts.iter().all(|done| lesson(done.lesson.as_str()).ages.unwrap().1 > 7));
}

#[test]
fn a_child_at_the_first_table_is_not_sent_to_the_first_course() {
    let mut pupil = pupil(1);
    pupil.progress = format_1_mastery_of("one-product");
    pupil.follow_course(&mut always_right(), 20);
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
    let mut pupil = pupil(1);
    let sevens = lesson("table-7");
    let mut sit = |mut child: SimulatedChild, length| {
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
fn homework_comes_first_then_the_round_then_new_ground_and_reviews() {
    let mut pupil = pupil(1);
    pupil.follow_course(&mut always_right(), 7);
    let before = pupil.attempts.len();
    let homework = Homework {
        lesson: lesson("table-7").id.clone(),
        as_set: SetLesson::of(lesson("table-7")),
        slots: vec![2, 5],
        due: None,
        assignments: Vec::new(),
    };
    pupil.day(&mut always_right(), Plan::course(&[homework]), None);
    let mut reasons: Vec<Reason> = pupil.attempts[before..]
        .iter()
        .filter(|done| !done.guided)
        .map(|done| done.reason)
        .collect();
    reasons.dedup();
    assert_eq!(reasons[..3], [Reason::Assigned, Reason::Round, Reason::New]);
    assert!(reasons.contains(&Reason::Review));
}

#[test]
fn a_run_of_misses_brings_easier_puzzles_from_near_the_childs_level() {
    let mut pupil = pupil(1);
    pupil.place(&mut always_right(), 7);
    let mut child = SimulatedChild::missing(|_, operator, _| f64::from(operator != Operator::Plus));
    pupil.follow_course(&mut child, 10);
    let easier: Vec<_> = pupil.attempts.iter().filter(|it| it.reason == Reason::StepBack).collect();
    assert!(!easier.is_empty());
    assert!(easier.iter().all(|done| lesson(done.lesson.as_str()).ages.unwrap().0 >= 6));
}

#[test]
fn a_round_is_no_part_of_a_lessons_homework() {
    let mut pupil = pupil(1);
    pupil.progress.focus = Some(crate::progress::Topic::Tables);
    let twos = lesson("table-2");
    let (work, child) = work_on(twos, pupil.now, None);
    pupil.day(&mut always_right(), Plan::round(), Some(30));
    assert!(pupil.attempts.iter().any(|done| done.lesson == twos.id));
    let left = Homework::left_of(
        &[work.duty_of(&child).unwrap()],
        &SlotAttempts::of(&pupil.attempts),
        pupil.now.date_naive(),
    );
    assert_eq!(left[0].slots.len(), twos.slots());
}

#[test]
fn reviews_grow_further_apart_and_come_sooner_after_a_miss() {
    let mut pupil = pupil(1);
    let sevens = lesson("table-7");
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
