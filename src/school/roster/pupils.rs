//! What is read from a list: its pupils, and whoever is left out.

use std::fmt;

use crate::school::Name;
use crate::text::{Message, msg};

/// Where in a file somebody stands. It is written `7`, or `7.2` in the second of several lists
/// that stand side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct Place {
    pub row: usize,
    pub list: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    pub place: Place,
    pub name: Name,
    pub school_id: Option<String>,
    pub classes: Vec<Name>,
    pub groups: Vec<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Omitted {
    pub place: Place,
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
    NoClass,
    TestPupil,
    FormulaError,
    NotAPupil,
    Repeat,
    Unticked,
}

#[derive(Clone, Debug, Default)]
pub struct Roster {
    pub pupils: Vec<Pupil>,
    pub left_out: Vec<Omitted>,
}

impl Roster {
    /// The same id and name twice is one child. The same name without an id is two.
    pub(super) fn add(&mut self, mut pupil: Pupil) -> Result<(), Message> {
        let has_id = |it: &&mut Pupil| it.school_id.is_some() && it.school_id == pupil.school_id;
        let Some(earlier) = self.pupils.iter_mut().find(has_id) else {
            self.pupils.push(pupil);
            return Ok(());
        };
        if !earlier.name.is_same(&pupil.name) {
            return Err(msg!("roster-id-twice", name = &pupil.name, other = earlier.place.row));
        }
        pupil.classes.retain(|class| !earlier.classes.contains(class));
        pupil.groups.retain(|group| !earlier.groups.contains(group));
        earlier.classes.extend(pupil.classes);
        earlier.groups.extend(pupil.groups);
        let who = pupil.name.to_string();
        self.left_out.push(Omitted { place: pupil.place, who, why: LeftOut::Repeat });
        Ok(())
    }
}

impl LeftOut {
    pub fn message(self) -> Message {
        msg!("roster-why-left-out", why = <&str>::from(self))
    }
}

impl Place {
    pub fn says(self, cause: Message) -> Message {
        msg!("roster-row", row = self.to_string(), cause = cause)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.list == 1 { self.row.fmt(f) } else { write!(f, "{}.{}", self.row, self.list) }
    }
}

impl TryFrom<String> for Place {
    type Error = std::num::ParseIntError;

    fn try_from(written: String) -> Result<Self, Self::Error> {
        let (row, list) = written.split_once('.').unwrap_or((&written, "1"));
        Ok(Self { row: row.parse()?, list: list.parse()? })
    }
}
