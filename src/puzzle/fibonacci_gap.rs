//! `fibonacci-gap`: the missing number in a row where each is the sum of the two before.

use super::*;
use crate::explain::working;
use crate::text::{Arg, msg};
use crate::twelve::expression::Operator;
use crate::twelve::slip::SlipKind;
use crate::typed::last_number;

struct Gap {
    view: View,
    sequence: Sequence,
}

pub(super) fn propose(spec: &Spec, _: Demand, dice: &mut Dice) -> Option<Box<dyn Puzzle>> {
    let sequence = Sequence::deal(spec, dice)?;
    Some(Box::new(Gap { view: View::new(spec, Cards::Sequence(sequence.clone())), sequence }))
}

impl Gap {
    fn wrong(&self, said: i64) -> Verdict {
        let sum = self.sequence.sum();
        let mut verdict = Verdict::wrong_total(&sum, said, None);
        verdict.judgement = Judgement::Refused(Fault::WrongNumber);
        let ask = msg!("gap-work-out", sum = Arg::math(&sum));
        if let Some((slip, why)) = self.pattern_slip(said) {
            let visible = self.sequence.shown().contains(&Some(sum.value()));
            let why = (visible || !why.shows_number(sum.value())).then_some(why);
            verdict.message = Message::joined(why.into_iter().chain([self.rule(), ask]));
            verdict.picture = None;
            verdict.wrong_sum = Some(WrongSum { sum, said, slip: Some(slip) });
        } else if verdict.slip().is_none() {
            verdict.message =
                Message::joined([msg!("gap-not-that", said = said), self.rule(), ask]);
        }
        verdict
    }

    /// A wrong idea of the pattern that gives the child's number.
    fn pattern_slip(&self, said: i64) -> Option<(SlipKind, Message)> {
        let Sequence { ref terms, gap } = self.sequence;
        let before = gap.checked_sub(1).map(|at| terms[at]);
        if let Some(before) = before.filter(|before| *before > 0 && said == 2 * before) {
            return Some((SlipKind::Doubled, msg!("slip-doubled", said = said, before = before)));
        }
        let (step, constant) = match gap {
            0 => (terms[2] - terms[1], said == 2 * terms[1] - terms[2]),
            1 => (said - terms[0], 2 * said == terms[0] + terms[2]),
            _ => (terms[gap - 1] - terms[gap - 2], said == 2 * terms[gap - 1] - terms[gap - 2]),
        };
        if constant && step > 0 {
            return Some((
                SlipKind::ConstantStep,
                msg!("slip-constant-step", said = said, step = step),
            ));
        }
        let shown: Vec<i64> = self.sequence.shown().into_iter().flatten().collect();
        let mut pairs =
            (0..shown.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        let (first, second) =
            pairs.find(|(first, second)| shown[*first] + shown[*second] == said)?;
        Some((
            SlipKind::WrongTwo,
            msg!("slip-wrong-two", said = said, a = shown[first], b = shown[second]),
        ))
    }

    fn rule(&self) -> Message {
        match self.sequence.step() {
            (_, Operator::Plus, _) => msg!("gap-rule-forwards"),
            (total, _, known) => msg!("gap-rule-backwards", known = known, total = total),
        }
    }
}

impl Puzzle for Gap {
    fn view(&self) -> View {
        self.view.clone()
    }

    fn prompt(&self) -> Message {
        msg!("gap-prompt")
    }

    fn answer(&mut self, typed: &str) -> Reply {
        let sum = self.sequence.sum();
        // "5 + 8 = 13" is a right answer to "?, 8, 13", though it ends in another number.
        let (a, _, b) = self.sequence.step();
        let as_addition =
            crate::twelve::notation::read(typed, Default::default()).is_ok_and(|line| {
                let numbers: Vec<i64> = line.chains[0]
                    .iter()
                    .flat_map(|side| side.mentions())
                    .map(|n| n.value)
                    .collect();
                typed.contains('=')
                    && (numbers == [sum.value(), b, a] || numbers == [b, sum.value(), a])
            });
        match last_number(typed) {
            Ok(said) if said == sum.value() || as_addition => Verdict::right(
                1,
                msg!("yes").then(msg!("working-step", step = working::done(&sum))),
            ),
            Ok(said) => self.wrong(said),
            Err(why) => Verdict::unreadable(&why, typed, msg!("type-one-number")),
        }
        .into()
    }

    fn ladder(&self) -> Ladder {
        let (sum, (a, _, b)) = (self.sequence.sum(), self.sequence.step());
        Ladder {
            rungs: [
                self.rule(),
                msg!("gap-hint-numbers", a = a.min(b), b = a.max(b))
                    .then(msg!("gap-work-out", sum = Arg::math(&sum))),
                working::begun(&sum),
                working::in_full(&sum).then(msg!("hint-answer", answer = sum.value())),
            ],
            cards: codes([a.min(b), a.max(b)]),
            answer: sum.value().to_string(),
        }
    }

    fn grade(&self) -> Grade {
        let (a, operator, b) = self.sequence.step();
        let size = 3 * (a.max(b) + 1).ilog2();
        Grade {
            difficulty: size + if operator == Operator::Minus { 4 } else { 0 },
            facts: Vec::new(),
        }
    }

    fn answering(&self) -> Answering {
        Answering::Open
    }
}
