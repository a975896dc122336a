//! The right answers to a puzzle, found from what the child is shown.

use super::{Cards, Equation, Fact, Kind, PuzzleView};
use crate::fibonacci::{self, Placement};
use crate::twelve::expression::Expression;
use crate::twelve::{self, Play, notation};

#[derive(Clone, Debug)]
pub enum Solution {
    /// Each is right. With none, the answer is that there is no play.
    Plays(Vec<Play>),
    Total(Expression),
    /// The number for the gap.
    Missing(i64),
    Ruling(bool),
    /// Each is right. With none, the answer is to draw.
    Placements(Vec<Placement>),
    /// One order in which to lay every card.
    Run(Vec<Placement>),
}

impl Solution {
    /// `None` only for a view that no puzzle gives.
    pub fn of(view: &PuzzleView) -> Option<Self> {
        Some(match (&view.cards, &view.claim) {
            (Cards::Twelve(hand), Some(claim)) => {
                Self::Ruling(twelve::check(hand, claim, view.rules.twelve).is_ok())
            }
            (Cards::Twelve(hand), None) => Self::of_twelve(view, hand)?,
            (Cards::Fibonacci(table, hand), Some(claim)) => {
                Self::Ruling(fibonacci::check(table, hand, claim, view.rules.fibonacci).is_ok())
            }
            (Cards::Fibonacci(table, hand), None) if view.kind == Kind::FibonacciClear => {
                Self::Run(fibonacci::longest_run(table, hand, view.rules.fibonacci))
            }
            (Cards::Fibonacci(table, hand), None) => {
                Self::Placements(fibonacci::placements(table, hand, view.rules.fibonacci))
            }
            (Cards::Sequence(sequence), _) => Self::Missing(sequence.hidden()),
            (Cards::Sum(equation), _) => Self::Missing(equation.answer()),
            (Cards::Pips(pips), _) => Self::Missing(pips.total()),
        })
    }

    fn of_twelve(view: &PuzzleView, hand: &twelve::Hand) -> Option<Self> {
        let rules = view.rules.twelve;
        let read = |sum: &str| notation::read(sum, rules).ok()?.chains.pop()?.pop();
        match (&view.expression, view.total) {
            (Some(sum), None) => read(sum).map(Self::Total),
            (Some(sum), Some(total)) => {
                let fills = |value: &i64| {
                    read(&sum.replace('?', &value.to_string()))
                        .is_some_and(|sum| sum.value() == total)
                };
                hand.cards().iter().map(|card| card.value(rules)).find(fills).map(Self::Missing)
            }
            (None, _) => {
                let mut plays = twelve::plays(hand, rules);
                let best = plays.first().filter(|_| view.kind == Kind::TwelveBest).map(Play::total);
                plays.retain(|play| view.target.or(best).is_none_or(|total| play.total() == total));
                Some(Self::Plays(plays))
            }
        }
    }

    /// The arithmetic that the puzzle itself sets, where the child does not choose it.
    pub fn sum_set_by(view: &PuzzleView) -> Option<Expression> {
        let read = |sum: &str| notation::read(sum, view.rules.twelve).ok()?.chains.pop()?.pop();
        match (&view.cards, &view.expression) {
            (Cards::Sequence(sequence), _) => Some(sequence.sum()),
            (Cards::Sum(equation), _) => equation.plain_sum(),
            (_, Some(sum)) => match Self::of(view)? {
                Self::Missing(value) => read(&sum.replace('?', &value.to_string())),
                _ => read(sum),
            },
            _ => None,
        }
    }

    /// The same arithmetic as a plain sum, which takes no rule of either game.
    pub fn equation_of(view: &PuzzleView) -> Option<Equation> {
        match (&view.cards, &view.expression, view.total) {
            (Cards::Sum(equation), ..) => Some(equation.clone()),
            (_, Some(sum), Some(total)) => format!("{sum} = {total}").parse().ok(),
            _ => Self::sum_set_by(view)?.to_string().parse().ok(),
        }
    }

    /// The fact that the puzzle asks for, if it asks for nothing else.
    pub fn lone_fact(view: &PuzzleView) -> Option<Fact> {
        match &view.cards {
            Cards::Sum(equation) => equation.only_step()?.fact(),
            _ => {
                let one_step = Self::sum_set_by(view).filter(|sum| sum.steps().len() == 1)?;
                Fact::in_steps_of(&one_step).pop()
            }
        }
    }

    /// A right line to type next.
    pub fn line(&self) -> String {
        match self {
            Self::Plays(plays) => plays.first().map_or("none".to_owned(), Play::with_total),
            Self::Total(sum) => sum.value().to_string(),
            Self::Missing(number) => number.to_string(),
            Self::Ruling(stands) => if *stands { "yes" } else { "no" }.to_owned(),
            Self::Placements(ways) | Self::Run(ways) => {
                ways.first().map_or("draw".to_owned(), Placement::to_string)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::Catalogue;
    use crate::puzzle::{Aim, Dealer, Judgement, PuzzleReply};

    /// The key of a worksheet lists these, so the puzzle itself must accept every one.
    #[test]
    fn every_answer_in_a_solution_is_accepted_by_its_puzzle() {
        let mut kinds = Vec::new();
        for spec in Catalogue::built_in().lessons().iter().flat_map(|lesson| &lesson.specs) {
            let deal = || Dealer::new(7).deal(spec, &[], Aim::at(0.5)).unwrap();
            let view = deal().view();
            let ways: Vec<Vec<String>> = match Solution::of(&view).unwrap() {
                Solution::Plays(plays) if !plays.is_empty() => {
                    plays.iter().take(3).map(|play| vec![play.with_total()]).collect()
                }
                Solution::Placements(ways) if !ways.is_empty() => {
                    ways.iter().map(|way| vec![way.to_string()]).collect()
                }
                Solution::Run(run) => vec![run.iter().map(Placement::to_string).collect()],
                single => vec![vec![single.line()]],
            };
            for lines in ways {
                let mut puzzle = deal();
                let replies: Vec<PuzzleReply> =
                    lines.iter().map(|line| puzzle.answer(line)).collect();
                let solved = matches!(replies.last(), Some(PuzzleReply::Verdict(verdict))
                    if matches!(verdict.judgement, Judgement::Right { .. }));
                assert!(solved, "{view:?}: {lines:?}");
            }
            kinds.push(view.kind);
        }
        assert!(Kind::ALL.iter().all(|kind| kinds.contains(kind)));
    }
}
