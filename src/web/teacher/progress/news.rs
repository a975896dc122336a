//! The summary that heads a child's page, for a teacher and for a parent.

use chrono::Weekday;

use super::marks::Chip;
use crate::report::{Brief, Period};
use crate::school::{GoalStanding, LearnerId, Profile};
use crate::text::msg;
use crate::web::teacher::labels::{due, titles};
use crate::web::{Failure, Visitor, Words};

/// How one child is getting on, in a minute's reading.
pub struct News {
    pub name: String,
    pub animal: u8,
    pub this_week: String,
    pub is_partial: bool,
    pub brief: Brief,
    pub goal: Option<GoalStanding>,
    pub due: Vec<Due>,
    pub learner: LearnerId,
    /// The id and the title of each.
    pub finished_sets: Vec<(String, String)>,
}

pub struct Due {
    pub title: String,
    pub when: String,
    pub chip: Chip,
}

impl News {
    pub fn of(
        Visitor { app, by, .. }: &Visitor,
        child: &Profile,
        w: Words,
    ) -> Result<Self, Failure> {
        let report = app.learner_report(by, child, Period::default(), w.language())?;
        let figures = &report.figures;
        let catalogue = app.catalogue(by)?;
        let today = app.today();
        let week = figures.activity.weeks.get(&today.week(Weekday::Mon).first_day());
        let week = week.copied().unwrap_or_default();
        let mut owed: Vec<_> = figures.assignments.iter().filter(|own| own.is_owed()).collect();
        owed.sort_by_key(|own| (own.due.is_none(), own.due));
        let owed = owed.into_iter().map(|own| Due {
            title: titles(&own.lessons, &own.titles, &catalogue, w),
            when: w.say(&due(own.due, today)),
            chip: Chip::of(own, w),
        });
        Ok(Self {
            name: child.label().to_string(),
            animal: child.animal().number(),
            this_week: w.say(&msg!(
                "parent-this-week",
                count = week.attempts,
                right = week.first_try
            )),
            is_partial: !figures.warnings.is_empty(),
            brief: Brief::without_week(figures, &catalogue),
            due: owed.collect(),
            goal: figures.goal.clone(),
            learner: child.id.clone(),
            finished_sets: app.home(by, child)?.finished_sets(w.language()),
        })
    }
}
