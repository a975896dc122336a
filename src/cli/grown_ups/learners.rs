//! The menu for learners.

use super::asking::{Action, offer};
use crate::app::LearnerChange;
use crate::cli::choosing::{choose_class, choose_language, choose_learner};
use crate::cli::school::{focus, learner, support};
use crate::cli::{Context, OWNER};
use crate::school::{Class, Name};
use crate::text::{Message, msg};
use crate::ui::Problem;

#[derive(Clone, Copy)]
enum Choice {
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
    let actions: [(Message, Action); 4] = [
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
        vec![(msg!("grown-restore"), Choice::Restore)]
    } else {
        vec![
            (msg!("grown-rename"), Choice::Rename),
            (msg!("grown-learner-move"), Choice::Move),
            (msg!("grown-learner-join"), Choice::Join),
            (msg!("grown-learner-leave"), Choice::Leave),
            (msg!("grown-learner-language"), Choice::Language),
            (msg!("focus-title"), Choice::Focus),
            (msg!("support-title"), Choice::Support),
            (msg!("grown-learner-merge"), Choice::Merge),
            (msg!("grown-remove"), Choice::Remove),
        ]
    };
    choices.push((msg!("grown-learner-erase"), Choice::Erase));
    let Some(choice) = context.front.pick_or_back(roll.in_full(child), choices)? else {
        return Ok(());
    };
    let own: Vec<Class> = roll.classes_of(child).cloned().collect();
    let change = match choice {
        Choice::Rename => {
            context.front.ask_if_any(msg!("grown-ask-name"), Name::new)?.map(LearnerChange::Rename)
        }
        Choice::Move => choose_class(&roll.classes, context)?.map(LearnerChange::Move),
        Choice::Join => choose_class(&roll.classes, context)?.map(LearnerChange::Join),
        Choice::Leave => choose_class(&own, context)?.map(LearnerChange::Leave),
        Choice::Language => choose_language(context)?.map(LearnerChange::Language),
        Choice::Remove => Some(LearnerChange::Remove),
        Choice::Restore => Some(LearnerChange::Restore),
        Choice::Erase => return learner::erase(child, false, context),
        Choice::Focus => return focus::choose(std::slice::from_ref(child), context),
        Choice::Support => return support::choose(child, context),
        Choice::Merge => {
            let others = roll.learners.iter().filter(|other| other.id != child.id);
            let kept = choose_learner(msg!("grown-merge-with"), others, &roll, context)?;
            return kept.map_or(Ok(()), |kept| learner::merge(child, kept, context));
        }
    };
    change.map_or(Ok(()), |change| learner::change(child, change, context))
}
