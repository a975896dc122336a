//! Reads learners' work and turns it into figures. Nothing here writes to the data folder.

use std::num::NonZero;
use std::thread;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::cli::{Context, learner_choice};
use crate::lesson::Catalogue;
use crate::progress::{Attempt, GameStep, now};
use crate::report::{ClassFigures, LearnerFigures, Period, Scope, Unread, Work};
use crate::school::{Assignment, Class, Profile};
use crate::store::{DataFolder, Roll};
use crate::text::{Language, Message, Problem, Voice, msg};
use crate::ui::Front;

/// Each thread holds one learner's whole log, so this bounds the memory.
const MOST_THREADS: usize = 4;

/// What the reports of one data folder share.
pub struct Records {
    pub roll: Roll,
    folder: DataFolder,
    catalogue: Catalogue,
    assignments: Vec<Assignment>,
    period: Period,
}

impl Records {
    pub fn open(
        folder: DataFolder,
        period: Period,
        context: &mut Context,
    ) -> Result<Self, Problem> {
        let (catalogue, bad_lessons) = folder.catalogue()?;
        let (assignments, bad_assignments) = folder.assignments()?;
        let roll = folder.roll()?;
        context.warn([bad_lessons, bad_assignments, roll.class_troubles.clone()].concat());
        Ok(Self { roll, folder, catalogue, assignments, period })
    }

    pub fn scope(&self, language: Language) -> Scope<'_> {
        let today = now().date_naive();
        Scope { catalogue: &self.catalogue, language, period: self.period, today }
    }

    /// The figures, and the damage that was passed over.
    pub fn learner(
        &self,
        profile: &Profile,
        language: Language,
    ) -> Result<(LearnerFigures, Vec<Message>), Problem> {
        let trouble = self.roll.trouble_of(&profile.id);
        if let Some(newer) = trouble.filter(|trouble| trouble.newer) {
            return Err(newer.message().into());
        }
        let attempts = self.folder.history::<Attempt>(profile)?;
        let steps = self.folder.history::<GameStep>(profile)?;
        let damaged = trouble.map(|trouble| trouble.message()).into_iter();
        let damage: Vec<Message> = damaged.chain(attempts.damage).chain(steps.damage).collect();
        let work = Work {
            profile,
            label: learner_choice::label(profile, &self.roll),
            attempts: attempts.entries,
            steps: steps.entries,
            assignments: self.roll.assignments_of(profile, &self.assignments).collect(),
            damage: damage.clone(),
        };
        Ok((LearnerFigures::of(work, self.scope(language)), damage))
    }

    pub fn class(&self, class: &Class, context: &mut Context) -> ClassFigures {
        let language = context.language();
        let (learners, unread) = self.members(class, |_| language, context);
        let learners = learners.into_iter().map(|(figures, _)| figures).collect();
        ClassFigures::of(class.name.clone(), learners, unread, self.scope(language))
    }

    /// Each member's figures in the language chosen for them. Trouble with one stops no other.
    pub fn members(
        &self,
        class: &Class,
        language_of: impl Fn(&Profile) -> Language + Sync,
        context: &mut Context,
    ) -> (Vec<(LearnerFigures, Language)>, Vec<Unread>) {
        let members: Vec<&Profile> = self.roll.members(class).collect();
        let bar = progress_bar(members.len(), &context.front);
        let results = in_parallel(&members, |profile| {
            let result = self.learner(profile, language_of(profile));
            bar.inc(1);
            result
        });
        bar.finish_and_clear();
        let voice = Voice::new(context.language());
        let (mut read, mut unread) = (Vec::new(), Vec::new());
        for (profile, result) in members.into_iter().zip(results) {
            match result {
                Ok((figures, damage)) => {
                    let partly = |why| msg!("report-partly-read", name = &profile.name, why = why);
                    context.warn(damage.into_iter().map(partly));
                    read.push((figures, language_of(profile)));
                }
                Err(problem) => {
                    let why = Message::joined(problem.message().cloned());
                    let (id, name) = (profile.id.clone(), profile.name.clone());
                    context.warn([msg!("report-left-out", name = &name, why = why.clone())]);
                    unread.push(Unread { id, name, message: voice.say(&why) });
                }
            }
        }
        // Whose these are is not known, so they may be of this class.
        let lost = self.roll.troubles.iter().filter(|trouble| !trouble.identified);
        context.warn(lost.map(|trouble| trouble.message()));
        (read, unread)
    }
}

/// The results are in the order of the items.
fn in_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let threads = thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS);
    thread::scope(|scope| {
        let shares = items.chunks(items.len().div_ceil(threads).max(1));
        let running: Vec<_> = shares
            .map(|share| scope.spawn(|| share.iter().map(&work).collect::<Vec<_>>()))
            .collect();
        let finished = running.into_iter().map(|thread| thread.join());
        finished
            .flat_map(|share| share.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    })
}

/// Drawn on standard error if that is a terminal, and never for a screen reader.
fn progress_bar(length: usize, front: &Front) -> ProgressBar {
    let read_aloud = front.look.on_screen && !front.look.has_pictures();
    let target =
        if read_aloud { ProgressDrawTarget::hidden() } else { ProgressDrawTarget::stderr() };
    let style = ProgressStyle::with_template("{msg} [{wide_bar}] {pos}/{len}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::with_draw_target(Some(length as u64), target)
        .with_style(style.progress_chars("#-"))
        .with_message(front.look.say(&msg!("report-reading")))
}
