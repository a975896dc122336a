//! `sumdeck lesson new`: a few questions that write a lesson file. Each reply is checked by the
//! lesson reader itself, so the wizard can only make a lesson that plays.

use toml::Value;

use super::own;
use crate::cli::{Context, OWNER};
use crate::lesson::Lesson;
use crate::puzzle::{Game, Kind};
use crate::school::Name;
use crate::text::{Message, msg};
use crate::typed::lone_number;
use crate::ui::{Block, Problem, Tone};

const USUAL_COUNT: i64 = 5;

pub fn run(context: &mut Context) -> Result<(), Problem> {
    let app = context.app()?;
    let front = &mut context.front;
    let Some(title) = front.ask_if_any(msg!("wizard-title"), Name::new)? else { return Ok(()) };
    let mut text =
        key("id", app.free_lesson_id(OWNER, &title)?.as_str()) + &key("title", title.as_str());
    for (name, question) in [("teach", msg!("wizard-teach")), ("set", msg!("wizard-set"))] {
        text.extend(front.ask_if_any(question, Name::new)?.map(|reply| key(name, reply.as_str())));
    }
    let mut lesson = None;
    loop {
        let mut options: Vec<_> = (Kind::ALL.iter())
            .map(|kind| (msg!("kind-name", kind = kind.code()), Some(*kind)))
            .collect();
        match lesson {
            Some(_) => options.insert(0, (msg!("wizard-finish"), None)),
            None => options.push((msg!("menu-back"), None)),
        }
        let Some(kind) = context.front.pick(&msg!("wizard-kind"), options)? else { break };
        let longer = format!("{text}\n[[puzzle]]\n{}", puzzle(kind, context)?);
        match Lesson::check(&longer, "") {
            Ok(sound) => {
                context.front.draw([Block::say(msg!("wizard-so-far", count = sound.slots()))])?;
                (text, lesson) = (longer, Some(sound));
            }
            Err(flaws) => {
                context.front.draw([Block::Say(Tone::Wrong, flaws[0].message.clone())])?
            }
        }
    }
    lesson.map_or(Ok(()), |lesson| own::tell_added(&app.add_lesson(OWNER, lesson)?, context))
}

/// The keys of one `[[puzzle]]`: a fixed hand, or a number of dealt ones.
fn puzzle(kind: Kind, context: &mut Context) -> Result<String, Problem> {
    let mut ask = |name: &str, question: Message| {
        context.front.ask_if_any(question, |reply| Ok(key(name, reply)))
    };
    let mut keys = key("kind", kind.code());
    match kind {
        Kind::TwelveMake | Kind::TwelveBest => {
            if let Some(hand) = ask("hand", msg!("wizard-hand"))? {
                return Ok(keys + &hand);
            }
        }
        Kind::FibonacciGap => keys.extend(ask("up-to", msg!("wizard-up-to"))?),
        _ => {}
    }
    if kind.game() == Game::Twelve {
        keys.extend(ask("tables", msg!("wizard-tables"))?);
    }
    let question = msg!("wizard-count", usual = USUAL_COUNT);
    let read = |reply: &str| lone_number(reply).map_err(|_| msg!("type-one-number"));
    let count = context.front.ask_if_any(question, read)?.unwrap_or(USUAL_COUNT);
    Ok(format!("{keys}count = {count}\n"))
}

fn key(name: &str, value: &str) -> String {
    format!("{name} = {}\n", Value::from(value))
}
