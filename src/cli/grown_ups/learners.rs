//! The menu for learners.

use super::asking::{MenuAction, offer};
use crate::app::LearnerChange;
use crate::cli::choosing::{choose_class, choose_language, choose_learner};
use crate::cli::school::{focus, learner, support};
use crate::cli::{Context, OWNER};
use crate::school::{Class, Name};
use crate::text::{Message, msg};
use crate::ui::Problem;

#[derive(Clone, Copy)]
enum LearnerChoice {
    Rename,
    Move,
    Join,
    Leave,
    Language,
    Focus,
    Support,
    Merge,
    Remove,
    Restore,
    Erase,
}

pub fn menu(context: &mut Context) -> Result<(), Problem> {
    let actions: [(Message, MenuAction); 4] = [
        (msg!("grown-learner-add"), add),
        (msg!("grown-learner-change"), |context| change(false, context)),
        (msg!("grown-learner-list"), |context| learner::list(None, false, context)),
        (msg!("grown-learner-removed"), |context| change(true, context)),
    ];
    offer(msg!("grown-learners"), &actions, context)
}

fn add(context: &mut Context) -> Result<(), Problem> {
    let roll = context.app()?.checked_roll(OWNER)?;
    let mut classes: Vec<_> = roll
        .classes
        .iter()
        .map(|class| (Message::verbatim(&class.name), Some(&class.name)))
        .collect();
    classes.push((msg!("grown-no-class"), None));
    let class =
        if classes.len() > 1 { context.front.pick(&msg!("which-class"), classes)? } else { None };
    context.front.say(&msg!("grown-add-how"))?;
    while let Some(name) = context.front.ask_if_any(msg!("grown-ask-name"), Name::new)? {
        learner::add(name, class, false, context)?;
    }
    Ok(())
}

fn change(removed: bool, context: &mut Context) -> Result<(), Problem> {
    let roll = context.app()?.checked_roll(OWNER)?;
    let gone = [&roll.removed[..], &roll.doubles].concat();
    let among = if removed { &gone } else { &roll.learners };
    let Some(child) = choose_learner(msg!("which-learner"), among, &roll, context)? else {
        return Ok(());
    };
    let mut choices = if removed {
        vec![(msg!("grown-restore"), LearnerChoice::Restore)]
    } else {
        vec![
            (msg!("grown-rename"), LearnerChoice::Rename),
            (msg!("grown-learner-move"), LearnerChoice::Move),
            (msg!("grown-learner-join"), LearnerChoice::Join),
            (msg!("grown-learner-leave"), LearnerChoice::Leave),
            (msg!("grown-learner-language"), LearnerChoice::Language),
            (msg!("focus-title"), LearnerChoice::Focus),
            (msg!("support-title"), LearnerChoice::Support),
            (msg!("grown-learner-merge"), LearnerChoice::Merge),
            (msg!("grown-remove"), LearnerChoice::Remove),
        ]
    };
    choices.push((msg!("grown-learner-erase"), LearnerChoice::Erase));
    let Some(choice) = context.front.pick_or_back(roll.in_full(child), choices)? else {
        return Ok(());
    };
    let own: Vec<Class> = roll.classes_of(child).cloned().collect();
    let change = match choice {
        LearnerChoice::Rename => {
            context.front.ask_if_any(msg!("grown-ask-name"), Name::new)?.map(LearnerChange::Rename)
        }
        LearnerChoice::Move => choose_class(&roll.classes, context)?.map(LearnerChange::Move),
        LearnerChoice::Join => choose_class(&roll.classes, context)?.map(LearnerChange::Join),
        LearnerChoice::Leave => choose_class(&own, context)?.map(LearnerChange::Leave),
        LearnerChoice::Language => choose_language(context)?.map(LearnerChange::Language),
        LearnerChoice::Remove => Some(LearnerChange::Remove),
        LearnerChoice::Restore => Some(LearnerChange::Restore),
        LearnerChoice::Erase => return learner::erase(child, false, context),
        LearnerChoice::Focus => return focus::choose(std::slice::from_ref(child), context),
        LearnerChoice::Support => return support::choose(child, context),
        LearnerChoice::Merge => {
            let others = roll.learners.iter().filter(|other| other.id != child.id);
            let survivor = choose_learner(msg!("grown-merge-with"), others, &roll, context)?;
            return survivor.map_or(Ok(()), |survivor| learner::merge(child, survivor, context));
        }
    };
    change.map_or(Ok(()), |change| learner::change(child, change, context))
}
