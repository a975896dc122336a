//! The example at the head of a sheet must not answer one of its questions.

use crate::explain::{Calculation, Sign};
use crate::puzzle::{Puzzle, Solution};

/// A step's three numbers, smallest first. So 7 × 8, 8 × 7 and 56 ÷ 7 are one.
pub type Numbers = [i64; 3];

/// Each two numbers that have a sign between them.
pub fn sums_in(text: &str) -> Vec<Numbers> {
    let chars: Vec<char> = text.chars().collect();
    let runs: Vec<String> = chars
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
        .map(String::from_iter)
        .collect();
    let step = |three: &[String]| {
        let sign = match three[1].trim() {
            "+" => Sign::Plus,
            "-" | "−" => Sign::Minus,
            "×" | "x" | "*" => Sign::Times,
            "÷" | ":" | "/" => Sign::Divide,
            _ => return None,
        };
        Calculation::new(three[0].parse().ok()?, sign, three[2].parse().ok()?)
    };
    runs.windows(3).filter_map(step).map(numbers_of).collect()
}

pub fn is_answered_by(puzzle: &dyn Puzzle, told: &[Numbers]) -> bool {
    if told.is_empty() {
        return false;
    }
    let steps = match Solution::equation_of(&puzzle.view()) {
        Some(equation) => equation.steps().to_vec(),
        None => puzzle.ladder().rungs[3].done.iter().filter_map(Calculation::of_step).collect(),
    };
    !steps.is_empty() && steps.into_iter().all(|step| told.contains(&numbers_of(step)))
}

fn numbers_of(step: Calculation) -> Numbers {
    let mut numbers = [step.a, step.b, step.makes];
    numbers.sort_unstable();
    numbers
}

#[cfg(test)]
mod tests {
    use crate::lesson::{Catalogue, Lesson};
    use crate::report::Worksheet;
    use crate::text::Language;

    #[test]
    fn no_question_is_the_example_or_the_example_turned_round() {
        let catalogue = Catalogue::built_in();
        let sevens = catalogue.find("table-7").unwrap();
        assert!(sevens.wording(Language::ENGLISH).example.contains("7 × 8"));
        for seed in 0..30 {
            let page = Worksheet::deal(sevens, 9, seed, Language::ENGLISH).unwrap().html();
            assert!(page.contains("Example") && !page.contains("<b>56</b>"), "{seed}");
        }
    }

    #[test]
    fn an_example_that_must_be_asked_is_left_out() {
        let text =
            "title = 'T'\nexample = '56 ÷ 8 = 7'\n[[puzzle]]\nkind = 'sum'\nquestion = '7 x 8'";
        let sheet = Worksheet::deal(&Lesson::parse(text, "t").unwrap(), 1, 0, Language::ENGLISH);
        assert!(!sheet.unwrap().html().contains("Example"));
    }
}
