//! One hand, and the search of each child who has come to it.

use std::collections::HashMap;
use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::sent::{ChildsHand, HandReply};
use crate::app::live::Replayable;
use crate::app::live::save::Save;
use crate::app::live::steps::Steps;
use crate::app::protocol::{PracticeEvent, ProtocolEvent};
use crate::app::{App, Missing, Objection, Result};
use crate::explain::twelve::hand_error;
use crate::play::hands::{ClassBoard, HandLevel, Search, Ways};
use crate::progress::{AttemptId, GameStep, Ids, Moment};
use crate::puzzle::FactSet;
use crate::school::LearnerId;
use crate::store::Ended;
use crate::text::{Language, Voice, msg};

pub struct LiveHand {
    pub id: AttemptId,
    pub begun: Moment,
    pub ways: Arc<Ways>,
    /// Only a class's hand has one.
    pub board: Option<ClassBoard>,
    pub children: HashMap<LearnerId, Searcher>,
}

pub struct Searcher {
    search: Search,
    pub steps: Steps<PracticeEvent>,
}

#[derive(Serialize, Deserialize)]
pub enum HandCards {
    OfDay(HandLevel, NaiveDate),
    Dealt {
        level: HandLevel,
        seed: u64,
    },
    /// A teacher's own.
    Typed(String),
}

#[derive(Serialize, Deserialize)]
pub enum HandMove {
    Join(Box<Joining>),
    Line { learner: LearnerId, line: String, language: Language },
    Reveal,
}

#[derive(Serialize, Deserialize)]
pub struct Joining {
    pub learner: LearnerId,
    pub reply_id: String,
    pub known: FactSet,
    pub ids: Ids,
    /// What their log has of this hand, from earlier in the day or from another computer.
    pub earlier: Vec<GameStep>,
}

impl HandCards {
    pub fn ways(&self) -> Result<Ways> {
        Ok(match self {
            Self::OfDay(level, day) => Ways::of_day(*level, *day),
            Self::Dealt { level, seed } => Ways::dealt(*level, *seed),
            Self::Typed(typed) => {
                let hand = typed.parse().map_err(|why| Objection::Input(hand_error(&why)))?;
                Ways::of_hand(hand).ok_or_else(|| Objection::Input(msg!("hands-no-way")))?
            }
        })
    }
}

impl Replayable for LiveHand {
    /// With the `game_id` of its steps.
    type Start = (AttemptId, HandCards);
    type Move = HandMove;

    fn missing(why: Ended) -> Missing {
        Missing::Sitting(why)
    }

    fn begin(_: &App, (id, cards): Self::Start, now: Moment) -> Result<Self> {
        let ways = Arc::new(cards.ways()?);
        let is_for_class = !matches!(cards, HandCards::OfDay(..));
        let board = is_for_class.then(|| ClassBoard::new(id.clone(), ways.clone()));
        Ok(Self { id, begun: now, ways, board, children: HashMap::new() })
    }

    fn make(&mut self, next: HandMove, now: Moment) -> Vec<Save> {
        match next {
            HandMove::Join(joining) => {
                let Joining { learner, reply_id, known, ids, earlier } = *joining;
                let search = Search::new(self.ways.clone(), self.id.clone(), known, ids, now);
                let steps = Steps::new(reply_id, Vec::new());
                self.children
                    .insert(learner, Searcher { search: search.resuming(&earlier), steps });
            }
            HandMove::Line { learner, line, language } => {
                return self.hear(learner, line, language, now).into_iter().collect();
            }
            HandMove::Reveal => self.board.iter_mut().for_each(|board| board.is_revealed = true),
        }
        Vec::new()
    }
}

impl LiveHand {
    /// With the events of their last line. `None` for a child who has not joined.
    pub fn reply_to(&self, learner: &LearnerId, language: Language) -> Option<HandReply> {
        let Searcher { search, steps } = self.children.get(learner)?;
        let hand = ChildsHand::of(search, self.board.as_ref(), Voice::new(language));

        Some(HandReply { reply: steps.last.clone(), hand })
    }

    fn hear(
        &mut self,
        learner: LearnerId,
        line: String,
        language: Language,
        now: Moment,
    ) -> Option<Save> {
        let Searcher { search, steps } = self.children.get_mut(&learner)?;
        let on_board = self.board.as_ref().map(ClassBoard::shown);
        let heard = search.hear(&line, on_board.as_deref(), now);
        let events = heard.told.iter().filter_map(|event| event.json(Voice::new(language)));
        steps.answer(line, events.collect());
        if let (Some(board), Some(finding)) = (&mut self.board, heard.finding) {
            board.take(finding, &learner);
        }
        Some(Save::GameStep(learner, Box::new(heard.step?)))
    }
}
