//! Words for the cards and refusals of Multiple of Twelve.

use super::{piece, slip, unreadable};
use crate::text::{Arg, Message, msg};
use crate::twelve::{Card, Fault, Hand, HandError, Multiple, Play, Refusal, Rules};

pub fn card(card: Card) -> Message {
    msg!(
        "twelve-card",
        rank = rank(card),
        symbol = card.suit.symbol(),
        name = msg!("twelve-rank-name", rank = rank_code(card)),
        suit = msg!("twelve-suit", suit = card.suit.code()),
    )
}

/// What is printed in the corner of the card.
pub fn rank(card: Card) -> Message {
    msg!("twelve-rank", rank = rank_code(card))
}

fn rank_code(Card { rank, .. }: Card) -> Arg {
    let number = (rank != crate::twelve::Rank::Ace).then(|| rank.value(Rules::default()));
    Arg::Rank { code: rank.code(), number }
}

pub fn cards(cards: &[Card]) -> Arg {
    Arg::list(cards.iter().copied().map(card))
}

pub fn scored(play: &Play) -> Message {
    let total = play.total();
    let points = play.points();
    match play.combination().rules.multiple.value() {
        12 => msg!("twelve-scored", total = total, points = points),
        multiple => msg!("twelve-scored-lots", total = total, points = points, multiple = multiple),
    }
}

/// `12, 24, 36`
pub fn first_multiples(multiple: Multiple) -> String {
    [1, 2, 3].map(|lots| (lots * multiple.value()).to_string()).join(", ")
}

/// What scores, for a question that does not say, unless it is the usual twelves.
pub fn other_table(Rules { multiple, .. }: Rules) -> Option<Message> {
    (multiple != Multiple::default()).then(|| {
        msg!("twelve-other-table", multiple = multiple.value(), largest = multiple.largest())
    })
}

/// Why a total scores nothing.
pub fn no_score(total: i64, multiple: Multiple) -> Message {
    let largest = multiple.largest();
    let multiple = multiple.value();
    if total < multiple {
        msg!("twelve-too-small", total = total, multiple = multiple)
    } else if total > largest {
        msg!("twelve-too-big", total = total, largest = largest)
    } else {
        let below = total - total % multiple;
        msg!(
            "twelve-between",
            total = total,
            multiple = multiple,
            below = below,
            above = below + multiple
        )
    }
}

/// An example for the rules, with its points if it scores.
pub fn example(sum: &str, total: i64, rules: Rules) -> Message {
    let points = rules.points_for(total).unwrap_or_default();
    msg!("rules-twelve-example", sum = Arg::math(format!("{sum} = {total}")), points = points)
}

pub fn aim(Rules { multiple, .. }: Rules) -> Message {
    msg!(
        "rules-twelve-aim",
        first = first_multiples(multiple),
        multiple = multiple.value(),
        largest = multiple.largest()
    )
}

pub fn refusal(refusal: &Refusal, typed: &str, hand: &Hand, rules: Rules) -> Message {
    let piece = piece(typed, &refusal.span());
    match refusal.fault() {
        Fault::Unreadable => {
            let wanted = msg!("twelve-type-a-play");
            refusal.unreadable().map_or(wanted.clone(), |why| unreadable(&why, typed, wanted))
        }
        Fault::Division => msg!("twelve-division"),
        Fault::CardNotInHand { held: 0 }
            if piece == typed.trim() && piece.parse::<i64>().is_ok() =>
        {
            msg!("twelve-only-a-total", piece = piece)
        }
        Fault::CardNotInHand { held: 0 } => {
            let mut missing = msg!("twelve-card-not-held", piece = piece.as_str());
            let ace = hand.cards().iter().find(|card| card.rank == crate::twelve::Rank::Ace);
            if let Some(ace) = ace.filter(|_| piece == "1" || piece == "14") {
                missing = missing.then(msg!("twelve-ace-is", value = ace.value(rules)));
            }
            missing
        }
        Fault::CardNotInHand { held } => msg!("twelve-card-used-up", piece = piece, held = *held),
        Fault::RedAdded(red) => {
            msg!("twelve-red-added", card = card(*red), value = red.value(rules))
        }
        Fault::BlackSubtracted(black) => {
            msg!("twelve-black-subtracted", card = card(*black), value = black.value(rules))
        }
        Fault::MixedProduct(a, b) => {
            let (red, black) = if a.is_red() { (a, b) } else { (b, a) };
            msg!("twelve-mixed-product", red = card(*red), black = card(*black))
        }
        Fault::ThreeCardProduct => msg!("twelve-three-card-product", piece = piece),
        Fault::ProductOfSum => msg!("twelve-product-of-sum"),
        Fault::ProductSubtracted(a, b) => {
            msg!("twelve-product-subtracted", a = card(*a), b = card(*b))
        }
        Fault::TooFewCards => msg!("twelve-too-few-cards", piece = piece),
        Fault::WrongTotal(misstep) => slip::wrong_total(&misstep.sum, misstep.said, None).message,
        Fault::NotAMultiple(total) | Fault::TooSmall(total) | Fault::TooBig(total) => {
            no_score(*total, rules.multiple)
        }
    }
}

pub fn hand_error(error: &HandError) -> Message {
    match error {
        HandError::NotACard(text) => msg!("twelve-hand-not-a-card", piece = text.as_str()),
        HandError::Repeated(twice) => msg!("twelve-hand-repeated", card = twice.to_string()),
        HandError::WrongSize(count) => msg!("twelve-hand-size", count = *count),
    }
}
