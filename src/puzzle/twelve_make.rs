//! `twelve-make` and `twelve-best`: find a play in a hand.

use rand::seq::IndexedRandom;

use super::totalling::Totalling;
use super::twelve_deal::{self, suits_lesson};
use super::*;
use crate::explain::twelve::scored;
use crate::text::{Arg, msg};
use crate::twelve::answer::readings;
use crate::twelve::expression::Expression;
use crate::twelve::judge::{LaidOut, lay_out};
use crate::twelve::solver::plays_by_card;
use crate::twelve::{self, Hand, Play, Rules, notation};
use crate::typed::{Word, is_phrase, last_number, lone_number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    Any,
    Total(i64),
    Best(i64),
}

pub struct Make {
    view: View,
    hand: Hand,
    goal: Goal,
    /// Whether the lesson has hands with no play.
    may_be_none: bool,
    /// Every right answer, for hints and grading.
    answers: Vec<Play>,
    tried: Option<Expression>,
    /// Legal cards whose total is still to come.
    pending: Option<(LaidOut, Totalling)>,
}

pub(super) fn propose(spec: &Spec, demand: Demand, dice: &mut Dice) -> Option<Box<dyn Puzzle>> {
    let hand = twelve_deal::hand(spec, demand, dice)?;
    let rules = spec.rules.twelve;
    if spec.no_play && (demand.negative || spec.is_fixed()) {
        match twelve::best(&hand, rules) {
            None => return Some(Box::new(Make::new(spec, hand, Goal::Any, Vec::new()))),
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
                .then_some((Goal::Best(best[0].total()), best))?
        }
        (_, Target::Any) => {
            (Goal::Any, Some(plays.as_slice()).filter(|all| !all.is_empty()).filter(suitable)?)
        }
        (_, Target::Fixed(total)) => (
            Goal::Total(total),
            by_total.find(|answers| answers[0].total() == total).filter(suitable)?,
        ),
        (_, Target::Dealt) => {
            let answers = *by_total.filter(suitable).collect::<Vec<_>>().choose(dice)?;
            (Goal::Total(answers[0].total()), answers)
        }
    };
    Some(Box::new(Make::new(spec, hand, goal, answers.to_vec())))
}

impl Make {
    fn new(spec: &Spec, hand: Hand, goal: Goal, answers: Vec<Play>) -> Self {
        let target = if let Goal::Total(total) = goal { Some(total) } else { None };
        let view = View { target, ..View::new(spec, Cards::Twelve(hand.clone())) };
        Self { view, hand, goal, may_be_none: spec.no_play, answers, tried: None, pending: None }
    }

    fn rules(&self) -> Rules {
        self.view.rules.twelve
    }

    fn none(&mut self) -> Verdict {
        self.pending = None;
        match (self.answers.is_empty(), self.goal) {
            (true, _) => Verdict::right(1, msg!("make-none-right")),
            (false, Goal::Total(total)) => {
                Verdict::refused(Fault::HasPlay, msg!("make-target-is-there", total = total))
            }
            (false, _) => Verdict::refused(Fault::HasPlay, msg!("make-play-is-there")),
        }
    }

    /// A reply to "What does it make?" that is a number, or working that leads to one.
    fn total(&mut self, typed: &str) -> Option<Reply> {
        let rules = self.rules();
        let (laid_out, totalling) = self.pending.as_mut()?;
        let said = match lone_number(typed) {
            Ok(said) => said,
            Err(_) if twelve::check(&self.hand, typed, rules).is_ok() => return None,
            Err(_) => {
                let working =
                    notation::read(typed, rules).ok()?.chains.swap_remove(0).swap_remove(0);
                let said = last_number(typed).ok();
                if working.value() != totalling.sum.value()
                    || lay_out(&self.hand, typed, rules)
                        .is_ok_and(|new| new.combination.total() == working.value())
                {
                    return totalling.step_done(said.filter(|said| *said == working.value())?);
                }
                let Some(said) = said else { return Some(Reply::GoOn(Step::default())) };
                said
            }
        };
        if let Some(reply) = totalling.hear(said) {
            return Some(reply);
        }
        laid_out.reading.misstep = None;
        let (laid_out, _) = self.pending.take()?;
        Some(self.totalled(&laid_out, typed).into())
    }

    fn line(&mut self, typed: &str) -> Reply {
        let rules = self.rules();
        let laid_out = match lay_out(&self.hand, typed, rules) {
            Ok(laid_out) => laid_out,
            Err(refusal) => {
                if let Ok(line) = notation::read(typed, rules) {
                    self.tried = Some(readings(&line.chains).swap_remove(0).play);
                    self.pending = None;
                }
                return match (refusal.unreadable(), &self.pending) {
                    (Some(why), Some(_)) => {
                        Verdict::unreadable(&why, typed, msg!("type-the-total"))
                    }
                    _ => Verdict::of_twelve(&refusal, typed, &self.hand, rules),
                }
                .into();
            }
        };
        let sum = laid_out.reading.play.clone();
        self.tried = Some(sum.clone());
        self.pending = None;
        let mut totalling = Totalling::new(sum);
        let reply = match &laid_out.reading.misstep {
            None if laid_out.reading.has_total => return self.totalled(&laid_out, typed).into(),
            None => Reply::GoOn(Step::default()),
            Some(wrong) => {
                let verdict =
                    Verdict::wrong_total(&wrong.sum, wrong.said, Some(totalling.sum.value()));
                totalling.after(verdict.at(wrong.span.clone()))
            }
        };
        self.pending = Some((laid_out, totalling));
        reply
    }

    /// The child has worked out the total, so a refusal may now speak of it.
    fn totalled(&self, laid_out: &LaidOut, typed: &str) -> Verdict {
        let total = laid_out.combination.total();
        let verdict = match (laid_out.play(), self.goal) {
            (Err(refusal), Goal::Total(target)) => {
                let mut verdict = Verdict::of_twelve(&refusal, typed, &self.hand, self.rules());
                verdict.message = verdict.message.then(msg!("make-target-again", target = target));
                verdict
            }
            (Err(refusal), _) => Verdict::of_twelve(&refusal, typed, &self.hand, self.rules()),
            (Ok(_), Goal::Total(target)) if total != target => Verdict::refused(
                Fault::WrongTarget,
                msg!("make-wrong-target", total = total, target = target),
            ),
            (Ok(play), Goal::Best(best)) if total != best => Verdict::refused(
                Fault::NotBest,
                msg!("make-not-best", total = total, points = play.points()),
            ),
            (Ok(play), _) => Verdict::right(play.points(), accepted(laid_out, &play)),
        };
        verdict.knowing(&laid_out.reading.play)
    }
}

/// Praise for a play, with a word on how to write it if the equals sign ran on.
pub fn accepted(laid_out: &LaidOut, play: &Play) -> Message {
    let tip = laid_out
        .reading
        .running
        .then(|| msg!("twelve-running-equals", line = Arg::math(play.with_total())));
    Message::joined([msg!("yes"), scored(play)].into_iter().chain(tip))
}

impl Puzzle for Make {
    fn view(&self) -> View {
        self.view.clone()
    }

    fn prompt(&self) -> Message {
        match self.goal {
            Goal::Total(total) => msg!("make-prompt-target", total = total),
            Goal::Best(_) => msg!("make-prompt-best"),
            Goal::Any if self.may_be_none => msg!("make-prompt-or-none"),
            Goal::Any => msg!("make-prompt-any"),
        }
    }

    fn answer(&mut self, typed: &str) -> Reply {
        if is_phrase(typed, Word::NoPlay) {
            return self.none().into();
        }
        self.total(typed).unwrap_or_else(|| self.line(typed))
    }

    fn ladder(&self) -> Ladder {
        twelve_hints::ladder(&self.hand, self.rules(), &self.answers, self.tried.as_ref())
    }

    fn grade(&self) -> Grade {
        twelve_deal::grade(self.answers.iter().map(Play::combination))
    }

    fn answering(&self) -> Answering {
        if self.may_be_none { Answering::Choice } else { Answering::Open }
    }

    fn wanted(&self) -> Wanted {
        if self.pending.is_some() { Wanted::Total } else { Wanted::Answer }
    }

    fn follow(&mut self, ladder: &Ladder) {
        let aim = twelve::check(&self.hand, &ladder.answer, self.rules()).ok();
        let aim = aim.map(|play| play.combination().shapes());
        self.pending.take_if(|(laid_out, _)| Some(laid_out.combination.shapes()) != aim);
    }
}
