//! `sumdeck class`: add, list, rename, move and remove. `roster.rs` has `import`.

use clap::Subcommand;
use serde_json::json;

use super::roster;
use crate::app::{ClassEntry, MovedUp};
use crate::cli::learner_choice::existing_class;
use crate::cli::{Context, OWNER};
use crate::school::{Class, Name};
use crate::text::msg;
use crate::ui::{Block, Problem};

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
    Games {
        class: String,
        #[arg(value_parser = ["on", "off"])]
        switch: String,
    },
    Remove {
        class: String,
    },
    Restore {
        class: String,
    },
}

pub fn run(command: &Command, context: &mut Context) -> Result<(), Problem> {
    // The list warns of damage by itself.
    if !matches!(command, Command::List { .. }) {
        context.app()?.checked_roll(OWNER)?;
    }
    let named = |name: &str| existing_class(name, context);
    match command {
        Command::List { removed } => list(*removed, context),
        Command::Add { name } => add(&Name::new(name)?, context),
        Command::Import(arguments) => roster::import(arguments, context),
        Command::Rename { class, new_name } => {
            rename(&named(class)?, Name::new(new_name)?, context)
        }
        Command::Move { class, into } => move_all(&named(class)?, &Name::new(into)?, context),
        Command::Games { class, switch } => set_games(&named(class)?, switch == "on", context),
        Command::Remove { class } => set_removed(&named(class)?, true, context),
        Command::Restore { class } => {
            let removed = context.app()?.find_removed_class(OWNER, &Name::new(class)?)?;
            set_removed(&removed, false, context)
        }
    }
}

fn list(removed: bool, context: &mut Context) -> Result<(), Problem> {
    let classes = context.app()?.classes(OWNER, removed)?;
    let sized = classes.iter().map(|entry| (&entry.class.label, entry.learners));
    if context.wants_json() {
        let all = classes.iter().map(|ClassEntry { class, learners }| {
            json!({"id": class.id(), "name": class.name, "label": class.label, "learners": learners})
        });
        return context.front.print_json(&all.collect::<Vec<_>>());
    }
    context.front.say(&msg!("class-count", count = classes.len()))?;
    context
        .front
        .draw(sized.map(|(name, count)| Block::say(msg!("class-size", name = name, count = count))))
}

pub fn add(name: &Name, context: &mut Context) -> Result<(), Problem> {
    let class = context.app()?.add_class(OWNER, name)?;
    context.tell(msg!("class-ready", name = &class.name), json!({"name": class.name}))
}

pub fn rename(class: &Class, name: Name, context: &mut Context) -> Result<(), Problem> {
    context.app()?.rename_class(OWNER, class, &name)?;
    context.tell(msg!("renamed", old = &class.name, new = &name), json!({"name": name}))
}

pub fn move_all(from: &Class, into: &Name, context: &mut Context) -> Result<(), Problem> {
    // Every class is the owner's, so nobody has to be asked.
    let MovedUp::Into { class, children: count } = context.app()?.move_class(OWNER, from, into)?
    else {
        return Ok(());
    };
    let words = msg!("class-moved", count = count, name = &class.name);
    context.tell(words, json!({"name": class.name, "moved": count}))
}

fn set_games(class: &Class, on: bool, context: &mut Context) -> Result<(), Problem> {
    context.app()?.set_class_games(OWNER, class, on)?;
    let words = msg!("games-switched", name = &class.name, switch = if on { "on" } else { "off" });
    context.tell(words, json!({"name": class.name, "games": on}))
}

pub fn set_removed(class: &Class, removed: bool, context: &mut Context) -> Result<(), Problem> {
    context.app()?.set_class_removed(OWNER, class, removed)?;
    let name = &class.name;
    let words =
        if removed { msg!("class-removed", name = name) } else { msg!("restored", name = name) };
    context.tell(words, json!({"name": name, "removed": removed}))
}
