mod answers;
mod slips;
mod solver;

use super::*;

fn hand(cards: &str) -> Hand {
    cards.parse().unwrap()
}

/// The total of an accepted answer, or the code of its fault.
fn result(cards: &str, typed: &str) -> String {
    match check(&hand(cards), typed, Rules::default()) {
        Ok(play) => play.total().to_string(),
        Err(refusal) => refusal.fault().code().to_owned(),
    }
}
