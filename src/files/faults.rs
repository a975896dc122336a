//! Lets a test fail any one write of its thread, or stop all writing there as a kill would.

use std::cell::Cell;
use std::io::{self, ErrorKind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DiskFault {
    FullDisk,
    Kill,
}

thread_local! {
    /// The fault to come, and how many writes succeed before it.
    static PLANNED: Cell<Option<(DiskFault, usize)>> = const { Cell::new(None) };
    static HAS_STRUCK: Cell<bool> = const { Cell::new(false) };
}

/// Also tells whether `work` got as far as the fault.
pub fn after<T>(writes: usize, fault: DiskFault, work: impl FnOnce() -> T) -> (T, bool) {
    PLANNED.set(Some((fault, writes)));
    let outcome = work();
    PLANNED.set(None);
    (outcome, HAS_STRUCK.replace(false))
}

pub(super) fn before_write() -> io::Result<()> {
    match PLANNED.get() {
        None => Ok(()),
        Some((fault, 0)) => {
            HAS_STRUCK.set(true);
            if fault == DiskFault::FullDisk {
                PLANNED.set(None);
            }
            Err(ErrorKind::StorageFull.into())
        }
        Some((fault, left)) => {
            PLANNED.set(Some((fault, left - 1)));
            Ok(())
        }
    }
}
