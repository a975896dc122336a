//! A puzzle gone through by the solver, a step at a time: to be watched, or to be done together.

use super::{Cards, Judgement, Kind, Ladder, Puzzle, PuzzleReply, PuzzleView, Solution};
use crate::explain::{self, Approach, Calculation, Help, Picture, Sign, WorkedStep, way};
use crate::text::{Arg, Message, msg};
use crate::twelve::expression::Expression;
use crate::twelve::notation;

pub struct Walkthrough {
    /// What to think about first.
    pub opening: Help,
    /// The cards to look at.
    pub cards: Vec<String>,
    /// The arithmetic. A puzzle that has none has only its hints.
    pub steps: Vec<WorkedStep>,
    /// The one step that the whole puzzle is, if it is only one.
    pub whole: Option<Calculation>,
    pub hints: Ladder,
}

/// One screen of a worked example.
#[derive(Clone, Debug)]
pub struct ShownStep {
    pub message: Message,
    pub picture: Option<Picture>,
    /// The cards to light up.
    pub cards: Vec<String>,
    /// The step with its result, such as `8 + 2 = 10`.
    pub written: Option<String>,
    /// The table, if this step has changed it.
    pub changed: Option<PuzzleView>,
}

impl Walkthrough {
    /// `way` counts the times that the child has been taught this before, so that each is another.
    pub fn of(puzzle: &dyn Puzzle, approach: Approach, way: usize) -> Self {
        let view = puzzle.view();
        let hints = puzzle.ladder();
        let mut opening = Help { asks: None, ..hints.rungs[0].clone() };
        let sums = sums_of(&view, &hints);
        let whole = sums.first().copied().filter(|_| sums.len() == 1);
        let steps = match whole {
            _ if view.kind.is_cross() => {
                opening = msg!("walk-look-at-table").into();
                let line = hints.rungs[0].asks.clone();
                Vec::from_iter(line.map(|sum| WorkedStep::new(msg!("walk-last-two"), sum, None)))
            }
            Some(whole) => {
                let mut ways = way::in_steps(whole, approach);
                let mut steps = ways.swap_remove(way % ways.len());
                if let [only] = &mut steps[..]
                    && is_missing_number(&view)
                {
                    only.picture = view.picture(approach.method).or(only.picture.take());
                    // The opening has said whether to share or to make groups.
                    only.lead.take_if(|_| whole.sign == Sign::Divide);
                }
                steps
            }
            None => (0..).zip(&sums).map(|(at, sum)| step_of_several(at, *sum, approach)).collect(),
        };
        if let (Some(Solution::Plays(_)), Cards::Twelve(hand), false) =
            (Solution::of(&view), &view.cards, steps.is_empty())
        {
            let mut used = hand.cards().to_vec();
            used.retain(|card| hints.cards.contains(&card.to_string()));
            opening = opening.then(msg!("walk-try-cards", cards = explain::twelve::cards(&used)));
        }
        opening.picture = view.picture(approach.method);
        Self { opening, cards: hints.cards.clone(), steps, whole, hints }
    }

    /// Every screen of the example, to the end of the puzzle.
    pub fn shown(mut puzzle: Box<dyn Puzzle>, approach: Approach, way: usize) -> Vec<ShownStep> {
        let mut screens = Vec::new();
        loop {
            let view = puzzle.view();
            let walk = Self::of(&*puzzle, approach, way);
            if screens.is_empty() {
                screens
                    .push(walk.screen(walk.opening.message.clone(), walk.opening.picture.clone()));
            }
            let PuzzleReply::Verdict(verdict) = puzzle.answer(&walk.hints.answer) else {
                return screens;
            };
            if view.kind == Kind::FibonacciClear {
                let laid = walk.screen(walk.hints.rungs[1].message.clone(), None);
                let why = ShownStep {
                    changed: Some(puzzle.view()),
                    ..walk.screen(verdict.message, None)
                };
                screens.extend([laid, ShownStep { cards: Vec::new(), ..why }]);
            } else {
                screens.extend(walk.screens_after_opening(&view));
            }
            if verdict.judgement != Judgement::RightSoFar {
                return screens;
            }
        }
    }

    fn screens_after_opening(&self, view: &PuzzleView) -> Vec<ShownStep> {
        let of_hint = |help: &Help| self.screen(help.message.clone(), help.picture.clone());
        let of_step = |step: &WorkedStep| ShownStep {
            written: Some(step.sum.with_result()),
            ..self.screen(step.told(), step.picture.clone())
        };
        if self.steps.is_empty() {
            return [1, 3].map(|rung| of_hint(&self.hints.rungs[rung])).to_vec();
        }
        let mut screens: Vec<ShownStep> = self.steps.iter().map(of_step).collect();
        let answered = match Solution::of(view) {
            Some(Solution::Plays(_)) => Some(self.hints.answer.clone()),
            _ => Solution::equation_of(view).map(|equation| equation.with_answer()),
        };
        let ending = match answered {
            Some(sum) if screens.last().is_some_and(|last| last.written.as_ref() == Some(&sum)) => {
                None
            }
            Some(sum) => {
                let screen = self
                    .screen(msg!("way-so", step = Arg::math(&sum)), self.opening.picture.clone());
                Some(ShownStep { written: Some(sum), ..screen })
            }
            None => Some(of_hint(&self.hints.rungs[3])),
        };
        screens.extend(ending);
        if let (Some(Solution::Placements(ways)), Cards::Fibonacci(table, hand)) =
            (Solution::of(view), &view.cards)
            && let Some(laid) = ways.into_iter().find(|way| way.to_string() == self.hints.answer)
            && let Some(last) = screens.last_mut()
        {
            let cards = Cards::Fibonacci(table.after(laid), hand.without(laid.card()));
            last.changed = Some(PuzzleView { cards, ..view.clone() });
            last.cards.clear();
        }
        screens
    }

    fn screen(&self, message: Message, picture: Option<Picture>) -> ShownStep {
        ShownStep { message, picture, cards: self.cards.clone(), written: None, changed: None }
    }
}

fn is_missing_number(view: &PuzzleView) -> bool {
    Solution::equation_of(view).is_some_and(|equation| !equation.asks_for_a_result())
}

/// The arithmetic that settles a puzzle, in order.
fn sums_of(view: &PuzzleView, hints: &Ladder) -> Vec<Calculation> {
    let of_steps = |steps: &[Expression]| steps.iter().filter_map(Calculation::of_step).collect();
    match (view.kind, &view.claim) {
        (Kind::Sum | Kind::TwelveMissing, _) => Solution::equation_of(view)
            .map(|equation| equation.steps().to_vec())
            .unwrap_or_default(),
        // Where a card is on the wrong side, the total does not matter.
        (Kind::TwelveReferee, Some(claim)) if hints.rungs[2].asks.is_some() => {
            let line = notation::read(claim, view.rules.twelve);
            line.map(|line| of_steps(&line.chains[0][0].steps())).unwrap_or_default()
        }
        _ => of_steps(&hints.rungs[3].done),
    }
}

fn step_of_several(at: usize, sum: Calculation, approach: Approach) -> WorkedStep {
    let lead = if at == 0 { msg!("walk-first") } else { msg!("walk-then") };
    WorkedStep::new(lead, sum, Picture::of_calculation(sum, approach.method))
}
