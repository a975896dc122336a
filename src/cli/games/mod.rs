//! Whole games.

use clap::Subcommand;

use super::{Context, Finish};

#[derive(Subcommand)]
pub enum Command {}

pub fn run(command: &Command, _context: &mut Context) -> Finish {
    match *command {}
}
