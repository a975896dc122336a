use proptest::prelude::*;

use super::*;
use crate::puzzle::tests::{deal, spec};
use crate::testing::{english, seeded};

fn sum(question: &str) -> Box<dyn Puzzle> {
    deal(&spec(&format!("kind = 'sum'; question = '{question}'")), 0)
}

#[test]
fn a_question_is_read_as_a_teacher_types_it() {
    for (typed, written, answer) in [
        ("56 ÷ 7", "56/7=?", 8),
        ("56 : 7 =", "56/7=?", 8),
        ("7 x ___ = 56", "7*?=56", 8),
        ("56/?=8", "56/?=8", 7),
        ("□ − 4 = 9", "?-4=9", 13),
        ("17 = 3×5 + ?", "17=3*5+?", 2),
        ("(2 + ?) * 3 = 20 - (9 - 1)", "(2+?)*3=20-(9-1)", 2),
        ("48 / (2 * 3)", "48/(2*3)=?", 8),
        ("0 × 7", "0*7=?", 0),
        ("1,250 + 3 000 = ? + 4,000", "1250+3000=?+4000", 250),
    ] {
        let equation: Equation = typed.parse().unwrap();
        assert_eq!((equation.to_string().as_str(), equation.answer()), (written, answer));
    }
}

#[test]
fn a_question_without_exactly_one_whole_answer_is_refused() {
    for typed in ["7/2", "3-5", "0*?=0", "0*?=4", "0/?=0", "0/?=3", "?/0=0", "4/0", "?*2=7"] {
        assert_eq!(typed.parse::<Equation>(), Err(EquationError::NoAnswer), "{typed}");
    }
    for typed in ["", "7", "7=?", "?+?=4", "2+2=4", "1=2=?", "(2+3", "2.5*2", "1.250*2", "2+"] {
        assert_eq!(typed.parse::<Equation>(), Err(EquationError::Unreadable), "{typed}");
    }
}

#[test]
fn a_right_answer_is_taken_however_it_is_written_and_counts_toward_its_fact() {
    for (question, fact, lines) in [
        ("56/7", "7*8", &["8", "eight", "56:7=8", "7*8=56", "8 x 7 = 56", "? = 8"][..]),
        ("56/?=8", "7*8", &["7", "56/7=8", "56/8=7", "7*8=56"]),
        ("13-8", "5+8", &["5", "13-8=5", "13-3=10, 10-5=5", "8+5=13"]),
        ("?+4=9", "4+5", &["5", "5+4=9", "9-4=5"]),
    ] {
        for line in lines {
            let PuzzleReply::Verdict(verdict) = sum(question).answer(line) else {
                panic!("{line}")
            };
            assert!(verdict.is_correct(), "{question}: {line}");
            assert_eq!(verdict.facts.right, [fact.parse().unwrap()], "{question}");
        }
    }
}

#[test]
fn a_wrong_number_is_tried_in_the_sum() {
    for (question, line, words) in [
        ("56/7", "6", "With 6, 6 × 7 makes 42, and you need 56."),
        ("56/7", "56/7=6", "With 6, 6 × 7 makes 42, and you need 56."),
        ("17=3*5+?", "4", "With 4, 3 × 5 + 4 makes 19, and you need 17."),
        ("56/?=8", "0", "0 does not fit here."),
    ] {
        let PuzzleReply::Verdict(verdict) = sum(question).answer(line) else { panic!("{line}") };
        assert_eq!(english(&verdict.message), words);
    }
}

#[test]
fn a_true_step_costs_nothing() {
    for (question, line) in [("56/7", "5*7=35"), ("17=3*5+?", "3*5=15"), ("48/6+2", "48/6=8")] {
        assert!(matches!(sum(question).answer(line), PuzzleReply::GoOn(_)), "{question}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_question_that_is_read_is_solved_by_its_last_hint(
        text in r"(\(?([0-9]|1[0-2]|\?)[-+*/]){1,2}([0-9]|\?)\)?(=([0-9]{1,2}|\?))?",
    ) {
        let Ok(equation) = text.parse::<Equation>() else { return Ok(()) };
        prop_assert_eq!(equation.to_string().parse(), Ok(equation.clone()));
        let fits = |number: &i64| equation.tried_with(*number).is_some_and(|(_, a, b)| a == b);
        prop_assert_eq!(Vec::from_iter((0..200).filter(fits)), Vec::from_iter(Some(equation.answer()).filter(|answer| *answer < 200)));
        let mut puzzle = sum(&text);
        let ladder = puzzle.ladder();
        prop_assert!(ladder.rungs.iter().all(|rung| !english(&rung.message).is_empty()));
        let is_right = matches!(puzzle.answer(&ladder.answer), PuzzleReply::Verdict(verdict) if verdict.is_correct());
        prop_assert!(is_right);
    }
}

#[test]
fn a_longer_sum_that_goes_wrong_is_taken_a_step_at_a_time() {
    let mut puzzle = sum("(12 + 8) / 4");
    let PuzzleReply::Verdict(verdict) = puzzle.answer("9") else { panic!() };
    assert!(english(&verdict.message).ends_with("what is 12 + 8?"));
    assert!(matches!(puzzle.answer("20"), PuzzleReply::GoOn(_)));
}

#[test]
fn each_slip_of_a_plain_sum_is_named_and_does_not_give_the_answer_away() {
    for (question, said, slip) in [
        ("7 x 0", 7, "zero"),
        ("6 + 0", 0, "zero"),
        ("4 - 4", 4, "zero"),
        ("7 x 1", 8, "added-instead"),
        ("30 + 4", 304, "place-value"),
        ("34 + 5", 84, "place-value"),
        ("34 + 20", 36, "place-value"),
        ("34 x 100", 340, "place-value"),
        ("560 / 10", 560, "place-value"),
        ("23 x 4", 83, "place-value"),
        ("27 + 35", 512, "carry"),
        ("27 + 35", 52, "carry"),
        ("52 - 27", 35, "borrow"),
        ("36 + ? = 100", 74, "borrow"),
        ("12 / 3", 9, "other-operation"),
        ("5 + ? = 8", 13, "other-operation"),
        ("56 / 7", 9, "table-neighbour"),
        ("17 = 3 x 5 + ?", 3, "remainder"),
        ("(2 + 3) x 4", 14, "brackets"),
    ] {
        let mut puzzle = sum(question);
        let PuzzleReply::Verdict(verdict) = puzzle.answer(&said.to_string()) else {
            panic!("{question}")
        };
        assert_eq!(verdict.slip().map(SlipKind::code), Some(slip), "{question}");
        let answer = question.parse::<Equation>().unwrap().answer();
        let is_in_question = question.split([' ', '(', ')']).any(|word| word.parse() == Ok(answer));
        assert!(
            is_in_question || !verdict.message.shows_number(answer),
            "{}",
            english(&verdict.message)
        );
    }
}

#[test]
fn working_with_brackets_is_followed_from_the_inside() {
    let mut puzzle = sum("(2 + 3) x 4");
    assert!(english(&puzzle.ladder().rungs[1].message).ends_with("what is 2 + 3?"));
    assert!(matches!(puzzle.answer("2+3=5"), PuzzleReply::GoOn(_)));
    assert!(
        matches!(puzzle.answer("5x4=20"), PuzzleReply::Verdict(verdict) if verdict.is_correct())
    );
}

#[test]
fn sums_are_dealt_within_their_ranges() {
    let dealt = |keys: &str| -> Vec<Calculation> {
        let spec = spec(&format!("kind = 'sum'; {keys}"));
        let step = |seed| Solution::equation_of(&deal(&spec, seed).view()).unwrap().steps()[0];
        (0..60).map(step).collect()
    };
    let carrying = dealt("question = '{10-99} + {2..9}'; needs = 'carry'; up-to = 50");
    assert!(carrying.iter().all(|it| it.a >= 10 && it.a % 10 + it.b >= 10 && it.makes <= 50));
    assert!(
        dealt("question = '{20, 30..90} ÷ {2, 5}'")
            .iter()
            .all(|it| it.a % 10 == 0 && [2, 5].contains(&it.b))
    );
    assert!(dealt("question = '{11..40} + {=}'").iter().all(|it| it.a == it.b));
    for range in ["{9..2}", "{}", "{a..b}", "{=}", "{1..5", "{5, 5..9}", "{1, 2, 4..9}"] {
        assert_eq!(format!("{range} + 1").parse::<Pattern>(), Err(EquationError::Range), "{range}");
    }
}
