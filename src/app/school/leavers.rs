//! Erasing children who have left, after a time that the owner sets and a warning that they have seen.

use chrono::{Months, NaiveDate};

use crate::app::{Actor, App, Candidate, Objection, Result, Right};
use crate::limits;
use crate::school::Profile;
use crate::store::{Keeping, Roll, Warned};
use crate::text::msg;

pub struct Leaver {
    pub child: Candidate,
    pub erased_on: NaiveDate,
    warned: Warned,
    /// Whether the owner has seen that warning.
    is_warned: bool,
}

impl App {
    /// Anyone may know it. `None` if leavers are kept until someone erases them.
    pub fn months_that_leavers_are_kept(&self) -> Result<Option<u32>> {
        Ok(self.folder.keeping()?.map(|keeping| keeping.months))
    }

    /// Any change begins the warnings afresh.
    pub fn keep_leavers_for(&self, by: &Actor, months: Option<u32>) -> Result<()> {
        self.allow(by, Right::KeepFolder)?;
        if months.is_some_and(|months| !limits::LEAVER_MONTHS.contains(&months)) {
            let (least, most) = limits::LEAVER_MONTHS.into_inner();
            return Err(
                Objection::Input(msg!("leavers-not-months", least = least, most = most)).into()
            );
        }
        self.change(|change| {
            if self.months_that_leavers_are_kept()? == months {
                return Ok(());
            }
            let keeping = months.map(|months| Keeping::new(months, self.today()));
            Ok(self.folder.set_keeping(change, keeping.as_ref())?)
        })
    }

    /// Those who are soon to be erased. The front end must show them, since this is the warning.
    pub fn warn_of_leavers(&self, by: &Actor) -> Result<Vec<Leaver>> {
        self.allow(by, Right::KeepFolder)?;
        let Some(mut keeping) = self.folder.keeping()? else { return Ok(Vec::new()) };
        let before = keeping.clone();
        let leavers = self.leavers(&*self.shared_roll()?, &keeping);
        keeping.warned =
            leavers.iter().map(|one| (one.child.learner.id.clone(), one.warned)).collect();
        if keeping != before {
            let noted = self.change(|change| {
                let is_as_read = self.folder.keeping()? == Some(before);
                Ok(is_as_read
                    .then(|| self.folder.set_keeping(change, Some(&keeping)))
                    .transpose()?)
            });
            // A full disk must not shut the owner's home. Until it is noted, nobody is erased.
            self.warn(noted.err().map(|error| error.message()));
        }
        Ok(leavers)
    }

    /// For a running server.
    pub fn erase_leavers(&self) -> Result<()> {
        let Some(keeping) = self.folder.keeping()? else { return Ok(()) };
        let is_due = |one: &Leaver| one.is_warned && one.erased_on <= self.today();
        for leaver in self.leavers(&self.folder.roll()?, &keeping).into_iter().filter(is_due) {
            let child = &leaver.child.learner;
            // They may have been brought back since they were found.
            let lock = self.folder.lock()?;
            let is_as_found = who_have_left(&self.folder.roll()?).any(|one| one == child);
            if is_as_found && self.months_that_leavers_are_kept()? == Some(keeping.months) {
                self.folder.erase(&lock, child)?;
            }
        }
        Ok(())
    }

    /// Soonest first.
    fn leavers(&self, roll: &Roll, keeping: &Keeping) -> Vec<Leaver> {
        let today = self.today();
        let after_warning = today + limits::LEAVER_WARNING;
        let kept_until =
            |left_on: NaiveDate| left_on.checked_add_months(Months::new(keeping.months));
        let leaver = |child: &Profile| {
            let last_change = last_change(child, roll).unwrap_or(keeping.set_on);
            // Their work is read only if it could matter. One whose work cannot be read is kept.
            kept_until(last_change).filter(|day| *day <= after_warning)?;
            let last_work = self
                .overview(&Actor::Owner, child)
                .ok()?
                .progress
                .time
                .days()
                .last()
                .map(|(day, _)| day);
            let left_on = last_change.max(last_work.unwrap_or(last_change));
            let due = kept_until(left_on).filter(|day| *day <= after_warning)?;
            let seen = keeping.warned.get(&child.id).filter(|warned| warned.left_on == left_on);
            let warned = seen.copied().unwrap_or(Warned { on: today, left_on });
            let erased_on = due.max(warned.on.checked_add_signed(limits::LEAVER_WARNING)?);
            Some(Leaver {
                child: Candidate::in_full(child, roll),
                erased_on,
                warned,
                is_warned: seen.is_some(),
            })
        };
        let mut all: Vec<Leaver> = who_have_left(roll).filter_map(leaver).collect();
        all.sort_by_key(|one| one.erased_on);
        all
    }
}

/// Those who were removed, and those who were in a class and are now in none.
fn who_have_left(roll: &Roll) -> impl Iterator<Item = &Profile> {
    // A class that cannot be read must not make leavers of its children.
    let has_left_every_class = |child: &&Profile| {
        roll.class_troubles.is_empty()
            && roll.classes_of(child).next().is_none()
            && roll.classes.iter().chain(&roll.removed_classes).any(|class| class.has_had(child))
    };
    roll.removed.iter().chain(roll.learners.iter().filter(has_left_every_class))
}

/// To the child, or to a class of theirs that has been removed.
fn last_change(child: &Profile, roll: &Roll) -> Option<NaiveDate> {
    let classes = roll.removed_classes.iter().filter(|class| class.has(child));
    let times = classes
        .map(|class| class.last_changed())
        .chain([child.changed.latest(), child.last_moved().map(|at| at.to_utc())]);
    Some(times.flatten().max()?.date_naive())
}
