//! Checks all of every export before any of it is used.

use std::borrow::Cow;
use std::collections::HashSet;

use serde_json::value::RawValue;

use super::sender::Sender;
use super::walk::{ExportSection, Stopped, walk};
use super::{FORMAT, Incoming, VERSION};
use crate::lesson::{Catalogue, Lesson};
use crate::limits;
use crate::progress::{Attempt, GameStep};
use crate::school::{Assignment, ClassRecord, Profile, Record};
use crate::store::lessons::LessonRecord;
use crate::store::{Entry, Roll, StoreError, is_newer};
use crate::text::{Message, msg};

const MOST_BYTES_HELD: u64 = 8 << 20;

/// All of an export but its logs.
#[derive(Clone, Default)]
pub(super) struct Records {
    pub sender: Sender,
    pub classes: Vec<ClassRecord>,
    pub assignments: Vec<Assignment>,
    pub lessons: Vec<LessonRecord>,
    /// In the file's order.
    pub profiles: Vec<Profile>,
    bytes: u64,
}

/// An export that is sound from end to end.
pub struct Checked {
    file: Incoming,
    /// Read again when they are wanted, if the files together have too many to hold.
    records: Option<Records>,
}

impl Checked {
    pub fn all(files: Vec<Incoming>) -> Result<Vec<Self>, StoreError> {
        let mut all = Vec::new();
        let mut held = 0;
        for file in files {
            let records = Records::checked(&file)?;
            held += records.bytes;
            let records = (held <= MOST_BYTES_HELD).then_some(records);
            all.push(Self { file, records });
        }
        Ok(all)
    }

    pub(super) fn records(&self) -> Result<Cow<'_, Records>, StoreError> {
        match &self.records {
            Some(records) => Ok(Cow::Borrowed(records)),
            None => Records::checked(&self.file).map(Cow::Owned),
        }
    }

    pub(super) fn walk(
        &self,
        visit: impl FnMut(ExportSection, usize, Box<RawValue>) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        walk_file(&self.file, visit)
    }
}

fn walk_file(
    file: &Incoming,
    visit: impl FnMut(ExportSection, usize, Box<RawValue>) -> Result<(), StoreError>,
) -> Result<(), StoreError> {
    let path = file.name.as_path();
    let input = file.open().map_err(|error| StoreError::reading(path, &error))?;
    let input = input.ok_or_else(|| StoreError::Refused(msg!("import-changed", path = path)))?;
    walk(input, visit).map_err(|stopped| match stopped {
        Stopped::By(error) => error,
        Stopped::Unreadable(error) => StoreError::reading(path, &error),
        Stopped::NotAnExport => StoreError::Refused(ExportFault::NotAnExport.message(file)),
    })
}

enum ExportFault {
    NotAnExport,
    Newer,
    TooManyRecords,
    Lesson(String),
}

impl ExportFault {
    fn of(json: &str, known: u32) -> Self {
        if is_newer(json.as_bytes(), known) { Self::Newer } else { Self::NotAnExport }
    }

    fn message(self, file: &Incoming) -> Message {
        let path = file.name.as_path();
        match self {
            Self::NotAnExport => msg!("import-not-an-export", path = path),
            Self::Newer => msg!("data-newer", path = path),
            Self::Lesson(id) => msg!("import-bad-lesson", path = path, id = id.as_str()),
            Self::TooManyRecords => {
                msg!("import-too-many-records", limit = limits::EXPORT_RECORD_BYTES >> 20)
            }
        }
    }
}

impl Records {
    fn checked(file: &Incoming) -> Result<Self, StoreError> {
        let mut records = Self::default();
        let refusal = |fault: ExportFault| StoreError::Refused(fault.message(file));
        walk_file(file, |part, _, json| records.check(part, json.get()).map_err(refusal))?;
        let ids: HashSet<_> = records.profiles.iter().map(|profile| &profile.id).collect();
        if ids.len() != records.profiles.len() {
            return Err(refusal(ExportFault::NotAnExport));
        }
        let is_old = records.classes.iter().any(|class| class.version < ClassRecord::VERSION)
            || records.assignments.iter().any(|work| work.version < Assignment::VERSION);
        if is_old || records.sender.folder.is_none() {
            records.upgrade();
        }
        Ok(records)
    }

    fn check(&mut self, part: ExportSection, json: &str) -> Result<(), ExportFault> {
        if !matches!(part, ExportSection::Attempt | ExportSection::GameStep) {
            self.bytes += json.len() as u64;
            if self.bytes > limits::EXPORT_RECORD_BYTES {
                return Err(ExportFault::TooManyRecords);
            }
        }
        match part {
            ExportSection::Format if plain::<String>(json)? != FORMAT => {
                return Err(ExportFault::NotAnExport);
            }
            ExportSection::Version if plain::<u64>(json)? > VERSION.into() => {
                return Err(ExportFault::Newer);
            }
            ExportSection::Format | ExportSection::Version => {}
            ExportSection::Sender => self.sender = plain(json)?,
            ExportSection::Class => self.classes.push(record(json)?),
            ExportSection::Assignment => self.assignments.push(record(json)?),
            ExportSection::Lesson => self.lessons.push(lesson(json)?),
            ExportSection::Profile => self.profiles.push(record(json)?),
            ExportSection::Attempt => entry::<Attempt>(json)?,
            ExportSection::GameStep => entry::<GameStep>(json)?,
        }
        Ok(())
    }

    /// The children and classes, as the sender had them.
    pub fn roll(&self) -> Roll {
        Roll::of(self.profiles.clone(), self.classes.clone())
    }

    /// For a file of format 1 or 2.
    fn upgrade(&mut self) {
        let received = std::mem::take(&mut self.sender.received);
        self.profiles = self.profiles.drain(..).map(|one| received.marked_learner(one)).collect();
        self.classes = self.classes.drain(..).map(|one| received.marked_class(one)).collect();
        self.lessons = self.lessons.drain(..).map(|one| received.marked_lesson(one)).collect();
        let mut catalogue = Catalogue::built_in();
        let present = self.lessons.iter().filter(|lesson| !lesson.removed);
        present
            .filter_map(|one| Lesson::parse(&one.text, "").ok())
            .for_each(|one| catalogue.add(one));
        let roll = self.roll();
        roll.upgrade(&mut self.assignments, &catalogue);
        self.assignments =
            self.assignments.drain(..).map(|one| received.marked_assignment(one, &roll)).collect();
        self.classes = roll.with_work_listed(&self.assignments);
    }
}

fn plain<T: serde::de::DeserializeOwned>(json: &str) -> Result<T, ExportFault> {
    serde_json::from_str(json).map_err(|_| ExportFault::NotAnExport)
}

fn record<T: Record>(json: &str) -> Result<T, ExportFault> {
    let record = plain::<T>(json).ok().filter(|record| record.version() <= T::VERSION);
    record.ok_or_else(|| ExportFault::of(json, T::VERSION))
}

fn entry<T: Entry>(json: &str) -> Result<(), ExportFault> {
    let is_sound = plain::<T>(json).is_ok_and(|entry| entry.version() <= T::VERSION);
    if is_sound { Ok(()) } else { Err(ExportFault::of(json, T::VERSION)) }
}

fn lesson(json: &str) -> Result<LessonRecord, ExportFault> {
    let record: LessonRecord = record(json)?;
    let is_sound = record.text.len() as u64 <= limits::LESSON_BYTES
        && Lesson::parse(&record.text, "").is_ok_and(|lesson| lesson.id == record.id);
    if is_sound { Ok(record) } else { Err(ExportFault::Lesson(record.id.as_str().to_owned())) }
}

#[cfg(test)]
mod tests {
    use std::path::Path;
    use std::sync::Arc;

    use proptest::prelude::*;

    use super::*;
    use crate::store::{DataFolder, ImportOptions};
    use crate::testing::{Still, any_damage_to, english, seeded};
    use crate::text::{Language, Voice};

    const EXPORT: &[u8] = include_bytes!("../../../tests/fixtures/format-1/export.json");

    fn checked(bytes: &[u8]) -> Result<Vec<Checked>, Message> {
        let file = Incoming::of_bytes("export.json".into(), bytes.to_vec());
        Checked::all(vec![file]).map_err(|error| error.message())
    }

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn a_damaged_export_is_refused_or_leaves_a_sound_folder(bytes in any_damage_to(Just(EXPORT.to_vec()))) {
            match checked(&bytes) {
                Ok(exports) => {
                    let place = tempfile::tempdir().unwrap();
                    let folder = DataFolder::locate(Some(place.path()), Arc::new(Still::default())).unwrap();
                    folder.change(|change| folder.import(change, &exports, ImportOptions::default(), None)).unwrap();
                    // Damage to an id can leave children in a class that the file does not hold.
                    let findings = folder.examine().unwrap();
                    prop_assert!(findings.iter().all(|one| english(&one.message).contains("the name of a class")));
                    if !findings.is_empty() {
                        folder.change(|change| folder.mend(change, &findings, Voice::new(Language::ENGLISH))).unwrap();
                    }
                    prop_assert!(folder.examine().unwrap().is_empty());
                }
                Err(refusal) => {
                    prop_assert_ne!(&bytes[..], EXPORT);
                    let said = english(&refusal);
                    prop_assert!(said.contains("export.json"), "{}", said);
                }
            }
        }
    }

    #[test]
    fn a_refusal_says_what_is_wrong_with_the_export() {
        let path = Path::new("export.json");
        let sound = str::from_utf8(EXPORT).unwrap();
        let refusal = |text: String| checked(text.as_bytes()).err();
        let changed = |from: &str, to: &str| refusal(sound.replacen(from, to, 1));
        let no_export = Some(msg!("import-not-an-export", path = path));
        assert_eq!(refusal(sound.to_owned()), None);
        assert_eq!(refusal(sound.chars().take(2000).collect()), no_export);
        assert_eq!(changed(FORMAT, "another-export"), no_export);
        assert_eq!(changed(r#""outcome":"#, r#""outcone":"#), no_export);
        assert_eq!(changed(r#""games":"#, r#""gains":"#), no_export);
        assert_eq!(changed("Ada Ash", &" ".repeat(2 << 20)), no_export);
        assert_eq!(
            changed(r#""version":1"#, r#""version":99"#),
            Some(msg!("data-newer", path = path))
        );
        assert_eq!(
            changed("twelve-make\\\"", "twelve-bake\\\""),
            Some(msg!("import-bad-lesson", path = path, id = "friday-mix"))
        );
    }

    #[test]
    fn an_export_that_an_editor_has_saved_reads_the_same() {
        let marked = format!("\u{FEFF}{}", str::from_utf8(EXPORT).unwrap());
        let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let profiles = |bytes| checked(bytes).unwrap()[0].records().unwrap().profiles.clone();
        assert_eq!(profiles(marked.as_bytes()), profiles(EXPORT));
        assert_eq!(profiles(&wide), profiles(EXPORT));
    }
}
