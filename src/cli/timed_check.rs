//! A check in a terminal, with its countdown.

use std::time::Duration;

use crate::app::RecordedSitting;
use crate::puzzle::Cards;
use crate::text::{Arg, Message, msg};
use crate::tutor::{Event, PAUSE_SECONDS, Phase, Posed};
use crate::ui::{Countdown, Front, Problem};

pub fn run(
    sitting: &mut RecordedSitting,
    first: Vec<Event>,
    front: &mut Front,
) -> Result<(), Problem> {
    let countdown = Countdown::start();
    let last = ask_all(sitting, first, &countdown, front);
    let words = if last.is_ok() { msg!("check-over") } else { msg!("press-enter") };
    countdown.end(words, front)?;
    last?.iter().try_for_each(|event| front.show(event))
}

/// Gives the events that end the sitting.
fn ask_all(
    sitting: &mut RecordedSitting,
    mut events: Vec<Event>,
    countdown: &Countdown,
    front: &mut Front,
) -> Result<Vec<Event>, Problem> {
    while let Some(Event::Puzzle(posed)) = events.iter().find(|it| matches!(it, Event::Puzzle(_))) {
        events = match ask(posed, countdown, front)? {
            Some((line, time)) => sitting.hear(Some(&line), Some(time.as_millis() as u64))?,
            None => sitting.hear(None, None)?,
        };
    }
    Ok(events)
}

/// `None` if the child has left.
fn ask(
    posed: &Posed,
    countdown: &Countdown,
    front: &mut Front,
) -> Result<Option<(String, Duration)>, Problem> {
    let (Phase::Check { seconds, is_practice, number, .. }, Cards::Sum(question), Some(name)) =
        (posed.part, &posed.view.cards, posed.part.name())
    else {
        return Ok(None);
    };
    if number == 1 {
        let ready = msg!("check-ready");
        let words = if is_practice { ready } else { msg!("check-now-it-counts").then(ready) };
        if !countdown.wait_for_enter(words, front)? {
            return Ok(None);
        }
    }
    if !countdown.pause(&name, Duration::from_secs(PAUSE_SECONDS.into()), front)? {
        return Ok(None);
    }
    let question = Message::verbatim(Arg::math(question.spaced().trim_end_matches(" ?")));
    countdown.read(&question, Duration::from_secs(seconds.into()), front)
}
