//! Names for files, from the names of children and classes.

use std::collections::HashSet;

use super::Format;

/// The bytes of a name that go into a file's name. Most systems allow 255 in all.
const STEM_BYTES: usize = 120;

/// Gives each name a file's name of its own, even where letter case does not tell files apart.
#[derive(Default)]
pub struct FileNames(HashSet<String>);

impl FileNames {
    pub fn next(&mut self, name: &str, format: Format) -> String {
        free_name(name, format.extension(), |name| self.0.insert(name.to_lowercase()))
    }
}

/// "Ada.html", "Ada 2.html" and so on: the first that is free.
pub fn free_name(name: &str, extension: &str, mut is_free: impl FnMut(&str) -> bool) -> String {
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
