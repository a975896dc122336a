use super::*;
use crate::explain::{Method, Sign};
use crate::fact::{Fact, FactSet};
use crate::testing::english;

fn first_way(a: i64, operator: Operator, b: i64, known: &[&str]) -> String {
    let known: FactSet = known.iter().map(|fact| fact.parse::<Fact>().unwrap()).collect();
    english(&ways(a, operator, b, known.into())[0].message)
}

#[test]
fn a_way_starts_from_a_fact_that_this_child_has() {
    assert!(first_way(7, Times, 8, &[]).starts_with("Use 5 × 8 = 40."));
    assert!(first_way(7, Times, 8, &["8*8"]).starts_with("Use 8 × 8 = 64."));
    assert!(first_way(7, Times, 8, &["7*7"]).contains("7 × 7 = 49."));
    assert!(first_way(6, Plus, 7, &[]).contains("7 + 3 = 10."));
    assert!(first_way(6, Plus, 7, &["6+6"]).contains("6 + 6 = 12."));
}

#[test]
fn a_way_that_is_told_ends_in_the_fact() {
    let known: FactSet = ["8*8".parse::<Fact>().unwrap()].into_iter().collect();
    assert_eq!(
        english(&told(7, Times, 8, known.into()).message),
        "Use 8 × 8 = 64. Take away 1 lot of 8. Then 64 − 8 = 56. So 7 × 8 = 56."
    );
    assert_eq!(
        english(&told(2, Plus, 3, known.into()).message),
        "Start at 3 and count on 2. So 2 + 3 = 5."
    );
}

#[test]
fn every_way_leads_to_the_answer_and_every_fact_has_a_picture() {
    for (a, b) in (1..=100).flat_map(|a| (1..=100).map(move |b| (a, b))) {
        for operator in [Plus, Minus, Times] {
            for way in ways(a, operator, b, Approach::default()) {
                let words = english(&way.message);
                assert_eq!(way.asks.unwrap().value(), operator.apply(a, b), "{words}");
                assert!(
                    way.picture.is_some() || Fact::of_step(a, operator, b).is_none(),
                    "{words}"
                );
            }
        }
    }
}

fn first_steps(a: i64, sign: Sign, b: i64, method: Method) -> Vec<String> {
    let approach = Approach { method: Some(method), ..Approach::default() };
    let steps = in_steps(Calculation::new(a, sign, b).unwrap(), approach).remove(0);
    steps.iter().map(|step| step.sum.to_string()).collect()
}

#[test]
fn the_lessons_method_comes_first() {
    assert_eq!(first_steps(6, Sign::Plus, 7, Method::Doubles), ["6 + 6", "12 + 1"]);
    assert_eq!(first_steps(6, Sign::Plus, 7, Method::TenFrame), ["7 + 3", "10 + 3"]);
    assert_eq!(
        first_steps(52, Sign::Minus, 27, Method::TensAndOnes),
        ["40 - 20", "12 - 7", "20 + 5"]
    );
    assert_eq!(first_steps(52, Sign::Minus, 27, Method::Columns), ["12 - 7", "4 - 2", "52 - 27"]);
    assert_eq!(
        first_steps(100, Sign::Minus, 36, Method::PartWhole),
        ["40 - 36", "100 - 40", "4 + 60"]
    );
    assert_eq!(first_steps(54, Sign::Divide, 2, Method::PartWhole), ["40/2", "14/2", "20 + 7"]);
}

#[test]
fn every_way_in_steps_ends_in_the_answer_and_never_goes_below_zero() {
    let numbers = || (0..=40).chain((47..1200).step_by(53)).chain([100, 300, 1000]);
    for (a, b) in numbers().flat_map(|a| numbers().map(move |b| (a, b))) {
        for sign in [Sign::Plus, Sign::Minus, Sign::Times, Sign::Divide] {
            let Some(step) = Calculation::new(a, sign, b).filter(|step| step.makes >= 0) else {
                continue;
            };
            for steps in in_steps(step, Approach::default()) {
                assert_eq!(steps.last().unwrap().sum.value(), step.makes, "{step}");
                assert!(steps.iter().all(|one| one.sum.value() >= 0), "{step}");
            }
        }
    }
}
