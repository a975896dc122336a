//! The sentences that a parent reads first: what is going well, what is hard, what to try at home.

use super::{Element, checks, phrases};
use crate::explain;
use crate::lesson::Catalogue;
use crate::puzzle::{Fact, GameKind};
use crate::report::figures::{LearnerFigures, ReportedState};
use crate::school::GoalStanding;
use crate::text::{Arg, Message, msg};
use crate::twelve::slip::SlipKind;
use crate::twelve::{Ace, Card, Rank, RedPairs, Rules, Suit};

/// A mistake made fewer times than this is chance, not a habit.
const HABIT: usize = 3;
/// A first-try rate to praise, and the puzzles that it takes to tell.
const GOOD_PERCENT: usize = 70;
const ENOUGH_PUZZLES: usize = 5;
/// More would be a wall, and nobody can learn more at once.
pub const NEXT_FACTS: usize = 3;
const SLOW_FACTS: usize = 4;

/// A report's first sentences.
pub struct Brief {
    /// That there is no work to tell of, or that it stopped weeks ago.
    pub opening: Option<Message>,
    /// Each with its label: what goes well, what the child can do, the next facts, those that are
    /// slow or faded, checks, what is hard. One with nothing true to say is left out.
    pub points: Vec<(Message, Message)>,
    pub at_home: Message,
}

impl Brief {
    pub fn of(learner: &LearnerFigures, catalogue: &Catalogue) -> Self {
        Self::with_week(learner, catalogue, learner.goal.as_ref().map(GoalStanding::for_a_grown_up))
    }

    /// For a page that shows this week's days of the goal by itself.
    pub fn without_week(learner: &LearnerFigures, catalogue: &Catalogue) -> Self {
        Self::with_week(learner, catalogue, None)
    }

    fn with_week(learner: &LearnerFigures, catalogue: &Catalogue, week: Option<Message>) -> Self {
        let at_home = at_home(learner, catalogue);
        if learner.activity.is_empty() {
            let nothing = if learner.has_started() || learner.period.until().is_some() {
                msg!("report-no-work-in-period", name = &learner.name)
            } else {
                msg!("report-no-work", name = &learner.name)
            };
            return Self { opening: Some(nothing), points: Vec::new(), at_home };
        }
        let opening =
            learner.lately.stopped_on.map(|day| msg!("report-stopped", day = Message::date(day)));
        let well =
            if opening.is_some() { msg!("report-went-well") } else { msg!("report-going-well") };
        let next: Vec<Fact> = learner.weakest().take(NEXT_FACTS).collect();
        let points = [
            (well, going_well(learner)),
            (msg!("goal-title"), learner.goal.as_ref().map(|own| goal(own, week))),
            (msg!("report-can-do"), can_do(learner)),
            (msg!("report-next-facts"), (!next.is_empty()).then(|| with_answers(&next))),
            (msg!("report-slow"), slow(learner)),
            (msg!("report-faded"), faded(learner)),
            (msg!("report-checks"), checks::in_a_line(learner)),
            (msg!("report-what-happened"), without_trying(learner)),
            (msg!("report-hard"), hard(learner)),
        ];
        let points = points.into_iter().filter_map(|(label, text)| Some((label, text?))).collect();
        Self { opening, points, at_home }
    }
}

pub fn parts(learner: &LearnerFigures, catalogue: &Catalogue) -> Vec<Element> {
    let Brief { opening, mut points, at_home } = Brief::of(learner, catalogue);
    points.push((msg!("report-at-home"), at_home));
    opening.map(Element::Text).into_iter().chain([Element::Points(points)]).collect()
}

/// Only what the child did themselves is praised, and there may be nothing.
fn going_well(learner: &LearnerFigures) -> Option<Message> {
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
    let worked_out = activity.solved - activity.copied;
    let persistence = (worked_out > 0 && !learner.lately.is_mostly_shown())
        .then(|| msg!("report-well-persisted", count = worked_out));
    let practice = msg!("report-well-practised", name = &learner.name, days = activity.days);
    let has_tried = activity.tally.first_try + worked_out > 0 || !activity.games.is_empty();
    has_tried.then(|| {
        Message::joined([Some(practice), mastery, rate.or(persistence)].into_iter().flatten())
    })
}

/// The biggest facts that are fluent, or failing those, that have been right.
fn can_do(learner: &LearnerFigures) -> Option<Message> {
    let biggest = |facts: &[Fact]| phrases::facts(&facts[..facts.len().min(3)], 3);
    let fluent = learner.facts_that_are(ReportedState::Secure);
    if !fluent.is_empty() {
        return Some(msg!("report-can-known", count = fluent.len(), facts = biggest(&fluent)));
    }
    let right = [ReportedState::Learning, ReportedState::Slow]
        .map(|state| learner.facts_that_are(state))
        .concat();
    (!right.is_empty()).then(|| msg!("report-can-right", facts = biggest(&right)))
}

/// The week in hand is not yet missed.
fn goal(own: &GoalStanding, this_week: Option<Message>) -> Message {
    let judged = own
        .weeks
        .iter()
        .rev()
        .enumerate()
        .filter(|(back, week)| week.met || (*back > 0 && week.needed > 0));
    let (met, count) =
        judged.fold((0, 0), |(met, count), (_, week)| (met + usize::from(week.met), count + 1));
    let so_far = (count > 0).then(|| msg!("goal-weeks-met", met = met, count = count));
    Message::joined([Some(own.goal.in_words()), this_week, so_far].into_iter().flatten())
}

fn slow(learner: &LearnerFigures) -> Option<Message> {
    let slow: Vec<Fact> = learner.slowest().collect();
    let slowest = phrases::facts(&slow[..slow.len().min(SLOW_FACTS)], SLOW_FACTS);
    let more = slow.len().saturating_sub(SLOW_FACTS);
    (!slow.is_empty()).then(|| msg!("report-slow-facts", facts = slowest, more = more))
}

fn faded(learner: &LearnerFigures) -> Option<Message> {
    let faded = learner.facts_that_are(ReportedState::Faded);
    (!faded.is_empty()).then(|| msg!("report-faded-facts", facts = phrases::facts(&faded, 3)))
}

fn with_answers(facts: &[Fact]) -> Message {
    let sums = facts.iter().map(|fact| Arg::math(format!("{fact} = {}", fact.value())));
    msg!("report-next-facts-are", facts = Arg::list(sums))
}

/// Skips and shown answers, where they are most of what happened.
fn without_trying(learner: &LearnerFigures) -> Option<Message> {
    let lately = &learner.lately;
    let mark = learner.lately.mark;
    let is_all = mark.skipped + mark.shown == mark.attempts;
    let skips = (lately.mostly_skips() || (is_all && mark.skipped > 0))
        .then(|| msg!("report-lately-skips", count = mark.skipped, of = mark.attempts));
    let shown = (lately.is_mostly_shown() || (is_all && mark.shown > 0))
        .then(|| msg!("report-lately-shown", count = mark.shown, of = mark.attempts));
    (skips.is_some() || shown.is_some()).then(|| Message::joined(skips.into_iter().chain(shown)))
}

/// What the next facts and the skips have not already told.
fn hard(learner: &LearnerFigures) -> Option<Message> {
    let stuck = learner.stuck_on().count();
    let lessons = (stuck > 0).then(|| {
        msg!("report-hard-lessons", count = stuck, titles = phrases::titles(learner.stuck_on(), 2))
    });
    let slip = habit(learner).map(|slip| msg!("report-hard-slip", slip = phrases::slip(slip)));
    let colours = muddles_colours(learner).then(|| msg!("report-hard-colours"));
    let all: Vec<Message> = [lessons, slip, colours].into_iter().flatten().take(2).collect();
    let tally = learner.activity.tally;
    Some(match tally.percent() {
        _ if !all.is_empty() => Message::joined(all),
        _ if learner.weakest().chain(learner.slowest()).next().is_some()
            || faded(learner).is_some()
            || without_trying(learner).is_some() =>
        {
            return None;
        }
        _ if tally.attempts < ENOUGH_PUZZLES => msg!("report-hard-too-soon"),
        Some(percent @ ..GOOD_PERCENT) => msg!("report-hard-rate", percent = percent),
        _ => msg!("report-hard-nothing"),
    })
}

fn habit(learner: &LearnerFigures) -> Option<SlipKind> {
    let (slip, count) = *learner.mistakes.commonest_slips().first()?;
    (count >= HABIT).then_some(slip)
}

fn muddles_colours(learner: &LearnerFigures) -> bool {
    learner.mistakes.colour_faults() >= HABIT.max(learner.activity.tally.attempts / 20)
}

fn at_home(learner: &LearnerFigures, catalogue: &Catalogue) -> Message {
    let stuck_in = |game: GameKind| {
        let mut lessons = learner.stuck_on().filter_map(|stuck| catalogue.get(&stuck.id));
        lessons.any(|lesson| lesson.game() == game)
    };
    if let Some(with_cards) = learner.weakest().chain(learner.slowest()).next().and_then(with_cards)
    {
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
        _ if stuck_in(GameKind::Fibonacci) => msg!("report-home-fibonacci"),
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
