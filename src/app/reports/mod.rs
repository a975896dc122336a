//! Reads learners' work and turns it into figures.

pub mod demo;
#[cfg(test)]
mod tests;
mod trends;

use std::collections::HashSet;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, OnceLock};

use chrono::NaiveDate;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::cache::folded::Folded;
use super::{Actor, App, Error, Missing, Result, Right};
use crate::lesson::Catalogue;
use crate::progress::Attempt;
use crate::report::{
    self, ClassFigures, Format, LearnerFigures, Markbook, Page, Period, Report, Scope, Unread,
    Work, WorkHeading,
};
use crate::school::{Assignment, AssignmentId, ChildsGoals, Class, Profile, Year};
use crate::store::{Roll, Trouble};
use crate::text::{Language, Message, Voice, msg};

/// Each thread may hold one learner's whole log, so this bounds the memory, however many reports are
/// asked for at once.
const MOST_THREADS: usize = 4;

/// A server leaves one core for children's answers.
static READERS: LazyLock<Option<ThreadPool>> = LazyLock::new(|| readers(0));
static SERVERS_READERS: LazyLock<Option<ThreadPool>> = LazyLock::new(|| readers(1));

/// `None` where the system gives no threads.
fn readers(spare_cores: usize) -> Option<ThreadPool> {
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    ThreadPoolBuilder::new().num_threads((cores - spare_cores).clamp(1, MOST_THREADS)).build().ok()
}

/// Told how many learners have been read, and of how many: first none, and last all.
pub type OnProgress<'a> = &'a (dyn Fn(usize, usize) + Sync);

/// A report's figures, which can be written in any form.
pub struct Gathered<Figures> {
    pub figures: Figures,
    extent: Extent,
}

/// A [`Scope`] that owns its catalogue.
#[derive(Clone)]
struct Extent {
    catalogue: Arc<Catalogue>,
    language: Language,
    period: Period,
    today: NaiveDate,
}

/// What the reports of one request share.
struct Sources {
    roll: Arc<Roll>,
    /// The children's that stand, each with its heading in the extent's language once that is needed.
    assignments: Vec<(Arc<Assignment>, OnceLock<Arc<WorkHeading>>)>,
    extent: Extent,
}

impl Extent {
    fn scope(&self) -> Scope<'_> {
        let Self { language, period, today, .. } = *self;
        Scope { catalogue: &self.catalogue, language, period, today }
    }
}

impl<Figures> Gathered<Figures>
where
    for<'a> &'a Figures: Into<Report<'a>>,
{
    pub fn written(&self, format: Format, page: Page) -> String {
        (&self.figures).into().written(format, self.extent.scope(), page)
    }
}

impl Gathered<ClassFigures> {
    pub fn markbook(self) -> Gathered<Markbook> {
        Gathered { figures: self.figures.markbook, extent: self.extent }
    }
}

impl App {
    pub fn learner_report(
        &self,
        by: &Actor,
        learner: &Profile,
        period: Period,
        language: Language,
    ) -> Result<Gathered<LearnerFigures>> {
        self.allow(by, Right::SeeLearner(learner))?;
        let roll = self.shared_roll()?;
        let learner = roll.by_id(&learner.id).unwrap_or(learner);
        let sources = self.sources(by, &[learner], period, language)?;
        let (report, damage) = self.gather(learner, language, &sources)?;
        self.warn(damage);
        Ok(report)
    }

    pub fn class_report(
        &self,
        by: &Actor,
        class: &Class,
        period: Period,
        language: Language,
        on_progress: OnProgress<'_>,
    ) -> Result<Gathered<ClassFigures>> {
        self.allow(by, Right::ManageClass(class))?;
        let roll = self.shared_roll()?;
        let members: Vec<&Profile> = roll.members(class).collect();
        let sources = self.sources(by, &members, period, language)?;
        let (read, unread) = self.gather_each(&members, |_| language, &sources, on_progress);
        let learners = read.into_iter().map(|report| report.figures).collect();
        let figures = ClassFigures::of(class, learners, unread, sources.extent.scope());
        Ok(Gathered { figures, extent: sources.extent })
    }

    /// A report for each child of a class, in the language that is chosen for each.
    pub fn handouts(
        &self,
        by: &Actor,
        class: &Class,
        period: Period,
        language_of: impl Fn(&Profile) -> Language + Sync,
        on_progress: OnProgress<'_>,
    ) -> Result<Vec<Gathered<LearnerFigures>>> {
        self.allow(by, Right::ManageClass(class))?;
        let roll = self.shared_roll()?;
        let members: Vec<&Profile> = roll.members(class).collect();
        let sources = self.sources(by, &members, period, Language::ENGLISH)?;
        Ok(self.gather_each(&members, language_of, &sources, on_progress).0)
    }

    /// The handouts as one HTML file to print, a child to a page. Each is in the language that was
    /// named, or else the child's own, or else the usual one.
    pub fn handouts_to_print(
        &self,
        by: &Actor,
        class: &Class,
        period: Period,
        (usual, named): (Language, Option<Language>),
        on_progress: OnProgress<'_>,
    ) -> Result<String> {
        let language_of = |learner: &Profile| named.or(learner.language()).unwrap_or(usual);
        let all = self.handouts(by, class, period, language_of, on_progress)?;
        let each = all.iter().map(|one| (&one.figures, one.extent.scope()));
        Ok(report::handouts(&class.name, each, usual))
    }

    /// The attempts that make up a learner's mark for an assignment, in the order of its lessons.
    pub fn marked_attempts(
        &self,
        by: &Actor,
        learner: &Profile,
        id: &AssignmentId,
    ) -> Result<Vec<Attempt>> {
        self.allow(by, Right::SeeLearner(learner))?;
        let all = self.shared_assignments()?;
        let folded = self.folded(learner, Period::default())?;
        let mut duties = self.shared_roll()?.duties_of(learner, &all.all).into_iter();
        let duty = duties.find(|duty| duty.assignment.shared_id() == id);
        let duty = duty.ok_or_else(|| Missing::Assignment(id.to_string()))?;
        let numbers = duty.counted(&folded.fold.slots);
        self.attempts_numbered(learner, &folded, &numbers)
    }

    /// The marks of a year whose children have moved up, for the teacher of the class that they left.
    pub fn markbook_of_year(
        &self,
        by: &Actor,
        class: &Class,
        year: &Year,
        language: Language,
    ) -> Result<Gathered<Markbook>> {
        self.allow(by, Right::ManageClass(class))?;
        let roll = self.shared_roll()?;
        let mut children: Vec<&Profile> =
            roll.learners.iter().filter(|one| class.has_had(one)).collect();
        let mut sources = self.sources(by, &children, Period::default(), language)?;
        sources.assignments.retain(|(work, _)| year.work.contains(work.shared_id()));
        children
            .retain(|one| sources.assignments.iter().any(|(work, _)| work.duty_of(one).is_some()));
        let read = self.gather_each(&children, |_| language, &sources, &|_, _| ()).0;
        let learners: Vec<_> = read.into_iter().map(|report| report.figures).collect();
        Ok(Gathered {
            figures: Markbook::of(class, &learners, Period::default()),
            extent: sources.extent,
        })
    }

    fn sources(
        &self,
        by: &Actor,
        children: &[&Profile],
        period: Period,
        language: Language,
    ) -> Result<Sources> {
        let catalogue = self.catalogue(by)?;
        let all = self.shared_assignments()?;
        let ids: HashSet<_> = children.iter().flat_map(|child| child.ids()).collect();
        let is_theirs = |work: &&Arc<Assignment>| work.learners.keys().any(|id| ids.contains(id));
        let standing = all.all.iter().filter(|work| !work.withdrawn).filter(is_theirs);
        let assignments = standing.map(|work| (work.clone(), OnceLock::new())).collect();
        let roll = self.shared_roll()?;
        self.warn(roll.class_troubles.clone());
        let extent = Extent { catalogue, language, period, today: self.today() };
        Ok(Sources { roll, assignments, extent })
    }

    /// The report, and the damage that was passed over.
    fn gather<'a>(
        &self,
        profile: &Profile,
        language: Language,
        sources: &'a Sources,
    ) -> Result<(Gathered<LearnerFigures>, Vec<Message>)> {
        let Sources { roll, assignments, extent } = sources;
        let trouble = roll.trouble_of(&profile.id);
        if let Some(newer) = trouble.filter(|trouble| trouble.newer) {
            return Err(Error::Damaged(newer.damage()));
        }
        let Folded { fold, damage, .. } = self.folded(profile, extent.period)?;
        let damage: Vec<Message> =
            trouble.map(Trouble::message).into_iter().chain(damage).collect();
        let is_usual_language = language == extent.language;
        let extent = Extent { language, ..extent.clone() };
        let duty = |(work, shared): &'a (Arc<Assignment>, OnceLock<_>)| {
            let duty = roll.duty_of(profile, work)?;
            let heading = || Arc::new(WorkHeading::of(work, extent.scope()));
            Some((
                duty,
                if is_usual_language { shared.get_or_init(heading).clone() } else { heading() },
            ))
        };
        let work = Work {
            profile,
            progress: &fold.progress,
            slots: &fold.slots,
            totals: &fold.totals,
            goals: ChildsGoals::of(profile, &roll.classes),
            duties: assignments.iter().filter_map(duty).collect(),
            damage: damage.clone(),
        };
        Ok((Gathered { figures: LearnerFigures::of(work, extent.scope()), extent }, damage))
    }

    /// In the order given. Trouble with one stops no other.
    fn gather_each(
        &self,
        members: &[&Profile],
        language_of: impl Fn(&Profile) -> Language + Sync,
        sources: &Sources,
        on_progress: OnProgress<'_>,
    ) -> (Vec<Gathered<LearnerFigures>>, Vec<Unread>) {
        let done = AtomicUsize::new(0);
        let gather = |profile: &&Profile| {
            let result = self.gather(profile, language_of(profile), sources);
            on_progress(done.fetch_add(1, Ordering::Relaxed) + 1, members.len());
            result
        };
        on_progress(0, members.len());
        let pool = if self.is_serving() { &SERVERS_READERS } else { &READERS };
        let results: Vec<_> = match &**pool {
            Some(readers) => readers.install(|| members.par_iter().map(gather).collect()),
            None => members.iter().map(gather).collect(),
        };
        let voice = Voice::new(sources.extent.language);
        let mut read = Vec::new();
        let mut unread = Vec::new();
        for (profile, result) in members.iter().zip(results) {
            match result {
                Ok((report, damage)) => {
                    let partly =
                        |why| msg!("report-partly-read", name = &profile.label(), why = why);
                    self.warn(damage.into_iter().map(partly));
                    read.push(report);
                }
                Err(error) => {
                    let id = profile.id.clone();
                    let name = profile.name.clone();
                    let why = error.message();
                    self.warn([msg!(
                        "report-left-out",
                        name = &profile.label(),
                        why = why.clone()
                    )]);
                    unread.push(Unread {
                        id,
                        name,
                        label: profile.label(),
                        message: voice.say(&why),
                    });
                }
            }
        }
        // Whose these are is not known, so they may be of this class.
        let lost = sources.roll.troubles.iter().filter(|trouble| !trouble.identified);
        self.warn(lost.map(Trouble::message));
        (read, unread)
    }
}
