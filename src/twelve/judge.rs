//! Applies the rules to a typed answer: first the cards, then the arithmetic, then the total.

use super::answer::{Reading, readings};
use super::expression::{Expression, Mention, Summand, span_over};
use super::{Card, Combination, Fault, Hand, Play, RedPairs, Refusal, Rules, Term, notation};

/// Judges a typed answer. The `= total` is optional, and working may be shown.
pub fn check(hand: &Hand, typed: &str, rules: Rules) -> Result<Play, Refusal> {
    lay_out(hand, typed, rules)?.play()
}

/// An answer whose cards keep the rules. Its arithmetic may still be wrong.
#[derive(Clone, Debug)]
pub struct LaidOut {
    pub reading: Reading,
    pub combination: Combination,
}

impl LaidOut {
    pub fn play(&self) -> Result<Play, Refusal> {
        if let Some(misstep) = &self.reading.misstep {
            return Err(Fault::WrongTotal(Box::new(misstep.clone())).at(misstep.span.clone()));
        }
        let total = self.combination.total();
        let multiple = self.combination.rules.multiple.value();
        Play::new(self.combination.clone()).ok_or_else(|| {
            match total {
                _ if total % multiple != 0 => Fault::NotAMultiple(total),
                _ if total < multiple => Fault::TooSmall(total),
                _ => Fault::TooBig(total),
            }
            .at(0..0)
        })
    }
}

/// Judges only the cards, so a refusal from here says nothing of the total.
pub fn lay_out(hand: &Hand, typed: &str, rules: Rules) -> Result<LaidOut, Refusal> {
    let line =
        notation::read(typed, rules).map_err(|why| Refusal::unread(Fault::Unreadable, why))?;
    if let Some(span) = line.division {
        return Err(Fault::Division.at(span));
    }
    let judged = readings(&line.chains).into_iter().map(|reading| {
        combine(hand, &reading.play, rules).map(|combination| LaidOut { reading, combination })
    });
    let distance_from_right = |judged: &Result<LaidOut, Refusal>| match judged {
        Ok(laid_out) => u8::from(laid_out.play().is_err()),
        Err(refusal) => 2 + u8::from(matches!(refusal.fault(), Fault::CardNotInHand { .. })),
    };
    judged.min_by_key(distance_from_right).unwrap_or_else(|| Err(Fault::Unreadable.at(0..0)))
}

/// Finds the cards for an expression. If any choice of cards is legal, that one is taken.
pub fn combine(hand: &Hand, expression: &Expression, rules: Rules) -> Result<Combination, Refusal> {
    let mentions = expression.mentions();
    let choices = choices_of_cards(hand, &mentions, rules)?;
    let parts = expression.parts();
    parts.iter().try_for_each(check_shape)?;
    if mentions.len() < 2 {
        return Err(Fault::TooFewCards.at(expression.span()));
    }
    let terms_with = |cards: &Vec<Card>| {
        let mut rest = cards.as_slice();
        let terms = parts.iter().map(|part| {
            let (own, later) = rest.split_at(part.factors.len());
            rest = later;
            term(own, part.subtracted, rules).map_err(|fault| fault.at(part.size().span()))
        });
        terms.collect::<Vec<_>>()
    };
    // A subtracted pair of one colour is nearer to what was meant than a mixed pair.
    let badness = |term: &Result<Term, Refusal>| match term.as_ref().map_err(Refusal::fault) {
        Ok(_) => 0,
        Err(Fault::MixedProduct(..)) => 3,
        Err(_) => 2,
    };
    let kindest =
        choices.iter().map(terms_with).min_by_key(|terms| terms.iter().map(badness).sum::<u32>());
    Ok(Combination { terms: kindest.into_iter().flatten().collect::<Result<_, _>>()?, rules })
}

/// Every way to give each mention a card of its own.
fn choices_of_cards(
    hand: &Hand,
    mentions: &[&Mention],
    rules: Rules,
) -> Result<Vec<Vec<Card>>, Refusal> {
    let mut choices = vec![Vec::new()];
    for mention in mentions {
        let fitting: Vec<Card> =
            hand.cards().iter().copied().filter(|card| mention.fits(*card, rules)).collect();
        choices = choices
            .iter()
            .flat_map(|chosen: &Vec<Card>| {
                let free = fitting.iter().filter(|card| !chosen.contains(card));
                free.map(|card| [chosen.as_slice(), &[*card]].concat())
            })
            .collect();
        if choices.is_empty() {
            return Err(Fault::CardNotInHand { held: fitting.len() }.at(mention.span.clone()));
        }
    }
    Ok(choices)
}

fn check_shape(part: &Summand<'_>) -> Result<(), Refusal> {
    let span = span_over(part.factors.iter().flat_map(|factor| factor.mentions()));
    if part.factors.iter().any(|factor| !factor.is_number()) {
        Err(Fault::ProductOfSum.at(span))
    } else if part.factors.len() > 2 {
        Err(Fault::ThreeCardProduct.at(span))
    } else {
        Ok(())
    }
}

fn term(cards: &[Card], subtracted: bool, rules: Rules) -> Result<Term, Fault> {
    match *cards {
        [card] if card.is_red() == subtracted => Ok(Term::single(card)),
        [card] if subtracted => Err(Fault::BlackSubtracted(card)),
        [card] => Err(Fault::RedAdded(card)),
        [a, b] if a.colour() != b.colour() => Err(Fault::MixedProduct(a, b)),
        [a, b] if !subtracted => Ok(Term::Product(a, b)),
        [a, b] if a.is_red() && rules.red_pairs == RedPairs::Either => {
            Ok(Term::SubtractedProduct(a, b))
        }
        [a, b] => Err(Fault::ProductSubtracted(a, b)),
        _ => Err(Fault::ThreeCardProduct),
    }
}
