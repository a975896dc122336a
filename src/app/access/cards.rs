//! What a teacher hands to each child: a picture password, and a link to scan.

use super::Link;
use super::guesses::{is_locked, unlock};
use crate::app::{Actor, App, Candidate, Result, Right};
use crate::school::{Class, Profile};
use crate::store::{Account, Change, Keys, Secret};

/// A password is three different pictures of these, in order.
pub const PICTURES: std::ops::Range<u8> = 0..12;

pub struct SignInCard {
    pub child: Candidate,
    pub pictures: [u8; 3],
    pub link: Link,
    pub is_locked: bool,
}

impl App {
    /// In order of name. What a child lacks is made now.
    pub fn sign_in_cards(&self, by: &Actor, class: &Class) -> Result<Vec<SignInCard>> {
        self.allow(by, Right::ManageClass(class))?;
        let children = self.as_listed(|learner| class.has(learner))?;
        children.into_iter().map(|child| self.card_of(child)).collect()
    }

    /// After too many wrong guesses.
    pub fn unlock(&self, by: &Actor, learner: &Profile) -> Result<()> {
        self.allow(by, Right::ManageLearner(learner))?;
        Ok(self.folder.change_keys(&Account::Learner(learner.id.clone()), unlock)?)
    }

    pub(in crate::app) fn is_locked_out(&self, learner: &Profile) -> bool {
        let keys = self.folder.keys(&Account::Learner(learner.id.clone()));
        keys.is_ok_and(|keys| is_locked(&keys, self.now()))
    }

    /// New pictures and a new card. The old ones stop working, and the child is signed out.
    pub fn reset_sign_in(&self, by: &Actor, learner: &Profile) -> Result<SignInCard> {
        self.allow(by, Right::ManageLearner(learner))?;
        self.change(|change| self.replace_card(change, learner))?;
        self.card_of(Candidate::of(learner))
    }

    pub(super) fn replace_card(&self, change: &Change, learner: &Profile) -> Result<()> {
        for id in learner.ids() {
            self.folder.close_account(change, &Account::Learner(id.clone()))?;
        }
        let account = Account::Learner(learner.id.clone());
        Ok(self.folder.update_keys(change, &account, |keys| self.complete(keys)).map(drop)?)
    }

    /// In order of name.
    pub(super) fn as_listed(&self, is_wanted: impl Fn(&Profile) -> bool) -> Result<Vec<Candidate>> {
        Ok(self
            .shared_roll()?
            .learners
            .iter()
            .filter(|one| is_wanted(one))
            .map(Candidate::of)
            .collect())
    }

    fn card_of(&self, child: Candidate) -> Result<SignInCard> {
        let account = Account::Learner(child.learner.id.clone());
        let (pictures, secret, is_locked) =
            self.folder.change_keys(&account, |keys| self.complete(keys))?;
        Ok(SignInCard { child, pictures, link: Link { account, secret }, is_locked })
    }

    /// Gives the pictures, the link, and whether the child is locked out.
    fn complete(&self, keys: &mut Keys) -> ([u8; 3], Secret, bool) {
        let pictures = *keys.pictures.get_or_insert_with(|| self.drawn_pictures());
        let link = keys.link.get_or_insert_with(|| Secret::drawn(self.surroundings())).clone();
        (pictures, link, is_locked(keys, self.now()))
    }

    fn drawn_pictures(&self) -> [u8; 3] {
        let mut left = Vec::from_iter(PICTURES);
        [(); 3].map(|()| left.remove(self.drawn_below(left.len())))
    }
}
