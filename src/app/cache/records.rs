//! The roll and the assignments, which a server keeps between requests.

use std::sync::{Arc, Mutex, PoisonError};

use crate::app::{App, Result};
use crate::store::{Assignments, DataFolder, RecordsEdition, Roll, StoreError};

#[derive(Default)]
pub(in crate::app) struct CachedRecords {
    roll: Cached<Roll>,
    assignments: Cached<Assignments>,
}

#[derive(Default)]
struct Cached<T>(Mutex<(Option<RecordsEdition>, Arc<T>)>);

/// It is given what was read last.
type Reread<T> = fn(&DataFolder, &T) -> std::result::Result<T, StoreError>;

impl<T: Default> Cached<T> {
    /// Those who ask while it is being read wait for that one reading.
    fn get(&self, folder: &DataFolder, read: Reread<T>) -> Result<Arc<T>> {
        let mut cached = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let edition = Some(folder.records_edition());
        if cached.0 != edition {
            *cached = (edition, Arc::new(read(folder, &cached.1)?));
        }
        Ok(cached.1.clone())
    }

    /// Reads all of it, and keeps nobody waiting.
    fn renew(&self, folder: &DataFolder, read: Reread<T>) -> Result<()> {
        let edition = folder.records_edition();
        let value = Arc::new(read(folder, &T::default())?);
        let mut cached = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if edition == folder.records_edition() {
            *cached = (Some(edition), value);
        }
        Ok(())
    }
}

impl App {
    /// The same app, for a program that runs for long. It reads the records again only once a
    /// sumdeck has changed them, or at [`App::tidy`].
    pub fn remembering(&self) -> Self {
        Self { records: Some(Arc::default()), ..self.clone() }
    }

    pub(in crate::app) fn is_serving(&self) -> bool {
        self.records.is_some()
    }

    /// To be called now and then. It ends idle sittings, and notices files edited by hand.
    pub fn tidy(&self) -> Result<()> {
        self.folder.finish_what_was_cut_short();
        self.folder.put_in_order();
        if let Some(records) = &self.records {
            records.roll.renew(&self.folder, |folder, _| folder.roll())?;
            records.assignments.renew(&self.folder, DataFolder::assignments_since)?;
        }
        self.end_what_is_unused()
    }

    /// For reading. One who has written in a change reads the folder itself.
    pub(in crate::app) fn shared_roll(&self) -> Result<Arc<Roll>> {
        match &self.records {
            Some(records) => records.roll.get(&self.folder, |folder, _| folder.roll()),
            None => Ok(Arc::new(self.folder.roll()?)),
        }
    }

    /// Warns of each that cannot be read.
    pub(in crate::app) fn shared_assignments(&self) -> Result<Arc<Assignments>> {
        let assignments = match &self.records {
            Some(records) => {
                records.assignments.get(&self.folder, DataFolder::assignments_since)?
            }
            None => Arc::new(self.folder.assignments()?),
        };
        self.warn(assignments.troubles.clone());
        Ok(assignments)
    }
}
