//! Ways to answer with no arithmetic. The dealer follows which of them would have been right lately,
//! and deals hands where they are wrong.

use serde::{Deserialize, Serialize};

use super::{Cards, PuzzleView, Solution};
use crate::fibonacci::{self, Placement};
use crate::twelve::{self, Play};

/// A habit that is this many right answers ahead must be wrong next.
const LEAD_ALLOWED: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Habit {
    /// Always this number, or the card with it. A joker is 0.
    Types(i64),
    /// Always has a 4 or a 6 stand for this number.
    StandsFor(u8),
    RoundsToTwelve,
    /// Always `none` or `draw`.
    Passes,
    Lowest,
    Highest,
    First,
    Last,
    /// Plays the cards at these places, one bit each: as they are dealt, or sorted by size.
    Places(u8),
    Sizes(u8),
    /// Multiplies the two biggest cards of a colour.
    BiggestPair,
}

/// How far ahead each habit would be: one up when right, one down when wrong.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HabitLeads(Vec<(Habit, u8)>);

impl HabitLeads {
    pub fn add(&mut self, right: &[Habit]) {
        for (habit, lead) in &mut self.0 {
            *lead =
                if right.contains(habit) { (*lead + 1).min(2 * LEAD_ALLOWED) } else { *lead - 1 };
        }
        let new = right.iter().filter(|habit| self.0.iter().all(|(known, _)| known != *habit));
        let new: Vec<(Habit, u8)> = new.map(|habit| (*habit, 1)).collect();
        self.0.extend(new);
        self.0.retain(|(_, lead)| *lead > 0);
    }

    /// How much this puzzle would reward habits that are too far ahead already.
    pub fn reward_in(&self, view: &PuzzleView) -> u32 {
        let ahead: Vec<_> = self.0.iter().filter(|(_, lead)| *lead >= LEAD_ALLOWED).collect();
        if ahead.is_empty() {
            return 0;
        }
        let right = Habit::right_in(view);
        ahead.iter().filter(|(habit, _)| right.contains(habit)).map(|(_, n)| u32::from(*n)).sum()
    }
}

impl Habit {
    /// The habits that would answer this puzzle. Yes and no are left to chance: to limit their
    /// runs would give the next one away.
    pub fn right_in(view: &PuzzleView) -> Vec<Self> {
        let all = match (Solution::of(view), &view.cards) {
            (Some(Solution::Total(sum)), _) => Self::of_number(sum.value()),
            (Some(Solution::Missing(number)), Cards::Twelve(hand)) => {
                Self::of_card(number, &spare_values(view, hand))
            }
            (Some(Solution::Missing(number)), _) => Self::of_number(number),
            (Some(Solution::Plays(plays)), _) if plays.is_empty() => vec![Self::Passes],
            (Some(Solution::Placements(ways)), _) if ways.is_empty() => vec![Self::Passes],
            (Some(Solution::Plays(plays)), Cards::Twelve(hand)) => {
                plays.iter().flat_map(|play| Self::of_play(play, hand, view.rules.twelve)).collect()
            }
            (Some(Solution::Placements(ways)), Cards::Fibonacci(_, hand)) => {
                ways.iter().flat_map(|way| Self::of_placement(*way, hand)).collect()
            }
            (Some(Solution::Run(_)), Cards::Fibonacci(table, hand)) => {
                let clears = |habit: &Self| habit.clears(table, hand, view.rules.fibonacci);
                [Self::Lowest, Self::Highest, Self::First, Self::Last]
                    .into_iter()
                    .filter(clears)
                    .collect()
            }
            _ => Vec::new(),
        };
        let is_first = |(at, habit): &(usize, &Self)| !all[..*at].contains(habit);
        all.iter().enumerate().filter(is_first).map(|(_, habit)| *habit).collect()
    }

    fn of_number(number: i64) -> Vec<Self> {
        [Self::Types(number)]
            .into_iter()
            .chain((number % 12 == 0).then_some(Self::RoundsToTwelve))
            .collect()
    }

    fn of_card(value: i64, choices: &[i64]) -> Vec<Self> {
        let picks = [Self::Lowest, Self::Highest, Self::First, Self::Last];
        let picks = picks.into_iter().filter(|habit| habit.pick(choices) == Some(value));
        picks.chain([Self::Types(value)]).collect()
    }

    fn pick(self, choices: &[i64]) -> Option<i64> {
        match self {
            Self::Lowest => choices.iter().min().copied(),
            Self::Highest => choices.iter().max().copied(),
            Self::First => choices.first().copied(),
            _ => choices.last().copied(),
        }
    }

    fn of_placement(way: Placement, hand: &fibonacci::Hand) -> Vec<Self> {
        let mut habits = Self::of_card(face(way.card()), &faces(hand));
        if way.card().is_wild() {
            habits.push(Self::StandsFor(way.value()));
        }
        habits
    }

    fn of_play(play: &Play, hand: &twelve::Hand, rules: twelve::Rules) -> Vec<Self> {
        let used = play.cards();
        let places = |cards: &[twelve::Card]| {
            (0..).zip(cards).filter(|(_, card)| used.contains(card)).map(|(at, _)| 1 << at).sum()
        };
        let mut by_size = hand.cards().to_vec();
        by_size.sort_by_key(|card| card.value(rules));
        let is_biggest = |(a, b): (twelve::Card, twelve::Card)| {
            let others = hand.cards().iter().filter(|card| ![a, b].contains(card));
            let mut alike = others.filter(|card| card.colour() == a.colour());
            alike.all(|card| card.value(rules) <= a.value(rules).min(b.value(rules)))
        };
        let terms = &play.combination().terms;
        let biggest = terms.len() == 1 && terms[0].pair().is_some_and(is_biggest);
        let by_place = [Self::Places(places(hand.cards())), Self::Sizes(places(&by_size))];
        by_place.into_iter().chain(biggest.then_some(Self::BiggestPair)).collect()
    }

    /// Whether picking every card this way can empty the hand, on whichever lines they fit.
    fn clears(
        self,
        table: &fibonacci::Table,
        hand: &fibonacci::Hand,
        rules: fibonacci::Rules,
    ) -> bool {
        let Some(picked) = self.pick(&faces(hand)) else { return true };
        let mut ways = fibonacci::placements(table, hand, rules).into_iter();
        ways.any(|way| {
            face(way.card()) == picked
                && self.clears(&table.after(way), &hand.without(way.card()), rules)
        })
    }
}

fn face(card: fibonacci::Card) -> i64 {
    card.number().unwrap_or(0).into()
}

fn faces(hand: &fibonacci::Hand) -> Vec<i64> {
    hand.cards().iter().copied().map(face).collect()
}

/// The values of the cards that the sum with the gap does not show.
fn spare_values(view: &PuzzleView, hand: &twelve::Hand) -> Vec<i64> {
    let mut values: Vec<i64> =
        hand.cards().iter().map(|card| card.value(view.rules.twelve)).collect();
    let shown = view.expression.iter().flat_map(|sum| sum.split(|c: char| !c.is_ascii_digit()));
    for number in shown.filter_map(|digits| digits.parse::<i64>().ok()) {
        values.iter().position(|value| *value == number).map(|at| values.remove(at));
    }
    values
}
