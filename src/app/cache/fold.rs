//! All that follows from a learner's logs: for the tutor, for marks, for reports and for games.

use serde::{Deserialize, Serialize};

use crate::progress::{
    Attempt, ChosenStart, Facts, GameHistory, GameStep, Moment, Progress, SlotAttempts, Support,
};
use crate::report::{Period, Totals};
use crate::school::Profile;

#[derive(Default, Serialize, Deserialize)]
pub(in crate::app) struct Fold {
    pub progress: Progress,
    pub slots: SlotAttempts,
    pub totals: Totals,
    pub games: GameHistory,
    latest: Option<Moment>,
    /// When a teacher last chose the child's start, and the attempts before then.
    before_start: Option<(Moment, usize)>,
}

impl Fold {
    /// From both logs, each oldest first. Marks are as they stand today, whatever the period.
    pub fn of(learner: &Profile, attempts: &[Attempt], steps: &[GameStep], period: Period) -> Self {
        let mut fold =
            Self { before_start: start_of(learner).map(|at| (at, 0)), ..Self::default() };
        if learner.has(Support::MoreTime) {
            fold.progress.facts = Facts::with_more_time();
        }
        fold.add(attempts, steps, period);
        fold
    }

    /// With more work, oldest first. `None` unless it, and any newly chosen start, is later than all that it holds.
    pub fn extended(
        mut self,
        learner: &Profile,
        attempts: &[Attempt],
        steps: &[GameStep],
    ) -> Option<Self> {
        let new_start =
            start_of(learner).filter(|at| self.before_start.is_none_or(|(was, _)| was != *at));
        let firsts =
            [attempts.first().map(|one| one.at), steps.first().map(|one| one.at), new_start];
        let can_follow = firsts.into_iter().flatten().all(|at| Some(at) > self.latest);
        // Whether each old answer was quick depends on the time allowed.
        let has_same_time = self.progress.facts.has_more_time() == learner.has(Support::MoreTime);
        if !can_follow || !has_same_time {
            return None;
        }
        let start = new_start.map(|at| (at, self.progress.attempts)).or(self.before_start);
        self.before_start = start.filter(|_| learner.start.is_some());
        self.add(attempts, steps, Period::default());
        Some(self)
    }

    /// With what grown-ups have chosen for the learner.
    pub fn into_progress(self, learner: &Profile) -> Progress {
        let mut progress = self.progress;
        progress.focus = learner.focus;
        progress.supports = learner.known_supports();
        progress.start =
            learner.start.as_ref().zip(self.before_start).map(|(start, (_, after))| ChosenStart {
                lesson: start.lesson.clone(),
                on: start.at.date_naive(),
                after,
            });
        progress
    }

    fn add(&mut self, attempts: &[Attempt], steps: &[GameStep], period: Period) {
        attempts.iter().for_each(|attempt| self.slots.add(attempt));
        steps.iter().for_each(|step| self.games.add(step));
        if let Some((start, count)) = &mut self.before_start {
            *count += attempts.partition_point(|attempt| attempt.at < *start);
        }
        let last_times = [attempts.last().map(|one| one.at), steps.last().map(|one| one.at)];
        self.latest = last_times.into_iter().fold(self.latest, Ord::max);
        let is_within = |at: Moment| !period.is_over_by(at.date_naive());
        if attempts.iter().all(|one| is_within(one.at)) && steps.iter().all(|one| is_within(one.at))
        {
            self.progress.extend(attempts, steps);
            self.totals.extend(attempts, steps, period);
        } else {
            let attempts: Vec<_> =
                attempts.iter().filter(|one| is_within(one.at)).cloned().collect();
            let steps: Vec<_> = steps.iter().filter(|one| is_within(one.at)).cloned().collect();
            self.progress.extend(&attempts, &steps);
            self.totals.extend(&attempts, &steps, period);
        }
        // In format 1 no attempt says that it mastered its lesson.
        self.progress.mastered().for_each(|(lesson, day)| self.slots.note_mastered(lesson, day));
    }
}

fn start_of(learner: &Profile) -> Option<Moment> {
    learner.start.as_ref().map(|start| start.at)
}
