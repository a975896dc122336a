//! Working typed a line at a time, in each kind that has a sum.

use super::tests::{deal, spec};
use super::*;
use crate::testing::english;

const TOTAL: &str = "kind = 'twelve-total'; hand = '7S 8C 4S'; expression = '7*8 + 4'";
const MAKE: &str = "kind = 'twelve-make'; hand = '7S 8C 4S 9H 2D'";
const TWELVE: &str = "kind = 'twelve-make'; hand = '10S 8C 6H'; target = 12";

/// What is said to each of the lines, which are parted by `|`, and the facts marked. A `?` is a hint.
fn talk(keys: &str, lines: &str) -> (Vec<&'static str>, Vec<String>, FactMarks) {
    let mut puzzle = deal(&spec(keys), 0);
    let mut climb = Climb::default();
    let mut codes = Vec::new();
    let mut words = Vec::new();
    let mut marks = FactMarks::default();
    for line in lines.split('|') {
        let (code, message, facts) = if line == "?" {
            let hint = climb.next(|| puzzle.ladder());
            puzzle.follow(climb.ladder().unwrap(), hint.rung);
            ("hint", Some(hint.message), FactMarks::default())
        } else {
            match puzzle.answer(line) {
                PuzzleReply::GoOn(step) => {
                    (if step.note.is_some() { "note" } else { "ask" }, step.note, step.facts)
                }
                PuzzleReply::Verdict(verdict) => (
                    verdict.fault().map_or("right", AnswerFault::code),
                    Some(verdict.message),
                    verdict.facts,
                ),
            }
        };
        codes.push(code);
        words.push(message.as_ref().map(english).unwrap_or_default());
        marks.add_new(&facts);
    }
    (codes, words, marks)
}

#[track_caller]
fn assert_talks(keys: &str, cases: &[(&str, &str)]) {
    let heard = cases.iter().map(|(lines, wanted)| (lines, wanted, talk(keys, lines)));
    let wrong: Vec<_> = heard
        .filter(|(_, wanted, (codes, ..))| codes.join(" ") != **wanted)
        .map(|(lines, _, (codes, words, _))| (lines, codes, words))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn missed(keys: &str, lines: &str) -> Vec<String> {
    codes(talk(keys, lines).2.wrong)
}

#[test]
fn a_true_step_toward_a_total_costs_nothing() {
    assert_talks(
        TOTAL,
        &[
            ("7x8=56|56+4=60", "note right"),
            ("5x8=40|2x8=16|40+16=56|60", "note note note right"),
            ("56+4|60 points", "note right"),
            ("?|?|56|60", "hint hint note right"),
            ("31|56|60", "wrong-total note right"),
            ("56", "wrong-total"),
            ("7x8=56|56-4=52", "note wrong-total"),
        ],
    );
    assert_eq!(talk(TOTAL, "7x8=56").1, ["Yes, 7 × 8 = 56. Now, what is 56 + 4?"]);
}

#[test]
fn true_working_is_right_however_it_is_written() {
    let forms = [
        "7x8=56+4=60",
        "7x8=56 56+4=60",
        "7x8=56 and 56+4=60",
        "7 x 8 is 56 and 4 is 60",
        "60=7*8+4",
        "7*8=4+56=60",
        "7x8+4=56=60",
        "7x8+4=7x8=56+4=60",
        "7x8=56, +4=60",
        "5*12=60",
        "120/2=60",
        "57, 58, 59 = 60",
        "7*8+4=?=60",
    ];
    assert_talks(TOTAL, &forms.map(|line| (line, "right")));
}

#[test]
fn a_false_step_is_charged_to_its_own_fact() {
    let lines = ["7x8=54, 54+4=60", "1+1=60", "7x8=54", "7x8+4=54+4=60", "120/3=60"];
    assert_talks(TOTAL, &lines.map(|line| (line, "wrong-total")));
    assert_eq!(missed(TOTAL, "7x8=54, 54+4=60"), ["7*8"]);
    assert_eq!(missed(TOTAL, "1+1=60"), ["1 + 1"]);
    assert!(missed(TOTAL, "7x8=56|31").is_empty(), "the product was right");
    assert_eq!(
        missed("kind = 'twelve-total'; hand = '9S 4H'; expression = '9 - 4'", "6"),
        ["4 + 5"]
    );
    assert_eq!(missed("kind = 'fibonacci-gap'; sequence = '5 8 ?'", "12"), ["5 + 8"]);
}

#[test]
fn a_fact_missed_again_gets_another_way_to_it() {
    let words = talk(TOTAL, "31|54").1;
    assert!(words[0].contains("5 × 8 = 40"), "{words:?}");
    assert!(words[1].starts_with("7 × 8 is not 54. Use 6 × 8 = 48"), "{words:?}");
}

#[test]
fn a_play_may_be_built_a_line_at_a_time() {
    assert_talks(
        TWELVE,
        &[
            ("10+8=18|18-6=12", "note right"),
            ("10+8|18|18-6|12", "ask note ask right"),
            ("10+8=18|-6=12", "note right"),
            ("8-6=2|10+2=12", "note right"),
            ("12-10=2|10+8-6=12", "note right"),
            ("10+8=18|18-6=13|12", "note wrong-total right"),
            ("10+8=18|18+6=24", "note red-added"),
            ("10+8=18|18+8=26", "note card-not-in-hand"),
            ("18-6=12", "card-not-in-hand"),
            ("10*8=80", "not-a-multiple"),
        ],
    );
    assert_talks(
        MAKE,
        &[
            ("7x8=56|56+4=60", "note right"),
            ("7x8=56 and 56+4=60", "right"),
            ("7x8+4|7x8=56|56+4=60", "ask note right"),
            ("7x8+4|5x8=40|60", "ask note right"),
            ("7x8+4|7x8=54, 54+4=60|60", "ask wrong-total right"),
            ("7x8|7x8=56+4=60", "ask right"),
            ("7x8=56|?|4|56+4=60", "note hint note right"),
            ("?|?|?|12|8+4=12", "hint hint hint note right"),
        ],
    );
    let reds = "kind = 'twelve-make'; hand = '4S 5C 6H 2D'; target = 12";
    assert_talks(reds, &[("4*5=20|6+2=8|20-8=12", "note note right")]);
    let best = "kind = 'twelve-best'; hand = '6H 10D 6S 10C 3S'";
    assert_talks(best, &[("6*10=60|60+6*10=120", "note right"), ("3*10-6=24", "not-best")]);
}

#[test]
fn a_missed_target_is_measured_and_a_hit_is_praised_in_the_childs_own_sum() {
    let keys = "kind = 'twelve-make'; hand = '2S 3C 7S'; multiple = 5; target = 5";
    let words = talk(keys, "2+7=9|3+2=5").1;
    assert!(words[0].ends_with("4 too many."), "{words:?}");
    assert_eq!(words[1], "Yes! 3 + 2 = 5.");
}

#[test]
fn a_missing_card_may_be_worked_out_backwards() {
    let keys = |hand, sum, total| {
        format!("kind = 'twelve-missing'; hand = '{hand}'; expression = '{sum}'; total = {total}")
    };
    assert_talks(
        &keys("6S 7C 8S", "6*?", 42),
        &[
            ("42/6=7", "right"),
            ("6x5=30|6x7=42", "note right"),
            ("6*7", "right"),
            ("6x8=42", "wrong-number"),
            ("42:6=8", "wrong-number"),
            ("6x7=48", "wrong-total"),
        ],
    );
    assert_talks(
        &keys("3S 7C 8S", "3 + ?", 10),
        &[("10-3=7", "right"), ("10-3=6", "wrong-number"), ("? = 7", "right")],
    );
    assert_talks(
        &keys("7S 8C 4S 9S", "7*? + 4", 60),
        &[
            ("60-4=56|8", "note right"),
            ("?|56|8", "hint note right"),
            ("7*8=56, 56+4=60", "right"),
            ("7*8+4=56+4=60", "right"),
            ("60-4=54", "wrong-total"),
        ],
    );
}

#[test]
fn a_gap_takes_working_in_either_direction() {
    let keys = |row| format!("kind = 'fibonacci-gap'; sequence = '{row}'");
    assert_talks(
        &keys("9 14 23 ?"),
        &[
            ("23+10=33|33+4=37", "note right"),
            ("9+14=23|37", "note right"),
            ("23+23=46", "wrong-number"),
            ("23+10=34, 34+3=37", "wrong-total"),
        ],
    );
    assert_talks(
        &keys("? 8 13"),
        &[("5+8=13", "right"), ("13-8=5", "right"), ("? + 8 = 13", "unreadable")],
    );
    assert_talks(
        &keys("1597 2584 ?"),
        &[("1,597 + 2,584 = 4,181", "right"), ("1597 + 2584 = 4 181", "right")],
    );
}

#[test]
fn a_hints_own_question_may_be_answered_where_the_answer_is_no_number() {
    let referee = "kind = 'twelve-referee'; hand = '7S 8C 4S'; claim = '7*8 + 4 = 60'";
    assert_talks(
        referee,
        &[
            ("7x8=56|yes", "note right"),
            ("?|?|?|60|yes", "hint hint hint note right"),
            ("60", "unreadable"),
        ],
    );
    let place = "kind = 'fibonacci-place'; table = '2 | 3 5 | 3 5'; hand = '4 2'";
    assert_talks(
        place,
        &[("?|8|4 as 8 down", "hint note right"), ("3+5=8", "note"), ("8", "card-not-in-hand")],
    );
}

#[test]
fn within_twenty_nothing_is_said_of_carrying_or_multiplying() {
    for (a, b) in (2..=10).flat_map(|a| (2..=10).map(move |b| (a, b))) {
        for row in [format!("{} {} ?", a.min(b), a.max(b)), format!("? {} {}", a.max(b), a + b)] {
            let lines = (0..=21).map(|said| format!("{said}|")).collect::<String>() + "?|?|?|?";
            let words =
                talk(&format!("kind = 'fibonacci-gap'; sequence = '{row}'"), &lines).1.join(" ");
            assert!(
                !["arry", "reak up", "×", "ultipl"].iter().any(|word| words.contains(word)),
                "{words}"
            );
        }
    }
}
