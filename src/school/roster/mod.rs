//! Class lists as they are really saved. A file becomes rows, the rows become pupils, and the
//! pupils are matched with the learners that there are. Nothing here writes anything.

mod cells;
mod columns;
mod delimited;
mod details;
mod encoding;
mod entries;
mod export;
mod heading;
mod leaving;
mod matching;
mod ods;
mod reading;
mod spelling;
mod table;
#[cfg(test)]
mod tests;
mod unheaded;
mod workbook;

pub use columns::Column;
pub use export::Part;
pub use matching::{Identity, Namesake, identify};
pub use reading::{Choices, Question, Reading, Seen, Snag};

use super::Name;
use crate::text::{Message, msg};

/// All that is taken from a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    /// Lists that stand side by side have several pupils in a row.
    pub row: usize,
    pub name: Name,
    pub school_id: Option<String>,
    pub classes: Vec<Name>,
}

/// Someone, or something, in a list that is not taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Omitted {
    pub row: usize,
    /// As the list has it.
    pub who: String,
    pub why: LeftOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LeftOut {
    Staff,
    Parent,
    Inactive,
    Left,
    /// An export gives them no role, as it does with a pupil's family.
    NoRole,
    /// An export has them in none of its classes.
    NoClass,
    TestPupil,
    FormulaError,
    /// A title, a total, or the heading again.
    NotAPupil,
    Repeat,
}

#[derive(Clone, Debug, Default)]
pub struct Roster {
    pub pupils: Vec<Pupil>,
    pub left_out: Vec<Omitted>,
}

impl Roster {
    /// The same id and name twice is one child. The same name without ids may be one or two.
    fn add(&mut self, pupil: Pupil) -> Result<(), Message> {
        let clashes = |earlier: &&mut Pupil| match (&earlier.school_id, &pupil.school_id) {
            (Some(one), Some(other)) => one == other,
            _ => earlier.classes == pupil.classes && earlier.name.is_same(&pupil.name),
        };
        match self.pupils.iter_mut().find(clashes) {
            None => self.pupils.push(pupil),
            Some(earlier) if !earlier.name.is_same(&pupil.name) => {
                return Err(msg!("roster-id-twice", name = &pupil.name, other = earlier.row));
            }
            // A column that has been copied.
            Some(earlier) if *earlier == pupil => {}
            Some(earlier) if earlier.school_id.is_some() && pupil.school_id.is_some() => {
                let Pupil { row, name, mut classes, .. } = pupil;
                classes.retain(|class| !earlier.classes.contains(class));
                earlier.classes.extend(classes);
                self.left_out.push(Omitted { row, who: name.to_string(), why: LeftOut::Repeat });
            }
            Some(earlier) => {
                return Err(msg!("roster-name-twice", name = &pupil.name, other = earlier.row));
            }
        }
        Ok(())
    }
}

impl LeftOut {
    /// The broad kind, as `why` has it in JSON.
    pub fn code(self) -> &'static str {
        match self {
            Self::Staff | Self::Parent | Self::NoRole => "staff",
            Self::Inactive | Self::Left | Self::NoClass => "inactive",
            Self::NotAPupil | Self::TestPupil | Self::FormulaError => "not-a-pupil",
            Self::Repeat => "repeat",
        }
    }

    pub fn message(self) -> Message {
        msg!("roster-why-left-out", why = <&str>::from(self))
    }
}

/// Whether a file in a zip or a folder is worth opening. A Mac adds hidden files of the same names.
pub fn may_hold_a_list(path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path).to_lowercase();
    let is_list = |ending| name.ends_with(ending);
    !name.starts_with(['.', '~']) && [".csv", ".tsv", ".txt", ".xlsx", ".ods"].iter().any(is_list)
}
