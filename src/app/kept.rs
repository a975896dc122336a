//! The roll and the assignments, which a server keeps between requests.

use std::sync::{Arc, Mutex, PoisonError};

use super::{App, Result};
use crate::school::Assignment;
use crate::store::{DataFolder, RecordsEdition, Roll, StoreError};
use crate::text::Message;

type Assignments = (Vec<Assignment>, Vec<Message>);

#[derive(Default)]
pub(super) struct Records {
    roll: Kept<Roll>,
    assignments: Kept<Assignments>,
}

struct Kept<T>(Mutex<Option<(RecordsEdition, Arc<T>)>>);

type Read<T> = fn(&DataFolder) -> std::result::Result<T, StoreError>;

impl<T> Default for Kept<T> {
    fn default() -> Self {
        Self(Mutex::new(None))
    }
}

impl<T> Kept<T> {
    /// Those who ask while it is being read wait for that one reading.
    fn get(&self, folder: &DataFolder, read: Read<T>) -> Result<Arc<T>> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let edition = folder.records_edition();
        match &*kept {
            Some((of, value)) if *of == edition => Ok(value.clone()),
            _ => Ok(kept.insert((edition, Arc::new(read(folder)?))).1.clone()),
        }
    }

    /// Keeps nobody waiting.
    fn renew(&self, folder: &DataFolder, read: Read<T>) -> Result<()> {
        let (edition, value) = (folder.records_edition(), Arc::new(read(folder)?));
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if edition == folder.records_edition() {
            *kept = Some((edition, value));
        }
        Ok(())
    }
}

impl App {
    /// The same app, for a program that runs for long. It reads the records again only once a
    /// sumdeck has changed them, or at [`App::tidy`].
    pub fn remembering(&self) -> Self {
        Self { records: Some(Arc::default()), folds: Some(Arc::default()), ..self.clone() }
    }

    /// To be called now and then. It ends idle sittings, and notices files edited by hand.
    pub fn tidy(&self) -> Result<()> {
        self.end_idle_sittings();
        self.end_idle_games();
        self.folds.iter().for_each(|folds| folds.forget_idle(self.now()));
        if self.folder.has_unfinished_change() {
            drop(self.folder.lock()?);
        }
        let Some(records) = &self.records else { return Ok(()) };
        records.roll.renew(&self.folder, DataFolder::roll)?;
        records.assignments.renew(&self.folder, DataFolder::assignments)
    }

    /// For reading. One who holds the lock and has written reads the folder itself.
    pub(super) fn shared_roll(&self) -> Result<Arc<Roll>> {
        match &self.records {
            Some(records) => records.roll.get(&self.folder, DataFolder::roll),
            None => Ok(Arc::new(self.folder.roll()?)),
        }
    }

    /// Withdrawn ones too, and a message for each that cannot be read.
    pub(super) fn shared_assignments(&self) -> Result<Arc<Assignments>> {
        match &self.records {
            Some(records) => records.assignments.get(&self.folder, DataFolder::assignments),
            None => Ok(Arc::new(self.folder.assignments()?)),
        }
    }
}
