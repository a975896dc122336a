//! `sumdeck learner`: add, list, rename, move, merge, remove and erase.

use clap::Subcommand;
use serde_json::{Value, json};

use crate::cli::learner_choice::{existing, existing_class, in_full, one_of};
use crate::cli::{Context, help};
use crate::school::{Class, Name, Profile};
use crate::store::Roll;
use crate::text::{Arg, Language, Message, Problem, msg};
use crate::ui::Block;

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
        #[arg(value_parser = help::language_parser())]
        language: Language,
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

pub enum Change<'a> {
    Rename(Name),
    /// Into this class and out of all others.
    Move(&'a Class),
    Join(&'a Class),
    Leave(&'a Class),
    Language(Language),
    Remove,
    /// Undoes a removal or a merge.
    Restore,
}

pub fn run(command: &Command, context: &mut Context) -> Result<(), Problem> {
    let roll = context.whole_roll()?;
    let class = |name: &String| existing_class(name, &roll);
    let mut apply = |name: &str, what| change(&existing(name, context)?, what, context);
    let named;
    match command {
        Command::List { class: name, removed } => {
            list(&roll, name.as_ref().map(class).transpose()?.as_ref(), *removed, context)
        }
        Command::Add { name, class, namesake } => {
            let class = class.as_deref().map(Name::new).transpose()?;
            add(Name::new(name)?, class.as_ref(), *namesake, context)
        }
        Command::Rename { learner, new_name } => {
            apply(learner, Change::Rename(Name::new(new_name)?))
        }
        Command::Move { learner, class: name }
        | Command::Join { learner, class: name }
        | Command::Leave { learner, class: name } => {
            named = class(name)?;
            let what = match command {
                Command::Move { .. } => Change::Move,
                Command::Join { .. } => Change::Join,
                _ => Change::Leave,
            };
            apply(learner, what(&named))
        }
        Command::Language { learner, language } => apply(learner, Change::Language(*language)),
        Command::Remove { learner } => apply(learner, Change::Remove),
        Command::Merge { double, learner } => {
            merge(&existing(double, context)?, &existing(learner, context)?, context)
        }
        Command::Restore { learner } => {
            let gone = [&roll.removed[..], &roll.doubles].concat();
            let missing = msg!("learner-not-removed", name = learner.as_str());
            change(among(&gone, learner, &roll, context)?.ok_or(missing)?, Change::Restore, context)
        }
        Command::Erase { learner, yes } => {
            let all = [&roll.learners[..], &roll.removed].concat();
            let missing = msg!("no-such-learner", name = learner.as_str());
            erase(among(&all, learner, &roll, context)?.ok_or(missing)?, *yes, context)
        }
    }
}

fn among<'a>(
    learners: &'a [Profile],
    typed: &str,
    roll: &Roll,
    context: &mut Context,
) -> Result<Option<&'a Profile>, Problem> {
    let name = Name::new(typed)?;
    one_of(&Roll::matching_among(learners, &name), &name, roll, context)
}

fn as_json(learner: &Profile, roll: &Roll) -> Value {
    json!({
        "id": learner.id,
        "name": learner.name,
        "classes": roll.classes_of(learner).map(|class| &class.name).collect::<Vec<_>>(),
        "school_id": learner.school_id,
        "language": learner.language,
    })
}

pub fn list(
    roll: &Roll,
    class: Option<&Class>,
    removed: bool,
    context: &mut Context,
) -> Result<(), Problem> {
    let mut learners: Vec<&Profile> = match removed {
        true => roll.removed.iter().chain(&roll.doubles).collect(),
        false => roll.learners.iter().collect(),
    };
    learners.retain(|learner| class.is_none_or(|class| class.has(learner)));
    if context.wants_json() {
        return context.front.print_json(&learners.iter().map(|one| as_json(one, roll)).collect());
    }
    context.front.say(&msg!("learner-count", count = learners.len()))?;
    context.front.draw(learners.iter().map(|learner| Block::say(in_full(learner, roll))))
}

pub fn add(
    name: Name,
    class: Option<&Name>,
    namesake: bool,
    context: &mut Context,
) -> Result<(), Problem> {
    let folder = context.folder()?;
    let taken = |roll: &Roll| {
        let first = roll.learners.iter().chain(&roll.removed).find(|one| one.name.is_same(&name));
        first.map(|learner| in_full(learner, roll))
    };
    let namesake = match taken(&folder.roll()?) {
        Some(other) if !namesake && context.front.is_attended() => {
            if !context.front.confirm(&msg!("learner-ask-namesake", learner = other))? {
                return Ok(());
            }
            true
        }
        _ => namesake,
    };
    let lock = folder.lock()?;
    let roll = folder.roll()?;
    roll.check_no_one_is_lost()?;
    if let Some(other) = taken(&roll).filter(|_| !namesake) {
        return Err(msg!("learner-exists", learner = other).into());
    }
    let mut profile = Profile::new(crate::school::LearnerId::drawn(&crate::app::System), name);
    context.named_language.into_iter().for_each(|language| profile.speak(language));
    if let Some(class) = class {
        folder.class_or_new(&lock, class)?.enrol(&mut profile);
    }
    folder.create_learner(&lock, &profile)?;
    drop(lock);
    let roll = folder.roll()?;
    context
        .tell(msg!("learner-added", learner = in_full(&profile, &roll)), as_json(&profile, &roll))
}

pub fn change(learner: &Profile, change: Change<'_>, context: &mut Context) -> Result<(), Problem> {
    let folder = context.folder()?;
    folder.update_profile(&folder.lock()?, &learner.id, |profile| match &change {
        Change::Rename(name) => {
            let old = std::mem::replace(&mut profile.name, name.clone());
            profile.roster_name.get_or_insert(old);
        }
        Change::Move(class) => {
            profile.classes.retain(|id| class.ids().contains(id));
            class.enrol(profile);
        }
        Change::Join(class) => class.enrol(profile),
        Change::Leave(class) => class.release(profile),
        Change::Language(language) => profile.speak(*language),
        Change::Remove => profile.removed = true,
        Change::Restore => (profile.removed, profile.merged_into) = (false, None),
    })?;
    let (now, roll) = (folder.whole_profile(&learner.id)?, folder.roll()?);
    let name = &learner.name;
    let words: Message = match change {
        Change::Rename(new) => msg!("renamed", old = name, new = &new),
        Change::Move(_) | Change::Join(_) | Change::Leave(_) => {
            let classes: Vec<_> = roll.classes_of(&now).map(|class| &class.name).collect();
            msg!(
                "learner-classes",
                name = name,
                count = classes.len(),
                classes = Arg::list(classes)
            )
        }
        Change::Language(language) => {
            msg!("learner-speaks", name = name, language = language.code())
        }
        Change::Remove => msg!("learner-removed", name = name),
        Change::Restore => msg!("restored", name = name),
    };
    context.tell(words, as_json(&now, &roll))
}

pub fn merge(double: &Profile, kept: &Profile, context: &mut Context) -> Result<(), Problem> {
    if double.id == kept.id {
        return Err(msg!("learner-merge-self").into());
    }
    let folder = context.folder()?;
    folder.join_learners(&folder.lock()?, kept, double)?;
    let words = msg!("learner-merged", name = &kept.name, id = double.id.as_str());
    context.tell(words, json!({"id": kept.id, "merged": double.id}))
}

pub fn erase(learner: &Profile, confirmed: bool, context: &mut Context) -> Result<(), Problem> {
    let folder = context.folder()?;
    if !confirmed {
        let warning = msg!("learner-erase-warning", learner = in_full(learner, &folder.roll()?));
        if !context.front.is_attended() {
            return Err(warning.then(msg!("learner-erase-needs-yes")).into());
        }
        context.front.say(&warning)?;
        let typed = context.front.ask(msg!("learner-erase-ask"))?;
        if !Name::new(&typed).is_ok_and(|name| name.is_same(&learner.name)) {
            return context.front.say(&msg!("nothing-changed"));
        }
    }
    folder.erase(&folder.lock()?, learner)?;
    context.tell(msg!("learner-erased", name = &learner.name), json!({"erased": learner.id}))
}
