//! Twelve on two devices, where both play at once. Lines count in the order in which they come.

use super::{TwelveGame, command};
use crate::play::{Announcement, Event, GameInput, MatchState, Typed};
use crate::progress::Moment;
use crate::seat::Seat;
use crate::text::msg;

impl TwelveGame {
    pub(super) fn hear_apart(&mut self, seat: Seat, typed: Typed<'_>, state: &mut MatchState) {
        self.keyboard = seat;
        // A line that was sent before its player saw the claim is no answer to it.
        if self.calls[seat].is_some() && !typed.overtaken {
            self.hear_call(typed.text, state);
        } else if command::call(typed.text).is_some() {
            state.refuse(("too-late", msg!("play-call-too-late")));
        } else if self.game.is_over() {
            state.refuse(("too-late", msg!("play-move-too-late")));
        } else if self.calls[seat.other()].is_some() {
            let name = state.setup.players.label(seat.other());
            state.refuse(("play-waiting", msg!("play-still-checking", name = name)));
        } else {
            self.hear_move(typed.text, state);
        }
    }

    pub(super) fn wanted_apart(&self, seat: Seat) -> GameInput {
        match &self.calls[seat] {
            Some(call) => GameInput::Challenge(call.claim.clone()),
            None if self.calls[seat.other()].is_some() || self.game.is_over() => GameInput::Wait,
            None if self.learners[seat].composing.wants_total() => GameInput::Total,
            None => GameInput::Answer,
        }
    }

    /// The judge of the claim that has waited longest, and when it will stand.
    pub(super) fn oldest_call(&self) -> Option<(Seat, Moment)> {
        let waiting = |judge| Some((judge, self.calls[judge].as_ref()?.stands_at));
        Seat::BOTH.into_iter().filter_map(waiting).min_by_key(|(_, stands_at)| *stands_at)
    }

    pub(super) fn let_oldest_stand(&mut self, state: &mut MatchState) {
        let Some((judge, _)) = self.oldest_call() else { return };
        let told = Event::Told(Announcement::Note, msg!("play-stands-unchallenged"));
        state.events.push(told.only_for(judge));
        self.close_call(judge, false, state);
    }
}
