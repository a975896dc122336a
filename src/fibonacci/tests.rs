use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::explain;
use crate::testing::{any_typing, english, seeded};

/// The table after an accepted placement, or the code of its fault.
fn result(table: &str, typed: &str, seven: Seven) -> String {
    let rules = Rules::new(seven);
    let table = Table::read(table, rules).unwrap();
    match check(&table, &"2 3 4 5 6 7 8 J".parse().unwrap(), typed, rules) {
        Ok(turn) => table.after(turn).to_string(),
        Err(refusal) => refusal.fault().code().to_owned(),
    }
}

#[test]
fn each_rule_of_laying_is_applied() {
    for (table, typed, expected) in [
        ("empty", "J", "J | - | -"),
        ("empty", "6", "6=0 | - | -"),
        ("empty", "3", "3 | - | -"),
        ("empty", "4", "not-a-base"),
        ("empty", "5", "not-a-base"),
        ("empty", "6 as 3", "cannot-stand-for"),
        ("J | - | -", "2", "J | 2 | -"),
        ("6=0 | 2 | -", "3 down", "6=0 | 2 | 3"),
        ("6=0 | 2 | -", "3", "ambiguous"),
        ("J | - | -", "4", "ambiguous"),
        ("J | - | -", "6 as 2", "cannot-stand-for"),
        ("2 | 3 | -", "5", "2 | 3 5 | -"),
        ("2 | 3 | -", "6 down", "2 | 3 | 6=3"),
        ("2 | 3 | -", "4 as 7 across", "2 | 3 4=7 | -"),
        ("2 | 3 | -", "7 down", "wrong-number"),
        ("2 | 3 | -", "8 across", "wrong-number"),
        ("2 | 3 | -", "J", "wrong-number"),
        ("2 | 3 | -", "3 as 5 across", "cannot-stand-for"),
        ("2 | 3 | -", "13 across", "card-not-in-hand"),
        ("3 | 5 | -", "6 as 8 across", "cannot-stand-for"),
        ("3 | 5 4=8 | -", "7 across", "line-closed"),
        ("3 | 5 7 | 5", "8", "empty"),
        ("3 | 5 | -", "draw", "3 | 5 | -"),
        ("3 | 5 | -", "5 8", "unreadable"),
    ] {
        assert_eq!(result(table, typed, Seven::Stop), expected, "{table}: {typed}");
    }
}

#[test]
fn the_house_rule_allows_a_seven_only_after_a_five() {
    assert_eq!(result("2 | 3 | 3 5", "7 across", Seven::AfterFive), "wrong-number");
    assert_eq!(result("2 | 3 | 3 5", "7", Seven::AfterFive), "2 | 3 | 3 5 7");
    assert!(Table::read("2 | 3 7 | -", Rules::new(Seven::AfterFive)).is_err());
}

#[test]
fn a_placement_is_read_however_it_is_put() {
    let lines = "4 as 5 across|4=5 ACROSS|across 4 as 5|put the 4 as a 5 across.|four as five →|\
                 ４ as ５ a|4 как 5 вправо|4 (5) across|4 as 5";
    for typed in lines.split('|') {
        assert_eq!(result("2 | 3 | -", typed, Seven::Stop), "2 | 3 4=5 | -", "{typed}");
    }
}

/// A table that can arise in play, a hand, and the rules.
fn any_position() -> impl Strategy<Value = (Table, Hand, Rules)> {
    let picks = prop::collection::vec(any::<prop::sample::Index>(), 0..8);
    let cards = prop::sample::subsequence(Card::deck().collect::<Vec<_>>(), 1..=6);
    let seven = prop::sample::select(&[Seven::Stop, Seven::AfterFive][..]);
    (picks, cards, seven).prop_map(|(picks, cards, seven)| {
        let rules = Rules::new(seven);
        let all = Hand::new(Card::ALL.to_vec());
        let lay = |table: Table, pick: &prop::sample::Index| {
            table.after(*pick.get(&placements(&table, &all, rules)))
        };
        (picks.iter().fold(Table::default(), lay), Hand::new(cards), rules)
    })
}

fn longest_by_trying_all(table: &Table, hand: &Hand, rules: Rules) -> usize {
    let after = |way: Placement| {
        1 + longest_by_trying_all(&table.after(way), &hand.without(way.card()), rules)
    };
    placements(table, hand, rules).into_iter().map(after).max().unwrap_or(0)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_checker_accepts_exactly_what_the_solver_lists((table, hand, rules) in any_position()) {
        let mut accepted = BTreeSet::new();
        for card in Card::ALL {
            for value in ["", "as 0", "as 1", "as 2", "as 3", "as 5", "as 6", "as 7", "as 8"] {
                for line in ["", "across", "down"] {
                    let turn = check(&table, &hand, &format!("{card} {value} {line}"), rules);
                    accepted.extend(turn.map(|turn| turn.to_string()));
                }
            }
        }
        let listed = placements(&table, &hand, rules);
        prop_assert_eq!(accepted, listed.iter().map(Placement::to_string).collect());
    }

    #[test]
    fn the_longest_run_can_be_typed_and_none_is_longer((mut table, mut hand, rules) in any_position()) {
        let run = longest_run(&table, &hand, rules);
        prop_assert_eq!(run.len(), longest_by_trying_all(&table, &hand, rules));
        for way in run {
            prop_assert_eq!(Table::read(&table.to_string(), rules), Ok(table));
            prop_assert_eq!(&hand.to_string().parse::<Hand>().unwrap(), &hand);
            prop_assert_eq!(check(&table, &hand, &way.to_string(), rules), Ok(Turn::Lay(way)));
table = table.after(way);hand = hand.without(way.card());
        }
    }

    #[test]
    fn any_line_is_legal_or_is_explained((table, hand, rules) in any_position(), typed in any_typing()) {
        match check(&table, &hand, &typed, rules) {
            Ok(Turn::Lay(way)) => prop_assert!(placements(&table, &hand, rules).contains(&way)),
            Ok(Turn::Draw) => {}
            Err(refusal) => {
                let words = english(&explain::fibonacci::refusal(&refusal, &typed, &table, rules));
                prop_assert!(typed.get(refusal.span()).is_some() && !words.is_empty());
            }
        }
        if let Ok(read) = Table::read(&typed, rules) {
            prop_assert_eq!(Table::read(&read.to_string(), rules), Ok(read));
        }
        if let Ok(read) = typed.parse::<Hand>() {
            prop_assert_eq!(read.to_string().parse(), Ok(read));
        }
    }
}
