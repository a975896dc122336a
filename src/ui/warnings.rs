//! Trouble that is told on standard error.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, PoisonError};

use crate::text::{Message, Voice};

/// The warnings given so far. Clones share them.
#[derive(Clone, Default)]
pub struct Warnings(Arc<Mutex<Vec<Message>>>);

impl Warnings {
    pub fn tell_once(&self, warning: Message, voice: Voice) {
        let mut told = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !told.contains(&warning) {
            tell(&warning, voice);
            told.push(warning);
        }
    }
}

pub(super) fn tell(message: &Message, voice: Voice) {
    // If standard error is closed too, there is nowhere left to tell.
    let _ = writeln!(io::stderr(), "sumdeck: {}", voice.say(message));
}
