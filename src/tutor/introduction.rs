//! What a child is told before a puzzle: why this lesson, its teaching, and any rule that is new.

use std::collections::HashSet;

use super::choice::{Choice, Knowledge, Task};
use super::event::Opening;
use crate::lesson::{Lesson, LessonId};
use crate::progress::{Reason, Support};
use crate::puzzle::{PuzzleView, Rule};
use crate::text::{Language, Message, msg};

#[derive(Default)]
pub struct Introducer {
    /// The reason for the last puzzle, and its lesson if it was one of the lesson's own.
    previous: Option<(Option<LessonId>, Reason)>,
    was_guided: bool,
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
        let own = choice.reason.is_a_lessons_own().then(|| choice.lesson.clone());
        let previous = self.previous.replace((own, choice.reason));
        let is_taught_now = matches!(choice.task, Task::Teaching(_));
        let follows_teaching = std::mem::replace(&mut self.was_guided, is_taught_now);
        if previous == self.previous && !is_taught_now {
            return follows_teaching.then(|| Opening {
                why: Some(msg!("teach-alone")),
                teaching: None,
                picture: None,
            });
        }
        let standing = known.standing(lesson);
        let why = match (choice.reason, choice.due) {
            _ if is_taught_now && standing.opened => None,
            (Reason::Chosen | Reason::Check, _) => None,
            (Reason::Assigned, None) => Some(msg!("why-assigned")),
            (Reason::Assigned, Some(due)) if due < known.today => Some(msg!("why-assigned-late")),
            (Reason::Assigned, Some(due)) => {
                Some(msg!("why-assigned-due", due = Message::day(due)))
            }
            (Reason::Review, _) => Some(msg!("why-review")),
            (Reason::New, _) if standing.is_mastered() => Some(msg!("why-just-mastered")),
            (Reason::New, _)
                if !standing.opened
                    && standing.questions > 0
                    && !is_taught_now
                    && lesson.is_on_facts() =>
            {
                Some(msg!("why-now-in-hands"))
            }
            (Reason::New, _) if !standing.opened => Some(msg!("why-new")),
            (Reason::New, _) => Some(msg!("why-going-on")),
            (Reason::StepBack, _) => Some(msg!("why-step-back")),
            (Reason::WeakFacts, _) => Some(msg!("why-loose-end")),
            (Reason::Harder | Reason::Ladder, _) => Some(msg!("why-ladder")),
            (Reason::Placement, _) if choice.placement.is_some_and(|step| step.number > 1) => {
                Some(msg!("why-placement-again"))
            }
            (Reason::Placement, _) => Some(msg!("why-placement")),
            (Reason::Round, _) => Some(msg!("why-round")),
            (Reason::FactHand, _) => Some(msg!("why-fact-hand")),
        };
        let is_untaught = !standing.proven || !(standing.opened || standing.is_mastered());
        let is_needless = known.progress.has(Support::NumberCards)
            && lesson.teaches.iter().any(|rule| rule.is_about_letters());
        let teach = (choice.reason == Reason::Chosen || is_untaught)
            && choice.reason.is_a_lessons_own()
            && self.taught.insert(lesson.id.clone())
            && !is_needless;
        let mut wording = lesson.wording(language).clone();
        // The course's examples in words are for paper. On a screen they are worked on the cards.
        if lesson.built_in || standing.opened {
            wording.example.clear();
        }
        Some(Opening {
            why,
            picture: lesson.picture.clone().filter(|_| teach && is_taught_now),
            teaching: teach.then_some(wording),
        })
    }

    /// The rules that this puzzle or its hints rely on, and that nothing has taught the child yet.
    /// A plain question is written out, so it can need only the meaning of its sign.
    pub fn new_rules(&self, view: &PuzzleView, reason: Reason, known: Knowledge<'_>) -> Vec<Rule> {
        let is_taught =
            |lesson: &Lesson| self.taught.contains(&lesson.id) || known.standing(lesson).opened;
        let mut rules = Rule::needed_by(view);
        rules.retain(|rule| !reason.is_question() || *rule == Rule::Dividing);
        rules.retain(|rule| !(rule.is_about_letters() && known.progress.has(Support::NumberCards)));
        rules.retain(|rule| {
            let mut teachers =
                known.catalogue.lessons().iter().filter(|lesson| lesson.teaches.contains(rule));
            !known.progress.rules_told.contains(rule) && !teachers.any(is_taught)
        });
        rules
    }
}
