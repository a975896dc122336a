//! A class's report, for a teacher.

use super::phrases::{self, Times, label, number};
use super::{Element, FactCell, FactNumber, LessonGrid, Outline, ReportTable, Section};
use super::{assignments, checks, help, trend};
use crate::fact::{Fact, Operation};
use crate::report::figures::trend::Trend;
use crate::report::figures::{ClassFigures, LearnerFigures, ReportedState, Scope, SharedFact};
use crate::text::{Arg, Message, msg};

const SHARED_SHOWN: usize = 5;

pub fn of_class(class: &ClassFigures, scope: Scope<'_>) -> Outline {
    let activities = || class.learners.iter().map(|learner| &learner.activity);
    let first_day = activities().filter_map(|activity| activity.first_day).min();
    let times = Times::new(scope, first_day, activities().filter_map(|own| own.last_day).max());
    let during = |heading, parts| Section::new(heading, &times.during, parts);
    let so_far = |heading, parts| Section::new(heading, &times.so_far, parts);
    let sections = [
        Some(during(msg!("report-in-brief"), in_brief(class))),
        (class.learners.first())
            .map(|_| so_far(msg!("report-needs-help"), help::parts(class, scope))),
        assignments::of_class(&class.markbook, scope)
            .map(|parts| Section::new(msg!("report-assignments"), &times.today, parts)),
        assignments::latest_marks(&class.markbook)
            .map(|parts| Section::new(msg!("report-markbook"), &times.today, parts)),
        grid(class).map(|parts| so_far(msg!("report-grid"), parts)),
        facts(class, Operation::Plus).map(|parts| so_far(msg!("report-class-sums"), parts)),
        facts(class, Operation::Times).map(|parts| so_far(msg!("report-class-facts"), parts)),
        checks::of_class(class).map(|parts| during(msg!("report-checks"), parts)),
        slips(class).map(|parts| during(msg!("report-class-slips"), parts)),
        trend::section(&Trend::of(class.name.as_str(), &Vec::from_iter(&class.learners), scope)),
        first_day.map(|_| during(msg!("report-each-learner"), each_learner(class))),
    ];
    let unread = class
        .unreadable
        .iter()
        .map(|unread| msg!("report-left-out", name = &unread.label, why = unread.message.as_str()));
    let damage = class.learners.iter().flat_map(|learner| {
        (learner.warnings.iter())
            .map(|why| msg!("report-partly-read", name = label(learner), why = why.as_str()))
    });
    times.outline(
        msg!("report-class-title", name = &class.name),
        class.simulated,
        unread.chain(damage),
        sections.into_iter().flatten().collect(),
    )
}

fn names(class: &ClassFigures, fits: impl Fn(&LearnerFigures) -> bool) -> Option<Message> {
    phrases::names(class.learners.iter().filter(|learner| fits(learner)))
}

fn in_brief(class: &ClassFigures) -> Vec<Element> {
    if class.learners.is_empty() {
        return vec![Element::Text(msg!("report-class-empty"))];
    }
    let active = class.learners.iter().filter(|learner| !learner.activity.is_empty()).count();
    let minutes =
        class.learners.iter().map(|own| own.activity.minutes).fold(0, u64::saturating_add);
    let mut figures = vec![
        (
            msg!("report-part-of", part = active, count = class.learners.len()),
            msg!("report-practised"),
        ),
        (Message::verbatim(minutes), msg!("report-minutes", count = minutes)),
        (
            Message::verbatim(class.tally.attempts),
            msg!("report-puzzles", count = class.tally.attempts),
        ),
    ];
    figures.extend(
        phrases::percent(class.answered()).map(|rate| (rate, msg!("report-first-try-of-answers"))),
    );
    let widely_weak: Vec<Fact> = class.teach_together.iter().map(|shared| shared.fact).collect();
    let together = (!widely_weak.is_empty())
        .then(|| Message::verbatim(phrases::facts(&widely_weak, SHARED_SHOWN)));
    let points = [
        (msg!("report-stuck"), names(class, |own| own.stuck_now().next().is_some())),
        (msg!("report-skipping"), names(class, |own| own.lately.mostly_skips())),
        (msg!("report-not-started"), names(class, |own| !own.has_started())),
        (msg!("report-idle"), names(class, |own| own.has_started() && own.activity.is_empty())),
        (
            msg!("report-away"),
            names(class, |own| own.lately.stopped_on.is_some() && !own.activity.is_empty()),
        ),
        (
            msg!("report-overdue"),
            names(class, |own| own.assignments.iter().any(|one| one.is_overdue())),
        ),
        (msg!("report-teach-together"), together),
    ];
    let points = points.into_iter().filter_map(|(label, text)| Some((label, text?)));
    vec![Element::Figures(figures), Element::Points(points.collect())]
}

fn grid(class: &ClassFigures) -> Option<Vec<Element>> {
    let lessons = Some(class.lessons_tried()).filter(|lessons| !lessons.is_empty())?;
    let row = |own: &LearnerFigures| {
        (label(own), lessons.iter().map(|lesson| own.lesson_state(&lesson.id)).collect())
    };
    let grid = LessonGrid {
        lessons: lessons.iter().map(|lesson| Message::verbatim(lesson.title.as_str())).collect(),
        rows: class.learners.iter().map(row).collect(),
    };
    Some(vec![
        Element::Grid(grid),
        Element::key(ReportedState::OF_LESSONS, ReportedState::of_lesson),
    ])
}

fn facts(class: &ClassFigures, operation: Operation) -> Option<Vec<Element>> {
    let tried = if operation == Operation::Times { &class.facts } else { &class.sum_facts };
    tried.first()?;
    let cell = |fact: Fact| match tried.iter().find(|shared| shared.fact == fact) {
        None => FactCell { state: ReportedState::NotTried, number: FactNumber::None },
        Some(shared @ SharedFact { weak: 0, .. }) => {
            FactCell { state: shared.state(), number: FactNumber::None }
        }
        Some(shared) => {
            FactCell { state: shared.state(), number: FactNumber::Learners(shared.weak) }
        }
    };
    let point = |shared: &SharedFact| {
        let who = names(class, |own| own.fact_state(shared.fact) == ReportedState::Hard)?;
        let fact = phrases::fact(shared.fact);
        Some((
            msg!("report-shared-fact", fact = fact, weak = shared.weak, tried = shared.tried),
            who,
        ))
    };
    Some(vec![
        Element::Facts(phrases::fact_table(operation, cell)),
        Element::key(ReportedState::OF_FACTS, |state| {
            msg!("report-class-fact-state", state = state.code())
        }),
        Element::Points(tried.iter().take(SHARED_SHOWN).filter_map(point).collect()),
    ])
}

fn slips(class: &ClassFigures) -> Option<Vec<Element>> {
    class.shared_slips.first()?;
    let rows = class.shared_slips.iter().take(SHARED_SHOWN).map(|shared| {
        let example =
            class.learners.iter().find_map(|own| own.mistakes.examples(shared.slip).first());
        vec![
            Some(phrases::slip(shared.slip)),
            number(shared.learners),
            number(shared.count),
            example.map(phrases::example),
        ]
    });
    let head = vec![
        msg!("report-column-slip-kind"),
        msg!("report-column-learners"),
        msg!("report-column-times"),
        msg!("report-column-example"),
    ];
    Some(vec![Element::Table(ReportTable { head, rows: rows.collect() })])
}

fn each_learner(class: &ClassFigures) -> Vec<Element> {
    let any_games = class.learners.iter().any(|own| !own.activity.games.is_empty());
    let columns = 7 + usize::from(any_games);
    let row = |own: &LearnerFigures| {
        let activity = &own.activity;
        let won: usize = activity.games.iter().map(|results| results.won).sum();
        let finished: usize = activity.games.iter().map(|results| results.finished()).sum();
        let counted = |count: Arg| number(count).filter(|_| !activity.is_empty());
        let cells = [
            Some(label(own)),
            counted(activity.tally.attempts.into()),
            phrases::percent(activity.tally),
            counted(activity.days.into()),
            counted(activity.minutes.into()),
            counted(activity.hints.into()),
            Some(activity.last_day.map_or(msg!("report-no-practice"), phrases::short_date)),
            (finished > 0).then(|| msg!("report-part-of", part = won, count = finished)),
        ];
        cells[..columns].to_vec()
    };
    let head = [
        msg!("report-column-name"),
        msg!("report-column-puzzles"),
        msg!("report-column-rate"),
        msg!("report-column-days"),
        msg!("report-column-minutes"),
        msg!("report-column-hints"),
        msg!("report-column-last-day"),
        msg!("report-column-games-won"),
    ];
    let rows = class.learners.iter().map(row).collect();
    vec![Element::Table(ReportTable { head: head[..columns].to_vec(), rows })]
}
