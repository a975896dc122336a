//! All that a sitting is made from, gathered once when it begins.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Overview;
use super::watched_work::WatchedWork;
use crate::app::live::packed;
use crate::app::{Actor, App, FoundLesson, Objection, Result, Right};
use crate::lesson::{Catalogue, Lesson, LessonId};
use crate::limits;
use crate::progress::{Attempt, Ids, Progress, Support, Topic, Unfinished};
use crate::school::{LearnerId, Profile};
use crate::text::Language;
use crate::tutor::{Homework, Plan, Sitting};

/// What a sitting is for.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Purpose<Lesson = FoundLesson> {
    /// Homework, and then whatever the tutor chooses.
    Course,
    Lesson(Lesson),
    /// One that was left goes on. Without an age it samples every table.
    Placement {
        age: Option<i64>,
    },
    /// Only the recall round.
    Round,
    /// Rated hands, for as long as the child likes.
    Ladder,
    /// With the time for each question, instead of the usual one.
    Check {
        kind: Topic,
        seconds: Option<u32>,
    },
}

pub struct NewSitting {
    pub purpose: Purpose,
    /// The number of puzzles, instead of the usual one.
    pub count: Option<u32>,
    pub seed: Option<u64>,
    pub language: Language,
    /// Whether a child is answering in person, and not a script.
    pub is_attended: bool,
}

#[derive(Serialize, Deserialize)]
pub struct SittingStart {
    /// Nothing is recorded without one.
    pub learner: Option<LearnerId>,
    pub terms: Terms,
    pub watched: WatchedWork,
    #[serde(with = "packed")]
    progress: Progress,
    unfinished: Vec<Unfinished>,
    seed: u64,
    ids: Ids,
}

/// What the child asked for, and what grown-ups had set for them.
#[derive(Clone, Serialize, Deserialize)]
pub struct Terms {
    pub language: Language,
    purpose: Purpose<LessonId>,
    count: Option<u32>,
    given_seed: Option<u64>,
    homework: Vec<Homework>,
    focus: Option<Topic>,
    supports: BTreeSet<Support>,
    is_attended: bool,
    chosen_start: Option<LessonId>,
    /// The text of each teacher's lesson that may come up, since it may be edited meanwhile.
    lessons: Vec<(LessonId, String)>,
}

impl App {
    /// With the catalogue that it was made from.
    pub(super) fn sitting_start(
        &self,
        by: &Actor,
        learner: Option<&Profile>,
        new: NewSitting,
    ) -> Result<(SittingStart, Arc<Catalogue>)> {
        self.allow(by, learner.map_or(Right::TryLessons, Right::WorkAs))?;
        new.check()?;
        let mut catalogue = self.catalogue(by)?;
        let purpose = match new.purpose {
            Purpose::Lesson(found) => {
                catalogue = found.catalogue;
                Purpose::Lesson(found.id)
            }
            Purpose::Course => Purpose::Course,
            Purpose::Placement { age } => Purpose::Placement { age },
            Purpose::Round => Purpose::Round,
            Purpose::Ladder => Purpose::Ladder,
            Purpose::Check { kind, seconds } => Purpose::Check { kind, seconds },
        };
        let mut unfinished = Vec::new();
        let Overview { catalogue, progress, homework, watched, .. } = match learner {
            Some(learner) => {
                self.folder.log::<Attempt>(&learner.id).check_writable()?;
                unfinished = self.folder.unfinished(&learner.id);
                self.overview_in(catalogue, learner)?
            }
            None => Overview::of_nobody(catalogue),
        };
        unfinished.retain(|left| catalogue.get(&left.lesson).is_some());
        let may_come_up = |id: &LessonId| {
            purpose == Purpose::Lesson(id.clone())
                || progress.has_tried(id)
                || homework.iter().any(|work| work.lesson == *id)
                || unfinished.iter().any(|left| left.lesson == *id)
        };
        let lessons = (catalogue.lessons().iter())
            .filter(|lesson| !lesson.built_in && may_come_up(&lesson.id))
            .map(|lesson| (lesson.id.clone(), lesson.source.clone()))
            .collect();
        let terms = Terms {
            language: new.language,
            purpose,
            count: new.count,
            given_seed: new.seed,
            homework,
            focus: progress.focus,
            supports: progress.supports.clone(),
            is_attended: new.is_attended,
            chosen_start: progress.start.as_ref().map(|start| start.lesson.clone()),
            lessons,
        };
        let start = SittingStart {
            learner: learner.map(|learner| learner.id.clone()),
            terms,
            watched,
            progress,
            unfinished,
            seed: self.seed(new.seed),
            ids: Ids::drawn(self.surroundings()),
        };
        Ok((start, catalogue))
    }
}

impl SittingStart {
    pub fn into_sitting(self, mut catalogue: Arc<Catalogue>) -> Sitting {
        let Terms { language, purpose, count, homework, lessons, is_attended, .. } = self.terms;
        for (id, text) in lessons {
            let is_unchanged = catalogue.get(&id).is_some_and(|now| now.source == text);
            if !is_unchanged && let Ok(mut lesson) = Lesson::parse(&text, id.as_str()) {
                lesson.id = id;
                Arc::make_mut(&mut catalogue).add(lesson);
            }
        }
        let plan = match purpose {
            Purpose::Course => Plan::course(&homework),
            Purpose::Lesson(id) => {
                Plan::lesson(catalogue.get(&id).expect("its text was kept"), &homework)
            }
            Purpose::Placement { age } => Plan::placement(age, &self.progress),
            Purpose::Round => Plan::round(),
            Purpose::Ladder => Plan::ladder(),
            Purpose::Check { kind, seconds } => {
                Plan::check(kind, seconds.unwrap_or(kind.usual_check_seconds()))
            }
        };
        let plan = plan.with_length(count.map(|count| count as usize));
        Sitting::new(catalogue, language, self.progress, plan, self.seed, self.ids)
            .attended(is_attended)
            .resuming(self.unfinished)
    }
}

impl Terms {
    /// Whether a sitting on these terms, now at a puzzle of `lesson`, will do for a child who asks
    /// for one on the `new`. It `is_open_elsewhere` if they have not left it, as in another tab.
    pub fn cover(&self, new: &Self, lesson: &LessonId, is_open_elsewhere: bool) -> bool {
        let is_at_homework = new.homework.iter().any(|work| work.lesson == *lesson);
        let is_same_purpose = match (&self.purpose, &new.purpose) {
            (_, Purpose::Course) if is_open_elsewhere => new.homework.is_empty() || is_at_homework,
            // It is taken in one go.
            (Purpose::Check { .. }, _) => false,
            // Play begins with any homework, and otherwise goes on with a placement.
            (Purpose::Course, Purpose::Course) => new.homework.is_empty() || is_at_homework,
            (Purpose::Placement { .. }, Purpose::Course) => new.homework.is_empty(),
            (old, new) => old == new,
        };
        let is_known = |work: &Homework| {
            let same = |old: &&Homework| old.lesson == work.lesson;
            self.homework.iter().find(same).is_some_and(|old| old.assignments == work.assignments)
        };
        is_same_purpose
            && self.language == new.language
            && self.count == new.count
            && self.given_seed == new.given_seed
            && self.focus == new.focus
            && self.supports == new.supports
            && self.chosen_start == new.chosen_start
            && new.homework.iter().all(is_known)
            && new.lessons.iter().all(|lesson| self.lessons.contains(lesson))
    }
}

impl NewSitting {
    fn check(&self) -> Result<()> {
        match (self.count, &self.purpose) {
            (Some(count), _) if !(1..=limits::SITTING_PUZZLES).contains(&count) => {
                Err(Objection::NotACount.into())
            }
            (_, Purpose::Placement { age: Some(age) }) if !limits::AGES.contains(age) => {
                Err(Objection::NotAnAge.into())
            }
            (_, Purpose::Check { seconds: Some(seconds), .. })
                if !limits::CHECK_SECONDS.contains(seconds) =>
            {
                Err(Objection::NotSeconds.into())
            }
            _ => Ok(()),
        }
    }
}
