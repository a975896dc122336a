//! A child's growth and prizes in their menu, and `sumdeck certificate`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::output::Output;
use super::{Context, Finish, OWNER, Status};
use crate::app::Home;
use crate::progress::Prize;
use crate::report::Format;
use crate::school::{Name, Profile};
use crate::text::{Arg, Message, msg};
use crate::ui::{Block, Problem, Tone};

#[derive(Args)]
pub struct Arguments {
    #[arg(value_name = "SET")]
    set: Option<String>,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    learner: String,
    #[arg(long, value_name = "FILE", allow_hyphen_values = true)]
    output: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Finish {
    let learner = context.app()?.find_learner(OWNER, &Name::new(&arguments.learner)?)?;
    context.speak_to(Some(&learner));
    write_certificate(&learner, arguments.set.as_deref(), arguments.output.as_deref(), context)?;
    Ok(Status::Done)
}

pub fn show(learner: &Profile, home: &Home, context: &mut Context) -> Result<(), Problem> {
    let growth = home.growth();
    let earned = Prize::earned_by(&home.overview.progress);
    let prizes = (!earned.is_empty())
        .then(|| msg!("mine-earned", names = Arg::list(earned.iter().map(|prize| prize.name()))));
    let lines = [Some(growth.of_facts()), growth.of_rounds(), growth.of_ladder(), prizes];
    context.front.draw([Block::Blank, Block::Say(Tone::Heading, msg!("mine-title"))])?;
    context.front.draw(lines.into_iter().flatten().map(Block::say))?;
    let sets = home.finished_sets(context.language());
    if sets.is_empty() {
        return context.front.ask(msg!("press-enter")).map(drop);
    }
    let options = sets.into_iter().map(|(id, title)| (Message::verbatim(title), id));
    let chosen = context.front.pick_or_back(msg!("mine-which-certificate"), options)?;
    chosen.map_or(Ok(()), |set| write_certificate(learner, Some(&set), None, context))
}

fn write_certificate(
    learner: &Profile,
    set: Option<&str>,
    to: Option<&Path>,
    context: &mut Context,
) -> Result<(), Problem> {
    let certificate = context.app()?.certificate(OWNER, learner, set, context.language())?;
    let stem = format!("{} {}", learner.name, certificate.set);
    Output::choose(to, Format::Html, &stem, context)?.deliver(
        &certificate.html(),
        Format::Html,
        context,
    )
}
