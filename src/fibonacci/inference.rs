//! What a watcher can tell of a hidden hand: a player who draws most likely had no card that fits.

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Card, Hand, Rules, Table};

/// For each hidden card, oldest first, the kinds that it may be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inference(Vec<Kinds>);

type Kinds = [bool; Card::ALL.len()];

const ANY: Kinds = [true; Card::ALL.len()];

impl Inference {
    pub fn of_unknown(count: usize) -> Self {
        Self(vec![ANY; count])
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn held_back(&mut self, table: &Table, rules: Rules) {
        for card in Card::ALL {
            if table.ways_to_lay(card, rules).next().is_some() {
                self.0.iter_mut().for_each(|kinds| kinds[card as usize] = false);
            }
        }
    }

    pub fn drew(&mut self, table: &Table, rules: Rules) {
        self.held_back(table, rules);
        self.0.push(ANY);
    }

    /// A card that was ruled out shows that the player draws by choice, so all is forgotten.
    pub fn laid(&mut self, card: Card) {
        match self.0.iter().position(|kinds| kinds[card as usize]) {
            Some(at) => drop(self.0.remove(at)),
            None => *self = Self::of_unknown(self.count().saturating_sub(1)),
        }
    }

    /// Takes a likely hand out of the unseen cards, and leaves the rest shuffled.
    pub fn deal_from(&self, unseen: &mut Vec<Card>, rng: &mut impl Rng) -> Hand {
        unseen.shuffle(rng);
        let mut cards = Vec::with_capacity(self.count() + unseen.len());
        for kinds in &self.0 {
            let at = unseen.iter().position(|card| kinds[*card as usize]).unwrap_or(0);
            cards.push(unseen.swap_remove(at));
        }
        // The cards passed over would otherwise gather at one end of the deck.
        unseen.shuffle(rng);
        Hand::new(cards)
    }
}
