//! Today's hand and the class hand, as a child plays them.

mod class;
mod live_hand;
mod sent;
#[cfg(test)]
mod tests;

use strum::IntoEnumIterator;

pub use class::{ClassCards, ClassHandChange};
use live_hand::{HandCards, HandMove, Joining, LiveHand};
pub use sent::HandReply;
#[cfg(test)]
pub use sent::Projected;

use super::live::steps::SentLine;
use super::live::{Live, unless_ended};
use super::{Actor, App, Missing, Result, Right};
use crate::app::protocol::PracticeEvent;
use crate::play::hands::HandLevel;
use crate::progress::{AttemptId, GameStep, Ids};
use crate::school::Profile;
use crate::store::Ended;
use crate::text::Language;
use crate::tutor::Knowledge;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SharedHand {
    Today,
    Class,
}

impl App {
    /// The asking learner's hand as it stands. `None` while their class has none.
    pub fn shared_hand(
        &self,
        by: &Actor,
        which: SharedHand,
        language: Language,
    ) -> Result<Option<HandReply>> {
        let learner = self.learner(by, by.learner()?)?;
        self.allow(by, Right::WorkAs(&learner))?;
        let Some(name) = self.hand_name(&learner, which)? else { return Ok(None) };
        let join = |live: &mut Live<LiveHand>| {
            if !live.state.children.contains_key(&learner.id) {
                live.make(HandMove::Join(Box::new(self.joining(&learner, &live.state.id)?)))?;
            }
            Ok(live.state.reply_to(&learner.id, language))
        };
        if which == SharedHand::Today {
            let begun = self.look_at_live(&name, |hand: &LiveHand| hand.id.clone())?;
            let level = self.todays_level(by, &learner)?;
            let id = self.todays_id(level);
            if begun.as_ref() != Some(&id) {
                return self.begin_live(&name, (id, HandCards::OfDay(level, self.today())), join);
            }
        }
        let mut hand = unless_ended(self.with_live(&name, join))?.flatten();
        // Of the last reply, only a hint still stands when the page is loaded again.
        let is_hint = |event: &PracticeEvent| matches!(event, PracticeEvent::Hint(_));
        if let Some(hand) = &mut hand
            && !hand.reply.events.iter().any(is_hint)
        {
            hand.reply.events.clear();
        }
        Ok(hand)
    }

    /// The last line sent again with its step gets the same events, and changes nothing.
    pub fn send_way(
        &self,
        by: &Actor,
        which: SharedHand,
        sent: SentLine<'_>,
        language: Language,
    ) -> Result<HandReply> {
        let learner = self.learner(by, by.learner()?)?;
        self.allow(by, Right::WorkAs(&learner))?;
        let ended = || Missing::Sitting(Ended::AsUsual);
        let name = self.hand_name(&learner, which)?.ok_or_else(ended)?;
        self.with_live::<LiveHand, _>(&name, |live| {
            let own = live.state.children.get(&learner.id);
            let own = own.filter(|own| own.steps.last.id == sent.id).ok_or_else(ended)?;
            if let Some(line) = own.steps.new_line(sent)? {
                // A move whose work cannot be saved would hold up the whole class.
                self.folder.log::<GameStep>(&learner.id).check_writable()?;
                live.make(HandMove::Line { learner: learner.id.clone(), line, language })?;
            }
            Ok(live.state.reply_to(&learner.id, language).ok_or_else(ended)?)
        })
    }

    fn hand_name(&self, learner: &Profile, which: SharedHand) -> Result<Option<String>> {
        match which {
            SharedHand::Today => Ok(Some(format!("today's hand of {}", learner.id))),
            SharedHand::Class => self.newest_class_hand(learner),
        }
    }

    fn joining(&self, learner: &Profile, hand: &AttemptId) -> Result<Joining> {
        self.folder.log::<GameStep>(&learner.id).check_writable()?;
        let fold = self.fold(learner)?;
        let mut earlier: Vec<GameStep> = Vec::new();
        if fold.games.has_begun(hand) {
            earlier = self.history(learner)?;
            earlier.retain(|step| step.game_id == *hand);
        }
        Ok(Joining {
            learner: learner.id.clone(),
            reply_id: self.new_reply_id(),
            known: fold.progress.facts.shown(),
            ids: Ids::drawn(self.surroundings()),
            earlier,
        })
    }

    /// A child who has begun keeps their hand for the day, even if they then reach the next level.
    fn todays_level(&self, by: &Actor, learner: &Profile) -> Result<HandLevel> {
        let games = self.fold(learner)?.games;
        if let Some(level) =
            HandLevel::iter().rfind(|level| games.has_begun(&self.todays_id(*level)))
        {
            return Ok(level);
        }
        let own = self.overview(by, learner)?;
        let today = self.today();
        Ok(HandLevel::of(Knowledge { catalogue: &own.catalogue, progress: &own.progress, today }))
    }

    fn todays_id(&self, level: HandLevel) -> AttemptId {
        AttemptId::named(format!("{}-{level}", self.today()))
    }
}
