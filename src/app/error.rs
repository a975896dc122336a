//! Why a use case did nothing. An error is data; [`Error::message`] gives the cause and the cure
//! for display.

use std::path::PathBuf;

use chrono::NaiveDate;

use super::Candidate;
use crate::files::FileError;
use crate::lesson::{Flaw, LessonFileError, LessonId, UnknownLesson};
use crate::limits;
use crate::school::{ClassId, LearnerId, Name};
use crate::store::{Damage, Ended, Pin, StoreError};
use crate::text::{Arg, Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    NotFound(Missing),
    /// Several fit, and the user must say which.
    Ambiguous(Ambiguity),
    /// It was understood, and cannot be done as asked.
    Refused(Objection),
    /// Not for the one who asked.
    NotAllowed,
    /// A try at signing in has failed.
    Barred(Barred),
    /// A line was sent for a step that has passed.
    StaleStep,
    /// A move came after its game had ended.
    GameOver,
    /// Too much is going on at once.
    Busy,
    Damaged(Damage),
    Disk(FileError),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Barred {
    DeadLink,
    WrongCode,
    WrongPictures,
    WrongPassword,
    WrongPin,
    /// Too many wrong pictures have come from such devices.
    UnknownDevice,
    Locked {
        minutes: i64,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Missing {
    Learner {
        name: Name,
        closest: Option<String>,
    },
    LearnerId(LearnerId),
    RemovedLearner(Name),
    /// `unread` tells of classes' files that could not be read, one of which may be this class.
    Class {
        name: Name,
        closest: Option<String>,
        unread: Vec<Message>,
    },
    ClassId(ClassId),
    RemovedClass(Name),
    Lesson(UnknownLesson),
    Assignment(String),
    Group {
        class: Name,
        name: Name,
    },
    Teacher(Name),
    Sitting(Ended),
    Game(Ended),
    Invitation,
    HomeFolder,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ambiguity {
    Learner {
        name: Name,
        candidates: Vec<Candidate>,
    },
    Class {
        name: Name,
        labels: Vec<Name>,
    },
    Teacher {
        name: Name,
        labels: Vec<Name>,
    },
    /// A row of a roster that may be one of these learners, or a new child.
    RosterRow {
        file: PathBuf,
        row: usize,
        name: Name,
        candidates: Vec<Candidate>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Objection {
    /// A name, a date, a hand or a file that its reader cannot take, in the reader's words.
    Input(Message),
    NotAFolder(PathBuf),
    /// Another learner has the name, and a namesake was not asked for.
    NameTaken(Box<Candidate>),
    LearnerIsRemoved(Name),
    MergedWithSelf,
    TeacherExists(Name),
    FamilyOfOne,
    /// It was made on a page that showed an earlier version.
    Stale,
    /// A request to move a class up has been answered, or taken back.
    NoLongerAsked,
    ClassExists(Name),
    ClassIsRemoved(Name),
    NotInClass {
        learner: Name,
        class: Name,
    },
    NobodyChosen,
    NoLessonChosen,
    DueBeforeStart {
        from: NaiveDate,
        due: NaiveDate,
    },
    NotTheirWork(Name),
    /// A child can start only at a built-in lesson.
    NotInCourse(LessonId),
    FlawedLesson(PathBuf, Flaw),
    /// A teacher's file has the id of a built-in lesson.
    LessonIdTaken(PathBuf, LessonId),
    LessonIsBuiltIn(LessonId),
    /// Only a lesson that has been added can be assigned.
    LessonIsOnlyAFile(PathBuf),
    Roster {
        file: PathBuf,
        why: Message,
    },
    PlayingAgainstSelf(Name),
    /// In this class.
    GamesOff(Name),
    NotACount,
    NotAnAge,
    NotSeconds,
    NotAPin,
    WrongPin,
    DemoFolderInUse(PathBuf),
    DemoFolderIsReal(PathBuf),
    OutputInDataFolder(PathBuf),
}

impl Error {
    /// The same in every language.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NotFound(_) => "not-found",
            Self::Ambiguous(_) => "ambiguous",
            Self::Refused(_) => "refused",
            Self::NotAllowed => "not-allowed",
            Self::Barred(_) => "barred",
            Self::StaleStep => "stale-step",
            Self::GameOver => "game-over",
            Self::Busy => "busy",
            Self::Damaged(_) => "damaged",
            Self::Disk(_) => "disk",
        }
    }

    pub fn message(&self) -> Message {
        match self {
            Self::NotFound(missing) => missing.message(),
            Self::Ambiguous(ambiguity) => ambiguity.message(),
            Self::Refused(objection) => objection.message(),
            Self::NotAllowed => msg!("not-allowed"),
            Self::Barred(barred) => barred.message(),
            Self::StaleStep => msg!("stale-step"),
            Self::GameOver => msg!("games-over"),
            Self::Busy => msg!("server-busy"),
            Self::Damaged(damage) => damage.message(),
            Self::Disk(error) => error.message(),
        }
    }
}

impl Barred {
    fn message(&self) -> Message {
        match self {
            Self::DeadLink => msg!("entry-dead-link"),
            Self::WrongCode => msg!("entry-wrong-code"),
            Self::WrongPictures => msg!("entry-wrong-pictures"),
            Self::WrongPassword => msg!("entry-wrong-password"),
            Self::WrongPin => msg!("phone-wrong-pin"),
            Self::UnknownDevice => msg!("entry-unknown-device"),
            Self::Locked { minutes } => msg!("entry-locked", minutes = *minutes),
        }
    }
}

impl Missing {
    fn message(&self) -> Message {
        let suggestion = |closest: &Option<String>| {
            closest.as_deref().map(|name| msg!("did-you-mean", name = name))
        };
        match self {
            Self::Learner { name, closest } => Message::joined(
                [msg!("no-such-learner", name = name)].into_iter().chain(suggestion(closest)),
            ),
            Self::LearnerId(id) => msg!("no-such-learner", name = id.as_str()),
            Self::RemovedLearner(name) => msg!("learner-not-removed", name = name),
            Self::Class { name, closest, unread } => {
                let opening = [msg!("no-such-class", name = name)].into_iter();
                Message::joined(opening.chain(suggestion(closest)).chain(unread.clone()))
            }
            Self::ClassId(id) => msg!("no-such-class", name = id.as_str()),
            Self::RemovedClass(name) => msg!("class-not-removed", name = name),
            Self::Lesson(unknown) => unknown.message(),
            Self::Assignment(typed) => msg!("no-such-assignment", id = typed.as_str()),
            Self::Group { class, name } => msg!("no-such-group", class = class, name = name),
            Self::Teacher(name) => msg!("no-such-teacher", name = name),
            Self::Sitting(Ended::ByUpdate) | Self::Game(Ended::ByUpdate) => msg!("ended-by-update"),
            Self::Sitting(Ended::AsUsual) => msg!("no-sitting"),
            Self::Game(Ended::AsUsual) => msg!("games-no-game"),
            Self::Invitation => msg!("games-no-invitation"),
            Self::HomeFolder => msg!("no-home-folder"),
        }
    }
}

impl Ambiguity {
    fn message(&self) -> Message {
        let listed = |all: &[Candidate]| Arg::list(all.iter().map(|one| one.label.clone()));
        match self {
            Self::Learner { name, candidates } => {
                msg!("learner-ambiguous", name = name, learners = listed(candidates))
            }
            Self::Class { name, labels } => {
                msg!("class-ambiguous", name = name, labels = Arg::list(labels))
            }
            Self::Teacher { name, labels } => {
                msg!("teacher-ambiguous", name = name, labels = Arg::list(labels))
            }
            Self::RosterRow { file, row, name, candidates } => {
                let cause = msg!("roster-namesake", name = name, learners = listed(candidates));
                let why = msg!("roster-row", row = *row, cause = cause);
                Objection::Roster { file: file.clone(), why }.message()
            }
        }
    }
}

impl Objection {
    fn message(&self) -> Message {
        match self {
            Self::Input(why) => why.clone(),
            Self::NotAFolder(path) => StoreError::NotAFolder(path.clone()).message(),
            Self::NameTaken(other) => msg!("learner-exists", learner = other.label.clone()),
            Self::LearnerIsRemoved(name) => msg!("learner-is-removed", name = name),
            Self::MergedWithSelf => msg!("learner-merge-self"),
            Self::TeacherExists(name) => msg!("teacher-exists", name = name),
            Self::FamilyOfOne => msg!("family-of-one"),
            Self::Stale => msg!("changed-meanwhile"),
            Self::NoLongerAsked => msg!("move-no-longer-asked"),
            Self::ClassExists(name) => msg!("class-exists", name = name),
            Self::ClassIsRemoved(name) => msg!("class-is-removed", name = name),
            Self::NotInClass { learner, class } => {
                msg!("not-in-class", name = learner, class = class)
            }
            Self::NobodyChosen => msg!("assignment-for-nobody"),
            Self::NoLessonChosen => msg!("assignment-no-lessons"),
            Self::DueBeforeStart { from, due } => {
                msg!("assignment-due-before-start", from = from.to_string(), due = due.to_string())
            }
            Self::NotTheirWork(name) => msg!("assignment-not-theirs", name = name),
            Self::NotInCourse(id) => msg!("start-not-in-course", id = id.as_str()),
            Self::FlawedLesson(path, flaw) => flaw.in_file(path),
            Self::LessonIdTaken(path, id) => {
                msg!("lesson-id-built-in", id = id.as_str(), path = path.as_path())
            }
            Self::LessonIsBuiltIn(id) => msg!("lesson-is-built-in", id = id.as_str()),
            Self::LessonIsOnlyAFile(path) => msg!("assign-file", path = path.as_path()),
            Self::Roster { file, why } => {
                msg!("roster-refused", path = file.as_path(), why = why.clone())
            }
            Self::PlayingAgainstSelf(name) => msg!("play-friend-is-you", name = name),
            Self::GamesOff(name) => msg!("games-are-off", name = name),
            Self::NotAPin => {
                msg!("pin-digits", least = *Pin::DIGITS.start(), most = *Pin::DIGITS.end())
            }
            Self::NotACount => msg!("not-a-count", most = limits::SITTING_PUZZLES),
            Self::NotSeconds => {
                let (least, most) = limits::CHECK_SECONDS.into_inner();
                msg!("check-seconds-wanted", least = least, most = most)
            }
            Self::NotAnAge => msg!("ask-age-again"),
            Self::WrongPin => msg!("pin-wrong"),
            Self::DemoFolderInUse(path) => msg!("demo-folder-in-use", path = path.as_path()),
            Self::DemoFolderIsReal(path) => msg!("demo-folder-is-real", path = path.as_path()),
            Self::OutputInDataFolder(path) => msg!("output-in-data-folder", path = path.as_path()),
        }
    }
}

impl From<Barred> for Error {
    fn from(barred: Barred) -> Self {
        Self::Barred(barred)
    }
}

impl From<Missing> for Error {
    fn from(missing: Missing) -> Self {
        Self::NotFound(missing)
    }
}

impl From<Objection> for Error {
    fn from(objection: Objection) -> Self {
        Self::Refused(objection)
    }
}

impl From<FileError> for Error {
    fn from(error: FileError) -> Self {
        Self::Disk(error)
    }
}

impl From<UnknownLesson> for Error {
    fn from(unknown: UnknownLesson) -> Self {
        Missing::Lesson(unknown).into()
    }
}

impl From<LessonFileError> for Error {
    fn from(error: LessonFileError) -> Self {
        match error {
            LessonFileError::Disk(error) => Self::Disk(error),
            LessonFileError::Flawed(path, flaw) => Objection::FlawedLesson(path, flaw).into(),
        }
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Disk(error) => Self::Disk(error),
            StoreError::Damaged(damage) => Self::Damaged(damage),
            StoreError::NoHomeFolder => Missing::HomeFolder.into(),
            StoreError::NotAFolder(path) => Objection::NotAFolder(path).into(),
            StoreError::Refused(why) => Objection::Input(why).into(),
        }
    }
}
