//! What a teacher does in a lesson: watching the class, reading a child's answers, and setting one
//! fact for those who miss it.

use std::ops::Range;
use std::sync::Arc;

use chrono::NaiveDate;

use crate::app::practice::watch::Watch;
use crate::app::{
    Actor, App, AssignmentEntry, Audience, Candidate, NewWork, Objection, Result, Right,
};
use crate::fact::{Fact, Operation};
use crate::lesson::{Lesson, LessonId};
use crate::progress::Attempt;
use crate::puzzle::GameKind;
use crate::report::Period;
use crate::school::{Class, LearnerId, Profile};
use crate::text::{Arg, Language, Voice, msg};

pub enum Whereabouts {
    AtAPuzzle(Box<Watch>),
    InAGame(GameKind),
    /// After too many wrong pictures.
    LockedOut,
    Away,
}

impl App {
    /// In order of name, each with what tells them from a namesake.
    pub fn class_members(&self, by: &Actor, class: &Class) -> Result<Vec<Candidate>> {
        self.allow(by, Right::ManageClass(class))?;
        let roll = self.shared_roll()?;
        Ok(roll.members(class).map(Candidate::of).collect())
    }

    /// Each child, and what they are doing in a browser.
    pub fn live(&self, by: &Actor, class: &Class) -> Result<Vec<(Candidate, Whereabouts)>> {
        let found = |child: Candidate| {
            let id = &child.learner.id;
            let at_a_puzzle = self.watch(id).map(|watch| Whereabouts::AtAPuzzle(Box::new(watch)));
            let whereabouts = at_a_puzzle
                .or_else(|| self.game_at_hand(id).map(Whereabouts::InAGame))
                .or_else(|| self.is_locked_out(&child.learner).then_some(Whereabouts::LockedOut));
            (child, whereabouts.unwrap_or(Whereabouts::Away))
        };
        Ok(self.class_members(by, class)?.into_iter().map(found).collect())
    }

    /// As [`App::learner`], for one who may also change things for them.
    pub fn managed_learner(&self, by: &Actor, id: &LearnerId) -> Result<Profile> {
        let learner = self.learner(by, id)?;
        self.allow(by, Right::ManageLearner(&learner)).map(|()| learner)
    }

    /// The latest first: 0 is the last attempt, 1 the one before it, and so on.
    pub fn latest_attempts(
        &self,
        by: &Actor,
        learner: &Profile,
        back: Range<usize>,
    ) -> Result<Vec<Attempt>> {
        self.allow(by, Right::SeeLearner(learner))?;
        let folded = self.folded(learner, Period::default())?;
        let numbers = (0..folded.fold.progress.attempts).rev().skip(back.start).take(back.len());
        self.attempts_numbered(learner, &folded, &numbers.collect::<Vec<_>>())
    }

    /// Sets a short lesson on this fact, which is written the first time that it is wanted.
    pub fn set_fact(
        &self,
        by: &Actor,
        fact: Fact,
        learners: Vec<Profile>,
        due: Option<NaiveDate>,
    ) -> Result<AssignmentEntry> {
        learners.first().ok_or(Objection::NobodyChosen)?;
        learners.iter().try_for_each(|one| self.allow(by, Right::ManageLearner(one)))?;
        let id = lesson_on(fact);
        self.change(|change| {
            let mut catalogue = self.catalogue(by)?;
            if catalogue.get(&id).is_none() {
                let flawed = |mut flaws: Vec<_>| {
                    Objection::FlawedLesson(id.as_str().into(), flaws.remove(0))
                };
                let lesson = Lesson::check(&source(fact), id.as_str()).map_err(flawed)?;
                // It is nobody's own, since every teacher's button sets it.
                self.folder.add_lesson(change, &mut self.folder.shelf()?, &lesson, &id, None)?;
                Arc::make_mut(&mut catalogue).add(lesson);
            }
            let work = NewWork {
                to: Audience::Learners(learners),
                lessons: vec![id],
                from: None,
                due,
                until_mastered: false,
            };
            self.assign_in(change, by, work, &catalogue)
        })
    }
}

/// The id of the lesson that [`App::set_fact`] sets.
pub fn lesson_on(fact: Fact) -> LessonId {
    let (small, large) = fact.numbers();
    let sign = if fact.operation() == Operation::Times { "times" } else { "plus" };
    LessonId::new(&format!("fact-{small}-{sign}-{large}"))
}

/// The fact is asked four times, in three ways. Its neighbours come between, so that it has to be
/// recalled and not merely repeated.
fn source(fact: Fact) -> String {
    let (small, large) = fact.numbers();
    let near = [large - 1, large + 1].map(|other| Fact::new(small, fact.operation(), other));
    let near: Vec<String> = near.iter().flatten().map(Fact::to_string).collect();
    let own = [fact.to_string()];
    let (plain, within) = match fact.operation() {
        Operation::Times => (r#""red""#, "cards = 3\nneeds = [\"product-and-more\"]"),
        Operation::Plus => (r#""red", "product""#, "cards = 3\nwithout = [\"red\", \"product\"]"),
    };
    let puzzle = |kind: &str, facts: &[String], keys: &str| {
        format!("\n[[puzzle]]\nkind = \"twelve-{kind}\"\nfacts = {facts:?}\nhighest = 12\n{keys}\n")
    };
    let total = |facts| puzzle("total", facts, &format!("cards = 2\nwithout = [{plain}]"));
    let missing = format!("cards = 4\nwithout = [{plain}, \"three-cards\"]");
    let title = |language| {
        let title = Voice::new(language).say(&msg!("fact-lesson", fact = Arg::math(fact)));
        format!("title = {}\n", toml::Value::from(title))
    };
    let id = lesson_on(fact);
    let english = title(Language::ENGLISH);
    let others = Language::all().filter(|language| *language != Language::ENGLISH);
    [format!("id = \"{id}\"\n{english}set = \"single-facts\"\nace = 1\n")]
        .into_iter()
        .chain(others.map(|other| format!("\n[translation.{}]\n{}", other.code(), title(other))))
        .chain([total(&own), total(&near), puzzle("missing", &own, &missing)])
        .chain([puzzle("total", &own, within), total(&near), total(&own)])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_fact_has_a_sound_lesson_that_asks_for_it() {
        for fact in Fact::all(Operation::Times).chain(Fact::all(Operation::Plus)) {
            let lesson = Lesson::check(&source(fact), "");
            let lesson = lesson.unwrap_or_else(|flaws| panic!("{fact}: {flaws:?}"));
            assert!(lesson.id == lesson_on(fact) && lesson.facts().contains(&fact), "{fact}");
        }
    }
}
