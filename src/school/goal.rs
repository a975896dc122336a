//! A habit to keep: so many days a week, of so many minutes. It is set for a class, a group or a
//! child, and each change is kept, so that a past week is judged by the goal that it had.

use chrono::{Days, NaiveDate, Weekday};
use serde::{Deserialize, Serialize};

use super::membership::Stay;
use super::{Class, Name, Profile};
use crate::limits;
use crate::progress::{AnsweringTime, Moment};
use crate::text::{Message, msg};

/// A little over a year.
const MOST_WEEKS: u64 = 56;
const SCHOOL_DAYS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goal {
    pub days: usize,
    pub minutes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "change", rename_all = "kebab-case")]
pub enum GoalChange {
    Set(Goal),
    /// Where a child or a group has no goal of their own, it lets them off their class's.
    End,
    /// Both days count.
    Pause {
        from: NaiveDate,
        until: NaiveDate,
    },
    /// Ends any pause, from this day on.
    Resume,
}

/// One of a profile's or a class's `goals`, which are oldest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GoalEntry {
    pub at: Moment,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<Name>,
    #[serde(flatten)]
    pub change: GoalChange,
}

/// What has been set for one class, one group or one child.
pub struct GoalHistory<'a>(Vec<&'a GoalEntry>);

/// Every history that reaches one child, the most particular first, each with when it did.
pub struct ChildsGoals<'a>(Vec<(GoalHistory<'a>, Option<Vec<Stay>>)>);

#[derive(Clone, Debug, Serialize)]
pub struct GoalStanding {
    #[serde(flatten)]
    pub goal: Goal,
    /// Oldest first. The last is the week in hand.
    pub weeks: Vec<GoalWeek>,
    /// Nothing on a day of holiday, or once the week is met.
    #[serde(skip)]
    pub millis_to_go_today: u64,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct GoalWeek {
    /// A Monday.
    pub start: NaiveDate,
    /// Those that had the minutes.
    pub days: usize,
    /// The goal's days, or fewer in a week with a holiday.
    pub needed: usize,
    pub met: bool,
    #[serde(skip)]
    pub each_day: [GoalDay; 7],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum GoalDay {
    Empty,
    Begun,
    Filled,
    Holiday,
}

pub fn monday_of(day: NaiveDate) -> NaiveDate {
    day.week(Weekday::Mon).checked_first_day().unwrap_or(day)
}

impl Goal {
    pub fn in_words(self) -> Message {
        msg!("goal-in-words", days = self.days, minutes = self.minutes)
    }

    fn millis(self) -> u64 {
        self.minutes.saturating_mul(60_000)
    }
}

impl GoalChange {
    pub fn pause_in_words(from: NaiveDate, until: NaiveDate) -> Message {
        msg!("goal-paused", from = Message::date(from), until = Message::date(until))
    }

    pub fn check(self) -> Result<(), Message> {
        match self {
            Self::Set(goal) if !(1..=7).contains(&goal.days) => Err(msg!("goal-not-days")),
            Self::Set(goal) if !(1..=limits::GOAL_MINUTES).contains(&goal.minutes) => {
                Err(msg!("goal-not-minutes", most = limits::GOAL_MINUTES))
            }
            Self::Pause { from, until } if until < from => Err(msg!("goal-pause-backwards")),
            _ => Ok(()),
        }
    }
}

impl<'a> GoalHistory<'a> {
    pub fn of_learner(learner: &'a Profile) -> Self {
        Self(learner.goals.iter().collect())
    }

    pub fn of_class(class: &'a Class, group: Option<&Name>) -> Self {
        let all = class.records().iter().flat_map(|record| &record.goals);
        Self(
            all.filter(|entry| entry.group.as_ref().map(Name::key) == group.map(Name::key))
                .collect(),
        )
    }

    pub fn goal_on(&self, day: NaiveDate) -> Option<Goal> {
        match self.settings_by(day).next()?.change {
            GoalChange::Set(goal) => Some(goal),
            _ => None,
        }
    }

    /// Those that are not over, and have not been called off.
    pub fn pauses_from(&self, day: NaiveDate) -> Vec<(NaiveDate, NaiveDate)> {
        let mut pauses = Vec::new();
        for entry in &self.0 {
            match entry.change {
                GoalChange::Pause { from, until } if day <= until => pauses.push((from, until)),
                GoalChange::Resume if entry.at.date_naive() <= day => pauses.clear(),
                _ => {}
            }
        }
        pauses
    }

    /// The times that it was set or ended, the latest first.
    fn settings_by(&self, day: NaiveDate) -> impl Iterator<Item = &GoalEntry> {
        let so_far = self.0.iter().rev().copied().filter(move |entry| entry.at.date_naive() <= day);
        so_far.filter(|entry| matches!(entry.change, GoalChange::Set(_) | GoalChange::End))
    }
}

impl<'a> ChildsGoals<'a> {
    pub fn of(learner: &'a Profile, classes: &'a [Class]) -> Self {
        let theirs = || classes.iter().filter(|class| class.has_had(learner));
        let mut histories = vec![(GoalHistory::of_learner(learner), None)];
        for class in theirs() {
            let entries = class.records().iter().flat_map(|record| &record.goals);
            let mut groups: Vec<&Name> = entries.filter_map(|entry| entry.group.as_ref()).collect();
            groups.sort_by_key(|group| group.key());
            groups.dedup_by_key(|group| group.key());
            for group in groups {
                let stays = class.stays(learner, Some(group));
                histories.push((GoalHistory::of_class(class, Some(group)), Some(stays)));
            }
        }
        for class in theirs() {
            histories.push((GoalHistory::of_class(class, None), Some(class.stays(learner, None))));
        }
        Self(histories)
    }

    /// A child's own goal goes before their group's, and that before their class's. Being let off
    /// lasts until a goal is next set.
    pub fn goal_on(&self, day: NaiveDate) -> Option<Goal> {
        let mut let_off_at = None;
        for history in self.reaching(day) {
            let mut settings = history.settings_by(day).map(|entry| (entry.change, entry.at));
            match (settings.next(), settings.next()) {
                (Some((GoalChange::Set(goal), at)), _) if Some(at) > let_off_at => {
                    return Some(goal);
                }
                (Some((GoalChange::End, at)), None | Some((GoalChange::End, _))) => {
                    let_off_at = let_off_at.max(Some(at));
                }
                _ => {}
            }
        }
        None
    }

    /// `None` if they have no goal on this day.
    pub fn standing(&self, time: &AnsweringTime, today: NaiveDate) -> Option<GoalStanding> {
        let goal = self.goal_on(today)?;
        let mondays = (0..MOST_WEEKS)
            .rev()
            .filter_map(|back| monday_of(today).checked_sub_days(Days::new(7 * back)));
        let weeks: Vec<GoalWeek> =
            mondays.filter_map(|monday| self.week(monday, time, today)).collect();
        let is_free = self.is_paused(today) || weeks.last().is_some_and(|week| week.met);
        let millis_to_go_today =
            if is_free { 0 } else { goal.millis().saturating_sub(time.on(today)) };
        Some(GoalStanding { goal, weeks, millis_to_go_today })
    }

    fn week(&self, start: NaiveDate, time: &AnsweringTime, today: NaiveDate) -> Option<GoalWeek> {
        let dates: Vec<NaiveDate> = start.iter_days().take(7).collect();
        let goal = self.goal_on(today.min(*dates.get(6)?))?;
        let each_day = std::array::from_fn(|at| match time.on(dates[at]) {
            millis if millis >= goal.millis() => GoalDay::Filled,
            _ if self.is_paused(dates[at]) => GoalDay::Holiday,
            0 => GoalDay::Empty,
            _ => GoalDay::Begun,
        });
        let days = each_day.iter().filter(|day| **day == GoalDay::Filled).count();
        let at_school = dates[..SCHOOL_DAYS].iter().filter(|day| !self.is_paused(**day)).count();
        let needed = (goal.days.min(7) * at_school).div_ceil(SCHOOL_DAYS);
        Some(GoalWeek { start, days, needed, met: needed > 0 && days >= needed, each_day })
    }

    fn is_paused(&self, day: NaiveDate) -> bool {
        self.reaching(day)
            .any(|history| history.pauses_from(day).iter().any(|(from, _)| *from <= day))
    }

    fn reaching(&self, day: NaiveDate) -> impl Iterator<Item = &GoalHistory<'a>> {
        let covers = move |stay: &Stay| {
            stay.from.date_naive() <= day && stay.until.is_none_or(|until| day < until.date_naive())
        };
        let reaching = self
            .0
            .iter()
            .filter(move |(_, stays)| stays.as_ref().is_none_or(|stays| stays.iter().any(covers)));
        reaching.map(|(history, _)| history)
    }
}

impl GoalStanding {
    pub fn this_week(&self) -> Option<&GoalWeek> {
        self.weeks.last()
    }

    pub fn for_a_grown_up(&self) -> Message {
        match self.this_week().filter(|week| week.needed > 0) {
            Some(week) => msg!("goal-so-far", days = week.days, needed = week.needed),
            None => msg!("goal-holiday"),
        }
    }

    /// For the child.
    pub fn in_words(&self) -> Message {
        let Some(week) = self.this_week().filter(|week| week.needed > 0) else {
            return msg!("goal-holiday");
        };
        if week.met {
            return msg!("goal-met", days = week.days);
        }
        let so_far = msg!("goal-so-far", days = week.days, needed = week.needed);
        match self.millis_to_go_today.div_ceil(60_000) {
            0 => so_far,
            minutes => so_far.then(msg!("goal-to-go", minutes = minutes)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::school::{ClassId, ClassRecord, LearnerId};
    use crate::testing::Still;

    const FIVE: Goal = Goal { days: 5, minutes: 5 };
    const THREE: Goal = Goal { days: 3, minutes: 2 };

    /// The 1st is a Monday.
    fn march(day: u32) -> NaiveDate {
        NaiveDate::from_ymd_opt(2027, 3, day).unwrap()
    }

    fn noon(day: u32) -> Moment {
        march(day).and_hms_opt(12, 0, 0).unwrap().and_utc().fixed_offset()
    }

    fn entries(all: &[(u32, GoalChange)], group: Option<&Name>) -> Vec<GoalEntry> {
        all.iter()
            .map(|&(day, change)| GoalEntry { at: noon(day), group: group.cloned(), change })
            .collect()
    }

    /// Ada joins her class on this day, and its group of owls on the 15th.
    fn school(
        joins: u32,
        [own, owls, everyones]: [&[(u32, GoalChange)]; 3],
    ) -> (Profile, [Class; 1]) {
        let ids = Still::default();
        let group = Name::new("Owls").unwrap();
        let mut record = ClassRecord::new(ClassId::drawn(&ids), Name::new("3B").unwrap());
        record.goals = [entries(everyones, None), entries(owls, Some(&group))].concat();
        let class = Class::from(record);
        let mut ada = Profile::new(LearnerId::drawn(&ids), Name::new("Ada").unwrap());
        ada.goals = entries(own, None);
        class.enrol(&mut ada, noon(joins));
        class.set_in_group(&mut ada, &group, true, noon(15));
        (ada, [class])
    }

    #[test]
    fn the_most_particular_goal_holds_and_ending_it_brings_back_the_next() {
        use GoalChange::{End, Set};
        let own = Goal { days: 1, minutes: 1 };
        let (ada, classes) = school(
            3,
            [
                &[(5, End), (18, Set(own)), (22, End)],
                &[(2, Set(THREE)), (25, End)],
                &[(1, Set(FIVE)), (10, Set(FIVE)), (28, End)],
            ],
        );
        let goals = ChildsGoals::of(&ada, &classes);
        let expected =
            [None, Some(FIVE), None, Some(FIVE), Some(own), Some(THREE), Some(FIVE), None];
        assert_eq!([2, 3, 5, 10, 18, 22, 25, 28].map(|day| goals.goal_on(march(day))), expected);
    }

    #[test]
    fn a_week_is_judged_by_the_goal_that_it_had_and_a_holiday_asks_less() {
        let pause = |from, until| GoalChange::Pause { from: march(from), until: march(until) };
        let changes = [
            (3, GoalChange::Set(THREE)),
            (8, GoalChange::Set(FIVE)),
            (9, pause(11, 31)),
            (24, GoalChange::Resume),
        ];
        let (ada, classes) = school(1, [&[], &[], &changes]);
        let mut time = AnsweringTime::default();
        for (day, seconds) in
            [(1, 120), (2, 120), (7, 120), (8, 300), (9, 299), (10, 300), (25, 60)]
        {
            time.add(march(day), 1000 * seconds);
        }
        let standing = ChildsGoals::of(&ada, &classes).standing(&time, march(25)).unwrap();
        let weeks: Vec<_> =
            standing.weeks.iter().map(|week| (week.days, week.needed, week.met)).collect();
        assert_eq!(weeks, [(3, 3, true), (2, 3, false), (0, 0, false), (0, 3, false)]);
        assert_eq!(standing.millis_to_go_today, 240_000);
    }
}
