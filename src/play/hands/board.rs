//! What a class has made of its hand. Children are counted here, and never named.

use std::collections::HashSet;
use std::sync::Arc;

use super::{BoardNews, WayIndex, Ways};
use crate::progress::AttemptId;
use crate::puzzle::Verdict;
use crate::school::LearnerId;
use crate::twelve::expression::Expression;

/// Different wrong answers. A class makes a few dozen.
const MOST_SLIPS: usize = 500;

pub struct ClassBoard {
    pub id: AttemptId,
    pub ways: Arc<Ways>,
    /// Whether the ways that nobody found are shown too.
    pub is_revealed: bool,
    /// In the order in which they were first found.
    found: Vec<(WayIndex, HashSet<LearnerId>)>,
    slips: Vec<WrongAnswer>,
}

/// One wrong answer.
pub struct WrongAnswer {
    pub sum: Expression,
    pub said: Option<i64>,
    pub verdict: Box<Verdict>,
    children: HashSet<LearnerId>,
}

impl WrongAnswer {
    fn is(&self, sum: &Expression, said: Option<i64>) -> bool {
        self.said == said && self.sum.to_string() == sum.to_string()
    }

    /// Wrong totals that no known slip explains have nothing in common.
    fn is_like(&self, other: &Self) -> bool {
        let kind =
            |Self { verdict, .. }: &Self| (verdict.fault().map(|f| f.code()), verdict.slip());
        let is_unexplained = self.verdict.wrong_sum.is_some() && self.verdict.slip().is_none();
        kind(self) == kind(other) && (!is_unexplained || self.is(&other.sum, other.said))
    }
}

impl ClassBoard {
    pub fn new(id: AttemptId, ways: Arc<Ways>) -> Self {
        Self { id, ways, is_revealed: false, found: Vec::new(), slips: Vec::new() }
    }

    pub fn take(&mut self, finding: BoardNews, child: &LearnerId) {
        let alone = HashSet::from([child.clone()]);
        match finding {
            BoardNews::Way(_) if self.is_revealed => {}
            BoardNews::Way(way) => match self.found.iter_mut().find(|(found, _)| *found == way) {
                Some((_, children)) => children.extend(alone),
                None => self.found.push((way, alone)),
            },
            BoardNews::Slip { sum, said, verdict } => {
                if let Some(slip) = self.slips.iter_mut().find(|slip| slip.is(&sum, said)) {
                    slip.children.extend(alone);
                } else if self.slips.len() < MOST_SLIPS {
                    self.slips.push(WrongAnswer { sum, said, verdict, children: alone });
                }
            }
        }
    }

    pub fn found(&self) -> usize {
        self.found.len()
    }

    /// All that may be drawn: what was found, and then whatever has been revealed.
    pub fn shown(&self) -> Vec<WayIndex> {
        let revealed = self.ways.each().filter(|way| self.is_revealed && self.finders(*way) == 0);
        self.found.iter().map(|(way, _)| *way).chain(revealed).collect()
    }

    pub fn finders(&self, way: WayIndex) -> usize {
        self.found.iter().find(|(found, _)| *found == way).map_or(0, |(_, children)| children.len())
    }

    /// The commonest example of the kind of slip that most children made, and how many did.
    pub fn commonest_slip(&self) -> Option<(&WrongAnswer, usize)> {
        let makers = |slip: &WrongAnswer| {
            let alike = self.slips.iter().filter(|other| slip.is_like(other));
            alike.flat_map(|other| &other.children).collect::<HashSet<_>>().len()
        };
        let counted = self.slips.iter().rev().map(|slip| (slip, makers(slip)));
        counted.max_by_key(|(slip, makers)| (*makers, slip.children.len()))
    }
}
