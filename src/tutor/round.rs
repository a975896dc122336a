//! The recall round: which fact comes next, and when a missed or slow one comes back.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::choice::{Choice, Knowledge, Task};
use super::route::Route;
use super::syllabus::{FactInReach, FactNeed, SURE, Syllabus};
use crate::fact::{Fact, FactSet};
use crate::lesson::Lesson;
use crate::progress::{Attempt, FactState, Facts, Outcome, Reason, SittingId};
use crate::puzzle::Dice;

/// Other questions between a missed or slow fact and its first return, and then its second.
const FIRST_GAP: usize = 3;
const SECOND_GAP: usize = 7;
/// Facts that are being taught at one time, and facts that are waiting to return.
const TAUGHT_AT_ONCE: usize = 3;
const MOST_WAITING: usize = 6;
/// However much is owed, this many new facts get their turn, so that a stuck child keeps moving.
const LEAST_NEW: usize = 4;
/// However slow the child, this many of the facts that they need are begun.
const LEAST_BEGUN: usize = 2;
/// Stubborn facts in one round.
const MOST_STUBBORN: usize = 3;
/// Nothing hard is begun while the share that is right first time is below this.
const LEAST_SUCCESS: f64 = 0.78;
/// Below this, the facts in between are the surest ones, whatever they are worth.
const GOING_BADLY: f64 = 0.75;
/// A round is taken to begin with this many right, so that one early miss holds nothing up.
const GOOD_START: usize = 3;
/// A round with nothing to teach ends at either of these.
const SHORT_QUESTIONS: usize = 14;
const SHORT_MILLIS: u64 = 40_000;
/// A fact that is asked to keep the rhythm should come at once with this chance.
const LIKELY: f64 = 0.8;
/// How often a fluent fact is asked as a taking away or a division.
const BACKWARDS_SHARE: f64 = 0.4;

pub struct Round {
    sitting: SittingId,
    /// `None` for a round that goes on until it is stopped.
    limit_millis: Option<u64>,
    used_millis: u64,
    /// In order.
    asked: Vec<Fact>,
    /// The last of them, if it was only asked to keep the rhythm.
    in_between: Option<FactInReach>,
    has_missed_an_easy_one: bool,
    /// Whether the last of them took away or divided. After a miss of that sort there are no more.
    is_backwards: bool,
    has_missed_backwards: bool,
    right: usize,
    misses_running: usize,
    waiting: Vec<Return>,
    /// The facts that have had their returns, or are waiting for them.
    taught: FactSet,
    /// How many facts were asked because they needed it, and how many of those were new or stubborn.
    begun: usize,
    new: usize,
    stubborn: usize,
}

struct Return {
    fact: Fact,
    /// The count of questions asked by which it is due.
    at: usize,
    is_first: bool,
}

impl Round {
    pub fn new(sitting: SittingId, limit_millis: Option<u64>) -> Self {
        Self {
            sitting,
            limit_millis,
            used_millis: 0,
            asked: Vec::new(),
            in_between: None,
            has_missed_an_easy_one: false,
            is_backwards: false,
            has_missed_backwards: false,
            right: 0,
            misses_running: 0,
            waiting: Vec::new(),
            taught: FactSet::default(),
            begun: 0,
            new: 0,
            stubborn: 0,
        }
    }

    /// Whether there was more to it than keeping known facts fresh.
    pub fn was_long(&self) -> bool {
        self.used_millis > 2 * SHORT_MILLIS
    }

    pub fn next(&mut self, known: Knowledge<'_>, dice: &mut Dice) -> Option<Choice> {
        let route = Route::of(known);
        let syllabus = Syllabus::of(known, &route, self.sitting);
        let fact = self.choose(known, &syllabus, dice)?;
        let lesson = syllabus.lesson_for(fact)?;
        self.asked.push(fact);
        self.is_backwards = known.state(fact) == FactState::Fluent
            && !self.has_missed_backwards
            && !self.taught.contains(fact)
            && dice.random_bool(BACKWARDS_SHARE)
            && can_go_backwards(fact, known, &route);
        let task = if self.is_backwards { Task::Backwards(fact) } else { Task::Pair(fact) };
        Some(Choice::new(&lesson.id, task, Reason::Round))
    }

    /// Takes the end of a question, and the time that the sitting counts for it.
    pub fn note(&mut self, attempt: &Attempt, facts: &Facts, millis: u64) {
        self.used_millis += millis;
        let Some(&fact) = self.asked.last() else { return };
        let is_right = attempt.outcome == Outcome::FirstTry;
        let is_slow = facts.was_slow(attempt);
        self.right += usize::from(is_right);
        self.misses_running = if is_right { 0 } else { self.misses_running + 1 };
        self.has_missed_an_easy_one |= !is_right && self.in_between.is_some();
        self.has_missed_backwards |= !is_right && self.is_backwards;
        let was_expected_slow = self.in_between.is_some_and(|easy| easy.recall < LIKELY);
        let now = self.asked.len();
        if let Some(at) = self.waiting.iter().position(|waiting| waiting.fact == fact) {
            if self.waiting.remove(at).is_first {
                let gap = if is_right { SECOND_GAP } else { FIRST_GAP + 1 };
                self.waiting.push(Return { fact, at: now + gap, is_first: false });
            }
        } else if (!is_right || (is_slow && !was_expected_slow)) && !self.taught.contains(fact) {
            self.taught.insert(fact);
            self.waiting.push(Return { fact, at: now + FIRST_GAP, is_first: true });
        }
        self.waiting.sort_by_key(|waiting| waiting.at);
    }

    fn choose(
        &mut self,
        known: Knowledge<'_>,
        syllabus: &Syllabus<'_>,
        dice: &mut Dice,
    ) -> Option<Fact> {
        self.in_between = None;
        // A lesson can go out of reach in the middle of a round.
        self.waiting.retain(|waiting| syllabus.lesson_for(waiting.fact).is_some());
        let room = self.room_in_questions();
        if room == 0 {
            return None;
        }
        if let Some(fact) = self.returning(room) {
            return Some(fact);
        }
        let has_room = room > self.waiting.len() + 1;
        let needed = self.needed(syllabus).filter(|_| has_room);
        let has_had_enough =
            self.asked.len() >= SHORT_QUESTIONS || self.used_millis >= SHORT_MILLIS;
        if needed.is_none()
            && self.waiting.is_empty()
            && has_had_enough
            && self.limit_millis.is_some()
        {
            return None;
        }
        if needed.is_none_or(|(fact, _)| !self.is_ready_for(fact, syllabus)) {
            if let Some(easy) = self.easy(known, syllabus, dice) {
                self.in_between = Some(easy);
                return Some(easy.fact);
            }
            // With nothing easy to put between, facts return as soon as they can.
            let waiting = self.waiting.iter().find(|waiting| !self.was_just_asked(waiting.fact, 1));
            if let Some(waiting) = waiting.filter(|_| needed.is_none() || self.is_full()) {
                return Some(waiting.fact);
            }
        }
        if let Some((fact, need)) = needed {
            self.begun += 1;
            self.new += usize::from(need == FactNeed::New);
            self.stubborn += usize::from(need == FactNeed::Stubborn);
            return Some(fact);
        }
        let must_go_on = !has_had_enough || self.limit_millis.is_none();
        let all = syllabus.facts.iter().map(|candidate| candidate.fact);
        all.min_by_key(|fact| known.progress.facts.record(*fact).last_met).filter(|_| must_go_on)
    }

    /// How many more questions there is time for, at this child's pace.
    fn room_in_questions(&self) -> usize {
        let Some(limit) = self.limit_millis else { return usize::MAX };
        let pace = (self.used_millis + 8_000) / (self.asked.len() as u64 + 2);
        let room = limit.saturating_sub(self.used_millis).div_ceil(pace) as usize;
        if self.begun < LEAST_BEGUN && room > 0 { room.max(4 * FIRST_GAP) } else { room }
    }

    fn returning(&self, room: usize) -> Option<Fact> {
        let first = self.waiting.first()?;
        // After two misses running the child gets an easy one, unless a fact has waited long enough.
        let due_at = first.at + usize::from(self.misses_running >= 2);
        let is_last_chance = room <= self.waiting.len() && !self.was_just_asked(first.fact, 2);
        (due_at <= self.asked.len() || is_last_chance).then_some(first.fact)
    }

    fn needed(&self, syllabus: &Syllabus<'_>) -> Option<(Fact, FactNeed)> {
        let is_new_ones_turn = self.new < LEAST_NEW && self.begun > self.new;
        let is_stubborn_ones_turn =
            self.stubborn < MOST_STUBBORN && self.begun >= 3 * self.stubborn + 2;
        let order = [
            (FactNeed::New, is_new_ones_turn),
            (FactNeed::Owed, true),
            (FactNeed::Stubborn, is_stubborn_ones_turn),
            (FactNeed::Due, true),
            (FactNeed::New, true),
            (FactNeed::Stubborn, self.stubborn < MOST_STUBBORN),
        ];
        let mut needs = order.into_iter().filter(|(_, is_wanted)| *is_wanted);
        needs.find_map(|(need, _)| Some((*syllabus.needing(need).first()?, need)))
    }

    fn is_full(&self) -> bool {
        let being_taught = self.waiting.iter().filter(|waiting| waiting.is_first).count();
        being_taught >= TAUGHT_AT_ONCE || self.waiting.len() >= MOST_WAITING
    }

    /// Whether the child would still be mostly right, with this fact and all that must return. A round
    /// opens with an easy one.
    fn is_ready_for(&self, fact: Fact, syllabus: &Syllabus<'_>) -> bool {
        let to_come =
            self.waiting.iter().map(|waiting| (waiting.fact, 1 + usize::from(waiting.is_first)));
        let mut right = (self.right + GOOD_START) as f64;
        let mut asked = self.asked.len() + GOOD_START;
        for (fact, times) in to_come.chain([(fact, 2)]) {
            let candidate = syllabus.facts.iter().find(|one| one.fact == fact);
            right += times as f64 * candidate.map_or(0.0, |one| one.success);
            asked += times;
        }
        !self.asked.is_empty()
            && self.misses_running < 2
            && !self.is_full()
            && right / asked as f64 >= LEAST_SUCCESS
    }

    /// A fact that the child should get right: if possible at once, and of those the one that is
    /// most worth asking.
    fn easy(
        &self,
        known: Knowledge<'_>,
        syllabus: &Syllabus<'_>,
        dice: &mut Dice,
    ) -> Option<FactInReach> {
        let facts = &known.progress.facts;
        let is_going_badly = ((self.right + GOOD_START) as f64)
            < GOING_BADLY * (self.asked.len() + GOOD_START) as f64;
        // When even the easy products go wrong, sums come in between.
        let sums =
            syllabus.left_behind.iter().filter(|_| self.has_missed_an_easy_one && is_going_badly);
        let mut easy: Vec<(usize, &FactInReach)> =
            syllabus.facts.iter().chain(sums).enumerate().collect();
        easy.retain(|(_, one)| {
            (one.fact.operation() == syllabus.operation || one.recall < LIKELY || is_going_badly)
                && one.success >= SURE
                && !self.waiting.iter().any(|waiting| waiting.fact == one.fact)
                && !self.was_just_asked(one.fact, FIRST_GAP)
        });
        easy.shuffle(dice);
        let lately = &self.asked[self.asked.len().saturating_sub(100)..];
        let best = easy.into_iter().min_by_key(|(place, one)| {
            let times_asked = lately.iter().filter(|fact| **fact == one.fact).count();
            let record = facts.record(one.fact);
            let is_slow = one.recall < LIKELY && record.met.is_some();
            // However easy a fact, a star waits for it, and only asking it alone shows its speed.
            let turn = match record.usual_millis() {
                _ if one.fact.operation() != syllabus.operation => (false, 0),
                None => (one.is_passed_over, *place),
                Some(_) => (true, usize::MAX),
            };
            let doubt =
                if is_going_badly { (20.0 * (1.0 - facts.accuracy(one.fact))) as usize } else { 0 };
            (times_asked + usize::from(is_slow) + doubt, turn, -one.worth(0.0))
        });
        best.map(|(_, candidate)| *candidate)
    }

    fn was_just_asked(&self, fact: Fact, questions: usize) -> bool {
        self.asked.iter().rev().take(questions).any(|asked| *asked == fact)
    }
}

/// Whether the child has come to a lesson that takes this fact away, or divides it, and is
/// managing there.
fn can_go_backwards(fact: Fact, known: Knowledge<'_>, route: &Route<'_>) -> bool {
    // A focus leaves out the lessons that are not on facts, so nothing waits for those.
    let is_ready_in_focus = |lesson: &Lesson| {
        let mut before = lesson.after.iter().filter_map(|id| known.catalogue.get(id));
        known.progress.focus.is_some() && before.all(|it| !it.is_on_facts() || route.is_behind(it))
    };
    known.catalogue.course().any(|lesson| {
        let standing = known.standing(lesson);
        (route.is_behind(lesson) || route.is_ready(lesson) || is_ready_in_focus(lesson))
            && 2 * standing.first_try + 1 >= standing.attempts
            && lesson.specs.iter().any(|spec| spec.asks_backwards(fact))
    })
}
