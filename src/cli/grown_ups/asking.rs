//! What the grown-ups' menus share.

use std::path::PathBuf;

use crate::cli::Context;
use crate::text::{Message, msg};
use crate::ui::Problem;

pub type MenuAction = fn(&mut Context) -> Result<(), Problem>;

/// Offers the actions until the way back is chosen.
pub fn offer(
    heading: Message,
    actions: &[(Message, MenuAction)],
    context: &mut Context,
) -> Result<(), Problem> {
    while let Some(action) = context.front.pick_or_back(heading.clone(), actions.to_vec())? {
        let outcome = action(context);
        context.carry_on(outcome)?;
        if context.front.has_left() {
            return Err(Problem::Left);
        }
    }
    Ok(())
}

pub fn ask_file(what: Message, context: &mut Context) -> Result<Option<PathBuf>, Problem> {
    context.front.say(&what.then(msg!("grown-file-how")))?;
    context.front.ask_if_any(msg!("grown-ask-file"), |typed| {
        let path = spellings(typed).into_iter().find(|path| path.is_file());
        path.ok_or(msg!("file-missing", path = typed))
    })
}

/// A file that is dragged into a terminal arrives in quotes, or with its spaces escaped.
fn spellings(typed: &str) -> Vec<PathBuf> {
    let bare = typed.trim_start_matches("& ").trim_matches(['"', '\'']);
    let mut chars = bare.chars();
    let unescaped: String = std::iter::from_fn(|| {
        chars.next().and_then(|c| if c == '\\' { chars.next() } else { Some(c) })
    })
    .collect();
    let at_home =
        unescaped.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    [typed, bare, &unescaped].into_iter().map(PathBuf::from).chain(at_home).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dragged_file_is_found() {
        for (typed, meant) in [
            ("'/a/Class 3B.csv'", "/a/Class 3B.csv"),
            (r"/a/Class\ 3B\ \(new\).csv", "/a/Class 3B (new).csv"),
            (r#"& "C:\Lists\Class 3B.csv""#, r"C:\Lists\Class 3B.csv"),
        ] {
            assert!(spellings(typed).contains(&PathBuf::from(meant)), "{typed}");
        }
    }
}
