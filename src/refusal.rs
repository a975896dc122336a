//! A refused answer, in either game.

use std::fmt;
use std::ops::Range;

use crate::typed::{Obstacle, Span, Unreadable};

/// A game's fault, and where it is in the typed line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal<F> {
    fault: F,
    span: Span,
    obstacle: Option<Obstacle>,
}

impl<F> Refusal<F> {
    pub fn fault(&self) -> &F {
        &self.fault
    }

    /// The bytes of the typed line that are at fault; `0..0` when it is the line as a whole.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    pub(crate) fn new(fault: F, span: Span) -> Self {
        Self { fault, span, obstacle: None }
    }

    pub(crate) fn unread(fault: F, unreadable: Unreadable) -> Self {
        Self { fault, span: unreadable.span, obstacle: Some(unreadable.obstacle) }
    }

    pub(crate) fn unreadable(&self) -> Option<Unreadable> {
        self.obstacle.map(|obstacle| obstacle.at(self.span()))
    }
}

impl<F: fmt::Debug> fmt::Display for Refusal<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fault.fmt(f)
    }
}

impl<F: fmt::Debug> std::error::Error for Refusal<F> {}
