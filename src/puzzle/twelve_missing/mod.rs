//! `twelve-missing`: which card fills the `?`

mod hints;

use rand::seq::IndexedRandom;

use super::totalling::false_step;
use super::*;
use crate::explain::working;
use crate::text::{Arg, msg};
use crate::twelve::expression::{Expression, Mention};
use crate::twelve::judge::{combine, lay_out};
use crate::twelve::remainder;
use crate::twelve::working::Working;
use crate::twelve::{Combination, Hand, notation};
use crate::typed::{Obstacle, last_number, lone_number};

struct MissingCard {
    view: PuzzleView,
    hand: Hand,
    play: Combination,
    sum: Expression,
    /// Which of the sum's numbers is hidden.
    gap: usize,
    approach: Approach,
    /// Whether help has asked what the product with the gap must make.
    asked: bool,
}

pub(super) fn propose(spec: &Spec, demand: Demand, dice: &mut Dice) -> Option<Box<dyn Puzzle>> {
    let hand = twelve_deal::hand(spec, demand, dice)?;
    let rules = spec.rules.twelve;
    let (sum, play, gap) = match &spec.line {
        Some(line) => {
            let gap_at = line.find('?')?;
            let card = hand.cards().choose(dice)?;
            let laid =
                lay_out(&hand, &line.replacen('?', &card.value(rules).to_string(), 1), rules)
                    .ok()?;
            let gap = laid
                .reading
                .play
                .mentions()
                .iter()
                .position(|mention| mention.span.contains(&gap_at))?;
            let wanted = spec.target == Target::Fixed(laid.combination.total());
            wanted.then_some((laid.reading.play, laid.combination, gap))?
        }
        None => {
            let play = twelve_deal::shown_sum(spec, demand, &hand, dice)?;
            let gap = twelve_deal::gap_in(&play, spec, demand, &hand, dice)?;
            (play.expression(), play, gap)
        }
    };
    let view = PuzzleView {
        expression: Some(with_gap(&sum, gap).to_string()),
        total: Some(sum.value()),
        ..PuzzleView::new(spec, Cards::Twelve(hand.clone()))
    };
    Some(Box::new(MissingCard {
        view,
        hand,
        play,
        sum,
        gap,
        approach: Approach::default(),
        asked: false,
    }))
}

fn with_gap(sum: &Expression, gap: usize) -> Expression {
    filled(sum, gap, Expression::Hidden(sum.mentions()[gap].clone()))
}

/// The sum with one of its numbers replaced, and no suits on the others.
fn filled(sum: &Expression, gap: usize, with: Expression) -> Expression {
    let mut places = 0..;
    sum.replacing(&mut |number| {
        if places.next() == Some(gap) { with.clone() } else { Expression::number(number.value) }
    })
}

impl MissingCard {
    fn hidden(&self) -> i64 {
        self.sum.mentions()[self.gap].value
    }

    /// The index of the term with the gap, and the other card of its product.
    fn gap_term(&self) -> (usize, Option<i64>) {
        let terms = self.play.terms.iter().enumerate();
        let at = terms
            .flat_map(|(at, term)| term.cards().map(move |_| at))
            .nth(self.gap)
            .unwrap_or_default();
        let term = self.play.terms[at];
        (at, term.pair().map(|_| term.value(self.play.rules).abs() / self.hidden()))
    }

    /// The card in a reply: `8`, `8♣`, `? = 8`, or the whole line with the gap filled.
    fn offered(&self, typed: &str) -> Result<Mention, crate::typed::Unreadable> {
        let line = notation::read(typed, self.play.rules)?;
        let sides = &line.chains[0];
        let side = sides.iter().find(|side| !side.is_number()).unwrap_or(&sides[0]);
        let mut offered = side.mentions();
        if !side.is_number() {
            for (_, shown) in
                self.sum.mentions().iter().enumerate().filter(|(at, _)| *at != self.gap)
            {
                let at = offered.iter().position(|mention| mention.value == shown.value);
                offered.remove(at.ok_or(Obstacle::OutOfPlace.at(0..0))?);
            }
        }
        match offered[..] {
            [only] => Ok(only.clone()),
            _ => Err(Obstacle::OutOfPlace.at(0..0)),
        }
    }

    /// The term with the gap, without its sign: `7*?`, or `?` alone.
    fn piece(&self) -> Expression {
        with_gap(&self.sum, self.gap).parts()[self.gap_term().0].size()
    }

    fn card(&self, offered: Mention, typed: &str) -> Verdict {
        if offered.value != self.hidden() {
            return self.wrong(offered.value);
        }
        let rules = self.play.rules;
        match combine(&self.hand, &filled(&self.sum, self.gap, Expression::Number(offered)), rules)
        {
            Err(refusal) => Verdict::of_twelve(&refusal, typed, &self.hand, rules),
            Ok(_) => Verdict::worked_out(&self.sum, rules),
        }
    }

    fn number(&self, value: i64, typed: &str) -> PuzzleReply {
        self.card(Mention { value, ..Mention::default() }, typed).into()
    }

    fn wrong(&self, said: i64) -> Verdict {
        let theirs = filled(&self.sum, self.gap, Expression::number(said));
        let size = if said < self.hidden() { "bigger" } else { "smaller" };
        let message = match theirs.value() {
            // A child who has only taken away within 20 has not met numbers below zero.
            ..0 => msg!("missing-below-zero", said = said, size = size),
            _ => msg!(
                "missing-wrong",
                said = said,
                sum = working::done(&theirs),
                total = self.sum.value(),
                size = size
            ),
        };
        let mut verdict = Verdict::refused(AnswerFault::WrongNumber, message);
        verdict.picture = self.picture();
        let only_step = self.sum.steps().len() == 1;
        verdict.facts.wrong =
            Fact::in_steps_of(&if only_step { self.sum.clone() } else { self.piece() });
        verdict
    }

    /// A line with a result. `None` if it is the sum with a card in the gap, to be judged as that.
    fn working(&self, line: &Working, typed: &str) -> Option<PuzzleReply> {
        let hidden = self.hidden();
        let total = self.sum.value();
        let offered = self.offered(typed).ok().map(|card| card.value);
        if let Some(wrong) = &line.misstep {
            // `6*8 = 42` offers an 8, and so does `42/6 = 8`.
            return match offered {
                Some(card) if card != hidden && wrong.said == total => None,
                _ if wrong.sum.value() == hidden => Some(self.number(wrong.said, typed)),
                _ => Some(false_step(&wrong.sum, wrong.said, hidden).at(wrong.span.clone()).into()),
            };
        }
        let is_piece = |step: &Expression| remainder::is_piece_of(step, &self.sum);
        let whole = |step: &Expression| step.value() == total && is_piece(step);
        match (line.result?, line.done.last()) {
            _ if offered == Some(hidden) && line.done.iter().any(whole) => None,
            (result, last) if result == hidden && !last.is_some_and(is_piece) => {
                Some(self.number(hidden, typed))
            }
            (result, None) => Some(self.number(result, typed)),
            (result, Some(_)) if result == total && self.is_built_in(line) => {
                Some(self.number(hidden, typed))
            }
            (result, Some(_)) => {
                Some(PuzzleReply::GoOn(Step::agreed(&line.done, self.after(result))))
            }
        }
    }

    /// Whether the line fills the gap in one of its steps: `7*8 = 56, 56 + 4 = 60`.
    fn is_built_in(&self, line: &Working) -> bool {
        line.done.iter().any(|step| step.numbers().contains(&self.hidden()))
    }

    /// What to say after a true step with this result.
    fn after(&self, result: i64) -> Message {
        let piece = self.piece();
        let question = msg!("working-which-card");
        if result == piece.value() && !piece.is_number() {
            msg!("working-piece-is", piece = Arg::math(piece), size = result).then(question)
        } else {
            msg!(
                "missing-prompt",
                sum = Arg::math(with_gap(&self.sum, self.gap)),
                total = self.sum.value()
            )
        }
    }
}

impl Puzzle for MissingCard {
    fn view(&self) -> PuzzleView {
        self.view.clone()
    }

    fn prompt(&self) -> Message {
        msg!(
            "missing-prompt",
            sum = Arg::math(with_gap(&self.sum, self.gap)),
            total = self.sum.value()
        )
    }

    fn answer(&mut self, typed: &str) -> PuzzleReply {
        let size = self.piece().value();
        if self.asked && size != self.hidden() && lone_number(typed) == Ok(size) {
            return PuzzleReply::GoOn(Step::agreed(&[], msg!("yes").then(self.after(size))));
        }
        let line = Working::read(typed, self.play.rules).ok();
        let divides =
            notation::read(typed, self.play.rules).is_ok_and(|line| line.division.is_some());
        let is_working =
            |line: &&Working| line.first.is_some() || line.misstep.is_some() || divides;
        if let Some(reply) =
            line.as_ref().filter(is_working).and_then(|line| self.working(line, typed))
        {
            return reply;
        }
        match Working::read(typed, self.play.rules).and_then(|_| self.offered(typed)) {
            Ok(offered) => self.card(offered, typed).into(),
            Err(_) if last_number(typed) == Ok(self.hidden()) => self.number(self.hidden(), typed),
            Err(why) => Verdict::unreadable(&why, typed, msg!("type-one-card")).into(),
        }
    }

    fn ladder(&self) -> Ladder {
        self.hints()
    }

    fn teach_from(&mut self, approach: Approach) {
        self.approach = approach;
    }

    fn follow(&mut self, _: &Ladder, _: usize) {
        self.asked = self.sum.steps().len() > 1;
    }

    fn grade(&self) -> Grade {
        twelve_deal::grade([&self.play].into_iter())
    }

    fn answering(&self) -> Answering {
        Answering::Choice
    }
}
