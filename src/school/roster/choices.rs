//! What a reading shows and asks the teacher, and what the teacher can say.

use std::collections::BTreeMap;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::pupils::Place;
use super::table::{Row, column};
use crate::files::{Encoding, Spelling};
use crate::school::Name;
use crate::text::{Message, msg};

/// Whatever is not said is worked out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    pub encoding: Option<Encoding>,
    /// A sheet of a workbook, or one of several files.
    pub sheet: Option<String>,
    /// For everyone, in place of the list's own classes.
    pub class: Option<Name>,
    /// By their index.
    pub columns: BTreeMap<usize, Column>,
    /// The number of the first row that is neither a title nor headings.
    pub first_row: Option<usize>,
    /// Whether the row at a place is a child to import.
    pub ticks: BTreeMap<Place, bool>,
}

impl Choices {
    /// Whether the teacher has pointed out the one column of this kind that a list has.
    pub(super) fn tells(&self, kind: Column) -> bool {
        let repeatable = [Column::Group, Column::Role, Column::Status, Column::Left];
        !repeatable.contains(&kind) && self.columns.values().any(|told| *told == kind)
    }
}

/// As much as was made out, even of a list that could not be read.
#[derive(Clone, Debug, Default)]
pub struct Seen {
    /// The sheets, or files, to choose from.
    pub sheets: Vec<String>,
    pub spellings: Vec<Spelling>,
    pub columns: Vec<Column>,
    /// Row 0, with empty cells, if there are none.
    pub headings: Row,
    /// The first rows under the headings.
    pub sample: Vec<Row>,
    /// What the teacher should know before agreeing.
    pub notes: Vec<Message>,
}

impl Seen {
    pub fn examples(&self, at: usize) -> Vec<&str> {
        column(&self.sample, at).take(3).collect()
    }

    pub fn column_name(&self, at: usize) -> Message {
        match self.headings.cell(at) {
            "" => msg!("roster-column-number", number = at + 1),
            heading => msg!("roster-column-headed", number = at + 1, heading = heading),
        }
    }
}

/// What a column holds. Two lists side by side have each of their columns twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Column {
    Name,
    GivenName,
    SurnamePrefix,
    FamilyName,
    SecondSurname,
    Id,
    Class,
    Group,
    Role,
    Status,
    Left,
    Ignored,
}

impl Column {
    /// In the order in which they are joined.
    pub const NAME_PARTS: [Self; 5] =
        [Self::GivenName, Self::Name, Self::SurnamePrefix, Self::FamilyName, Self::SecondSurname];

    pub fn message(self) -> Message {
        msg!("roster-column", column = <&str>::from(self))
    }
}

/// Why a list cannot be imported yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Snag {
    /// With none, the file itself must be changed.
    pub question: Option<Question>,
    pub why: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Sheet,
    AllColumns,
    /// What the column at this index holds, with what it may.
    Column(usize, Column),
    /// Whether this row is a child.
    Row(Place),
    /// This row cannot be imported: whether to go on without it.
    FaultyRow(Place),
    Class,
}

impl Question {
    pub(super) fn because(self, why: Message) -> Snag {
        Snag { question: Some(self), why }
    }
}

impl From<Message> for Snag {
    fn from(why: Message) -> Self {
        Self { question: None, why }
    }
}
