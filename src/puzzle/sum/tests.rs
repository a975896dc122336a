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
            let Reply::Verdict(verdict) = sum(question).answer(line) else { panic!("{line}") };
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
        ("17=3*5+?", "3", "With 3, 3 × 5 + 3 makes 18, and you need 17."),
        ("56/?=8", "0", "0 does not fit here."),
    ] {
        let Reply::Verdict(verdict) = sum(question).answer(line) else { panic!("{line}") };
        assert_eq!(english(&verdict.message), words);
    }
}

#[test]
fn a_true_step_costs_nothing() {
    for (question, line) in [("56/7", "5*7=35"), ("17=3*5+?", "3*5=15"), ("48/6+2", "48/6=8")] {
        assert!(matches!(sum(question).answer(line), Reply::GoOn(_)), "{question}");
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
        let is_right = matches!(puzzle.answer(&ladder.answer), Reply::Verdict(verdict) if verdict.is_correct());
        prop_assert!(is_right);
    }
}

#[test]
fn a_longer_sum_that_goes_wrong_is_taken_a_step_at_a_time() {
    let mut puzzle = sum("(12 + 8) / 4");
    let Reply::Verdict(verdict) = puzzle.answer("9") else { panic!() };
    assert!(english(&verdict.message).ends_with("what is 12 + 8?"));
    assert!(matches!(puzzle.answer("20"), Reply::GoOn(_)));
}
