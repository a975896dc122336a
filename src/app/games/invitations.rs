//! One child asks another to a game on two devices. An invitation carries no words of theirs, and
//! lasts only while its sender waits for the answer.

use std::collections::HashMap;
use std::sync::Mutex;

use chrono::TimeDelta;
use serde::Serialize;

use super::NewGames;
use crate::app::live::locked;
use crate::app::{Actor, App, Missing, Result};
use crate::play::{Pace, Seating};
use crate::progress::{Moment, Opponent};
use crate::puzzle::{GameKind, HouseRules};
use crate::school::{LearnerId, Profile};
use crate::seat::Both;
use crate::text::Language;

/// An invitation ends when its sender has not looked for this long.
const UNWATCHED: TimeDelta = TimeDelta::seconds(20);

/// By sender.
#[derive(Default)]
pub struct Invitations(Mutex<HashMap<LearnerId, Invitation>>);

#[derive(Clone)]
pub struct Invitation {
    pub from: Profile,
    pub game: GameKind,
    pub rules: HouseRules,
    to: LearnerId,
    language: Language,
    answer: Option<InvitationState>,
    watched_at: Moment,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "state", rename_all = "kebab-case")]
pub enum InvitationState {
    Waiting,
    Declined,
    /// It was not sent, since the friend has asked first, for another game.
    Crossed,
    /// With the id of the game, for whoever is told.
    Accepted {
        game: String,
    },
}

pub struct NewInvitation<'a> {
    pub friend: &'a LearnerId,
    pub game: GameKind,
    pub rules: HouseRules,
    pub language: Language,
}

impl App {
    /// Replaces the asking learner's last. Two who ask each other to the same game are both seated.
    pub fn invite(&self, by: &Actor, new: NewInvitation<'_>) -> Result<InvitationState> {
        let NewInvitation { friend, game, rules, language } = new;
        let from = self.learner(by, by.learner()?)?;
        let friend = self.playmate(by, friend)?;
        [&from, &friend].into_iter().try_for_each(|one| self.check_games_are_on(one))?;
        let now = self.now();
        let mut all = locked(&self.invitations.0);
        all.retain(|_, one| now - one.watched_at < UNWATCHED);
        if let Some(theirs) =
            all.get(&friend.id).filter(|one| one.to == from.id && one.answer.is_none())
        {
            if theirs.game != game || theirs.rules.twelve != rules.twelve {
                return Ok(InvitationState::Crossed);
            }
            drop(all);
            return self.answer_invitation(by, &friend.id, true, language);
        }
        let to = friend.id;
        let invitation =
            Invitation { from, game, rules, to, language, answer: None, watched_at: now };
        all.insert(invitation.from.id.clone(), invitation);
        Ok(InvitationState::Waiting)
    }

    /// The answer so far to the asking learner's own. Asking keeps it open.
    pub fn watch_invitation(&self, by: &Actor) -> Result<InvitationState> {
        let mut all = locked(&self.invitations.0);
        let own = all.get_mut(by.learner()?).ok_or(Missing::Invitation)?;
        own.watched_at = self.now();
        Ok(own.answer.clone().unwrap_or(InvitationState::Waiting))
    }

    pub fn withdraw_invitation(&self, by: &Actor) -> Result<()> {
        locked(&self.invitations.0).remove(by.learner()?);
        Ok(())
    }

    /// Those that wait for the asking learner, in order of name.
    pub fn invitations_to(&self, by: &Actor) -> Result<Vec<Invitation>> {
        let me = by.learner()?;
        let now = self.now();
        let waits = |one: &&Invitation| {
            one.to == *me && one.answer.is_none() && now - one.watched_at < UNWATCHED
        };
        let mut open: Vec<_> =
            locked(&self.invitations.0).values().filter(waits).cloned().collect();
        open.sort_by(|a, b| a.from.name.order(&b.from.name));
        Ok(open)
    }

    /// Accepting ends any other game of either child. Accepting again gives the same game.
    pub fn answer_invitation(
        &self,
        by: &Actor,
        from: &LearnerId,
        accepts: bool,
        language: Language,
    ) -> Result<InvitationState> {
        let me = self.learner(by, by.learner()?)?;
        let Some(invitation) =
            self.invitations_to(by)?.into_iter().find(|one| one.from.id == *from)
        else {
            let begun = self.current_game(by)?.filter(|game| {
                accepts
                    && game.seating == Seating::Apart
                    && game.learners.you.as_ref().is_some_and(|one| one.id == *from)
            });
            return Ok(InvitationState::Accepted {
                game: begun.ok_or(Missing::Invitation)?.id.clone(),
            });
        };
        let [theirs, own] = if !accepts {
            [InvitationState::Declined, InvitationState::Declined]
        } else {
            self.withdraw_invitation(by)?;
            let new = NewGames {
                game: invitation.game,
                rules: invitation.rules,
                opponent: Opponent::Friend,
                pace: Pace::Relaxed,
                // Whoever chose a seed would know the other's cards.
                seed: None,
                learners: Both { you: Some(invitation.from), opponent: Some(me) },
                shared_screen: false,
            };
            let seats = self.begin_match(new, Seating::Apart, &[invitation.language, language])?;
            [0, 1].map(|seat| InvitationState::Accepted { game: seats[seat].reply.id.clone() })
        };
        locked(&self.invitations.0).entry(from.clone()).and_modify(|one| one.answer = Some(theirs));
        Ok(own)
    }
}
