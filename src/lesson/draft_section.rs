//! The parts of a lesson file.

/// A table of the file, in the file's order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DraftSection {
    Top,
    /// With its language's code.
    Translation(String),
    Puzzle(usize),
}
