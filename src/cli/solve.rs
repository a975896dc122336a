//! `sumdeck solve`: list what a hand allows.

use std::io::{self, BufReader, BufWriter, Write};

use clap::Subcommand;
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde_json::json;

use super::house::{FibonacciPosition, HouseFlags, twelve_hand};
use super::{Context, Finish, Status};
use crate::puzzle::Cards;
use crate::text::{Arg, msg};
use crate::ui::{Block, Problem};
use crate::{explain, fibonacci, files, limits, twelve};

#[derive(Subcommand)]
pub enum Command {
    Twelve {
        #[arg(long, required_unless_present = "batch", conflicts_with = "batch")]
        hand: Option<String>,
        #[arg(long)]
        batch: bool,
        #[command(flatten)]
        house: HouseFlags,
    },
    Fibonacci(FibonacciPosition),
}

pub fn run(command: &Command, context: &mut Context) -> Finish {
    match command {
        Command::Twelve { hand: Some(hand), house, .. } => {
            solve_twelve(twelve_hand(hand)?, house.rules().twelve, context)
        }
        Command::Twelve { house, .. } => batch(house.rules().twelve, context),
        Command::Fibonacci(position) => solve_fibonacci(position, context),
    }
    .map(|()| Status::Done)
}

fn solve_twelve(
    hand: twelve::Hand,
    rules: twelve::Rules,
    context: &mut Context,
) -> Result<(), Problem> {
    let plays = twelve::plays(&hand, rules);
    if context.wants_json() {
        let each = plays.iter().map(|play| json!({"expression": play.to_string(), "total": play.total(), "points": play.points()}));
        let best = plays.first().map_or(0, twelve::Play::points);
        return context.front.print_json(&json!({"best": best, "plays": each.collect::<Vec<_>>()}));
    }
    let each = plays.iter().map(|play| {
        msg!("solve-play", play = Arg::math(play.with_total()), points = play.points())
    });
    let lines = [msg!("solve-plays", count = plays.len())].into_iter().chain(each).map(Block::say);
    context.front.draw([Block::Cards(Cards::Twelve(hand), rules)].into_iter().chain(lines))
}

fn solve_fibonacci(position: &FibonacciPosition, context: &mut Context) -> Result<(), Problem> {
    let (table, hand, rules) = position.read()?;
    let lists =
        [fibonacci::placements(&table, &hand, rules), fibonacci::longest_run(&table, &hand, rules)];
    if context.wants_json() {
        let [placements, longest] =
            lists.map(|list| list.iter().map(ToString::to_string).collect::<Vec<_>>());
        return context.front.print_json(&json!({"placements": placements, "longest": longest}));
    }
    let count = lists[1].len();
    let [placements, longest] =
        lists.map(|list| Arg::list(list.into_iter().map(explain::fibonacci::placement)));
    let lines = match count {
        0 => vec![msg!("solve-no-placement")],
        _ => vec![
            msg!("solve-placements", placements = placements),
            msg!("solve-longest", count = count, placements = longest),
        ],
    };
    let cards = Block::Cards(Cards::Fibonacci(table, hand), twelve::Rules::default());
    context.front.draw([cards].into_iter().chain(lines.into_iter().map(Block::say)))
}

/// A line that is not a hand gets the line `error`, so that the output stays in step.
fn batch(rules: twelve::Rules, context: &Context) -> Result<(), Problem> {
    let decoded = DecodeReaderBytesBuilder::new()
        .strip_bom(true)
        .utf8_passthru(true)
        .build(io::stdin().lock());
    let mut input = BufReader::with_capacity(1 << 16, decoded);
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut line = Vec::new();
    let mut number = 0_u64;
    let mut refused = 0_u64;
    while files::read_line(&mut input, limits::LINE_BYTES, &mut line).map_err(Problem::of_stream)? {
        number += 1;
        let text = String::from_utf8_lossy(&line);
        let written = match text.parse().map(|hand| twelve::best(&hand, rules)) {
            Ok(Some(play)) => writeln!(output, "{}\t{play}", play.points()),
            Ok(None) => writeln!(output, "0"),
            Err(_) if text.trim().is_empty() => Ok(()),
            Err(why) => {
                refused += 1;
                context.front.warn(&msg!(
                    "batch-line",
                    line = number,
                    why = explain::twelve::hand_error(&why)
                ));
                writeln!(output, "error")
            }
        };
        // A program that sends one hand at a time gets its answer before the next is awaited.
        let waiting = input.buffer().is_empty();
        written
            .and_then(|()| if waiting { output.flush() } else { Ok(()) })
            .map_err(Problem::of_stream)?;
    }
    output.flush().map_err(Problem::of_stream)?;
    if refused > 0 { Err(msg!("batch-refused", count = refused).into()) } else { Ok(()) }
}
