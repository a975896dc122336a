//! A sitting: a line goes in, events come out.

use std::collections::HashSet;

use rand::SeedableRng;

use super::event::Opening;
use super::plan::{Choice, Knowledge};
use super::round::Round;
use super::{Event, Plan, Posed, Summary, sequencer};
use crate::lesson::{Catalogue, Lesson, LessonId};
use crate::progress::{Attempt, AttemptId, Moment, Outcome, Progress, Reason};
use crate::puzzle::{Aim, Dealer, Dice, Fact, Game};
use crate::text::{Arg, Language, Message, msg};
use crate::twelve::expression::{Expression, Operator};
use crate::typed::{Word, is_phrase};

pub struct Session<'a> {
    catalogue: &'a Catalogue,
    language: Language,
    progress: Progress,
    plan: Plan,
    length: usize,
    dealer: Dealer,
    dice: Dice,
    current: Option<(Choice, Round)>,
    previous: Option<Choice>,
    taught: HashSet<LessonId>,
    outcomes: Vec<Outcome>,
    points: u32,
    stars_at_start: u32,
}

impl<'a> Session<'a> {
    /// The same seed, plan, progress, date and answers give the same puzzles.
    pub fn new(
        catalogue: &'a Catalogue,
        language: Language,
        progress: Progress,
        plan: Plan,
        seed: u64,
    ) -> Self {
        Self {
            catalogue,
            language,
            length: plan.length(),
            plan,
            dealer: Dealer::new(seed),
            dice: Dice::seed_from_u64(!seed),
            current: None,
            previous: None,
            taught: HashSet::new(),
            outcomes: Vec::new(),
            points: 0,
            stars_at_start: progress.stars(),
            progress,
        }
    }

    /// Runs to this many puzzles rather than to the end of the plan.
    pub fn with_length(self, length: Option<usize>) -> Self {
        Self { length: length.unwrap_or(self.length), ..self }
    }

    /// The first events. Every list of events ends with an `Ask` or with the `Summary`.
    pub fn start(&mut self, now: Moment) -> Vec<Event> {
        let mut events = Vec::new();
        self.pose(now, &mut events);
        events
    }

    pub fn is_over(&self) -> bool {
        self.current.is_none()
    }

    /// Takes a typed line. `None` is the end of input, which is `quit`.
    pub fn hear(&mut self, line: Option<&str>, now: Moment) -> Vec<Event> {
        let line = line.filter(|line| !is_phrase(line, Word::Quit));
        let (Some(line), Some((_, round))) = (line, &mut self.current) else {
            self.current = None;
            return vec![self.summary(now)];
        };
        round.pass_time(now);
        if is_phrase(line, Word::Hint) {
            return vec![Event::Hint(round.hint()), round.ask(false)];
        }
        let mut events = Vec::new();
        let outcome = if is_phrase(line, Word::Skip) {
            Some(Outcome::Skipped)
        } else {
            round.answer(line, &mut events)
        };
        if let Some(outcome) = outcome {
            events.extend(self.end_round(outcome, now));
            self.pose(now, &mut events);
        }
        events
    }

    fn end_round(&mut self, outcome: Outcome, now: Moment) -> Option<Event> {
        let (choice, mut round) = self.current.take()?;
        let lesson = self.catalogue.get(&choice.lesson)?;
        let working = (outcome == Outcome::Shown).then(|| round.working());
        let attempt = Attempt {
            version: Attempt::VERSION,
            id: AttemptId::random(),
            at: now,
            lesson: lesson.id.clone(),
            slot: choice.slot,
            slots: lesson.slots(),
            reason: choice.reason,
            puzzle: serde_json::value::to_raw_value(&round.dealt).expect("a view is plain JSON"),
            answering: round.puzzle.answering(),
            tries: round.tries,
            hints: round.hints,
            outcome,
            millis: round.millis,
            facts: round.facts,
        };
        let was_mastered = self.progress.standing(&lesson.id).is_mastered();
        self.progress.add(&attempt);
        let newly_mastered = !was_mastered && self.progress.standing(&lesson.id).is_mastered();
        self.outcomes.push(outcome);
        self.points += u32::from(round.points);
        self.previous = Some(choice);
        let mastered = newly_mastered.then(|| lesson.title(self.language).to_owned());
        Some(Event::Done { attempt: Box::new(attempt), working, mastered })
    }

    fn pose(&mut self, now: Moment, events: &mut Vec<Event>) {
        match self.deal(now) {
            Some((lesson, choice, round)) => {
                let posed = Posed {
                    lesson: lesson.id.clone(),
                    title: lesson.title(self.language).to_owned(),
                    view: round.dealt.clone(),
                    prompt: round.puzzle.prompt(),
                    opening: self.opening(lesson, &choice, now),
                    outcomes: self.outcomes[self.outcomes.len() / Posed::ROW * Posed::ROW..]
                        .to_vec(),
                    number: self.outcomes.len() + 1,
                    length: self.length,
                    stars: self.progress.stars(),
                };
                events.extend([Event::Puzzle(Box::new(posed)), round.ask(false)]);
                self.current = Some((choice, round));
            }
            None => events.push(self.summary(now)),
        }
    }

    fn deal(&mut self, now: Moment) -> Option<(&'a Lesson, Choice, Round)> {
        if self.outcomes.len() >= self.length {
            return None;
        }
        let progress = &self.progress;
        let known = Knowledge { catalogue: self.catalogue, progress, today: now.date_naive() };
        let choice = self.plan.next(known, &mut self.dice)?;
        let lesson = self.catalogue.get(&choice.lesson)?;
        let risk = |fact: Fact| 1.0 - progress.facts.strength(fact);
        let eased = sequencer::needs_ease(progress) || choice.reason == Reason::StepBack;
        let aim = Aim {
            level: sequencer::level(progress, &choice, lesson.slots()),
            facts: &sequencer::facts_to_meet(progress, &choice, &mut self.dice),
            ease: if eased { Some(&risk) } else { None },
        };
        let puzzle = self.dealer.deal(lesson.spec(choice.slot), &lesson.specs, aim)?;
        Some((lesson, choice, Round::new(puzzle, now)))
    }

    fn opening(&mut self, lesson: &Lesson, choice: &Choice, now: Moment) -> Option<Opening> {
        let same = |previous: &Choice| {
            previous.lesson == choice.lesson && previous.reason == choice.reason
        };
        if self.previous.as_ref().is_some_and(same) {
            return None;
        }
        let standing = self.progress.standing(&lesson.id);
        let why = match (choice.reason, choice.due) {
            (Reason::Chosen, _) => None,
            (Reason::Assigned, None) => Some(msg!("why-assigned")),
            (Reason::Assigned, Some(due)) if due < now.date_naive() => {
                Some(msg!("why-assigned-late"))
            }
            (Reason::Assigned, Some(due)) => {
                Some(msg!("why-assigned-due", due = Message::day(due)))
            }
            (Reason::Review, _) => Some(msg!("why-review")),
            (Reason::New, _) if standing.attempts == 0 => Some(msg!("why-new")),
            (Reason::New, _) => Some(msg!("why-going-on")),
            (Reason::StepBack, _) => Some(msg!("why-step-back")),
            (Reason::WeakFacts, _) => Some(self.why_weak_facts(lesson)),
            (Reason::Harder, _) => Some(msg!("why-harder")),
            (Reason::Placement, _) => self.outcomes.is_empty().then(|| msg!("why-placement")),
        };
        let needs_teaching = choice.reason == Reason::Chosen || !standing.is_mastered();
        let teach = needs_teaching
            && choice.reason != Reason::Placement
            && self.taught.insert(lesson.id.clone());
        Some(Opening { why, teaching: teach.then(|| lesson.wording(self.language).clone()) })
    }

    fn why_weak_facts(&self, lesson: &Lesson) -> Message {
        let weak = self.progress.facts.weak().into_iter();
        let here =
            weak.filter(|fact| lesson.specs.iter().any(|spec| spec.has_room_for(*fact))).take(2);
        let products = here
            .map(Fact::factors)
            .map(|(a, b)| Arg::math(Expression::step(a, Operator::Times, b)));
        msg!("why-weak-facts", facts = Arg::list(products))
    }

    fn summary(&self, now: Moment) -> Event {
        let known = Knowledge {
            catalogue: self.catalogue,
            progress: &self.progress,
            today: now.date_naive(),
        };
        let start = sequencer::new_ground(known, Game::Twelve).filter(|_| self.plan.is_placement());
        Event::Summary(Summary {
            outcomes: self.outcomes.clone(),
            points: self.points,
            new_stars: self.progress.stars() - self.stars_at_start,
            streak: self.progress.streak(known.today),
            placed_at: start.map(|lesson| lesson.title(self.language).to_owned()),
        })
    }
}
