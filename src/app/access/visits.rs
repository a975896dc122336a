//! From a browser's cookie to who is asking.

use std::str::FromStr;
use std::time::{Duration, SystemTime};

use chrono::TimeDelta;

use crate::app::{Actor, App, Error, Result};
use crate::limits;
use crate::school::LearnerId;
use crate::store::{Account, Secret, VisitKind, VisitRecord};
use crate::text::Language;

/// A visit's file is not written more often than this.
const TOUCH_EVERY: Duration = Duration::from_secs(60);

/// What a browser holds, and shows with every request.
#[derive(Clone)]
pub struct Pass {
    pub(super) account: Account,
    pub(super) secret: Secret,
}

/// Someone who is signed in.
#[derive(Clone)]
pub struct Visit {
    pub actor: Actor,
    /// A learner's own setting, which is their parent's too.
    pub language: Option<Language>,
}

/// What a pass or a link is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The owner or a teacher.
    Staff,
    Parent,
    Child,
    Device,
}

impl Role {
    pub(super) fn of(account: &Account) -> Self {
        match account {
            Account::Owner | Account::Teacher(_) => Self::Staff,
            Account::Parent(_) => Self::Parent,
            Account::Learner(_) => Self::Child,
            Account::Class(_) | Account::Family => Self::Device,
        }
    }
}

impl Pass {
    pub fn role(&self) -> Role {
        Role::of(&self.account)
    }

    pub fn reveal(&self) -> String {
        format!("{}.{}", self.account, self.secret.reveal())
    }
}

impl FromStr for Pass {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        let (account, secret) = text.split_once('.').ok_or("not a pass")?;
        Ok(Self { account: account.parse()?, secret: secret.into() })
    }
}

impl App {
    /// `None` once the visit has ended, or its person is gone. It reads two small files, however
    /// large the school is.
    pub fn visit(&self, pass: &Pass) -> Result<Option<Visit>> {
        match self.standing_visit(pass) {
            Some(record) if record.stay != VisitKind::HandedOver => self.identify(&pass.account),
            _ => Ok(None),
        }
    }

    /// Whether it was given by this data folder, and has not ended.
    pub fn is_standing(&self, pass: &Pass) -> bool {
        self.standing_visit(pass).is_some()
    }

    pub fn sign_out(&self, pass: &Pass) -> Result<()> {
        if let Account::Learner(id) = &pass.account
            && self.folder.visit(&pass.account, &pass.secret).is_some()
        {
            self.leave_sitting(id);
            self.step_away_from_game(id);
        }
        Ok(self.folder.end_visit(&pass.account, &pass.secret)?)
    }

    pub(super) fn begin_visit(&self, account: Account, stay: VisitKind) -> Result<Pass> {
        self.begin_in_place_of(None, account, &VisitRecord::new(stay))
    }

    /// A visit's file is never rewritten, so a visit changes by being replaced.
    pub(super) fn begin_in_place_of(
        &self,
        earlier: Option<&Pass>,
        account: Account,
        record: &VisitRecord,
    ) -> Result<Pass> {
        let secret = self.folder.begin_visit(&account, record)?;
        earlier.into_iter().try_for_each(|pass| self.sign_out(pass))?;
        Ok(Pass { account, secret })
    }

    /// Notes that it has been used.
    pub(super) fn standing_visit(&self, pass: &Pass) -> Option<VisitRecord> {
        let (record, used) = self.folder.visit(&pass.account, &pass.secret)?;
        let idle = SystemTime::from(self.now()).duration_since(used).unwrap_or_default();
        if idle > longest_idle(&pass.account, record.stay).to_std().ok()? {
            // It is refused next time too, whether or not the file can be removed.
            let _ = self.sign_out(pass);
            return None;
        }
        if idle > TOUCH_EVERY {
            self.folder.touch_visit(&pass.account, &pass.secret);
        }
        Some(record)
    }

    /// The person whose account it is. A device is nobody.
    pub(super) fn identify(&self, account: &Account) -> Result<Option<Visit>> {
        let grown_up = |actor| Visit { actor, language: None };
        match account {
            Account::Owner => Ok(Some(grown_up(Actor::Owner))),
            Account::Teacher(id) => {
                Ok(self.folder.teacher(id)?.map(|_| grown_up(Actor::Teacher(id.clone()))))
            }
            Account::Parent(id) => self.identify_by_child(id, |id| Actor::Parent(vec![id])),
            Account::Learner(id) => self.identify_by_child(id, Actor::Learner),
            Account::Class(_) | Account::Family => Ok(None),
        }
    }

    fn identify_by_child(
        &self,
        id: &LearnerId,
        role: fn(LearnerId) -> Actor,
    ) -> Result<Option<Visit>> {
        let child = match self.folder.profile(id) {
            (_, Some(trouble)) if trouble.newer || !trouble.identified => {
                return Err(Error::Damaged(trouble.damage()));
            }
            (Some(child), _) if child.merged_into.is_some() => {
                self.shared_roll()?.by_id(id).cloned()
            }
            (child, _) => child,
        };
        let present = child.filter(|child| !child.removed);
        Ok(present.map(|child| Visit { language: child.language(), actor: role(child.id) }))
    }
}

fn longest_idle(account: &Account, stay: VisitKind) -> TimeDelta {
    match (account, stay) {
        (Account::Owner | Account::Teacher(_), _) => limits::GROWN_UP_IDLE,
        (Account::Learner(_), VisitKind::Classroom) => limits::CLASSROOM_IDLE,
        (Account::Parent(_), VisitKind::Link) => limits::PARENT_IDLE,
        _ => limits::DEVICE_IDLE,
    }
}
