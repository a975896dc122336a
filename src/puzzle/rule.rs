//! The rules of the two games one by one, and which of them a puzzle or its hints rely on.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Cards, Kind, PuzzleView, Solution};
use crate::fibonacci::{self, Line};
use crate::text::{Message, msg};
use crate::twelve::judge::lay_out;
use crate::twelve::{self, Combination, Rank};

/// In the order in which they are best told.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    BlackAdds,
    RedTakesAway,
    JacksAndQueens,
    KingsAndAces,
    Scoring,
    Products,
    Dividing,
    RedPairs,
    TwoProducts,
    MultiplyFirst,
    TwoMinuses,
    Rows,
    Bases,
    Lines,
    Seven,
    Four,
    Joker,
    Six,
}

impl Rule {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn code(self) -> &'static str {
        self.into()
    }

    /// Whether it only says what a letter on a card is worth.
    pub fn is_about_letters(self) -> bool {
        matches!(self, Self::JacksAndQueens | Self::KingsAndAces)
    }

    /// The rule in a line.
    pub fn told(self, view: &PuzzleView) -> Message {
        let rules = view.rules.twelve;
        let multiple = view.rules.twelve.multiple.value();
        msg!(
            "rule-in-a-line",
            rule = self.code(),
            ace = rules.ace.value(),
            first = multiple,
            second = 2 * multiple,
            third = 3 * multiple,
            last = 12 * multiple
        )
    }

    pub fn needed_by(view: &PuzzleView) -> Vec<Self> {
        let all = Self::ALL.iter().copied();
        match &view.cards {
            Cards::Pips(_) => Vec::new(),
            Cards::Sequence(_) => vec![Self::Rows],
            Cards::Sum(equation) => all
                .filter(|rule| *rule == Self::Dividing && equation.to_string().contains('/'))
                .collect(),
            Cards::Twelve(hand) => {
                let sums = sums_of(view, hand);
                all.filter(|rule| rule.is_in_twelve(view, hand, &sums)).collect()
            }
            Cards::Fibonacci(table, hand) => {
                all.filter(|rule| rule.is_in_cross(view, table, hand)).collect()
            }
        }
    }

    fn is_in_twelve(self, view: &PuzzleView, hand: &twelve::Hand, sums: &[Combination]) -> bool {
        let holds = |fits: &dyn Fn(&twelve::Card) -> bool| hand.cards().iter().any(fits);
        let is_shown = view.expression.is_some();
        // To judge a claim, or to say that there is no play, takes every way to make one.
        let takes_all = sums.is_empty();
        let in_a_sum = |fits: &dyn Fn(&Combination) -> bool| sums.iter().any(fits);
        let red_pair = |sum: &Combination| {
            sum.terms.iter().filter_map(|term| term.pair()).any(|(a, _)| a.is_red())
        };
        match self {
            Self::BlackAdds => !is_shown,
            Self::RedTakesAway => holds(&|card| card.is_red()),
            Self::JacksAndQueens => holds(&|card| matches!(card.rank, Rank::Jack | Rank::Queen)),
            Self::KingsAndAces => holds(&|card| card.value(view.rules.twelve) > 12),
            Self::Scoring => !is_shown && view.target.is_none(),
            Self::Products => takes_all || in_a_sum(&|sum| sum.products().count() > 0),
            Self::RedPairs => takes_all || in_a_sum(&red_pair),
            Self::TwoProducts => in_a_sum(&|sum| sum.products().count() > 1),
            Self::MultiplyFirst => view.expression.iter().chain(&view.claim).any(|sum| {
                sum.split_once(' ')
                    .is_some_and(|(first, later)| !first.contains('*') && later.contains('*'))
            }),
            Self::TwoMinuses => view.expression.as_ref().is_some_and(|sum| sum.contains("(-")),
            _ => false,
        }
    }

    fn is_in_cross(
        self,
        view: &PuzzleView,
        table: &fibonacci::Table,
        hand: &fibonacci::Hand,
    ) -> bool {
        let laid = table
            .base()
            .into_iter()
            .chain(Line::BOTH.into_iter().flat_map(|line| table.line(line)));
        let mut cards = laid.map(|laid| laid.card).chain(hand.cards().iter().copied());
        let mut shows = |wanted| cards.any(|card| card == wanted);
        match self {
            Self::Bases => table.is_empty() || view.kind == Kind::FibonacciClear,
            Self::Lines => !table.is_empty() || view.kind == Kind::FibonacciClear,
            Self::Seven => shows(fibonacci::Card::Seven),
            Self::Four => shows(fibonacci::Card::Four),
            Self::Joker => shows(fibonacci::Card::Joker),
            Self::Six => shows(fibonacci::Card::Six),
            _ => false,
        }
    }
}

/// The sum that is shown, or each play that a hint might lead to.
fn sums_of(view: &PuzzleView, hand: &twelve::Hand) -> Vec<Combination> {
    match (Solution::sum_set_by(view), Solution::of(view)) {
        (Some(sum), _) => {
            let laid = lay_out(hand, &sum.to_string(), view.rules.twelve);
            laid.map(|laid| laid.combination).into_iter().collect()
        }
        (_, Some(Solution::Plays(plays))) => {
            let mut all = twelve::solver::plays_by_card(hand, view.rules.twelve);
            all.retain(|play| plays.iter().any(|right| right.total() == play.total()));
            all.iter().map(|play| play.combination().clone()).collect()
        }
        _ => Vec::new(),
    }
}
