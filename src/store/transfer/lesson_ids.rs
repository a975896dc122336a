//! Two teachers may each have a `homework`. Each computer keeps its own under that id and the
//! other's under a longer one, and an import puts a file's ids into this computer's.

use std::collections::{HashMap, HashSet};

use super::file::Records;
use crate::lesson::{LessonId, text_with_id};
use crate::school::{Assignment, AssignmentId};
use crate::store::lessons::{LessonRecord, Shelf};
use crate::store::{DataFolder, digest};

/// The characters of an id that are kept when it is made longer.
const STEM_CHARS: usize = 150;

/// For each lesson of a file, its record as it would be here.
pub(super) struct LessonIds(HashMap<LessonId, LessonRecord>);

/// The assignments that use each lesson.
pub(super) type Uses = HashMap<LessonId, HashSet<AssignmentId>>;

pub(super) fn add_uses(uses: &mut Uses, assignment: &Assignment) {
    for lesson in &assignment.lessons {
        uses.entry(lesson.clone()).or_default().insert(assignment.id.clone());
    }
}

impl LessonIds {
    pub fn of(file: &Records, shelf: &Shelf, our_uses: &Uses, folder: &DataFolder) -> Self {
        let mut their_uses = Uses::new();
        file.assignments.iter().for_each(|work| add_uses(&mut their_uses, work));
        let mut families: HashMap<&LessonId, Vec<&LessonRecord>> = HashMap::new();
        shelf.records().for_each(|ours| families.entry(ours.first_id()).or_default().push(ours));
        let mut lessons: Vec<&LessonRecord> = file.lessons.iter().collect();
        let is_known = |theirs: &LessonRecord| {
            let family = families.get(theirs.first_id()).into_iter().flatten();
            family.copied().find(|ours| ours.origin == Some(origin_of(theirs)))
        };
        lessons.sort_by_key(|theirs| is_known(theirs).is_none());
        let mut here = HashMap::new();
        let mut taken = HashSet::new();
        for theirs in lessons {
            let family = families.get(theirs.first_id()).into_iter().flatten().copied();
            let free: Vec<_> = family.filter(|ours| !taken.contains(&ours.id)).collect();
            let has_its_text = |ours: &&&LessonRecord| {
                let text = text_with_id(&theirs.text, &ours.id);
                text == text_with_id(&ours.text, &ours.id)
                    || (ours.origin.is_none() && folder.has_earlier(&ours.id, &text))
            };
            // Format 1 noted no origin. Its lessons are one unless that could change a class's work.
            let is_revised = |ours: &&&LessonRecord| {
                (ours.origin.is_none() || theirs.origin.is_none())
                    && match (our_uses.get(&ours.id), their_uses.get(&theirs.id)) {
                        (Some(ours), Some(theirs)) => !ours.is_disjoint(theirs),
                        (ours_used, theirs_used) => {
                            ours.id == theirs.id && ours_used.or(theirs_used).is_none()
                        }
                    }
            };
            let alike = || free.iter().find(has_its_text).or_else(|| free.iter().find(is_revised));
            let record = match is_known(theirs).or_else(|| alike().copied()) {
                Some(ours) => in_place_of(ours, theirs),
                None if shelf.get(&theirs.id).is_none() && !taken.contains(&theirs.id) => {
                    theirs.clone()
                }
                None => apart(theirs, |id| shelf.get(id).is_none() && !taken.contains(id)),
            };
            taken.insert(record.id.clone());
            here.insert(theirs.id.clone(), record);
        }
        Self(here)
    }

    pub fn record(&self, theirs: &LessonId) -> Option<&LessonRecord> {
        self.0.get(theirs)
    }

    /// `None` if it has the same id here.
    pub fn renamed(&self, theirs: &LessonId) -> Option<&LessonId> {
        self.record(theirs).map(|record| &record.id).filter(|ours| *ours != theirs)
    }

    pub fn assignment(&self, theirs: &Assignment) -> Assignment {
        let here = |id: &LessonId| self.renamed(id).unwrap_or(id).clone();
        Assignment {
            lessons: theirs.lessons.iter().map(here).collect(),
            as_set: theirs.as_set.iter().map(|(id, set)| (here(id), set.clone())).collect(),
            ..theirs.clone()
        }
    }
}

fn origin_of(record: &LessonRecord) -> String {
    record.origin.clone().unwrap_or_else(|| digest(&record.text)[..12].to_owned())
}

fn in_place_of(ours: &LessonRecord, theirs: &LessonRecord) -> LessonRecord {
    let text = text_with_id(&theirs.text, &ours.id);
    let is_same = text == text_with_id(&ours.text, &ours.id);
    LessonRecord {
        id: ours.id.clone(),
        text: if is_same { ours.text.clone() } else { text },
        origin: ours.origin.clone(),
        first_id: ours.first_id.clone(),
        ..theirs.clone()
    }
}

fn apart(theirs: &LessonRecord, is_free: impl Fn(&LessonId) -> bool) -> LessonRecord {
    let origin = origin_of(theirs);
    let first_id = theirs.first_id().clone();
    let stem: String = first_id.as_str().chars().take(STEM_CHARS).collect();
    let marks = std::iter::successors(Some(digest(&origin)), |mark| Some(digest(mark)));
    let mut ids = marks.map(|mark| LessonId::new(&format!("{stem}-{}", &mark[..6])));
    let id = ids.find(is_free).expect("the marks never run out");
    LessonRecord {
        text: text_with_id(&theirs.text, &id),
        id,
        origin: Some(origin),
        first_id: Some(first_id),
        ..theirs.clone()
    }
}
