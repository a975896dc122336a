//! The menu for learners.

use super::Action;
use crate::cli::Context;
use crate::cli::choosing::{choose_class, choose_language, choose_learner};
use crate::cli::learner_choice::in_full;
use crate::cli::school::learner::{self, Change};
use crate::school::{Class, Name};
use crate::text::{Message, Problem, msg};

#[derive(Clone, Copy)]
enum Deed {
    Rename,
    Move,
    Join,
    Leave,
    Language,
    Merge,
    Remove,
    Restore,
    Erase,
}

pub fn menu(context: &mut Context) -> Result<(), Problem> {
    let actions: [(Message, Action); 4] = [
        (msg!("grown-learner-add"), add),
        (msg!("grown-learner-change"), |context| change(false, context)),
        (msg!("grown-learner-list"), |context| {
            learner::list(&context.whole_roll()?, None, false, context)
        }),
        (msg!("grown-learner-removed"), |context| change(true, context)),
    ];
    super::menu(msg!("grown-learners"), &actions, context)
}

fn add(context: &mut Context) -> Result<(), Problem> {
    let roll = context.whole_roll()?;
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
    let roll = context.whole_roll()?;
    let gone = [&roll.removed[..], &roll.doubles].concat();
    let among = if removed { &gone } else { &roll.learners };
    let Some(child) = choose_learner(msg!("which-learner"), among, &roll, context)? else {
        return Ok(());
    };
    let mut deeds = match removed {
        true => vec![(msg!("grown-restore"), Deed::Restore)],
        false => vec![
            (msg!("grown-rename"), Deed::Rename),
            (msg!("grown-learner-move"), Deed::Move),
            (msg!("grown-learner-join"), Deed::Join),
            (msg!("grown-learner-leave"), Deed::Leave),
            (msg!("grown-learner-language"), Deed::Language),
            (msg!("grown-learner-merge"), Deed::Merge),
            (msg!("grown-remove"), Deed::Remove),
        ],
    };
    deeds.push((msg!("grown-learner-erase"), Deed::Erase));
    let Some(deed) = context.front.pick_or_back(in_full(child, &roll), deeds)? else {
        return Ok(());
    };
    let own: Vec<Class> = roll.classes_of(child).cloned().collect();
    let change = match deed {
        Deed::Rename => {
            context.front.ask_if_any(msg!("grown-ask-name"), Name::new)?.map(Change::Rename)
        }
        Deed::Move => choose_class(&roll.classes, context)?.map(Change::Move),
        Deed::Join => choose_class(&roll.classes, context)?.map(Change::Join),
        Deed::Leave => choose_class(&own, context)?.map(Change::Leave),
        Deed::Language => choose_language(context)?.map(Change::Language),
        Deed::Remove => Some(Change::Remove),
        Deed::Restore => Some(Change::Restore),
        Deed::Erase => return learner::erase(child, false, context),
        Deed::Merge => {
            let others = roll.learners.iter().filter(|other| other.id != child.id);
            let kept = choose_learner(msg!("grown-merge-with"), others, &roll, context)?;
            return kept.map_or(Ok(()), |kept| learner::merge(child, kept, context));
        }
    };
    change.map_or(Ok(()), |change| learner::change(child, change, context))
}
