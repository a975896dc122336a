//! One typed line as cards, taken in the way that is kindest to the child.

use crate::puzzle::Verdict;
use crate::text::msg;
use crate::twelve::answer::{readings, with_earlier_lines};
use crate::twelve::expression::Expression;
use crate::twelve::judge::{LaidOut, combine, lay_out};
use crate::twelve::naming::matchings;
use crate::twelve::working::parted_at_and;
use crate::twelve::{Card, Combination, Fault, Hand, Play, Refusal, Rules, notation};
use crate::typed::{Word, lone_number, tokens};

/// A hand, and the plays that would be right answers.
#[derive(Clone, Copy)]
pub struct HandToSolve<'a> {
    pub hand: &'a Hand,
    pub rules: Rules,
    pub answers: &'a [Play],
    /// The one total that is asked for, if there is one.
    pub target: Option<i64>,
}

/// How near some cards come to an answer, whatever was said of their total. Nearest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Nearness {
    Answer,
    PartOfAnswer,
    KeepsTheRules,
    BreaksARule,
    UsesACardTwice,
    NotHeld,
}

pub struct TriedSum {
    /// The cards as a sum, with those of earlier lines in the place of their results.
    pub sum: Expression,
    pub laid_out: Result<LaidOut, Box<Verdict>>,
    /// `None` unless the hand holds two or more cards that could be shown for it.
    pub cards: Option<Vec<Card>>,
    pub nearness: Nearness,
    /// Whether the line goes on from an earlier one without repeating its result, as in `+ 4`.
    pub goes_on: bool,
}

impl HandToSolve<'_> {
    pub fn nearness(&self, cards: &Combination) -> Nearness {
        let within =
            self.answers.iter().map(Play::combination).filter(|answer| cards.is_within(answer));
        match within.map(|answer| answer.terms.len()).min() {
            Some(terms) if terms == cards.terms.len() => Nearness::Answer,
            Some(_) => Nearness::PartOfAnswer,
            None => Nearness::KeepsTheRules,
        }
    }

    /// Whether the sum is some of the cards of an answer.
    pub fn is_part(&self, sum: &Expression) -> bool {
        combine(self.hand, sum, self.rules)
            .is_ok_and(|cards| self.nearness(&cards) == Nearness::PartOfAnswer)
    }

    /// `results` are the sums of earlier lines. A line that cannot be read, or that is only a
    /// number, is no try, and gets a verdict at once.
    pub fn read(&self, typed: &str, results: &[Expression]) -> Result<TriedSum, Box<Verdict>> {
        let as_typed = lay_out(self.hand, typed, self.rules);
        let is_a_sum = lone_number(typed).is_err();
        let plain = self.tried(typed, as_typed.clone(), None).filter(|_| is_a_sum);
        let signed = tokens(typed, Word::is_arithmetic).is_ok_and(|found| {
            found
                .iter()
                .find(|token| token.word != Word::Then)
                .is_some_and(|first| matches!(first.word, Word::Plus | Word::Minus | Word::Times))
        });
        let going_on =
            results.last().filter(|_| signed).map(|last| format!("{} {typed}", last.value()));
        let mut others = Vec::new();
        for text in [is_a_sum.then(|| typed.to_owned()), parted_at_and(typed)].iter().flatten() {
            others.extend(self.tried(text, lay_out(self.hand, text, self.rules), None));
            others.extend(self.after(text, results));
        }
        others.extend(
            going_on
                .iter()
                .flat_map(|text| self.after(text, results))
                .map(|tried| TriedSum { goes_on: true, ..tried }),
        );
        let slipped = |tried: &TriedSum| {
            tried.laid_out.as_ref().is_ok_and(|laid| laid.reading.misstep.is_some())
        };
        let kindest = plain
            .into_iter()
            .chain(others)
            .min_by_key(|tried| (tried.laid_out.is_err(), slipped(tried), tried.nearness));
        kindest.ok_or_else(|| {
            let refusal = as_typed.err().unwrap_or_else(|| Fault::Unreadable.at(0..0));
            Box::new(Verdict::of_twelve(&refusal, typed, self.hand, self.rules))
        })
    }

    /// Each way to take the line as going on from earlier ones.
    fn after(&self, typed: &str, results: &[Expression]) -> Vec<TriedSum> {
        let line = notation::read(typed, self.rules)
            .ok()
            .filter(|line| line.division.is_none() && !results.is_empty());
        let mut all = Vec::new();
        for reading in
            line.map(|line| readings(&line.chains)).unwrap_or_default().into_iter().take(4)
        {
            for sum in with_earlier_lines(&reading.play, results) {
                let mut reading = reading.clone();
                reading.play = sum.clone();
                let laid_out = combine(self.hand, &sum, self.rules)
                    .map(|combination| LaidOut { reading, combination });
                let mut tried = self.tried(typed, laid_out, Some(sum));
                // The place at fault is a result, so the usual words would name a card that is not there.
                if let Some(TriedSum {
                    nearness: Nearness::UsesACardTwice,
                    laid_out: Err(verdict),
                    ..
                }) = &mut tried
                {
                    verdict.message = msg!("working-card-twice");
                }
                all.extend(tried);
            }
        }
        all
    }

    fn tried(
        &self,
        typed: &str,
        laid_out: Result<LaidOut, Refusal>,
        sum: Option<Expression>,
    ) -> Option<TriedSum> {
        let refusal = match laid_out {
            Ok(laid) => {
                let sum = laid.reading.play.clone();
                let cards = Some(laid.combination.cards());
                let nearness = self.nearness(&laid.combination);
                return Some(TriedSum { sum, cards, nearness, laid_out: Ok(laid), goes_on: false });
            }
            Err(refusal) => refusal,
        };
        let line = notation::read(typed, self.rules).ok()?;
        let sum = sum.unwrap_or_else(|| readings(&line.chains).swap_remove(0).play);
        let mentions: Vec<_> = sum.mentions().into_iter().cloned().collect();
        let cards = matchings(&mentions, self.hand.cards(), self.rules).into_iter().next();
        Some(TriedSum {
            sum,
            cards: cards.filter(|cards| cards.len() > 1 && line.division.is_none()),
            nearness: match refusal.fault() {
                Fault::CardNotInHand { held: 0 } => Nearness::NotHeld,
                Fault::CardNotInHand { .. } => Nearness::UsesACardTwice,
                _ => Nearness::BreaksARule,
            },
            laid_out: Err(Box::new(Verdict::of_twelve(&refusal, typed, self.hand, self.rules))),
            goes_on: false,
        })
    }
}
