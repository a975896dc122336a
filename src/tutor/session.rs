//! A sitting: a line goes in, events come out.

use std::sync::Arc;

use rand::SeedableRng;
use serde_json::value::RawValue;

use super::attempting::Attempting;
use super::choice::{Choice, Knowledge};
use super::fitting::Fit;
use super::introduction::Introducer;
use super::route::Route;
use super::{Event, Plan, Posed, Summary};
use crate::lesson::{Catalogue, Lesson};
use crate::progress::{Attempt, Ids, Moment, Outcome, Progress, Reason, SittingId, Unfinished};
use crate::puzzle::{Aim, Dealer, Dealt, Dice, Fact, FactSet, Habit, Rule, View};
use crate::text::{Language, Message, msg};
use crate::typed::{Word, is_phrase};

pub struct Session {
    catalogue: Arc<Catalogue>,
    language: Language,
    progress: Progress,
    plan: Plan,
    length: usize,
    dealer: Dealer,
    dice: Dice,
    ids: Ids,
    sitting: SittingId,
    introducer: Introducer,
    unfinished: Vec<Unfinished>,
    /// The facts that this sitting has asked for.
    asked: FactSet,
    current: Option<Current>,
    outcomes: Vec<Outcome>,
    points: u32,
    stars_at_start: u32,
}

struct Current {
    choice: Choice,
    attempting: Attempting,
    rules_told: Vec<Rule>,
}

impl Session {
    /// The same seed, plan, progress, date and answers give the same puzzles, whatever the ids.
    pub fn new(
        catalogue: Arc<Catalogue>,
        language: Language,
        progress: Progress,
        plan: Plan,
        seed: u64,
        mut ids: Ids,
    ) -> Self {
        Self {
            catalogue,
            language,
            length: plan.length(),
            plan,
            dealer: Dealer::new(seed),
            dice: Dice::seed_from_u64(!seed),
            sitting: ids.sitting(),
            ids,
            introducer: Introducer::default(),
            unfinished: Vec::new(),
            asked: FactSet::default(),
            current: None,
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

    /// Takes up the puzzles that earlier sittings left, oldest first, when their turns come.
    pub fn resuming(mut self, unfinished: Vec<Unfinished>) -> Self {
        let mut left = unfinished.iter().filter(|left| self.catalogue.get(&left.lesson).is_some());
        if let Some(left) = left.rfind(|left| left.reason.is_sequenced()) {
            self.plan.go_back_to(Choice::new(&left.lesson, left.slot, left.reason));
        }
        Self { unfinished, ..self }
    }

    /// The first events. Every list of events ends with an `Ask` or with the `Summary`.
    pub fn start(&mut self, now: Moment) -> Vec<Event> {
        self.pose(now)
    }

    pub fn is_over(&self) -> bool {
        self.current.is_none()
    }

    /// Takes a typed line. `None` is the end of input, which is `quit`.
    pub fn hear(&mut self, line: Option<&str>, now: Moment) -> Vec<Event> {
        let line = line.filter(|line| !is_phrase(line, Word::Quit));
        let (Some(line), Some(mut current)) = (line, self.current.take()) else {
            return vec![self.summary(now)];
        };
        let (attempting, mut events) = (&mut current.attempting, Vec::new());
        attempting.pass_time(now);
        let aid_before = (attempting.effort.hints, attempting.effort.wrong_tries);
        let outcome = if is_phrase(line, Word::Hint) {
            events.extend([Event::Hint(attempting.hint()), attempting.ask(false)]);
            None
        } else if is_phrase(line, Word::Skip) {
            Some(Outcome::Skipped)
        } else {
            attempting.answer(line, &mut events)
        };
        if let Some(outcome) = outcome {
            events.extend(self.finish(current, outcome, now));
            events.extend(self.pose(now));
        } else {
            if aid_before != (attempting.effort.hints, attempting.effort.wrong_tries) {
                events.insert(0, Event::Unfinished(Box::new(current.unfinished())));
            }
            self.current = Some(current);
        }
        events
    }

    fn knowledge(&self, now: Moment) -> Knowledge<'_> {
        Knowledge { catalogue: &self.catalogue, progress: &self.progress, today: now.date_naive() }
    }

    fn finish(&mut self, current: Current, outcome: Outcome, now: Moment) -> Option<Event> {
        let Current { choice, mut attempting, rules_told } = current;
        let catalogue = Arc::clone(&self.catalogue);
        let lesson = catalogue.get(&choice.lesson)?;
        let was_mastered = self.progress.standing(&lesson.id).is_mastered();
        let left_before = self.knowledge(now).facts_left(lesson).len();
        let working = (outcome == Outcome::Shown).then(|| attempting.whole_answer().message);
        let mut attempt = Attempt {
            version: Attempt::VERSION,
            id: self.ids.attempt(),
            at: now,
            arrived: None,
            sitting: Some(self.sitting),
            lesson: lesson.id.clone(),
            slot: choice.slot,
            slots: lesson.slots(),
            reason: choice.reason,
            assignments: choice.assignments,
            puzzle: as_json(&attempting.dealt),
            answering: attempting.puzzle.answering(),
            tries: attempting.effort.tries,
            hints: attempting.effort.hints,
            answer_seen: attempting.effort.answer_seen,
            outcome,
            millis: attempting.effort.millis,
            facts: attempting.effort.facts,
            alone: attempting.lone_fact.is_some(),
            habits: if was_mastered { Vec::new() } else { Habit::right_in(&attempting.dealt) },
            rules_told,
            masters: false,
        };
        self.progress.add(&attempt);
        let known = self.knowledge(now);
        let (proven, left) = (known.standing(lesson).proven, known.facts_left(lesson));
        attempt.masters =
            !was_mastered && proven && left.is_empty() && outcome == Outcome::FirstTry;
        let tell_left =
            !was_mastered && choice.reason != Reason::Placement && left.len() < left_before;
        let facts_left = (tell_left && !attempt.masters).then(|| self.facts_to_go(&left));
        if attempt.masters {
            self.progress.master(&attempt);
        }
        self.outcomes.push(outcome);
        self.points += u32::from(attempting.points);
        let mastered = attempt.masters.then(|| lesson.title(self.language).to_owned());
        Some(Event::Done { attempt: Box::new(attempt), working, mastered, facts_left })
    }

    fn facts_to_go(&self, left: &[Fact]) -> Message {
        let can_gain = |fact: &Fact| self.progress.facts.record(*fact).can_gain_in(self.sitting);
        match left.len() {
            0 => msg!("facts-all-shown"),
            count if left.iter().any(can_gain) => msg!("facts-to-go", count = count),
            count => msg!("facts-next-time", count = count),
        }
    }

    fn pose(&mut self, now: Moment) -> Vec<Event> {
        let catalogue = Arc::clone(&self.catalogue);
        let known =
            Knowledge { catalogue: &catalogue, progress: &self.progress, today: now.date_naive() };
        let more = self.outcomes.len() < self.length;
        let choice = more.then(|| self.plan.next(known, self.sitting, &mut self.dice)).flatten();
        let dealt = choice.and_then(|choice| {
            let lesson = catalogue.get(&choice.lesson)?;
            Some((self.deal(lesson, &choice, now)?, lesson, choice))
        });
        let Some((attempting, lesson, choice)) = dealt else { return vec![self.summary(now)] };
        let known =
            Knowledge { catalogue: &catalogue, progress: &self.progress, today: now.date_naive() };
        let opening = self.introducer.opening(lesson, &choice, known, self.language);
        let rules_told = self.introducer.new_rules(&attempting.dealt, known);
        let counts_facts =
            !known.standing(lesson).is_mastered() && choice.reason != Reason::Placement;
        let posed = Posed {
            lesson: lesson.id.clone(),
            title: lesson.title(self.language).to_owned(),
            view: attempting.dealt.clone(),
            prompt: attempting.puzzle.prompt(),
            opening,
            rules: rules_told.iter().map(|rule| rule.told(&attempting.dealt)).collect(),
            resumed: !attempting.effort.is_unaided(),
            facts_left: Some(known.facts_left(lesson).len())
                .filter(|left| counts_facts && *left > 0),
            outcomes: self.outcomes[self.outcomes.len() / Posed::ROW * Posed::ROW..].to_vec(),
            number: self.outcomes.len() + 1,
            length: self.length,
            stars: self.progress.stars(),
        };
        let events = vec![Event::Puzzle(Box::new(posed)), attempting.ask(false)];
        self.current = Some(Current { choice, attempting, rules_told });
        events
    }

    fn deal(&mut self, lesson: &Lesson, choice: &Choice, now: Moment) -> Option<Attempting> {
        let mut dealt =
            self.deal_again(lesson, choice).or_else(|| self.deal_anew(lesson, choice))?;
        dealt.puzzle.teach_from(self.progress.facts.shown());
        let is_this = |left: &Unfinished| left.puzzle.get() == as_json(&dealt.puzzle.view()).get();
        let earlier = self.unfinished.iter().position(is_this).map(|at| self.unfinished.remove(at));
        dealt.puzzle.grade().facts.into_iter().for_each(|fact| self.asked.insert(fact));
        Some(Attempting::new(dealt, earlier.map(|left| left.effort).unwrap_or_default(), now))
    }

    /// The puzzle that was left at this place, unless the lesson has changed since.
    fn deal_again(&mut self, lesson: &Lesson, choice: &Choice) -> Option<Dealt> {
        let mut left = self.unfinished.iter();
        let left = left.rfind(|left| left.lesson == choice.lesson && left.slot == choice.slot)?;
        let mut again = lesson.specs.iter().filter_map(|spec| left.ticket.deal(spec));
        let puzzle = again.find(|puzzle| as_json(&puzzle.view()).get() == left.puzzle.get())?;
        self.dealer.remember(&*puzzle);
        Some(Dealt { puzzle, ticket: left.ticket.clone() })
    }

    fn deal_anew(&mut self, lesson: &Lesson, choice: &Choice) -> Option<Dealt> {
        let progress = &self.progress;
        let fit = Fit::new(lesson, choice, progress, (self.sitting, self.asked), &mut self.dice);
        let risk = |fact: Fact| 1.0 - progress.facts.strength(fact);
        // A teacher's puzzles come in the order in which they were written.
        let contrasts = if lesson.built_in { &lesson.specs[..] } else { &[] };
        let aim = Aim {
            level: fit.level,
            facts: &fit.facts,
            alone: fit.alone,
            ease: if fit.eased { Some(&risk) } else { None },
            habits: progress.habit_leads(&lesson.id).map(|leads| (leads, contrasts)),
        };
        self.dealer.deal_with_ticket(lesson.spec(choice.slot), &lesson.specs, aim)
    }

    fn summary(&self, now: Moment) -> Event {
        let known = self.knowledge(now);
        let open = if self.plan.is_placement() { Route::of(known).open() } else { Vec::new() };
        let start = open.into_iter().find(|lesson| !lesson.is_cross());
        Event::Summary(Summary {
            outcomes: self.outcomes.clone(),
            points: self.points,
            new_stars: self.progress.stars() - self.stars_at_start,
            streak: self.progress.streak(known.today),
            placed_at: start.map(|lesson| lesson.title(self.language).to_owned()),
        })
    }
}

impl Current {
    fn unfinished(&self) -> Unfinished {
        Unfinished {
            lesson: self.choice.lesson.clone(),
            slot: self.choice.slot,
            reason: self.choice.reason,
            puzzle: as_json(&self.attempting.dealt),
            ticket: self.attempting.ticket.clone(),
            effort: self.attempting.effort.clone(),
        }
    }
}

fn as_json(view: &View) -> Box<RawValue> {
    serde_json::value::to_raw_value(view).expect("a view is plain JSON")
}
