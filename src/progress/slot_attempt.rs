//! The little of an attempt that a mark needs. A saved fold has thousands and a mark reads a dozen,
//! so they are kept packed, and unpacked one at a time.

use serde::{Deserialize, Serialize};

use super::{Attempt, Day, Moment, Outcome};
use crate::lesson::Edition;

/// Microseconds since 1970.
pub type Micros = i64;

const WIDTH: usize = 29;
const OUTCOMES: [Outcome; 4] =
    [Outcome::FirstTry, Outcome::Solved, Outcome::Shown, Outcome::Skipped];

/// An attempt at one of a lesson's own puzzles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SlotAttempt {
    /// The latest that it can have been made, and that day on the child's calendar.
    pub made_by: Micros,
    pub day: Day,
    /// Its place among all the learner's attempts, from 0.
    pub number: usize,
    pub edition: Option<Edition>,
    pub slot: usize,
    pub slots: usize,
    pub version: u8,
    pub outcome: Outcome,
    pub was_shown: bool,
    /// Whether it had a wrong try or a hint, which a skip does not wipe away.
    pub was_helped: bool,
}

/// In order of `made_by`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PackedAttempts(#[serde(with = "serde_bytes")] Vec<u8>);

pub fn micros(at: Moment) -> Micros {
    at.timestamp_micros()
}

impl SlotAttempt {
    pub(super) fn of(attempt: &Attempt, number: usize) -> Self {
        Self {
            made_by: micros(attempt.made_by()),
            day: attempt.made_by().date_naive().into(),
            number,
            edition: attempt.edition,
            slot: attempt.slot,
            slots: attempt.slots,
            version: attempt.version as u8,
            outcome: attempt.outcome,
            was_shown: attempt.was_shown(),
            was_helped: attempt.hints > 0
                || attempt.tries.iter().any(|tried| tried.fault.is_some()),
        }
    }

    fn packed(self) -> Vec<u8> {
        let short = |count: usize| u16::try_from(count).unwrap_or(u16::MAX).to_le_bytes();
        [
            &self.made_by.to_le_bytes()[..],
            &self.day.0.to_le_bytes(),
            &(self.number as u32).to_le_bytes(),
            &self.edition.map_or(0, |edition| edition.0).to_le_bytes(),
            &short(self.slot),
            &short(self.slots),
            &[
                self.version,
                self.outcome as u8,
                self.was_shown.into(),
                self.was_helped.into(),
                self.edition.is_some().into(),
            ],
        ]
        .concat()
    }

    fn unpacked(bytes: &[u8; WIDTH]) -> Self {
        let [version, outcome, was_shown, was_helped, has_edition] = bytes_at(bytes, 24);
        Self {
            made_by: i64::from_le_bytes(bytes_at(bytes, 0)),
            day: Day(i32::from_le_bytes(bytes_at(bytes, 8))),
            number: u32::from_le_bytes(bytes_at(bytes, 12)) as usize,
            edition: (has_edition == 1).then(|| Edition(u32::from_le_bytes(bytes_at(bytes, 16)))),
            slot: u16::from_le_bytes(bytes_at(bytes, 20)).into(),
            slots: u16::from_le_bytes(bytes_at(bytes, 22)).into(),
            version,
            outcome: OUTCOMES[usize::from(outcome) % OUTCOMES.len()],
            was_shown: was_shown == 1,
            was_helped: was_helped == 1,
        }
    }
}

fn bytes_at<const COUNT: usize>(bytes: &[u8; WIDTH], start: usize) -> [u8; COUNT] {
    std::array::from_fn(|at| bytes[start + at])
}

impl PackedAttempts {
    pub(super) const NONE: &Self = &Self(Vec::new());

    pub(super) fn insert(&mut self, attempt: SlotAttempt) {
        let at = WIDTH * self.count_before(attempt.made_by.saturating_add(1));
        self.0.splice(at..at, attempt.packed());
    }

    /// Those before this time, and the rest.
    pub fn split_at(
        &self,
        at: Micros,
    ) -> [impl DoubleEndedIterator<Item = SlotAttempt> + Clone; 2] {
        let (before, since) = self.0.as_chunks().0.split_at(self.count_before(at));
        [before, since].map(|part| part.iter().map(SlotAttempt::unpacked))
    }

    fn count_before(&self, at: Micros) -> usize {
        self.0.as_chunks().0.partition_point(|one| SlotAttempt::unpacked(one).made_by < at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn attempts_come_out_as_they_went_in_and_in_order() {
        let attempts = [0, 1, 2, 3].map(|at: usize| SlotAttempt {
            made_by: (at as Micros - 1) << 50,
            day: Day(740_000 + at as i32),
            number: 70_000 * at,
            edition: [None, Some(Edition(0)), Some(Edition(u32::MAX)), None][at],
            slot: 166 * at,
            slots: 500,
            version: at as u8,
            outcome: OUTCOMES[at],
            was_shown: at == 2,
            was_helped: at == 1,
        });
        let mut packed = PackedAttempts::default();
        for at in [2, 0, 3, 1] {
            packed.insert(attempts[at]);
        }
        assert_eq!(packed.split_at(0).map(Vec::from_iter), [&attempts[..1], &attempts[1..]]);
    }
}
