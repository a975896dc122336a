//! Where a report, a worksheet, an export or a backup goes.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::cli::Context;
use crate::files::{self, FileError, resolved};
use crate::report::{Format, free_name};
use crate::text::msg;
use crate::ui::Problem;

/// Standard output, or a file that is safe to write.
pub enum Output {
    Stdout,
    File(PathBuf),
}

impl Output {
    /// What `--output` names. Without it a page goes to a new file when someone is at a terminal,
    /// since nobody reads HTML there.
    pub fn choose(
        named: Option<&Path>,
        format: Format,
        stem: &str,
        context: &Context,
    ) -> Result<Self, Problem> {
        match named {
            Some(path) => Self::named(path, context),
            None if format == Format::Html && context.front.look.on_screen => {
                Self::new_file(stem, format, context)
            }
            None => Ok(Self::Stdout),
        }
    }

    pub fn named(path: &Path, context: &Context) -> Result<Self, Problem> {
        if ["-", "/dev/stdout", "/dev/fd/1"].map(Path::new).contains(&path) {
            return Ok(Self::Stdout);
        }
        Self::file(path.to_owned(), context)
    }

    pub fn new_file(stem: &str, format: Format, context: &Context) -> Result<Self, Problem> {
        Self::file(unused_path(stem, format.extension()), context)
    }

    /// Refuses a file that is, or could be taken for, part of the data folder.
    pub fn file(path: PathBuf, context: &Context) -> Result<Self, Problem> {
        let app = context.app()?;
        if resolved(&path).is_dir() {
            return Err(msg!("file-is-folder", path = path.as_path()).into());
        }
        app.check_is_outside(&path)?;
        Ok(Self::File(path))
    }

    pub fn write(&self, contents: &str, context: &Context) -> Result<(), Problem> {
        let Self::File(path) = self else { return context.front.print(contents) };
        self.fill(|out, _| {
            Ok(out
                .write_all(contents.as_bytes())
                .map_err(|error| FileError::writing(path, &error))?)
        })
    }

    /// Writes what is too large to hold. `fill` is also given a name for its errors.
    pub fn fill<T>(
        &self,
        fill: impl FnOnce(&mut dyn Write, &Path) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let Self::File(path) = self else { return fill(&mut io::stdout(), Path::new("-")) };
        if is_device(path) {
            let device = fs::File::create(path);
            fill(&mut device.map_err(|error| FileError::writing(path, &error))?, path)
        } else {
            files::fill_atomically(&target_of(path)?, |out| fill(out, path))
        }
    }

    /// For a backup, which holds secrets and is read back, and so needs a real file.
    pub fn fill_privately<T>(
        &self,
        fill: impl FnOnce(&mut fs::File, &Path) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        match self {
            Self::File(path) if !is_device(path) => {
                files::fill_privately(&target_of(path)?, |file| fill(file, path))
            }
            _ => Err(msg!("backup-needs-a-file").into()),
        }
    }

    /// Writes, and says where.
    pub fn deliver(
        &self,
        contents: &str,
        format: Format,
        context: &mut Context,
    ) -> Result<(), Problem> {
        self.write(contents, context)?;
        let Self::File(path) = self else { return Ok(()) };
        match resolved(path) {
            path if !path.is_file() => Ok(()),
            path if context.wants_json() => {
                context.front.print_json(&json!({ "saved": [path.to_string_lossy()] }))
            }
            path => {
                context.front.say(&msg!("output-saved", format = format.extension()))?;
                show_path(&path, context)
            }
        }
    }
}

/// A file in the present folder that takes no other's place.
pub fn unused_path(stem: &str, extension: &str) -> PathBuf {
    free_name(stem, extension, |name| Path::new(name).symlink_metadata().is_err()).into()
}

/// A device or a pipe cannot be replaced.
fn is_device(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| !found.is_file())
}

/// The file to replace, with links followed.
fn target_of(path: &Path) -> Result<PathBuf, Problem> {
    let target = resolved(path);
    if target.parent().is_some_and(|folder| !folder.is_dir()) {
        return Err(msg!("output-folder-missing", path = path).into());
    }
    Ok(target)
}

/// On a line of its own and never broken, so that it can be copied.
pub fn show_path(path: &Path, context: &Context) -> Result<(), Problem> {
    context.front.print(&format!("  {}\n", crate::text::printable(&path.to_string_lossy())))
}
