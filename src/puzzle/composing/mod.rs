//! Follows a child who is putting a play together, a line at a time, in a puzzle or in a game.

mod aside;
mod reading;

pub use reading::HandToSolve;
use reading::{Nearness, TriedSum};

use super::totalling::{Totalling, Worked, Wrong};

use super::{Approach, Fact, Ladder, Step, Verdict};
use crate::text::{Arg, Message, msg};
use crate::twelve::answer::with_earlier_lines;
use crate::twelve::expression::Expression;
use crate::twelve::judge::LaidOut;
use crate::twelve::working::Working;
use crate::twelve::{self, Card, Play};
use crate::typed::{last_number, lone_number};

/// The results of earlier lines that a new line may go on from. Five cards take four steps.
const RESULTS_KEPT: usize = 6;

/// Who hears the play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Judge {
    /// Stays with a wrong total until it is right.
    #[default]
    Tutor,
    /// Challenges any mistake, and goes on with the game.
    Computer,
    /// Has to catch a broken rule themselves, so even such a play is asked its total.
    Friend,
}

#[derive(Default)]
pub struct Composing {
    judge: Judge,
    pub approach: Approach,
    /// The latest cards tried, for hints to turn toward.
    pub tried: Option<Expression>,
    results: Vec<Expression>,
    /// Cards whose total is still to come.
    pending: Option<Pending>,
    /// The steps that help has spoken of, and the one that it asked for.
    spoken_of: Vec<Expression>,
    asked: Option<Expression>,
}

struct Pending {
    typed: String,
    tried: TriedSum,
    totalling: Totalling,
}

pub enum Composed {
    GoOn(Step),
    /// No cards were shown: the line was unreadable, or only a number, or a reply to a hint.
    NoPlay(Box<Verdict>),
    Shown(Box<OfferedPlay>),
}

/// A play that has been put forward.
pub struct OfferedPlay {
    /// The play with its total, for the log.
    pub line: String,
    pub sum: Expression,
    /// `None` when the hand does not hold them.
    pub cards: Option<Vec<Card>>,
    /// What the child says that it makes.
    pub said: Option<i64>,
    /// `Ok` when the cards keep the rules and the arithmetic is right, even if it does not score.
    pub judged: Result<LaidOut, Box<Verdict>>,
}

impl Composing {
    pub fn new(judge: Judge, approach: impl Into<Approach>) -> Self {
        Self { judge, approach: approach.into(), ..Self::default() }
    }

    pub fn wants_total(&self) -> bool {
        self.pending.is_some()
    }

    /// The sum whose result a lone number would now be taken for.
    pub fn asking(&self) -> Option<&Expression> {
        self.pending.as_ref().map(|pending| pending.totalling.asking()).or(self.asked.as_ref())
    }

    pub fn set_aside(&mut self) {
        self.pending = None;
    }

    /// Whether the line is about these cards and no others, so far as can be told.
    pub fn is_own(&self, typed: &str, task: HandToSolve<'_>) -> bool {
        let tried = task.read(typed, &self.results).ok();
        self.is_about_total(typed, tried.as_ref())
            || tried.is_some_and(|tried| tried.cards.is_some())
    }

    /// A hint has been shown. If it leads to other cards, the unfinished play is set aside.
    pub fn follow(&mut self, ladder: &Ladder, rung: usize, task: HandToSolve<'_>) {
        let help = &ladder.rungs[rung - 1];
        let aim = twelve::check(task.hand, &ladder.answer, task.rules)
            .ok()
            .map(|play| play.combination().shapes());
        self.pending.take_if(|pending| {
            aim.is_none()
                || pending.tried.laid_out.as_ref().ok().map(|laid| laid.combination.shapes()) != aim
        });
        if let Some(pending) = &mut self.pending {
            pending.totalling.follow(help);
        }
        help.done.iter().for_each(|step| self.keep(step, task));
        self.spoken_of = help.done.iter().chain(&help.asks).cloned().collect();
        self.asked = help.asks.clone();
    }

    pub fn hear(&mut self, typed: &str, task: HandToSolve<'_>) -> Composed {
        let tried = task.read(typed, &self.results);
        if self.is_about_total(typed, tried.as_ref().ok())
            && let Some(mut pending) = self.pending.take()
        {
            let worked = pending.totalling.hear(typed);
            return self.go_on(pending, worked, typed, task);
        }
        let nearness = tried.as_ref().map_or(Nearness::NotHeld, |tried| tried.nearness);
        let aside = (nearness > Nearness::PartOfAnswer).then(|| self.aside(typed, task)).flatten();
        match (aside, tried) {
            (Some(heard), _) => heard,
            (None, Ok(tried)) => self.new_cards(tried, typed, task),
            (None, Err(verdict)) => Composed::NoPlay(verdict),
        }
    }

    /// After "What does it make?", whether a line is working or else other cards altogether.
    fn is_about_total(&self, typed: &str, tried: Option<&TriedSum>) -> bool {
        let Some(Pending { tried: own, totalling, .. }) = &self.pending else { return false };
        let Some(tried) = tried.filter(|_| lone_number(typed).is_err()) else { return true };
        if let (Ok(new), true) = (&tried.laid_out, tried.nearness <= Nearness::PartOfAnswer) {
            let is_piece =
                own.laid_out.as_ref().is_ok_and(|own| new.combination.is_within(&own.combination));
            return is_piece
                && (tried.nearness == Nearness::PartOfAnswer || own.nearness == Nearness::Answer);
        }
        let Ok(line) = Working::read(typed, totalling.rules()) else { return true };
        let has_result = line.result.is_some() || line.misstep.is_some();
        let is_whole =
            |first: &Expression| first.value() == own.sum.value() && tried.laid_out.is_err();
        line.first
            .as_ref()
            .is_none_or(|first| is_whole(first) || (has_result && totalling.is_helped_by(first)))
            || (has_result && tried.nearness >= Nearness::UsesACardTwice)
    }

    fn new_cards(&mut self, tried: TriedSum, typed: &str, task: HandToSolve<'_>) -> Composed {
        self.tried = Some(tried.sum.clone());
        self.pending = None;
        self.asked = None;
        let mut totalling = Totalling::new(tried.sum.clone(), task.rules);
        totalling.approach = (self.judge == Judge::Tutor).then_some(self.approach);
        let done = Working::read(typed, task.rules).map(|line| line.done).unwrap_or_default();
        let mut taken: Vec<&Expression> = self.results.iter().chain(&done).collect();
        taken.retain(|step| twelve::remainder::is_piece_of(step, &tried.sum));
        for step in taken {
            _ = totalling.take(step);
        }
        let asked_its_total =
            self.judge == Judge::Friend && tried.cards.is_some() && last_number(typed).is_err();
        let mut worked = match tried
            .laid_out
            .as_ref()
            .map(|laid| (&laid.reading.misstep, laid.reading.has_total))
        {
            Ok((Some(misstep), _)) => Worked::Wrong(Wrong {
                said: last_number(typed).ok(),
                ..totalling.false_step(misstep)
            }),
            Ok((None, false)) => Worked::Step(Step::default()),
            Err(_) if asked_its_total => Worked::Step(Step::default()),
            Ok((None, true)) => Worked::Total,
            Err(verdict) => {
                let verdict = Verdict {
                    span: verdict.span.clone().filter(|_| !tried.goes_on),
                    ..(**verdict).clone()
                };
                let TriedSum { sum, cards, .. } = tried;
                let line = typed.to_owned();
                let said = last_number(typed).ok();
                return Composed::Shown(Box::new(OfferedPlay {
                    line,
                    sum,
                    cards,
                    said,
                    judged: Err(Box::new(verdict)),
                }));
            }
        };
        if let Worked::Wrong(wrong) = &mut worked {
            wrong.verdict.span.take_if(|_| tried.goes_on);
        }
        done.iter().for_each(|step| self.keep(step, task));
        self.go_on(Pending { typed: typed.to_owned(), tried, totalling }, worked, typed, task)
    }

    fn go_on(
        &mut self,
        pending: Pending,
        worked: Worked,
        typed: &str,
        task: HandToSolve<'_>,
    ) -> Composed {
        let TriedSum { sum, cards, laid_out, nearness, .. } = &pending.tried;
        let shown = |said: Option<i64>, judged| {
            let line = match said {
                _ if typed == pending.typed => typed.to_owned(),
                Some(said) => format!("{} = {said}", pending.typed.trim()),
                None => format!("{}, {typed}", pending.typed.trim()),
            };
            Composed::Shown(Box::new(OfferedPlay {
                line,
                sum: sum.clone(),
                cards: cards.clone(),
                said,
                judged,
            }))
        };
        let heard = match worked {
            Worked::Total if *nearness == Nearness::PartOfAnswer => {
                return Composed::GoOn(self.so_far(sum, task));
            }
            Worked::Total => {
                self.keep(sum, task);
                let mut judged = laid_out.clone();
                judged.iter_mut().for_each(|laid| laid.reading.misstep = None);
                return shown(Some(sum.value()), judged);
            }
            Worked::Wrong(Wrong { said, verdict }) if self.judge != Judge::Tutor => {
                self.spoken_of = sum.steps();
                return shown(said, laid_out.clone().and(Err(verdict)));
            }
            Worked::Wrong(Wrong { said, verdict }) => shown(said, Err(verdict)),
            Worked::Step(step) => Composed::GoOn(step),
            Worked::Unreadable(why) => {
                Composed::NoPlay(Box::new(Verdict::unreadable(&why, typed, msg!("type-the-total"))))
            }
        };
        self.pending = Some(pending);
        heard
    }

    /// Some of the cards of an answer have been rightly totalled.
    fn so_far(&mut self, sum: &Expression, task: HandToSolve<'_>) -> Step {
        self.keep(sum, task);
        let total = sum.value();
        let next = match (task.target, task.rules.points_for(total)) {
            (Some(target), _) => msg!("working-so-far-target", total = total, target = target),
            (None, Some(_)) => msg!("working-so-far-scores", total = total),
            (None, None) => msg!("working-so-far", total = total),
        };
        let mut step = Step::agreed(std::slice::from_ref(sum), next);
        step.facts.right = Fact::in_steps_of(sum);
        step
    }

    /// Keeps a sum for later lines to go on from, if it is made of cards that are held.
    fn keep(&mut self, sum: &Expression, task: HandToSolve<'_>) {
        let mut forms = [sum.clone()].into_iter().chain(with_earlier_lines(sum, &self.results));
        let is_held = |sum: &Expression| {
            [sum.clone(), sum.clone().negated()]
                .iter()
                .any(|sum| twelve::judge::combine(task.hand, sum, task.rules).is_ok())
        };
        if let Some(sum) = forms.find(is_held) {
            self.results.retain(|earlier| earlier.to_string() != sum.to_string());
            self.results.push(sum);
            self.results.drain(..self.results.len().saturating_sub(RESULTS_KEPT));
        }
    }
}

/// Praise for a play, with a word on how to write it if the equals sign ran on.
pub fn accepted(laid_out: &LaidOut, play: &Play, target: Option<i64>) -> Message {
    let line = || Arg::math(play.with_total());
    let praise = match target {
        Some(_) => msg!("working-step", step = line()),
        None => crate::explain::twelve::scored(play),
    };
    let tip = laid_out.reading.running.then(|| msg!("twelve-running-equals", line = line()));
    Message::joined([msg!("yes"), praise].into_iter().chain(tip))
}
