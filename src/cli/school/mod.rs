//! The commands for learners, classes, assignments and moving work between computers.

use clap::Subcommand;

use super::{Context, Finish};

#[derive(Subcommand)]
pub enum Command {}

pub fn run(command: &Command, _context: &mut Context) -> Finish {
    match *command {}
}
