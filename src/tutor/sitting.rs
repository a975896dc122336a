//! A sitting: a line goes in, events come out.

use std::sync::Arc;

use rand::SeedableRng;

use super::attempting::{Attempting, Manner};
use super::choice::{Choice, Knowledge, Task};
use super::dealing::{Dealing, as_json};
use super::event::Phase;
use super::guide::Guide;
use super::introduction::Introducer;
use super::news::Winnings;
use super::sequencer::next_lesson;
use super::teaching::{Instructor, Teaching, approach_in, picture_for};
use super::{Event, Plan, Posed, Summary, WorkedExample, placement, rated};
use crate::lesson::{Catalogue, Lesson};
use crate::progress::{
    Attempt, Effort, Ids, Moment, Outcome, Progress, Reason, SittingId, Support, Unfinished,
};
use crate::puzzle::{Dice, Fact, FactMarks, Habit, Kind, Rule, Spec};
use crate::school::AssignmentId;
use crate::text::{Language, Message, msg};
use crate::typed::{Word, is_phrase};

pub struct Sitting {
    catalogue: Arc<Catalogue>,
    language: Language,
    progress: Progress,
    plan: Plan,
    dealing: Dealing,
    dice: Dice,
    ids: Ids,
    sitting: SittingId,
    introducer: Introducer,
    instructor: Instructor,
    /// The puzzle that waits while its lesson is taught.
    postponed: Option<Choice>,
    winnings_at_start: Option<Winnings>,
    current: Option<Current>,
    outcomes: Vec<Outcome>,
    /// The count of outcomes when questions last gave way to puzzles, or puzzles to questions.
    part_began_at: usize,
    is_in_questions: bool,
    /// Whether the last answer ended a placement.
    has_just_placed: bool,
    points: u32,
    stars_at_start: u32,
}

struct NextPuzzle {
    choice: Choice,
    attempting: Attempting,
    example: Option<WorkedExample>,
}

struct Current {
    choice: Choice,
    attempting: Attempting,
    rules_told: Vec<Rule>,
    /// Whether there was teaching to read before the puzzle.
    had_reading: bool,
    /// As it was dealt, for the ladder.
    hand_rating: i32,
}

impl Sitting {
    /// The same seed, plan, progress, date and answers give the same puzzles, whatever the ids. An
    /// answer's time is part of it.
    pub fn new(
        catalogue: Arc<Catalogue>,
        language: Language,
        progress: Progress,
        plan: Plan,
        seed: u64,
        mut ids: Ids,
    ) -> Self {
        let sitting = ids.sitting();
        Self {
            catalogue,
            language,
            plan,
            dealing: Dealing::new(seed, sitting),
            dice: Dice::seed_from_u64(!seed),
            sitting,
            ids,
            introducer: Introducer::default(),
            instructor: Instructor { is_attended: false, has_taught_again: false },
            postponed: None,
            winnings_at_start: None,
            current: None,
            outcomes: Vec::new(),
            part_began_at: 0,
            is_in_questions: false,
            has_just_placed: false,
            points: 0,
            stars_at_start: progress.stars(),
            progress,
        }
    }

    /// Takes up the puzzles that earlier sittings left, oldest first, when their turns come.
    pub fn resuming(mut self, unfinished: Vec<Unfinished>) -> Self {
        let mut left = unfinished.iter().filter(|left| self.catalogue.get(&left.lesson).is_some());
        if let Some(left) = left.rfind(|left| left.reason.is_sequenced()) {
            self.plan.go_back_to(Choice::new(&left.lesson, Task::Slot(left.slot), left.reason));
        }
        self.dealing.unfinished = unfinished;
        self
    }

    /// Says whether a child is there in person, who is then taught before a teacher's written-out
    /// puzzles too.
    pub fn attended(mut self, is_attended: bool) -> Self {
        self.instructor.is_attended = is_attended;
        self
    }

    /// The first events. Every list of events ends with an `Ask` or with the `Summary`.
    pub fn start(&mut self, now: Moment) -> Vec<Event> {
        self.winnings_at_start = Some(Winnings::of(self.knowledge(now)));
        self.pose(now)
    }

    /// For homework that is no longer asked for. The puzzle in hand can still be finished.
    pub fn stop_homework(&mut self, stopped: &[AssignmentId]) {
        self.plan.stop_homework(stopped);
        self.postponed.take_if(|choice| choice.is_only_for(stopped));
    }

    pub fn is_over(&self) -> bool {
        self.current.is_none()
    }

    /// Takes a typed line, and the thinking time if the front end measured it. `None` is the end of
    /// input, which is `quit`.
    pub fn hear(
        &mut self,
        line: Option<&str>,
        thinking_millis: Option<u64>,
        now: Moment,
    ) -> Vec<Event> {
        let line = line.filter(|line| !is_phrase(line, Word::Quit));
        let (Some(line), Some(mut current)) = (line, self.current.take()) else {
            return vec![self.summary(now)];
        };
        let attempting = &mut current.attempting;
        let mut events = Vec::new();
        attempting.pass_time(now, thinking_millis);
        let aid_before = (attempting.effort.hints, attempting.effort.wrong_tries);
        if let Some(outcome) = attempting.hear(line, &mut events) {
            events.extend(self.finish(current, outcome, now));
            events.extend(self.pose(now));
            return events;
        }
        let was_aided = aid_before != (attempting.effort.hints, attempting.effort.wrong_tries);
        // These go on with another puzzle.
        let is_dropped = current.choice.guided
            || matches!(current.choice.reason, Reason::Placement | Reason::Ladder);
        if was_aided && !is_dropped {
            events.insert(0, Event::Unfinished(Box::new(current.unfinished())));
        }
        self.current = Some(current);
        events
    }

    fn knowledge(&self, now: Moment) -> Knowledge<'_> {
        Knowledge { catalogue: &self.catalogue, progress: &self.progress, today: now.date_naive() }
    }

    fn finish(&mut self, mut current: Current, outcome: Outcome, now: Moment) -> Option<Event> {
        let catalogue = Arc::clone(&self.catalogue);
        let lesson = catalogue.get(&current.choice.lesson)?;
        let was_mastered = self.progress.standing(&lesson.id).is_mastered();
        let left_before = self.knowledge(now).facts_left(lesson).len();
        let working = current.attempting.working(outcome);
        let view = current.attempting.dealt.clone();
        self.outcomes.push(outcome);
        self.points += u32::from(current.attempting.points);

        let mut attempt = self.attempt_of(current, lesson, outcome, now);
        self.progress.add(&attempt);
        self.plan.note(&mut attempt, &view, &self.progress.facts);
        self.has_just_placed = false;
        if let Some(step) = &mut attempt.placement {
            step.last = placement::next_lesson(&catalogue, &self.progress.placed).is_none();
            self.progress.placed.is_under_way = !step.last;
            self.has_just_placed = step.last;
        }

        let known = self.knowledge(now);
        let left = known.facts_left(lesson);
        attempt.masters = !was_mastered
            && known.standing(lesson).proven
            && left.is_empty()
            && outcome == Outcome::FirstTry
            && !attempt.guided
            && !matches!(attempt.reason, Reason::Check | Reason::Ladder);
        let tell_left = !was_mastered && attempt.fills_a_slot() && left.len() < left_before;
        let facts_left = (tell_left && !attempt.masters).then(|| self.facts_to_go(&left));
        if attempt.masters {
            self.progress.master(&attempt);
        }
        let mastered = attempt.masters.then(|| lesson.title(self.language).to_owned());
        Some(Event::Done { attempt: Box::new(attempt), working, mastered, facts_left })
    }

    fn attempt_of(
        &mut self,
        Current { choice, attempting, rules_told, had_reading, hand_rating }: Current,
        lesson: &Lesson,
        outcome: Outcome,
        now: Moment,
    ) -> Attempt {
        let view = &attempting.dealt;
        // A row or a missing card takes more than the fact, and so may reading the teaching.
        let is_plain = matches!(view.kind, Kind::TwelveTotal | Kind::Sum);
        let may_be_reading =
            had_reading && !self.progress.facts.is_quick(attempting.thinking_millis());
        let follows_habits =
            choice.reason.is_a_lessons_own() && !self.progress.standing(&lesson.id).is_mastered();
        let ladder = choice.rating().map(|before| {
            self.progress.rating.after(before, hand_rating, outcome == Outcome::FirstTry)
        });
        let is_together = attempting.guide.is_some();
        Attempt {
            version: Attempt::VERSION,
            id: self.ids.attempt(),
            at: now,
            arrived: None,
            sitting: Some(self.sitting),
            lesson: lesson.id.clone(),
            slot: choice.slot(),
            slots: lesson.slots(),
            edition: lesson.edition(),
            reason: choice.reason,
            assignments: choice.assignments,
            puzzle: as_json(view),
            answering: attempting.puzzle.answering(),
            tries: attempting.effort.tries,
            hints: attempting.effort.hints,
            answer_seen: attempting.effort.answer_seen,
            outcome,
            millis: attempting.effort.millis,
            thinking_millis: attempting.effort.thinking_millis,
            facts: if is_together { FactMarks::default() } else { attempting.effort.facts },
            alone: attempting.lone_fact.is_some() && is_plain && !may_be_reading,
            habits: if follows_habits { Habit::right_in(view) } else { Vec::new() },
            rules_told,
            masters: false,
            guided: choice.guided,
            placement: choice.placement,
            check: None,
            ladder,
        }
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
        self.next_puzzle(now).unwrap_or_else(|| vec![self.summary(now)])
    }

    fn next_puzzle(&mut self, now: Moment) -> Option<Vec<Event>> {
        if self.plan.length().is_some_and(|length| self.outcomes.len() >= length) {
            return None;
        }
        let catalogue = Arc::clone(&self.catalogue);
        let NextPuzzle { choice, attempting, example } = self.choose(now)?;
        let known =
            Knowledge { catalogue: &catalogue, progress: &self.progress, today: now.date_naive() };
        let lesson = catalogue.get(&choice.lesson)?;
        let view = &attempting.dealt;
        let opening = self.introducer.opening(lesson, &choice, known, self.language);
        let mut rules_told = self.introducer.new_rules(view, choice.reason, known);
        if let Some(example) = &example {
            rules_told.extend(self.introducer.new_rules(&example.view, choice.reason, known));
            rules_told.sort_by_key(|rule| *rule as u8);
            rules_told.dedup();
        }
        let (picture, fade) = match &attempting.guide {
            Some(guide) => (guide.first_words.picture.clone(), 0),
            None => picture_for(view, lesson, choice.reason, known)
                .map_or((None, 0), |(picture, fade)| (Some(picture), fade)),
        };
        if self.is_in_questions != choice.reason.is_question() {
            self.is_in_questions = choice.reason.is_question();
            self.part_began_at = self.outcomes.len();
        }

        let in_part = &self.outcomes[self.part_began_at..];
        let number = self.outcomes.len() + 1;
        let counts_facts =
            !known.standing(lesson).is_mastered() && choice.reason.is_a_lessons_own();
        let had_reading = !rules_told.is_empty()
            || opening.as_ref().is_some_and(|opening| opening.has_teaching_to_read());
        let posed = Posed {
            lesson: lesson.id.clone(),
            title: lesson.title(self.language).to_owned(),
            part: self.part_of(&choice),
            view: view.clone(),
            prompt: attempting.puzzle.prompt(),
            opening,
            example,
            guided: choice.guided,
            guidance: attempting
                .guide
                .as_ref()
                .map(|guide| (guide.first_words.message.clone(), guide.cards.clone())),
            picture,
            fade,
            rating: choice.rating(),
            notices: view.house_notices_for(self.progress.has(Support::NumberCards)),
            rules: rules_told.iter().map(|rule| rule.told(view)).collect(),
            resumed: !attempting.effort.is_unaided(),
            facts_left: Some(known.facts_left(lesson).len())
                .filter(|left| counts_facts && *left > 0),
            outcomes: in_part[in_part.len() / Posed::ROW * Posed::ROW..].to_vec(),
            number,
            length: self.plan.length().unwrap_or(number + self.plan.puzzles_to_come()),
            is_length_fixed: self.plan.length().is_some(),
            stars: self.progress.stars(),
        };
        let events = vec![Event::Puzzle(Box::new(posed)), attempting.ask(false)];
        let hand_rating = choice.rating().map_or(0, |_| rated::rating_of(&*attempting.puzzle));
        self.current = Some(Current { choice, attempting, rules_told, had_reading, hand_rating });
        Some(events)
    }

    /// The plan's next puzzle, or first the teaching for it.
    fn choose(&mut self, now: Moment) -> Option<NextPuzzle> {
        let catalogue = Arc::clone(&self.catalogue);
        let known =
            Knowledge { catalogue: &catalogue, progress: &self.progress, today: now.date_naive() };
        let choice = match self.postponed.take() {
            Some(postponed) => postponed,
            None => self.plan.next(known, self.sitting, &mut self.dice)?,
        };
        let lesson = catalogue.get(&choice.lesson)?;
        let is_planned = matches!(choice.task, Task::Teaching(_));
        let is_wanted = self.instructor.should_teach(lesson, &choice, known)
            && self.plan.has_room_to_teach(self.outcomes.len())
            && !self.dealing.was_left(&choice);
        let teaching = (is_planned || is_wanted)
            .then(|| self.instructor.teach(lesson, choice.slot(), known, &mut self.dice));
        let Some(Teaching { example, together, way }) = teaching.flatten() else {
            if is_planned {
                return self.choose(now);
            }
            let (dealt, effort) = self.dealing.deal(lesson, &choice, known, &mut self.dice)?;
            let attempting = Attempting::new(dealt, effort, self.manner_of(&choice), now);
            return Some(NextPuzzle { choice, attempting, example: None });
        };
        let mut attempting = Attempting::new(together, Effort::default(), Manner::Puzzle, now);
        attempting.guide = Some(Guide::new(&*attempting.puzzle, approach_in(lesson, known), way));
        if !lesson.specs.iter().any(Spec::is_fixed) {
            self.dealing.remember(&example.view);
            self.dealing.remember(&attempting.dealt);
        }
        let teaching = choice.teaching();
        self.plan.make_room_to_teach();
        self.postponed = Some(choice).filter(|_| !is_planned);
        Some(NextPuzzle { choice: teaching, attempting, example: Some(example) })
    }

    fn manner_of(&self, choice: &Choice) -> Manner {
        if let Some(check) = self.plan.as_check() {
            return Manner::Check { millis: check.millis() };
        }
        let facts = &self.progress.facts;
        match (choice.reason, &choice.task) {
            // A way to a slow fact is shown once in a sitting.
            (Reason::Round, Task::Pair(fact) | Task::Backwards(fact))
                if facts.record(*fact).trouble_in != Some(self.sitting) =>
            {
                Manner::Question { slow_after_millis: Some(facts.quick_millis()) }
            }
            (Reason::Round | Reason::Placement, _) => Manner::Question { slow_after_millis: None },
            _ => Manner::Puzzle,
        }
    }

    fn part_of(&self, choice: &Choice) -> Phase {
        let in_part = &self.outcomes[self.part_began_at..];
        let pile = in_part.iter().filter(|outcome| **outcome != Outcome::Skipped).count();
        match (self.plan.as_check(), choice.reason) {
            (Some(check), _) => {
                let (number, of) = check.place();
                Phase::Check { seconds: check.seconds, is_practice: choice.guided, number, of }
            }
            (_, Reason::Round) => Phase::Round { pile },
            (_, Reason::Placement) => Phase::Placement { pile },
            _ => Phase::Puzzles,
        }
    }

    fn summary(&self, now: Moment) -> Event {
        let known = self.knowledge(now);
        let start = if self.has_just_placed { next_lesson(known) } else { None };
        Event::Summary(Summary {
            outcomes: self.outcomes.clone(),
            points: self.points,
            new_stars: self.progress.stars() - self.stars_at_start,
            streak: self.progress.streak(known.today),
            placed_at: start.map(|lesson| lesson.title(self.language).to_owned()),
            news: self
                .winnings_at_start
                .as_ref()
                .map(|before| Winnings::of(known).news_since(before, self.language))
                .unwrap_or_default(),
            is_a_check: self.plan.as_check().is_some(),
            sheet: self.plan.as_check().and_then(|check| check.sheet()),
        })
    }
}

impl Current {
    fn unfinished(&self) -> Unfinished {
        Unfinished {
            lesson: self.choice.lesson.clone(),
            slot: self.choice.slot(),
            reason: self.choice.reason,
            puzzle: as_json(&self.attempting.dealt),
            ticket: self.attempting.ticket.clone(),
            effort: self.attempting.effort.clone(),
        }
    }
}
