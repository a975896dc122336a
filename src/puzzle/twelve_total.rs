//! `twelve-total`: what does this play make?

use super::totalling::Totalling;
use super::*;
use crate::explain::{twelve::cards, working};
use crate::text::{Arg, msg};
use crate::twelve::judge::lay_out;
use crate::twelve::{Combination, points_for};
use crate::typed::last_number;

struct Total {
    view: View,
    play: Combination,
    totalling: Totalling,
}

pub(super) fn propose(spec: &Spec, demand: Demand, dice: &mut Dice) -> Option<Box<dyn Puzzle>> {
    let hand = twelve_deal::hand(spec, demand, dice)?;
    let (sum, play) = match &spec.line {
        Some(line) => lay_out(&hand, line, spec.rules.twelve)
            .ok()
            .map(|laid| (laid.reading.play, laid.combination))?,
        None => {
            let play = twelve_deal::shown_sum(spec, demand, &hand, dice)?;
            (play.written(spec.needs.contains(&Skill::WithSigns)), play)
        }
    };
    let view = View { expression: Some(sum.to_string()), ..View::new(spec, Cards::Twelve(hand)) };
    Some(Box::new(Total { view, play, totalling: Totalling::new(sum) }))
}

impl Puzzle for Total {
    fn view(&self) -> View {
        self.view.clone()
    }

    fn prompt(&self) -> Message {
        msg!("total-prompt", sum = Arg::math(&self.totalling.sum))
    }

    fn answer(&mut self, typed: &str) -> Reply {
        let said = match last_number(typed) {
            Ok(said) => said,
            Err(why) => return Verdict::unreadable(&why, typed, msg!("type-the-total")).into(),
        };
        self.totalling.hear(said).unwrap_or_else(|| {
            let sum = &self.totalling.sum;
            let message = msg!("yes").then(msg!("working-step", step = working::done(sum)));
            Verdict::right(points_for(said).unwrap_or(1), message).knowing(sum).into()
        })
    }

    fn ladder(&self) -> Ladder {
        let sum = &self.totalling.sum;
        let steps = sum.steps();
        let nudge = match (steps.len(), sum.products().len()) {
            (1, _) => msg!("hint-one-step"),
            (count, 0) => msg!("hint-steps", count = count),
            (count, _) => msg!("hint-steps-product-first", count = count),
        };
        let used = self.play.cards();
        Ladder {
            rungs: [
                nudge,
                msg!("hint-start-with", cards = cards(&used), first = Arg::math(&steps[0])),
                working::begun(sum),
                working::in_full(sum).then(msg!("hint-answer", answer = sum.value())),
            ],
            cards: codes(used),
            answer: sum.value().to_string(),
        }
    }

    fn grade(&self) -> Grade {
        twelve_deal::grade([&self.play].into_iter())
    }

    fn answering(&self) -> Answering {
        Answering::Open
    }
}
