//! The fields of the form that sets work and changes it.

use chrono::NaiveDate;
use serde::Deserialize;

use crate::app::{self, AssignmentEntry, Objection, Owing};
use crate::lesson::LessonId;
use crate::school::{LearnerId, Looking, read_date, read_due};
use crate::web::filled;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct WorkForm {
    /// Only a form that has been shown has this. A link to the form has not.
    pub once: Option<String>,
    /// Of the work, when the form was first shown.
    pub version: Option<String>,
    /// On a child's page, the change is for all who have the work.
    pub everyone: bool,
    #[serde(rename = "lesson")]
    pub lessons: Vec<LessonId>,
    pub who: Recipients,
    /// Those whom new work is for, or those who are excused from work that is set.
    #[serde(rename = "child")]
    pub children: Vec<LearnerId>,
    pub from: String,
    pub due: String,
    pub until_mastered: bool,
    /// These four narrow the lessons that are offered.
    pub age: Option<i64>,
    pub topic: Option<String>,
    pub code: Option<String>,
    pub words: String,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(from = "String")]
pub enum Recipients {
    Class,
    Group(String),
    /// With no choice made, as when the chosen group has gone, nobody gets work by accident.
    #[default]
    Ticked,
}

impl From<String> for Recipients {
    fn from(value: String) -> Self {
        match value.strip_prefix("group ") {
            Some(name) => Self::Group(name.to_owned()),
            None if value == "class" => Self::Class,
            None => Self::Ticked,
        }
    }
}

impl WorkForm {
    pub fn from_work(set: &AssignmentEntry, owing: Vec<Owing>) -> Self {
        let excused = owing.into_iter().filter(|child| child.is_excused);
        Self {
            version: Some(set.version.clone()),
            lessons: set.assignment.lessons.clone(),
            children: excused.map(|child| child.learner.id).collect(),
            from: date_field(set.assignment.from),
            due: date_field(set.assignment.due),
            until_mastered: set.assignment.until_mastered,
            ..Self::default()
        }
    }

    pub fn from_childs_part(set: &AssignmentEntry, child: Owing) -> Self {
        let due = date_field(child.own_due.or(set.assignment.due));
        Self { due, ..Self::from_work(set, vec![child]) }
    }

    pub fn distinct_lessons(&self) -> Vec<LessonId> {
        let mut ids = Vec::new();
        for id in &self.lessons {
            if !ids.contains(id) {
                ids.push(id.clone());
            }
        }
        ids
    }

    pub fn first_day(&self, today: NaiveDate) -> app::Result<Option<NaiveDate>> {
        let day = filled(&self.from).map(|typed| read_date(typed, today, Looking::Ahead));
        Ok(day.transpose().map_err(Objection::Input)?)
    }

    pub fn due_day(
        &self,
        today: NaiveDate,
        from: Option<NaiveDate>,
    ) -> app::Result<Option<NaiveDate>> {
        let day = filled(&self.due).map(|typed| read_due(typed, today, from));
        Ok(day.transpose().map_err(Objection::Input)?)
    }

    pub fn is_for_group(&self, name: &str) -> bool {
        matches!(&self.who, Recipients::Group(chosen) if chosen == name)
    }
}

fn date_field(day: Option<NaiveDate>) -> String {
    day.map(|day| day.to_string()).unwrap_or_default()
}
