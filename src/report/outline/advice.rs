//! The sentences that a parent reads first: what is going well, what is hard, what to try at home.

use super::{Part, phrases};
use crate::explain;
use crate::puzzle::{Fact, Game};
use crate::report::figures::{LearnerFigures, Scope};
use crate::text::{Message, msg};
use crate::twelve::slip::SlipKind;
use crate::twelve::{Ace, Card, Rank, RedPairs, Rules, Suit};

/// A mistake made fewer times than this is chance, not a habit.
const HABIT: usize = 3;
/// A first-try rate to praise, and the puzzles that it takes to tell.
const GOOD_PERCENT: usize = 70;
const ENOUGH_PUZZLES: usize = 5;

pub fn parts(learner: &LearnerFigures, scope: Scope<'_>) -> Vec<Part> {
    let at_home = (msg!("report-at-home"), at_home(learner, scope));
    if learner.activity.is_empty() {
        let nothing = if learner.has_started() || learner.period.until().is_some() {
            msg!("report-no-work-in-period", name = &learner.name)
        } else {
            msg!("report-no-work", name = &learner.name)
        };
        return vec![Part::Text(nothing), Part::Points(vec![at_home])];
    }
    vec![Part::Points(vec![
        (msg!("report-going-well"), going_well(learner)),
        (msg!("report-hard"), hard(learner)),
        at_home,
    ])]
}

fn going_well(learner: &LearnerFigures) -> Message {
    let activity = &learner.activity;
    let mut mastered: Vec<_> =
        learner.mastered().filter(|lesson| lesson.mastered_on >= learner.period.since()).collect();
    mastered.sort_by_key(|lesson| lesson.mastered_on);
    let mastery = mastered.last().map(|latest| {
        msg!("report-well-mastered", count = mastered.len(), title = latest.title.as_str())
    });
    let rate = (activity.tally.percent())
        .filter(|percent| *percent >= GOOD_PERCENT && activity.tally.attempts >= ENOUGH_PUZZLES)
        .map(|percent| msg!("report-well-rate", percent = percent));
    let persistence =
        (activity.solved > 0).then(|| msg!("report-well-persisted", count = activity.solved));
    let practice = msg!("report-well-practised", name = &learner.name, days = activity.days);
    Message::joined([Some(practice), mastery, rate.or(persistence)].into_iter().flatten())
}

fn hard(learner: &LearnerFigures) -> Message {
    let weakest = &learner.weakest().take(3).collect::<Vec<_>>();
    let facts = (!weakest.is_empty()).then(|| {
        msg!("report-hard-facts", count = weakest.len(), facts = phrases::facts(weakest, 3))
    });
    let stuck = learner.stuck_on().count();
    let lessons = (stuck > 0).then(|| {
        msg!("report-hard-lessons", count = stuck, titles = phrases::titles(learner.stuck_on(), 2))
    });
    let slip = habit(learner).map(|slip| msg!("report-hard-slip", slip = phrases::slip(slip)));
    let colours = muddles_colours(learner).then(|| msg!("report-hard-colours"));
    let all: Vec<Message> = [facts, lessons, slip, colours].into_iter().flatten().take(3).collect();
    let tally = learner.activity.tally;
    match tally.percent() {
        _ if !all.is_empty() => Message::joined(all),
        _ if tally.attempts < ENOUGH_PUZZLES => msg!("report-hard-too-soon"),
        Some(percent @ ..GOOD_PERCENT) => msg!("report-hard-rate", percent = percent),
        _ => msg!("report-hard-nothing"),
    }
}

fn habit(learner: &LearnerFigures) -> Option<SlipKind> {
    let (slip, count) = *learner.mistakes.commonest_slips().first()?;
    (count >= HABIT).then_some(slip)
}

fn muddles_colours(learner: &LearnerFigures) -> bool {
    learner.mistakes.colour_faults() >= HABIT.max(learner.activity.tally.attempts / 20)
}

fn at_home(learner: &LearnerFigures, scope: Scope<'_>) -> Message {
    let stuck_in = |game: Game| {
        let mut lessons = learner.stuck_on().filter_map(|stuck| scope.catalogue.get(&stuck.id));
        lessons.any(|lesson| lesson.game() == game)
    };
    if let Some(with_cards) = learner.weakest().next().and_then(with_cards) {
        return with_cards;
    }
    match habit(learner) {
        Some(SlipKind::Sign) => msg!("report-home-colours"),
        Some(SlipKind::Carry | SlipKind::Borrow | SlipKind::OffByOne) => {
            msg!("report-home-running-total")
        }
        Some(SlipKind::Doubled | SlipKind::WrongTwo | SlipKind::ConstantStep) => {
            msg!("report-home-fibonacci")
        }
        _ if muddles_colours(learner) => msg!("report-home-colours"),
        _ if stuck_in(Game::Fibonacci) => msg!("report-home-fibonacci"),
        _ if learner.facts.is_empty()
            && learner.sum_facts.iter().all(|own| own.fact.value() <= 10) =>
        {
            msg!("report-home-make-ten")
        }
        _ if learner.facts.is_empty() => msg!("report-home-make-twelve"),
        _ => msg!("report-home-game"),
    }
}

fn with_cards(fact: Fact) -> Option<Message> {
    let (small, large) = fact.numbers();
    let card = |value, suit| {
        let rank = Rank::with_value(value, Rules::new(Ace::One, RedPairs::Added))?;
        let name = explain::twelve::card(Card { rank, suit });
        Some(if rank.is_picture() {
            msg!("report-worth", card = name, value = value)
        } else {
            name
        })
    };
    Some(msg!(
        "report-home-fact",
        first = card(small, Suit::Spades)?,
        second = card(large, Suit::Clubs)?,
        fact = phrases::fact(fact),
        product = fact.value()
    ))
}
