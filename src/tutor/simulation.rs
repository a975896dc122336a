//! Four simulated learners. For the figures in `docs/tutor.md`, run
//! `cargo test --lib simulation -- --nocapture`.

use std::ops::Range;

use super::Plan;
use super::pupil::{ALWAYS_RIGHT, Habit, Pupil, is_first_try, percent};
use crate::lesson::Catalogue;
use crate::progress::Reason;
use crate::puzzle::Fact;

const SEEDS: Range<u64> = 0..5;
const THREE_FACTS: [(i64, i64); 3] = [(7, 8), (6, 9), (4, 7)];

#[test]
fn always_right_masters_the_course_and_still_gets_reviews() {
    let catalogue = Catalogue::built_in();
    for seed in SEEDS {
        let mut pupil = Pupil::new(&catalogue, ALWAYS_RIGHT, seed);
        while pupil.mastered() < catalogue.course().count() {
            pupil.sit(Plan::course(&[]), None);
            assert!(pupil.work.len() <= 600, "{} lessons mastered", pupil.mastered());
        }
        let taken = pupil.work.len();
        pupil.follow_course(taken + 100);
        let reviews = percent(&pupil.work[taken..], |done, _| done.reason == Reason::Review);
        println!("always right: mastered in {taken}; {reviews}% of the next 100 are reviews");
        assert!(reviews > 0);
    }
}

#[test]
fn three_weak_facts_are_found_and_dealt_more_but_not_always() {
    let catalogue = Catalogue::built_in();
    let three = Fact::products(THREE_FACTS);
    let practise = |habit, seed| {
        let mut pupil = Pupil::new(&catalogue, habit, seed);
        for table in [4, 6, 7, 8, 9].iter().cycle().take(35) {
            let lesson = catalogue.find(&format!("table-{table}")).unwrap();
            pupil.sit(Plan::lesson(lesson, &[]), Some(10));
        }
        let met = percent(&pupil.work, |_, facts| facts.iter().any(|fact| three.contains(fact)));
        (pupil.progress.facts.weak(crate::fact::Operation::Times), met)
    };
    for seed in SEEDS {
        let misses = |a, b| if THREE_FACTS.contains(&(a, b)) { 0.7 } else { 0.03 };
        let (weak, met) = practise(Habit::Misses(misses), seed);
        let (_, met_without) = practise(Habit::Misses(|_, _| 0.03), seed);
        let places: Vec<_> = three.iter().map(|f| weak.iter().position(|weak| weak == f)).collect();
        println!("three facts: at {places:?}; in {met}% of puzzles, against {met_without}%");
        assert!(places.iter().all(|place| place.is_some_and(|place| place < 5)));
        assert!(met >= 2 * met_without && met < 60);
    }
}

#[test]
fn missing_big_products_stays_near_the_aim_and_keeps_meeting_them() {
    let catalogue = Catalogue::built_in();
    let is_big = |fact: &Fact| fact.numbers().0 * fact.numbers().1 > 40;
    for seed in SEEDS {
        let habit = Habit::Misses(|a, b| if a * b > 40 { 0.6 } else { 0.0 });
        let mut pupil = Pupil::new(&catalogue, habit, seed);
        pupil.follow_course(1000);
        let stretches = || pupil.work.chunks(200);
        let right: Vec<_> = stretches().map(|work| percent(work, is_first_try)).collect();
        let met: Vec<_> =
            stretches().map(|work| percent(work, |_, facts| facts.iter().any(is_big))).collect();
        let (overall, mastered) = (percent(&pupil.work, is_first_try), pupil.mastered());
        println!(
            "big products: first try {overall}%, by 200s {right:?}; met {met:?}; {mastered} mastered"
        );
        assert!([overall].iter().chain(&right[1..]).all(|right| (70..=90).contains(right)));
        assert!(met[1..].iter().all(|met| *met >= 15));
    }
}

#[test]
fn guessing_or_taking_every_hint_masters_nothing() {
    let catalogue = Catalogue::built_in();
    for (habit, name) in [(Habit::Guesses, "guesses"), (Habit::TakesEveryHint, "hints")] {
        for seed in SEEDS {
            let mut pupil = Pupil::new(&catalogue, habit, seed);
            pupil.follow_course(300);
            for lesson in catalogue.course() {
                pupil.sit(Plan::lesson(lesson, &[]), Some(20));
            }
            let course = catalogue.course().map(|lesson| &lesson.id);
            let mastered: Vec<_> =
                course.filter(|id| pupil.progress.standing(id).is_mastered()).collect();
            println!("{name}: first try {}%", percent(&pupil.work, is_first_try));
            assert!(mastered.is_empty(), "{name}: {mastered:?}");
        }
    }
}
