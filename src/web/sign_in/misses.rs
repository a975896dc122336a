//! Limits guesses that belong to no account, such as at a class code, by the guesser's address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::app::{Barred, Error, Result};
use crate::limits;
use crate::web::server::network::caller_at;

const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(3600);
/// Past it the callers who have been quiet longest are forgotten.
const MOST_CALLERS: usize = 10_000;

/// When each caller missed in the last hour, oldest first.
#[derive(Default)]
pub struct Misses(Mutex<HashMap<IpAddr, Vec<Instant>>>);

impl Misses {
    /// Past the limit the guess is not tried, since its outcome would tell a right one.
    pub fn limit<T>(&self, from: IpAddr, guess: impl FnOnce() -> Result<T>) -> Result<T> {
        let from = caller_at(from);
        if let Some(wait) =
            self.all().get(&from).and_then(|misses| wait_after(misses, Instant::now()))
        {
            return Err(
                Barred::Locked { minutes: wait.as_secs().div_ceil(60).max(1) as i64 }.into()
            );
        }
        guess().inspect_err(|error| {
            if matches!(error, Error::Barred(_)) {
                self.note(from);
            }
        })
    }

    fn note(&self, from: IpAddr) {
        let mut all = self.all();
        if all.len() >= MOST_CALLERS {
            let quietest =
                all.iter().min_by_key(|(_, misses)| misses.last()).map(|(caller, _)| *caller);
            all.retain(|caller, _| Some(*caller) != quietest);
        }
        let misses = all.entry(from).or_default();
        misses.retain(|at| at.elapsed() < HOUR);
        misses.push(Instant::now());
    }

    fn all(&self) -> MutexGuard<'_, HashMap<IpAddr, Vec<Instant>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn wait_after(misses: &[Instant], now: Instant) -> Option<Duration> {
    let wait = |(most, span): (u32, Duration)| {
        span.checked_sub(now - *misses.iter().nth_back(most as usize - 1)?)
    };
    [(limits::MISSES_A_MINUTE, MINUTE), (limits::MISSES_AN_HOUR, HOUR)]
        .into_iter()
        .filter_map(wait)
        .max()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_guesser_meets_the_limit_of_the_hour() {
        let start = Instant::now();
        let misses = Vec::from_iter((0..300).map(|count| start + Duration::from_secs(2 * count)));
        let now = start + 10 * MINUTE;
        assert_eq!(
            [&misses[1..], &misses].map(|all| wait_after(all, now)),
            [None, Some(50 * MINUTE)]
        );
    }
}
