//! Progress between two days: a page for a head teacher, or for a parents' evening.

use chrono::Datelike;

use super::phrases::{self, number};
use super::{Bar, Element, Outline, ReportTable, Section, advice};
use crate::progress::CheckScore;
use crate::report::figures::Scope;
use crate::report::figures::trend::{
    CheckChange, LEAST_ANSWERS, LEAST_DAYS, Part, ThenAndNow, Trend, TrendPoint,
};
use crate::text::{Message, msg};

pub fn of_trend(trend: &Trend, scope: Scope<'_>) -> Outline {
    let untimed = |heading, parts| Section { heading, period: None, parts };
    let mut sections = vec![untimed(msg!("progress-then-and-now"), then_and_now(trend))];
    sections.extend(chart(trend).map(|chart| untimed(chart_heading(trend), vec![chart])));
    if let Some(child) = &trend.child {
        sections.push(untimed(msg!("report-in-brief"), advice::parts(child, scope.catalogue)));
    } else if !trend.parts.is_empty() {
        sections.push(untimed(msg!("progress-each"), vec![table(trend)]));
    }
    Outline {
        title: msg!("progress-title", name = trend.name.as_str()),
        period: period(trend),
        notices: Vec::from_iter(trend.simulated.then(|| msg!("report-simulated"))),
        sections,
        footer: msg!("progress-footer"),
        is_for_home: trend.child.is_some(),
        is_one_page: true,
    }
}

/// For a whole report. `None` if there is too little work.
pub fn section(trend: &Trend) -> Option<Section> {
    let parts = vec![chart(trend)?, Element::Text(fluent(trend))];
    Some(Section::new(chart_heading(trend), &period(trend), parts))
}

fn period(trend: &Trend) -> Message {
    msg!("report-period", since = Message::date(trend.then), until = Message::date(trend.now))
}

fn chart_heading(trend: &Trend) -> Message {
    msg!("progress-chart", children = trend.whole.children)
}

fn chart(trend: &Trend) -> Option<Element> {
    let bar = |&TrendPoint { day, fluent }: &TrendPoint| Bar {
        day: day.day(),
        month: msg!("report-month", month = day.month()),
        count: fluent,
        in_words: msg!("progress-bar", day = phrases::short_date(day), count = fluent),
    };
    (!trend.weeks.is_empty()).then(|| Element::Chart(trend.weeks.iter().map(bar).collect()))
}

fn then_and_now(trend: &Trend) -> Vec<Element> {
    let whole = &trend.whole;
    let practice = msg!(
        "progress-practice",
        children = whole.children,
        days = whole.days,
        minutes = whole.minutes
    );
    let mut points =
        vec![(msg!("progress-fluent"), fluent(trend)), (msg!("report-practice"), practice)];
    points.extend(
        whole
            .checks
            .iter()
            .map(|check| (check.kind.check_title(), check_in_words(check, whole.children))),
    );
    vec![Element::Points(points)]
}

/// With what it rests on.
fn fluent(trend: &Trend) -> Message {
    let whole = &trend.whole;
    let Some((fluent, learnt)) = whole.fluent.zip(whole.learnt) else {
        return msg!("progress-too-little", answers = LEAST_ANSWERS, days = LEAST_DAYS);
    };
    let basis = (whole.children > 1).then(|| {
        msg!(
            "progress-rests-on",
            counted = whole.counted,
            children = whole.children,
            answers = LEAST_ANSWERS,
            days = LEAST_DAYS
        )
    });
    let figures = [
        msg!("progress-from-to", then = fluent.then, now = fluent.now),
        msg!("progress-learnt", then = learnt.then, now = learnt.now),
    ];
    Message::joined(figures.into_iter().chain(basis))
}

fn check_in_words(check: &CheckChange, children: usize) -> Message {
    let of = CheckScore::QUESTIONS;
    let latest = if children == 1 {
        msg!("progress-own-check", score = check.latest, of = of)
    } else {
        msg!("progress-check", score = check.latest, of = of, count = check.taken_by)
    };
    let moved = check.scores.map(|ThenAndNow { then, now }| {
        if children == 1 {
            msg!("progress-own-first-check", then = then)
        } else {
            msg!("progress-check-retaken", then = then, now = now, count = check.retaken_by)
        }
    });
    Message::joined([latest].into_iter().chain(moved))
}

fn table(trend: &Trend) -> Element {
    let kinds: Vec<_> = trend.whole.checks.iter().map(|check| check.kind).collect();
    let has_classes = trend.parts.iter().any(|part| part.figures.children != 1);
    let moved = |ThenAndNow { then, now }| Message::verbatim(format!("{then} → {now}"));
    let row = |Part { name, figures, .. }: &Part| {
        let mut cells = vec![Some(Message::verbatim(name.as_str()))];
        if has_classes {
            cells.push(Some(msg!(
                "report-part-of",
                part = figures.counted,
                count = figures.children
            )));
        }
        cells.extend([
            number(figures.days),
            number(figures.minutes),
            figures.fluent.map(moved),
            figures.learnt.map(moved),
        ]);
        let score =
            |check: &CheckChange| check.scores.map_or(Message::verbatim(check.latest), moved);
        cells.extend(kinds.iter().map(|kind| figures.check(*kind).map(score)));
        cells
    };
    let mut head = vec![msg!("report-column-name")];
    head.extend(has_classes.then(|| msg!("progress-counted")));
    head.extend([
        msg!("report-column-days"),
        msg!("report-column-minutes"),
        msg!("progress-fluent"),
        msg!("progress-once-hard"),
    ]);
    head.extend(kinds.iter().map(|kind| kind.check_title()));
    Element::Table(ReportTable { head, rows: trend.parts.iter().map(row).collect() })
}
