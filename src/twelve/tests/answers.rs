//! What children type, and what it comes to.

use super::*;
use crate::explain;
use crate::testing::english;

const PAIRS: &str = "6H 10D 6S 10C 3S";
const SEVENS: &str = "7S 8C 4S 9H 2D";
const PICTURES: &str = "QS KC AH 2S JD";
const FIVES: &str = "5S 5C 5H 5D 2S";

/// `lines` are parted by `|`.
#[track_caller]
fn assert_all(cards: &str, expected: &str, lines: &str) {
    let results = lines.split('|').map(|line| (line, result(cards, line)));
    let wrong: Vec<_> = results.filter(|(_, found)| found != expected).collect();
    assert!(wrong.is_empty(), "not {expected}: {wrong:?}");
}

fn why(cards: &str, typed: &str) -> (String, String) {
    let hand = hand(cards);
    let rules = Rules::default();
    let refusal = check(&hand, typed, rules).unwrap_err();
    let words = english(&explain::twelve::refusal(&refusal, typed, &hand, rules));
    (typed[refusal.span()].to_owned(), words)
}

#[test]
fn order_and_brackets_do_not_matter() {
    assert_all(PAIRS, "120", "(♥6 × ♦10) + (♠6 × ♣10) = 120|6*10+6*10|(-6)*(-10) + 10*6");
    assert_all(PAIRS, "60", "10*6|((6))(10)");
    assert_all(PAIRS, "24", "3*10-6|-6 + 10 x 3 = 24|-(6 - 3*10)|[3*10] + {-6}");
    assert_all("4S 5C 6H 2D", "12", "4*5 - (6 + 2)|-2 - 6 + 5*4");
    assert_all(FIVES, "12", "5+5+2|2+(5+5)");
}

#[test]
fn every_keyboard_has_its_signs_digits_and_spaces() {
    assert_all(SEVENS, "60", "7x8+4|7X8+4|7х8+4|7Х8+4|7·8+4|7•8+4|7✖️8➕4|7⋅8+4|７＊８＋４");
    assert_all(SEVENS, "60", "٧*٨+٤|۷*۸+۴|७*८+४|7\u{A0}*\u{2009}8\t+\u{3000}4|\u{200E}7*8+4");
    assert_all(PAIRS, "24", "3*10−6|3*10–6|3*10—6|3*10‐6|3*10－6|3*10➖6");
    assert_all(SEVENS, "12", "8 + 04.|8+4!| 8 + 4 |\"8+4\"");
}

#[test]
fn cards_may_be_named_with_suits_letters_and_words() {
    assert_all(SEVENS, "60", "7s*8c+4s|S7*C8+S4|7♠️×♣️8+4♤|7 of spades x 8 of clubs + black 4");
    assert_all(SEVENS, "60", "7 times 8 plus 4|seven times eight add four|7 умножить на 8 плюс 4");
    assert_all(PICTURES, "24", "Q*2|12*2|queen x two|qs*2s|Д*2|дама х 2");
    assert_all(PICTURES, "12", "К*2 - Т|K*2-A|13*2-14|king times 2 take away ace");
}

#[test]
fn the_total_may_come_first_last_or_with_working() {
    assert_all(SEVENS, "60", "60 = 7·8 + 4|7*8+4=|7*8+4=?|=7*8+4|7*8+4 makes sixty");
    assert_all(SEVENS, "60", "7*8=56+4=60|7*8+4=56+4=60|7*8=56, 56+4=60|60=56+4=7*8+4");
    assert_all(SEVENS, "wrong-total", "7*8+4=52|52=7*8+4|7*8=48+4=52|7*8+4=48+4=52|7*8=50");
}

#[test]
fn each_broken_rule_has_its_code() {
    assert_all(PAIRS, "red-added", "6+6");
    assert_all(PAIRS, "mixed-product", "6h*10c");
    assert_all(PAIRS, "three-card-product", "3*6*10");
    assert_all(PAIRS, "product-of-sum", "(10-6)*3");
    assert_all(PAIRS, "division", "6*10/10|6:3|6÷3|6 divided by 3");
    assert_all(SEVENS, "card-not-in-hand", "7×2 − 2|7*8 - 8|6+6|7h+4|60");
    assert_all(SEVENS, "black-subtracted", "9*2 + 7 - 4");
    assert_all(FIVES, "black-subtracted", "5*5 + 5*5 - 2");
    assert_all(SEVENS, "product-subtracted", "7*8 + 4 - 9*2");
    assert_all(SEVENS, "not-a-multiple", "7*8 − 9 – 2|7*8");
    assert_all(SEVENS, "too-small", "4 + 7 - (9 + 2)");
    assert_all(PICTURES, "too-few-cards", "Q|12 = 12");
    assert_all(PICTURES, "too-big", "q*k|(-A)*(-J) + 2");
    assert_all(SEVENS, "unreadable", "7 8|7*+|2²|(7*8+4|7*8)+4||7.5*8|banana");
}

#[test]
fn a_refusal_names_the_card_and_points_at_the_place() {
    let (place, words) = why(SEVENS, "7*8 + 9");
    assert_eq!(place, "9");
    assert!(words.starts_with("9♥ is red"), "{words}");
    assert_eq!(why(SEVENS, "7*8 + pear").0, "pear");
    assert!(why(SEVENS, "7*8=48+4=52").1.contains("You need 7 × 8"));
    assert!(why(SEVENS, "7*8 - 9 - 2").1.contains("between 36 and 48"));
}

#[test]
fn house_rules_change_aces_and_red_pairs() {
    let total = |cards, typed, rules| check(&hand(cards), typed, rules).ok().map(|p| p.total());
    let low_ace = Rules::new(Ace::One, RedPairs::Added);
    assert_eq!(total("AS JC", "A + J", low_ace), Some(12));
    assert_eq!(total("AS 10C", "14 + 10", low_ace), None);
    let either = Rules::new(Ace::Fourteen, RedPairs::Either);
    assert_eq!(total("6S 7C 2H 3D", "6*7 - 2*3", either), Some(36));
    assert_eq!(total("6H 7D 2S 3C", "6*7 - 2*3", either), None);
}

#[test]
fn a_hand_is_read_in_any_of_its_forms() {
    for text in ["7s, 10h,qd", "♠7 ♥10 ♦Q", "7♠️ 10❤️ Д♦"] {
        assert_eq!(hand(text).to_string(), "7S 10H QD");
    }
    assert_eq!("7S 1H".parse::<Hand>(), Err(HandError::NotACard("1H".into())));
    assert_eq!("7S".parse::<Hand>(), Err(HandError::WrongSize(1)));
    assert!(matches!("7S 7s".parse::<Hand>(), Err(HandError::Repeated(_))));
}
