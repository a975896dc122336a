//! The attempts and games of an import, which join from any folder.

use std::collections::HashSet;

use serde::Deserialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value, json};

use super::file::Checked;
use super::import::{Import, IncomingRecords};
use super::lesson_ids::LessonIds;
use super::walk::ExportSection;
use crate::lesson::LessonId;
use crate::progress::{Attempt, GameStep, Moment};
use crate::school::LearnerId;
use crate::store::StoreError;

/// Bytes of one log that are gathered before they are written.
const BATCH_BYTES: usize = 32 << 20;

/// Lines on their way into one log.
#[derive(Default)]
struct Batch<'a> {
    log: Option<(&'a LearnerId, ExportSection)>,
    lines: Vec<Box<RawValue>>,
    bytes: usize,
}

impl Import<'_> {
    pub fn take_work(
        &mut self,
        export: &Checked,
        sent: &IncomingRecords<'_>,
        ready: &HashSet<LearnerId>,
    ) -> Result<(), StoreError> {
        let now = (!self.clock_is_slow).then(|| self.folder.now());
        let mut batch = Batch::default();
        export.walk(|part, place, line| {
            let id = sent.records.profiles.get(place).map(|profile| &profile.id);
            let (ExportSection::Attempt | ExportSection::GameStep, Some(id)) = (part, id) else {
                return Ok(());
            };
            if batch.log != Some((id, part)) || batch.bytes > BATCH_BYTES {
                let next = Batch { log: Some((id, part)), ..Batch::default() };
                self.write(std::mem::replace(&mut batch, next))?;
            }
            if ready.contains(id) {
                batch.bytes += line.get().len();
                let changed =
                    (part == ExportSection::Attempt).then(|| as_here(&line, &sent.lessons, now));
                batch.lines.push(changed.flatten().unwrap_or(line));
            }
            Ok(())
        })?;
        self.write(batch)
    }

    fn write(&mut self, Batch { log, lines, .. }: Batch<'_>) -> Result<(), StoreError> {
        match log.filter(|_| !lines.is_empty()) {
            None => {}
            Some((id, ExportSection::Attempt)) => {
                self.imported.attempts +=
                    self.folder.log::<Attempt>(id).merge(self.change, &lines)?;
            }
            Some((id, _)) => {
                self.imported.game_steps +=
                    self.folder.log::<GameStep>(id).merge(self.change, &lines)?;
            }
        }
        Ok(())
    }
}

/// The attempt with its lesson's id here, and with when it arrived if it claims a later time.
/// `None` if there is nothing to change.
fn as_here(line: &RawValue, lessons: &LessonIds, now: Option<Moment>) -> Option<Box<RawValue>> {
    #[derive(Deserialize)]
    struct WorkLine {
        at: Moment,
        lesson: LessonId,
        arrived: Option<Moment>,
    }
    let WorkLine { at, lesson, arrived } = serde_json::from_str(line.get()).ok()?;
    let arrived = now.filter(|now| *now < arrived.unwrap_or(at).min(at));
    let lesson = lessons.renamed(&lesson);
    if lesson.is_none() && arrived.is_none() {
        return None;
    }
    let mut fields: Map<String, Value> = serde_json::from_str(line.get()).ok()?;
    fields.extend(lesson.map(|id| ("lesson".to_owned(), json!(id))));
    fields.extend(arrived.map(|now| ("arrived".to_owned(), json!(now))));
    to_raw_value(&fields).ok()
}
