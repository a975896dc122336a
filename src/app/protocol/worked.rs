//! What lies on the table, and a worked example on it.

use serde::Serialize;

use super::cross::{CrossCards, PlacedCard};
use crate::explain::Picture;
use crate::puzzle::{Cards, PuzzleView, ShownStep, ViewFields};
use crate::text::Voice;
use crate::tutor;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct DealtCards {
    #[serde(flatten)]
    view: ViewFields,
    #[serde(skip_serializing_if = "Option::is_none")]
    cross: Option<CrossCards>,
    /// The `claim` of Fibonacci.
    #[serde(skip_serializing_if = "Option::is_none")]
    laid: Option<PlacedCard>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct WorkedExample {
    heading: String,
    dealt: DealtCards,
    prompt: String,
    /// The lesson's own, which goes with its teaching.
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<Picture>,
    steps: Vec<ExampleStep>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
struct ExampleStep {
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<Picture>,
    cards: Vec<String>,
    /// The step with its result.
    #[serde(skip_serializing_if = "Option::is_none")]
    written: Option<String>,
    /// The table, if this step has changed it.
    #[serde(skip_serializing_if = "Option::is_none")]
    dealt: Option<DealtCards>,
}

impl DealtCards {
    pub fn of(view: &PuzzleView) -> Self {
        let table = match &view.cards {
            Cards::Fibonacci(table, _) => Some(table),
            _ => None,
        };
        Self {
            view: view.clone().into(),
            cross: table.map(CrossCards::of),
            laid: view.claim.as_ref().and_then(|claim| PlacedCard::of_claim(claim, table?)),
        }
    }
}

impl WorkedExample {
    pub fn of(example: &tutor::WorkedExample, picture: Option<Picture>, voice: Voice) -> Self {
        let step = |step: &ShownStep| ExampleStep {
            message: voice.say(&step.message),
            picture: step.picture.clone(),
            cards: step.cards.clone(),
            written: step.written.clone(),
            dealt: step.changed.as_ref().map(DealtCards::of),
        };
        Self {
            heading: voice.say(&example.heading()),
            dealt: DealtCards::of(&example.view),
            prompt: voice.say(&example.prompt),
            picture,
            steps: example.steps.iter().map(step).collect(),
        }
    }
}
