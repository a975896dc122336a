//! Finds every placement, and the longest run of them.

use std::collections::HashMap;

use super::{Card, Hand, Line, Placement, Rules, Table};

/// Every legal placement, in the order of the hand.
pub fn placements(table: &Table, hand: &Hand, rules: Rules) -> Vec<Placement> {
    let cards = hand.cards();
    let different = (0..cards.len()).filter(|at| !cards[..*at].contains(&cards[*at]));
    different.flat_map(|at| table.ways_to_lay(cards[at], rules)).collect()
}

/// A longest run of placements from the hand alone. A finished cross is set aside on the way.
pub fn longest_run(table: &Table, hand: &Hand, rules: Rules) -> Vec<Placement> {
    let mut search = RunSearch { rules, known: HashMap::new() };
    let mut table = *table;
    let mut hand = hand.clone();
    let mut run = Vec::new();
    while let Some((placement, _)) = search.best_start(&table, &hand) {
        run.push(placement);
        table = table.after(placement);
        hand = hand.without(placement.card());
    }
    run
}

/// Whether every card of the hand can be laid, one after another.
pub fn can_clear(table: &Table, hand: &Hand, rules: Rules) -> bool {
    RunSearch { rules, known: HashMap::new() }.length(table, hand) == hand.cards().len()
}

/// All that matters for the future: what each line takes next, and how many of each card are held.
type Position = ([&'static [u8]; 2], [u8; Card::ALL.len()]);

struct RunSearch {
    rules: Rules,
    known: HashMap<Position, usize>,
}

impl RunSearch {
    fn best_start(&mut self, table: &Table, hand: &Hand) -> Option<(Placement, usize)> {
        let mut best: Option<(Placement, usize)> = None;
        for placement in placements(table, hand, self.rules) {
            let length = 1 + self.length(&table.after(placement), &hand.without(placement.card()));
            if best.is_none_or(|(_, longest)| length > longest) {
                best = Some((placement, length));
            }
            if length == hand.cards().len() {
                break;
            }
        }
        best
    }

    fn length(&mut self, table: &Table, hand: &Hand) -> usize {
        let mut position: Position =
            (Line::BOTH.map(|line| table.next_values(line, self.rules)), [0; 8]);
        position.0.sort_unstable();
        hand.cards().iter().for_each(|card| position.1[*card as usize] += 1);
        if let Some(length) = self.known.get(&position) {
            return *length;
        }
        let length = self.best_start(table, hand).map_or(0, |(_, length)| length);
        self.known.insert(position, length);
        length
    }
}
