//! Follows a child's working toward the total of one sum, in a puzzle or in a game.

use super::{AnswerFault, Approach, Fact, PuzzleReply, Step, Verdict};
use crate::explain::slip::crosses_ten;
use crate::explain::{Help, working};
use crate::text::{Arg, Message, msg};
use crate::twelve::expression::{Expression, Operator};
use crate::twelve::slip::{SlipKind, diagnose};
use crate::twelve::working::Working;
use crate::twelve::{Misstep, Rules, remainder};
use crate::typed::{Unreadable, last_number, lone_number};

#[derive(Clone, Debug)]
pub struct Totalling {
    pub sum: Expression,
    rules: Rules,
    /// The sum, with results in the place of the steps that are done.
    left: Expression,
    /// Where help starts from. `None` in a game, which goes on after a wrong
    /// total and so must ask nothing.
    pub approach: Option<Approach>,
    /// Whether there has been talk of steps, so that the result of one is no slip.
    stepping: bool,
    /// The step that the child was last asked for.
    asked: Option<Expression>,
    /// How many ways have been shown, so that each is a new one.
    ways_shown: usize,
}

/// What a line was.
pub enum Worked {
    Total,
    Step(Step),
    Wrong(Wrong),
    Unreadable(Unreadable),
}

pub struct Wrong {
    /// The number, when it was offered as the total of the whole sum.
    pub said: Option<i64>,
    pub verdict: Box<Verdict>,
}

impl Totalling {
    pub fn new(sum: Expression, rules: Rules) -> Self {
        Self {
            left: sum.clone(),
            sum,
            rules,
            approach: Some(Approach::default()),
            stepping: false,
            asked: None,
            ways_shown: 0,
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn approach(&self) -> Approach {
        self.approach.unwrap_or_default()
    }

    /// The step that was last asked for, or else all that is left.
    pub fn asking(&self) -> &Expression {
        self.asked.as_ref().unwrap_or(&self.left)
    }

    /// The step that help has asked for, if there is one.
    pub fn asked(&self) -> Option<&Expression> {
        self.asked.as_ref()
    }

    /// The third hint. For a single step it is a way that has not been shown yet, if there is one.
    pub fn begun(&self) -> Help {
        match self.sum.as_step() {
            Some(_) => {
                let mut ways = working::ways_to(&self.sum, self.approach());
                ways.swap_remove(self.ways_shown % ways.len())
            }
            None => working::begun(&self.sum, self.approach()),
        }
    }

    /// The child has been given this help.
    pub fn follow(&mut self, help: &Help) {
        help.done.iter().for_each(|step| _ = self.take(step));
        self.stepping = true;
        self.asked = help.asks.clone();
    }

    /// Shortens what is left by a step that is done. The last step is always left to do.
    pub fn take(&mut self, step: &Expression) -> bool {
        let shorter = remainder::after(step, &self.left).filter(|left| !left.is_number());
        shorter.map(|shorter| (self.left, self.asked) = (shorter, None)).is_some()
    }

    pub fn hear(&mut self, typed: &str) -> Worked {
        if let Ok(said) = lone_number(typed) {
            return self.number(said);
        }
        match (Working::read(typed, self.rules), last_number(typed)) {
            (Ok(working), _) => self.working(&working),
            // `8 + ? = 21` is the question again, and 21 is no answer to it.
            (Err(_), Ok(said)) if said == self.sum.value() || !typed.contains(['?', '_']) => {
                self.number(said)
            }
            (Err(why), _) => Worked::Unreadable(why),
        }
    }

    fn number(&mut self, said: i64) -> Worked {
        if said == self.sum.value() {
            return Worked::Total;
        }
        let steps = self.asked.clone().into_iter().chain(self.left.steps()).chain(self.sum.steps());
        let mut done: Vec<Expression> =
            steps.filter(|step| self.stepping && step.value() == said).collect();
        if !done.is_empty() {
            done.truncate(1);
            // A later step's result shows that the steps before it were done too.
            let before = self.left.steps();
            let count = before.iter().position(|step| *step == done[0]).unwrap_or(0);
            before[..count].iter().for_each(|step| _ = self.take(step));
            return Worked::Step(self.advance(&done));
        }
        let part = self.asked.clone().filter(|asked| asked.value() != self.sum.value());
        let part = part.filter(|asked| {
            diagnose(asked, said).is_some() || diagnose(&self.left, said).is_none()
        });
        Worked::Wrong(match part {
            // A way to a step asks for that step in other numbers.
            Some(asked) => {
                let step = self.left.steps().into_iter().find(|step| step.value() == asked.value());
                self.wrong(&step.unwrap_or(asked), said)
            }
            None => self.wrong(&self.left.clone(), said),
        })
    }

    fn working(&mut self, line: &Working) -> Worked {
        if let Some(misstep) = &line.misstep {
            line.done.iter().for_each(|step| _ = self.take(step));
            return Worked::Wrong(self.false_step(misstep));
        }
        let total = self.sum.value();
        if line.result == Some(total)
            || line.done.iter().any(|step| step.value() == total && self.has_numbers_of(step))
        {
            return Worked::Total;
        }
        let step = self.advance(&line.done);
        match (line.result, line.done.last()) {
            (Some(said), None) => self.number(said),
            // True in itself, but it is this sum with a sign changed.
            (Some(said), Some(last)) if self.has_numbers_of(last) => {
                Worked::Wrong(self.wrong(&self.left.clone(), said))
            }
            _ => Worked::Step(step),
        }
    }

    fn has_numbers_of(&self, other: &Expression) -> bool {
        [&self.sum, &self.left].iter().any(|own| own.numbers() == other.numbers())
    }

    /// True steps. Those that are no piece of the sum may be the child's own way, and cost nothing.
    fn advance(&mut self, done: &[Expression]) -> Step {
        let mut right = Vec::new();
        for step in done {
            let is_own = self.left.steps().iter().any(|own| own.numbers() == step.numbers());
            if self.take(step) && is_own {
                right.extend(Fact::in_steps_of(step));
            }
        }
        self.stepping = true;
        let next = self.asking();
        let mut step = Step::agreed(done, msg!("working-now", next = Arg::math(next)));
        step.facts.right = right;
        step
    }

    pub fn false_step(&mut self, misstep: &Misstep) -> Wrong {
        let Wrong { said, verdict } = self.wrong(&misstep.sum, misstep.said);
        Wrong { said, verdict: Box::new(verdict.at(misstep.span.clone())) }
    }

    fn wrong(&mut self, sum: &Expression, said: i64) -> Wrong {
        let total = self.sum.value();
        let mut verdict = false_step(sum, said, total);
        self.stepping = true;
        if let Some(help) = self.approach.and_then(|approach| self.help(sum, said, approach)) {
            self.asked = help.asks;
            verdict.message = help.message;
            verdict.picture = help.picture;
        }
        Wrong { said: (sum.value() == total).then_some(said), verdict: Box::new(verdict) }
    }

    /// A way forward, where no slip explains the number or the slip says too little.
    fn help(&mut self, sum: &Expression, said: i64, approach: Approach) -> Option<Help> {
        let steps = sum.steps();
        let slip = diagnose(sum, said);
        let not_that = || msg!("working-not", sum = Arg::math(sum), said = said);
        match (steps.as_slice(), slip) {
            ([only], None) => Some(self.way(only, approach)?.after(not_that())),
            ([only], Some(slip)) if crosses_ten(&slip) => {
                Some(self.way(only, approach)?.after(not_that()))
            }
            ([only], Some(slip)) if slip.kind == SlipKind::OffByOne => {
                Some(self.way(only, approach)?.after(msg!("slip-one-away", said = said)))
            }
            ([first, ..], None) => {
                let is_known =
                    Fact::in_steps_of(first).iter().any(|fact| approach.known.contains(*fact));
                let way = if is_known { None } else { self.way(first, approach) };
                let help = match way {
                    Some(way) => way.after(msg!("working-first-way", first = Arg::math(first))),
                    None => Help::from(msg!("working-first", first = Arg::math(first)))
                        .asking(first.clone()),
                };
                Some(help.after(not_that()))
            }
            _ => None,
        }
    }

    /// The next way to a step, of those that do not happen to show the total.
    fn way(&mut self, step: &Expression, approach: Approach) -> Option<Help> {
        let total = self.sum.value();
        let mut ways = working::ways_to(step, approach);
        ways.retain(|way| self.sum.numbers().contains(&total) || !way.message.shows_number(total));
        let way = ways.get(self.ways_shown.checked_rem(ways.len())?).cloned();
        self.ways_shown += 1;
        way
    }

    /// Whether this is a piece of the sum, or one of the usual stepping stones to a piece.
    pub fn is_helped_by(&self, step: &Expression) -> bool {
        let is_stone = |own: (i64, Operator, i64), (a, operator, b): (i64, Operator, i64)| {
            let shares = [a, b].iter().any(|number| [own.0, own.2].contains(number));
            match (own.1, operator) {
                (Operator::Times, Operator::Times) => shares,
                (Operator::Times, _) => [own.0, own.2]
                    .iter()
                    .any(|size| a.checked_rem(*size) == Some(0) && b.checked_rem(*size) == Some(0)),
                (_, Operator::Times) => false,
                _ => shares && (a == b || step.value() % 10 == 0),
            }
        };
        let mut own = self.left.steps().into_iter().filter_map(|own| own.as_step());
        [&self.sum, &self.left].iter().any(|sum| remainder::is_piece_of(step, sum))
            || step.as_step().is_some_and(|theirs| own.any(|own| is_stone(own, theirs)))
    }

    /// Working typed where the answer is a word or a card. `then` asks for that answer again.
    /// `None` if the line is not working.
    pub fn hear_aside(&mut self, typed: &str, then: Message) -> Option<PuzzleReply> {
        if lone_number(typed).is_ok() && !self.stepping {
            return None;
        }
        Some(match self.hear(typed) {
            Worked::Total => {
                self.asked = None;
                PuzzleReply::GoOn(Step::agreed(std::slice::from_ref(&self.sum), then))
            }
            Worked::Step(step) => PuzzleReply::GoOn(step),
            Worked::Wrong(wrong) => PuzzleReply::Verdict(wrong.verdict),
            Worked::Unreadable(_) => return None,
        })
    }
}

/// The verdict on arithmetic that does not make what was said. It does not give away `secret`.
pub fn false_step(sum: &Expression, said: i64, secret: i64) -> Verdict {
    if sum.is_number() {
        Verdict::refused(AnswerFault::WrongTotal, msg!("working-check-step"))
    } else {
        Verdict::wrong_total(sum, said, Some(secret))
    }
}
