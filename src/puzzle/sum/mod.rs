//! `sum`: a plain sum with one number to find.

mod equation;
mod hints;
mod pattern;
mod slips;
#[cfg(test)]
mod tests;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::totalling::{Totalling, Worked, false_step};
use super::*;
use crate::explain::{Calculation, Help};
use crate::fact::{self, Operation};
use crate::text::{Arg, msg};
use crate::twelve::slip::SlipKind;
use crate::twelve::working::Working;
use crate::typed::{last_number, lone_number};
pub use equation::{Equation, EquationError};
pub use pattern::Pattern;

struct Sum {
    view: PuzzleView,
    equation: Equation,
    /// Follows the working, where the result of a sum without dividing is asked for.
    totalling: Option<Totalling>,
    approach: Approach,
    /// Whether there has been talk of steps, so that the result of one is no slip.
    stepping: bool,
    /// The step of a longer sum that was last asked for, where there is no `totalling`.
    asked: Option<Expression>,
}

pub(super) fn propose(spec: &Spec, demand: Demand, dice: &mut Dice) -> Option<Box<dyn Puzzle>> {
    let equation = match (&spec.equation, &spec.pattern) {
        (Some(fixed), _) => fixed.clone(),
        (None, Some(pattern)) => pattern.deal(dice).filter(|dealt| suits_lesson(spec, dealt))?,
        (None, None) => dealt(spec, demand, dice)?,
    };
    Some(Box::new(Sum {
        view: PuzzleView::new(spec, Cards::Sum(equation.clone())),
        totalling: equation.plain_sum().map(|sum| Totalling::new(sum, spec.rules.twelve)),
        equation,
        approach: Approach::default(),
        stepping: false,
        asked: None,
    }))
}

fn suits_lesson(spec: &Spec, equation: &Equation) -> bool {
    let steps = equation.steps();
    let uses = |skill| match skill {
        Skill::Carry => steps.iter().any(|step| step.carries()),
        Skill::Inverse => steps.iter().any(|step| matches!(step.sign, Sign::Minus | Sign::Divide)),
        Skill::Remainder => equation.division().is_some(),
        _ => false,
    };
    spec.is_met_by(uses)
        && (spec.from.unwrap_or(0)..=spec.up_to.unwrap_or(i64::MAX)).contains(&equation.answer())
        && steps.iter().all(|step| step.makes >= 0)
}

fn dealt(spec: &Spec, demand: Demand, dice: &mut Dice) -> Option<Equation> {
    let fact = demand.fact.or_else(|| spec.named_facts().choose(dice).copied())?;
    let (mut a, mut b) = fact.numbers();
    // Dividing by 7 is what a lesson on the 7s is for.
    let is_turned = match (spec.tables.contains(&a), spec.tables.contains(&b)) {
        (true, false) => true,
        (false, true) => false,
        _ => dice.random(),
    };
    if is_turned {
        std::mem::swap(&mut a, &mut b);
    }
    match (fact.operation(), spec.needs.contains(&Skill::Inverse)) {
        (Operation::Times, false) => Equation::asking_for(a, Sign::Times, b),
        (Operation::Plus, false) => Equation::asking_for(a, Sign::Plus, b),
        (Operation::Times, true) => Equation::asking_for(fact.value(), Sign::Divide, b),
        (Operation::Plus, true) => Equation::asking_for(fact.value(), Sign::Minus, b),
    }
}

impl Sum {
    fn facts(&self) -> Vec<Fact> {
        fact::distinct(self.equation.steps().iter().filter_map(|step| step.fact()))
    }

    fn right(&self) -> PuzzleReply {
        let whole = self.equation.with_answer();
        let message = msg!("yes").then(msg!("working-step", step = Arg::math(whole)));
        let mut verdict = Verdict::right(1, message);
        verdict.facts.right = self.facts();
        verdict.into()
    }

    fn number(&mut self, said: i64) -> PuzzleReply {
        if said == self.equation.answer() {
            return self.right();
        }
        let steps = self.equation.steps();
        let reached = steps.windows(2).find(|pair| self.stepping && pair[0].makes == said);
        if let Some([done, next]) = reached {
            let agreed = msg!("working-true", step = Arg::math(done.with_result()));
            let note = agreed.then(msg!("working-now", next = Arg::math(next)));
            self.asked = next.expression();
            return PuzzleReply::GoOn(Step { note: Some(note), ..Step::default() });
        }
        let named = slips::named(&self.equation, said);
        let slip = named
            .as_ref()
            .map(|(slip, _)| *slip)
            .or_else(|| slips::in_last_step(&self.equation, said));
        let message =
            Message::joined(named.map(|(_, words)| words).into_iter().chain([self.why_not(said)]));
        self.stepping = true;
        self.asked = match steps {
            [first, _, ..] if self.equation.asks_for_a_result() => first.expression(),
            _ => None,
        };
        self.refused(AnswerFault::WrongNumber, said, slip, message)
    }

    fn refused(
        &self,
        fault: AnswerFault,
        said: i64,
        slip: Option<SlipKind>,
        message: Message,
    ) -> PuzzleReply {
        let mut verdict = Verdict::refused(fault, message);
        let question = self.equation.spaced();
        let written = Some(question.strip_suffix(" = ?").unwrap_or(&question).to_owned());
        verdict.wrong_sum =
            Some(WrongSum { written, sum: None, makes: self.equation.answer(), said, slip });
        verdict.picture = self.view.picture(self.approach.method);
        if self.equation.only_step().is_some() {
            verdict.facts.wrong = self.facts();
        }
        verdict.into()
    }

    /// A slip that only a plain sum can have, in a number that is offered as the whole answer.
    fn own_slip(&self, typed: &str) -> Option<PuzzleReply> {
        let said = lone_number(typed).ok().filter(|said| *said != self.equation.answer())?;
        let (slip, words) = slips::named(&self.equation, said)
            .filter(|_| self.totalling.as_ref().is_some_and(|it| it.asked().is_none()))?;
        Some(self.refused(AnswerFault::WrongTotal, said, Some(slip), words))
    }

    /// What the child's own number would make.
    fn why_not(&self, said: i64) -> Message {
        let tried = match self.equation.only_step() {
            _ if said < 0 => None,
            Some(step) if self.equation.asks_for_a_result() => {
                let back = Calculation::new(said, Sign::Times, step.b);
                back.map(|back| (back.to_string(), back.makes, step.a))
            }
            _ if self.equation.asks_for_a_result() => None,
            _ => self.equation.tried_with(said).filter(|(_, makes, _)| *makes >= 0),
        };
        match tried {
            Some((sum, makes, wanted)) => {
                let sum = Arg::math(sum);
                msg!("sum-tried", said = said, sum = sum, makes = makes, wanted = wanted)
            }
            None => {
                let first =
                    self.equation.steps().first().filter(|_| self.equation.steps().len() > 1);
                let start = first.map(|first| msg!("working-first", first = Arg::math(first)));
                Message::joined([msg!("sum-does-not-fit", said = said)].into_iter().chain(start))
            }
        }
    }

    /// Whether a true step is the last one turned round: `7*8` for 56 ÷ 7.
    fn is_checked_by(&self, step: &Expression) -> bool {
        let mut theirs = step.numbers();
        theirs.push(step.value());
        theirs.sort_unstable();
        self.equation.steps().last().is_some_and(|last| {
            let mut ours = [last.a, last.b, last.makes];
            ours.sort_unstable();
            theirs == ours
        })
    }

    fn working(&mut self, line: &Working, typed: &str) -> PuzzleReply {
        let answer = self.equation.answer();
        if let Some(wrong) = &line.misstep {
            // `56/7 = 6` offers a 6.
            if wrong.sum.value() == answer {
                return self.number(wrong.said);
            }
            return false_step(&wrong.sum, wrong.said, answer).at(wrong.span.clone()).into();
        }
        if line.result == Some(answer) || line.done.iter().any(|step| self.is_checked_by(step)) {
            return self.right();
        }
        if line.result.is_none() {
            return Verdict::refused(AnswerFault::Unreadable, msg!("type-one-number")).into();
        }
        // A division is read as its result, so a line that only divides has no step to agree with.
        self.stepping = true;
        let is_a_step = |said: &i64| self.equation.steps().iter().any(|step| step.makes == *said);
        match last_number(typed).ok().filter(is_a_step) {
            Some(said) => self.number(said),
            None => PuzzleReply::GoOn(Step::agreed(&line.done, self.prompt())),
        }
    }
}

impl Puzzle for Sum {
    fn view(&self) -> PuzzleView {
        self.view.clone()
    }

    fn prompt(&self) -> Message {
        let question = self.equation.spaced();
        if let Some(division) = self.equation.division() {
            let sum = Arg::math(format!("{}/{}", division.whole, division.size));
            return if division.asks_for_groups {
                msg!("sum-prompt-groups", sum = sum, size = division.size, left = division.left)
            } else {
                msg!("sum-prompt-left", sum = sum, groups = division.groups)
            };
        }
        match question.strip_suffix(" = ?") {
            Some(sum) => msg!("gap-work-out", sum = Arg::math(sum)),
            None => msg!("sum-prompt", question = Arg::math(question)),
        }
    }

    fn answer(&mut self, typed: &str) -> PuzzleReply {
        let unreadable = |why| Verdict::unreadable(&why, typed, msg!("type-one-number")).into();
        if let Some(reply) = self.own_slip(typed) {
            return reply;
        }
        if let Some(totalling) = &mut self.totalling {
            return match totalling.hear(typed) {
                Worked::Total => self.right(),
                Worked::Step(step) if step.steps.iter().any(|done| self.is_checked_by(done)) => {
                    self.right()
                }
                Worked::Step(step) => PuzzleReply::GoOn(step),
                Worked::Wrong(wrong) => PuzzleReply::Verdict(wrong.verdict),
                Worked::Unreadable(why) => unreadable(why),
            };
        }
        if let Some(said) = lone_number(typed).ok().or_else(|| self.equation.filled_in(typed)) {
            return self.number(said);
        }
        match Working::read(typed, self.view.rules.twelve) {
            Ok(line) => self.working(&line, typed),
            Err(why) => unreadable(why),
        }
    }

    fn ladder(&self) -> Ladder {
        self.hints()
    }

    fn told(&self) -> Option<Help> {
        Some(self.told_in_full())
    }

    fn grade(&self) -> Grade {
        let sizes = self.equation.steps().iter().map(|step| step.a.abs().max(step.makes.abs()));
        let difficulty = sizes.map(|size| 10 + size.min(1_000) as u32 / 12).sum();
        Grade { difficulty, facts: self.facts() }
    }

    fn answering(&self) -> Answering {
        Answering::Open
    }

    fn asking(&self) -> Option<Expression> {
        self.totalling.as_ref().map(|totalling| totalling.asking().clone()).or(self.asked.clone())
    }

    fn teach_from(&mut self, approach: Approach) {
        self.approach = approach;
        if let Some(totalling) = &mut self.totalling {
            totalling.approach = Some(approach);
        }
    }

    fn follow(&mut self, ladder: &Ladder, rung: usize) {
        self.stepping = true;
        self.asked =
            ladder.rungs[rung - 1].asks.clone().filter(|_| self.equation.only_step().is_none());
        if let Some(totalling) = &mut self.totalling {
            totalling.follow(&ladder.rungs[rung - 1]);
        }
    }
}
