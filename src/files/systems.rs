//! What network drives and Windows refuse, and the way round it.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

/// About two seconds in all.
const PAUSES_MILLIS: [u64; 8] = [5, 15, 40, 100, 200, 400, 600, 640];

/// On macOS the usual way is `F_FULLFSYNC`, which SMB drives refuse, so there it falls back to a
/// plain `fsync`.
pub fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_data();
    #[cfg(unix)]
    let synced = unless_refused(synced, || Ok(rustix::fs::fsync(file)?));
    synced
}

/// A failure of the disk is not tried again, since a second `fsync` can report success falsely.
#[cfg(unix)]
fn unless_refused(full: io::Result<()>, plain: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    use rustix::io::Errno;
    let refusals = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY, Errno::INVAL, Errno::NOSYS];
    match full.as_ref().err().and_then(Errno::from_io_error) {
        Some(errno) if refusals.contains(&errno) => plain(),
        _ => full,
    }
}

/// On Windows a file cannot be replaced while a virus scanner or another reader has it open.
pub fn patiently<T>(act: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retrying(act, may_be_busy, std::thread::sleep)
}

/// Opens a file to read it, [`patiently`].
pub fn open(path: &Path) -> io::Result<File> {
    patiently(|| match File::open(path) {
        Err(error) if may_be_busy(&error) && path.is_dir() => Err(ErrorKind::IsADirectory.into()),
        opened => opened,
    })
}

/// Access denied, sharing violation and lock violation.
fn may_be_busy(error: &io::Error) -> bool {
    cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33))
}

/// Windows denies access alike to a file that is held open and to one that is read-only.
pub fn is_held(path: &Path, error: &io::Error) -> bool {
    let is_writable =
        || path.metadata().is_ok_and(|it| it.is_file() && !it.permissions().readonly());
    may_be_busy(error) && (error.kind() != ErrorKind::PermissionDenied || is_writable())
}

fn retrying<T>(
    mut act: impl FnMut() -> io::Result<T>,
    is_busy: impl Fn(&io::Error) -> bool,
    mut pause: impl FnMut(Duration),
) -> io::Result<T> {
    for millis in PAUSES_MILLIS {
        match act() {
            Err(error) if is_busy(&error) => pause(Duration::from_millis(millis)),
            outcome => return outcome,
        }
    }
    act()
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind::{NotFound, ResourceBusy};

    use super::*;

    #[test]
    fn a_busy_file_is_waited_for_briefly_and_no_other_is() {
        let outcome = |kind: io::ErrorKind, failures: usize| {
            let mut failures = 0..failures;
            let mut waited = 0;
            let act = || failures.next().map_or(Ok(()), |_| Err(kind.into()));
            let is_busy = |error: &io::Error| error.kind() == ResourceBusy;
            (retrying(act, is_busy, |pause| waited += pause.as_millis()).is_ok(), waited)
        };
        assert_eq!(outcome(ResourceBusy, 2), (true, 20));
        assert_eq!(outcome(ResourceBusy, 99), (false, 2000));
        assert_eq!(outcome(NotFound, 1), (false, 0));
    }

    #[cfg(unix)]
    #[test]
    fn a_refused_sync_falls_back_and_a_failed_one_does_not() {
        use rustix::io::Errno;
        assert!(unless_refused(Err(Errno::NOTSUP.into()), || Ok(())).is_ok());
        assert!(unless_refused(Err(Errno::NOTSUP.into()), || Err(Errno::IO.into())).is_err());
        assert!(unless_refused(Err(Errno::IO.into()), || Ok(())).is_err());
    }
}
