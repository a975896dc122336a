//! Reading and writing assignments, and giving them to children who join a class in time.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::sync::Arc;

use super::moved::Moved;
use super::records::read;
use super::{Change, DataFolder, StoreError};
use crate::files::Stamp;
use crate::school::{Assignee, Assignment, AssignmentId, Class, ClassRecord, Profile, Record};
use crate::text::Message;

/// Every assignment, withdrawn ones too.
#[derive(Default)]
pub struct Assignments {
    /// Soonest due first, then those with no date, each in the order set.
    pub all: Vec<Arc<Assignment>>,
    /// A message for each file that was left out.
    pub troubles: Vec<Message>,
    /// By id, with the stamps that their files had before they were read.
    files: HashMap<String, (Stamp, Arc<Assignment>)>,
}

impl DataFolder {
    pub fn assignments(&self) -> Result<Assignments, StoreError> {
        self.assignments_since(&Assignments::default())
    }

    /// Reads only the files that have changed since `earlier` was read.
    pub fn assignments_since(&self, earlier: &Assignments) -> Result<Assignments, StoreError> {
        let mut found = Assignments::default();
        let mut old = Vec::new();
        for path in self.record_files::<Assignment>()? {
            let id = path.file_stem().and_then(OsStr::to_str).unwrap_or_default();
            let stamp = Stamp::of(&path);
            let work = match earlier.files.get(id).filter(|(was, _)| Some(*was) == stamp) {
                Some((_, work)) => Ok(work.clone()),
                None => read::<Assignment>(&path).map(Arc::new),
            };
            match work {
                // A copy made by hand or by a syncing program is not a second record.
                Ok(work) if work.key() != id => {}
                Ok(work) if work.version < Assignment::VERSION => {
                    old.push(Arc::unwrap_or_clone(work))
                }
                Ok(work) => {
                    found.files.extend(stamp.map(|stamp| (id.to_owned(), (stamp, work.clone()))));
                    found.all.push(work);
                }
                Err(error) => found.troubles.push(error.message()),
            }
        }
        // They stay so in a folder that cannot be written to.
        if !old.is_empty() {
            self.roll()?.upgrade(&mut old, &self.catalogue()?.0);
            found.all.extend(old.into_iter().map(Arc::new));
        }
        found.all.sort_by_key(|work| (work.due.is_none(), work.due, work.set_at));
        Ok(found)
    }

    /// `None` if it is missing or cannot be read, or is of an earlier format.
    pub fn assignment(&self, id: &AssignmentId) -> Option<Assignment> {
        let work = read::<Assignment>(&self.record_path::<Assignment>(id.as_str())).ok();
        work.filter(|work| work.version == Assignment::VERSION)
    }

    pub fn add_assignment(&self, change: &Change, work: &Assignment) -> Result<(), StoreError> {
        self.save(change, work)?;
        if let Assignee::Class(class) = &work.to {
            let list = |class: &mut ClassRecord| _ = class.work.insert(work.id.clone());
            self.update(change, class.as_str(), list)?;
        }
        Ok(())
    }

    /// `before` must have been read under this change's lock.
    pub fn update_assignment(
        &self,
        change: &Change,
        before: &Assignment,
        edit: impl FnOnce(&mut Assignment),
    ) -> Result<Assignment, StoreError> {
        let after = before.revised(self.now().to_utc(), edit);
        if after != *before {
            self.save(change, &after)?;
        }
        Ok(after)
    }

    /// Brings the wanted work of their classes up to date with those who have moved in this change.
    pub(super) fn follow_moves(
        &self,
        change: &Change,
        is_wanted: impl Fn(&Assignment) -> bool,
    ) -> Result<(), StoreError> {
        let moved = change.take_moved();
        if moved.is_empty() {
            return Ok(());
        }
        let concerns =
            |one: &Moved, class: &Class| class.ids().iter().any(|id| one.classes.contains(id));
        let classes = self.classes()?;
        let with_work = classes.all_classes().filter(|class| class.work().next().is_some());
        let classes: Vec<&Class> =
            with_work.filter(|class| moved.iter().any(|one| concerns(one, class))).collect();
        if classes.is_empty() {
            return Ok(());
        }
        let roll = self.roll()?;
        let now = self.now();
        for class in classes {
            let movers = moved.iter().filter(|one| concerns(one, class));
            let movers: Vec<&Profile> = movers.filter_map(|one| roll.by_id(&one.learner)).collect();
            for work in class.work().filter_map(|id| self.assignment(id)).filter(&is_wanted) {
                self.update_assignment(change, &work, |work| {
                    movers.iter().for_each(|learner| work.follow(learner, class, now));
                })?;
            }
        }
        Ok(())
    }
}
