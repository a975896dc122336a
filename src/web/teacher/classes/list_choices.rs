//! What a class list's form says: the list itself, and the teacher's corrections to its reading.
//! The list travels in the form until it is confirmed, so the server keeps nothing of it.

use std::collections::{BTreeMap, BTreeSet};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;

use crate::app::{Error, Upload};
use crate::school::roster::{Choices, Place};
use crate::text::msg;
use crate::web::Words;
use crate::web::teacher::refusals::{name_from, unfit};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct ListForm {
    pub class: String,
    /// Pasted in place of a file.
    pub names: String,
    held_name: Vec<String>,
    held: Vec<String>,
    pub sheet: String,
    /// The sheet that was on show. What was said of its rows and columns is not true of another.
    was_sheet: String,
    pub encoding: String,
    pub first_row: String,
    /// From the left. An empty one leaves a column as it is read.
    column: Vec<String>,
    /// The rows that the teacher has ticked or unticked before, or has just been asked about.
    keep: BTreeSet<Place>,
    skip: BTreeSet<Place>,
    /// The boxes as they are, and as they were shown.
    ticked: BTreeSet<Place>,
    was_ticked: BTreeSet<Place>,
    /// For each doubt, the value of the option that was chosen.
    pub who: Vec<String>,
    pub namesakes: String,
    /// The [`fingerprint`] of the reading that was on show.
    pub shown: String,
    pub confirm: bool,
}

impl ListForm {
    /// The files that were chosen, or the names that were pasted, or what the preview sent back.
    pub fn list(&self, mut files: Vec<Upload>, w: Words) -> Vec<Upload> {
        for (name, held) in self.held_name.iter().zip(&self.held) {
            files.extend(STANDARD.decode(held).map(|bytes| Upload { name: name.into(), bytes }));
        }
        if files.is_empty() && !self.names.trim().is_empty() {
            files.push(Upload::pasted(&w.say(&msg!("list-pasted")), &self.names));
        }
        files
    }

    /// What has been said of columns and rows, which is kept even if something typed is refused.
    pub fn table_choices(&self) -> Choices {
        if self.sheet != self.was_sheet {
            return Choices::default();
        }
        let columns =
            self.column.iter().enumerate().filter_map(|(at, kind)| Some((at, kind.parse().ok()?)));
        let mut ticks = BTreeMap::new();
        ticks.extend(self.keep.iter().map(|place| (*place, true)));
        ticks.extend(self.skip.iter().map(|place| (*place, false)));
        for place in self.ticked.symmetric_difference(&self.was_ticked) {
            ticks.insert(*place, self.ticked.contains(place));
        }
        Choices { columns: columns.collect(), ticks, ..Choices::default() }
    }

    pub fn choices(&self) -> Result<Choices, Error> {
        let row = |typed: &str| typed.parse().map_err(|_| unfit(msg!("list-not-a-row")));
        let first_row = given(&self.first_row).filter(|_| self.sheet == self.was_sheet);
        Ok(Choices {
            class: given(&self.class).map(name_from).transpose()?,
            sheet: given(&self.sheet).map(str::to_owned),
            encoding: given(&self.encoding).map(str::parse).transpose().map_err(unfit)?,
            first_row: first_row.map(row).transpose()?,
            ..self.table_choices()
        })
    }
}

fn given(typed: &str) -> Option<&str> {
    Some(typed.trim()).filter(|typed| !typed.is_empty())
}

/// Differs between two readings unless they differ only in ticks, whose effect is plain to see.
pub fn fingerprint(choices: &Choices) -> String {
    let Choices { class, sheet, encoding, first_row, columns, ticks: _ } = choices;
    format!("{:?}", (class, sheet, encoding, first_row, columns))
}

/// A file's name and bytes, as hidden fields hold them.
pub fn held(file: &Upload) -> (String, String) {
    (file.name.to_string_lossy().into_owned(), STANDARD.encode(&file.bytes))
}
