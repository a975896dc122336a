//! The commands of the server: running it, and letting people in.

mod link;
pub mod serve;
mod sign_in;
mod teacher;

use clap::Subcommand;

use super::{Context, Finish, Status};

#[derive(Subcommand)]
pub enum Command {
    Serve(serve::Arguments),
    Link(link::Arguments),
    #[command(subcommand)]
    Teacher(teacher::Command),
    #[command(subcommand)]
    SignIn(sign_in::Command),
}

pub fn run(command: &Command, context: &mut Context) -> Finish {
    match command {
        Command::Serve(arguments) => serve::run(arguments, context),
        Command::Link(arguments) => link::run(arguments, context),
        Command::Teacher(command) => teacher::run(command, context),
        Command::SignIn(command) => sign_in::run(command, context),
    }?;
    Ok(Status::Done)
}
