//! `fibonacci-gap`: the missing number in a row where each is the sum of the two before.

use super::totalling::{Totalling, Worked, Wrong};
use super::*;
use crate::explain::{Help, working};
use crate::text::{Arg, msg};
use crate::twelve::expression::Operator;
use crate::twelve::slip::SlipKind;
use crate::twelve::working::Working;

struct Gap {
    view: PuzzleView,
    sequence: Sequence,
    totalling: Totalling,
}

pub(super) fn propose(spec: &Spec, _: Demand, dice: &mut Dice) -> Option<Box<dyn Puzzle>> {
    let sequence = Sequence::deal(spec, dice)?;
    let totalling = Totalling::new(sequence.sum(), spec.rules.twelve);
    Some(Box::new(Gap {
        view: PuzzleView::new(spec, Cards::Sequence(sequence.clone())),
        sequence,
        totalling,
    }))
}

impl Gap {
    /// A wrong number. `verdict` is what would be said of it as the total of the right sum.
    fn wrong(&self, said: i64, mut verdict: Verdict) -> Verdict {
        let sum = self.sequence.sum();
        verdict.judgement = Judgement::Refused(AnswerFault::WrongNumber);
        if let Some((slip, why)) = self.pattern_slip(said) {
            let visible = self.sequence.shown().contains(&Some(sum.value()));
            let why = (visible || !why.shows_number(sum.value())).then_some(why);
            let ask = msg!("gap-work-out", sum = Arg::math(&sum));
            verdict.message = Message::joined(why.into_iter().chain([self.rule(), ask]));
            // It was the pattern that was missed, and not the fact.
            verdict.picture = None;
            verdict.facts = FactMarks::default();
            verdict.wrong_sum = Some(WrongSum::of(&sum, said, Some(slip)));
        } else {
            // The sum has not been named yet, so first say where it comes from.
            verdict.message =
                msg!("gap-does-not-fit", said = said).then(self.rule()).then(verdict.message);
        }
        verdict
    }

    /// Whether a true step has the hidden number in its place: `5 + 8 = 13` for `?, 8, 13`.
    fn is_filled_by(&self, line: &Working) -> bool {
        let terms = &self.sequence.terms;
        let gap = self.sequence.gap;
        let around = &terms[gap.saturating_sub(2)..terms.len().min(gap + 3)];
        line.misstep.is_none()
            && line.done.iter().filter_map(|step| step.as_step()).any(|(a, operator, b)| {
                let mut three = [a, b, operator.apply(a, b)];
                three.sort_unstable();
                operator != Operator::Times && around.windows(3).any(|own| own == three)
            })
    }

    /// The result of a true sum that continues the row by a wrong rule, such as `21 + 21 = 42`.
    fn wrong_rule_in(&self, line: &Working) -> Option<i64> {
        let last = line.done.last()?;
        let said = line.result.filter(|_| line.misstep.is_none())?;
        let (a, _, b) = self.sequence.step();
        let is_near_double =
            a.abs_diff(b) <= 2 && last.numbers().windows(2).all(|two| two[0] == two[1]);
        let is_shown = |number| self.sequence.shown().contains(&Some(number));
        let from_the_row = last.as_step().is_some_and(|(a, operator, b)| {
            operator == Operator::Plus && is_shown(a) && is_shown(b)
        });
        (from_the_row && !is_shown(said) && !is_near_double && self.pattern_slip(said).is_some())
            .then_some(said)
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
    fn view(&self) -> PuzzleView {
        self.view.clone()
    }

    fn prompt(&self) -> Message {
        msg!("gap-prompt")
    }

    fn answer(&mut self, typed: &str) -> PuzzleReply {
        let sum = self.sequence.sum();
        let line = Working::read(typed, self.view.rules.twelve).ok();
        let worked =
            match line.as_ref().map(|line| (self.is_filled_by(line), self.wrong_rule_in(line))) {
                Some((true, _)) => Worked::Total,
                Some((_, Some(said))) if said != sum.value() => {
                    return self.wrong(said, Verdict::wrong_total(&sum, said, None)).into();
                }
                _ => self.totalling.hear(typed),
            };
        match worked {
            Worked::Total => Verdict {
                judgement: Judgement::Right { points: 1 },
                ..Verdict::worked_out(&sum, self.view.rules.twelve)
            }
            .into(),
            Worked::Step(step) => PuzzleReply::GoOn(step),
            Worked::Wrong(Wrong { said: Some(said), verdict }) => self.wrong(said, *verdict).into(),
            Worked::Wrong(wrong) => PuzzleReply::Verdict(wrong.verdict),
            Worked::Unreadable(why) => {
                Verdict::unreadable(&why, typed, msg!("type-one-number")).into()
            }
        }
    }

    fn ladder(&self) -> Ladder {
        let sum = self.sequence.sum();
        let (a, _, b) = self.sequence.step();
        let numbers = msg!("gap-hint-numbers", a = a.min(b), b = a.max(b))
            .then(msg!("gap-work-out", sum = Arg::math(&sum)));
        Ladder {
            rungs: [
                self.rule().into(),
                Help::from(numbers).showing(working::picture(&sum, self.totalling.approach())),
                self.totalling.begun(),
                working::all_steps(&sum).then(msg!("hint-answer", answer = sum.value())),
            ],
            cards: codes([a.min(b), a.max(b)]),
            answer: sum.value().to_string(),
        }
    }

    fn asking(&self) -> Option<Expression> {
        self.totalling.asked().cloned()
    }

    fn teach_from(&mut self, approach: Approach) {
        self.totalling.approach = Some(approach);
    }

    fn follow(&mut self, ladder: &Ladder, rung: usize) {
        self.totalling.follow(&ladder.rungs[rung - 1]);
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
