//! A learner's report, for a parent.

use super::phrases::{self, Times, number};
use super::{CourseSet, Element, FactCell, FactNumber, FactTable, Outline, ReportTable, Section};
use super::{advice, assignments, checks, trend};
use crate::fact::{Fact, Operation};
use crate::lesson::Catalogue;
use crate::progress::{Opponent, Support};
use crate::puzzle::GameKind;
use crate::report::figures::trend::Trend;
use crate::report::figures::{GameResults, LearnerFigures, LessonFigures, ReportedState, Scope};
use crate::text::{Message, Voice, msg};

const SLIPS_SHOWN: usize = 4;
/// What fits on a handout's page.
const ASSIGNMENTS_ON_A_PAGE: usize = 4;

pub fn of_learner(learner: &LearnerFigures, scope: Scope<'_>) -> Outline {
    let activity = &learner.activity;
    framed(learner, scope, |times| {
        let during = |heading, parts| Section::new(heading, &times.during, parts);
        let has_puzzles = activity.tally.attempts > 0;
        vec![
            trend::section(&Trend::of(&learner.label, &[learner], scope)),
            Some(Section::new(msg!("report-course"), &times.so_far, course(learner, scope))),
            fact_section(learner, Operation::Plus, times),
            fact_section(learner, Operation::Times, times),
            checks::of_learner(learner).map(|parts| during(msg!("report-checks"), parts)),
            (!activity.is_empty()).then(|| during(msg!("report-slips"), slips(learner))),
            has_puzzles.then(|| during(msg!("report-hints"), hints(learner))),
            (!activity.games.is_empty())
                .then(|| during(msg!("report-games"), games(&activity.games))),
            assignments::of_learner(&learner.assignments.iter().collect::<Vec<_>>())
                .map(|parts| Section::new(msg!("report-assignments"), &times.today, parts)),
        ]
    })
}

/// The report cut down to one printed page: one grid of facts, and the latest assignments.
pub fn handout(learner: &LearnerFigures, scope: Scope<'_>) -> Outline {
    let usual = if learner.facts.is_empty() { Operation::Plus } else { Operation::Times };
    let operation =
        learner.weakest().chain(learner.slowest()).next().map_or(usual, |fact| fact.operation());
    let mut latest: Vec<_> = learner.assignments.iter().filter(|own| !own.former).collect();
    latest.sort_by_key(|own| own.from);
    latest.drain(..latest.len().saturating_sub(ASSIGNMENTS_ON_A_PAGE));
    framed(learner, scope, |times| {
        vec![
            fact_section(learner, operation, times),
            assignments::of_learner(&latest)
                .map(|parts| Section::new(msg!("report-latest-assignments"), &times.today, parts)),
        ]
    })
}

/// The title and the first two sections, and then the rest.
fn framed(
    learner: &LearnerFigures,
    scope: Scope<'_>,
    rest: impl FnOnce(&Times) -> Vec<Option<Section>>,
) -> Outline {
    let activity = &learner.activity;
    let times = Times::new(scope, activity.first_day, activity.last_day);
    let parts = advice::parts(learner, scope.catalogue);
    let in_brief = Section { heading: msg!("report-in-brief"), period: None, parts };
    let practice = (!activity.is_empty())
        .then(|| Section::new(msg!("report-practice"), &times.during, practice(learner)));
    let sections = [Some(in_brief), practice].into_iter().chain(rest(&times)).flatten().collect();
    let outline = times.outline(
        msg!("report-title", name = learner.label.as_str()),
        learner.simulated,
        learner.warnings.iter().map(|why| msg!("report-damage", why = why.as_str())),
        sections,
    );
    Outline { is_for_home: true, ..outline }
}

fn fact_section(learner: &LearnerFigures, operation: Operation, times: &Times) -> Option<Section> {
    let heading =
        if operation == Operation::Times { msg!("report-facts") } else { msg!("report-sums") };
    facts(learner, operation).map(|parts| Section::new(heading, &times.so_far, parts))
}

fn practice(learner: &LearnerFigures) -> Vec<Element> {
    let activity = &learner.activity;
    let days = activity.days;
    let minutes = activity.minutes;
    let puzzles = activity.tally.attempts;
    let mut figures = vec![
        (Message::verbatim(days), msg!("report-days", count = days)),
        (Message::verbatim(minutes), msg!("report-minutes", count = minutes)),
        (Message::verbatim(puzzles), msg!("report-puzzles", count = puzzles)),
    ];
    figures.extend(phrases::percent(activity.tally).map(|rate| (rate, msg!("report-first-try"))));
    vec![Element::Figures(figures)]
}

fn course(learner: &LearnerFigures, scope: Scope<'_>) -> Vec<Element> {
    let set = |title: Message, lessons: Vec<&LessonFigures>| CourseSet {
        title,
        mastered: msg!(
            "report-set-mastered",
            mastered = lessons.iter().filter(|lesson| lesson.mastered).count(),
            count = lessons.len()
        ),
        lessons: (lessons.iter())
            .map(|lesson| (Message::verbatim(lesson.title.as_str()), lesson.state))
            .collect(),
    };
    let mut sets = Vec::new();
    for (id, lessons) in scope.catalogue.sets() {
        let within = |own: &&LessonFigures| lessons.iter().any(|lesson| lesson.id == own.id);
        let title = Catalogue::set_title(id, Voice::new(scope.language));
        sets.push(set(title, learner.lessons.iter().filter(within).collect()));
    }
    let others: Vec<_> = learner.lessons.iter().skip(scope.catalogue.lessons().len()).collect();
    if !others.is_empty() {
        sets.push(set(msg!("report-other-lessons"), others));
    }
    let untested = learner.mastered().filter(|lesson| lesson.facts_left > 0);
    let untested: Vec<_> = untested.collect();
    let caveat = (!untested.is_empty()).then(|| {
        Element::Text(msg!("report-mastered-facts-left", titles = phrases::titles(untested, 3)))
    });
    [Element::Course(sets), Element::key(ReportedState::OF_LESSONS, ReportedState::of_lesson)]
        .into_iter()
        .chain(caveat)
        .collect()
}

fn facts(learner: &LearnerFigures, operation: Operation) -> Option<Vec<Element>> {
    let tried = Some(learner.facts_of(operation)).filter(|tried| !tried.is_empty())?;
    let meaning = |state: ReportedState| msg!("report-fact-state", state = state.code());
    let cell = |fact: Fact| match learner.fact_state(fact) {
        ReportedState::NotTried => {
            FactCell { state: ReportedState::NotTried, number: FactNumber::None }
        }
        state => FactCell { state, number: FactNumber::Answer(fact.value()) },
    };
    let listed = |state: ReportedState| {
        let facts: Vec<Fact> =
            tried.iter().filter(|own| own.state == state).map(|own| own.fact).collect();
        (!facts.is_empty())
            .then(|| (meaning(state), Message::verbatim(phrases::facts(&facts, usize::MAX))))
    };
    let in_words = ReportedState::OF_FACTS.iter().copied().filter_map(listed).collect();
    let weak: Vec<Fact> = learner.weakest().filter(|fact| fact.operation() == operation).collect();
    let slow: Vec<Fact> = learner.slowest().filter(|fact| fact.operation() == operation).collect();
    let sentences = [
        Some(msg!(
            "report-known-means",
            seconds = if learner.supports.contains(&Support::MoreTime) { 12 } else { 6 }
        )),
        (!weak.is_empty()).then(|| {
            msg!("report-facts-weakest", facts = phrases::facts(&weak, advice::NEXT_FACTS))
        }),
        (!slow.is_empty()).then(|| msg!("report-facts-slowest", facts = phrases::facts(&slow, 5))),
    ];
    let table = FactTable { in_words, ..phrases::fact_table(operation, cell) };
    let sentences = sentences.into_iter().flatten().map(Element::Text);
    Some(
        [Element::Facts(table), Element::key(ReportedState::OF_FACTS, meaning)]
            .into_iter()
            .chain(sentences)
            .collect(),
    )
}

fn slips(learner: &LearnerFigures) -> Vec<Element> {
    let mistakes = &learner.mistakes;
    let point = |(slip, count)| {
        let label = msg!("report-slip-count", slip = phrases::slip(slip), count = count);
        (label, Message::joined(mistakes.examples(slip).iter().take(2).map(phrases::example)))
    };
    let mut points: Vec<_> =
        mistakes.commonest_slips().into_iter().take(SLIPS_SHOWN).map(point).collect();
    if let count @ 1.. = mistakes.colour_faults() {
        let label = msg!("report-slip-count", slip = msg!("report-colours"), count = count);
        points.push((label, msg!("report-colours-rule")));
    }
    vec![match (points.is_empty(), mistakes.faults.is_empty()) {
        (false, _) => Element::Points(points),
        (true, true)
            if learner.activity.tally.first_try == 0 && learner.activity.tally.attempts > 0 =>
        {
            Element::Text(msg!("report-slips-nothing-to-tell"))
        }
        (true, true) => Element::Text(msg!("report-slips-no-mistakes")),
        (true, false) => Element::Text(msg!("report-slips-no-pattern")),
    }]
}

fn hints(learner: &LearnerFigures) -> Vec<Element> {
    let activity = &learner.activity;
    let used = match activity.hints {
        0 => msg!("report-hints-none"),
        hints => msg!(
            "report-hints-used",
            hints = hints,
            hinted = activity.hinted,
            count = activity.tally.attempts
        ),
    };
    let shown = activity.shown + activity.copied;
    let shown = (shown > 0).then(|| msg!("report-shown", count = shown));
    let skipped = (activity.skipped > 0).then(|| msg!("report-skipped", count = activity.skipped));
    vec![Element::Text(Message::joined([Some(used), shown, skipped].into_iter().flatten()))]
}

fn games(all: &[GameResults]) -> Vec<Element> {
    let row = |results: &GameResults| {
        let game = match results.game {
            GameKind::Twelve => msg!("game-twelve"),
            GameKind::Fibonacci => msg!("game-fibonacci"),
        };
        let opponent = match results.opponent {
            Opponent::Easy => "easy",
            Opponent::Steady => "steady",
            Opponent::Sharp => "sharp",
            Opponent::Matched => "matched",
            Opponent::Friend | Opponent::Nobody => "friend",
        };
        let name = msg!("report-game-against", game = game, opponent = opponent);
        let counts = [results.won, results.lost, results.drawn, results.unfinished];
        [Some(name)].into_iter().chain(counts.map(number)).collect()
    };
    let head = vec![
        msg!("report-column-game"),
        msg!("report-column-won"),
        msg!("report-column-lost"),
        msg!("report-column-drawn"),
        msg!("report-column-unfinished"),
    ];
    let mut parts = vec![Element::Table(ReportTable { head, rows: all.iter().map(row).collect() })];
    let hints: u64 = all.iter().map(|results| results.hints).sum();
    let calculator: u64 = all.iter().map(|results| results.calculator).sum();
    if hints + calculator > 0 {
        parts.push(Element::Text(msg!("report-game-help", hints = hints, calculator = calculator)));
    }
    parts
}
