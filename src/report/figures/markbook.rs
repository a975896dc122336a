//! The markbook: a class's children by its assignments.

use std::collections::{BTreeMap, HashMap, HashSet};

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
        let mut all: BTreeMap<&AssignmentId, Vec<&AssignmentFigures>> = BTreeMap::new();
        for own in learners.iter().flat_map(|learner| &learner.assignments) {
            all.entry(&own.id).or_default().push(own);
        }
        let earlier: HashSet<&AssignmentId> = class.earlier_work().collect();
        let column = |each: Vec<&AssignmentFigures>| {
            let own = each[0];
            let is_foreign = matches!(&own.to, Assignee::Class(id) if !class.ids().contains(id));
            let is_in_period = !period.is_over_by(own.from)
                && own.everyones_due.is_none_or(|due| period.has_begun_by(due));
            (is_in_period
                && (!is_foreign || earlier.contains(&own.id) || 2 * each.len() > learners.len()))
            .then(|| MarkColumn {
                id: own.id.clone(),
                lessons: own.lessons.clone(),
                titles: own.titles.clone(),
                group: own.group.clone(),
                from: own.from,
                due: own.everyones_due,
                former: is_foreign && each.iter().all(|own| own.former),
            })
        };
        let mut columns: Vec<MarkColumn> = all.into_values().filter_map(column).collect();
        columns.sort_by_key(|column| (column.from, column.due));
        let row = |learner: &LearnerFigures| {
            let own: HashMap<_, _> = learner.assignments.iter().map(|own| (&own.id, own)).collect();
            let marks =
                columns.iter().map(|column| own.get(&column.id).copied().cloned()).collect();
            MarkRow { id: learner.id.clone(), label: learner.label.clone(), marks }
        };
        Self {
            name: class.name.clone(),
            simulated: learners.iter().any(|learner| learner.simulated),
            rows: learners.iter().map(row).collect(),
            columns,
        }
    }
}
