//! Each thing that a person can do, written once. A use case is a method of [`App`]: it takes who
//! is asking and typed arguments, and gives a typed result or an [`Error`]. It owns the locks, the
//! saving and the order of steps. A question for the user comes back as a value.

mod access;
mod cache;
mod candidate;
mod error;
mod games;
mod hands;
mod lessons;
mod live;
mod practice;
pub mod protocol;
mod reports;
mod school;
mod system;
#[cfg(test)]
mod tests;
mod transfer;
mod upload;

use std::path::Path;
use std::sync::Arc;

use chrono::NaiveDate;

pub use access::rights::Actor;
pub use access::{
    Device, Guesser, Link, PICTURES, Pass, Passes, PasswordState, Person, Role, SignInCard, Visit,
};
pub use candidate::Candidate;
pub use error::{Ambiguity, Barred, Error, Missing, Objection};
pub use games::{
    GameNews, Invitation, NewGames, NewInvitation, OpenGame, RecordedMatch, check_friend,
};
pub use hands::{ClassCards, ClassHandChange, SharedHand};
pub use lessons::catalogue::{FoundLesson, LessonSource};
pub use lessons::drafts::{DraftReview, Edit, check_lesson};
pub use lessons::{OpenWork, Shelved};
pub use live::steps::SentLine;
pub use practice::Overview;
pub use practice::home::{Home, LessonState, WorkLeft};
pub use practice::in_browser::WhichSitting;
pub use practice::in_terminal::RecordedSitting;
pub use practice::judging::{check_fibonacci, check_twelve};
pub use practice::start::{NewSitting, Purpose};
pub use practice::tips::Tip;
pub use practice::watch::{Stuck, Watch};
pub use practice::winnings::OwnGrowth;
pub use reports::demo::Demo;
pub use school::assignments::{AssignmentEntry, Owing};
pub use school::classes::ClassEntry;
pub use school::finding::{Among, Recognition};
pub use school::groups::Group;
pub use school::headings::ClassHeading;
pub use school::learners::{LearnerChange, LearnerEntry, NewLearner};
pub use school::leavers::Leaver;
pub use school::members::Members;
pub use school::moving_up::{MoveRequest, MovedUp};
pub use school::roster_plan::{RosterPlan, RowEffect};
pub use school::rosters::{Doubt, RosterDraft, RosterReading};
pub use school::set_work::{Audience, NewWork, WorkChange};
pub use school::teachers::{IfNameIsTaken, SeenLinks, TeacherEntry};
pub use school::teaching::{Whereabouts, lesson_on};
pub use system::System;
pub use upload::Upload;

// For the scripts' types.
#[cfg(test)]
pub use {
    games::{GameReply, InvitationState},
    hands::{HandReply, Projected},
    practice::in_browser::SittingReply,
};

use crate::progress::Moment;
use crate::store::{Change, DataFolder};
pub use crate::store::{
    Ended, Exported, ImportOptions, Imported, Incoming, Pin, Roll, Selection, VisitKind,
};
use crate::surroundings::Surroundings;
use crate::text::Message;
use access::rights::Right;
use lessons::catalogue::SharedCatalogue;

pub type Result<T> = std::result::Result<T, Error>;

/// One data folder, and all that can be done with it. Clones are cheap, and share what is cached.
/// Its methods wait for the disk.
#[derive(Clone)]
pub struct App {
    folder: Arc<DataFolder>,
    catalogue: Arc<SharedCatalogue>,
    holder: Arc<live::Holder>,
    invitations: Arc<games::Invitations>,
    /// Only in an app that is [`App::remembering`].
    records: Option<Arc<cache::records::CachedRecords>>,
    folding: Arc<cache::folded::Folding>,
    on_warning: Arc<dyn Fn(Message) + Send + Sync>,
}

impl App {
    /// The folder that was named, or else the platform's. Nothing is made yet, but what was cut short
    /// is finished or undone, and an earlier format is upgraded.
    pub fn open(named: Option<&Path>, surroundings: Arc<dyn Surroundings>) -> Result<Self> {
        let app = Self::open_as_it_is(named, surroundings)?;
        app.folder.put_in_order();
        Ok(app)
    }

    /// For the doctor, who only looks: no copy is joined, and no format upgraded.
    pub fn open_as_it_is(
        named: Option<&Path>,
        surroundings: Arc<dyn Surroundings>,
    ) -> Result<Self> {
        let folder = DataFolder::locate(named, surroundings)?;
        if folder.is_restoring() {
            folder.finish_restoring(&folder.lock()?)?;
        }
        folder.finish_what_was_cut_short();
        Ok(Self::of(folder))
    }

    fn of(folder: DataFolder) -> Self {
        Self {
            folder: Arc::new(folder),
            catalogue: Arc::default(),
            holder: Arc::default(),
            invitations: Arc::default(),
            records: None,
            folding: Arc::default(),
            on_warning: Arc::new(drop),
        }
    }

    /// The same app, which tells `listener` of what it passes over, such as a damaged line of a
    /// log. A warning may come more than once, and may name a path or a child.
    pub fn warning_to(&self, listener: impl Fn(Message) + Send + Sync + 'static) -> Self {
        Self { on_warning: Arc::new(listener), ..self.clone() }
    }

    /// Where the data is, for telling the user.
    pub fn place(&self) -> &Path {
        self.folder.root()
    }

    pub fn certificate_folder(&self, by: &Actor) -> Result<std::path::PathBuf> {
        self.allow(by, Right::KeepFolder)?;
        Ok(self.folder.certificate_folder()?)
    }

    pub fn now(&self) -> Moment {
        self.surroundings().now()
    }

    pub fn today(&self) -> NaiveDate {
        self.now().date_naive()
    }

    fn surroundings(&self) -> &dyn Surroundings {
        self.folder.surroundings()
    }

    /// All that `make` writes, or none of it.
    fn change<T>(&self, make: impl FnOnce(&Change) -> Result<T>) -> Result<T> {
        self.folder.change(make)
    }

    /// The seed that was given, or else a new one.
    fn seed(&self, given: Option<u64>) -> u64 {
        given.unwrap_or_else(|| self.surroundings().random())
    }

    pub fn warn(&self, warnings: impl IntoIterator<Item = Message>) {
        warnings.into_iter().for_each(&*self.on_warning);
    }
}
