//! `sumdeck group`: groups within a class.

use clap::Subcommand;
use serde_json::{Value, json};

use crate::app::Group;
use crate::cli::learner_choice::{existing, existing_class};
use crate::cli::{Context, OWNER};
use crate::school::{Class, Name, Profile};
use crate::text::{Arg, Message, msg};
use crate::ui::{Block, Problem};

#[derive(Subcommand)]
pub enum Command {
    List {
        class: String,
    },
    Add {
        class: String,
        group: String,
        #[arg(required = true, value_name = "NAME")]
        learners: Vec<String>,
    },
    Remove {
        class: String,
        group: String,
        #[arg(value_name = "NAME")]
        learners: Vec<String>,
    },
}

pub fn run(command: &Command, context: &mut Context) -> Result<(), Problem> {
    match command {
        Command::List { class } => list(&existing_class(class, context)?, context),
        Command::Add { class, group, learners } => {
            let class = existing_class(class, context)?;
            let learners = all_named(learners, context)?;
            change(&class, &Name::new(group)?, &learners, true, context)
        }
        Command::Remove { class, group, learners } => {
            let class = existing_class(class, context)?;
            let group = context.app()?.find_group(OWNER, &class, &Name::new(group)?)?;
            let named = all_named(learners, context)?;
            let leaving = if named.is_empty() { group.learners } else { named };
            change(&class, &group.name, &leaving, false, context)
        }
    }
}

pub fn all_named(names: &[String], context: &mut Context) -> Result<Vec<Profile>, Problem> {
    names.iter().map(|name| existing(name, context)).collect()
}

pub fn change(
    class: &Class,
    group: &Name,
    learners: &[Profile],
    is_in: bool,
    context: &mut Context,
) -> Result<(), Problem> {
    context.app()?.set_in_group(OWNER, class, group, learners, is_in)?;
    list(class, context)
}

pub fn list(class: &Class, context: &mut Context) -> Result<(), Problem> {
    let groups = context.app()?.groups(OWNER, class)?;
    if context.wants_json() {
        return context.front.print_json(&groups.iter().map(as_json).collect::<Vec<_>>());
    }
    context.front.say(&msg!("group-count", class = &class.name, count = groups.len()))?;
    context.front.draw(groups.iter().map(|group| {
        let names = labels(&group.learners);
        Block::say(msg!("group-members", name = &group.name, learners = names))
    }))
}

fn as_json(group: &Group) -> Value {
    let learners = group.learners.iter().map(|one| json!({"id": one.id, "name": one.name}));
    json!({"name": group.name, "learners": learners.collect::<Vec<_>>()})
}

pub fn labels(learners: &[Profile]) -> Arg {
    Arg::list(learners.iter().map(|learner| Message::verbatim(&learner.label())))
}
