//! What importing a class list does, as a preview shows it.

use serde::Serialize;

use crate::school::roster::{Column, Omitted, Place, Pupil, Seen};
use crate::text::{Arg, Message, msg};

pub struct RosterPlan {
    pub pupils: Vec<(Pupil, RowEffect)>,
    pub left_out: Vec<Omitted>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum RowEffect {
    New,
    /// A learner who was removed, and stays so.
    Removed,
    Joins,
    Updated,
    Unchanged,
}

impl RowEffect {
    /// Whether a learner who is here already is changed.
    pub fn changes_a_learner(self) -> bool {
        matches!(self, Self::Joins | Self::Updated)
    }
}

impl RosterPlan {
    /// What became of the headings, and of each column.
    pub fn account_of_columns(seen: &Seen) -> Vec<Message> {
        let mut read = Vec::new();
        let mut unread = Vec::new();
        for (at, kind) in seen.columns.iter().enumerate() {
            let column = seen.column_name(at);
            let is_empty = seen.headings.cell(at).is_empty() && seen.examples(at).is_empty();
            if *kind != Column::Ignored {
                read.push(msg!("roster-column-taken", column = column, kind = kind.message()));
            } else if !is_empty {
                unread.push(column);
            }
        }
        let mut lines = Vec::new();
        if seen.headings.number > 0 {
            lines.push(msg!("roster-headings-row", row = seen.headings.number));
        }
        lines.push(msg!("roster-columns-taken", columns = Arg::list(read)));
        if !unread.is_empty() {
            lines.push(msg!("roster-columns-unread", columns = Arg::list(unread)));
        }
        lines
    }

    /// A line for each row, in the order of the file.
    pub fn account_of_rows(&self) -> Vec<Message> {
        let mut lines: Vec<(Place, Message)> = Vec::new();
        for (pupil, effect) in &self.pupils {
            let mut who = Message::verbatim(&pupil.name);
            if let Some(id) = pupil.school_id.as_deref() {
                who = msg!("learner-namesake", name = &pupil.name, detail = id);
            }
            let who = msg!("roster-in-classes", who = who, classes = Self::classes_of(pupil));
            lines.push((pupil.place, msg!("roster-fate", who = who, fate = <&str>::from(effect))));
        }
        for Omitted { place, who, why } in &self.left_out {
            lines.push((*place, msg!("roster-left-out", who = who.as_str(), why = why.message())));
        }
        lines.sort_by_key(|(place, _)| *place);
        lines.into_iter().map(|(place, line)| place.says(line)).collect()
    }

    /// With any groups.
    pub fn classes_of(pupil: &Pupil) -> Message {
        let classes = Arg::list(&pupil.classes);
        if pupil.groups.is_empty() {
            return Message::verbatim(classes);
        }
        msg!("roster-with-groups", classes = classes, groups = Arg::list(&pupil.groups))
    }
}
