//! Links that sign a person in.

use super::{Pass, Role, Visit};
use crate::app::{Actor, App, Barred, Result, Right};
use crate::limits;
use crate::school::{FamilyId, Profile, Teacher};
use crate::store::{Account, Change, Keys, OneTimeLink, Secret, VisitKind, VisitRecord};

/// Whom a link is for.
#[derive(Clone, Copy)]
pub enum Person<'a> {
    Owner,
    Teacher(&'a Teacher),
    ParentOf(&'a Profile),
    Learner(&'a Profile),
}

pub struct Link {
    pub account: Account,
    pub secret: Secret,
}

impl Link {
    /// From the two parts of its address.
    pub fn read(account: &str, secret: &str) -> Result<Self> {
        Ok(Self { account: account.parse().map_err(|_| Barred::DeadLink)?, secret: secret.into() })
    }

    pub fn role(&self) -> Role {
        Role::of(&self.account)
    }
}

impl<'a> Person<'a> {
    /// Their own account, and then those of the learners who were merged into theirs.
    fn accounts(self) -> Vec<Account> {
        match self {
            Self::Owner => vec![Account::Owner],
            Self::Teacher(teacher) => vec![Account::Teacher(teacher.id.clone())],
            Self::ParentOf(child) => child.ids().cloned().map(Account::Parent).collect(),
            Self::Learner(child) => child.ids().cloned().map(Account::Learner).collect(),
        }
    }

    fn right_to_admit(self) -> Right<'a> {
        match self {
            Self::Owner | Self::Teacher(_) => Right::KeepFolder,
            Self::ParentOf(child) | Self::Learner(child) => Right::ManageLearner(child),
        }
    }
}

impl App {
    /// A learner's or a parent's is the same every time. Any other is new, and works once.
    pub fn link(&self, by: &Actor, person: Person<'_>) -> Result<Link> {
        self.allow(by, person.right_to_admit())?;
        let account = person.accounts().remove(0);
        if Role::of(&account) == Role::Staff {
            return self.one_time_link(account, None);
        }
        let new = Secret::drawn(self.surroundings());
        let secret =
            self.folder.change_keys(&account, |keys| keys.link.get_or_insert(new).clone())?;
        Ok(Link { account, secret })
    }

    pub(super) fn one_time_link(&self, account: Account, family: Option<FamilyId>) -> Result<Link> {
        let secret = Secret::drawn(self.surroundings());
        let now = self.now();
        self.folder.change_keys(&account, |keys| {
            let links = &mut keys.one_time_links;
            links.push(OneTimeLink {
                sha256: secret.hashed(),
                until: now + limits::LINK_LIFE,
                family,
            });
            links.retain(|link| link.until > now);
            links.drain(..links.len().saturating_sub(limits::ONE_TIME_LINKS));
        })?;
        Ok(Link { account, secret })
    }

    /// Ends the person's links and visits. A grown-up's password goes too, since whoever had their
    /// link may have set it.
    pub fn revoke(&self, by: &Actor, person: Person<'_>) -> Result<()> {
        self.allow(by, person.right_to_admit())?;
        self.change(|change| self.end_links(change, person))
    }

    pub(super) fn end_links(&self, change: &Change, person: Person<'_>) -> Result<()> {
        for account in person.accounts() {
            self.folder.update_keys(change, &account, |keys| {
                keys.link = None;
                keys.password = None;
                keys.one_time_links.clear();
            })?;
            self.folder.end_visits(change, &account, None)?;
            if let Account::Parent(id) = account {
                self.folder.end_visits_of_kind(
                    change,
                    &Account::Learner(id),
                    VisitKind::FromParent,
                )?;
            }
        }
        if matches!(person, Person::Owner) {
            self.folder.close_account(change, &Account::Family)?;
        }
        Ok(())
    }

    /// Whom it would sign in, or `None` for a device's. It is not used up.
    pub fn look_at_link(&self, link: &Link) -> Result<Option<Visit>> {
        let keys = self.folder.keys(&link.account)?;
        let opens = keys.link.as_ref() == Some(&link.secret)
            || keys.one_time_links.iter().any(|one| self.fits(link, one));
        if !opens {
            return Err(Barred::DeadLink.into());
        }
        match self.identify(&link.account)? {
            None if link.account != Account::Family => Err(Barred::DeadLink.into()),
            visit => Ok(visit),
        }
    }

    pub fn follow_link(&self, link: &Link, stay: VisitKind) -> Result<Pass> {
        // Looked at first without the lock, so that a wrong link makes no file.
        self.look_at_link(link)?;
        let mut record = VisitRecord::new(stay);
        if matches!(link.role(), Role::Staff | Role::Device) {
            let use_up = |keys: &mut Keys| {
                keys.one_time_links.extract_if(.., |one| self.fits(link, one)).next()
            };
            record.family =
                self.folder.change_keys(&link.account, use_up)?.ok_or(Barred::DeadLink)?.family;
        }
        self.begin_in_place_of(None, link.account.clone(), &record)
    }

    fn fits(&self, link: &Link, stored: &OneTimeLink) -> bool {
        stored.sha256 == link.secret.hashed() && stored.until > self.now()
    }
}
