//! Where a report, a worksheet or an export goes.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::cli::Context;
use crate::files::{self, FileError, resolved};
use crate::report::Format;
use crate::text::msg;
use crate::ui::Problem;

/// The bytes of a name that go into a file's name. Most systems allow 255 in all.
const STEM_BYTES: usize = 120;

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
            Some(path) if ["-", "/dev/stdout", "/dev/fd/1"].map(Path::new).contains(&path) => {
                Ok(Self::Stdout)
            }
            Some(path) => Self::file(path.to_owned(), context),
            None if format == Format::Html && context.front.look.on_screen => {
                Self::new_file(stem, format, context)
            }
            None => Ok(Self::Stdout),
        }
    }

    /// A file in the present folder that takes no other's place.
    pub fn new_file(stem: &str, format: Format, context: &Context) -> Result<Self, Problem> {
        let name =
            free_name(stem, format.extension(), |name| Path::new(name).symlink_metadata().is_err());
        Self::file(name.into(), context)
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
        let target = resolved(path);
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            // A device or a pipe cannot be replaced.
            let device = fs::File::create(path);
            fill(&mut device.map_err(|error| FileError::writing(path, &error))?, path)
        } else if target.parent().is_some_and(|folder| !folder.is_dir()) {
            Err(msg!("output-folder-missing", path = path.as_path()).into())
        } else {
            files::fill_atomically(&target, |out| fill(out, path))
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

/// On a line of its own and never broken, so that it can be copied.
pub fn show_path(path: &Path, context: &Context) -> Result<(), Problem> {
    context.front.print(&format!("  {}\n", crate::text::printable(&path.to_string_lossy())))
}

/// Gives each name a file's name of its own, even where letter case does not tell files apart.
#[derive(Default)]
pub struct FileNames(HashSet<String>);

impl FileNames {
    pub fn next(&mut self, name: &str, format: Format) -> String {
        free_name(name, format.extension(), |name| self.0.insert(name.to_lowercase()))
    }
}

/// "Ada.html", "Ada 2.html" and so on: the first that is free.
fn free_name(name: &str, extension: &str, mut is_free: impl FnMut(&str) -> bool) -> String {
    let stem = safe_stem(name);
    let numbered = (2..).map(|number| format!("{stem} {number}.{extension}"));
    let mut names = [format!("{stem}.{extension}")].into_iter().chain(numbered);
    names.find(|name| is_free(name)).unwrap_or_default()
}

/// A name that is one plain file on every system.
pub fn safe_stem(name: &str) -> String {
    let parts =
        name.split(|c: char| c.is_control() || c.is_whitespace() || r#"/\:*?"<>|."#.contains(c));
    let mut stem = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
    while stem.len() > STEM_BYTES {
        stem.pop();
    }
    let stem = stem.trim_matches(['-', ' ']);
    let bare = stem.trim_end_matches(char::is_numeric).to_uppercase();
    let reserved = ["", "CON", "PRN", "AUX", "NUL", "COM", "LPT"].contains(&bare.as_str());
    if reserved { format!("{stem}_") } else { stem.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_becomes_a_plain_file_of_its_own() {
        let mut names = FileNames::default();
        for (name, file) in [
            ("Аня Иванова", "Аня Иванова.html"),
            ("аня иванова", "аня иванова 2.html"),
            ("../../etc/passwd", "etc passwd.html"),
            ("C:\\a<b>", "C a b.html"),
            ("-rf", "rf.html"),
            ("Con", "Con_.html"),
            ("lpt1", "lpt1_.html"),
            ("...", "_.html"),
        ] {
            assert_eq!(names.next(name, Format::Html), file);
        }
        assert_eq!(names.next(&"я".repeat(200), Format::Csv).len(), STEM_BYTES + 4);
    }
}
