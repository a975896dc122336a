//! `sumdeck goal`: so many days a week, of so many minutes.

use clap::{ArgGroup, Args};
use serde_json::json;

use super::assignment::RecipientFlags;
use crate::app::Audience;
use crate::cli::{Context, OWNER};
use crate::school::{Goal, GoalChange, Looking, read_date, read_due};
use crate::text::msg;
use crate::typed::lone_number;
use crate::ui::Problem;

#[derive(Args)]
#[command(group(ArgGroup::new("change").args(["days", "off", "pause_until", "resume"])))]
pub struct Arguments {
    #[arg(long, value_name = "N", requires = "minutes")]
    days: Option<usize>,
    #[arg(long, value_name = "N", requires = "days", conflicts_with_all = ["off", "pause_until", "resume"])]
    minutes: Option<u64>,
    #[arg(long)]
    off: bool,
    #[arg(long, value_name = "DATE", requires = "pause_until", conflicts_with_all = ["days", "off", "resume"])]
    pause_from: Option<String>,
    #[arg(long, value_name = "DATE")]
    pause_until: Option<String>,
    #[arg(long)]
    resume: bool,
    #[command(flatten)]
    whom: RecipientFlags,
}

/// With nothing to change it only says how each child's goal stands.
pub fn run(arguments: &Arguments, context: &mut Context) -> Result<(), Problem> {
    let today = context.app()?.today();
    let change = match arguments {
        Arguments { days: Some(days), minutes: Some(minutes), .. } => {
            Some(GoalChange::Set(Goal { days: *days, minutes: *minutes }))
        }
        Arguments { off: true, .. } => Some(GoalChange::End),
        Arguments { resume: true, .. } => Some(GoalChange::Resume),
        Arguments { pause_until: Some(until), pause_from, .. } => {
            let from = pause_from
                .as_ref()
                .map(|from| read_date(from, today, Looking::Ahead))
                .transpose()?;
            Some(GoalChange::Pause {
                from: from.unwrap_or(today),
                until: read_due(until, today, from)?,
            })
        }
        _ => None,
    };
    let whose = arguments.whom.audience(context)?;
    change_and_show(&whose, change, context)
}

/// From a menu.
pub fn choose(whose: &Audience, context: &mut Context) -> Result<(), Problem> {
    #[derive(Clone, Copy)]
    enum GoalChoice {
        Show,
        Set,
        Pause,
        Resume,
        End,
    }
    let options = [
        (msg!("goal-show"), GoalChoice::Show),
        (msg!("goal-set"), GoalChoice::Set),
        (msg!("goal-pause"), GoalChoice::Pause),
        (msg!("goal-resume"), GoalChoice::Resume),
        (msg!("goal-end"), GoalChoice::End),
    ];
    let today = context.app()?.today();
    let front = &mut context.front;
    let change = match front.pick_or_back(msg!("goal-title"), options)? {
        None => return Ok(()),
        Some(GoalChoice::Show) => None,
        Some(GoalChoice::Set) => {
            let count = |line: &str| {
                lone_number(line)
                    .ok()
                    .and_then(|it| u64::try_from(it).ok())
                    .ok_or(msg!("type-one-number"))
            };
            let days = front.ask_until(msg!("goal-ask", what = msg!("goal-days")), count)? as usize;
            let minutes = front.ask_until(msg!("goal-ask", what = msg!("goal-minutes")), count)?;
            Some(GoalChange::Set(Goal { days, minutes }))
        }
        Some(GoalChoice::Pause) => {
            let from = front
                .ask_until(msg!("goal-ask", what = msg!("goal-pause-from")), |line| {
                    read_date(line, today, Looking::Ahead)
                })?;
            let until = front
                .ask_until(msg!("goal-ask", what = msg!("goal-pause-until")), |line| {
                    read_due(line, today, Some(from))
                })?;
            Some(GoalChange::Pause { from, until })
        }
        Some(GoalChoice::Resume) => Some(GoalChange::Resume),
        Some(GoalChoice::End) => Some(GoalChange::End),
    };
    change_and_show(whose, change, context)
}

fn change_and_show(
    whose: &Audience,
    change: Option<GoalChange>,
    context: &mut Context,
) -> Result<(), Problem> {
    let app = context.app()?;
    if let Some(change) = change {
        app.change_goal(OWNER, whose, change)?;
    }
    let mut goals = Vec::new();
    // A class can have a goal before it has any children.
    for learner in app.learners_in(OWNER, whose).unwrap_or_default() {
        let learner = app.learner(OWNER, &learner.id)?;
        goals.push((app.goal_of(OWNER, &learner)?, learner));
    }
    if context.wants_json() {
        let entries = goals
            .iter()
            .map(|(goal, learner)| json!({"id": learner.id, "name": learner.name, "goal": goal}));
        return context.front.print_json(&Vec::from_iter(entries));
    }
    match change {
        Some(GoalChange::Pause { from, until }) => {
            context.front.say(&GoalChange::pause_in_words(from, until))?
        }
        Some(_) => context.front.say(&msg!("members-saved"))?,
        None => {}
    }
    for (goal, learner) in &goals {
        let words = goal
            .as_ref()
            .map_or(msg!("goal-none"), |own| own.goal.in_words().then(own.for_a_grown_up()));
        context.front.say(&msg!("goal-of", name = &learner.label(), goal = words))?;
    }
    Ok(())
}
