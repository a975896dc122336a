//! `sumdeck class`: add, list, rename, move and remove. `roster.rs` has `import`.

use clap::Subcommand;
use serde_json::json;

use super::roster;
use crate::cli::Context;
use crate::cli::learner_choice::existing_class;
use crate::school::{Class, ClassRecord, Name};
use crate::store::Roll;
use crate::text::{Problem, msg};
use crate::ui::Block;

#[derive(Subcommand)]
pub enum Command {
    List {
        #[arg(long)]
        removed: bool,
    },
    Add {
        name: String,
    },
    Import(roster::Arguments),
    Rename {
        class: String,
        new_name: String,
    },
    Move {
        class: String,
        into: String,
    },
    Remove {
        class: String,
    },
    Restore {
        class: String,
    },
}

pub fn run(command: &Command, context: &mut Context) -> Result<(), Problem> {
    let roll = context.whole_roll()?;
    let named = |name: &str| existing_class(name, &roll);
    match command {
        Command::List { removed } => list(&roll, *removed, context),
        Command::Add { name } => add(&Name::new(name)?, context),
        Command::Import(arguments) => roster::import(arguments, context),
        Command::Rename { class, new_name } => {
            rename(&named(class)?, Name::new(new_name)?, context)
        }
        Command::Move { class, into } => move_all(&named(class)?, &Name::new(into)?, context),
        Command::Remove { class } => set_removed(&named(class)?, true, context),
        Command::Restore { class } => {
            let name = Name::new(class)?;
            let removed = roll.removed_classes.iter().find(|class| class.name.is_same(&name));
            set_removed(removed.ok_or(msg!("class-not-removed", name = &name))?, false, context)
        }
    }
}

fn list(roll: &Roll, removed: bool, context: &mut Context) -> Result<(), Problem> {
    let classes = if removed { &roll.removed_classes } else { &roll.classes };
    let sized = classes.iter().map(|class| (&class.name, roll.members(class).count()));
    if context.wants_json() {
        let all = sized.map(|(name, count)| json!({"name": name, "learners": count}));
        return context.front.print_json(&all.collect());
    }
    context.front.say(&msg!("class-count", count = classes.len()))?;
    context
        .front
        .draw(sized.map(|(name, count)| Block::say(msg!("class-size", name = name, count = count))))
}

pub fn add(name: &Name, context: &mut Context) -> Result<(), Problem> {
    let folder = context.folder()?;
    let class = folder.class_or_new(&folder.lock()?, name)?;
    context.tell(msg!("class-ready", name = &class.name), json!({"name": class.name}))
}

pub fn rename(class: &Class, name: Name, context: &mut Context) -> Result<(), Problem> {
    if context.folder()?.roll()?.class_named(&name).is_some_and(|other| other != class) {
        return Err(msg!("class-exists", name = &name).into());
    }
    update(class, |record| record.name = name.clone(), context)?;
    context.tell(msg!("renamed", old = &class.name, new = &name), json!({"name": name}))
}

/// The learners go up a year, and the old class's assignments stay behind.
pub fn move_all(from: &Class, into: &Name, context: &mut Context) -> Result<(), Problem> {
    let folder = context.folder()?;
    let lock = folder.lock()?;
    let roll = folder.roll()?;
    roll.members(from).try_for_each(|learner| folder.whole_profile(&learner.id).map(drop))?;
    let class = folder.class_or_new(&lock, into)?;
    for learner in roll.members(from) {
        folder.update_profile(&lock, &learner.id, |profile| {
            from.release(profile);
            class.enrol(profile);
        })?;
    }
    drop(lock);
    let count = roll.members(from).count();
    let words = msg!("class-moved", count = count, name = &class.name);
    context.tell(words, json!({"name": class.name, "moved": count}))
}

pub fn set_removed(class: &Class, removed: bool, context: &mut Context) -> Result<(), Problem> {
    update(class, |record| record.removed = removed, context)?;
    let name = &class.name;
    let words =
        if removed { msg!("class-removed", name = name) } else { msg!("restored", name = name) };
    context.tell(words, json!({"name": name, "removed": removed}))
}

fn update(
    class: &Class,
    change: impl Fn(&mut ClassRecord),
    context: &Context,
) -> Result<(), Problem> {
    let folder = context.folder()?;
    let lock = folder.lock()?;
    class
        .ids()
        .iter()
        .try_for_each(|id| folder.update(&lock, id.as_str(), &change).map(drop))
        .map_err(Problem::from)
}
