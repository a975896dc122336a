//! `twelve-referee`: is this claim legal and right?

use rand::seq::IndexedRandom;

use super::referee::Referee;
use super::totalling::Totalling;
use super::*;
use crate::explain::{self, twelve::cards, working};
use crate::text::{Arg, msg};
use crate::twelve::answer::readings;
use crate::twelve::expression::Expression;
use crate::twelve::mistake::{Mistake, wrong_claim};
use crate::twelve::{self, Card, Hand, notation};
use crate::typed::last_number;

pub(super) fn propose(spec: &Spec, demand: Demand, dice: &mut Dice) -> Option<Box<dyn Puzzle>> {
    let hand = twelve_deal::hand(spec, demand, dice)?;
    let rules = spec.rules.twelve;
    let claim = match &spec.line {
        Some(line) => line.clone(),
        None if demand.negative => {
            use Mistake::*;
            let mistake =
                *[WrongTotal, WrongTotal, ColourRule, ColourRule, NotAMultiple].choose(dice)?;
            let in_lesson = |claimed: &twelve::Combination| {
                let written = twelve_deal::as_written(spec, claimed.clone());
                twelve_deal::suits_lesson(spec, demand, &written).then_some(written)
            };
            wrong_claim(&hand, rules, mistake, in_lesson, dice)?.line
        }
        None => {
            let play = twelve_deal::shown_play(spec, demand, &hand, dice)?;
            format!("{} = {}", play.expression(), play.total())
        }
    };
    let line = notation::read(&claim, rules).ok().filter(|line| line.division.is_none())?;
    let sum = readings(&line.chains).swap_remove(0).play;
    let claim = format!("{sum} = {}", last_number(&claim).ok()?);
    Some(Box::new(judged(spec, &hand, claim, &sum)))
}

fn judged(spec: &Spec, hand: &Hand, claim: String, sum: &Expression) -> Referee {
    use twelve::Fault::*;
    let rules = spec.rules.twelve;
    let ruling = twelve::check(hand, &claim, rules);
    let worked = working::in_full(sum);
    let work_it_out = msg!("referee-work-it-out", sum = Arg::math(sum));
    let mut named = named_cards(hand, sum, rules);
    let multiple = rules.multiple.value();
    let (reason, pointer, third_hint) = match &ruling {
        Ok(play) => {
            named = play.cards();
            (worked.then(explain::twelve::scored(play)), work_it_out, None)
        }
        Err(refusal) => {
            let why = explain::twelve::refusal(refusal, &claim, hand, rules);
            match refusal.fault() {
                WrongTotal(wrong) => {
                    (worked.then(msg!("referee-not-that", said = wrong.said)), work_it_out, None)
                }
                NotAMultiple(total) | TooSmall(total) | TooBig(total) => (
                    why,
                    msg!(
                        "referee-count-twelves",
                        total = *total,
                        multiple = multiple,
                        largest = rules.multiple.largest()
                    ),
                    None,
                ),
                fault => {
                    named = Some(fault.cards()).filter(|cards| !cards.is_empty()).unwrap_or(named);
                    (why.clone(), why, Some(msg!("referee-colour-rules", cards = cards(&named))))
                }
            }
        }
    };
    let facts = Fact::products(sum.products());
    let hardness: f64 = facts.iter().map(|fact| (1.0 - fact.usual_success()) * 100.0).sum();
    Referee {
        prompt: Message::joined(
            explain::twelve::other_table(rules)
                .into_iter()
                .chain([msg!("twelve-referee-prompt", claim = Arg::math(&claim))]),
        ),
        view: PuzzleView {
            claim: Some(claim),
            ..PuzzleView::new(spec, Cards::Twelve(hand.clone()))
        },
        stands: ruling.is_ok(),
        reason,
        pointer,
        hints: [
            msg!("twelve-referee-nudge", multiple = multiple),
            msg!("referee-look-at", cards = cards(&named)),
        ]
        .map(Into::into),
        third_hint,
        sum: Some(Totalling::new(sum.clone(), rules)).filter(|_| !sum.is_number()),
        cards: codes(named),
        grade: Grade { difficulty: 10 * sum.mentions().len() as u32 + hardness as u32, facts },
    }
}

/// The cards of the hand that the sum could mean, or the whole hand if there are none.
fn named_cards(hand: &Hand, sum: &Expression, rules: twelve::Rules) -> Vec<Card> {
    let mentions = sum.mentions();
    let mut named = hand.cards().to_vec();
    named.retain(|card| mentions.iter().any(|mention| mention.fits(*card, rules)));
    if named.is_empty() { hand.cards().to_vec() } else { named }
}
