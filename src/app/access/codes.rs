//! A class's code, which shows its names on a device and opens nothing else.

use super::{Pass, Person};
use crate::app::{Actor, App, Barred, Result, Right};
use crate::school::Class;
use crate::store::{Account, Change, Guesses, Secret, VisitKind, VisitRecord};

/// Each looks like no other, and is on an English and on a Russian keyboard.
const SIGNS: &str = "ACEHKMPTX245679";
const IN_CYRILLIC: &str = "АСЕНКМРТХ";
const LENGTH: usize = 6;

impl App {
    /// It is made when it is first asked for.
    pub fn class_code(&self, by: &Actor, class: &Class) -> Result<Secret> {
        self.allow(by, Right::ManageClass(class))?;
        for account in accounts(class) {
            if let Some(code) = self.folder.keys(&account)?.code {
                return Ok(code);
            }
        }
        let new = self.unused_code()?;
        let account = Account::Class(class.id().clone());
        Ok(self.folder.change_keys(&account, |keys| keys.code.get_or_insert(new).clone())?)
    }

    /// The old code stops working, and so do the devices that were given it.
    pub fn change_class_code(&self, by: &Actor, class: &Class) -> Result<Secret> {
        self.allow(by, Right::ManageClass(class))?;
        self.change(|change| self.replace_code(change, class))
    }

    /// A new code, new cards and pictures, and new links for parents.
    pub fn renew_links(&self, by: &Actor, class: &Class) -> Result<()> {
        self.allow(by, Right::ManageClass(class))?;
        self.change(|change| self.replace_links(change, class))
    }

    pub(in crate::app) fn replace_links(&self, change: &Change, class: &Class) -> Result<()> {
        for child in self.as_listed(|one| class.has(one))? {
            self.replace_card(change, &child.learner)?;
            self.end_links(change, Person::ParentOf(&child.learner))?;
        }
        self.replace_code(change, class).map(drop)
    }

    /// Strangers no longer have the code, so their guesses are forgotten.
    fn replace_code(&self, change: &Change, class: &Class) -> Result<Secret> {
        let new = self.unused_code()?;
        for child in self.as_listed(|one| class.has(one))? {
            let account = Account::Learner(child.learner.id);
            self.folder
                .update_keys(change, &account, |keys| keys.strangers = Guesses::default())?;
        }
        accounts(class).try_for_each(|account| self.folder.close_account(change, &account))?;
        let account = Account::Class(class.id().clone());
        Ok(self.folder.update_keys(change, &account, |keys| keys.code.insert(new).clone())?)
    }

    /// A pass for the device, in place of any `earlier`. The front end limits wrong codes, since they belong to no account.
    pub fn enter_class(&self, typed: &str, earlier: Option<&Pass>) -> Result<Pass> {
        let latin = |sign| IN_CYRILLIC.chars().zip(SIGNS.chars()).find(|pair| pair.0 == sign);
        let signs = typed.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_uppercase);
        let code: String = signs.map(|sign| latin(sign).map_or(sign, |pair| pair.1)).collect();
        let account = self.account_with(&code.as_str().into())?.ok_or(Barred::WrongCode)?;
        let mut record = VisitRecord::new(VisitKind::Classroom);
        record.is_known =
            earlier.and_then(|pass| self.standing_visit(pass)).is_some_and(|it| it.is_known);
        self.begin_in_place_of(earlier, account, &record)
    }

    fn account_with(&self, code: &Secret) -> Result<Option<Account>> {
        let has_it = |account: &Account| {
            self.folder.keys(account).is_ok_and(|keys| keys.code.as_ref() == Some(code))
        };
        Ok(self.shared_roll()?.classes.iter().flat_map(accounts).find(has_it))
    }

    fn unused_code(&self) -> Result<Secret> {
        let mut new = self.drawn_code();
        while self.account_with(&new)?.is_some() {
            new = self.drawn_code();
        }
        Ok(new)
    }

    fn drawn_code(&self) -> Secret {
        let sign = |_| SIGNS.as_bytes()[self.drawn_below(SIGNS.len())] as char;
        (0..LENGTH).map(sign).collect::<String>().as_str().into()
    }

    pub(super) fn drawn_below(&self, bound: usize) -> usize {
        (self.surroundings().random() % bound as u64) as usize
    }
}

fn accounts(class: &Class) -> impl Iterator<Item = Account> {
    class.ids().iter().cloned().map(Account::Class)
}
