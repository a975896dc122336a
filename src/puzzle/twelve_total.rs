//! `twelve-total`: what does this play make?

use super::totalling::{Totalling, Worked};
use super::*;
use crate::explain::{Help, way, working};
use crate::text::{Arg, msg};
use crate::twelve::Combination;
use crate::twelve::judge::lay_out;

struct Total {
    view: PuzzleView,
    play: Combination,
    totalling: Totalling,
}

pub(super) fn propose(spec: &Spec, demand: Demand, dice: &mut Dice) -> Option<Box<dyn Puzzle>> {
    let mut hand = twelve_deal::hand(spec, demand, dice)?;
    let (sum, play) = match &spec.line {
        Some(line) => lay_out(&hand, line, spec.rules.twelve)
            .ok()
            .map(|laid| (laid.reading.play, laid.combination))?,
        None => {
            let play = twelve_deal::shown_sum(spec, demand, &hand, dice)?;
            if !spec.is_fixed() {
                hand = twelve_deal::in_order_of(&play, &hand)?;
            }
            (play.written(spec.needs.contains(&Skill::WithSigns)), play)
        }
    };
    let view = PuzzleView {
        expression: Some(sum.to_string()),
        ..PuzzleView::new(spec, Cards::Twelve(hand))
    };
    Some(Box::new(Total { view, play, totalling: Totalling::new(sum, spec.rules.twelve) }))
}

impl Puzzle for Total {
    fn view(&self) -> PuzzleView {
        self.view.clone()
    }

    fn prompt(&self) -> Message {
        msg!("total-prompt", sum = Arg::math(&self.totalling.sum))
    }

    fn answer(&mut self, typed: &str) -> PuzzleReply {
        match self.totalling.hear(typed) {
            Worked::Total => Verdict::worked_out(&self.totalling.sum, self.play.rules).into(),
            Worked::Step(step) => PuzzleReply::GoOn(step),
            Worked::Wrong(wrong) => PuzzleReply::Verdict(wrong.verdict),
            Worked::Unreadable(why) => {
                Verdict::unreadable(&why, typed, msg!("type-the-total")).into()
            }
        }
    }

    fn ladder(&self) -> Ladder {
        let sum = &self.totalling.sum;
        let approach = self.totalling.approach();
        let steps = sum.steps();
        let nudge = match (steps.len(), sum.products().len()) {
            (1, _) => working::meaning(&steps[0]),
            (count, 0) => msg!("hint-steps", count = count),
            (count, _) => msg!("hint-steps-product-first", count = count),
        };
        let used = self.play.cards();
        Ladder {
            rungs: [
                nudge.into(),
                twelve_hints::first_step(&used, &steps, approach),
                self.totalling.begun(),
                working::all_steps(sum).then(msg!("hint-answer", answer = sum.value())),
            ],
            cards: codes(used),
            answer: sum.value().to_string(),
        }
    }

    fn told(&self) -> Option<Help> {
        let (a, operator, b) = self.totalling.sum.as_step()?;
        Some(way::told(a, operator, b, self.totalling.approach()))
    }

    fn asking(&self) -> Option<Expression> {
        Some(self.totalling.asking().clone())
    }

    fn teach_from(&mut self, approach: Approach) {
        self.totalling.approach = Some(approach);
    }

    fn follow(&mut self, ladder: &Ladder, rung: usize) {
        self.totalling.follow(&ladder.rungs[rung - 1]);
    }

    fn grade(&self) -> Grade {
        twelve_deal::grade([&self.play].into_iter())
    }

    fn answering(&self) -> Answering {
        Answering::Open
    }
}
