//! Wrong claims of the sort that people really make, for a child to catch.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::slip::{SlipKind, slips};
use super::solver::{combinations, plays_by_card};
use super::{Card, Combination, Hand, RedPairs, Rules, Suit, check};

/// What a player says: these cards, put together like this, make this total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    /// `7*8 + 4 = 60`
    pub line: String,
    pub total: i64,
    pub cards: Vec<Card>,
    pub rules: Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// One slip in the arithmetic, which lands on a scoring total.
    WrongTotal,
    /// A card or a product on the wrong side, or a red card multiplied by a black one.
    ColourRule,
    /// Right arithmetic with a total that looks as if it scores and does not.
    NotAMultiple,
}

/// A claim with this mistake, which `check` refuses, if the hand allows one. `choose` may pass
/// over a combination, or put its terms in another order.
pub fn wrong_claim(
    hand: &Hand,
    rules: Rules,
    mistake: Mistake,
    choose: impl Fn(&Combination) -> Option<Combination>,
    rng: &mut impl Rng,
) -> Option<Claim> {
    let multiple = rules.multiple.value();
    let largest = rules.multiple.largest();
    let mut claimed = match mistake {
        Mistake::WrongTotal => {
            combinations(hand, rules, |total| (1..=largest + multiple).contains(&total))
        }
        Mistake::ColourRule => with_colours_misread(hand, rules),
        Mistake::NotAMultiple => combinations(hand, rules, |total| {
            // In an even table an odd total is seen at a glance, unless the table is the twos.
            let believable = total % 2 == 0 || multiple % 2 == 1 || multiple == 2;
            (multiple + 1..largest - multiple / 3).contains(&total)
                && believable
                && total % multiple != 0
        }),
    };
    // Long claims far outnumber short ones, and would give themselves away by their length.
    let length = *[2, 3, 3, 3, 4, 4, 5].choose(rng)?;
    claimed.shuffle(rng);
    claimed.sort_by_cached_key(|combination| combination.cards().len().abs_diff(length));
    claimed.iter().filter_map(choose).find_map(|combination| {
        let sum = combination.expression();
        let total = if mistake == Mistake::WrongTotal {
            let mut believable = slips(&sum);
            believable.retain(|slip| {
                rules.points_for(slip.total).is_some()
                    && slip.kind != SlipKind::LeftOut
                    && slip.made > 0
            });
            believable.choose(rng)?.total
        } else {
            sum.value()
        };
        let line = format!("{sum} = {total}");
        check(hand, &line, rules).is_err().then(|| Claim {
            line,
            total,
            cards: true_cards(hand, &combination),
            rules,
        })
    })
}

fn other_colour(card: Card) -> Card {
    Card { suit: Suit::ALL[(card.suit as usize + 2) % 4], ..card }
}

fn true_cards(hand: &Hand, combination: &Combination) -> Vec<Card> {
    let held = |card: Card| if hand.cards().contains(&card) { card } else { other_colour(card) };
    combination.cards().into_iter().map(held).collect()
}

/// The plays that the hand would have if one card were the other colour, or if a red product could
/// be subtracted.
fn with_colours_misread(hand: &Hand, rules: Rules) -> Vec<Combination> {
    let mut plays = plays_by_card(hand, Rules { red_pairs: RedPairs::Either, ..rules });
    plays.retain(|play| {
        play.combination().terms.iter().any(|term| term.is_subtracted() && term.pair().is_some())
    });
    for at in 0..hand.cards().len() {
        let mut cards = hand.cards().to_vec();
        cards[at] = other_colour(cards[at]);
        let misread = cards[at];
        let imagined = Hand::new(cards).map(|seen| plays_by_card(&seen, rules)).unwrap_or_default();
        plays.extend(imagined.into_iter().filter(|play| play.cards().contains(&misread)));
    }
    plays.iter().map(|play| play.combination().clone()).collect()
}
