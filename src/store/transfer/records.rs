//! The lessons, classes and assignments of an import.

use std::collections::HashMap;

use super::import::{Import, IncomingRecords};
use super::sender::Taking;
use crate::school::{Assignee, Assignment, Class, ClassId, ClassRecord, LearnerId, Travelling};
use crate::store::StoreError;
use crate::store::records::{self, Filed};

/// The file's classes that children may be put into, and what became of each.
pub(super) type TakenClasses = HashMap<ClassId, Taking>;

impl Import<'_> {
    pub fn take_records(&mut self, sent: &IncomingRecords<'_>) -> Result<TakenClasses, StoreError> {
        self.take_lessons(sent)?;
        let mut classes = TakenClasses::new();
        for class in sent.roll.all_classes() {
            for record in class.records() {
                let taking = self.take_class(sent, class, record)?;
                classes.extend(taking.map(|taking| (record.id.clone(), taking)));
            }
        }
        for work in &sent.records.assignments {
            let work = sent.lessons.assignment(work);
            self.note_assignment(&work);
            self.take_assignment(sent, work, &classes)?;
        }
        Ok(classes)
    }

    fn take_lessons(&mut self, sent: &IncomingRecords<'_>) -> Result<(), StoreError> {
        for id in sent.records.lessons.iter().map(|lesson| &lesson.id) {
            let Some(theirs) = sent.lessons.record(id) else { continue };
            let ours = self.shelf.get(&theirs.id).cloned();
            let taking = self.taking(sent, ours.as_ref(), theirs, sent.brings_new_records());
            let after = taking.applied(ours.as_ref(), theirs.clone());
            let stored = after.as_ref().or(ours.as_ref());
            if taking == Taking::Merge && stored.is_some_and(|stored| stored.text != theirs.text) {
                self.folder.keep_earlier(self.change, &theirs.id, &theirs.text)?;
            }
            let Some(after) = after else { continue };
            if ours.is_none() && theirs.id != *id {
                self.imported.renamed_lessons.push((id.clone(), theirs.id.clone()));
            }
            let earlier = self.folder.store_lesson(self.change, &mut self.shelf, after)?;
            self.imported.earlier_lessons.extend(earlier);
            self.imported.records += 1;
        }
        Ok(())
    }

    /// `None` if the file has no say in who is in it.
    fn take_class(
        &mut self,
        sent: &IncomingRecords<'_>,
        class: &Class,
        theirs: &ClassRecord,
    ) -> Result<Option<Taking>, StoreError> {
        let Some(ours) = self.stored(theirs) else { return Ok(None) };
        let mut children = sent.roll.children().filter(|child| class.has_had(child)).peekable();
        let is_wanted = match children.peek() {
            None => sent.brings_new_records(),
            Some(_) => children.any(|child| sent.open.contains(&child.id)),
        };
        let taking = self.taking(sent, ours.as_ref(), theirs, is_wanted);
        let after = taking.applied(ours.as_ref(), theirs.clone()).map(|mut after| {
            // One copy may be from before the class moved up.
            let past: Vec<_> = after.years.iter().flat_map(|year| &year.work).collect();
            after.work.retain(|id| !past.contains(&id));
            after
        });
        self.save(after.filter(|after| Some(after) != ours.as_ref()))?;
        let is_foreign = ours.is_some_and(|ours| ours.made_in.is_some());
        Ok((taking != Taking::Leave || is_foreign).then_some(taking))
    }

    fn take_assignment(
        &mut self,
        sent: &IncomingRecords<'_>,
        mut theirs: Assignment,
        classes: &TakenClasses,
    ) -> Result<(), StoreError> {
        let Some(ours) = self.stored(&theirs) else { return Ok(()) };
        let has_it =
            |id: &LearnerId| ours.as_ref().is_some_and(|ours| ours.learners.contains_key(id));
        theirs.keep_learners(|id| {
            sent.open.contains(id) || (sent.admitted.contains(id) && has_it(id))
        });
        let is_wanted = match &theirs.to {
            Assignee::Class(id) => classes.contains_key(id) && sent.brings_new_records(),
            Assignee::Learner(id) if sent.admitted.contains(id) => sent.open.contains(id),
            Assignee::Learner(_) => return Ok(()),
        };
        let taking = self.taking(sent, ours.as_ref(), &theirs, is_wanted);
        if taking != Taking::Leave {
            self.taken_work.insert(theirs.id.clone());
        }
        if let Some(ours) = &ours {
            // Lessons that were one and have parted must not be swapped under a class that has them.
            let is_same = |field| ours.changed.of(field) == theirs.changed.of(field);
            if is_same("lessons") && is_same("as_set") && taking == Taking::Merge {
                theirs.lessons = ours.lessons.clone();
                theirs.as_set = ours.as_set.clone();
            }
            let others = ours.learners.iter().filter(|(id, _)| !sent.admitted.contains(id));
            theirs.learners.extend(others.map(|(id, share)| (id.clone(), *share)));
        }
        self.save(taking.applied(ours.as_ref(), theirs))
    }

    /// A new record is taken only if it `is_wanted`. Notes any news that is not taken.
    fn taking<T: Travelling>(
        &mut self,
        sent: &IncomingRecords<'_>,
        ours: Option<&T>,
        theirs: &T,
        is_wanted: bool,
    ) -> Taking {
        let taking = match ours {
            None if !is_wanted => Taking::Leave,
            _ => sent.parties.taking(ours, theirs),
        };
        let is_news = ours.is_none_or(|ours| theirs.changes().has_news_for(ours.changes(), &[]));
        self.has_withheld |= taking == Taking::Leave && is_news;
        taking
    }

    /// `None` if ours cannot be read, and `Some(None)` if we have none.
    fn stored<T: Filed>(&mut self, theirs: &T) -> Option<Option<T>> {
        let path = self.folder.path_of(theirs);
        let ours = path.exists().then(|| records::read(&path)).transpose();
        ours.map_or_else(|error| self.pass_over(error), Some)
    }

    fn save<T: Filed>(&mut self, record: Option<T>) -> Result<(), StoreError> {
        let Some(record) = record else { return Ok(()) };
        self.imported.records += 1;
        self.folder.save(self.change, &record)
    }
}

impl IncomingRecords<'_> {
    /// Whether it may bring what is not any one child's, such as a lesson or an empty class.
    fn brings_new_records(&self) -> bool {
        !self.open.is_empty() || self.roll.children().next().is_none()
    }
}
