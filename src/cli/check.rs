//! `sumdeck check`: judge one answer.

use std::ffi::OsString;

use clap::Subcommand;

use super::house::{FibonacciPosition, HouseFlags, twelve_hand};
use super::{Context, Finish, Status};
use crate::app::{self, protocol};
use crate::ui::verdict_blocks;

#[derive(Subcommand)]
pub enum Command {
    Twelve {
        #[arg(long)]
        hand: String,
        #[command(flatten)]
        house: HouseFlags,
        #[arg(allow_hyphen_values = true)]
        answer: OsString,
    },
    Fibonacci {
        #[command(flatten)]
        position: FibonacciPosition,
        #[arg(allow_hyphen_values = true)]
        answer: OsString,
    },
}

pub fn run(command: &Command, context: &mut Context) -> Finish {
    let (Command::Twelve { answer, .. } | Command::Fibonacci { answer, .. }) = command;
    let typed = answer.to_string_lossy();
    let (verdict, scored) = match command {
        Command::Twelve { hand, house, .. } => {
            app::check_twelve(&twelve_hand(hand)?, &typed, house.rules().twelve)
        }
        Command::Fibonacci { position, .. } => {
            let (table, hand, rules) = position.read()?;
            app::check_fibonacci(&table, &hand, &typed, rules)
        }
    };
    if context.wants_json() {
        let mut judged = protocol::Verdict::of(&verdict, &typed, context.front.voice());
        judged.scored = scored;
        context.front.print_json(&judged)?;
    } else {
        context.front.draw(verdict_blocks(&verdict, &typed))?;
    }
    Ok(if verdict.is_correct() { Status::Done } else { Status::No })
}
