//! Who sits in the other seat.

use crate::app::check_friend;
use crate::cli::{Context, learner_choice};
use crate::school::{Name, Profile};
use crate::text::{Message, msg};
use crate::ui::{Block, Problem};

pub fn ask_for_friend(you: &Profile, context: &mut Context) -> Result<Profile, Problem> {
    loop {
        let typed = context.front.ask(msg!("play-ask-friend"))?;
        match friend_named(&typed, Some(you), context)? {
            Ok(friend) => return Ok(friend),
            Err(why) => context.front.draw([Block::say(why)])?,
        }
    }
}

/// The inner error is one that typing another name can mend.
pub fn friend_named(
    typed: &str,
    you: Option<&Profile>,
    context: &mut Context,
) -> Result<Result<Profile, Message>, Problem> {
    if let Err(why) = Name::new(typed) {
        return Ok(Err(why));
    }
    let friend = learner_choice::existing_or_new(typed, context)?;
    let checked = you.map_or(Ok(()), |you| check_friend(you, &friend));
    Ok(checked.map(|()| friend).map_err(|error| error.message()))
}
