//! `sumdeck learner`: add, list, rename, move, merge, remove and erase.

use clap::Subcommand;
use serde_json::{Value, json};

use super::group::all_named;
use crate::app::{Among, Error, LearnerChange, LearnerEntry, NewLearner, Objection};
use crate::cli::flags::language_parser;
use crate::cli::learner_choice::{existing, existing_among, existing_class};
use crate::cli::{Context, OWNER};
use crate::school::{Class, Name, Profile};
use crate::text::{Arg, Language, msg};
use crate::ui::{Block, Problem};

#[derive(Subcommand)]
pub enum Command {
    List {
        #[arg(long, value_name = "NAME")]
        class: Option<String>,
        #[arg(long)]
        removed: bool,
    },
    Add {
        name: String,
        #[arg(long, value_name = "NAME")]
        class: Option<String>,
        #[arg(long)]
        namesake: bool,
    },
    Rename {
        learner: String,
        new_name: String,
    },
    Move {
        learner: String,
        class: String,
    },
    Join {
        learner: String,
        class: String,
    },
    Leave {
        learner: String,
        class: String,
    },
    Language {
        learner: String,
        #[arg(value_parser = language_parser())]
        language: Language,
    },
    Family {
        #[arg(required = true, value_name = "LEARNER")]
        learners: Vec<String>,
        #[arg(long)]
        leave: bool,
    },
    Merge {
        double: String,
        learner: String,
    },
    Remove {
        learner: String,
    },
    Restore {
        learner: String,
    },
    Erase {
        learner: String,
        #[arg(long)]
        yes: bool,
    },
}

pub fn run(command: &Command, context: &mut Context) -> Result<(), Problem> {
    // The list warns of damage by itself.
    if !matches!(command, Command::List { .. }) {
        context.app()?.checked_roll(OWNER)?;
    }
    let apply = |name: &str, what: LearnerChange<'_>, context: &mut Context| {
        change(&existing(name, context)?, what, context)
    };
    match command {
        Command::List { class, removed } => {
            let class = class.as_deref().map(|name| existing_class(name, context)).transpose()?;
            list(class.as_ref(), *removed, context)
        }
        Command::Add { name, class, namesake } => {
            let class = class.as_deref().map(Name::new).transpose()?;
            add(Name::new(name)?, class.as_ref(), *namesake, context)
        }
        Command::Rename { learner, new_name } => {
            apply(learner, LearnerChange::Rename(Name::new(new_name)?), context)
        }
        Command::Move { learner, class } => {
            apply(learner, LearnerChange::Move(&existing_class(class, context)?), context)
        }
        Command::Join { learner, class } => {
            apply(learner, LearnerChange::Join(&existing_class(class, context)?), context)
        }
        Command::Leave { learner, class } => {
            apply(learner, LearnerChange::Leave(&existing_class(class, context)?), context)
        }
        Command::Language { learner, language } => {
            apply(learner, LearnerChange::Language(*language), context)
        }
        Command::Family { learners, leave } => {
            set_family(&all_named(learners, context)?, *leave, context)
        }
        Command::Remove { learner } => apply(learner, LearnerChange::Remove, context),
        Command::Merge { double, learner } => {
            merge(&existing(double, context)?, &existing(learner, context)?, context)
        }
        Command::Restore { learner } => change(
            &existing_among(Among::Restorable, learner, context)?,
            LearnerChange::Restore,
            context,
        ),
        Command::Erase { learner, yes } => {
            erase(&existing_among(Among::PresentOrRemoved, learner, context)?, *yes, context)
        }
    }
}

fn as_json(LearnerEntry { profile, classes, .. }: &LearnerEntry) -> Value {
    json!({
        "id": profile.id,
        "name": profile.name,
        "classes": classes,
        "school_id": profile.school_id,
        "language": profile.language,
    })
}

pub fn list(class: Option<&Class>, removed: bool, context: &mut Context) -> Result<(), Problem> {
    let learners = context.app()?.learners(OWNER, class, removed)?;
    if context.wants_json() {
        return context.front.print_json(&learners.iter().map(as_json).collect::<Vec<_>>());
    }
    context.front.say(&msg!("learner-count", count = learners.len()))?;
    context.front.draw(learners.into_iter().map(|entry| Block::say(entry.label)))
}

pub fn add(
    name: Name,
    class: Option<&Name>,
    namesake: bool,
    context: &mut Context,
) -> Result<(), Problem> {
    let language = context.named_language;
    let new = NewLearner { name: name.clone(), class: class.cloned(), language, namesake };
    match context.app()?.add_learner(OWNER, new) {
        Err(Error::Refused(Objection::NameTaken(other))) if context.front.is_attended() => {
            let is_another =
                context.front.confirm(&msg!("learner-ask-namesake", learner = other.label))?;
            if is_another { add(name, class, true, context) } else { Ok(()) }
        }
        added => {
            let added = added?;
            context.tell(msg!("learner-added", learner = added.label.clone()), as_json(&added))
        }
    }
}

pub fn change(
    learner: &Profile,
    change: LearnerChange<'_>,
    context: &mut Context,
) -> Result<(), Problem> {
    let changed = context.app()?.change_learner(OWNER, learner, &change)?;
    let name = &learner.label();
    let words = match change {
        LearnerChange::Rename(new) => msg!("renamed", old = name, new = &new),
        LearnerChange::Move(_) | LearnerChange::Join(_) | LearnerChange::Leave(_) => {
            let count = changed.classes.len();
            let classes = Arg::list(&changed.classes);
            msg!("learner-classes", name = name, count = count, classes = classes)
        }
        LearnerChange::Language(language) => {
            msg!("learner-speaks", name = name, language = language.code())
        }
        LearnerChange::Remove => msg!("learner-removed", name = name),
        LearnerChange::Restore => msg!("restored", name = name),
    };
    context.tell(words, as_json(&changed))
}

pub fn merge(double: &Profile, survivor: &Profile, context: &mut Context) -> Result<(), Problem> {
    context.app()?.merge_learners(OWNER, double, survivor)?;
    let words = msg!("learner-merged", name = &survivor.label(), id = double.id.as_str());
    context.tell(words, json!({"id": survivor.id, "merged": double.id}))
}

pub fn erase(learner: &Profile, confirmed: bool, context: &mut Context) -> Result<(), Problem> {
    let app = context.app()?;
    if !confirmed {
        let warning =
            msg!("learner-erase-warning", learner = app.learner_entry(OWNER, learner)?.label);
        if !context.front.is_attended() {
            return Err(warning.then(msg!("learner-erase-needs-yes")).into());
        }
        context.front.say(&warning)?;
        let typed = context.front.ask(msg!("learner-erase-ask"))?;
        if !Name::new(&typed).is_ok_and(|name| name.is_same(&learner.name)) {
            return context.front.say(&msg!("nothing-changed"));
        }
    }
    app.erase_learner(OWNER, learner)?;
    context.tell(msg!("learner-erased", name = &learner.label()), json!({"erased": learner.id}))
}

fn set_family(children: &[Profile], leave: bool, context: &mut Context) -> Result<(), Problem> {
    let app = context.app()?;
    if leave {
        app.leave_family(OWNER, children)?;
        let names: Vec<Name> = children.iter().map(Profile::label).collect();
        return context
            .tell(msg!("family-left", names = Arg::list(&names)), json!({"left": names}));
    }
    let names: Vec<Name> = app.make_family(OWNER, children)?.iter().map(Profile::label).collect();
    context.tell(msg!("family-made", names = Arg::list(&names)), json!({"family": names}))
}
