//! The menu for carrying work between computers.

use super::{Action, ask_file};
use crate::cli::school::transfer::{self, Import};
use crate::cli::{Context, learner_choice};
use crate::store::Selection;
use crate::text::{Message, Problem, msg};

pub fn menu(context: &mut Context) -> Result<(), Problem> {
    let actions: [(Message, Action); 2] =
        [(msg!("grown-export"), export), (msg!("grown-import"), import)];
    super::menu(msg!("grown-sharing"), &actions, context)
}

fn export(context: &mut Context) -> Result<(), Problem> {
    let roll = context.whole_roll()?;
    let classes = (roll.classes.iter())
        .map(|class| (msg!("report-menu-class", name = &class.name), Selection::Class(class)));
    let learners = (roll.learners.iter())
        .map(|learner| (learner_choice::label(learner, &roll), Selection::Learner(learner)));
    let options = [(msg!("grown-everything"), Selection::Everything)].into_iter();
    let chosen = context
        .front
        .pick_or_back(msg!("grown-whose-work"), options.chain(classes).chain(learners))?;
    chosen.map_or(Ok(()), |selection| transfer::export(&roll, selection, None, context))
}

fn import(context: &mut Context) -> Result<(), Problem> {
    let Some(file) = ask_file(msg!("grown-file-export"), context)? else { return Ok(()) };
    transfer::import(&Import { files: vec![file], erased_too: false }, context)
}
