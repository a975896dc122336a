//! Classes and assignments of formats 1 and 2, as format 3 has them. Those formats worked out who
//! owed what from names, clocks and today's lessons. That is done here one last time, and stored.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{
    Assignee, Assignment, AssignmentId, Class, ClassId, ClassRecord, Profile, Record, SetLesson,
    Share, Year,
};
use crate::lesson::Catalogue;
use crate::progress::Moment;

/// Records with one name were one class.
pub fn classes(records: &mut [ClassRecord]) {
    let mut firsts: HashMap<(String, bool), ClassId> = HashMap::new();
    for record in records.iter_mut().filter(|record| record.version < ClassRecord::VERSION) {
        let key = (record.name.key().to_owned(), record.removed);
        let first = firsts.entry(key).or_insert_with(|| record.id.clone());
        record.part_of = Some(first.clone()).filter(|first| *first != record.id);
        record.version = ClassRecord::VERSION;
    }
}

/// `learners` and `classes` include the removed ones.
pub fn assignments(
    all: &mut [Assignment],
    learners: &[&Profile],
    classes: &[&Class],
    catalogue: &Catalogue,
) {
    let members = |class: &&Class| Vec::from_iter(learners.iter().filter(|one| class.has_had(one)));
    let members: Vec<_> = classes.iter().map(members).collect();
    for work in all.iter_mut().filter(|work| work.version < Assignment::VERSION) {
        let share = |learner: &Profile, left| {
            let excused = learner.excused.contains(work.shared_id());
            (learner.id.clone(), Share { due: None, left, excused })
        };
        let mut shares = BTreeMap::new();
        match &work.to {
            Assignee::Learner(id) => {
                let holder = learners.iter().find(|one| one.ids().any(|own| own == id));
                shares.insert(id.clone(), holder.map(|one| share(one, None).1).unwrap_or_default());
            }
            Assignee::Class(id) => {
                let Some(at) = classes.iter().position(|class| class.ids().contains(id)) else {
                    continue;
                };
                for learner in &members[at] {
                    shares.extend(
                        owed_until(work, learner, classes[at]).map(|left| share(learner, left)),
                    );
                }
                work.ended = ends_of_years(classes[at]).find(|end| {
                    work.has_started_by(*end)
                        && shares.values().all(|share| share.left.is_some_and(|left| left <= *end))
                });
            }
        }
        for share in shares.values_mut() {
            share.left.take_if(|left| Some(*left) == work.ended);
        }
        let as_set = |id| Some((Clone::clone(id), SetLesson::of(catalogue.get(id)?)));
        work.as_set = work.lessons.iter().filter_map(as_set).collect();
        work.learners = shares;
        work.version = Assignment::VERSION;
    }
}

/// Lists a class's work in its record, from assignments that have been upgraded.
pub fn list_work(
    record: &mut ClassRecord,
    class: &Class,
    all: &[Assignment],
    members: &[&Profile],
    is_present: impl Fn(&ClassId) -> bool,
) {
    let mut years: BTreeMap<Moment, BTreeSet<AssignmentId>> = BTreeMap::new();
    let mut moved_up_with: HashMap<&ClassId, bool> = HashMap::new();
    for work in all {
        let Assignee::Class(id) = &work.to else { continue };
        if *id == record.id {
            let list = work.ended.map_or(&mut record.work, |end| years.entry(end).or_default());
            list.insert(work.id.clone());
        } else if work.ended.is_some() && is_present(id) && !class.ids().contains(id) {
            // Those formats did not say where a class went. Their markbook took it to be here if
            // most of these children had been in it.
            let had_most =
                || 2 * members.iter().filter(|one| one.was_in(id)).count() > members.len();
            let is_theirs = members.iter().any(|one| work.duty_of(one).is_some());
            if is_theirs && *moved_up_with.entry(id).or_insert_with(had_most) {
                record.earlier_work.insert(work.id.clone());
            }
        }
    }
    years.retain(|end, _| record.years.iter().all(|year| year.ended != *end));
    record.years.extend(years.into_iter().map(|(ended, work)| Year { ended, work }));
}

/// `None` if the learner never owed it, and `Some(None)` if they still do.
fn owed_until(work: &Assignment, learner: &Profile, class: &Class) -> Option<Option<Moment>> {
    let mut stays = class.stays(learner, work.group.as_ref());
    stays.retain(|stay| {
        stay.until.is_none_or(|until| work.has_started_by(until))
            && !was_closed_by(work, stay.from, class)
    });
    stays.iter().map(|stay| stay.until).max_by_key(|until| (until.is_none(), *until))
}

/// Whether one who joined then was too late to owe it.
fn was_closed_by(work: &Assignment, at: Moment, class: &Class) -> bool {
    let was_over = match work.due {
        Some(due) => at.date_naive() > due,
        None => ends_of_years(class).any(|end| work.has_started_by(end) && end <= at),
    };
    // Those who were there when it was set owed it, even if its day had passed.
    was_over && at > work.set_at
}

/// Oldest first.
fn ends_of_years(class: &Class) -> impl Iterator<Item = Moment> {
    let ends = class.records().iter().flat_map(|record| &record.moved_up);
    ends.copied().collect::<BTreeSet<_>>().into_iter()
}
