//! Wrong guesses are counted for each account, since a whole school may share one address.

use crate::app::{App, Barred, Result};
use crate::limits;
use crate::progress::Moment;
use crate::store::{Account, Keys};

/// Each lock is twice as long as the last, this many times.
const DOUBLINGS: u32 = 6;

impl App {
    /// While the account is locked, a right guess is refused too.
    pub(super) fn guess(
        &self,
        account: &Account,
        wrong: Barred,
        is_right: impl FnOnce(&Keys) -> bool,
    ) -> Result<()> {
        let now = self.now();
        let judge = |keys: &mut Keys| {
            if let Some(locked) = lock_on(keys, now) {
                return Err(locked);
            }
            if is_right(keys) {
                unlock(keys);
                return Ok(());
            }
            keys.wrong_guesses = keys.wrong_guesses.saturating_add(1);
            if keys.wrong_guesses.is_multiple_of(limits::GUESSES) {
                let earlier_locks = (keys.wrong_guesses / limits::GUESSES - 1).min(DOUBLINGS);
                keys.locked_until = Some(now + limits::FIRST_LOCK * (1 << earlier_locks));
            }
            Err(lock_on(keys, now).unwrap_or(wrong))
        };
        Ok(self.folder.change_keys(account, judge)??)
    }
}

pub(super) fn lock_on(keys: &Keys, now: Moment) -> Option<Barred> {
    let left = keys.locked_until.filter(|until| *until > now)? - now;
    Some(Barred::Locked { minutes: (left.num_seconds() + 59) / 60 })
}

pub(super) fn unlock(keys: &mut Keys) {
    keys.wrong_guesses = 0;
    keys.locked_until = None;
}
