//! The menu for carrying work between computers.

use super::asking::{MenuAction, ask_file, offer};
use crate::app::Selection;
use crate::cli::choosing::classes_and_learners;
use crate::cli::school::backup;
use crate::cli::school::transfer::{self, ImportArguments};
use crate::cli::{Context, OWNER};
use crate::text::{Message, msg};
use crate::ui::Problem;

pub fn menu(context: &mut Context) -> Result<(), Problem> {
    let actions: [(Message, MenuAction); 4] = [
        (msg!("grown-export"), export),
        (msg!("grown-import"), import),
        (msg!("grown-export-each"), export_each),
        (msg!("grown-backup"), |context| backup::back_up(&Default::default(), context)),
    ];
    offer(msg!("grown-sharing"), &actions, context)
}

fn export(context: &mut Context) -> Result<(), Problem> {
    let roll = context.app()?.checked_roll(OWNER)?;
    let options = [(msg!("grown-everything"), Selection::Everything)]
        .into_iter()
        .chain(classes_and_learners(&roll, Selection::Class, Selection::Learner));
    let chosen = context.front.pick_or_back(msg!("grown-whose-work"), options)?;
    chosen.map_or(Ok(()), |selection| transfer::export(selection, None, context))
}

fn export_each(context: &mut Context) -> Result<(), Problem> {
    let roll = context.app()?.checked_roll(OWNER)?;
    let classes = roll.classes.iter().map(|class| (Message::verbatim(&class.label), Some(class)));
    let options = classes.chain([(msg!("grown-everything"), None)]);
    let chosen = context.front.pick_or_back(msg!("grown-whose-work"), options)?;
    chosen.map_or(Ok(()), |class| transfer::export_each(class, None, context))
}

fn import(context: &mut Context) -> Result<(), Problem> {
    let Some(file) = ask_file(msg!("grown-file-export"), context)? else { return Ok(()) };
    transfer::import(&ImportArguments { files: vec![file], ..ImportArguments::default() }, context)
}
