//! A simulated class, so that a teacher can see the reports before any child has played. Its work
//! comes from the real tutor, answered by a simple model of a child.

mod characters;

use std::sync::Arc;

use chrono::TimeDelta;
use rand::{RngExt, SeedableRng};
use serde_json::value::to_raw_value;

use crate::lesson::{Catalogue, LessonId};
use crate::progress::{Attempt, Ids, Moment, SlotAttempts, Topic};
use crate::puzzle::Dice;
use crate::school::{Assignee, Assignment, AssignmentId, Duty, LearnerId, Name, Profile};
use crate::store::{Change, DataFolder, StoreError};
use crate::text::{Language, Voice, msg};
use crate::tutor::simulated::SimulatedLearner;
use crate::tutor::{Homework, Plan};
use characters::{CHARACTERS, Character};

/// The field that marks a profile as simulated. It travels with an export.
const MARK: &str = "simulated";
const DAYS: i64 = 42;
const DAYS_BETWEEN_CHECKS: i64 = 14;
const AGE: i64 = 7;
/// The lessons of each assignment, and the days before today on which it was set and was due.
const ASSIGNMENTS: [(&[&str], i64, i64); 2] =
    [(&["table-3", "table-4"], 16, 9), (&["table-8", "fibonacci-to-144"], 4, -3)];

pub fn is_simulated(learner: &Profile) -> bool {
    learner.unknown.get(MARK).is_some_and(|mark| mark == true)
}

/// Fills a data folder with the class and six weeks of its work up to `now`. Gives the class's name.
pub fn fill(
    folder: &DataFolder,
    change: &Change,
    language: Language,
    seed: u64,
    now: Moment,
) -> Result<Name, StoreError> {
    let voice = Voice::new(language);
    let catalogue = Arc::new(Catalogue::built_in());
    let named = |name: &str| Name::new(name).expect("the demo's names are names");
    let class = folder.add_class(change, &named(&voice.say(&msg!("demo-class"))))?;
    let mut assignments = ASSIGNMENTS.map(|(lessons, set, due)| {
        let id = AssignmentId::drawn(folder.surroundings());
        let to = Assignee::Class(class.id().clone());
        let due = (now - TimeDelta::days(due)).date_naive();
        let mut work = Assignment::new(id, to, now - TimeDelta::days(set), Some(due));
        work.set_lessons(&Vec::from_iter(lessons.iter().map(|id| LessonId::new(id))), &catalogue);
        work
    });
    let names = voice.say(&msg!("demo-names"));
    for (number, (name, character)) in (0..).zip(names.split(',').zip(CHARACTERS)) {
        let mut profile = Profile::new(LearnerId::drawn(folder.surroundings()), named(name));
        profile.language = Some(language.code().to_owned());
        profile.unknown.insert(MARK.to_owned(), true.into());
        class.enrol(&mut profile, now - TimeDelta::days(DAYS));
        folder.create_learner(change, &profile)?;
        assignments.iter_mut().for_each(|work| work.give_to(&profile));
        let duties = Vec::from_iter(assignments.iter().filter_map(|work| work.duty_of(&profile)));
        let mut dice = Dice::seed_from_u64(seed);
        dice.set_stream(number);
        let mut pupil =
            SimulatedLearner::new(catalogue.clone(), now, dice, Ids::drawn(folder.surroundings()));
        work_a_term(&mut pupil, character, &duties);
        let lines =
            pupil.attempts.iter().map(|one| to_raw_value(one).expect("an attempt is plain JSON"));
        folder.log::<Attempt>(&profile.id).merge(change, &lines.collect::<Vec<_>>())?;
    }
    assignments.iter().try_for_each(|assignment| folder.add_assignment(change, assignment))?;
    Ok(class.name)
}

/// One child's weeks of practice, which start with a placement. No sitting starts in the last few
/// hours, so that none ends in the future.
fn work_a_term(pupil: &mut SimulatedLearner, character: Character, duties: &[Duty<'_>]) {
    let end = pupil.now;
    for days_ago in (character.stopped_days_ago..DAYS).rev() {
        if !pupil.dice.random_bool(character.keenness) {
            continue;
        }
        pupil.now = end - TimeDelta::days(days_ago) - TimeDelta::hours(3);
        let set: Vec<_> =
            duties.iter().filter(|duty| duty.assignment.set_at <= pupil.now).copied().collect();
        let homework =
            Homework::left_of(&set, &SlotAttempts::of(&pupil.attempts), pupil.now.date_naive());
        let plan = if pupil.attempts.is_empty() {
            Plan::placement(Some(AGE), &pupil.progress)
        } else {
            Plan::course(&homework)
        };
        let growth = (DAYS - days_ago) as f64 / DAYS as f64;
        pupil.sit(&mut character.child(growth), plan, &mut |_| {});
        if days_ago % DAYS_BETWEEN_CHECKS == 0 {
            let check = Plan::check(Topic::Tables, Topic::Tables.usual_check_seconds());
            pupil.sit(&mut character.child(growth), check, &mut |_| {});
        }
    }
}
