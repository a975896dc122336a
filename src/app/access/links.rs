//! Links that sign a person in.

use super::Pass;
use crate::app::{Actor, App, Barred, Result, Right};
use crate::limits;
use crate::school::{Profile, Teacher};
use crate::store::{Account, Keys, OneTimeLink, Secret, Stay};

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
        let new = Secret::drawn(self.surroundings());
        let secret = self.folder.change_keys(&account, |keys| match person {
            Person::ParentOf(_) | Person::Learner(_) => keys.link.get_or_insert(new).clone(),
            Person::Owner | Person::Teacher(_) => {
                let links = &mut keys.one_time_links;
                let now = self.now();
                links.push(OneTimeLink { sha256: new.hashed(), until: now + limits::LINK_LIFE });
                links.retain(|link| link.until > now);
                links.drain(..links.len().saturating_sub(limits::ONE_TIME_LINKS));
                new
            }
        })?;
        Ok(Link { account, secret })
    }

    /// Ends the person's links and visits. A grown-up's password goes too, since whoever had their
    /// link may have set it.
    pub fn revoke(&self, by: &Actor, person: Person<'_>) -> Result<()> {
        self.allow(by, person.right_to_admit())?;
        self.change(|change| {
            for account in person.accounts() {
                self.folder.update_keys(change, &account, |keys| {
                    keys.link = None;
                    keys.password = None;
                    keys.one_time_links.clear();
                })?;
                self.folder.end_visits(change, &account, None)?;
            }
            if matches!(person, Person::Owner) {
                self.folder.close_account(change, &Account::Family)?;
            }
            Ok(())
        })
    }

    pub fn follow_link(&self, link: &Link, stay: Stay) -> Result<Pass> {
        let Link { account, secret } = link;
        let hashed = secret.hashed();
        let now = self.now();
        let fits = |link: &mut OneTimeLink| link.sha256 == hashed && link.until > now;
        let use_up = |keys: &mut Keys| keys.one_time_links.extract_if(.., fits).count() > 0;
        // Looked at first without the lock, so that a wrong link makes no file.
        let mut keys = self.folder.keys(account)?;
        let opens = keys.link.as_ref() == Some(secret)
            || use_up(&mut keys) && self.folder.change_keys(account, use_up)?;
        if !opens || self.identify(account)?.is_none() {
            return Err(Barred::DeadLink.into());
        }
        self.begin_visit(account.clone(), stay)
    }
}
