//! Finds every play in a hand.
//!
//! A way to use the cards is at most two pairs and a set of single cards, each a bit mask over the
//! hand. The sums of all sets of singles are worked out once, so each way costs one addition.

use std::collections::HashSet;

use super::{Card, Combination, Hand, Play, RedPairs, Rules, Term};

/// Every play, best first. Plays that differ only in order or suit are listed once.
pub fn plays(hand: &Hand, rules: Rules) -> Vec<Play> {
    let mut seen = HashSet::new();
    let mut all = plays_by_card(hand, rules);
    all.retain(|play| seen.insert(play.combination().shapes()));
    all
}

/// A play with the most points, and among those with the fewest cards.
pub fn best(hand: &Hand, rules: Rules) -> Option<Play> {
    let mut best = None;
    let mut to_beat = (0, 0);
    each_way(hand.cards(), rules, |way, total| {
        if total >= to_beat.0
            && rules.points_for(total).is_some()
            && (total, way.unused()) > to_beat
        {
            to_beat = (total, way.unused());
            best = Some(way);
        }
    });
    Play::new(best?.combination(hand.cards(), rules))
}

/// Every play, best first, with each choice of cards listed separately.
pub fn plays_by_card(hand: &Hand, rules: Rules) -> Vec<Play> {
    let scoring = combinations(hand, rules, |total| rules.points_for(total).is_some());
    let mut all: Vec<Play> = scoring.into_iter().filter_map(Play::new).collect();
    all.sort_by_cached_key(|play| (-play.total(), play.cards().len()));
    all
}

/// Every use of two or more cards that keeps the colour rules and has a wanted total.
pub fn combinations(hand: &Hand, rules: Rules, wanted: impl Fn(i64) -> bool) -> Vec<Combination> {
    let mut all = Vec::new();
    each_way(hand.cards(), rules, |way, total| {
        if wanted(total) {
            all.push(way.combination(hand.cards(), rules));
        }
    });
    all
}

#[derive(Clone, Copy, Default)]
struct Pair {
    cards: u8,
    /// The product, with its sign.
    value: i16,
}

#[derive(Clone, Copy)]
struct Pairing {
    /// A pair without cards is no pair.
    pairs: [Pair; 2],
    singles: u8,
}

impl Pairing {
    fn unused(self) -> u32 {
        (self.pairs[0].cards | self.pairs[1].cards | self.singles).count_zeros()
    }

    fn combination(self, hand: &[Card], rules: Rules) -> Combination {
        let cards_in =
            |mask: u8| (0..hand.len()).filter(move |at| mask >> at & 1 == 1).map(|at| hand[at]);
        let mut terms = Vec::with_capacity(hand.len());
        terms.extend(cards_in(self.singles).map(Term::single));
        for pair in self.pairs {
            let mut cards = cards_in(pair.cards);
            if let (Some(a), Some(b)) = (cards.next(), cards.next()) {
                let (a, b) = if a.value(rules) <= b.value(rules) { (a, b) } else { (b, a) };
                terms.push(if pair.value < 0 {
                    Term::SubtractedProduct(a, b)
                } else {
                    Term::Product(a, b)
                });
            }
        }
        // Big things first, and nothing taken away until all is added, so no step goes below zero.
        terms.sort_unstable_by_key(|term| {
            (term.is_subtracted(), term.pair().is_none(), -term.value(rules).abs(), *term)
        });
        Combination { terms, rules }
    }
}

fn each_way(hand: &[Card], rules: Rules, mut visit: impl FnMut(Pairing, i64)) {
    let everything = (1u8 << hand.len()) - 1;
    let mut sums = [0i16; 32];
    let mut pairs = [Pair::default(); 20];
    let mut pair_count = 0;
    for (at, card) in hand.iter().enumerate() {
        let value = card.value(rules) as i16;
        let signed = if card.is_red() { -value } else { value };
        for set in 0..1 << at {
            sums[set | 1 << at] = sums[set] + signed;
        }
        for (earlier, other) in hand[..at].iter().enumerate() {
            if other.colour() == card.colour() {
                let pair = Pair {
                    cards: 1 << at | 1 << earlier,
                    value: value * other.value(rules) as i16,
                };
                pairs[pair_count] = pair;
                pair_count += 1;
                if card.is_red() && rules.red_pairs == RedPairs::Either {
                    pairs[pair_count] = Pair { value: -pair.value, ..pair };
                    pair_count += 1;
                }
            }
        }
    }
    let mut with_singles = |pairs: [Pair; 2]| {
        let free = everything & !(pairs[0].cards | pairs[1].cards);
        let mut singles = free;
        loop {
            if free != everything || singles.count_ones() > 1 {
                let total = pairs[0].value + pairs[1].value + sums[usize::from(singles)];
                visit(Pairing { pairs, singles }, total.into());
            }
            if singles == 0 {
                break;
            }
            singles = (singles - 1) & free;
        }
    };
    with_singles([Pair::default(); 2]);
    for (at, first) in pairs[..pair_count].iter().enumerate() {
        with_singles([*first, Pair::default()]);
        for second in pairs[..at].iter().filter(|second| second.cards & first.cards == 0) {
            with_singles([*first, *second]);
        }
    }
}
