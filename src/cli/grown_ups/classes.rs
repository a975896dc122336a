//! The menu for classes.

use super::asking::{MenuAction, ask_file, offer};
use super::groups;
use crate::cli::choosing::choose_class;
use crate::cli::school::{class, learner, roster};
use crate::cli::{Context, OWNER};
use crate::school::Name;
use crate::text::{Message, msg};
use crate::ui::Problem;

#[derive(Clone, Copy)]
enum ClassChoice {
    Show,
    Rename,
    Move,
    Remove,
    Groups,
}

pub fn menu(context: &mut Context) -> Result<(), Problem> {
    let actions: [(Message, MenuAction); 4] = [
        (msg!("grown-class-import"), import),
        (msg!("grown-class-add"), add),
        (msg!("grown-class-change"), change),
        (msg!("grown-class-restore"), restore),
    ];
    offer(msg!("grown-classes"), &actions, context)
}

fn ask_name(context: &mut Context) -> Result<Option<Name>, Problem> {
    context.front.ask_if_any(msg!("grown-ask-class"), Name::new)
}

fn import(context: &mut Context) -> Result<(), Problem> {
    let Some(file) = ask_file(msg!("grown-file-roster"), context)? else { return Ok(()) };
    let class = ask_name(context)?.map(|name| name.to_string());
    roster::import_if_agreed(&roster::Arguments { file, class, ..Default::default() }, context)
}

fn add(context: &mut Context) -> Result<(), Problem> {
    ask_name(context)?.map_or(Ok(()), |name| class::add(&name, context))
}

fn change(context: &mut Context) -> Result<(), Problem> {
    let roll = context.app()?.checked_roll(OWNER)?;
    let Some(class) = choose_class(&roll.classes, context)? else { return Ok(()) };
    let choices = [
        (msg!("grown-class-show"), ClassChoice::Show),
        (msg!("grown-rename"), ClassChoice::Rename),
        (msg!("grown-class-move"), ClassChoice::Move),
        (msg!("grown-remove"), ClassChoice::Remove),
        (msg!("grown-class-groups"), ClassChoice::Groups),
    ];
    match context.front.pick_or_back(Message::verbatim(&class.name), choices)? {
        None => Ok(()),
        Some(ClassChoice::Show) => learner::list(Some(class), false, context),
        Some(ClassChoice::Rename) => {
            ask_name(context)?.map_or(Ok(()), |new| class::rename(class, new, context))
        }
        Some(ClassChoice::Move) => {
            ask_name(context)?.map_or(Ok(()), |to| class::move_all(class, &to, context))
        }
        Some(ClassChoice::Groups) => groups::menu(class, context),
        Some(ClassChoice::Remove) => class::set_removed(class, true, context),
    }
}

fn restore(context: &mut Context) -> Result<(), Problem> {
    let roll = context.app()?.checked_roll(OWNER)?;
    let chosen = choose_class(&roll.removed_classes, context)?;
    chosen.map_or(Ok(()), |class| class::set_removed(class, false, context))
}
