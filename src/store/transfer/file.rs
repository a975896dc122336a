//! Reads an export, and checks all of it before any of it is used.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{FORMAT, VERSION};
use crate::lesson::Lesson;
use crate::limits;
use crate::progress::{Attempt, GameStep};
use crate::school::{Assignment, ClassRecord, Profile, Record};
use crate::store::lessons::LessonRecord;
use crate::store::{Entry, is_newer};
use crate::text::{Message, msg};

/// No record or line of a log is shorter. This bounds how many a file can hold.
const SHORTEST_ITEM: usize = 32;

pub struct ExportFile<'a> {
    pub(super) classes: Vec<ClassRecord>,
    pub(super) assignments: Vec<Assignment>,
    pub(super) lessons: Vec<LessonRecord>,
    pub(super) learners: Vec<Learner<'a>>,
}

pub(super) struct Learner<'a> {
    pub profile: Profile,
    pub attempts: Vec<&'a RawValue>,
    pub games: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
struct Unchecked<'a> {
    format: &'a str,
    version: u32,
    #[serde(borrow)]
    classes: Vec<Item<'a>>,
    assignments: Vec<Item<'a>>,
    lessons: Vec<Item<'a>>,
    learners: Vec<FiledLearner<'a>>,
}

#[derive(Deserialize)]
struct FiledLearner<'a> {
    #[serde(borrow)]
    profile: Item<'a>,
    attempts: Vec<Item<'a>>,
    games: Vec<Item<'a>>,
}

/// JSON that has not been read yet, of a size that is safe to read.
struct Item<'a>(&'a RawValue);

impl<'de: 'a, 'a> Deserialize<'de> for Item<'a> {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let raw = <&RawValue>::deserialize(from)?;
        let fits = (SHORTEST_ITEM..=limits::RECORD_BYTES as usize).contains(&raw.get().len());
        fits.then_some(Self(raw)).ok_or_else(|| serde::de::Error::custom("not a record"))
    }
}

struct Reader<'a> {
    path: &'a Path,
    /// Bytes of records that may still be read.
    room: u64,
}

impl<'a> ExportFile<'a> {
    pub fn read_all(files: &'a [(PathBuf, String)]) -> Result<Vec<Self>, Message> {
        let mut reader = Reader { path: Path::new(""), room: limits::EXPORT_RECORD_BYTES };
        let read = |(path, text): &'a (PathBuf, String)| {
            reader.path = path;
            reader.export(text)
        };
        files.iter().map(read).collect()
    }
}

impl Reader<'_> {
    fn export<'a>(&mut self, text: &'a str) -> Result<ExportFile<'a>, Message> {
        let file = serde_json::from_str::<Unchecked<'_>>(text).ok();
        let file = file.filter(|file| file.format == FORMAT && file.version <= VERSION);
        let file = file.ok_or_else(|| self.refusal(text, VERSION))?;
        let lessons: Vec<LessonRecord> = self.records(&file.lessons)?;
        for LessonRecord { id, text, .. } in &lessons {
            let fits = text.len() as u64 <= limits::LESSON_BYTES;
            if !(fits && Lesson::parse(text, "").is_ok_and(|lesson| lesson.id == *id)) {
                return Err(msg!("import-bad-lesson", path = self.path, id = id.as_str()));
            }
        }
        let mut learners = Vec::new();
        for learner in file.learners {
            learners.push(Learner {
                profile: self.record(&learner.profile)?,
                attempts: self.entries::<Attempt>(learner.attempts)?,
                games: self.entries::<GameStep>(learner.games)?,
            });
        }
        Ok(ExportFile {
            classes: self.records(&file.classes)?,
            assignments: self.records(&file.assignments)?,
            lessons,
            learners,
        })
    }

    fn records<T: Record>(&mut self, items: &[Item<'_>]) -> Result<Vec<T>, Message> {
        items.iter().map(|item| self.record(item)).collect()
    }

    fn record<T: Record>(&mut self, Item(raw): &Item<'_>) -> Result<T, Message> {
        self.room = (self.room.checked_sub(raw.get().len() as u64)).ok_or_else(|| {
            msg!("import-too-many-records", limit = limits::EXPORT_RECORD_BYTES >> 20)
        })?;
        let record = serde_json::from_str::<T>(raw.get()).ok();
        let record = record.filter(|record| record.version() <= T::VERSION);
        record.ok_or_else(|| self.refusal(raw.get(), T::VERSION))
    }

    fn entries<'a, T: Entry>(&self, items: Vec<Item<'a>>) -> Result<Vec<&'a RawValue>, Message> {
        let checked = |Item(raw): Item<'a>| match serde_json::from_str::<T>(raw.get()) {
            Ok(entry) if entry.version() <= T::VERSION => Ok(raw),
            _ => Err(self.refusal(raw.get(), T::VERSION)),
        };
        items.into_iter().map(checked).collect()
    }

    fn refusal(&self, json: &str, known: u32) -> Message {
        if is_newer(json.as_bytes(), known) {
            msg!("data-newer", path = self.path)
        } else {
            msg!("import-not-an-export", path = self.path)
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use proptest::prelude::*;

    use super::*;
    use crate::store::{DataFolder, Imported};
    use crate::testing::{Still, any_damage_to, english, seeded};

    const EXPORT: &[u8] = include_bytes!("../../../tests/fixtures/format-1/export.json");

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn a_damaged_export_is_refused_or_leaves_a_sound_folder(bytes in any_damage_to(Just(EXPORT.to_vec()))) {
            let files = [(PathBuf::from("export.json"), String::from_utf8_lossy(&bytes).into_owned())];
            match ExportFile::read_all(&files) {
                Ok(exports) => {
                    let place = tempfile::tempdir().unwrap();
                    let folder = DataFolder::locate(Some(place.path()), Arc::new(Still::default())).unwrap();
                    folder.import(&folder.lock().unwrap(), &exports[0], false, &mut Imported::default()).unwrap();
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
        let (path, sound) = (Path::new("export.json"), str::from_utf8(EXPORT).unwrap());
        let refusal = |text: String| ExportFile::read_all(&[(path.into(), text)]).err();
        let changed = |from: &str, to: &str| refusal(sound.replacen(from, to, 1));
        let no_export = Some(msg!("import-not-an-export", path = path));
        assert_eq!(refusal(sound.to_owned()), None);
        assert_eq!(refusal(sound.chars().take(2000).collect()), no_export);
        assert_eq!(changed(FORMAT, "another-export"), no_export);
        assert_eq!(changed(r#""outcome":"#, r#""outcone":"#), no_export);
        assert_eq!(
            changed(r#""version":1"#, r#""version":99"#),
            Some(msg!("data-newer", path = path))
        );
        assert_eq!(
            changed("twelve-make\\\"", "twelve-bake\\\""),
            Some(msg!("import-bad-lesson", path = path, id = "friday-mix"))
        );
    }
}
