//! A learner's report, for a parent.

use super::phrases::{self, Times, number};
use super::{CourseSet, FactCell, FactNumber, Outline, Part, Section, Table, TimesTable};
use super::{advice, assignments, weeks};
use crate::lesson::Catalogue;
use crate::progress::Opponent;
use crate::puzzle::{Fact, Game};
use crate::report::figures::{GameResults, LearnerFigures, LessonFigures, Scope, State};
use crate::text::{Message, Voice, msg};

const SLIPS_SHOWN: usize = 4;

pub fn of_learner(learner: &LearnerFigures, scope: Scope<'_>) -> Outline {
    let activity = &learner.activity;
    let times = Times::new(scope, activity.first_day, activity.last_day);
    let during = |heading, parts| Section::new(heading, &times.during, parts);
    let so_far = |heading, parts| Section::new(heading, &times.so_far, parts);
    let in_brief = Section {
        heading: msg!("report-in-brief"),
        period: None,
        parts: advice::parts(learner, scope),
    };
    let has_puzzles = activity.tally.attempts > 0;
    let sections = [
        Some(in_brief),
        (!activity.is_empty()).then(|| during(msg!("report-practice"), practice(learner))),
        weeks::section(&activity.weeks),
        Some(so_far(msg!("report-course"), course(learner, scope))),
        learner.has_started().then(|| so_far(msg!("report-facts"), times_table(learner))),
        (!activity.is_empty()).then(|| during(msg!("report-slips"), slips(learner))),
        has_puzzles.then(|| during(msg!("report-hints"), hints(learner))),
        (!activity.games.is_empty()).then(|| during(msg!("report-games"), games(&activity.games))),
        assignments::of_learner(learner, scope)
            .map(|parts| Section::new(msg!("report-assignments"), &times.today, parts)),
    ];
    times.outline(
        msg!("report-title", name = learner.label.as_str()),
        learner.simulated,
        learner.warnings.iter().map(|warning| Message::verbatim(warning.as_str())),
        sections.into_iter().flatten().collect(),
    )
}

fn practice(learner: &LearnerFigures) -> Vec<Part> {
    let activity = &learner.activity;
    let (days, minutes, puzzles) = (activity.days, activity.minutes, activity.tally.attempts);
    let mut figures = vec![
        (Message::verbatim(days), msg!("report-days", count = days)),
        (Message::verbatim(minutes), msg!("report-minutes", count = minutes)),
        (Message::verbatim(puzzles), msg!("report-puzzles", count = puzzles)),
    ];
    figures.extend(phrases::percent(activity.tally).map(|rate| (rate, msg!("report-first-try"))));
    vec![Part::Figures(figures)]
}

fn course(learner: &LearnerFigures, scope: Scope<'_>) -> Vec<Part> {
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
    vec![Part::Course(sets), Part::key(State::of_lesson)]
}

fn times_table(learner: &LearnerFigures) -> Vec<Part> {
    if learner.facts.is_empty() {
        return vec![Part::Text(msg!("report-facts-none"))];
    }
    let meaning = |state: State| msg!("report-fact-state", state = state.code());
    let cell = |fact: Fact| {
        let (state, (a, b)) = (learner.fact_state(fact), fact.numbers());
        let tried = state != State::NotTried;
        FactCell {
            state,
            number: if tried { FactNumber::Product(a * b) } else { FactNumber::None },
        }
    };
    let listed = |state: State| {
        let facts = learner.facts.iter().filter(|own| own.state == state);
        let facts: Vec<Fact> = facts.map(|own| own.fact).collect();
        (!facts.is_empty())
            .then(|| (meaning(state), Message::verbatim(phrases::facts(&facts, usize::MAX))))
    };
    let in_words = State::ALL.into_iter().filter_map(listed).collect();
    let mut parts = vec![
        Part::TimesTable(TimesTable { rows: phrases::times_table(cell), in_words }),
        Part::key(meaning),
    ];
    if !learner.weak_facts.is_empty() {
        let facts = phrases::facts(&learner.weak_facts, 8);
        parts.push(Part::Text(msg!("report-facts-weakest", facts = facts)));
    }
    parts
}

fn slips(learner: &LearnerFigures) -> Vec<Part> {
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
        (false, _) => Part::Points(points),
        (true, true) => Part::Text(msg!("report-slips-no-mistakes")),
        (true, false) => Part::Text(msg!("report-slips-no-pattern")),
    }]
}

fn hints(learner: &LearnerFigures) -> Vec<Part> {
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
    let shown = (activity.shown > 0).then(|| msg!("report-shown", count = activity.shown));
    let skipped = (activity.skipped > 0).then(|| msg!("report-skipped", count = activity.skipped));
    vec![Part::Text(Message::joined([Some(used), shown, skipped].into_iter().flatten()))]
}

fn games(all: &[GameResults]) -> Vec<Part> {
    let row = |results: &GameResults| {
        let game = match results.game {
            Game::Twelve => msg!("game-twelve"),
            Game::Fibonacci => msg!("game-fibonacci"),
        };
        let opponent = match results.opponent {
            Opponent::Easy => "easy",
            Opponent::Steady => "steady",
            Opponent::Sharp => "sharp",
            Opponent::Friend => "friend",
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
    let mut parts = vec![Part::Table(Table { head, rows: all.iter().map(row).collect() })];
    let hints: u64 = all.iter().map(|results| results.hints).sum();
    let calculator: u64 = all.iter().map(|results| results.calculator).sum();
    if hints + calculator > 0 {
        parts.push(Part::Text(msg!("report-game-help", hints = hints, calculator = calculator)));
    }
    parts
}
