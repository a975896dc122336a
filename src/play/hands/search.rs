//! One child looking for the ways of one hand. All that they find goes into their log, from which
//! the search can be taken up again.

use std::sync::Arc;

use super::{WayIndex, Ways};
use crate::progress::{AttemptId, GameStep, Ids, Moment, Opponent, Try};
use crate::puzzle::composing::{self, Composing, HandToSolve, Judge, OfferedPlay, accepted};
use crate::puzzle::{
    AnswerFault, Climb, FactMarks, FactSet, GameKind, Verdict, Wanted, twelve_hints,
};
use crate::text::{Message, msg};
use crate::tutor::Event;
use crate::twelve::expression::Expression;
use crate::twelve::judge::LaidOut;
use crate::twelve::{self, Play};
use crate::typed::{Word, is_phrase};

/// A longer wait for one line is taken to be time away from the keyboard.
const IDLE_CAP_MILLIS: i64 = 120_000;
/// The `action` of a step that finds a way.
const FOUND: &str = "way";

pub struct Search {
    pub ways: Arc<Ways>,
    /// The `game_id` of its steps.
    pub id: AttemptId,
    /// In the order in which they were found.
    pub found: Vec<WayIndex>,
    ids: Ids,
    composing: Composing,
    climb: Climb,
    /// All that has been logged of the facts, so that each counts once in a hand.
    marks: FactMarks,
    has_had_hint: bool,
    last_step_at: Moment,
}

/// What came of a line.
#[derive(Default)]
pub struct SearchReply {
    pub told: Vec<Event>,
    pub step: Option<GameStep>,
    pub finding: Option<BoardNews>,
}

/// What a class's board may hear of.
#[derive(Clone)]
pub enum BoardNews {
    Way(WayIndex),
    Slip { sum: Expression, said: Option<i64>, verdict: Box<Verdict> },
}

impl Search {
    pub fn new(ways: Arc<Ways>, id: AttemptId, known: FactSet, ids: Ids, now: Moment) -> Self {
        Self {
            ways,
            id,
            found: Vec::new(),
            ids,
            composing: Composing::new(Judge::Tutor, known),
            climb: Climb::default(),
            marks: FactMarks::default(),
            has_had_hint: false,
            last_step_at: now,
        }
    }

    pub fn resuming(mut self, log: &[GameStep]) -> Self {
        let own: Vec<&GameStep> = log.iter().filter(|step| step.game_id == self.id).collect();
        for step in own {
            self.marks.add_new(&step.facts);
            self.has_had_hint |= step.hints > 0;
            let line = step.tried.as_ref().filter(|_| step.action.as_deref() == Some(FOUND));
            let Ways { hand, rules, .. } = &*self.ways;
            let play = line.and_then(|line| twelve::check(hand, &line.typed, *rules).ok());
            let way = play.and_then(|play| self.ways.way_of(&play));
            self.found.extend(way.filter(|way| !self.found.contains(way)));
        }
        self
    }

    /// `on_board` is what the class can see, if it is their hand. Then there are no hints, which
    /// would hand one child a way that the others are looking for.
    pub fn hear(&mut self, typed: &str, on_board: Option<&[WayIndex]>, now: Moment) -> SearchReply {
        let ways = self.ways.clone();
        let mut heard = if is_phrase(typed, Word::Hint) {
            self.hint(on_board.is_some(), now)
        } else {
            match self.composing.hear(typed, ways.task()) {
                composing::Composed::GoOn(working) => SearchReply {
                    step: self.working(&working.facts, now),
                    told: working
                        .note
                        .is_some()
                        .then_some(Event::Note(working))
                        .into_iter()
                        .collect(),
                    finding: None,
                },
                composing::Composed::NoPlay(verdict) => self.refused(typed, None, *verdict, now),
                composing::Composed::Shown(shown) => self.shown(*shown, on_board, now),
            }
        };
        heard.told.push(Event::Ask {
            what: if self.composing.wants_total() { Wanted::Total } else { Wanted::Answer },
            asking: self.composing.asking().cloned().map(Into::into),
            view: ways.view(),
            changed: false,
        });
        heard
    }

    fn hint(&mut self, is_for_class: bool, now: Moment) -> SearchReply {
        let ways = &self.ways;
        let left = ways.each().filter(|way| !self.found.contains(way));
        let left: Vec<Play> = left.map(|way| ways.play(way).clone()).collect();
        if is_for_class || left.is_empty() {
            let why = if is_for_class { msg!("hands-no-hints") } else { msg!("hands-all-found") };
            return self.judged("", Verdict::refused(AnswerFault::Unreadable, why), now);
        }
        let task = HandToSolve { answers: &left, ..ways.task() };
        let hint = self.climb.next(|| twelve_hints::ladder(task, &self.composing));
        if let Some(ladder) = self.climb.ladder() {
            self.composing.follow(ladder, hint.rung, ways.task());
        }
        self.has_had_hint = true;
        let step = GameStep { hints: 1, ..self.step(FactMarks::default(), now) };
        SearchReply { told: vec![Event::Hint(hint)], step: Some(step), finding: None }
    }

    fn shown(
        &mut self,
        shown: OfferedPlay,
        on_board: Option<&[WayIndex]>,
        now: Moment,
    ) -> SearchReply {
        let OfferedPlay { line, sum, said, judged, .. } = shown;
        let laid_out = match judged {
            Ok(laid_out) => laid_out,
            Err(verdict) => return self.refused(&line, Some((sum, said)), *verdict, now),
        };
        let play = match self.scoring(&laid_out, &line) {
            Ok(play) => play,
            Err(verdict) => {
                let verdict = verdict.knowing(&sum);
                return self.refused(&line, Some((sum, said)), verdict, now);
            }
        };
        let praise = accepted(&laid_out, &play, self.ways.target);
        let right = |news: Message| Verdict::right(play.points(), praise.clone().then(news));
        self.composing = Composing::new(Judge::Tutor, self.composing.approach);
        let way = match self.ways.way_of(&play) {
            None => return self.judged(&line, right(msg!("hands-extra")).knowing(&sum), now),
            Some(way) if self.found.contains(&way) => {
                return SearchReply {
                    told: told(right(msg!("hands-again")), &line),
                    ..SearchReply::default()
                };
            }
            Some(way) => way,
        };
        self.found.push(way);
        self.climb = Climb::default();
        let verdict = match on_board {
            // It may have been copied from the board, so it shows nothing of the child's facts.
            Some(shown) if shown.contains(&way) => right(msg!("hands-on-board")),
            None if self.found.len() == self.ways.count() => {
                right(msg!("hands-all-found")).knowing(&sum)
            }
            _ => right(msg!("hands-new-way")).knowing(&sum),
        };
        let mut heard = self.judged(&play.with_total(), verdict, now);
        heard.step.iter_mut().for_each(|step| step.action = Some(FOUND.to_owned()));
        SearchReply { finding: Some(BoardNews::Way(way)), ..heard }
    }

    /// The arithmetic is right, but it may not make what is wanted.
    fn scoring(&self, laid_out: &LaidOut, typed: &str) -> Result<Play, Box<Verdict>> {
        let Ways { hand, rules, target, .. } = &*self.ways;
        let total = laid_out.combination.total();
        if let Some(target) = target.filter(|target| *target != total) {
            let by = total.abs_diff(target);
            let way = if total > target { "many" } else { "few" };
            let why = msg!("make-wrong-target", total = total, target = target, by = by, way = way);
            return Err(Box::new(Verdict::refused(AnswerFault::WrongTarget, why)));
        }
        laid_out.play().map_err(|why| Box::new(Verdict::of_twelve(&why, typed, hand, *rules)))
    }

    /// A slip goes on the board as the step that was wrong, or else as the play that was `shown`.
    fn refused(
        &mut self,
        typed: &str,
        shown: Option<(Expression, Option<i64>)>,
        verdict: Verdict,
        now: Moment,
    ) -> SearchReply {
        let wrong =
            verdict.wrong_sum.clone().and_then(|wrong| Some((wrong.sum?, Some(wrong.said))));
        let slip = |(sum, said)| BoardNews::Slip { sum, said, verdict: Box::new(verdict.clone()) };
        let finding = wrong.or(shown).map(slip);
        let heard = self.judged(typed, verdict, now);
        SearchReply { finding: finding.filter(|_| heard.step.is_some()), ..heard }
    }

    fn judged(&mut self, typed: &str, verdict: Verdict, now: Moment) -> SearchReply {
        let step = verdict.fault().is_none_or(AnswerFault::costs_a_try).then(|| {
            let facts = self.news_in(&verdict.facts);
            GameStep { tried: Some(Try::new(typed, Some(&verdict))), ..self.step(facts, now) }
        });
        SearchReply { told: told(verdict, typed), step, finding: None }
    }

    fn working(&mut self, marks: &FactMarks, now: Moment) -> Option<GameStep> {
        let facts = self.news_in(marks);
        (!facts.is_empty()).then(|| self.step(facts, now))
    }

    /// A fact is not right first time after a hint, or after a slip in it.
    fn news_in(&mut self, marks: &FactMarks) -> FactMarks {
        let mut news = marks.clone();
        let FactMarks { right, wrong, .. } = &self.marks;
        news.wrong.retain(|fact| !wrong.contains(fact));
        news.right
            .retain(|fact| !(self.has_had_hint || right.contains(fact) || wrong.contains(fact)));
        self.marks.add_new(&news);
        news
    }

    fn step(&mut self, facts: FactMarks, now: Moment) -> GameStep {
        let waited = now - std::mem::replace(&mut self.last_step_at, now);
        GameStep {
            version: GameStep::VERSION,
            id: self.ids.attempt(),
            at: now,
            game: GameKind::Twelve,
            game_id: self.id.clone(),
            opponent: Opponent::Nobody,
            millis: waited.num_milliseconds().clamp(0, IDLE_CAP_MILLIS) as u64,
            action: None,
            tried: None,
            facts,
            scoring: None,
            hints: 0,
            calculator: 0,
            winner: None,
        }
    }
}

fn told(verdict: Verdict, typed: &str) -> Vec<Event> {
    vec![Event::Verdict { verdict: Box::new(verdict), typed: typed.to_owned(), offer_hint: false }]
}
