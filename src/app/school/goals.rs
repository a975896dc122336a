//! Setting a goal, and how it stands.

use std::sync::Arc;

use crate::app::{Actor, App, Audience, Objection, Result, Right};
use crate::progress::Progress;
use crate::report::Period;
use crate::school::{ChildsGoals, Class, GoalChange, GoalEntry, GoalStanding, Profile};
use crate::store::Roll;
use crate::text::{Message, msg};

/// With fewer, a child could tell what another has done.
const LEAST_FOR_A_TOTAL: usize = 4;

impl App {
    /// One for a class or a group reaches those who join it later too.
    pub fn change_goal(&self, by: &Actor, whose: &Audience, change: GoalChange) -> Result<()> {
        change.check().map_err(Objection::Input)?;
        let entry = GoalEntry { at: self.now(), group: None, change };
        let (class, group) = match whose {
            Audience::Learners(learners) => {
                learners.first().ok_or(Objection::NobodyChosen)?;
                return self.update_each(by, learners, |learner| add(&mut learner.goals, &entry));
            }
            Audience::Class(class) => (class, None),
            Audience::Group(class, name) => (class, Some(self.find_group(by, class, name)?.name)),
        };
        self.allow(by, Right::ManageClass(class))?;
        let entry = GoalEntry { group, ..entry };
        self.change(|change| {
            self.update_class(change, class, |record| add(&mut record.goals, &entry))
        })
    }

    pub fn goal_of(&self, by: &Actor, learner: &Profile) -> Result<Option<GoalStanding>> {
        self.allow(by, Right::SeeLearner(learner))?;
        self.goal_standing(learner, &self.fold(learner)?.progress)
    }

    /// The days that the child's class has filled this week, with no names.
    pub fn shared_total_for(&self, by: &Actor, learner: &Profile) -> Result<Option<Message>> {
        self.allow(by, Right::SeeLearner(learner))?;
        let roll = self.shared_roll()?;
        Ok(roll.classes_of(learner).find_map(|class| self.total_of(class, &roll)))
    }

    pub fn shared_total(&self, by: &Actor, class: &Class) -> Result<Option<Message>> {
        self.allow(by, Right::ManageClass(class))?;
        Ok(self.total_of(class, &*self.shared_roll()?))
    }

    pub(in crate::app) fn goal_standing(
        &self,
        learner: &Profile,
        progress: &Progress,
    ) -> Result<Option<GoalStanding>> {
        // The whole roll is at hand in a server, and would slow the terminal's start.
        let roll = if self.is_serving() {
            self.shared_roll()?
        } else if learner.classes.is_empty() {
            Arc::default()
        } else {
            Arc::new(self.folder.classes()?)
        };
        Ok(ChildsGoals::of(learner, &roll.classes).standing(&progress.time, self.today()))
    }

    fn total_of(&self, class: &Class, roll: &Roll) -> Option<Message> {
        let this_week = |learner: &Profile| {
            let goals = ChildsGoals::of(learner, &roll.classes);
            goals.goal_on(self.today())?;
            let time = self.folded(learner, Period::default()).ok()?.fold.progress.time;
            goals.standing(&time, self.today())?.weeks.pop()
        };
        let weeks: Vec<_> = roll.members(class).filter_map(this_week).collect();
        let needed: usize = weeks.iter().map(|week| week.needed).sum();
        let days: usize = weeks.iter().map(|week| week.days).sum();
        (weeks.len() >= LEAST_FOR_A_TOTAL && needed > 0)
            .then(|| msg!("goal-shared-total", days = days, needed = needed))
    }
}

/// A slow clock cannot put a change before the one that it follows.
fn add(goals: &mut Vec<GoalEntry>, entry: &GoalEntry) {
    let at = goals.last().map_or(entry.at, |last| last.at.max(entry.at));
    goals.push(GoalEntry { at, ..entry.clone() });
}
