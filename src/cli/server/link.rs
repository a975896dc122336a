//! `sumdeck link`.

use clap::{ArgGroup, Args};
use serde_json::json;

use crate::app::Person;
use crate::cli::{Context, OWNER, learner_choice};
use crate::limits;
use crate::school::Name;
use crate::text::msg;
use crate::ui::Problem;
use crate::web::link_path;

#[derive(Args)]
#[command(group(
    ArgGroup::new("person").required(true).args(["learner", "parent", "teacher", "owner"])
))]
pub struct Arguments {
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    learner: Option<String>,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    parent: Option<String>,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    teacher: Option<String>,
    #[arg(long)]
    owner: bool,
    #[arg(long)]
    revoke: bool,
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Result<(), Problem> {
    let app = context.app()?;
    let child = arguments.learner.as_ref().or(arguments.parent.as_ref());
    let child = child.map(|name| learner_choice::existing(name, context)).transpose()?;
    let teacher = arguments.teacher.as_deref().map(Name::new).transpose()?;
    let teacher = teacher.map(|name| app.find_teacher(OWNER, &name)).transpose()?;
    let person = match (&child, &teacher) {
        (Some(child), _) if arguments.parent.is_some() => Person::ParentOf(child),
        (Some(child), _) => Person::Learner(child),
        (_, Some(teacher)) => Person::Teacher(teacher),
        _ => Person::Owner,
    };
    if arguments.revoke {
        app.revoke(OWNER, person)?;
        return context.tell(msg!("link-revoked"), json!({"revoked": true}));
    }
    let path = link_path(&app.link(OWNER, person)?);
    if context.wants_json() {
        return context.front.print_json(&json!({ "path": path }));
    }
    context.front.say(&match child {
        Some(_) => msg!("link-lasting"),
        None => msg!("link-once", days = limits::LINK_LIFE.num_days()),
    })?;
    context.front.print(&format!("{path}\n"))
}
