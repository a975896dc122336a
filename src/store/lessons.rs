//! The teacher's own lessons. Each is a TOML file that can be edited where it lies. A JSON record
//! beside it remembers when it changed or was removed, for merging with other computers.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::ops::Not;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::copies::is_copy_of;
use super::records::{self, Filed};
use super::{Change, DataFolder, StoreError, digest};
use crate::lesson::{Catalogue, Lesson, LessonFileError, LessonId};
use crate::school::{Changes, FolderId, Record, TeacherId, is_record, travels};
use crate::text::Message;

const LESSONS: &str = "lessons";
/// Texts that were replaced or removed.
const EARLIER: &str = "lessons/earlier";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonRecord {
    pub version: u32,
    pub id: LessonId,
    /// The whole file, which states its id.
    pub text: String,
    /// Drawn when the lesson is first added. It tells two lessons with one id apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<String>,
    /// Its id where it was written, if another lesson has that id here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_id: Option<LessonId>,
    /// The teacher who wrote it. Without one it is the owner's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub author: Option<TeacherId>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub removed: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub made_in: Option<FolderId>,
    #[serde(default, skip_serializing_if = "Changes::is_empty")]
    pub changed: Changes,
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}
is_record!(LessonRecord, version = 1);
travels!(LessonRecord);

impl Filed for LessonRecord {
    const FOLDER: &str = LESSONS;

    /// An id may be any text, so only its plain letters go into the name.
    fn stem(key: &str) -> String {
        let plain = key.chars().filter(|c| c.is_ascii_alphanumeric() || *c == '-').take(40);
        let stem = format!("{}-{}", plain.collect::<String>().to_lowercase(), &digest(key)[..8]);
        stem.trim_start_matches('-').to_owned()
    }
}

impl LessonRecord {
    fn blank(id: &LessonId) -> Self {
        Self {
            version: Self::VERSION,
            id: id.clone(),
            text: String::new(),
            origin: None,
            first_id: None,
            author: None,
            removed: false,
            made_in: None,
            changed: Changes::default(),
            unknown: Map::new(),
        }
    }

    pub(super) fn first_id(&self) -> &LessonId {
        self.first_id.as_ref().unwrap_or(&self.id)
    }

    fn holding(&self, text: &str, at: DateTime<Utc>) -> Self {
        self.revised(at, |record| (record.text, record.removed) = (text.to_owned(), false))
    }
}

/// Every lesson's record and files, read once for any number of changes under one lock.
pub struct Shelf {
    /// Brought up to date with any file that was edited, added or deleted by hand.
    records: BTreeMap<LessonId, LessonRecord>,
    /// The files that hold each lesson, with their texts.
    files: BTreeMap<LessonId, Vec<(PathBuf, String)>>,
    /// A message for each file that was left out.
    pub(super) troubles: Vec<Message>,
}

impl Shelf {
    pub(super) fn get(&self, id: &LessonId) -> Option<&LessonRecord> {
        self.records.get(id)
    }

    pub(super) fn records(&self) -> impl Iterator<Item = &LessonRecord> {
        self.records.values()
    }

    /// A lesson that was removed keeps its id, since children's work names it.
    pub fn has_had(&self, id: &LessonId) -> bool {
        self.records.keys().any(|known| known.as_str().to_lowercase() == id.as_str().to_lowercase())
    }

    /// The id here of the lesson that this author has added under `id`.
    pub fn own_called(&self, id: &LessonId, author: Option<&TeacherId>) -> Option<&LessonId> {
        let own = self
            .records()
            .filter(|record| record.author.as_ref() == author && record.made_in.is_none());
        let mut called =
            own.filter(|record| !record.removed && (record.id == *id || record.first_id() == id));
        called.next().map(|record| &record.id)
    }
}

/// Differs once a lesson's file has been added, edited or deleted.
#[derive(PartialEq)]
pub struct LessonsEdition(Vec<(PathBuf, Option<(u64, SystemTime)>)>);

/// A teacher's lesson as it lies in the data folder.
pub struct OwnLesson {
    lesson: Lesson,
    as_saved: String,
    path: PathBuf,
}

impl OwnLesson {
    /// What its record holds. This reads the lesson again, which a sitting has no need of.
    fn text(&self) -> String {
        Lesson::stating_id(&self.as_saved, &self.lesson.id)
    }
}

impl DataFolder {
    /// The built-in lessons and the teacher's, with a message for each file that was left out.
    pub fn catalogue(&self) -> Result<(Catalogue, Vec<Message>), StoreError> {
        let mut catalogue = Catalogue::built_in();
        let (own, troubles) = self.own_lessons()?;
        for own in own {
            catalogue.add(own.lesson);
        }
        Ok((catalogue, troubles))
    }

    pub fn own_lessons(&self) -> Result<(Vec<OwnLesson>, Vec<Message>), StoreError> {
        let (mut lessons, troubles) = self.lessons_and_copies()?;
        let copies = copies_among(&lessons);
        lessons.retain(|own| !copies.contains(&own.path));
        Ok((lessons, troubles))
    }

    /// The copies that a syncing service has left, which are not lessons.
    pub(super) fn lesson_copies(&self) -> Result<BTreeSet<PathBuf>, StoreError> {
        Ok(copies_among(&self.lessons_and_copies()?.0))
    }

    pub(super) fn shelve_copy(&self, change: &Change, copy: &Path) -> Result<(), StoreError> {
        let Ok(own) = read(copy) else { return Ok(()) };
        self.keep_earlier(change, &own.lesson.id, &own.as_saved)?;
        change.remove(copy)
    }

    fn lessons_and_copies(&self) -> Result<(Vec<OwnLesson>, Vec<Message>), StoreError> {
        let mut lessons = Vec::new();
        let mut troubles = Vec::new();
        for path in self.lesson_files()? {
            match read(&path) {
                Ok(own) => lessons.push(own),
                Err(error) => troubles.push(error.message()),
            }
        }
        Ok((lessons, troubles))
    }

    /// Found without reading any lesson.
    pub fn lessons_edition(&self) -> Result<LessonsEdition, StoreError> {
        let stamp = |path: PathBuf| {
            let file = path.metadata().ok();
            (path, file.and_then(|file| Some((file.len(), file.modified().ok()?))))
        };
        Ok(LessonsEdition(self.lesson_files()?.map(stamp).collect()))
    }

    fn lesson_files(&self) -> Result<impl Iterator<Item = PathBuf>, StoreError> {
        let is_toml =
            |path: &PathBuf| path.extension().is_some_and(|extension| extension == "toml");
        Ok(self.list(LESSONS)?.into_iter().filter(is_toml))
    }

    pub fn shelf(&self) -> Result<Shelf, StoreError> {
        let (own, troubles) = self.own_lessons()?;
        let mut shelf = Shelf { records: BTreeMap::new(), files: BTreeMap::new(), troubles };
        for stored in self.records::<LessonRecord>()?.0 {
            let gone = !self.lesson_path(&stored.id).exists();
            let record = stored.revised(DateTime::UNIX_EPOCH, |record| record.removed |= gone);
            shelf.records.insert(record.id.clone(), record);
        }
        for own in own {
            let id = &own.lesson.id;
            let text = own.text();
            let edited = fs::metadata(&own.path).and_then(|file| file.modified());
            let record = shelf.records.entry(id.clone()).or_insert_with(|| LessonRecord::blank(id));
            *record = record.holding(&text, edited.map_or(DateTime::UNIX_EPOCH, DateTime::from));
            shelf.files.entry(id.clone()).or_default().push((own.path, text));
        }
        Ok(shelf)
    }

    /// Adds or replaces the lesson `id`, which need not be the id that the text came with. Gives the
    /// lesson as it now is, and the place of any text that it replaced.
    pub fn add_lesson(
        &self,
        change: &Change,
        shelf: &mut Shelf,
        lesson: &Lesson,
        id: &LessonId,
        author: Option<&TeacherId>,
    ) -> Result<(Lesson, Option<PathBuf>), StoreError> {
        let mut record = shelf.get(id).cloned().unwrap_or_else(|| LessonRecord {
            origin: Some(format!("{:012x}", self.surroundings().random() >> 16)),
            first_id: Some(lesson.id.clone()).filter(|first| first != id),
            author: author.cloned(),
            ..LessonRecord::blank(id)
        });
        if record.removed {
            record = record.revised(self.now().to_utc(), |record| record.author = author.cloned());
        }
        let added = lesson.with_id(id);
        let earlier =
            self.store_lesson(change, shelf, record.holding(&added.source, self.now().to_utc()))?;
        Ok((added, earlier))
    }

    /// `None` for the owner's, which any lesson without a readable record is.
    pub fn author_of(&self, id: &LessonId) -> Option<TeacherId> {
        records::read::<LessonRecord>(&self.record_path::<LessonRecord>(id.as_str())).ok()?.author
    }

    /// Gives the place where the lesson's text is kept.
    pub fn remove_lesson(
        &self,
        change: &Change,
        id: &LessonId,
    ) -> Result<Option<PathBuf>, StoreError> {
        let mut shelf = self.shelf()?;
        let Some(record) = shelf.get(id) else { return Ok(None) };
        let removed = record.revised(self.now().to_utc(), |record| record.removed = true);
        self.store_lesson(change, &mut shelf, removed)
    }

    pub fn lesson_path(&self, id: &LessonId) -> PathBuf {
        self.record_path::<LessonRecord>(id.as_str()).with_extension("toml")
    }

    /// Makes the files say what the record says. No text is lost: one that goes is kept aside.
    pub(super) fn store_lesson(
        &self,
        change: &Change,
        shelf: &mut Shelf,
        record: LessonRecord,
    ) -> Result<Option<PathBuf>, StoreError> {
        self.check_not_newer::<LessonRecord>(record.key())?;
        self.make_folder(LESSONS)?;
        let path = self.lesson_path(&record.id);
        let mut old = shelf.files.remove(&record.id).unwrap_or_default();
        if old.iter().all(|(readable, _)| *readable != path) {
            old.extend(Lesson::read_file(&path).map(|(text, _)| (path.clone(), text)));
        }
        let mut earlier = None;
        for (_, text) in old.iter().filter(|(_, text)| record.removed || *text != record.text) {
            earlier = Some(self.keep_earlier(change, &record.id, text)?);
        }
        if !record.removed {
            change.write(&path, record.text.as_bytes())?;
            shelf.files.insert(record.id.clone(), vec![(path.clone(), record.text.clone())]);
        }
        self.save(change, &record)?;
        for (stale, _) in old.iter().filter(|(old, _)| record.removed || *old != path) {
            change.remove(stale)?;
        }
        shelf.records.insert(record.id.clone(), record);
        Ok(earlier)
    }

    pub(super) fn keep_earlier(
        &self,
        change: &Change,
        id: &LessonId,
        text: &str,
    ) -> Result<PathBuf, StoreError> {
        let path = self.make_folder(EARLIER)?.join(earlier_name(id, text));
        if !path.exists() {
            change.write(&path, text.as_bytes())?;
        }
        Ok(path)
    }

    pub(super) fn has_earlier(&self, id: &LessonId, text: &str) -> bool {
        self.root().join(EARLIER).join(earlier_name(id, text)).exists()
    }
}

fn earlier_name(id: &LessonId, text: &str) -> String {
    format!("{}-{}.toml", LessonRecord::stem(id.as_str()), &digest(text)[..8])
}

/// Files that have a lesson's id, and the name of its file with something added.
fn copies_among(lessons: &[OwnLesson]) -> BTreeSet<PathBuf> {
    let mut names: BTreeMap<&LessonId, Vec<String>> = BTreeMap::new();
    for OwnLesson { lesson, path, .. } in lessons {
        let stored = || vec![LessonRecord::stem(lesson.id.as_str()) + ".toml"];
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        names.entry(&lesson.id).or_insert_with(stored).push(name);
    }
    let is_copy = |own: &&OwnLesson| {
        let names = &names[&own.lesson.id];
        !own.path.ends_with(&names[0]) && names.iter().any(|name| is_copy_of(name, &own.path))
    };
    lessons.iter().filter(is_copy).map(|own| own.path.clone()).collect()
}

fn read(path: &Path) -> Result<OwnLesson, LessonFileError> {
    let (text, stem) = Lesson::read_file(path)?;
    let lesson =
        Lesson::parse(&text, &stem).map_err(|flaws| LessonFileError::flawed(path, flaws))?;
    Ok(OwnLesson { lesson, as_saved: text, path: path.to_owned() })
}
