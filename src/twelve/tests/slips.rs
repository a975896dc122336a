//! Which slip explains a wrong total.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::explain::Picture;
use crate::explain::slip::wrong_total;
use crate::puzzle::Dice;
use crate::testing::english;
use crate::twelve::expression::Expression;
use crate::twelve::slip::diagnose;

fn sum(text: &str) -> Expression {
    notation::read(text, Rules::default()).unwrap().chains.remove(0).remove(0)
}

fn random_plays(hands: usize) -> Vec<Play> {
    let deck = Card::deck().collect::<Vec<_>>();
    let dice = &mut Dice::seed_from_u64(3);
    let deal = |_| Hand::new(deck.sample(dice, 5).copied().collect()).unwrap();
    (0..hands).map(deal).flat_map(|hand| plays(&hand, Rules::default())).collect()
}

#[test]
fn each_slip_is_named_in_whichever_step_it_was_made() {
    for (text, said, code) in [
        ("7*8 + 4", 52, Some("table-neighbour")),
        ("4 + 7*8", 67, Some("table-neighbour")),
        ("3*4 + 6*8", 54, Some("table-neighbour")),
        ("7*8 + 4", 19, Some("added-instead")),
        ("4 + 7*8", 88, Some("left-to-right")),
        ("7*8 + 4", 50, Some("carry")),
        ("6*7 - 6", 44, Some("borrow")),
        ("9*9 - 9", 82, Some("borrow")),
        ("9*7 - 3", 66, Some("sign")),
        ("7*8 + 4", 69, Some("digits-swapped")),
        ("7*8 + 4", 61, Some("off-by-one")),
        ("7*8 + 4", 56, Some("left-out")),
        ("7*8 + 4", 31, None),
        ("7*8 + 4", 60, None),
    ] {
        assert_eq!(diagnose(&sum(text), said).map(|slip| slip.kind.code()), code, "{text} {said}");
    }
}

#[test]
fn a_slip_is_told_in_the_childs_numbers_with_a_picture() {
    let told = wrong_total(&sum("7*8 + 4"), 52, None);
    assert_eq!(
        english(&told.message),
        "You said 52, as if 7 × 8 were 48. Nearly. 48 is 6 × 8. You need 7 × 8: one more 8."
    );
    assert_eq!(told.picture, Some(Picture::Dots { rows: 7, columns: 8, counted: 6 }));
}

#[test]
fn at_most_a_fifth_of_totals_get_a_cause_in_a_three_card_play() {
    for play in random_plays(1000).iter().filter(|play| play.cards().len() == 3) {
        let sum = play.combination().expression();
        let explained = (1..=144).filter(|said| diagnose(&sum, *said).is_some()).count();
        assert!(explained <= 144 / 5, "{sum}: {explained}");
    }
}

#[test]
fn no_explanation_gives_the_total_away() {
    for play in random_plays(40) {
        let sum = play.combination().expression();
        let total = play.total();
        let is_a_card = sum.mentions().iter().any(|card| card.value == total);
        for said in (0..=160).filter(|said| *said != total && !is_a_card) {
            let words = english(&wrong_total(&sum, said, None).message);
            let mut numbers = words.split(|c: char| !c.is_ascii_digit());
            assert!(numbers.all(|number| number != total.to_string()), "{sum} {said}: {words}");
        }
    }
}
