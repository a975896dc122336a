//! Hints in a game of Twelve, and why a claim is right or wrong.

use super::typed_cards;
use crate::explain::{self, twelve::cards, working};
use crate::play::codes;
use crate::puzzle::{Ladder, twelve_hints};
use crate::text::{Arg, Message, msg};
use crate::twelve::answer::readings;
use crate::twelve::expression::Expression;
use crate::twelve::game::View;
use crate::twelve::mistake::Claim;
use crate::twelve::solver::plays_by_card;
use crate::twelve::swap::Advice;
use crate::twelve::{self, Fault, Hand, Rules, notation};

/// Toward the play nearest to the child's own try, or without one toward the best.
pub fn toward_a_play(hand: &Hand, rules: Rules, tried: Option<&Expression>) -> Ladder {
    let mut plays = plays_by_card(hand, rules);
    let most = plays.first().map(twelve::Play::points);
    plays.retain(|play| tried.is_some() || Some(play.points()) == most);
    twelve_hints::ladder(hand, rules, &plays, tried)
}

pub fn toward_a_swap(view: &View, advice: &Advice) -> Ladder {
    let chance = msg!(
        "play-hint-swap-chance",
        cards = cards(&advice.cards),
        good = advice.draws_with_a_play,
        draws = advice.draws,
        // Rounded down, so that only a certainty is 100.
        percent = 100 * advice.draws_with_a_play / advice.draws.max(1),
    );
    let joker = view.jokers[view.seat].then(|| msg!("play-hint-or-joker"));
    let answer = msg!("play-hint-swap-answer", cards = typed_cards(&advice.cards));
    Ladder {
        rungs: [
            Message::joined([msg!("play-hint-no-play")].into_iter().chain(joker)),
            msg!("play-hint-swap-cards", cards = cards(&advice.cards)),
            chance.clone(),
            chance.then(answer),
        ],
        cards: codes(&advice.cards),
        answer: format!("swap {}", codes(&advice.cards).join(" ")),
    }
}

pub fn toward_a_call(claim: &Claim, rules: Rules) -> Ladder {
    let answer = if claim.is_sound() { "no" } else { "yes" };
    let first_step = sum_of(claim, rules).map(|sum| working::begun(&sum));
    Ladder {
        rungs: [
            msg!("twelve-referee-nudge"),
            msg!("referee-colour-rules", cards = cards(&claim.cards)),
            Message::joined(first_step),
            reason(claim, rules).then(msg!("play-hint-call", answer = answer)),
        ],
        cards: codes(&claim.cards),
        answer: answer.to_owned(),
    }
}

/// The claim worked through, or the rule that it breaks.
pub fn reason(claim: &Claim, rules: Rules) -> Message {
    let worked = Message::joined(sum_of(claim, rules).map(|sum| working::in_full(&sum)));
    let Ok(shown) = Hand::new(claim.cards.clone()) else { return worked };
    match twelve::check(&shown, &claim.line, rules) {
        Ok(_) => worked,
        Err(refusal) => match refusal.fault() {
            Fault::WrongTotal(_) => worked.then(msg!("referee-not-that", said = claim.total)),
            _ => explain::twelve::refusal(&refusal, &claim.line, &shown, rules),
        },
    }
}

pub fn slipped_by(claim: &Claim, rules: Rules) -> Message {
    msg!("play-review-slipped", claim = Arg::math(&claim.line)).then(reason(claim, rules))
}

fn sum_of(claim: &Claim, rules: Rules) -> Option<Expression> {
    Some(readings(&notation::read(&claim.line, rules).ok()?.chains).swap_remove(0).play)
}
