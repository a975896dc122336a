//! The grown-ups' menu: every command, for people who never type flags.

mod classes;
mod homework;
mod learners;
mod lessons;
pub mod pin;
mod sharing;

use std::path::PathBuf;

use super::{Context, doctor, reports};
use crate::text::{Message, Problem, msg};

type Action = fn(&mut Context) -> Result<(), Problem>;

pub fn run(context: &mut Context) -> Result<(), Problem> {
    if !pin::admits(context)? {
        return Ok(());
    }
    let actions: [(Message, Action); 9] = [
        (msg!("grown-reports"), reports::menu_report),
        (msg!("grown-homework"), homework::menu),
        (msg!("grown-classes"), classes::menu),
        (msg!("grown-learners"), learners::menu),
        (msg!("grown-lessons"), lessons::menu),
        (msg!("grown-sharing"), sharing::menu),
        (msg!("grown-demo"), reports::menu_demo),
        (msg!("grown-doctor"), check_the_data),
        (msg!("grown-pin"), pin::menu),
    ];
    menu(msg!("menu-grown-ups"), &actions, context)
}

/// Offers the actions until the way back is chosen.
fn menu(
    heading: Message,
    actions: &[(Message, Action)],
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

fn check_the_data(context: &mut Context) -> Result<(), Problem> {
    doctor::run(&doctor::Arguments { mend: false }, context).map(drop)
}

fn ask_file(what: Message, context: &mut Context) -> Result<Option<PathBuf>, Problem> {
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
