//! The solver against the known census, and against the checker.

use proptest::prelude::*;

use super::*;
use crate::explain;
use crate::testing::{any_typing, english, seeded};

/// How many of all five-card hands have a best play of 0, 1, ... 12 points.
fn census(rules: Rules) -> [u32; 13] {
    fn count(held: &mut Vec<Card>, rest: &[Card], rules: Rules, counts: &mut [u32; 13]) {
        if held.len() == Hand::LARGEST {
            let play = best(&Hand::new(held.clone()).unwrap(), rules);
            return counts[usize::from(play.map_or(0, |play| play.points()))] += 1;
        }
        for (at, card) in rest.iter().enumerate() {
            held.push(*card);
            count(held, &rest[at + 1..], rules, counts);
            held.pop();
        }
    }
    let mut counts = [0; 13];
    count(&mut Vec::new(), &Card::deck().collect::<Vec<_>>(), rules, &mut counts);
    counts
}

#[test]
fn the_census_by_the_usual_rules() {
    let known = [
        69586, 76676, 118618, 145338, 163980, 190634, 214586, 254406, 237960, 254666, 264248,
        315958, 292304,
    ];
    assert_eq!(census(Rules::default()), known);
}

#[test]
fn the_census_with_a_low_ace() {
    let known = [
        83826, 149406, 179738, 185602, 202082, 221118, 239508, 216282, 219258, 221912, 228718,
        249180, 202330,
    ];
    assert_eq!(census(Rules::new(Ace::One, RedPairs::Added)), known);
}

#[test]
fn the_census_when_red_pairs_may_be_subtracted() {
    let known = [
        63806, 73362, 114086, 141836, 160660, 188384, 213220, 253870, 238530, 256116, 268070,
        323424, 303596,
    ];
    assert_eq!(census(Rules::new(Ace::Fourteen, RedPairs::Either)), known);
}

#[test]
fn plays_that_differ_only_in_suit_are_listed_once_best_first() {
    let all = plays(&hand("6H 10D 6S 10C"), Rules::default());
    let written: Vec<String> = all.iter().map(Play::with_total).collect();
    assert_eq!(written, ["6*10 + 6*10 = 120", "6*10 = 60"]);
}

fn any_hand() -> impl Strategy<Value = Hand> {
    let cards = prop::sample::subsequence(Card::deck().collect::<Vec<_>>(), 2..=5);
    cards.prop_shuffle().prop_map(|cards| Hand::new(cards).unwrap())
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let ace = prop::sample::select(&[Ace::One, Ace::Fourteen][..]);
    let pairs = prop::sample::select(&[RedPairs::Added, RedPairs::Either][..]);
    let multiple = (2..=12i64).prop_map(|value| crate::twelve::Multiple::new(value).unwrap());
    (ace, pairs, multiple)
        .prop_map(|(ace, pairs, multiple)| Rules::new(ace, pairs).with_multiple(multiple))
}

/// Each run of different cards joined by `+`, `-` and `*` that starts with `line` and makes
/// 1 to 144. It knows nothing of colours.
fn sums_from(line: &str, (sum, term): (i64, i64), unused: &[i64], found: &mut Vec<String>) {
    if (1..=144).contains(&(sum + term)) {
        found.push(line.to_owned());
    }
    for (at, value) in unused.iter().enumerate() {
        let rest = [&unused[..at], &unused[at + 1..]].concat();
        let ways =
            [('+', (sum + term, *value)), ('-', (sum + term, -value)), ('*', (sum, term * value))];
        for (sign, next) in ways.into_iter().take(if line.is_empty() { 2 } else { 3 }) {
            sums_from(&format!("{line}{sign}{value}"), next, &rest, found);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_checker_accepts_exactly_what_the_solver_lists(hand in any_hand(), rules in any_rules()) {
        let values: Vec<i64> = hand.cards().iter().map(|card| card.value(rules)).collect();
        let mut lines = Vec::new();
        sums_from("", (0, 0), &values, &mut lines);
        let shapes = |plays: Vec<Play>| -> std::collections::BTreeSet<_> {
            plays.iter().map(|play| play.combination().shapes()).collect()
        };
        let accepted = lines.iter().filter_map(|line| check(&hand, line, rules).ok());
        prop_assert_eq!(shapes(accepted.collect()), shapes(plays(&hand, rules)));
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn whatever_is_printed_is_read_back(hand in any_hand(), rules in any_rules()) {
        prop_assert_eq!(&hand.to_string().parse::<Hand>().unwrap(), &hand);
        let all = plays(&hand, rules);
        prop_assert_eq!(best(&hand, rules).map(|play| play.total()), all.first().map(Play::total));
        for play in all {
            prop_assert_eq!(play.to_string(), play.combination().expression().to_string());
let shown = english(&crate::text::Message::verbatim(crate::text::Arg::math(&play)));
            let signed = play.combination().written(true).to_string();
            for line in [play.to_string(), play.with_total(), shown, signed] {
                let read = check(&hand, &line, rules).map(|read| read.combination().shapes());
                prop_assert_eq!(read, Ok(play.combination().shapes()), "{}", line);
            }
        }
    }

    #[test]
    fn any_line_is_a_listed_play_or_is_explained(hand in any_hand(), typed in any_typing()) {
        let rules = Rules::default();
        match check(&hand, &typed, rules) {
            Ok(play) => prop_assert!(plays(&hand, rules).iter().any(|p| p.total() == play.total())),
            Err(refusal) => {
                prop_assert!(typed.get(refusal.span()).is_some());
                let words = english(&explain::twelve::refusal(&refusal, &typed, &hand, rules));
                prop_assert!(!words.is_empty());
            }
        }
        if let Ok(read) = typed.parse::<Hand>() {
            prop_assert_eq!(read.to_string().parse(), Ok(read));
        }
    }
}

#[test]
fn any_table_scores_a_point_for_each_of_its_first_twelve_numbers() {
    for multiple in 2..=12 {
        let rules = Rules::default().with_multiple(multiple.try_into().unwrap());
        let scoring = (-200..400).filter_map(|total| Some((total, rules.points_for(total)?)));
        assert!(scoring.eq((1..=12).map(|points| (multiple * i64::from(points), points))));
    }
    let fives = Rules::default().with_multiple(5.try_into().unwrap());
    let judged = |typed| {
        let checked = check(&hand("2S 3C 10S 7C 5H"), typed, fives);
        checked.map(|play| play.points()).map_err(|refusal| refusal.fault().code())
    };
    assert_eq!(
        ["2+3", "2*10", "2+10", "2+3-5", "7*10"].map(judged),
        [Ok(1), Ok(4), Err("not-a-multiple"), Err("too-small"), Err("too-big")]
    );
}
