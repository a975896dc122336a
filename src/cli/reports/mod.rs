//! The commands that make reports and worksheets.

mod bar;
mod demo;
mod menu;
mod progress;
mod report;
mod worksheet;

use clap::Subcommand;

pub use menu::{menu_demo, menu_report, menu_worksheet};

use super::{Context, Finish, Status};

#[derive(Subcommand)]
pub enum Command {
    Report(report::Arguments),
    Progress(progress::Arguments),
    CatchUp(progress::CatchUp),
    Worksheet(worksheet::Arguments),
    Demo(demo::Arguments),
}

pub fn run(command: &Command, context: &mut Context) -> Finish {
    match command {
        Command::Report(arguments) => report::run(arguments, context),
        Command::Progress(arguments) => progress::run(arguments, context),
        Command::CatchUp(arguments) => progress::catch_up(arguments, context),
        Command::Worksheet(arguments) => worksheet::run(arguments, context),
        Command::Demo(arguments) => demo::run(arguments, context),
    }
    .map(|()| Status::Done)
}
