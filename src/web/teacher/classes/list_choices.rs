//! What a class list's form says: the list itself, and the teacher's corrections to its reading.
//! The list travels in the form until it is confirmed, so the server keeps nothing of it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::app::{Error, Upload};
use crate::school::roster::Choices;
use crate::text::msg;
use crate::web::server::files::Parcel;
use crate::web::teacher::refusals::{name_from, unfit};
use crate::web::{Fields, Words};

/// The fields that change how a list is read.
const CORRECTIONS: [&str; 5] = ["class", "sheet", "encoding", "first-row", "column"];

/// The files that were chosen, or the names that were pasted, or what the preview sent back.
pub fn list_in(Parcel { fields, files }: Parcel<Fields>, w: Words) -> (Fields, Vec<Upload>) {
    let held = fields.all("held-name").zip(fields.all("held")).filter_map(|(name, held)| {
        Some(Upload { name: name.into(), bytes: STANDARD.decode(held).ok()? })
    });
    let mut list: Vec<Upload> = files.into_iter().chain(held).collect();
    if list.is_empty() && !fields.get("names").trim().is_empty() {
        list.push(Upload::pasted(&w.say(&msg!("list-pasted")), fields.get("names")));
    }
    (fields, list)
}

/// A file's name and bytes, as hidden fields hold them.
pub fn held(file: &Upload) -> (String, String) {
    (file.name.to_string_lossy().into_owned(), STANDARD.encode(&file.bytes))
}

/// Each correction has a hidden twin, which says how it stood in the preview.
fn is_changed(sent: &Fields, name: &str) -> bool {
    !sent.all(name).eq(sent.all(&format!("was-{name}")))
}

/// Whether the list would now be read otherwise than the teacher has seen it.
pub fn is_corrected(sent: &Fields) -> bool {
    CORRECTIONS.iter().any(|name| is_changed(sent, name))
}

/// Columns are left to be worked out until the teacher has had a say, and again on another sheet.
pub fn choices_in(sent: &Fields) -> Result<Choices, Error> {
    let given = |name| Some(sent.get(name).trim()).filter(|typed| !typed.is_empty());
    let is_same_sheet = !is_changed(sent, "sheet");
    let has_had_a_say = sent.has("own-columns", true) || is_changed(sent, "column");
    let columns = sent.all("column").map(|column| column.parse().ok()).collect::<Option<Vec<_>>>();
    let row = |typed: &str| typed.parse().map_err(|_| unfit(msg!("list-not-a-row")));
    Ok(Choices {
        class: given("class").map(name_from).transpose()?,
        sheet: given("sheet").map(str::to_owned),
        encoding: given("encoding").map(str::parse).transpose().map_err(unfit)?,
        first_row: given("first-row").filter(|_| is_same_sheet).map(row).transpose()?,
        columns: columns.filter(|all| is_same_sheet && has_had_a_say && !all.is_empty()),
    })
}
