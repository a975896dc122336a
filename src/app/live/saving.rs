//! Saving before replying, for sittings and games alike.

use crate::app::Result;

/// The events of a reply whose work could not be saved. They are told only once it has been.
pub(in crate::app) struct HeldBack<Event> {
    events: Vec<Event>,
    /// How many of them are on the disk.
    saved: usize,
}

impl<Event> Default for HeldBack<Event> {
    fn default() -> Self {
        Self { events: Vec::new(), saved: 0 }
    }
}

impl<Event> HeldBack<Event> {
    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    /// Saves and gives the reply that was held back, or if there is none, a new one from `next`.
    pub fn reply(
        &mut self,
        next: impl FnOnce() -> Vec<Event>,
        mut save: impl FnMut(&Event) -> Result<()>,
    ) -> Result<Vec<Event>> {
        if self.is_empty() {
            self.events = next();
        }
        while let Some(event) = self.events.get(self.saved) {
            save(event)?;
            self.saved += 1;
        }
        Ok(std::mem::take(self).events)
    }
}
