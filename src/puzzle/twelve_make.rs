//! `twelve-make` and `twelve-best`: find a play in a hand.

use rand::seq::IndexedRandom;

use super::composing::{Composed, Composing, HandToSolve, accepted};
use super::twelve_deal::{self, suits_lesson};
use super::*;
use crate::explain::twelve::first_multiples;
use crate::text::msg;
use crate::twelve::judge::LaidOut;
use crate::twelve::solver::plays_by_card;
use crate::twelve::{self, Hand, Play, Rules};
use crate::typed::{Word, is_phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TotalWanted {
    Any,
    Total(i64),
    Best(i64),
}

pub struct Make {
    view: PuzzleView,
    hand: Hand,
    goal: TotalWanted,
    /// Whether the lesson has hands with no play.
    may_be_none: bool,
    /// Every right answer, for hints and grading.
    answers: Vec<Play>,
    composing: Composing,
}

pub(super) fn propose(spec: &Spec, demand: Demand, dice: &mut Dice) -> Option<Box<dyn Puzzle>> {
    let hand = twelve_deal::hand(spec, demand, dice)?;
    let rules = spec.rules.twelve;
    if spec.no_play && (demand.negative || spec.is_fixed()) {
        match twelve::best(&hand, rules) {
            None => return Some(Box::new(Make::new(spec, hand, TotalWanted::Any, Vec::new()))),
            Some(_) if !spec.is_fixed() => return None,
            Some(_) => {}
        }
    }
    let plays = plays_by_card(&hand, rules);
    let suitable = |answers: &&[Play]| {
        answers.iter().all(|play| suits_lesson(spec, demand, play.combination()))
    };
    let mut by_total = plays.chunk_by(|a, b| a.total() == b.total());
    let (goal, answers) = match (spec.kind, spec.target) {
        (Kind::TwelveBest, _) => {
            let best = by_total.next().filter(suitable)?;
            // With only one total there is no choice to make.
            (by_total.next().is_some() || spec.is_fixed())
                .then_some((TotalWanted::Best(best[0].total()), best))?
        }
        (_, Target::Any) => (
            TotalWanted::Any,
            Some(plays.as_slice()).filter(|all| !all.is_empty()).filter(suitable)?,
        ),
        (_, Target::Fixed(total)) => (
            TotalWanted::Total(total),
            by_total.find(|answers| answers[0].total() == total).filter(suitable)?,
        ),
        (_, Target::Dealt) => {
            let answers = *by_total.filter(suitable).collect::<Vec<_>>().choose(dice)?;
            (TotalWanted::Total(answers[0].total()), answers)
        }
    };
    Some(Box::new(Make::new(spec, hand, goal, answers.to_vec())))
}

impl Make {
    fn new(spec: &Spec, hand: Hand, goal: TotalWanted, answers: Vec<Play>) -> Self {
        let target = if let TotalWanted::Total(total) = goal { Some(total) } else { None };
        let view = PuzzleView { target, ..PuzzleView::new(spec, Cards::Twelve(hand.clone())) };
        Self {
            view,
            hand,
            goal,
            may_be_none: spec.no_play,
            answers,
            composing: Composing::default(),
        }
    }

    fn rules(&self) -> Rules {
        self.view.rules.twelve
    }

    fn none(&mut self) -> Verdict {
        self.composing.set_aside();
        match (self.answers.is_empty(), self.goal) {
            (true, _) => {
                Verdict::right(1, msg!("make-none-right", multiple = self.rules().multiple.value()))
            }
            (false, TotalWanted::Total(total)) => {
                Verdict::refused(AnswerFault::HasPlay, msg!("make-target-is-there", total = total))
            }
            (false, _) => Verdict::refused(AnswerFault::HasPlay, msg!("make-play-is-there")),
        }
    }

    /// The working so far, and what it is measured against.
    fn at_work(&mut self) -> (&mut Composing, HandToSolve<'_>) {
        let rules = self.rules();
        let target = self.view.target;
        (
            &mut self.composing,
            HandToSolve { hand: &self.hand, rules, answers: &self.answers, target },
        )
    }

    /// The child has worked out the total, so a refusal may now speak of it.
    fn totalled(&self, laid_out: &LaidOut, typed: &str) -> Verdict {
        let total = laid_out.combination.total();
        let missed = |target: i64| {
            let way = if total > target { "many" } else { "few" };
            msg!(
                "make-wrong-target",
                total = total,
                target = target,
                by = total.abs_diff(target),
                way = way
            )
        };
        let verdict = match (laid_out.play(), self.goal) {
            (Err(refusal), TotalWanted::Total(target)) => {
                Verdict::refused(AnswerFault::Twelve(refusal.fault().clone()), missed(target))
            }
            (Err(refusal), _) => Verdict::of_twelve(&refusal, typed, &self.hand, self.rules()),
            (Ok(_), TotalWanted::Total(target)) if total != target => {
                Verdict::refused(AnswerFault::WrongTarget, missed(target))
            }
            (Ok(play), TotalWanted::Best(best)) if total != best => Verdict::refused(
                AnswerFault::NotBest,
                msg!("make-not-best", total = total, points = play.points()),
            ),
            (Ok(play), _) => {
                Verdict::right(play.points(), accepted(laid_out, &play, self.view.target))
            }
        };
        verdict.knowing(&laid_out.reading.play)
    }
}

impl Puzzle for Make {
    fn view(&self) -> PuzzleView {
        self.view.clone()
    }

    fn prompt(&self) -> Message {
        let table = self.rules().multiple;
        let first = first_multiples(table);
        let multiple = table.value();
        let largest = table.largest();
        match self.goal {
            TotalWanted::Total(total) => msg!("make-prompt-target", total = total),
            TotalWanted::Best(_) => {
                msg!("make-prompt-best", multiple = multiple, largest = largest)
            }
            TotalWanted::Any if self.may_be_none => {
                msg!("make-prompt-or-none", multiple = multiple)
            }
            TotalWanted::Any => {
                msg!("make-prompt-any", first = first, multiple = multiple, largest = largest)
            }
        }
    }

    fn answer(&mut self, typed: &str) -> PuzzleReply {
        if is_phrase(typed, Word::NoPlay) {
            return self.none().into();
        }
        let (composing, task) = self.at_work();
        match composing.hear(typed, task) {
            Composed::GoOn(step) => PuzzleReply::GoOn(step),
            Composed::NoPlay(verdict) => PuzzleReply::Verdict(verdict),
            Composed::Shown(shown) => shown.judged.map_or_else(PuzzleReply::Verdict, |laid_out| {
                self.totalled(&laid_out, typed).into()
            }),
        }
    }

    fn ladder(&self) -> Ladder {
        let task = HandToSolve {
            hand: &self.hand,
            rules: self.rules(),
            answers: &self.answers,
            target: self.view.target,
        };
        twelve_hints::ladder(task, &self.composing)
    }

    fn grade(&self) -> Grade {
        twelve_deal::grade(self.answers.iter().map(Play::combination))
    }

    fn answering(&self) -> Answering {
        if self.may_be_none { Answering::Choice } else { Answering::Open }
    }

    fn wanted(&self) -> Wanted {
        if self.composing.wants_total() { Wanted::Total } else { Wanted::Answer }
    }

    fn asking(&self) -> Option<Expression> {
        self.composing.asking().cloned()
    }

    fn teach_from(&mut self, approach: Approach) {
        self.composing.approach = approach;
    }

    fn follow(&mut self, ladder: &Ladder, rung: usize) {
        let (composing, task) = self.at_work();
        composing.follow(ladder, rung, task);
    }
}
