use std::sync::Arc;

use chrono::NaiveDate;
use strum::IntoEnumIterator;

use super::*;
use crate::fact::{Fact, FactSet};
use crate::progress::{AttemptId, GameStep, Ids};
use crate::surroundings::Surroundings;
use crate::testing::Still;

fn search(ways: &Ways) -> Search {
    let id = AttemptId::named("hand".to_owned());
    let still = Still::default();
    Search::new(Arc::new(ways.clone()), id, FactSet::default(), Ids::drawn(&still), still.now())
}

fn steps(search: &mut Search, lines: &[&str], on_board: Option<&[WayIndex]>) -> Vec<GameStep> {
    let now = Still::default().now();
    lines.iter().filter_map(|line| search.hear(line, on_board, now).step).collect()
}

fn sevens() -> Ways {
    Ways::of_hand("7S 8C 4S 9H 2D".parse().unwrap()).unwrap()
}

#[test]
fn every_way_of_a_days_hand_is_accepted_and_comes_back_from_the_log() {
    let days = NaiveDate::from_ymd_opt(2027, 3, 1).unwrap().iter_days().take(20);
    for (day, level) in days.flat_map(|day| HandLevel::iter().map(move |level| (day, level))) {
        let ways = Ways::of_day(level, day);
        let lines: Vec<String> = ways.each().map(|way| ways.play(way).with_total()).collect();
        let lines: Vec<&str> = lines.iter().map(String::as_str).collect();
        let log = steps(&mut search(&ways), &lines, None);
        assert!(ways.count() >= 3);
        assert_eq!(search(&ways).resuming(&log).found, Vec::from_iter(ways.each()), "{lines:?}");
        assert!(level.has_products() || !lines.concat().contains('*'));
        assert!(level.has_red() || !lines.concat().contains('-'));
    }
}

#[test]
fn a_days_hands_are_the_same_on_every_computer() {
    let day = NaiveDate::from_ymd_opt(2026, 12, 25).unwrap();
    let hands: Vec<_> =
        HandLevel::iter().map(|level| Ways::of_day(level, day).hand.to_string()).collect();
    assert_eq!(
        hands,
        [
            "2S 6S AC 5S 3S",
            "AH 10S 9D 9S AS",
            "4C 5S 10C 3S 4S",
            "9C 4C 5C 7S 3D",
            "QD 8C QS 6S AC"
        ]
    );
}

#[test]
fn a_way_counts_once_in_any_order_and_so_do_its_facts() {
    let mut search = search(&sevens());
    let log = steps(&mut search, &["7*8 + 4 = 60", "4 + 8*7 = 60"], None);
    assert_eq!((search.found.len(), log.len()), (1, 1));
    assert!(log[0].facts.right.contains(&Fact::product(7, 8).unwrap()));
}

#[test]
fn a_way_that_was_hinted_or_is_on_the_board_shows_no_fact() {
    let ways = sevens();
    let hinted = steps(&mut search(&ways), &["hint"], None);
    let after_hint = steps(&mut search(&ways).resuming(&hinted), &["7*8 + 4 = 60"], None);
    let board = Vec::from_iter(ways.each());
    let copied = steps(&mut search(&ways), &["hint", "7*8 + 4 = 60"], Some(&board));
    for log in [after_hint, copied] {
        assert!(matches!(&log[..], [only] if only.facts.is_empty() && only.hints == 0));
    }
}
