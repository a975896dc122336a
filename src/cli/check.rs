//! `sumdeck check`: judge one answer.

use std::ffi::OsString;

use clap::Subcommand;
use serde_json::{Value, json};

use super::house::{FibonacciPosition, HouseFlags, twelve_hand};
use super::{Context, Finish, Status};
use crate::fibonacci::{self, Turn};
use crate::puzzle::{Verdict, twelve_make};
use crate::text::msg;
use crate::twelve::judge::lay_out;
use crate::ui::{merged, verdict_blocks, verdict_json};
use crate::{explain, twelve};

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
    let (verdict, figures) = match command {
        Command::Twelve { hand, house, .. } => {
            judge_twelve(&twelve_hand(hand)?, &typed, house.rules().twelve)
        }
        Command::Fibonacci { position, .. } => {
            let (table, hand, rules) = position.read()?;
            judge_fibonacci(&table, &hand, &typed, rules)
        }
    };
    if context.wants_json() {
        let judged = verdict_json(&verdict, &typed, context.front.voice());
        context.front.print_json(&merged([
            json!({"correct": verdict.is_correct()}),
            figures,
            judged,
        ]))?;
    } else {
        context.front.draw(verdict_blocks(&verdict, &typed))?;
    }
    Ok(if verdict.is_correct() { Status::Done } else { Status::No })
}

fn judge_twelve(hand: &twelve::Hand, typed: &str, rules: twelve::Rules) -> (Verdict, Value) {
    match lay_out(hand, typed, rules).and_then(|laid_out| Ok((laid_out.play()?, laid_out))) {
        Err(refusal) => (Verdict::of_twelve(&refusal, typed, hand, rules), Value::Null),
        Ok((play, laid_out)) => {
            let best = twelve::best(hand, rules).map_or(0, |best| best.points());
            let compared = if best > play.points() {
                msg!("check-could-score", best = best)
            } else {
                msg!("check-is-best")
            };
            let verdict = Verdict::right(
                play.points(),
                twelve_make::accepted(&laid_out, &play).then(compared),
            );
            (verdict, json!({"total": play.total(), "points": play.points(), "best": best}))
        }
    }
}

fn judge_fibonacci(
    table: &fibonacci::Table,
    hand: &fibonacci::Hand,
    typed: &str,
    rules: fibonacci::Rules,
) -> (Verdict, Value) {
    match fibonacci::check(table, hand, typed, rules) {
        Err(refusal) => (Verdict::of_fibonacci(&refusal, typed, table, rules), Value::Null),
        Ok(turn) => {
            let why = match turn {
                Turn::Lay(placement) => explain::fibonacci::reason(table, placement),
                Turn::Draw => msg!("check-may-draw"),
            };
            let after =
                json!({"table": table.after(turn).to_string(), "placement": turn.to_string()});
            (Verdict::right(1, msg!("yes").then(why)), after)
        }
    }
}
