//! Simulated learners who never improve or forget, over the whole course. For the figures in
//! `docs/tutor.md`, run `cargo test --lib simulation -- --nocapture`.

use std::collections::HashSet;
use std::ops::Range;

use rand::seq::IndexedRandom;

use super::*;
use crate::fact::Operation;
use crate::progress::{FactState, Reason};
use crate::puzzle::{Cards, Solution};

const SEEDS: Range<u64> = 0..3;

fn is_hard_product(fact: Fact) -> bool {
    let (small, large) = fact.numbers();
    fact.operation() == Operation::Times && small >= 6 && large <= 9
}

fn facts_of(attempt: &Attempt) -> impl Iterator<Item = Fact> {
    attempt.facts.right.iter().chain(&attempt.facts.wrong).copied()
}

fn ages_of(attempt: &Attempt) -> (i64, i64) {
    lesson(attempt.lesson.as_str()).ages.unwrap()
}

#[test]
fn always_right_masters_everything_having_shown_every_fact() {
    for seed in SEEDS {
        let mut pupil = pupil(seed);
        let mut child = always_right();
        let mut totals = Vec::new();
        let mut gaps = HashSet::new();
        let mut right = HashSet::new();
        let mut sittings = 0;
        while pupil.mastered().len() < COURSE.course().count() {
            let tomorrow = pupil.now + TimeDelta::days(1);
            pupil.sit(&mut child, Plan::course(&[]), &mut |event| match event {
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
            sittings += 1;
            assert!(sittings <= 100, "{:?}", pupil.mastered());
        }
        let taken = pupil.attempts.len();
        let twelves = 100 * totals.iter().filter(|total| *total % 12 == 0).count() / totals.len();
        let cross = percent(&pupil.attempts, |done| lesson(done.lesson.as_str()).is_cross());
        pupil.follow_course(&mut child, 5);
        let reviews = percent(&pupil.attempts[taken..], |done| done.reason == Reason::Review);
        println!(
            "always right: mastered in {sittings} sittings; twelves {twelves}%; {} gap answers; \
             cross {cross}%; then reviews {reviews}%",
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
        pupil.follow_course(&mut child, 130);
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
        let mut pupil = pupil(seed);
        let weak = three.clone();
        let mut child =
            missing_products(move |fact| if weak.contains(&fact) { chance } else { 0.03 });
        for table in [4, 6, 7, 8, 9].iter().cycle().take(35) {
            pupil.day(&mut child, Plan::lesson(lesson(&format!("table-{table}")), &[]), Some(10));
        }
        let asks = |done: &Attempt| facts_of(done).any(|fact| three.contains(&fact));
        (pupil.progress.facts.weak(Operation::Times), percent(&pupil.attempts, asks))
    };
    for seed in SEEDS {
        let (weak, met) = practise(0.7, seed);
        let (_, met_without) = practise(0.03, seed);
        println!("three weak facts: in {met}% of puzzles, against {met_without}%");
        assert!(three.iter().all(|fact| weak.iter().take(5).any(|weak| weak == fact)));
        assert!(met >= 2.0 * met_without && met < 60.0);
    }
}

#[test]
fn the_hard_corner_of_the_tables_is_asked_plainly_within_two_weeks() {
    for seed in 0..10 {
        let mut pupil = pupil(seed);
        let mut child = missing_products(|fact| if is_hard_product(fact) { 0.8 } else { 0.0 });
        pupil.place(&mut child, 8);
        pupil.follow_course(&mut child, 9);
        let in_rounds = pupil.attempts.iter().filter(|done| done.reason == Reason::Round);
        let asked: HashSet<Fact> =
            in_rounds.flat_map(facts_of).filter(|fact| is_hard_product(*fact)).collect();
        println!("misses 6 to 9 × 6 to 9: {} of the 10 asked in rounds", asked.len());
        assert!(asked.len() >= 8);
    }
}

#[test]
fn four_slow_facts_are_named_and_get_more_practice() {
    let four = Fact::products([(7, 8), (6, 9), (4, 7), (8, 12)]);
    for seed in SEEDS {
        let mut pupil = pupil(seed);
        let slow = four.clone();
        let mut child =
            always_right().at_pace(move |fact| if slow.contains(&fact) { 14 } else { 3 });
        pupil.place(&mut child, 8);
        pupil.follow_course(&mut child, 19);
        let mut named = pupil.progress.facts.slow(Operation::Times, pupil.now.date_naive());
        named.sort();
        let met = pupil.attempts.iter().flat_map(facts_of);
        let products = met.filter(|fact| fact.operation() == Operation::Times);
        let (of_slow, of_others): (Vec<Fact>, Vec<Fact>) =
            products.partition(|it| four.contains(it));
        let times = (of_slow.len() as f64 / 4.0) / (of_others.len() as f64 / 62.0);
        println!("four slow facts: {times:.1} times the practice of the others");
        assert!(named == four && times >= 2.5, "{named:?}");
    }
}

#[test]
fn a_child_who_counts_is_slow_and_nothing_else_and_keeps_moving() {
    let mut pupil = pupil(0);
    let mut child = always_right().at_pace(|_| 25);
    pupil.place(&mut child, 8);
    pupil.follow_course(&mut child, 20);
    let state = |fact| pupil.progress.facts.state(fact, pupil.now.date_naive());
    let states: Vec<FactState> = Fact::all(Operation::Times).map(state).collect();
    let slow = states.iter().filter(|state| **state == FactState::Slow).count();
    println!("counts for 25 seconds: {slow} products named as slow after 20 sittings");
    assert!(slow >= 30 && !states.contains(&FactState::Fluent));
}

#[test]
fn a_child_who_only_adds_within_ten_is_mostly_right_from_the_first_day() {
    for seed in SEEDS {
        let mut pupil = pupil(seed);
        let mut child = SimulatedChild::missing(|a, operator, b| {
            f64::from(operator != Operator::Plus || a + b > 10)
        });
        pupil.follow_course(&mut child, 10);
        let mastered = pupil.mastered().len();
        pupil.follow_course(&mut child, 20);
        let days: Vec<f64> = pupil.sittings().map(|day| percent(day, is_first_try)).collect();
        let worst = days.iter().copied().fold(100.0, f64::min);
        let overall = percent(&pupil.attempts, is_first_try);
        println!(
            "adds within 10: {mastered} mastered in 10 sittings; first try {overall}%, at worst {worst}%"
        );
        assert!(mastered >= 3 && (70.0..=90.0).contains(&overall) && worst >= 60.0);
    }
}

#[test]
fn strugglers_stay_near_the_aim_and_keep_moving() {
    type Miss = fn(i64, Operator, i64) -> f64;
    let big_products: Miss =
        |a, operator, b| if operator == Operator::Times && a * b > 40 { 0.6 } else { 0.0 };
    let crossing_a_ten: Miss =
        |a, operator, b| if a.max(b) / 10 != operator.apply(a, b) / 10 { 0.4 } else { 0.03 };
    let any_step: Miss = |_, _, _| 0.15;
    for (name, age, miss) in [
        ("products over 40", 9, big_products),
        ("crossing a ten", 9, crossing_a_ten),
        ("any step", 9, any_step),
        ("crossing a ten", 6, crossing_a_ten),
        ("any step", 6, any_step),
    ] {
        for seed in SEEDS {
            let mut pupil = pupil(seed);
            let mut child = SimulatedChild::missing(miss);
            pupil.place(&mut child, age);
            pupil.follow_course(&mut child, 40);
            let sittings: Vec<&[Attempt]> = pupil.sittings().skip(1).collect();
            let right: Vec<f64> =
                sittings.chunks(10).map(|days| percent(&days.concat(), is_first_try)).collect();
            let asks_a_six = |done: &Attempt| {
                done.reason == Reason::Round && facts_of(done).any(is_hard_product)
            };
            let reached = sittings.iter().position(|day| day.iter().any(asks_a_six));
            // A round asks every sum that is due, and so is no sign of being held at a lesson.
            let puzzles = pupil.attempts.iter().filter(|done| done.reason != Reason::Round);
            let first = percent(&Vec::from_iter(puzzles.cloned()), |done| {
                done.lesson.as_str() == "add-within-5"
            });
            println!(
                "aged {age}, misses {name}: first try by tens of sittings {right:?}; \
                 6 to 9 × 6 to 9 from sitting {reached:?}; “Adding to 5” {first}%; {} mastered",
                pupil.mastered().len()
            );
            // In the first ten the tutor is still finding out what is easy for this child.
            let overall = percent(&sittings.concat(), is_first_try);
            assert!(right[1..].iter().chain([&overall]).all(|right| (70.0..=90.0).contains(right)));
            assert!(right[0] >= 65.0);
            assert!(first <= 10.0 && (age < 8 || reached.is_some_and(|sitting| sitting < 20)));
        }
    }
}

#[test]
fn missing_hard_products_keeps_a_child_at_the_tables() {
    let mut placed_beyond = 0;
    for seed in 0..40 {
        let mut pupil = pupil(seed);
        let is_hard = |fact: Fact| fact.usual_success() < 0.85;
        let mut child = missing_products(move |fact| if is_hard(fact) { 0.55 } else { 0.0 });
        pupil.place(&mut child, 11);
        let route = Route::of(pupil.knowledge());
        let tables = ["table-6", "table-7", "table-8", "table-9"];
        placed_beyond += usize::from(tables.iter().all(|id| route.is_passed_over(lesson(id))));
        if SEEDS.contains(&seed) {
            pupil.follow_course(&mut child, 40);
            assert!(pupil.attempts.iter().all(|it| !lesson(it.lesson.as_str()).waits_for_tables()));
        }
    }
    println!("misses 55% of hard products: placed beyond the 6s to 9s in {placed_beyond} of 40");
    assert_eq!(placed_beyond, 0);
}

#[test]
fn a_fluent_child_has_a_short_round_and_work_for_their_age() {
    for seed in SEEDS {
        let mut pupil = pupil(seed);
        let mut child = always_right();
        pupil.place(&mut child, 11);
        let placed = pupil.attempts.len();
        let seconds = seconds_of(&pupil.attempts, |_| true);
        pupil.follow_course(&mut child, 40);
        let rounds = pupil.sittings().map(|day| seconds_of(day, |it| it.reason == Reason::Round));
        let longest = rounds.max().unwrap();
        let hands = pupil.attempts.iter().filter(|done| !done.reason.is_question());
        let young = percent(&Vec::from_iter(hands.cloned()), |done| ages_of(done).1 <= 8);
        println!(
            "able child of 11: placed in {placed} questions, {seconds} s; longest round {longest} s; \
             {young}% of hands for ages up to 8"
        );
        assert!(seconds <= 200 && longest < 60 && young <= 10.0);
        assert!(pupil.attempts[placed..].iter().all(|done| ages_of(done).1 > 7));
    }
}

fn seconds_of(attempts: &[Attempt], counts: impl Fn(&Attempt) -> bool) -> u64 {
    attempts.iter().filter(|done| counts(done)).map(|done| done.millis / 1000).sum()
}
