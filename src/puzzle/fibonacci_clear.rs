//! `fibonacci-clear`: lay every card of the hand, one placement at a time.

use super::fibonacci_deal::{clutter, is_card_of, table_and_hand};
use super::fibonacci_place::Trying;
use super::*;
use crate::explain::fibonacci as words;
use crate::fibonacci::solver::can_clear;
use crate::fibonacci::{Hand, Placement, Rules, Table, Turn, longest_run, placements};
use crate::text::{Arg, msg};

struct Clear {
    dealt: PuzzleView,
    table: Table,
    hand: Hand,
    trying: Trying,
}

pub(super) fn propose(spec: &Spec, _: Demand, dice: &mut Dice) -> Option<Box<dyn Puzzle>> {
    let (table, hand) = table_and_hand(spec, 4, dice)?;
    let rules = spec.rules.fibonacci;
    let holds = |skill| hand.cards().iter().any(|card| is_card_of(skill, *card));
    let lacks_a_card = [Skill::Four, Skill::Six, Skill::Seven, Skill::Joker]
        .into_iter()
        .any(|skill| spec.needs.contains(&skill) && !holds(skill));
    if lacks_a_card || !can_clear(&table, &hand, rules) {
        return None;
    }
    let clear = Clear {
        dealt: PuzzleView::new(spec, Cards::Fibonacci(table, hand.clone())),
        table,
        hand: hand.clone(),
        trying: Trying::default(),
    };
    let suitable = spec.is_met_by(|skill| match skill {
        Skill::Planning => clear.ways_through().len() < placements(&table, &hand, rules).len(),
        Skill::Base => table.is_empty() || holds(Skill::Joker),
        Skill::Next => hand.cards().iter().any(|card| matches!(card.number(), Some(5 | 8))),
        _ => holds(skill),
    });
    suitable.then(|| Box::new(clear) as Box<dyn Puzzle>)
}

impl Clear {
    fn rules(&self) -> Rules {
        self.dealt.rules.fibonacci
    }

    fn after(&self, way: Placement) -> (Table, Hand) {
        (self.table.after(way), self.hand.without(way.card()))
    }

    /// The placements after which the rest of the hand can still be laid.
    fn ways_through(&self) -> Vec<Placement> {
        let mut ways = placements(&self.table, &self.hand, self.rules());
        ways.retain(|way| {
            let (table, hand) = self.after(*way);
            can_clear(&table, &hand, self.rules())
        });
        ways
    }

    fn lay(&mut self, way: Placement) -> Verdict {
        let (table, hand) = self.after(way);
        let run = longest_run(&table, &hand, self.rules());
        let stuck = run.iter().fold(hand.clone(), |left, laid| left.without(laid.card()));
        if !stuck.cards().is_empty() {
            let message = msg!(
                "clear-dead-end",
                placement = words::placement(way),
                cards = words::cards(stuck.cards())
            );
            return Verdict::refused(AnswerFault::DeadEnd, message);
        }
        let message = msg!("yes").then(words::reason(&self.table, way));
        self.table = table;
        self.hand = hand;
        self.trying = Trying::default();
        match &self.dealt.cards {
            Cards::Fibonacci(_, dealt) if self.hand.cards().is_empty() => {
                Verdict::right(dealt.cards().len() as u8, message.then(msg!("clear-done")))
            }
            _ => Verdict::new(Judgement::RightSoFar, message),
        }
    }
}

impl Puzzle for Clear {
    fn view(&self) -> PuzzleView {
        PuzzleView { cards: Cards::Fibonacci(self.table, self.hand.clone()), ..self.dealt.clone() }
    }

    fn prompt(&self) -> Message {
        let task = msg!("clear-prompt", count = self.hand.cards().len());
        fibonacci_place::instructed(task, &self.table, &self.hand)
    }

    fn answer(&mut self, typed: &str) -> PuzzleReply {
        let rules = self.rules();
        match self.trying.hear(&self.table, &self.hand, typed, rules) {
            Ok(Turn::Lay(way)) => self.lay(way),
            Ok(Turn::Draw) => Verdict::refused(AnswerFault::HasPlacement, msg!("clear-no-draw")),
            Err(reply) => return *reply,
        }
        .into()
    }

    fn ladder(&self) -> Ladder {
        let ways = self.ways_through();
        let mut ladder =
            fibonacci_place::ladder(&self.table, &self.hand, &ways, self.trying.tried.as_ref());
        if let Some(&first) = ways.iter().find(|way| way.to_string() == ladder.answer) {
            let (table, hand) = self.after(first);
            let rest = longest_run(&table, &hand, self.rules());
            if !rest.is_empty() {
                let then = msg!(
                    "clear-hint-then",
                    placements = Arg::list(rest.into_iter().map(words::placement))
                );
                ladder.rungs[3] = ladder.rungs[3].clone().then(then);
            }
        }
        ladder
    }

    fn follow(&mut self, _: &Ladder, _: usize) {
        self.trying.asked = true;
    }

    fn grade(&self) -> Grade {
        let traps =
            placements(&self.table, &self.hand, self.rules()).len() - self.ways_through().len();
        Grade { difficulty: clutter(&self.table, &self.hand) + 5 * traps as u32, facts: Vec::new() }
    }

    fn answering(&self) -> Answering {
        Answering::Choice
    }
}
