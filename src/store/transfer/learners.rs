//! The children of an import: who is let in, their profiles, and their work.

use std::collections::HashSet;

use serde::Deserialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value, json};

use super::direction::same_class;
use super::file::Checked;
use super::import::{Import, Sent, Taking};
use super::lesson_ids::LessonIds;
use super::received::Source;
use super::walk::Part;
use crate::lesson::LessonId;
use crate::progress::{Attempt, GameStep, Moment};
use crate::school::{LearnerId, Profile, Record};
use crate::store::StoreError;

/// Bytes of one log that are gathered before they are written.
const BATCH_BYTES: usize = 32 << 20;

/// Lines on their way into one log.
#[derive(Default)]
struct Batch<'a> {
    log: Option<(&'a LearnerId, Part)>,
    lines: Vec<Box<RawValue>>,
    bytes: usize,
}

impl Import<'_> {
    /// An erased child stays out under every id that the sender knows them by.
    pub fn admit(&mut self, sent: &Sent<'_>) -> Result<HashSet<LearnerId>, StoreError> {
        let (folder, mut admitted) = (self.folder, HashSet::new());
        for child in sent.roll.learners.iter().chain(&sent.roll.removed) {
            let mut ids: Vec<&LearnerId> = child.ids().collect();
            let mut known_as = child.ids().chain(&child.merged_into);
            if !self.options.erased_too && known_as.any(|id| folder.was_erased(id)) {
                self.imported.erased += 1;
                // One that is here is another child, whatever the sender has made of the two.
                for id in ids.extract_if(.., |id| !folder.learner_folder(id).exists()) {
                    folder.mark_erased(self.change, id)?;
                }
            }
            if let Some(is_theirs) = self.only {
                let known: Vec<_> = ids.iter().filter_map(|id| self.roll.by_id(id)).collect();
                if !ids.is_empty() && (known.is_empty() || !known.into_iter().all(is_theirs)) {
                    self.imported.not_yours += 1;
                    continue;
                }
            }
            admitted.extend(ids.into_iter().cloned());
        }
        Ok(admitted)
    }

    /// Tells whether their work can follow.
    pub fn take_profile(
        &mut self,
        sent: &Sent<'_>,
        theirs: &Profile,
        taking: Taking,
    ) -> Result<bool, StoreError> {
        if !self.folder.learner_folder(&theirs.id).exists() {
            return self.create(theirs).map(|()| true);
        }
        let Some(ours) = self.readable(&theirs.id) else { return Ok(false) };
        let merged = ours.merged(theirs);
        let after = match taking {
            Taking::Merge if merged.classes != ours.classes => {
                let (classes, now) = (self.folder.classes()?.classes, self.folder.now());
                merged.revised(now.to_utc(), |merged| merged.leave_with(&ours, theirs, &classes))
            }
            Taking::Merge => merged,
            Taking::Replace => theirs.with_language_of(&merged),
            Taking::Leave => ours.with_language_of(&merged),
        };
        // The holder first, since afterwards nothing shows what the double's changes were.
        let holder = after.merged_into.as_ref().and_then(|id| self.holder(id, sent));
        if let Some(holder) = holder.filter(|holder| after != ours && *holder != ours.id) {
            // The changes that the side which made the merge had not seen.
            let seen = if ours.merged_into.is_some() { &ours } else { theirs };
            let classes = self.folder.classes()?.classes;
            self.folder.update_profile(self.change, &holder, |holder| {
                holder.follow(seen, &after, &classes);
            })?;
        }
        let changed = self.folder.replace_profile(self.change, &ours, &after)?;
        self.imported.records += usize::from(changed);
        Ok(true)
    }

    /// Makes room for the work of a file from home, and changes nothing but a child's language.
    pub fn take_only_children(
        &mut self,
        sent: &Sent<'_>,
        admitted: &HashSet<LearnerId>,
    ) -> Result<HashSet<LearnerId>, StoreError> {
        let mut ready = HashSet::new();
        for theirs in sent.records.profiles.iter().filter(|one| admitted.contains(&one.id)) {
            let Some(child) = sent.roll.by_id(&theirs.id) else { continue };
            if self.folder.learner_folder(&theirs.id).exists() {
                ready.extend(
                    self.take_profile(sent, theirs, Taking::Leave)?.then(|| theirs.id.clone()),
                );
                continue;
            }
            let (id, now) = (theirs.id.clone(), self.folder.now());
            let mut bare = Profile::new(id.clone(), theirs.name.clone()).with_language_of(theirs);
            let ids = theirs.merged_into.iter().chain(child.ids());
            let known = ids.filter_map(|id| self.roll.by_id(id)).next().map(|known| &known.id);
            match known.or(Some(&child.id).filter(|holder| **holder != id)) {
                Some(holder) => {
                    bare =
                        bare.revised(now.to_utc(), |bare| bare.merged_into = Some(holder.clone()));
                }
                None => {
                    (bare.school_id, bare.namesake) = (theirs.school_id.clone(), theirs.namesake);
                    let classes = sent.roll.classes_of(child);
                    let ours = classes.filter_map(|class| same_class(class, &self.roll));
                    ours.for_each(|class| class.enrol(&mut bare, now));
                }
            }
            self.received.learners.note(&id, Source::ChildsFile);
            self.folder.save_received(self.change, &self.received)?;
            self.create(&bare)?;
            ready.insert(id);
        }
        if self.only.is_none() && !ready.is_empty() && self.has_changes(sent) {
            let children = sent.roll.learners.iter().chain(&sent.roll.removed);
            self.imported.work_only.extend(children.map(|child| child.name.clone()));
        }
        Ok(ready)
    }

    /// Who holds this id's work, with the import as far as it has come.
    fn holder(&self, id: &LearnerId, sent: &Sent<'_>) -> Option<LearnerId> {
        let here = |id: &LearnerId| self.folder.whole_profile(id).ok();
        let mut chain = vec![here(id).or_else(|| here(&sent.roll.by_id(id)?.id))?];
        while let Some(next) = chain.last()?.merged_into.as_ref().and_then(here) {
            if let Some(at) = chain.iter().position(|one| one.id == next.id) {
                return chain.drain(at..).map(|one| one.id).min();
            }
            chain.push(next);
        }
        chain.pop().map(|holder| holder.id)
    }

    fn create(&mut self, profile: &Profile) -> Result<(), StoreError> {
        self.arrived.insert(profile.id.clone());
        self.folder.create_learner(self.change, profile)
    }

    /// One child's bad file does not stop the class.
    fn readable(&mut self, id: &LearnerId) -> Option<Profile> {
        let readable = (self.folder.whole_profile(id))
            .and_then(|ours| self.folder.log::<Attempt>(id).read().map(|_| ours))
            .and_then(|ours| self.folder.log::<GameStep>(id).read().map(|_| ours));
        readable.map_or_else(|bad| self.pass_over(bad), Some)
    }

    pub fn take_work(
        &mut self,
        export: &Checked,
        sent: &Sent<'_>,
        ready: &HashSet<LearnerId>,
    ) -> Result<(), StoreError> {
        let now = (!self.clock_is_slow).then(|| self.folder.now());
        let mut batch = Batch::default();
        export.walk(|part, place, line| {
            let id = sent.records.profiles.get(place).map(|profile| &profile.id);
            let (Part::Attempt | Part::GameStep, Some(id)) = (part, id) else { return Ok(()) };
            if batch.log != Some((id, part)) || batch.bytes > BATCH_BYTES {
                let next = Batch { log: Some((id, part)), ..Batch::default() };
                self.write(std::mem::replace(&mut batch, next))?;
            }
            if ready.contains(id) {
                batch.bytes += line.get().len();
                let changed = (part == Part::Attempt).then(|| as_here(&line, &sent.lessons, now));
                batch.lines.push(changed.flatten().unwrap_or(line));
            }
            Ok(())
        })?;
        self.write(batch)
    }

    fn write(&mut self, Batch { log, lines, .. }: Batch<'_>) -> Result<(), StoreError> {
        match log.filter(|_| !lines.is_empty()) {
            None => {}
            Some((id, Part::Attempt)) => {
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
    struct Outline {
        at: Moment,
        lesson: LessonId,
        arrived: Option<Moment>,
    }
    let Outline { at, lesson, arrived } = serde_json::from_str(line.get()).ok()?;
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
