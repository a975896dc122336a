//! Simulated learners over the whole course. For the figures in `docs/tutor.md`, run
//! `cargo test --lib simulation -- --nocapture`.

use std::collections::HashSet;
use std::ops::Range;

use rand::seq::IndexedRandom;

use super::*;
use crate::fact::Operation;
use crate::progress::Reason;
use crate::puzzle::{Cards, Kind, Solution};

const SEEDS: Range<u64> = 0..3;

#[test]
fn always_right_masters_everything_having_shown_every_fact() {
    for seed in SEEDS {
        let (mut pupil, mut child) = (pupil(seed), always_right());
        let (mut totals, mut gaps, mut right) = (Vec::new(), HashSet::new(), HashSet::new());
        while pupil.mastered().len() < COURSE.course().count() {
            let tomorrow = pupil.now + TimeDelta::days(1);
            pupil.sit(&mut child, (Plan::course(&[]), None), &mut |event| match event {
                Event::Puzzle(posed) => {
                    match (&posed.view.cards, Solution::sum_set_by(&posed.view)) {
                        (Cards::Sequence(sequence), _) => _ = gaps.insert(sequence.hidden()),
                        (_, sum) => totals.extend(sum.map(|sum| sum.value())),
                    }
                }
                Event::Done { attempt, mastered, .. } => {
                    right.extend(attempt.facts.right.clone());
                    let facts = lesson(attempt.lesson.as_str()).facts();
                    assert!(mastered.is_none() || facts.iter().all(|fact| right.contains(fact)));
                }
                _ => {}
            });
            pupil.now = tomorrow;
            assert!(pupil.attempts.len() <= 1500, "{:?}", pupil.mastered());
        }
        let taken = pupil.attempts.len();
        let twelves = 100 * totals.iter().filter(|total| *total % 12 == 0).count() / totals.len();
        let cross = percent(&pupil.attempts, |done| lesson(done.lesson.as_str()).is_cross());
        let filler = percent(&pupil.attempts, |done| done.reason == Reason::Harder);
        pupil.follow_course(&mut child, taken + 100);
        let reviews = percent(&pupil.attempts[taken..], |done| done.reason == Reason::Review);
        println!(
            "always right: mastered in {taken}; twelves {twelves}%; {} gap answers; cross {cross}%; \
             harder hands {filler}%; then reviews {reviews}%",
            gaps.len()
        );
        assert!(twelves <= 30 && gaps.len() >= 60 && cross <= 10.0 && reviews > 0.0);
        let tables = Fact::all(Operation::Times).filter(|fact| fact.numbers().0 > 1);
        assert!(tables.chain(Fact::all(Operation::Plus)).all(|fact| right.contains(&fact)));
    }
}

#[test]
fn one_stubborn_fact_holds_back_its_own_tables_and_nothing_else() {
    for seed in SEEDS {
        let mut pupil = pupil(seed);
        let mut child = missing_products(|fact| f64::from(fact.numbers() == (7, 9)));
        pupil.follow_course(&mut child, 1500);
        let mastered = pupil.mastered();
        let ids = COURSE.course().map(|lesson| lesson.id.as_str());
        let left: Vec<&str> = ids.filter(|id| !mastered.contains(id)).collect();
        println!(
            "always misses 7 × 9: first try {}%; left {left:?}",
            percent(&pupil.attempts, is_first_try)
        );
        assert_eq!(left, ["table-9", "table-7"]);
    }
}

#[test]
fn three_hidden_weak_facts_are_found_in_a_week() {
    const CHILDREN: u64 = 200;
    // A child who also slips often on other facts crowds the five places, and takes longer to tell.
    for (cards, other_misses, least) in [(2, 0.03, 85.0), (5, 0.05, 75.0)] {
        let (catalogue, own) = course_with(&format!(
            "kind = 'twelve-total'; count = 10; cards = {cards}; tables = [6, 7, 8, 9]"
        ));
        let mut found = 0;
        for seed in 0..CHILDREN {
            let mut pupil = pupil_of(&catalogue, seed);
            let three: Vec<Fact> = own.facts().sample(&mut pupil.dice, 3).copied().collect();
            let hidden = three.clone();
            let mut child =
                missing_products(
                    move |fact| if hidden.contains(&fact) { 0.7 } else { other_misses },
                );
            (0..7).for_each(|_| pupil.day(&mut child, Plan::lesson(&own, &[]), None));
            let weak = pupil.progress.facts.weak(Operation::Times);
            found += weak.iter().take(5).filter(|fact| three.contains(fact)).count();
        }
        let share = 100.0 * found as f64 / (3 * CHILDREN) as f64;
        println!(
            "three hidden facts, hands of {cards}, others missed {other_misses}: {share:.1}% among the five weakest"
        );
        assert!(share >= least);
    }
}

#[test]
fn three_weak_facts_are_dealt_more_but_not_always() {
    let three = Fact::products([(7, 8), (6, 9), (4, 7)]);
    let practise = |chance: f64, seed| {
        let (mut pupil, weak) = (pupil(seed), three.clone());
        let mut child =
            missing_products(move |fact| if weak.contains(&fact) { chance } else { 0.03 });
        for table in [4, 6, 7, 8, 9].iter().cycle().take(35) {
            pupil.day(&mut child, Plan::lesson(lesson(&format!("table-{table}")), &[]), Some(10));
        }
        let asks = |done: &Attempt| {
            done.facts.right.iter().chain(&done.facts.wrong).any(|fact| three.contains(fact))
        };
        (pupil.progress.facts.weak(Operation::Times), percent(&pupil.attempts, asks))
    };
    for seed in SEEDS {
        let ((weak, met), (_, met_without)) = (practise(0.7, seed), practise(0.03, seed));
        println!("three weak facts: in {met}% of puzzles, against {met_without}%");
        assert!(three.iter().all(|fact| weak.iter().take(5).any(|weak| weak == fact)));
        assert!(met >= 2.0 * met_without && met < 60.0);
    }
}

#[test]
fn a_child_who_only_adds_within_ten_is_mostly_right_from_the_first_day() {
    for seed in SEEDS {
        let mut pupil = pupil(seed);
        let mut child =
            Child::missing(|a, operator, b| f64::from(operator != Operator::Plus || a + b > 10));
        pupil.follow_course(&mut child, 100);
        let mastered = pupil.mastered().len();
        pupil.follow_course(&mut child, 300);
        let worst_day =
            pupil.attempts.chunks(10).map(|day| percent(day, is_first_try)).fold(100.0, f64::min);
        let hundreds: Vec<f64> =
            pupil.attempts.chunks(100).map(|some| percent(some, is_first_try)).collect();
        println!(
            "adds within 10: {mastered} mastered in 100; by hundreds {hundreds:?}; worst day {worst_day}%"
        );
        assert!(mastered >= 3 && worst_day >= 70.0);
    }
}

#[test]
fn strugglers_stay_near_the_aim_and_keep_meeting_what_is_hard() {
    type Miss = fn(i64, Operator, i64) -> f64;
    let strugglers: [(&str, Miss); 3] = [
        (
            "products over 40",
            |a, operator, b| if operator == Operator::Times && a * b > 40 { 0.6 } else { 0.0 },
        ),
        (
            "crossing a ten",
            |a, operator, b| if a.max(b) / 10 != operator.apply(a, b) / 10 { 0.4 } else { 0.03 },
        ),
        ("any step", |_, _, _| 0.15),
    ];
    for (name, miss) in strugglers {
        for seed in SEEDS {
            let (mut pupil, mut child) = (pupil(seed), Child::missing(miss));
            pupil.day(&mut child, Plan::placement(&COURSE, Some(8)), None);
            pupil.follow_course(&mut child, 1000);
            let stretches = || pupil.attempts[..1000].chunks(200);
            let right: Vec<_> = stretches().map(|work| percent(work, is_first_try)).collect();
            let easier = percent(&pupil.attempts, |done| done.reason == Reason::StepBack);
            let (overall, mastered) =
                (percent(&pupil.attempts, is_first_try), pupil.mastered().len());
            println!(
                "misses {name}: first try {overall}%, by 200s {right:?}; easier {easier}%; {mastered} mastered"
            );
            assert!([overall].iter().chain(&right[1..]).all(|right| (70.0..=90.0).contains(right)));
            let is_hard = |done: &Attempt| done.reason != Reason::StepBack;
            assert!(stretches().all(|work| percent(work, is_hard) >= 35.0));
        }
    }
}

#[test]
fn missing_big_products_keeps_meeting_them() {
    for seed in SEEDS {
        let mut pupil = pupil(seed);
        pupil.follow_course(
            &mut missing_products(|fact| if fact.value() > 40 { 0.6 } else { 0.0 }),
            1200,
        );
        let is_big = |done: &Attempt| {
            done.facts.right.iter().chain(&done.facts.wrong).any(|fact| fact.value() > 40)
        };
        let met: Vec<_> =
            pupil.attempts[600..1200].chunks(200).map(|work| percent(work, is_big)).collect();
        println!("misses products over 40: meets them in {met:?}%");
        assert!(met.iter().all(|met| *met >= 15.0));
    }
}

#[test]
fn a_placement_holds() {
    for seed in SEEDS {
        let (mut pupil, mut child) = (pupil(seed), always_right());
        pupil.day(&mut child, Plan::placement(&COURSE, Some(11)), None);
        let placed = pupil.attempts.len();
        let asked = |done: &Attempt| done.puzzle.get().contains(Kind::TwelveTotal.code());
        assert!(placed <= 10 && pupil.attempts.iter().all(asked));
        pupil.follow_course(&mut child, placed + 300);
        let is_young = |done: &Attempt| lesson(done.lesson.as_str()).ages.unwrap().1 <= 8;
        let young = percent(&pupil.attempts[placed..placed + 300], is_young);
        println!("able child of 11: placed in {placed}; then {young}% for ages up to 8");
        assert!(young <= 10.0);
    }
}
