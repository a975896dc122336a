//! The events of a sitting.

use std::ops::Not;

use serde::Serialize;

use super::ProtocolEvent;
use super::cross::CrossCards;
use super::reply::{Hint, Note, Verdict};
use super::worked::{DealtCards, WorkedExample};
use crate::explain::Picture;
use crate::lesson::{LessonId, Wording};
use crate::play::codes;
use crate::progress::{CheckScore, Outcome};
use crate::puzzle::{Cards, Kind, PuzzleView, Wanted};
use crate::text::{Arg, Message, Voice, msg};
use crate::tutor::{self, CheckAnswer, CheckMark, PAUSE_SECONDS, Phase, Posed};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum PracticeEvent {
    Puzzle(Box<Puzzle>),
    Ask(Ask),
    Hint(Hint),
    Verdict(Verdict),
    Note(Note),
    Done(Done),
    Summary(Summary),
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Puzzle {
    lesson: LessonId,
    #[serde(flatten)]
    dealt: DealtCards,
    prompt: String,
    title: String,
    #[serde(flatten)]
    part: PhaseShown,
    /// Each rule that is needed here for the first time.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rules: Vec<String>,
    /// The house rules in force, in words.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notices: Vec<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    resumed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    facts_left: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    teach: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    example: Option<String>,
    /// To be watched first. It is another puzzle than this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    worked: Option<WorkedExample>,
    #[serde(default, skip_serializing_if = "Not::not")]
    guided: bool,
    /// How to begin, when it is done together, and the cards to look at.
    #[serde(skip_serializing_if = "Option::is_none")]
    guidance: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    look_at: Option<Vec<String>>,
    /// The sum that is asked for, drawn, and how far that has faded.
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<Picture>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fade: Option<u8>,
    /// The child's, on the ladder.
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<i32>,
    sitting: SoFar,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "part", rename_all = "kebab-case")]
enum PhaseShown {
    Puzzles,
    Round {
        heading: String,
        pile: usize,
    },
    Placement {
        heading: String,
        pile: usize,
    },
    Check {
        heading: String,
        seconds: u32,
        /// Seconds before the question, for a front end that has a clock.
        pause: u32,
        /// Among the practice questions, or among those that count.
        question_number: usize,
    },
}

/// Progress through the sitting.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SoFar {
    /// This is puzzle `number` of `length`.
    number: usize,
    length: usize,
    /// Whether the sitting goes by time, so that `length` is a guess.
    #[serde(default, skip_serializing_if = "Not::not")]
    about: bool,
    /// The latest, in a row of at most [`Posed::ROW`].
    outcomes: Vec<Outcome>,
    stars: u32,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Ask {
    what: Wanted,
    #[serde(skip_serializing_if = "Option::is_none")]
    asking: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cross: Option<CrossCards>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hand: Option<Vec<String>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Done {
    outcome: Outcome,
    /// The working, when the answer was shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mastered: Option<LessonId>,
    /// How many of the lesson's facts are left, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<String>,
    /// The child's, after a hand of the ladder.
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<i32>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Summary {
    puzzles: usize,
    first_try: usize,
    points: u32,
    streak: usize,
    outcomes: Vec<Outcome>,
    new_stars: u32,
    /// After a placement, the title of the lesson to start from.
    #[serde(skip_serializing_if = "Option::is_none")]
    placed_at: Option<String>,
    /// What the sitting has won, in words.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    news: Vec<String>,
    /// These three after a check that was taken to its end.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    score: Option<CheckScore>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    answers: Vec<MarkedQuestion>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

/// One question of a check.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MarkedQuestion {
    question: String,
    answer: i64,
    typed: String,
    mark: CheckMark,
    /// The question with its answer, and the mark, in words.
    sum: String,
    remark: String,
}

impl ProtocolEvent for tutor::Event {
    type Json = PracticeEvent;

    fn json(&self, voice: Voice) -> Option<PracticeEvent> {
        let say = |message: &Option<Message>| message.as_ref().map(|message| voice.say(message));
        Some(match self {
            Self::Puzzle(posed) => PracticeEvent::Puzzle(Box::new(Puzzle::of(posed, voice))),
            Self::Ask { what, asking, view, .. } => {
                PracticeEvent::Ask(Ask::of(*what, asking.as_ref().map(ToString::to_string), view))
            }
            Self::Hint(hint) => PracticeEvent::Hint(Hint::of(hint, None, voice)),
            Self::Verdict { verdict, typed, offer_hint } => {
                let mut sent = Verdict::of(verdict, typed, voice);
                if *offer_hint {
                    sent.message = voice.say(&verdict.message.clone().then(msg!("offer-hint")));
                    sent.hint_offered = true;
                }
                PracticeEvent::Verdict(sent)
            }
            Self::Note(step) => PracticeEvent::Note(Note::of(step, voice)?),
            Self::Unfinished(_) => return None,
            Self::Done { attempt, working, mastered, facts_left } => PracticeEvent::Done(Done {
                outcome: attempt.outcome,
                message: say(working),
                mastered: mastered.as_ref().map(|_| attempt.lesson.clone()),
                progress: say(facts_left),
                rating: attempt.ladder.map(|rated| rated.rating),
            }),
            Self::Summary(summary) => PracticeEvent::Summary(Summary {
                puzzles: summary.outcomes.len(),
                first_try: summary.count(Outcome::FirstTry),
                points: summary.points,
                streak: summary.streak,
                outcomes: summary.outcomes.clone(),
                new_stars: summary.new_stars,
                placed_at: summary.placed_at.clone(),
                news: summary.news.iter().map(|news| voice.say(news)).collect(),
                score: summary.sheet.as_ref().map(|sheet| sheet.score),
                answers: (summary.sheet.iter())
                    .flat_map(|sheet| &sheet.answers)
                    .map(|answer| MarkedQuestion::of(answer, voice))
                    .collect(),
                message: say(&summary.check_result()),
            }),
        })
    }
}

impl MarkedQuestion {
    fn of(answer: &CheckAnswer, voice: Voice) -> Self {
        Self {
            question: answer.question.to_string(),
            answer: answer.question.answer(),
            typed: answer.typed.clone(),
            mark: answer.mark,
            sum: voice.say(&Message::verbatim(Arg::math(answer.question.with_answer()))),
            remark: voice.say(&answer.remark()),
        }
    }
}

impl PhaseShown {
    fn of(posed: &Posed, voice: Voice) -> Self {
        let heading = || voice.say(&posed.heading());
        match posed.part {
            Phase::Puzzles => Self::Puzzles,
            Phase::Round { pile } => Self::Round { heading: heading(), pile },
            Phase::Placement { pile } => Self::Placement { heading: heading(), pile },
            Phase::Check { seconds, number, .. } => Self::Check {
                heading: heading(),
                seconds,
                pause: PAUSE_SECONDS,

                question_number: number,
            },
        }
    }
}

impl Puzzle {
    fn of(posed: &Posed, voice: Voice) -> Self {
        let opening = posed.opening.as_ref();
        let teaching = |part: fn(&Wording) -> &String| {
            opening?.teaching.as_ref().map(part).filter(|text| !text.is_empty()).cloned()
        };
        let Posed { number, length, stars, .. } = *posed;
        Self {
            lesson: posed.lesson.clone(),
            dealt: DealtCards::of(&posed.view),
            prompt: voice.say(&posed.prompt),
            title: posed.title.clone(),
            part: PhaseShown::of(posed, voice),
            rules: posed.rules.iter().map(|rule| voice.say(rule)).collect(),
            notices: posed.notices.iter().map(|notice| voice.say(notice)).collect(),
            resumed: posed.resumed,
            facts_left: posed.facts_left,
            why: opening.and_then(|opening| opening.why.as_ref()).map(|why| voice.say(why)),
            teach: teaching(|wording| &wording.teach),
            example: teaching(|wording| &wording.example),
            worked: posed.example.as_ref().map(|example| {
                WorkedExample::of(example, opening.and_then(|it| it.picture.clone()), voice)
            }),
            guided: posed.guided,
            guidance: posed.guidance.as_ref().map(|(words, _)| voice.say(words)),
            look_at: posed.guidance.as_ref().map(|(_, cards)| cards.clone()),
            picture: posed.picture.clone(),
            fade: Some(posed.fade).filter(|fade| *fade > 0),
            rating: posed.rating,
            sitting: SoFar {
                number,
                length,
                about: !posed.is_length_fixed,
                outcomes: posed.outcomes.clone(),
                stars,
            },
        }
    }
}

impl Ask {
    /// Only in `fibonacci-clear` do the cards change during a puzzle.
    fn of(what: Wanted, asking: Option<String>, view: &PuzzleView) -> Self {
        match &view.cards {
            Cards::Fibonacci(table, hand) if view.kind == Kind::FibonacciClear => Self {
                what,
                asking,
                table: Some(table.to_string()),
                cross: Some(CrossCards::of(table)),
                hand: Some(codes(hand.cards())),
            },
            _ => Self { what, asking, table: None, cross: None, hand: None },
        }
    }
}
