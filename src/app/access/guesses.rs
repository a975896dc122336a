//! Wrong guesses are counted for each account, since a whole school may share one address.

use crate::app::{App, Barred, Result};
use crate::limits;
use crate::progress::Moment;
use crate::store::{Account, Guesses, Keys};

/// Each lock is twice as long as the last, this many times.
const DOUBLINGS: u32 = 6;

/// Each has its own count, and its own lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guesser {
    /// Someone has signed in from there before.
    Known,
    Stranger,
}

impl Guesser {
    pub fn known_if(is_known: bool) -> Self {
        if is_known { Self::Known } else { Self::Stranger }
    }

    pub(super) fn lock_in(self, keys: &Keys, now: Moment) -> Option<Barred> {
        let guesses = if self == Self::Known { &keys.guesses } else { &keys.strangers };
        let left = guesses.locked_until.filter(|until| *until > now)? - now;
        Some(Barred::Locked { minutes: (left.num_seconds() + 59) / 60 })
    }

    fn guesses_in(self, keys: &mut Keys) -> &mut Guesses {
        if self == Self::Known { &mut keys.guesses } else { &mut keys.strangers }
    }
}

impl App {
    /// While the account is locked, a right guess is refused too.
    pub(super) fn guess(
        &self,
        account: &Account,
        by: Guesser,
        wrong: Barred,
        is_right: impl FnOnce(&Keys) -> bool,
    ) -> Result<()> {
        let now = self.now();
        let judge = |keys: &mut Keys| {
            if let Some(locked) = by.lock_in(keys, now) {
                return Err(locked);
            }
            if is_right(keys) {
                *by.guesses_in(keys) = Guesses::default();
                return Ok(());
            }
            let guesses = by.guesses_in(keys);
            guesses.wrong_guesses = guesses.wrong_guesses.saturating_add(1);
            if guesses.wrong_guesses.is_multiple_of(limits::GUESSES) {
                let earlier_locks = (guesses.wrong_guesses / limits::GUESSES - 1).min(DOUBLINGS);
                guesses.locked_until = Some(now + limits::FIRST_LOCK * (1 << earlier_locks));
            }
            Err(by.lock_in(keys, now).unwrap_or(wrong))
        };
        Ok(self.folder.change_keys(account, judge)??)
    }
}

pub(super) fn is_locked(keys: &Keys, now: Moment) -> bool {
    [Guesser::Known, Guesser::Stranger].iter().any(|by| by.lock_in(keys, now).is_some())
}

pub(super) fn unlock(keys: &mut Keys) {
    keys.guesses = Guesses::default();
    keys.strangers = Guesses::default();
}
