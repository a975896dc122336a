//! A puzzle that is done together. The child is asked for each step, and the whole answer is still
//! taken at any time.

use std::collections::VecDeque;

use crate::explain::{Approach, Help, StepSum, WorkedStep, way, working};
use crate::fibonacci::{self, Turn};
use crate::puzzle::{
    AnswerFault, Cards, Equation, Ladder, Puzzle, PuzzleReply, PuzzleView, Solution, Step, Verdict,
    Walkthrough,
};
use crate::text::{Arg, Message, msg};
use crate::twelve;
use crate::typed::lone_number;

/// After this many wrong numbers a step is told, so that nobody is held at it.
const TRIES_AT_A_STEP: u32 = 2;

pub struct Guide {
    /// Those still to give.
    steps: VecDeque<WorkedStep>,
    /// What to say when only the puzzle's own answer is left.
    closing: Help,
    pub first_words: Help,
    pub cards: Vec<String>,
    approach: Approach,
    way: usize,
    misses: u32,
}

impl Guide {
    pub fn new(puzzle: &dyn Puzzle, approach: Approach, way: usize) -> Self {
        let view = puzzle.view();
        let Walkthrough { opening, cards, mut steps, whole, hints } =
            Walkthrough::of(puzzle, approach, way);
        let [nudge, which, ..] = hints.rungs;
        let solution = Solution::of(&view);
        let takes_a_number = matches!(solution, Some(Solution::Total(_) | Solution::Missing(_)));
        let is_plain = !matches!(view.cards, Cards::Sequence(_))
            && Solution::equation_of(&view).is_some_and(|it| it.asks_for_a_result());
        let opening = (!is_plain && !steps.is_empty()).then_some(opening.message);
        let closing = match solution {
            _ if steps.is_empty() => which.after(nudge.message),
            Some(Solution::Plays(_)) => which.then(msg!("working-now-play")),
            Some(Solution::Ruling(_)) => msg!("working-now-call").into(),
            _ if !takes_a_number => which.then(msg!("working-now-lay")),
            _ => {
                // The puzzle has a box for its own sum, so that step needs no other.
                let own = steps.pop_if(|last| whole.is_some_and(|whole| last.sum.is(whole)));
                let (lead, picture) = own.map(|own| (own.lead, own.picture)).unwrap_or_default();
                let prompt = (!steps.is_empty()).then(|| puzzle.prompt());
                Help::from(Message::joined(lead.into_iter().chain(prompt))).showing(picture)
            }
        };
        let steps = VecDeque::from(steps);
        let mut guide =
            Self { steps, first_words: closing.clone(), closing, cards, approach, way, misses: 0 };
        guide.first_words = guide.next_words();
        if let Some(opening) = opening {
            guide.first_words = guide.first_words.after(opening);
        }
        guide
    }

    /// For the next card of a hand that is being cleared.
    pub fn again(&self, puzzle: &dyn Puzzle) -> Self {
        let mut guide = Self::new(puzzle, self.approach, self.way);
        guide.first_words = guide.next_words();
        guide
    }

    pub fn asking(&self) -> Option<&StepSum> {
        self.steps.front().map(|step| &step.sum)
    }

    /// The child has gone their own way, and the puzzle follows them from here.
    pub fn stand_back(&mut self) {
        self.steps.clear();
    }

    /// `None` unless the line is offered for the step in hand.
    pub fn hear(&mut self, typed: &str, view: &PuzzleView) -> Option<PuzzleReply> {
        let sum = self.asking()?.clone();
        let written_out = || sum.to_string().parse::<Equation>().ok()?.filled_in(typed);
        let said = lone_number(typed).ok().or_else(written_out)?;
        let is_right = said == sum.value();
        if is_whole_answer(typed, said, view) {
            return None;
        }
        let result = Arg::math(sum.with_result());
        if is_right {
            let Help { message, picture, .. } =
                self.advance().after(msg!("working-true", step = result));
            return Some(PuzzleReply::GoOn(Step {
                note: Some(message),
                picture: picture.map(Box::new),
                ..Step::default()
            }));
        }
        let not_that = msg!("working-not", sum = Arg::math(&sum), said = said);
        let mut verdict = match &sum {
            StepSum::Plain(sum) => Verdict::wrong_total(sum, said, None),
            StepSum::Division(_) => Verdict::refused(AnswerFault::WrongNumber, not_that.clone()),
        };
        self.misses += 1;
        if self.misses < TRIES_AT_A_STEP {
            verdict.picture = self.steps.front().and_then(|step| step.picture.clone());
        } else {
            let next = self.advance().after(not_that.then(msg!("teach-step-is", step = result)));
            verdict.message = next.message;
            verdict.picture = next.picture;
        }
        Some(verdict.into())
    }

    /// Hints toward the step in hand. The last is still the whole answer.
    pub fn hints(&self, whole: Ladder) -> Ladder {
        let Some(step) = self.steps.front() else { return whole };
        let again = Help::from(step.asked()).showing(step.picture.clone());
        let way = match &step.sum {
            StepSum::Plain(sum) => working::begun(sum, self.approach),
            StepSum::Division(division) => way::begun(*division, self.approach),
        };
        let told = msg!("working-step", step = Arg::math(step.sum.with_result()));
        let told = Help::from(told).showing(step.picture.clone());
        let [.., answer] = whole.rungs;
        Ladder { rungs: [again, way, told, answer], ..whole }
    }

    fn advance(&mut self) -> Help {
        self.misses = 0;
        self.steps.pop_front();
        self.next_words()
    }

    fn next_words(&self) -> Help {
        match self.steps.front() {
            Some(step) => Help::from(step.asked()).showing(step.picture.clone()),
            None => self.closing.clone(),
        }
    }
}

fn is_whole_answer(typed: &str, said: i64, view: &PuzzleView) -> bool {
    match (&view.cards, Solution::of(view)) {
        (_, Some(Solution::Total(sum))) => said == sum.value(),
        (_, Some(Solution::Missing(number))) => said == number,
        (Cards::Twelve(hand), Some(Solution::Plays(plays))) => {
            let typed = twelve::check(hand, typed, view.rules.twelve);
            typed.is_ok_and(|own| plays.iter().any(|play| play.total() == own.total()))
        }
        (Cards::Fibonacci(table, hand), _) if view.claim.is_none() => {
            matches!(fibonacci::check(table, hand, typed, view.rules.fibonacci), Ok(Turn::Lay(_)))
        }
        _ => false,
    }
}
