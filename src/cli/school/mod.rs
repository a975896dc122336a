//! The commands for learners, classes, assignments and moving work between computers. The
//! grown-ups' menu calls the same functions.

pub mod assignment;
pub mod backup;
pub mod class;
pub mod focus;
pub mod goal;
pub mod group;
pub mod learner;
pub mod roster;
mod roster_questions;
pub mod start;
pub mod support;
pub mod transfer;

use clap::Subcommand;

use super::{Context, Finish, Status};

#[derive(Subcommand)]
pub enum Command {
    #[command(subcommand)]
    Learner(learner::Command),
    #[command(subcommand)]
    Class(class::Command),
    #[command(subcommand)]
    Group(group::Command),
    StartAt(start::Arguments),
    Focus(focus::Arguments),
    Support(support::Arguments),
    Goal(goal::Arguments),
    Assign(assignment::Assign),
    #[command(subcommand)]
    Assignment(assignment::Command),
    Export(transfer::ExportArguments),
    Import(transfer::ImportArguments),
    Backup(backup::BackupArguments),
    Restore(backup::RestoreArguments),
}

pub fn run(command: &Command, context: &mut Context) -> Finish {
    match command {
        Command::Learner(command) => learner::run(command, context),
        Command::Class(command) => class::run(command, context),
        Command::Group(command) => group::run(command, context),
        Command::StartAt(arguments) => start::run(arguments, context),
        Command::Focus(arguments) => focus::run(arguments, context),
        Command::Support(arguments) => support::run(arguments, context),
        Command::Goal(arguments) => goal::run(arguments, context),
        Command::Assign(arguments) => assignment::run_assign(arguments, context),
        Command::Assignment(command) => assignment::run(command, context),
        Command::Export(arguments) => transfer::run_export(arguments, context),
        Command::Import(arguments) => transfer::import(arguments, context),
        Command::Backup(arguments) => backup::back_up(arguments, context),
        Command::Restore(arguments) => backup::restore(arguments, context),
    }
    .map(|()| Status::Done)
}
