//! A play that a learner has typed, on its way to being a claim.

use crate::puzzle::Verdict;
use crate::puzzle::twelve_make::accepted;
use crate::twelve::answer::readings;
use crate::twelve::expression::Expression;
use crate::twelve::judge::{LaidOut, lay_out};
use crate::twelve::mistake::Claim;
use crate::twelve::naming::matchings;
use crate::twelve::{self, Card, Hand, Refusal, Rules, notation};
use crate::typed::{last_number, lone_number};

pub struct Offer {
    pub typed: String,
    pub sum: Expression,
    /// `None` when the hand does not hold them.
    pub cards: Option<Vec<Card>>,
    hand: Hand,
    rules: Rules,
    laid_out: Result<LaidOut, Refusal>,
    /// The total, when it was given on a line of its own.
    told: Option<i64>,
}

/// What a line typed after "What does it make?" is.
pub enum Follows {
    Total(i64),
    AnotherPlay,
    Unclear,
}

impl Offer {
    /// A line that cannot be read, or that is only a number, is no play. Its verdict costs nothing.
    pub fn read(hand: &Hand, typed: &str, rules: Rules) -> Result<Self, Box<Verdict>> {
        let laid_out = lay_out(hand, typed, rules);
        let (sum, cards) = match &laid_out {
            Ok(laid_out) => (laid_out.reading.play.clone(), Some(laid_out.combination.cards())),
            Err(refusal) => {
                let line =
                    notation::read(typed, rules).ok().filter(|_| lone_number(typed).is_err());
                let line = line.ok_or_else(|| Verdict::of_twelve(refusal, typed, hand, rules))?;
                let sum = readings(&line.chains).swap_remove(0).play;
                let mentions: Vec<_> = sum.mentions().into_iter().cloned().collect();
                let cards = matchings(&mentions, hand.cards(), rules).into_iter().next();
                (sum, cards.filter(|cards| cards.len() > 1 && line.division.is_none()))
            }
        };
        let (typed, hand) = (typed.to_owned(), hand.clone());
        Ok(Self { typed, sum, cards, hand, rules, laid_out, told: None })
    }

    pub fn keeps_the_card_rules(&self) -> bool {
        self.laid_out.is_ok()
    }

    /// Whether there is still no total, and no slip in the working either.
    pub fn lacks_total(&self) -> bool {
        let slipped = self.laid_out.as_ref().is_ok_and(|laid| laid.reading.misstep.is_some());
        !slipped && self.said().is_none()
    }

    fn said(&self) -> Option<i64> {
        self.told.or(match &self.laid_out {
            Ok(laid_out) if laid_out.reading.misstep.is_none() => {
                laid_out.reading.has_total.then(|| laid_out.combination.total())
            }
            _ => last_number(&self.typed).ok(),
        })
    }

    /// Working on the way to the total, such as `7*8 = 56`, must not be taken for a wrong play.
    pub fn follows(&self, line: &str) -> Follows {
        if let Ok(said) = lone_number(line) {
            return Follows::Total(said);
        }
        if twelve::check(&self.hand, line, self.rules).is_ok() {
            return Follows::AnotherPlay;
        }
        let Ok(read) = notation::read(line, self.rules) else { return Follows::Unclear };
        let value = readings(&read.chains).swap_remove(0).play.value();
        let is_step = self.sum.steps().iter().any(|step| step.value() == value);
        match last_number(line) {
            Ok(said) if value == self.sum.value() => Follows::Total(said),
            _ if !is_step && lay_out(&self.hand, line, self.rules).is_ok() => Follows::AnotherPlay,
            _ => Follows::Unclear,
        }
    }

    pub fn with_total(self, said: i64) -> Self {
        Self { told: Some(said), ..self }
    }

    /// The play with its total, for the learner's log.
    pub fn line(&self) -> String {
        self.told.map_or(self.typed.clone(), |said| format!("{} = {said}", self.typed.trim()))
    }

    /// `None` unless there are cards to show and a total that would score.
    pub fn claim(&self) -> Option<Claim> {
        let rules = self.rules;
        let total = self.said().filter(|said| rules.points_for(*said).is_some())?;
        Some(Claim {
            line: format!("{} = {total}", self.sum),
            total,
            cards: self.cards.clone()?,
            rules,
        })
    }

    pub fn verdict(&self) -> Verdict {
        let refused =
            |refusal: &Refusal| Verdict::of_twelve(refusal, &self.typed, &self.hand, self.rules);
        let laid_out = match (&self.laid_out, self.told) {
            (Err(refusal), _) => return refused(refusal),
            (_, Some(said)) if said != self.sum.value() => {
                return Verdict::wrong_total(&self.sum, said, None);
            }
            (Ok(laid_out), _) => laid_out,
        };
        match laid_out.play() {
            Ok(play) => Verdict::right(play.points(), accepted(laid_out, &play)).knowing(&self.sum),
            Err(refusal) if laid_out.reading.misstep.is_some() => refused(&refusal),
            Err(refusal) => refused(&refusal).knowing(&self.sum),
        }
    }
}
