//! Limits guesses that belong to no account, such as at a class code, by the guesser's address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::app::{Barred, Error, Result};
use crate::limits;

const MINUTE: Duration = Duration::from_secs(60);

/// For each address, when its minute began and how often it has missed since.
#[derive(Default)]
pub struct Misses(Mutex<HashMap<IpAddr, (Instant, u32)>>);

impl Misses {
    /// Past the limit the guess is not tried, since its outcome would tell a right one.
    pub fn limit<T>(&self, from: IpAddr, guess: impl FnOnce() -> Result<T>) -> Result<T> {
        if self.recent().get(&from).is_some_and(|(_, count)| *count >= limits::MISSES_A_MINUTE) {
            return Err(Barred::Locked { minutes: 1 }.into());
        }
        guess().inspect_err(|error| {
            if matches!(error, Error::Barred(_)) {
                self.recent().entry(from).or_insert((Instant::now(), 0)).1 += 1;
            }
        })
    }

    fn recent(&self) -> MutexGuard<'_, HashMap<IpAddr, (Instant, u32)>> {
        let mut misses = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        misses.retain(|_, (since, _)| since.elapsed() < MINUTE);
        misses
    }
}
