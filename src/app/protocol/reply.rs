//! Hints, notes and verdicts, which are the same in practice, in a game and in `check`.

use std::ops::Not;

use serde::Serialize;

use crate::explain::Picture;
use crate::puzzle;
use crate::text::Voice;
use crate::twelve::expression::Expression;
use crate::twelve::slip::SlipKind;
use crate::twelve::swap::Advice;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Hint {
    rung: usize,
    message: String,
    /// The sum that it asks for. It may be answered with that sum and its result.
    #[serde(skip_serializing_if = "Option::is_none")]
    asks: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cards: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<String>,
    #[serde(flatten)]
    drawn: Drawn,
    /// When the hint is to swap.
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<Chance>,
}

/// A true step of working.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Note {
    message: String,
    #[serde(flatten)]
    drawn: Drawn,
}

/// What a front end may draw beside the words.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
struct Drawn {
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<Picture>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    steps: Vec<WorkedSum>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct WorkedSum {
    sum: String,
    makes: i64,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Chance {
    draws_with_a_play: u32,
    draws: u32,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Verdict {
    correct: bool,
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub scored: Option<Scored>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(as = "Option<String>"))]
    slip: Option<SlipKind>,
    pub(super) message: String,
    /// Characters of the typed line, from the first at fault to just after the last.
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<(usize, usize)>,
    /// The cards at fault.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cards: Vec<String>,
    #[serde(flatten)]
    drawn: Drawn,
    /// In a round, when the message shows it with a way to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) hint_offered: bool,
}

/// What `check` adds to a right answer.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Scored {
    Twelve { total: i64, points: u8, best: u8 },
    Fibonacci { table: String, placement: String },
}

impl Drawn {
    fn of(picture: &Option<Picture>, steps: &[Expression]) -> Self {
        let step = |sum: &Expression| WorkedSum { sum: sum.to_string(), makes: sum.value() };
        Self { picture: picture.clone(), steps: steps.iter().map(step).collect() }
    }
}

impl Note {
    /// `None` when there is nothing to say.
    pub(super) fn of(step: &puzzle::Step, voice: Voice) -> Option<Self> {
        Some(Self {
            message: voice.say(step.note.as_ref()?),
            drawn: Drawn::of(&step.picture.as_deref().cloned(), &step.steps),
        })
    }
}

impl Hint {
    pub(super) fn of(hint: &puzzle::Hint, advice: Option<&Advice>, voice: Voice) -> Self {
        let chance = |advice: &Advice| Chance {
            draws_with_a_play: advice.draws_with_a_play,
            draws: advice.draws,
        };
        Self {
            rung: hint.rung,
            asks: hint.asks.as_ref().map(ToString::to_string),
            message: voice.say(&hint.message),
            cards: hint.cards.clone(),
            answer: hint.answer.clone(),
            drawn: Drawn::of(&hint.picture, &hint.steps),
            chance: advice.map(chance),
        }
    }
}

impl Verdict {
    pub fn of(verdict: &puzzle::Verdict, typed: &str, voice: Voice) -> Self {
        let characters = |bytes: usize| typed.get(..bytes).map(|before| before.chars().count());
        Self {
            correct: verdict.is_correct(),
            fault: verdict.fault().map(|fault| fault.code()),
            slip: verdict.slip(),
            cards: verdict.cards.clone(),
            answer: verdict.answer.clone(),
            drawn: Drawn::of(&verdict.picture, &verdict.steps),
            message: voice.say(&verdict.message),
            place: verdict
                .span
                .as_ref()
                .and_then(|span| characters(span.start).zip(characters(span.end))),
            ..Self::default()
        }
    }

    /// Of something that was asked for and cannot be had.
    pub(super) fn refusing(fault: &'static str, message: String) -> Self {
        Self { fault: Some(fault), message, ..Self::default() }
    }
}
