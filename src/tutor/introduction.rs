//! What a child is told before a puzzle: why this lesson, its teaching, and any rule that is new.

use std::collections::HashSet;

use super::choice::{Choice, Knowledge};
use super::event::Opening;
use crate::lesson::{Lesson, LessonId};
use crate::progress::Reason;
use crate::puzzle::{Rule, View};
use crate::text::{Language, Message, msg};

#[derive(Default)]
pub struct Introducer {
    previous: Option<(LessonId, Reason)>,
    taught: HashSet<LessonId>,
}

impl Introducer {
    /// `None` while the lesson and the reason stay the same.
    pub fn opening(
        &mut self,
        lesson: &Lesson,
        choice: &Choice,
        known: Knowledge<'_>,
        language: Language,
    ) -> Option<Opening> {
        let previous = self.previous.replace((choice.lesson.clone(), choice.reason));
        if previous == self.previous {
            return None;
        }
        let standing = known.standing(lesson);
        let why = match (choice.reason, choice.due) {
            (Reason::Chosen, _) => None,
            (Reason::Assigned, None) => Some(msg!("why-assigned")),
            (Reason::Assigned, Some(due)) if due < known.today => Some(msg!("why-assigned-late")),
            (Reason::Assigned, Some(due)) => {
                Some(msg!("why-assigned-due", due = Message::day(due)))
            }
            (Reason::Review, _) => Some(msg!("why-review")),
            (Reason::New, _) if !standing.opened => Some(msg!("why-new")),
            (Reason::New, _) => Some(msg!("why-going-on")),
            (Reason::StepBack, _) => Some(msg!("why-step-back")),
            (Reason::WeakFacts, _) => Some(msg!("why-loose-end")),
            (Reason::Harder, _) => Some(msg!("why-harder")),
            (Reason::Placement, _) => previous.is_none().then(|| msg!("why-placement")),
        };
        let teach = (choice.reason == Reason::Chosen || !standing.proven)
            && choice.reason != Reason::Placement
            && self.taught.insert(lesson.id.clone());
        Some(Opening {
            why,
            picture: lesson.picture.clone().filter(|_| teach),
            teaching: teach.then(|| lesson.wording(language).clone()),
        })
    }

    /// The rules that this puzzle or its hints rely on, and that nothing has taught the child yet.
    pub fn new_rules(&self, view: &View, known: Knowledge<'_>) -> Vec<Rule> {
        let is_taught =
            |lesson: &Lesson| self.taught.contains(&lesson.id) || known.standing(lesson).opened;
        let mut rules = Rule::needed_by(view);
        rules.retain(|rule| {
            let mut teachers =
                known.catalogue.lessons().iter().filter(|lesson| lesson.teaches.contains(rule));
            !known.progress.rules_told.contains(rule) && !teachers.any(is_taught)
        });
        rules
    }
}
