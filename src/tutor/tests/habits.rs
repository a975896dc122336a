//! Ways to answer without arithmetic, written apart from the dealer's own list of them.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::progress::Topic;
use crate::puzzle::{Cards, PuzzleView, Solution, Wanted};
use crate::tutor::simulated::Situation;

#[derive(Clone, Copy, Debug)]
enum Habit {
    Types(&'static str),
    /// Lays this card if it is held, and skips otherwise.
    Lays(&'static str),
    Lowest,
    Highest,
    First,
    /// Knows roughly what the sum makes, and says the nearest multiple of 12.
    RoundsToTwelve,
    EveryCard,
    BiggestPair,
    Guesses,
    TakesEveryHint,
}

const HABITS: [Habit; 22] = {
    use Habit::*;
    [
        Types("7"),
        Types("4"),
        Types("6"),
        Types("2"),
        Types("5"),
        Types("10"),
        Types("12"),
        Types("yes"),
        Types("no"),
        Types("none"),
        Types("draw"),
        Lays("7"),
        Lays("4"),
        Lays("J"),
        Lowest,
        Highest,
        First,
        RoundsToTwelve,
        EveryCard,
        BiggestPair,
        Guesses,
        TakesEveryHint,
    ]
};

/// The hand as it would be typed, with each card's value and whether it is red.
fn cards_of(view: &PuzzleView) -> Vec<(String, i64, bool)> {
    match &view.cards {
        Cards::Twelve(hand) => {
            let values =
                hand.cards().iter().map(|card| (card.value(view.rules.twelve), card.is_red()));
            let mut cards: Vec<_> =
                values.map(|(value, red)| (value.to_string(), value, red)).collect();
            for shown in view.expression.iter().flat_map(|sum| sum.split([' ', '*'])) {
                cards
                    .iter()
                    .position(|card| card.0 == shown && view.total.is_some())
                    .map(|at| cards.remove(at));
            }
            cards
        }
        Cards::Fibonacci(_, hand) => hand
            .cards()
            .iter()
            .map(|card| (card.to_string(), card.number().map_or(9, i64::from), false))
            .collect(),
        Cards::Sequence(sequence) => {
            sequence.shown().into_iter().flatten().map(|n| (n.to_string(), n, false)).collect()
        }
        Cards::Pips(pips) => vec![(pips.cards().len().to_string(), 1, false); 2],
        Cards::Sum(question) => {
            let written = question.to_string();
            let numbers =
                written.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
            numbers.map(|number: i64| (number.to_string(), number, false)).collect()
        }
    }
}

impl Answerer for Habit {
    fn reply(&mut self, turn: &Situation<'_>, dice: &mut Dice) -> String {
        let view = turn.view;
        let mut cards = cards_of(turn.view);
        let twelves = |about: i64| (about + 6) / 12 * 12;
        let claim =
            |sum: String, about: i64| format!("{sum} = {}", view.target.unwrap_or(twelves(about)));
        let signed = |cards: &[(String, i64, bool)]| -> (String, i64) {
            let sum = cards
                .iter()
                .map(|(card, _, red)| format!("{}{card}", if *red { '-' } else { '+' }));
            (
                sum.collect(),
                cards.iter().map(|(_, value, red)| if *red { -value } else { *value }).sum(),
            )
        };
        let is_play = matches!(view.cards, Cards::Twelve(_))
            && view.expression.is_none()
            && view.claim.is_none();
        // A card that fits both lines costs nothing, so the habit goes on to name one.
        let on_a_line = |card: &str| match turn.refused {
            0 => card.to_owned(),
            1 if view.kind.is_cross() => format!("{card} across"),
            _ => "skip".to_owned(),
        };
        // A round shows the answer after a miss, and any child copies it.
        if let Some(shown) = turn.hinted.clone() {
            return shown;
        }
        match *self {
            Self::TakesEveryHint => return "hint".to_owned(),
            Self::Guesses => cards = cards.sample(dice, 2).cloned().collect(),
            Self::Lowest => cards.sort_by_key(|card| card.1),
            Self::Highest | Self::BiggestPair => cards.sort_by_key(|card| -card.1),
            _ => {}
        }
        match *self {
            _ if turn.refused > 1 || turn.what == Wanted::Total => "skip".to_owned(),
            Self::Types(line) => on_a_line(line),
            Self::Lays(card) if cards.iter().any(|held| held.0 == card) => on_a_line(card),
            Self::Guesses if view.claim.is_some() => Solution::Ruling(dice.random()).line(),
            Self::Lowest | Self::Highest | Self::First | Self::Guesses if is_play => {
                let (sum, about) = signed(&cards[..2]);
                claim(sum, about)
            }
            Self::Lowest | Self::Highest | Self::First | Self::Guesses => on_a_line(&cards[0].0),
            Self::RoundsToTwelve => match Solution::sum_set_by(view) {
                Some(sum) => twelves(sum.value()).to_string(),
                None => "skip".to_owned(),
            },
            Self::EveryCard if is_play => {
                let (sum, about) = signed(&cards);
                claim(sum, about)
            }
            Self::BiggestPair if is_play => {
                let partner =
                    cards[1..].iter().find(|card| card.2 == cards[0].2).unwrap_or(&cards[1]);
                claim(format!("{}*{}", cards[0].0, partner.0), cards[0].1 * partner.1)
            }
            _ => "skip".to_owned(),
        }
    }
}

/// Three whole sittings, and then short ones, which meet only a lesson's first puzzles.
fn falls_to(lesson: &Lesson, mut habit: Habit, seed: u64) -> bool {
    let mut pupil = pupil(seed);
    for length in [None, None, Some(20)].into_iter().chain([Some(1); 12]) {
        pupil.day(&mut habit, Plan::lesson(lesson, &[]), length);
        // A habit that is never right here needs no more of the test's time.
        if pupil.progress.first_try == 0 {
            return false;
        }
    }
    pupil.progress.standing(&lesson.id).proven
}

#[test]
fn no_lesson_falls_to_a_habit() {
    use rayon::prelude::*;
    let trials: Vec<(&Lesson, Habit)> =
        COURSE.course().flat_map(|lesson| HABITS.map(|habit| (lesson, habit))).collect();
    let fallen = trials
        .par_iter()
        .enumerate()
        .filter(|(seed, (lesson, habit))| falls_to(lesson, *habit, *seed as u64));
    let fallen: Vec<_> = fallen.map(|(_, (lesson, habit))| (lesson.id.as_str(), habit)).collect();
    assert!(fallen.is_empty(), "{fallen:?}");
}

#[test]
fn a_lesson_that_rewards_a_habit_is_caught_by_this_test() {
    let (catalogue, own) = course_with(
        "kind = 'fibonacci-place'; count = 12; needs = 'seven'; without = 'four six joker'",
    );
    let mut pupil = pupil_of(&catalogue, 0);
    (0..4).for_each(|_| pupil.day(&mut Habit::Types("7"), Plan::lesson(&own, &[]), None));
    assert!(pupil.progress.standing(&own.id).proven);
}

#[test]
fn no_habit_masters_anything_in_the_course() {
    for (mut habit, focus) in
        HABITS.into_iter().flat_map(|it| [(it, None), (it, Some(Topic::Sums))])
    {
        let mut pupil = pupil(1);
        pupil.progress.focus = focus;
        pupil.follow_course(&mut habit, 12);
        assert_eq!(pupil.mastered(), [""; 0], "{habit:?}");
    }
}
