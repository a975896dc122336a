//! `fibonacci-place`: lay a card, or draw if none fits.

use super::fibonacci_deal::{clutter, table_and_hand, uses};
use super::*;
use crate::explain::fibonacci as words;
use crate::fibonacci::notation::{self, Request};
use crate::fibonacci::{self, Hand, Placement, Table, Turn, placements};
use crate::text::msg;

struct Place {
    view: View,
    table: Table,
    hand: Hand,
    may_draw: bool,
    answers: Vec<Placement>,
    tried: Option<Request>,
}

pub(super) fn propose(spec: &Spec, demand: Demand, dice: &mut Dice) -> Option<Box<dyn Puzzle>> {
    let (table, hand) = table_and_hand(spec, 4, dice)?;
    let answers = placements(&table, &hand, spec.rules.fibonacci);
    let fitting =
        hand.cards().iter().filter(|card| answers.iter().any(|way| way.card() == **card)).count();
    let suitable = match answers.is_empty() {
        true => spec.no_play && (demand.negative || spec.is_fixed()),
        // Where most cards fit, any guess would do.
        false => {
            spec.is_fixed() || (!demand.negative && fitting <= (hand.cards().len() / 3).max(1))
        }
    };
    if !suitable || !answers.iter().all(|way| spec.is_met_by(|skill| uses(*way, skill))) {
        return None;
    }
    let view = View::new(spec, Cards::Fibonacci(table, hand.clone()));
    Some(Box::new(Place { view, table, hand, may_draw: spec.no_play, answers, tried: None }))
}

/// Hints toward the one of `answers` that is nearest to the try, or toward drawing.
pub fn ladder(
    table: &Table,
    hand: &Hand,
    answers: &[Placement],
    tried: Option<&Request>,
) -> Ladder {
    let distance = |way: &&Placement| {
        let nearness = tried.map(|tried| {
            (tried.card != Some(way.card()), tried.line.is_some() && tried.line != way.line())
        });
        // A sum teaches more than a stop card, and a plain card is easier than a wild one.
        (nearness, way.value() == 7, way.card().is_wild())
    };
    let Some(&way) = answers.iter().min_by_key(distance) else {
        return Ladder {
            rungs: [
                words::of_both_lines(table, words::question),
                msg!("place-hint-each-card", cards = words::cards(hand.cards())),
                words::of_both_lines(table, words::worked),
                words::of_both_lines(table, words::worked).then(msg!("place-hint-draw")),
            ],
            cards: codes(hand.cards()),
            answer: Turn::Draw.to_string(),
        };
    };
    let card = words::card(way.card());
    let (nudge, first_step) = match way.line() {
        None => (msg!("place-hint-base"), msg!("fibonacci-bases")),
        Some(line) if way.value() == 7 => {
            (msg!("place-hint-close"), msg!("place-hint-can-close", line = words::line(line)))
        }
        Some(line) => (words::question(table, line), words::worked(table, line)),
    };
    let which = match way.line() {
        Some(line) => msg!("place-hint-card-and-line", card = card, line = words::line(line)),
        None => msg!("place-hint-card", card = card),
    };
    let whole = words::reason(table, way).then(msg!("hint-answer", answer = words::placement(way)));
    Ladder {
        rungs: [nudge, which, first_step, whole],
        cards: codes([way.card()]),
        answer: way.to_string(),
    }
}

/// What to do with a table, and how to type it.
pub(super) fn instructions(table: &Table, hand: &Hand) -> Message {
    let wild = hand.cards().iter().find(|card| card.is_wild()).filter(|_| !table.is_empty());
    let how = wild.map(|card| msg!("place-prompt-wild", card = words::card(*card)));
    Message::joined([words::how_to_type(table)].into_iter().chain(how))
}

impl Puzzle for Place {
    fn view(&self) -> View {
        self.view.clone()
    }

    fn prompt(&self) -> Message {
        let task =
            if self.table.is_empty() { msg!("place-prompt-base") } else { msg!("place-prompt") };
        let or_draw = self.may_draw.then(|| msg!("place-prompt-or-draw"));
        Message::joined([task, instructions(&self.table, &self.hand)].into_iter().chain(or_draw))
    }

    fn answer(&mut self, typed: &str) -> Reply {
        let rules = self.view.rules.fibonacci;
        self.tried = notation::read(typed).ok().flatten().or(self.tried.take());
        match fibonacci::check(&self.table, &self.hand, typed, rules) {
            Ok(Turn::Lay(way)) => {
                Verdict::right(1, msg!("yes").then(words::reason(&self.table, way)))
            }
            Ok(Turn::Draw) if self.answers.is_empty() => {
                Verdict::right(1, msg!("place-draw-right"))
            }
            Ok(Turn::Draw) => {
                let ask = words::of_both_lines(&self.table, words::question);
                Verdict::refused(Fault::HasPlacement, msg!("place-has-placement").then(ask))
            }
            Err(refusal) => Verdict::of_fibonacci(&refusal, typed, &self.table, rules),
        }
        .into()
    }

    fn ladder(&self) -> Ladder {
        ladder(&self.table, &self.hand, &self.answers, self.tried.as_ref())
    }

    fn grade(&self) -> Grade {
        let scarcity = 6 / self.answers.len().max(1) as u32;
        Grade { difficulty: clutter(&self.table, &self.hand) + scarcity, facts: Vec::new() }
    }

    fn answering(&self) -> Answering {
        Answering::Choice
    }
}
