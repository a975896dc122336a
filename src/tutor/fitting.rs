//! How the next puzzle of a lesson should suit the child: how hard, and around which fact.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::choice::{Choice, Knowledge};
use super::route::Route;
use super::sequencer::least_success;
use super::syllabus::Syllabus;
use crate::fact::{Fact, FactSet, Operation};
use crate::lesson::Lesson;
use crate::progress::{FactRecord, Progress, Reason, SittingId};
use crate::puzzle::{Dice, Skill};

/// The first-try rate to aim at. Below the first the hands get easier; above the second, harder.
const AIM: (f64, f64) = (0.75, 0.85);
/// Until a fact has had this many answers, too little is known of it.
const ANSWERS_THAT_TELL: usize = 2;
const ONE_TABLE: usize = 12;
/// As many weak facts as a reader of a report will act on.
const WEAK_FACTS_NAMED: usize = 5;

pub struct Fit {
    /// From 0, the easiest hands, to 1.
    pub level: f64,
    /// Whether the hand should be the easiest to be had.
    pub eased: bool,
    /// The facts to build the hand around, most wanted first.
    pub facts: Vec<Fact>,
    /// Whether the first of them is best asked on its own, so that a miss can only be its own.
    pub alone: bool,
}

/// Why a fact is worth asking, most pressing first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    NeverMet,
    HoldsBackMastery,
    MetOnce,
    Weak,
    Settled,
    AskedInThisSitting,
}

impl Fit {
    pub fn new(
        lesson: &Lesson,
        choice: &Choice,
        knowledge: Knowledge<'_>,
        (sitting, asked): (SittingId, FactSet),
        dice: &mut Dice,
    ) -> Self {
        let progress = knowledge.progress;
        let eased = choice.reason == Reason::StepBack || progress.misses_in_a_row >= 2;
        let spec = lesson.spec(choice.slot());
        let mut facts = spec.named_facts();
        let known = &progress.facts;
        // Set work on several tables is a search for the weak facts. A second answer on a fact that
        // seems known tells more than one on a fact that was missed, until too many are in doubt.
        let is_search = matches!(choice.reason, Reason::Chosen | Reason::Assigned)
            && lesson.facts().len() > ONE_TABLE;
        let in_doubt = lesson.facts().iter().filter(|fact| known.is_weak(**fact)).count();
        let can_wait = |record: &FactRecord| {
            is_search && (record.answers() >= ANSWERS_THAT_TELL || in_doubt <= WEAK_FACTS_NAMED)
        };
        let is_own = |fact: &Fact| lesson.facts().contains(fact);
        let may_repeat = dice.random_bool(0.6);
        let is_due_again = |fact: &Fact| {
            may_repeat && is_own(fact) && known.is_weak(*fact) && known.answers_since(*fact) >= 2
        };
        let worth = |fact: &Fact| match known.record(*fact) {
            _ if asked.contains(*fact) && is_due_again(fact) => Worth::Weak,
            _ if asked.contains(*fact) => Worth::AskedInThisSitting,
            record if record.answers() == 0 => Worth::NeverMet,
            record if record.can_gain_in(sitting) && is_own(fact) && !can_wait(record) => {
                Worth::HoldsBackMastery
            }
            record if record.answers() < ANSWERS_THAT_TELL && record.is_shown() => Worth::MetOnce,
            record if record.can_gain_in(sitting) || known.is_weak(*fact) => Worth::Weak,
            _ => Worth::Settled,
        };
        let accuracy = |fact: &Fact| (known.accuracy(*fact) * 100.0) as usize;
        facts.shuffle(dice);
        if eased {
            facts.sort_by_key(|fact| {
                (asked.contains(*fact), known.is_weak(*fact), 100 - accuracy(fact))
            });
        } else {
            // New facts come easiest first. Second answers go to the facts that are most in doubt.
            facts.sort_by_key(|fact| match worth(fact) {
                Worth::NeverMet => (Worth::NeverMet, 100 - accuracy(fact)),
                Worth::MetOnce => (Worth::MetOnce, accuracy(fact)),
                other => (other, known.record(*fact).last_met),
            });
        }
        // The tutor's own hands are dealt around the facts that are due, where they fit.
        let takes_any_product = facts.is_empty() && !spec.without.contains(&Skill::Product);
        let takes_its_facts =
            !facts.is_empty() && (lesson.is_on_facts() || lesson.facts().is_empty());
        if choice.reason.is_sequenced() && !eased && (takes_any_product || takes_its_facts) {
            // A lesson with a skill of its own to teach should not be lost on a fact.
            let least = if lesson.is_on_facts() { least_success(knowledge) } else { AIM.0 };
            let mut due = Syllabus::of(knowledge, &Route::of(knowledge), sitting).for_hands(least);
            due.retain(|fact| {
                let is_product = fact.operation() == Operation::Times;
                !asked.contains(*fact)
                    && (facts.contains(fact) || (takes_any_product && is_product))
            });
            facts.splice(..0, due);
        }
        let alone = facts.first().is_some_and(|fact| eased || worth(fact) < Worth::Settled);
        Self { level: level(progress, choice, lesson.slots()), eased, facts, alone }
    }
}

/// Later in a lesson is harder, and so is everything when the child is sailing.
fn level(progress: &Progress, choice: &Choice, slots: usize) -> f64 {
    let along = (choice.slot() as f64 + 0.5) / slots as f64;
    match choice.reason {
        Reason::StepBack => 0.0,
        _ if progress.recent_success < AIM.0 => along / 2.0,
        Reason::Chosen | Reason::Assigned => along,
        _ if progress.recent_success > AIM.1 => along + 0.2,
        _ => along,
    }
}
