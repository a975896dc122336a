//! The markbook: a class's children by its assignments.

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;
use serde::Serialize;

use super::{AssignmentFigures, LearnerFigures, Period};
use crate::lesson::LessonId;
use crate::school::{Assignee, AssignmentId, Class, LearnerId, Name};

#[derive(Clone, Debug, Serialize)]
pub struct Markbook {
    pub name: Name,
    pub simulated: bool,
    /// Oldest first.
    pub columns: Vec<MarkColumn>,
    /// In order of name.
    pub rows: Vec<MarkRow>,
}

#[derive(Clone, Debug, Serialize)]
pub struct MarkColumn {
    pub id: AssignmentId,
    pub lessons: Vec<LessonId>,
    #[serde(skip)]
    pub titles: Vec<String>,
    pub group: Option<Name>,
    pub from: NaiveDate,
    pub due: Option<NaiveDate>,
    /// Whether it was set in the class that these children moved up from.
    pub former: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct MarkRow {
    pub id: LearnerId,
    #[serde(rename = "name")]
    pub label: String,
    /// One for each column. `None` where the work was never this child's.
    pub marks: Vec<Option<AssignmentFigures>>,
}

impl Markbook {
    /// The work of the period that was set for the class or its children. Another class's is here
    /// if they moved up with it or most of them had it, so one newcomer does not bring a year of
    /// empty columns.
    pub fn of(class: &Class, learners: &[LearnerFigures], period: Period) -> Self {
        let mut all: HashMap<&AssignmentId, Vec<(usize, &AssignmentFigures)>> = HashMap::new();
        for (row, learner) in learners.iter().enumerate() {
            learner
                .assignments
                .iter()
                .for_each(|own| all.entry(&own.id).or_default().push((row, own)));
        }
        let earlier: HashSet<&AssignmentId> = class.earlier_work().collect();
        let is_foreign = |own: &AssignmentFigures| matches!(&own.to, Assignee::Class(id) if !class.ids().contains(id));
        let mut shown: Vec<_> = all.into_values().collect();
        shown.retain(|each| {
            let own = each[0].1;
            let is_in_period = !period.is_over_by(own.from)
                && own.everyones_due.is_none_or(|due| period.has_begun_by(due));
            is_in_period
                && (!is_foreign(own)
                    || earlier.contains(&own.id)
                    || 2 * each.len() > learners.len())
        });
        shown.sort_by_key(|each| (each[0].1.from, each[0].1.everyones_due, &each[0].1.id));
        let empty_row = |learner: &LearnerFigures| MarkRow {
            id: learner.id.clone(),
            label: learner.label.clone(),
            marks: vec![None; shown.len()],
        };
        let mut rows: Vec<MarkRow> = learners.iter().map(empty_row).collect();
        let mut columns = Vec::new();
        for each in &shown {
            for (row, own) in each {
                rows[*row].marks[columns.len()] = Some((*own).clone());
            }
            let own = each[0].1;
            columns.push(MarkColumn {
                id: own.id.clone(),
                lessons: own.lessons.clone(),
                titles: own.titles.clone(),
                group: own.group.clone(),
                from: own.from,
                due: own.everyones_due,
                former: is_foreign(own) && each.iter().all(|(_, own)| own.former),
            });
        }
        Self {
            name: class.name.clone(),
            simulated: learners.iter().any(|learner| learner.simulated),
            columns,
            rows,
        }
    }
}
