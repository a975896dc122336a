//! The owner's and the teachers' passwords.

use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash};
use unicode_normalization::UnicodeNormalization;

use super::guesses::{Guesser, unlock};
use super::{Pass, Role};
use crate::app::{App, Barred, Error, Objection, Result};
use crate::limits;
use crate::school::Name;
use crate::store::{Account, Keys, VisitKind};
use crate::text::msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PasswordState {
    Unset,
    /// This visit began with a link, which is the way back in for one who has forgotten it.
    Replaceable,
    /// Changing it needs the present one.
    Guarded,
}

impl App {
    /// A teacher by name, or without one the owner. An unknown name gets the same refusal as a
    /// wrong password, after as long.
    pub fn sign_in(&self, name: Option<&Name>, password: &str, by: Guesser) -> Result<Pass> {
        let accounts: Vec<Account> = match name {
            Some(name) => {
                self.teachers_named(name)?.into_iter().map(|one| Account::Teacher(one.id)).collect()
            }
            None => vec![Account::Owner],
        };
        let mut with_passwords = Vec::new();
        for account in accounts {
            let keys = self.folder.keys(&account)?;
            if keys.password.is_some() {
                with_passwords.push((account, keys));
            }
        }
        let account = match &with_passwords[..] {
            [] => {
                std::hint::black_box(self.hashed(password));
                return Err(Barred::WrongPassword.into());
            }
            [(only, _)] => only,
            several => self.opened_among(several, password, by)?,
        };
        self.guess(account, by, Barred::WrongPassword, |keys| opens(keys, password))?;
        self.begin_visit(account.clone(), VisitKind::Password)
    }

    /// Teachers of one name are told apart by their passwords. A wrong one counts against each.
    fn opened_among<'a>(
        &self,
        namesakes: &'a [(Account, Keys)],
        password: &str,
        by: Guesser,
    ) -> Result<&'a Account> {
        let is_opened = |(_, keys): &&(Account, Keys)| {
            by.lock_in(keys, self.now()).is_none() && opens(keys, password)
        };
        match namesakes.iter().filter(is_opened).collect::<Vec<_>>()[..] {
            [(only, _)] => Ok(only),
            [] => {
                let guessed = |(account, _): &(Account, Keys)| {
                    self.guess(account, by, Barred::WrongPassword, |_| false).err()
                };
                let refusals: Vec<Error> = namesakes.iter().filter_map(guessed).collect();
                let is_locked =
                    |refusal: &Error| matches!(refusal, Error::Barred(Barred::Locked { .. }));
                Err(refusals.into_iter().find(is_locked).unwrap_or(Barred::WrongPassword.into()))
            }
            _ => Err(Objection::Input(msg!("entry-which-teacher")).into()),
        }
    }

    pub fn password_state(&self, pass: &Pass) -> Result<PasswordState> {
        let visit = self
            .standing_visit(pass)
            .filter(|_| pass.role() == Role::Staff)
            .ok_or(Error::NotAllowed)?;
        Ok(match (self.folder.keys(&pass.account)?.password, visit.stay) {
            (None, _) => PasswordState::Unset,
            (_, VisitKind::Link) => PasswordState::Replaceable,
            _ => PasswordState::Guarded,
        })
    }

    /// One's own. Changing it ends one's other visits.
    pub fn set_password(&self, pass: &Pass, present: &str, new: &str) -> Result<()> {
        let state = self.password_state(pass)?;
        if !limits::PASSWORD_CHARS.contains(&new.chars().count()) {
            let (least, most) = limits::PASSWORD_CHARS.into_inner();
            let why = msg!("password-length", least = least, most = most);
            return Err(Objection::Input(why).into());
        }
        if state == PasswordState::Guarded {
            self.guess(&pass.account, Guesser::Known, Barred::WrongPassword, |keys| {
                opens(keys, present)
            })?;
        }
        let hash = self.hashed(new);
        self.change(|change| {
            self.folder.update_keys(change, &pass.account, |keys| {
                keys.password = Some(hash);
                unlock(keys);
            })?;
            if state != PasswordState::Unset {
                self.folder.end_visits(change, &pass.account, Some(&pass.secret))?;
            }
            Ok(())
        })
    }

    fn hashed(&self, password: &str) -> String {
        let salt = [(); 2].map(|()| self.surroundings().random().to_le_bytes());
        let hash = Argon2::default().hash_password_with_salt(&bytes(password), salt.as_flattened());
        hash.expect("the salt and the parameters are in range").to_string()
    }
}

fn opens(keys: &Keys, password: &str) -> bool {
    let hash = keys.password.as_deref().and_then(|stored| PasswordHash::new(stored).ok());
    hash.is_some_and(|hash| Argon2::default().verify_password(&bytes(password), &hash).is_ok())
}

/// Keyboards differ in how they send `й` and `é`.
fn bytes(password: &str) -> Vec<u8> {
    password.nfc().collect::<String>().into_bytes()
}
