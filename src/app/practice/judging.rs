//! Judging one answer on any cards. It needs no data folder, and anyone may ask.

use crate::app::protocol::Scored;
use crate::fibonacci::{self, Turn};
use crate::puzzle::{Verdict, composing};
use crate::text::msg;
use crate::twelve::judge::lay_out;
use crate::{explain, twelve};

pub fn check_twelve(
    hand: &twelve::Hand,
    typed: &str,
    rules: twelve::Rules,
) -> (Verdict, Option<Scored>) {
    match lay_out(hand, typed, rules).and_then(|laid_out| Ok((laid_out.play()?, laid_out))) {
        Err(refusal) => (Verdict::of_twelve(&refusal, typed, hand, rules), None),
        Ok((play, laid_out)) => {
            let best = twelve::best(hand, rules).map_or(0, |best| best.points());
            let compared = if best > play.points() {
                msg!("check-could-score", best = best)
            } else {
                msg!("check-is-best")
            };
            let verdict = Verdict::right(
                play.points(),
                composing::accepted(&laid_out, &play, None).then(compared),
            );
            (verdict, Some(Scored::Twelve { total: play.total(), points: play.points(), best }))
        }
    }
}

pub fn check_fibonacci(
    table: &fibonacci::Table,
    hand: &fibonacci::Hand,
    typed: &str,
    rules: fibonacci::Rules,
) -> (Verdict, Option<Scored>) {
    match fibonacci::check(table, hand, typed, rules) {
        Err(refusal) => (Verdict::of_fibonacci(&refusal, typed, table, rules), None),
        Ok(turn) => {
            let why = match turn {
                Turn::Lay(placement) => explain::fibonacci::reason(table, placement),
                Turn::Draw => msg!("check-may-draw"),
            };
            let after = Scored::Fibonacci {
                table: table.after(turn).to_string(),
                placement: turn.to_string(),
            };
            (Verdict::right(1, msg!("yes").then(why)), Some(after))
        }
    }
}
