//! Sittings that outlast a request: one for each learner, and grown-ups' trials of lessons.

use serde::{Deserialize, Serialize};

use super::start::{NewSitting, Purpose, SittingStart, Terms};
use super::watch::Watch;
use super::watched_work::WatchedWork;
use crate::app::live::Replayable;
use crate::app::live::save::Save;
use crate::app::live::steps::{Reply, SentLine, Steps};
use crate::app::protocol::{PracticeEvent, ProtocolEvent};
use crate::app::{Actor, App, Error, FoundLesson, LessonSource, Missing, Result, Right};
use crate::progress::Moment;
use crate::school::{AssignmentId, LearnerId};
use crate::store::Ended;
use crate::text::{Language, Voice};
use crate::tutor::{Event, Sitting};

/// Of one puzzle, for a page that is loaded again.
const MOST_EVENTS_KEPT: usize = 200;

pub type SittingReply = Reply<PracticeEvent>;

/// Which of the asker's sittings is meant.
#[derive(Clone, Copy)]
pub enum WhichSitting<'a> {
    /// A learner's.
    Own,
    /// A grown-up's trial of the lesson with this id, of which nothing is recorded.
    Trial(&'a str),
}

struct LiveSitting {
    sitting: Sitting,
    learner: Option<LearnerId>,
    terms: Terms,
    watched: WatchedWork,
    steps: Steps<PracticeEvent>,
    /// From the present puzzle on.
    shown: Vec<PracticeEvent>,
    watch: Option<Watch>,
    is_left: bool,
}

#[derive(Serialize, Deserialize)]
enum SittingMove {
    Line {
        line: String,
        thinking_millis: Option<u64>,
        language: Language,
        /// Homework that has been withdrawn since the last.
        stopped: Vec<AssignmentId>,
    },
    /// The child has signed out, or gone to a game. The sitting waits for them.
    Leave,
    Return,
}

impl Replayable for LiveSitting {
    /// With the id of its replies.
    type Start = (String, SittingStart);
    type Move = SittingMove;

    fn missing(why: Ended) -> Missing {
        Missing::Sitting(why)
    }

    fn begin(app: &App, (id, start): Self::Start, now: Moment) -> Result<Self> {
        let mut begun = Self {
            learner: start.learner.clone(),
            terms: start.terms.clone(),
            watched: start.watched.clone(),
            sitting: start.into_sitting(app.catalogue(&Actor::Owner)?),
            steps: Steps::new(id, Vec::new()),
            shown: Vec::new(),
            watch: None,
            is_left: false,
        };
        let events = begun.sitting.start(now);
        begun.steps.last.events = begun.show(&events, begun.terms.language, now);
        Ok(begun)
    }

    fn make(&mut self, next: SittingMove, now: Moment) -> Vec<Save> {
        self.is_left = matches!(next, SittingMove::Leave);
        let SittingMove::Line { line, thinking_millis, language, stopped } = next else {
            if let Some(watch) = self.watch.as_mut().filter(|_| !self.is_left) {
                watch.heard = now;
            }
            return Vec::new();
        };
        self.sitting.stop_homework(&stopped);
        let events = self.sitting.hear(Some(&line), thinking_millis, now);
        let shown = self.show(&events, language, now);
        self.steps.answer(line, shown);
        Save::of_sitting(&events, self.learner.as_ref())
    }
}

impl LiveSitting {
    fn show(&mut self, events: &[Event], language: Language, now: Moment) -> Vec<PracticeEvent> {
        for event in events {
            self.watch = Watch::after(self.watch.take(), event, now);
        }
        let sent: Vec<_> = events.iter().filter_map(|one| one.json(Voice::new(language))).collect();
        self.shown.extend(sent.iter().cloned());
        let puzzle = self.shown.iter().rposition(|event| matches!(event, PracticeEvent::Puzzle(_)));
        self.shown.drain(..puzzle.unwrap_or(0));
        if self.shown.len() > MOST_EVENTS_KEPT {
            self.shown.drain(1..=self.shown.len() - MOST_EVENTS_KEPT);
        }
        sent
    }

    fn current(&self) -> Option<SittingReply> {
        let Reply { id, step, .. } = self.steps.last.clone();
        (!self.sitting.is_over()).then(|| Reply { id, step, events: self.shown.clone() })
    }

    fn watch_at(&self, now: Moment) -> Option<Watch> {
        self.watch.clone().filter(|watch| watch.is_present(now))
    }
}

impl App {
    /// Starts the asking learner's sitting, and ends their last.
    pub fn open_sitting(&self, by: &Actor, new: NewSitting) -> Result<SittingReply> {
        self.begin_sitting(by, WhichSitting::Own, self.own_sitting_start(by, new)?)
    }

    /// The same, unless they are in the middle of a sitting that will do. `left` is the id of the
    /// one that they have walked away from, if any.
    pub fn resume_or_open_sitting(
        &self,
        by: &Actor,
        new: NewSitting,
        left: Option<&str>,
    ) -> Result<SittingReply> {
        let start = self.own_sitting_start(by, new)?;
        let resumed = |last: &LiveSitting| {
            let watch = last.watch_at(self.now())?;
            let is_open_elsewhere = !last.is_left && left != Some(&last.steps.last.id);
            let will_do = last.terms.cover(&start.terms, &watch.lesson, is_open_elsewhere);
            last.current().filter(|_| will_do)
        };
        match self.look_at_live(&name_of(by, WhichSitting::Own)?, resumed)?.flatten() {
            Some(_) => self.current_sitting(by, WhichSitting::Own),
            None => self.begin_sitting(by, WhichSitting::Own, start),
        }
    }

    pub fn lesson_to_try(&self, by: &Actor, id: &str) -> Result<FoundLesson> {
        self.allow(by, Right::TryLessons)?;
        self.find_lesson(by, LessonSource::Id(id))
    }

    pub fn open_trial(&self, by: &Actor, id: &str, language: Language) -> Result<SittingReply> {
        let purpose = Purpose::Lesson(self.lesson_to_try(by, id)?);
        let new = NewSitting { purpose, count: None, seed: None, language, is_attended: true };
        self.begin_sitting(by, WhichSitting::Trial(id), self.sitting_start(by, None, new)?.0)
    }

    /// The last line sent again with its step gets the same reply, and changes nothing.
    pub fn send_line(
        &self,
        by: &Actor,
        which: WhichSitting<'_>,
        sent: SentLine<'_>,
        thinking_millis: Option<u64>,
        language: Language,
    ) -> Result<SittingReply> {
        self.with_live::<LiveSitting, _>(&name_of(by, which)?, |live| {
            if live.state.steps.last.id != sent.id {
                return Err(Missing::Sitting(Ended::AsUsual).into());
            }
            if let Some(line) = live.state.steps.new_line(sent)? {
                if live.state.sitting.is_over() {
                    return Err(Error::StaleStep);
                }
                let stopped = live.state.watched.newly_stopped(&self.folder);
                live.make(SittingMove::Line { line, thinking_millis, language, stopped })?;
            }
            Ok(live.state.steps.last.clone())
        })
    }

    /// With the events from the present puzzle on.
    pub fn current_sitting(&self, by: &Actor, which: WhichSitting<'_>) -> Result<SittingReply> {
        self.with_live::<LiveSitting, _>(&name_of(by, which)?, |live| {
            if live.state.is_left {
                live.make(SittingMove::Return)?;
            }
            Ok(live.state.current().ok_or(Missing::Sitting(Ended::AsUsual))?)
        })
    }

    /// `None` unless the learner is at a puzzle. One child's trouble stops no teacher's page.
    pub(in crate::app) fn watch(&self, learner: &LearnerId) -> Option<Watch> {
        let watch = |live: &LiveSitting| live.watch_at(self.now()).filter(|_| !live.is_left);
        self.look_at_live(&own_name(learner), watch).ok()??
    }

    /// So that their teacher does not see them as still at it. A failure here stops nothing.
    pub(in crate::app) fn leave_sitting(&self, learner: &LearnerId) {
        if self.watch(learner).is_some() {
            let _ = self.with_live::<LiveSitting, _>(&own_name(learner), |live| {
                live.make(SittingMove::Leave)
            });
        }
    }

    fn own_sitting_start(&self, by: &Actor, new: NewSitting) -> Result<SittingStart> {
        let learner = self.learner(by, by.learner()?)?;
        // Looking saves any answer that the last sitting could not.
        self.look_at_live(&own_name(&learner.id), |_: &LiveSitting| ())?;
        Ok(self.sitting_start(by, Some(&learner), new)?.0)
    }

    fn begin_sitting(
        &self,
        by: &Actor,
        which: WhichSitting<'_>,
        start: SittingStart,
    ) -> Result<SittingReply> {
        let start = (self.new_reply_id(), start);
        self.begin_live::<LiveSitting, _>(&name_of(by, which)?, start, |live| {
            Ok(live.state.steps.last.clone())
        })
    }
}

fn own_name(learner: &LearnerId) -> String {
    format!("sitting of {learner}")
}

fn name_of(by: &Actor, which: WhichSitting<'_>) -> Result<String> {
    match (which, by) {
        (WhichSitting::Own, _) => Ok(own_name(by.learner()?)),
        (WhichSitting::Trial(lesson), Actor::Owner) => Ok(format!("owner's trial of {lesson}")),
        (WhichSitting::Trial(lesson), Actor::Teacher(id)) => {
            Ok(format!("trial by {id} of {lesson}"))
        }
        (WhichSitting::Trial(_), Actor::Parent(_) | Actor::Learner(_)) => Err(Error::NotAllowed),
    }
}
