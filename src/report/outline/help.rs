//! Who needs help, in words.

use super::{Element, phrases};
use crate::lesson::{Catalogue, LessonId};
use crate::report::figures::{Action, ClassFigures, Concern, Need, Scope};
use crate::text::{Language, Message, msg};

pub fn parts(class: &ClassFigures, scope: Scope<'_>) -> Vec<Element> {
    if class.needs_help.is_empty() {
        return vec![Element::Text(msg!("report-needs-help-nobody"))];
    }
    let point = |concern: &Concern| {
        let words = concern.in_words(scope.catalogue, scope.language);
        (Message::verbatim(concern.label.as_str()), Message::joined(words))
    };
    let more = phrases::labels(class.also_need_help.iter().map(|concern| concern.label.as_str()));
    let more = more.map(|names| {
        Element::Text(msg!(
            "report-also-need-help",
            count = class.also_need_help.len(),
            names = names
        ))
    });
    [Element::Points(class.needs_help.iter().map(point).collect())]
        .into_iter()
        .chain(more)
        .collect()
}

impl Concern {
    /// The reason, and what to do.
    pub fn in_words(&self, catalogue: &Catalogue, language: Language) -> [Message; 2] {
        let title = |id: &LessonId| phrases::title(id, catalogue, language);
        let reason = match &self.reason {
            Need::NeverBegan => msg!("report-need-never-began"),
            Need::Skips { count, of } => msg!("report-lately-skips", count = *count, of = *of),
            Need::AnswersShown { count, of } => {
                msg!("report-lately-shown", count = *count, of = *of)
            }
            Need::Stuck { lesson, tally } => msg!(
                "report-need-stuck",
                title = title(lesson),
                right = tally.first_try,
                count = tally.attempts
            ),
            Need::Stopped { on } => msg!("report-stopped", day = Message::date(*on)),
            Need::Overdue { count } => msg!("report-need-overdue", count = *count),
            Need::WeakFacts { count, weakest, .. } => {
                msg!("report-need-facts", count = *count, facts = phrases::facts(weakest, 3))
            }
            Need::SlowFacts { count, slowest } => {
                msg!("report-need-slow", count = *count, facts = phrases::facts(slowest, 3))
            }
        };
        let action = match &self.action {
            Action::HelpToStart => msg!("report-do-start"),
            Action::SitWith { lesson } => msg!("report-do-sit-with", title = title(lesson)),
            Action::Assign { lesson } => {
                msg!("report-do-assign", title = title(lesson), id = lesson.as_str())
            }
            Action::Focus { topic } => msg!("report-do-focus", topic = topic.to_string()),
            Action::RemindOrExcuse { assignment } => {
                msg!("report-do-remind", id = assignment.as_str())
            }
        };
        [reason, action]
    }
}
