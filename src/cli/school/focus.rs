//! `sumdeck focus`: keeping children on the times tables, or on sums.

use clap::{Args, ValueEnum};
use serde_json::json;

use super::assignment::RecipientFlags;
use super::group::labels;
use crate::cli::{Context, OWNER};
use crate::progress::Topic;
use crate::school::Profile;
use crate::text::msg;
use crate::ui::Problem;

#[derive(Args)]
pub struct Arguments {
    #[arg(value_name = "tables|sums|off")]
    topic: FocusValue,
    #[command(flatten)]
    whom: RecipientFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum FocusValue {
    Tables,
    Sums,
    Off,
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Result<(), Problem> {
    let topic = match arguments.topic {
        FocusValue::Tables => Some(Topic::Tables),
        FocusValue::Sums => Some(Topic::Sums),
        FocusValue::Off => None,
    };
    let learners = context.app()?.learners_in(OWNER, &arguments.whom.audience(context)?)?;
    set(&learners, topic, context)
}

/// From a menu.
pub fn choose(learners: &[Profile], context: &mut Context) -> Result<(), Problem> {
    let named = |topic| (msg!("focus-choice", topic = Topic::code_or_off(topic)), topic);
    let options = [Some(Topic::Tables), Some(Topic::Sums), None].map(named);
    let chosen = context.front.pick_or_back(msg!("focus-title"), options)?;
    chosen.map_or(Ok(()), |topic| set(learners, topic, context))
}

fn set(learners: &[Profile], topic: Option<Topic>, context: &mut Context) -> Result<(), Problem> {
    context.app()?.set_focus(OWNER, learners, topic)?;
    let names: Vec<_> = learners.iter().map(|learner| &learner.name).collect();
    let who = labels(learners);
    let words = msg!("focus-set", who = who, topic = Topic::code_or_off(topic));
    context.tell(words, json!({"learners": names, "focus": topic}))
}
