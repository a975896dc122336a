//! A child's way through the course: what lies behind them, and what is open next.

use super::choice::Knowledge;
use super::placement::{LessonIdSet, Sampled, prerequisites};
use crate::fact::{Fact, Operation};
use crate::lesson::{Lesson, LessonId};
use crate::progress::{ChosenStart, FactState};

/// Lessons for children no older than this are behind a child who has reached the times tables.
const FIRST_COURSE_AGE: i64 = 7;
/// After this many misses in a lesson, another open one gets a turn.
const PATIENCE: usize = 6;
/// This many facts that will not stick, or a quarter of a lesson's, hold back no later lesson.
const STUBBORN_FACTS: usize = 2;
/// Nor does a lesson that has had this many days and answers, with half of them right.
const FAIR_DAYS: usize = 4;
const FAIR_ANSWERS: usize = 20;
/// A lesson that waits only for its facts gives way after this many hands. The round has the facts.
const HANDS_WHILE_WAITING: usize = 6;
/// This many of a lesson's facts going badly show that it was passed over by mistake.
const FACTS_THAT_TELL: usize = 3;
/// The tables are secure with no more than this many of their 66 facts missed or slow.
const SHAKY_FACTS_ALLOWED: usize = 6;

pub struct Route<'a> {
    known: Knowledge<'a>,
    passed_over: LessonIdSet<'a>,
    /// Those that a later lesson need not wait for.
    behind: LessonIdSet<'a>,
}

impl<'a> Route<'a> {
    pub fn of(known: Knowledge<'a>) -> Self {
        let passed_over = match chosen_start(known) {
            Some((start, first)) => passed_by_teacher(start, first, known),
            None => passed_by_tutor(known),
        };
        let mut route = Self { known, behind: passed_over.clone(), passed_over };
        for lesson in known.catalogue.course() {
            if route.is_done(lesson) || route.has_had_its_turn(lesson) {
                route.behind.insert(&lesson.id);
            }
        }
        route
    }

    pub fn is_passed_over(&self, lesson: &Lesson) -> bool {
        self.passed_over.contains(&lesson.id)
    }

    pub fn is_behind(&self, lesson: &Lesson) -> bool {
        self.behind.contains(&lesson.id)
    }

    /// Whether its prerequisites are behind the child.
    pub fn is_ready(&self, lesson: &Lesson) -> bool {
        lesson.after.iter().all(|id| self.behind.contains(id))
    }

    pub fn is_above_age(&self, lesson: &Lesson) -> bool {
        let placed = &self.known.progress.placed;
        let years_since = placed.on.and_then(|on| self.known.today.years_since(on)).unwrap_or(0);
        let age = placed.age.filter(|_| chosen_start(self.known).is_none());
        age.is_some_and(|age| youngest(lesson) > age + i64::from(years_since))
    }

    /// Mastered, or all but a few stubborn facts, which come back by themselves.
    pub fn is_done(&self, lesson: &Lesson) -> bool {
        let standing = self.known.standing(lesson);
        if standing.is_mastered() {
            return true;
        }
        // One fact that is missed in every round can keep a lesson's evidence down for ever.
        let is_proven = standing.proven || (lesson.is_on_facts() && standing.days >= FAIR_DAYS);
        let stubborn = STUBBORN_FACTS.max(lesson.facts().len() / 4);
        is_proven && self.were_all_asked(lesson) && self.known.facts_left(lesson).len() <= stubborn
    }

    fn has_had_its_turn(&self, lesson: &Lesson) -> bool {
        let standing = self.known.standing(lesson);
        standing.days >= FAIR_DAYS
            && standing.answered() >= FAIR_ANSWERS
            && 2 * standing.right() >= standing.answered()
            && self.were_all_asked(lesson)
    }

    fn were_all_asked(&self, lesson: &Lesson) -> bool {
        lesson.facts().iter().all(|fact| self.known.progress.facts.record(*fact).met.is_some())
    }

    /// The lessons that the child is ready for, from the bottom up. Those above their age wait for
    /// the rest, and those that were passed over come last.
    pub fn open(&self) -> Vec<&'a Lesson> {
        let undone = self.known.catalogue.course().filter(|lesson| !self.is_done(lesson));
        let (mut passed_over, mut ahead): (Vec<&Lesson>, Vec<&Lesson>) =
            undone.partition(|lesson| self.is_passed_over(lesson));
        ahead.retain(|lesson| self.is_ready(lesson));
        ahead.sort_by_key(|lesson| {
            let standing = self.known.standing(lesson);
            let is_waiting = standing.proven && standing.attempts >= HANDS_WHILE_WAITING;
            let turns = (standing.attempts - standing.first_try) / PATIENCE;
            (self.is_above_age(lesson), is_waiting, turns)
        });
        let age = self.known.progress.placed.age.unwrap_or(0).max(FIRST_COURSE_AGE + 1);
        passed_over.retain(|lesson| oldest(lesson) >= age);
        ahead.extend(passed_over);
        if ahead.iter().any(|lesson| lesson.waits_for_tables()) && !self.are_tables_secure() {
            let chosen = chosen_start(self.known).map(|(start, _)| &start.lesson);
            ahead.retain(|lesson| !lesson.waits_for_tables() || chosen == Some(&lesson.id));
        }
        ahead
    }

    fn are_tables_secure(&self) -> bool {
        let mut tables = self.known.catalogue.course().filter(|lesson| lesson.is_table());
        let shaky = Fact::all(Operation::Times).filter(|fact| is_shaky(*fact, self.known));
        tables.all(|table| self.is_passed_over(table) || self.is_done(table))
            && shaky.count() <= SHAKY_FACTS_ALLOWED
    }
}

pub fn youngest(lesson: &Lesson) -> i64 {
    lesson.ages.map_or(0, |(youngest, _)| youngest)
}

pub fn oldest(lesson: &Lesson) -> i64 {
    lesson.ages.map_or(0, |(_, oldest)| oldest)
}

/// A young child may rightly count a sum, but a table is to be known by heart.
fn is_shaky(fact: Fact, known: Knowledge<'_>) -> bool {
    match known.state(fact) {
        FactState::Missed => true,
        FactState::Slow => fact.operation() == Operation::Times,
        _ => false,
    }
}

/// A teacher's choice stands until the child takes a placement.
pub fn chosen_start(known: Knowledge<'_>) -> Option<(&ChosenStart, &Lesson)> {
    let start = known.progress.start.as_ref()?;
    let first = known.catalogue.course().find(|lesson| lesson.id == start.lesson)?;
    (known.progress.placed.last_attempt <= start.after).then_some((start, first))
}

fn passed_by_teacher<'a>(
    start: &ChosenStart,
    first: &'a Lesson,
    known: Knowledge<'a>,
) -> LessonIdSet<'a> {
    // A teacher may send a child back, so what was reached until then opens nothing.
    let mut passed = prerequisites(known.catalogue, |lesson| {
        let is_reached = known.standing(lesson).mastered_on > Some(start.on);
        lesson.id == first.id || (is_reached && !lesson.is_cross())
    });
    let earlier = known.catalogue.course().take_while(|lesson| lesson.id != first.id);
    passed.extend(earlier.filter(|one| !one.is_cross() || first.is_cross()).map(|one| &one.id));
    for lesson in known.catalogue.course() {
        if known.standing(lesson).last_met > start.after && is_found_hard(lesson, known) {
            passed.remove(&lesson.id);
        }
    }
    passed
}

/// What the child was seen to do, what that stands on, and what they have outgrown with no sign of
/// a gap under it. The cross is a game to learn, and is never passed over.
fn passed_by_tutor(known: Knowledge<'_>) -> LessonIdSet<'_> {
    let seen = |lesson: &Lesson| Sampled::in_lesson(lesson, &known.progress.placed);
    let is_reached = |lesson: &Lesson| {
        let standing = known.standing(lesson);
        let is_at_it = matches!(seen(lesson), Sampled::Done | Sampled::Partly);
        !lesson.is_cross()
            && (is_at_it || standing.is_mastered() || standing.was_reached_in_format_1())
    };
    let stood_on = prerequisites(known.catalogue, is_reached);
    // A lesson that was written after the child came by is not put in their way.
    let under_home = prerequisites(known.catalogue, |lesson| {
        !lesson.is_cross() && known.standing(lesson).is_at_home()
    });
    let can_add = can_add(known);
    let is_left_behind = |lesson: &Lesson| {
        (under_home.contains(&lesson.id) && known.standing(lesson).answered() == 0)
            || (can_add && lesson.is_before_adding())
    };
    let in_doubt = prerequisites(known.catalogue, |lesson| seen(lesson) == Sampled::Missed);
    let age = known.progress.placed.age.unwrap_or_else(|| {
        let reached = known.catalogue.course().filter(|lesson| is_reached(lesson));
        match reached.map(youngest).max().unwrap_or(0) {
            FIRST_COURSE_AGE => FIRST_COURSE_AGE + 1,
            level => level,
        }
    });
    let mut passed = LessonIdSet::default();
    for lesson in known.catalogue.course().filter(|lesson| !lesson.is_cross()) {
        let came_easily = |id: &LessonId| {
            let standing = known.progress.standing(id);
            standing.is_mastered() && 20 * standing.right() >= 17 * standing.answered()
        };
        let is_outgrown = || {
            oldest(lesson) < age
                && !lesson.is_table()
                && !in_doubt.contains(&lesson.id)
                && lesson.after.iter().all(|id| passed.contains(id) || came_easily(id))
        };
        let is_passed = match seen(lesson) {
            Sampled::Done => true,
            Sampled::Partly | Sampled::Missed => false,
            Sampled::Nothing => {
                stood_on.contains(&lesson.id) || is_left_behind(lesson) || is_outgrown()
            }
        };
        if is_passed && !is_found_hard(lesson, known) {
            passed.insert(&lesson.id);
        }
    }
    passed
}

/// Whether the child has shown facts that take more than counting on by one.
fn can_add(known: Knowledge<'_>) -> bool {
    let facts = Fact::all(Operation::Plus).chain(Fact::all(Operation::Times));
    let shown =
        facts.filter(|fact| fact.numbers().0 > 1 && known.progress.facts.record(*fact).is_shown());
    shown.count() >= FACTS_THAT_TELL
}

fn is_found_hard(lesson: &Lesson, known: Knowledge<'_>) -> bool {
    let standing = known.standing(lesson);
    let misses = standing.attempts - standing.first_try;
    let shaky = lesson.facts().iter().filter(|fact| is_shaky(**fact, known));
    (misses >= 3 && standing.first_try < 2 * misses) || shaky.count() >= FACTS_THAT_TELL
}
