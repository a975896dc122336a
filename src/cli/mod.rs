//! The command line: one file for each command. Help texts are in `help.ftl`, not in comments here.

mod check;
mod choosing;
mod context;
mod doctor;
mod double_click;
mod flags;
mod games;
mod grown_ups;
mod help;
mod home;
mod house;
mod learner_choice;
mod lesson;
mod output;
mod practice;
mod reports;
mod rules;
mod school;
mod server;
mod solve;
mod timed_check;
mod winnings;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::ui::Problem;
use context::{Context, Everywhere, Finish, OWNER, Status};

#[derive(Parser)]
#[command(name = "sumdeck", bin_name = "sumdeck", version)]
struct Cli {
    #[command(flatten)]
    everywhere: Everywhere,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Server(server::Command),
    Practice(practice::Arguments),
    #[command(flatten)]
    Games(games::Command),
    Rules(rules::Arguments),
    #[command(subcommand)]
    Check(check::Command),
    #[command(subcommand)]
    Solve(solve::Command),
    #[command(subcommand)]
    Lesson(lesson::Command),
    #[command(flatten)]
    School(school::Command),
    #[command(flatten)]
    Reports(reports::Command),
    Certificate(winnings::Arguments),
    GrownUps,
    #[command(subcommand)]
    Pin(grown_ups::pin::Command),
    Doctor(doctor::Arguments),
    Completions {
        shell: clap_complete::Shell,
    },
    Man,
}

/// Runs `sumdeck` with the arguments and the standard streams of this process.
pub fn run() -> ExitCode {
    let status = run_command();
    if status != ExitCode::SUCCESS {
        double_click::wait_before_closing();
    }
    status
}

fn run_command() -> ExitCode {
    let cli = match help::parse::<Cli>() {
        Ok(cli) => cli,
        Err(status) => return status,
    };
    let mut context = Context::new(cli.everywhere);
    let command = cli.command.or_else(|| {
        double_click::started_this()
            .then(|| Command::Server(server::Command::Serve(Default::default())))
    });
    match dispatch(command, &mut context) {
        Ok(Status::Done) | Err(Problem::Left) => ExitCode::SUCCESS,
        Ok(Status::No) => ExitCode::from(1),
        Err(Problem::Refused(message)) => {
            context.front.warn(&message);
            ExitCode::from(2)
        }
    }
}

fn dispatch(command: Option<Command>, context: &mut Context) -> Finish {
    let Some(command) = command else { return home::run(context) };
    match command {
        Command::Server(command) => server::run(&command, context),
        Command::Practice(arguments) => practice::run(&arguments, context),
        Command::Rules(arguments) => rules::run(&arguments, context),
        Command::Check(command) => check::run(&command, context),
        Command::Solve(command) => solve::run(&command, context),
        Command::Lesson(command) => lesson::run(&command, context),
        Command::Games(command) => games::run(&command, context),
        Command::School(command) => school::run(&command, context),
        Command::Reports(command) => reports::run(&command, context),
        Command::Certificate(arguments) => winnings::run(&arguments, context),
        Command::GrownUps => grown_ups::run(context).map(|()| Status::Done),
        Command::Pin(command) => grown_ups::pin::run(&command, context).map(|()| Status::Done),
        Command::Doctor(arguments) => doctor::run(&arguments, context),
        Command::Completions { shell } => help::completions(Cli::command(), shell, context),
        Command::Man => help::man_page(Cli::command(), context),
    }
}
