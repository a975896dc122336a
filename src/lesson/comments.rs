//! A lesson file's comments, which a form carries along unseen. Each has a place: `#hand` is above
//! that key, and `#hand#` is after it on its line.

use toml_edit::{Array, Decor, Document, Item, RawString, Table};

use super::DraftSection;

/// In the place of a key, for the heading of a table.
pub const HEADING: &str = "[]";
pub const TOP_OF_FILE: &str = "#^";
pub const END_OF_FILE: &str = "#$";

pub fn is_place(key: &str) -> bool {
    key.starts_with('#')
}

/// The key that a place belongs to, if it belongs to any.
pub fn key_at(place: &str) -> Option<&str> {
    (![TOP_OF_FILE, END_OF_FILE].contains(&place)).then(|| place.trim_matches('#'))
}

/// Each comment, with its part and its place.
pub fn in_file(source: &str) -> Vec<(DraftSection, String, String)> {
    let Ok(document) = Document::parse(source) else { return Vec::new() };
    let text = |raw: Option<&RawString>| {
        let raw = raw.and_then(RawString::span).map_or("", |span| &source[span]);
        Vec::from_iter(raw.lines().map(str::trim).filter(|line| line.starts_with('#'))).join("\n")
    };
    let mut all =
        vec![(DraftSection::Top, END_OF_FILE.to_owned(), text(Some(document.trailing())))];
    for (part, table) in tables(&document) {
        all.push((part.clone(), format!("#{HEADING}"), text(table.decor().prefix())));
        all.push((part.clone(), format!("#{HEADING}#"), text(table.decor().suffix())));
        let values = table.iter().filter_map(|(written, item)| Some((written, item.as_value()?)));
        for (at, (written, value)) in values.enumerate() {
            let key = written.to_lowercase().replace('_', "-");
            let above = table.key(written).and_then(|key| key.leaf_decor().prefix());
            let inside = value.as_array().into_iter().flat_map(gaps_in);
            let above = Vec::from_iter([above].into_iter().chain(inside).map(text)).join("\n");
            let is_first = part == DraftSection::Top && at == 0;
            all.push((
                part.clone(),
                if is_first { TOP_OF_FILE.to_owned() } else { format!("#{key}") },
                above,
            ));
            all.push((part.clone(), format!("#{key}#"), text(value.decor().suffix())));
        }
    }
    all.retain(|(_, _, comment)| !comment.trim().is_empty());
    all
}

/// The line of this key, with the comments that `at` has for it.
pub fn around<'a>(line: &str, key: &str, at: impl Fn(&str) -> &'a str) -> String {
    let above: String = lines(at(&format!("#{key}"))).map(|comment| comment + "\n").collect();
    let after: String =
        lines(at(&format!("#{key}#"))).map(|comment| format!("  {comment}")).collect();
    above + line + &after
}

/// Whatever was sent, each is a comment and nothing more.
pub fn lines(typed: &str) -> impl Iterator<Item = String> {
    let lines = typed.lines().filter(|line| line.starts_with('#'));
    lines.map(|line| line.replace(char::is_control, " "))
}

fn tables(top: &Table) -> Vec<(DraftSection, &Table)> {
    let mut all = vec![(DraftSection::Top, top)];
    for (name, item) in top {
        match item {
            Item::ArrayOfTables(puzzles) if name.eq_ignore_ascii_case("puzzle") => {
                all.extend(
                    puzzles.iter().enumerate().map(|(at, one)| (DraftSection::Puzzle(at), one)),
                );
            }
            Item::Table(only) if name.eq_ignore_ascii_case("puzzle") => {
                all.push((DraftSection::Puzzle(0), only))
            }
            Item::Table(languages) => {
                let each = languages.iter().filter_map(|(code, one)| Some((code, one.as_table()?)));
                all.extend(
                    each.map(|(code, one)| (DraftSection::Translation(code.to_lowercase()), one)),
                );
            }
            _ => {}
        }
    }
    all
}

fn gaps_in(list: &Array) -> Vec<Option<&RawString>> {
    let decors = list.iter().map(|item| item.decor());
    let gaps = decors.flat_map(|decor: &Decor| [decor.prefix(), decor.suffix()]);
    gaps.chain([Some(list.trailing())]).collect()
}

#[cfg(test)]
mod tests {
    use crate::lesson::{Draft, DraftSection, Lesson};

    #[test]
    fn comments_stay_with_their_lines_through_an_edit() {
        let text = "# For 3B\r\ntitle = 'Mix # 1' # Fridays\n# gone\nset = 'Ours'\n\n# Easy\n[[puzzle]]\nkind = 'twelve-total'\ntables = [\n  2, # first\n  5,\n]\n\n# Hard\n[[puzzle]] # last\n# by hand\nkind = 'fibonacci-gap'\n# The end\n";
        let mut draft = Draft::of(&Lesson::parse(text, "mix").unwrap());
        draft.set(DraftSection::Top, "set", "");
        draft.set(DraftSection::Puzzle(0), "#kind", "count = 9");
        draft.raise(&DraftSection::Puzzle(1));
        let wanted = "# For 3B\n# gone\nid = \"mix\"\ntitle = \"Mix # 1\"  # Fridays\n\n# Hard\n[[puzzle]]  # last\n# by hand\nkind = \"fibonacci-gap\"\n\n# Easy\n[[puzzle]]\nkind = \"twelve-total\"\n# first\ntables = [2, 5]\n# The end\n";
        assert_eq!(draft.parse().unwrap().source, wanted);
    }
}
