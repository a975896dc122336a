//! `twelve-missing`: which card fills the `?`

use rand::seq::IndexedRandom;

use super::*;
use crate::explain::{self, twelve::cards, working};
use crate::text::{Arg, msg};
use crate::twelve::expression::{Expression, Mention, Operator};
use crate::twelve::judge::{combine, lay_out};
use crate::twelve::{Combination, Hand, notation, points_for};
use crate::typed::Obstacle;

struct Missing {
    view: View,
    hand: Hand,
    play: Combination,
    sum: Expression,
    /// Which of the sum's numbers is hidden.
    gap: usize,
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
    let view = View {
        expression: Some(with_gap(&sum, gap)),
        total: Some(sum.value()),
        ..View::new(spec, Cards::Twelve(hand.clone()))
    };
    Some(Box::new(Missing { view, hand, play, sum, gap }))
}

fn with_gap(sum: &Expression, gap: usize) -> String {
    const STAND_IN: i64 = 999;
    filled(sum, gap, &Mention { value: STAND_IN, ..Mention::default() })
        .to_string()
        .replace(&STAND_IN.to_string(), "?")
}

/// The sum with one of its numbers replaced, and no suits on the others.
fn filled(sum: &Expression, gap: usize, with: &Mention) -> Expression {
    match sum {
        Expression::Number(_) if gap == 0 => Expression::Number(with.clone()),
        Expression::Number(mention) => Expression::number(mention.value),
        Expression::Negative(inner) => filled(inner, gap, with).negated(),
        Expression::Step(left, operator, right) => {
            let on_right = gap.checked_sub(left.mentions().len()).unwrap_or(usize::MAX);
            filled(left, gap, with).with(*operator, filled(right, on_right, with))
        }
    }
}

impl Missing {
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

    fn wrong(&self, said: i64) -> Verdict {
        let theirs = filled(&self.sum, self.gap, &Mention { value: said, ..Mention::default() });
        let message = msg!(
            "missing-wrong",
            said = said,
            sum = working::done(&theirs),
            total = self.sum.value(),
            size = if said < self.hidden() { "bigger" } else { "smaller" },
        );
        let mut verdict = Verdict::refused(Fault::WrongNumber, message);
        verdict.facts.wrong = Fact::products(self.gap_term().1.map(|other| (other, self.hidden())));
        verdict
    }
}

impl Puzzle for Missing {
    fn view(&self) -> View {
        self.view.clone()
    }

    fn prompt(&self) -> Message {
        msg!(
            "missing-prompt",
            sum = Arg::math(with_gap(&self.sum, self.gap)),
            total = self.sum.value()
        )
    }

    fn answer(&mut self, typed: &str) -> Reply {
        let offered = match self.offered(typed) {
            Ok(offered) => offered,
            Err(why) => return Verdict::unreadable(&why, typed, msg!("type-one-card")).into(),
        };
        if offered.value != self.hidden() {
            return self.wrong(offered.value).into();
        }
        let rules = self.play.rules;
        match combine(&self.hand, &filled(&self.sum, self.gap, &offered), rules) {
            Err(refusal) => Verdict::of_twelve(&refusal, typed, &self.hand, rules).into(),
            Ok(_) => {
                let message =
                    msg!("yes").then(msg!("working-step", step = working::done(&self.sum)));
                Verdict::right(points_for(self.sum.value()).unwrap_or(1), message)
                    .knowing(&self.sum)
                    .into()
            }
        }
    }

    fn ladder(&self) -> Ladder {
        let (at, other) = self.gap_term();
        let (total, rules) = (self.sum.value(), self.play.rules);
        let term = self.play.terms[at];
        let (size, others) = (term.value(rules).abs(), total - term.value(rules));
        let piece = Arg::math(other.map_or("?".to_owned(), |other| format!("{other}*?")));
        let undone = match others {
            _ if term.is_subtracted() => Expression::step(others, Operator::Minus, total),
            ..0 => Expression::step(total, Operator::Plus, -others),
            _ => Expression::step(total, Operator::Minus, others),
        };
        let first_step = match other {
            Some(other) if others == 0 => msg!("missing-hint-count", other = other, size = size),
            Some(other) => msg!(
                "missing-hint-undone",
                step = working::done(&undone),
                piece = piece.clone(),
                size = size
            )
            .then(msg!("missing-hint-count", other = other, size = size)),
            None => msg!(
                "missing-hint-difference",
                others = others,
                total = total,
                step = Arg::math(&undone)
            ),
        };
        let mut shown = self.play.cards();
        let hidden = shown.remove(self.gap);
        let answer = msg!(
            "missing-hint-answer",
            card = explain::twelve::card(hidden),
            value = self.hidden()
        );
        Ladder {
            rungs: [
                msg!("missing-hint-nudge", total = total, piece = piece),
                msg!(
                    "missing-hint-cards",
                    cards = cards(&shown),
                    colour = if hidden.is_red() { "red" } else { "black" }
                ),
                first_step,
                working::in_full(&self.sum).then(answer),
            ],
            cards: codes(shown),
            answer: self.hidden().to_string(),
        }
    }

    fn grade(&self) -> Grade {
        twelve_deal::grade([&self.play].into_iter())
    }

    fn answering(&self) -> Answering {
        Answering::Choice
    }
}
