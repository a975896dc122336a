//! Hints in a game of Twelve, and why a claim is right or wrong.

use super::typed_cards;
use crate::explain::{self, Help, twelve::cards, working};
use crate::play::codes;
use crate::puzzle::composing::{Composing, HandToSolve};
use crate::puzzle::{FactSet, Ladder, twelve_hints};
use crate::text::{Arg, Message, msg};
use crate::twelve::answer::readings;
use crate::twelve::expression::Expression;
use crate::twelve::game::View;
use crate::twelve::mistake::Claim;
use crate::twelve::swap::Advice;
use crate::twelve::{self, Fault, Hand, notation};

/// Toward the play nearest to the child's own try, or without one toward the best.
pub fn toward_a_play(task: HandToSolve<'_>, working: &Composing) -> Ladder {
    let mut plays = task.answers.to_vec();
    let most = plays.first().map(twelve::Play::points);
    plays.retain(|play| working.tried.is_some() || Some(play.points()) == most);
    twelve_hints::ladder(HandToSolve { answers: &plays, ..task }, working)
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
            chance,
            answer,
        ]
        .map(Help::from),
        cards: codes(&advice.cards),
        answer: format!("swap {}", codes(&advice.cards).join(" ")),
    }
}

pub fn toward_a_call(claim: &Claim, known: FactSet) -> Ladder {
    let answer = if claim.is_sound() { "no" } else { "yes" };
    let first_step = sum_of(claim).map(|sum| working::begun(&sum, known.into()));
    Ladder {
        rungs: [
            msg!("twelve-referee-nudge", multiple = claim.rules.multiple.value()).into(),
            msg!("referee-colour-rules", cards = cards(&claim.cards)).into(),
            first_step.unwrap_or_else(|| reason(claim).into()),
            reason(claim).then(msg!("play-hint-call", answer = answer)).into(),
        ],
        cards: codes(&claim.cards),
        answer: answer.to_owned(),
    }
}

/// The claim worked through, or the rule that it breaks.
pub fn reason(claim: &Claim) -> Message {
    let worked = Message::joined(sum_of(claim).map(|sum| working::in_full(&sum)));
    let Ok(shown) = Hand::new(claim.cards.clone()) else { return worked };
    match twelve::check(&shown, &claim.line, claim.rules) {
        Ok(_) => worked,
        Err(refusal) => match refusal.fault() {
            Fault::WrongTotal(_) => worked.then(msg!("referee-not-that", said = claim.total)),
            _ => explain::twelve::refusal(&refusal, &claim.line, &shown, claim.rules),
        },
    }
}

pub fn slipped_by(claim: &Claim) -> Message {
    msg!("play-review-slipped", claim = Arg::math(&claim.line)).then(reason(claim))
}

pub fn sum_of(claim: &Claim) -> Option<Expression> {
    Some(readings(&notation::read(&claim.line, claim.rules).ok()?.chains).swap_remove(0).play)
}
