//! New files and folders take the sharing of the folder that they are made in. A umask would keep
//! the second person to use a shared folder from writing to the first one's files. Windows does
//! this by itself.

use std::fs::{DirBuilder, File};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::SystemTime;

use super::{folder_of, patiently};

/// Whom a folder that is being made is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FolderUsers {
    UserAlone,
    AsItsFolder,
    /// Only those who may write in the folder above, who could replace it anyway.
    Writers,
}

/// Opens a file to read and write. If it is missing, it is made.
pub fn open_or_create(path: &Path) -> io::Result<File> {
    let open =
        |is_new| patiently(|| File::options().read(true).write(true).create_new(is_new).open(path));
    match open(false) {
        Err(error) if error.kind() == ErrorKind::NotFound => match open(true) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => open(false),
            created => created.inspect(|file| share(file, folder_of(path))),
        },
        opened => opened,
    }
}

/// Only its owner can set a file's time. Anyone else moves it to the present, by a write that
/// changes nothing.
pub fn touch(file: &File, time: SystemTime) -> io::Result<()> {
    file.set_modified(time).or_else(|_| file.set_len(file.metadata()?.len()))
}

/// Makes a folder of the data folder `root`, and any above it that are missing.
pub fn make_folders(path: &Path, audience: FolderUsers, root: &Path) -> io::Result<()> {
    if path.is_dir() {
        return Ok(());
    }
    let above = folder_of(path);
    if above != path {
        make_folders(above, audience, root)?;
    }
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    if audience != FolderUsers::AsItsFolder {
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    }
    builder.recursive(true).create(path)?;
    // Anyone may write in /tmp, but what they make there is their own.
    if audience != FolderUsers::UserAlone
        && (above.starts_with(root) || !is_sticky(above))
        && let Ok(created) = File::open(path)
    {
        share_with(audience, &created, above);
    }
    Ok(())
}

/// Whether only its maker may replace a file here.
#[cfg(unix)]
pub fn is_sticky(folder: &Path) -> bool {
    folder.metadata().is_ok_and(|it| std::os::unix::fs::MetadataExt::mode(&it) & 0o1000 != 0)
}

#[cfg(not(unix))]
pub fn is_sticky(_: &Path) -> bool {
    false
}

/// As open as its folder if others may write there, and otherwise no more open than its folder.
pub fn share(new: &File, folder: &Path) {
    share_with(FolderUsers::AsItsFolder, new, folder);
}

/// A drive that has no permissions refuses, and needs none.
#[cfg(unix)]
fn share_with(audience: FolderUsers, new: &File, folder: &Path) {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
    let (Ok(own), Ok(folder)) = (new.metadata(), folder.metadata()) else { return };
    let mut allowed = folder.mode() & if own.is_dir() { 0o2777 } else { 0o666 };
    let is_shared = folder.mode() & 0o022 != 0;
    if is_shared && own.gid() != folder.gid() && fchown(new, None, Some(folder.gid())).is_err() {
        // The maker's own group is then treated as everyone else is.
        allowed = allowed & !0o070 | (allowed & 0o007) << 3;
    }
    for (writing, all) in [(0o020, 0o070), (0o002, 0o007)] {
        if audience == FolderUsers::Writers && allowed & writing == 0 {
            allowed &= !all;
        }
    }
    let mode =
        if is_shared { allowed | own.mode() & 0o700 } else { own.mode() & (allowed | 0o700) };
    if mode != own.mode() & 0o7777 {
        let _ = new.set_permissions(PermissionsExt::from_mode(mode));
    }
}

#[cfg(not(unix))]
fn share_with(_: FolderUsers, _: &File, _: &Path) {}
