//! `fibonacci-place`: lay a card, or draw if none fits.

use super::fibonacci_deal::{clutter, table_and_hand, uses};
use super::totalling::false_step;
use super::*;
use crate::explain::{Help, fibonacci as words};
use crate::fibonacci::notation::{self, Request};
use crate::fibonacci::{self, Hand, Line, Placement, Table, Turn, placements};
use crate::text::msg;
use crate::twelve::working::Working;
use crate::typed::lone_number;

struct PlaceCard {
    view: PuzzleView,
    table: Table,
    hand: Hand,
    may_draw: bool,
    answers: Vec<Placement>,
    trying: Trying,
}

pub(super) fn propose(spec: &Spec, demand: Demand, dice: &mut Dice) -> Option<Box<dyn Puzzle>> {
    let (table, hand) = table_and_hand(spec, 4, dice)?;
    let answers = placements(&table, &hand, spec.rules.fibonacci);
    let fitting =
        hand.cards().iter().filter(|card| answers.iter().any(|way| way.card() == **card)).count();
    let suitable = if answers.is_empty() {
        spec.no_play && (demand.negative || spec.is_fixed())
    } else {
        spec.is_fixed() || (!demand.negative && fitting <= (hand.cards().len() / 3).max(1))
    };
    if !suitable || !answers.iter().all(|way| spec.is_met_by(|skill| uses(*way, skill))) {
        return None;
    }
    let view = PuzzleView::new(spec, Cards::Fibonacci(table, hand.clone()));
    Some(Box::new(PlaceCard {
        view,
        table,
        hand,
        may_draw: spec.no_play,
        answers,
        trying: Trying::default(),
    }))
}

/// A child's tries at one placement, in a puzzle or in a game.
#[derive(Default)]
pub struct Trying {
    pub tried: Option<Request>,
    /// Whether a hint or a refusal may have asked for the sum of a line.
    pub asked: bool,
}

impl Trying {
    /// A legal turn, or else the reply to a line that is working or is refused.
    pub fn hear(
        &mut self,
        table: &Table,
        hand: &Hand,
        typed: &str,
        rules: fibonacci::Rules,
    ) -> Result<Turn, Box<PuzzleReply>> {
        let checked = fibonacci::check(table, hand, typed, rules);
        if let Some(reply) =
            checked.as_ref().err().and_then(|refusal| self.working(table, typed, refusal.fault()))
        {
            return Err(Box::new(reply));
        }
        self.tried = notation::read(typed).ok().flatten().or(self.tried.take());
        self.asked |= !matches!(checked, Ok(Turn::Lay(_)));
        checked.map_err(|refusal| {
            Box::new(Verdict::of_fibonacci(&refusal, typed, table, rules).into())
        })
    }

    fn working(&self, table: &Table, typed: &str, fault: &fibonacci::Fault) -> Option<PuzzleReply> {
        let mut sums = Line::BOTH.into_iter().filter_map(|line| words::next_sum(table, line));
        let done = match (lone_number(typed), fault) {
            (Ok(said), fibonacci::Fault::CardNotInHand) => {
                sums.find(|sum| self.asked && sum.value() == said)?
            }
            (Err(_), fibonacci::Fault::Unreadable) => {
                let mut line = Working::read(typed, Default::default())
                    .ok()
                    .filter(|line| line.first.is_some())?;
                if let Some(wrong) = line.misstep {
                    return Some(false_step(&wrong.sum, wrong.said, wrong.sum.value()).into());
                }
                line.done.pop()?
            }
            _ => return None,
        };
        Some(PuzzleReply::GoOn(Step::agreed(&[done], msg!("working-now-lay"))))
    }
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
        let first_sum = Line::BOTH.into_iter().find_map(|line| words::next_sum(table, line));
        let mut ladder = Ladder {
            rungs: [
                words::of_both_lines(table, words::nudge),
                msg!("place-hint-each-card", cards = words::cards(hand.cards())),
                words::of_both_lines(table, words::outlook),
                words::of_both_lines(table, words::worked).then(msg!("place-hint-draw")),
            ]
            .map(Help::from),
            cards: codes(hand.cards()),
            answer: Turn::Draw.to_string(),
        };
        ladder.rungs[0].asks = first_sum;
        return ladder;
    };
    let card = words::card(way.card());
    let (nudge, first_step) = match way.line() {
        None => (msg!("place-hint-base"), msg!("place-hint-bases")),
        Some(line) if way.value() == 7 => {
            (msg!("place-hint-close"), msg!("place-hint-can-close", line = words::line(line)))
        }
        Some(line) => (words::nudge(table, line), words::outlook(table, line)),
    };
    let which = match way.line() {
        Some(line) => msg!("place-hint-card-and-line", card = card, line = words::line(line)),
        None => msg!("place-hint-card", card = card),
    };
    let whole = words::reason(table, way).then(msg!("hint-answer", answer = words::placement(way)));
    let asked_line = way.line().filter(|_| way.value() != 7);
    let nudge =
        Help { asks: asked_line.and_then(|line| words::next_sum(table, line)), ..nudge.into() };
    Ladder {
        rungs: [nudge, which.into(), first_step.into(), whole.into()],
        cards: codes([way.card()]),
        answer: way.to_string(),
    }
}

/// What to do with a table, and for a child who types, how to type it.
pub(super) fn instructed(task: Message, table: &Table, hand: &Hand) -> Message {
    let wild = hand.cards().iter().find(|card| card.is_wild()).filter(|_| !table.is_empty());
    let how = wild.map(|card| msg!("place-prompt-wild", card = words::card(*card)));
    let how = Message::joined([words::how_to_type(table)].into_iter().chain(how));
    msg!("place-prompt-and-how", task = task, how = how)
}

impl Puzzle for PlaceCard {
    fn view(&self) -> PuzzleView {
        self.view.clone()
    }

    fn prompt(&self) -> Message {
        // This goes by what is in sight, not by the answer, so that it gives nothing away.
        let has_sum = |line| {
            self.table.end(line).is_some_and(|end| end.closes())
                || words::next_sum(&self.table, line).is_some()
        };
        let only_adding = !self.may_draw
            && !self.hand.cards().contains(&fibonacci::Card::Seven)
            && Line::BOTH.into_iter().all(has_sum);
        let task = match (self.table.is_empty(), only_adding) {
            (true, _) => msg!("place-prompt-base"),
            (false, true) => msg!("place-prompt"),
            (false, false) => msg!("place-prompt-any"),
        };
        let or_draw = self.may_draw.then(|| msg!("place-prompt-or-draw"));
        Message::joined([instructed(task, &self.table, &self.hand)].into_iter().chain(or_draw))
    }

    fn answer(&mut self, typed: &str) -> PuzzleReply {
        let rules = self.view.rules.fibonacci;
        match self.trying.hear(&self.table, &self.hand, typed, rules) {
            Ok(Turn::Lay(way)) => {
                Verdict::right(1, msg!("yes").then(words::reason(&self.table, way)))
            }
            Ok(Turn::Draw) if self.answers.is_empty() => {
                Verdict::right(1, msg!("place-draw-right"))
            }
            Ok(Turn::Draw) => {
                let ask = words::of_both_lines(&self.table, words::question);
                Verdict::refused(AnswerFault::HasPlacement, msg!("place-has-placement").then(ask))
            }
            Err(reply) => return *reply,
        }
        .into()
    }

    fn ladder(&self) -> Ladder {
        ladder(&self.table, &self.hand, &self.answers, self.trying.tried.as_ref())
    }

    fn follow(&mut self, _: &Ladder, _: usize) {
        self.trying.asked = true;
    }

    fn grade(&self) -> Grade {
        let scarcity = 6 / self.answers.len().max(1) as u32;
        Grade { difficulty: clutter(&self.table, &self.hand) + scarcity, facts: Vec::new() }
    }

    fn answering(&self) -> Answering {
        Answering::Choice
    }
}
