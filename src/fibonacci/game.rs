//! A whole game: the deck, the turns, the reshuffle and the end. The cards are private to this
//! file, so an opponent or a hint can learn of them only through a [`View`].

use rand::Rng;
use rand::seq::SliceRandom;

use super::inference::Inference;
use super::{Card, Hand, Line, Placement, Rules, Table, Turn};
use crate::seat::{Both, Seat};

const DEALT: usize = 5;

#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    table: Table,
    /// The top card is last.
    deck: Vec<Card>,
    /// The cards of finished crosses.
    set_aside: Vec<Card>,
    hands: Both<Hand>,
    mover: Seat,
    passes_in_a_row: u8,
    /// What each player's turns have given away. Games that are only imagined keep none.
    inferences: Option<Both<Inference>>,
}

/// What one player can see or remember.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub rules: Rules,
    pub seat: Seat,
    pub table: Table,
    pub hand: Hand,
    pub deck: usize,
    pub other_hand: Inference,
    set_aside: Vec<Card>,
    /// The deck and the other hand together, in the order of a new deck.
    unseen: Vec<Card>,
    passes_in_a_row: u8,
}

/// What a turn came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Laid(Placement),
    /// `reshuffled` counts the cards of the new deck, if one had to be made.
    Drew {
        card: Card,
        reshuffled: Option<usize>,
    },
    Passed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    WonBy(Seat),
    Drawn,
}

impl Game {
    pub fn deal(rules: Rules, dealer: Seat, rng: &mut impl Rng) -> Self {
        let mut deck: Vec<Card> = Card::deck().collect();
        deck.shuffle(rng);
        Self {
            rules,
            table: Table::default(),
            hands: Both::from_fn(|_| Hand::new(deck.split_off(deck.len() - DEALT))),
            deck,
            set_aside: Vec::new(),
            mover: dealer,
            passes_in_a_row: 0,
            inferences: Some(Both::from_fn(|_| Inference::of_unknown(DEALT))),
        }
    }

    pub fn view(&self, seat: Seat) -> View {
        let theirs = self.hands[seat.other()].cards();
        let mut unseen = [&self.deck, theirs].concat();
        unseen.sort_unstable();
        View {
            rules: self.rules,
            seat,
            table: self.table,
            hand: self.hands[seat].clone(),
            deck: self.deck.len(),
            other_hand: match &self.inferences {
                Some(inferences) => inferences[seat.other()].clone(),
                None => Inference::of_unknown(theirs.len()),
            },
            set_aside: self.set_aside.clone(),
            unseen,
            passes_in_a_row: self.passes_in_a_row,
        }
    }

    pub fn mover(&self) -> Seat {
        self.mover
    }

    /// The table and the mover's own hand, without the cost of a whole view.
    pub fn position(&self) -> (&Table, &Hand) {
        (&self.table, &self.hands[self.mover])
    }

    pub fn end(&self) -> Option<End> {
        let out = Seat::BOTH.into_iter().find(|seat| self.hands[*seat].cards().is_empty());
        out.map(End::WonBy).or((self.passes_in_a_row >= 2).then_some(End::Drawn))
    }

    /// Takes a turn that is legal for the mover.
    pub fn take(&mut self, turn: Turn, rng: &mut impl Rng) -> Effect {
        let before = self.table;
        let effect = match turn {
            Turn::Lay(placement) => self.lay(placement),
            Turn::Draw => self.draw(rng),
        };
        if let Some(inferences) = &mut self.inferences {
            let inference = &mut inferences[self.mover];
            match effect {
                Effect::Laid(placement) => inference.laid(placement.card()),
                Effect::Drew { .. } => inference.drew(&before, self.rules),
                Effect::Passed => inference.held_back(&before, self.rules),
            }
        }
        self.passes_in_a_row = if effect == Effect::Passed { self.passes_in_a_row + 1 } else { 0 };
        self.mover = self.mover.other();
        effect
    }

    fn lay(&mut self, placement: Placement) -> Effect {
        self.hands[self.mover].remove(placement.card());
        self.table = self.table.with(placement);
        if self.table.is_finished() {
            self.set_aside.extend(std::mem::take(&mut self.table).cards());
        }
        Effect::Laid(placement)
    }

    fn draw(&mut self, rng: &mut impl Rng) -> Effect {
        let reshuffled = self.deck.is_empty().then(|| {
            self.deck.append(&mut self.set_aside);
            for line in Line::BOTH {
                if self.table.is_closed(line) {
                    self.deck.extend(self.table.take_line(line));
                }
            }
            self.deck.shuffle(rng);
            self.deck.len()
        });
        let Some(card) = self.deck.pop() else { return Effect::Passed };
        self.hands[self.mover].add(card);
        Effect::Drew { card, reshuffled }
    }

    #[cfg(test)]
    pub fn every_card(&self) -> Vec<Card> {
        let Self { deck, set_aside, hands, table, .. } = self;
        let table: Vec<Card> = table.cards().collect();
        [deck, set_aside, hands.you.cards(), hands.opponent.cards(), &table].concat()
    }
}

impl View {
    /// A game that would look just like this to the player, with them to move.
    pub fn imagine(&self, rng: &mut impl Rng) -> Game {
        let mut deck = self.unseen.clone();
        let mut hands = Both::<Hand>::default();
        hands[self.seat.other()] = self.other_hand.deal_from(&mut deck, rng);
        hands[self.seat] = self.hand.clone();
        Game {
            rules: self.rules,
            table: self.table,
            deck,
            set_aside: self.set_aside.clone(),
            hands,
            mover: self.seat,
            passes_in_a_row: self.passes_in_a_row,
            inferences: None,
        }
    }
}
