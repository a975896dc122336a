//! `sumdeck lesson new`: a few questions that write a lesson file. Each reply is checked by the
//! lesson reader itself, so the wizard can only make a lesson that plays.

use super::own;
use crate::app::OpenWork;
use crate::cli::{Context, OWNER};
use crate::lesson::{Draft, DraftFlaw, DraftSection};
use crate::puzzle::{GameKind, Kind};
use crate::school::Name;
use crate::text::{Message, msg};
use crate::typed::lone_number;
use crate::ui::{Block, Problem, Tone};

const USUAL_COUNT: i64 = 5;

pub fn run(context: &mut Context) -> Result<(), Problem> {
    let app = context.app()?;
    let mut draft = Draft::default();
    let front = &mut context.front;
    let Some(title) = front.ask_if_any(msg!("wizard-title"), Name::new)? else { return Ok(()) };
    draft.set(DraftSection::Top, "id", "");
    draft.set(DraftSection::Top, "title", title.as_str());
    for (key, question) in [("teach", msg!("wizard-teach")), ("set", msg!("wizard-set"))] {
        if let Some(reply) = front.ask_if_any(question, Name::new)? {
            draft.set(DraftSection::Top, key, reply.as_str());
        }
    }
    let mut has_puzzles = false;
    loop {
        let mut options: Vec<_> = (Kind::ALL.iter())
            .map(|kind| (msg!("kind-name", kind = kind.code()), Some(*kind)))
            .collect();
        if has_puzzles {
            options.insert(0, (msg!("wizard-finish"), None))
        } else {
            options.push((msg!("menu-back"), None))
        }
        let Some(kind) = context.front.pick(&msg!("wizard-kind"), options)? else { break };
        let part = draft.add_puzzle(kind.code());
        for (key, reply) in puzzle(kind, context)? {
            draft.set(part.clone(), key, &reply);
        }
        match app.check_draft(OWNER, &draft)? {
            Ok(count) => {
                context.front.draw([Block::say(msg!("wizard-so-far", count = count))])?;
                has_puzzles = true;
            }
            Err(faults) => {
                context.front.draw([Block::Say(Tone::Wrong, first_of(faults))])?;
                draft.remove(&part);
            }
        }
    }
    if !has_puzzles {
        return Ok(());
    }
    own::tell_added(
        &app.save_draft(OWNER, &draft, None)?.map_err(first_of)?,
        OpenWork::StaysAsSet,
        context,
    )
}

/// The keys of one `[[puzzle]]`: a fixed hand, or a number of dealt ones.
fn puzzle(kind: Kind, context: &mut Context) -> Result<Vec<(&'static str, String)>, Problem> {
    let mut ask = |key: &'static str, question: Message| {
        context.front.ask_if_any(question, |reply| Ok((key, reply.to_owned())))
    };
    let mut keys = Vec::new();
    match kind {
        Kind::TwelveMake | Kind::TwelveBest => {
            if let Some(hand) = ask("hand", msg!("wizard-hand"))? {
                return Ok(vec![hand]);
            }
        }
        Kind::Sum => match ask("question", msg!("wizard-question"))? {
            Some(question) if question.1.contains('{') => keys.push(question),
            Some(question) => return Ok(vec![question]),
            None => {}
        },
        Kind::Count => keys.extend(ask("highest", msg!("wizard-most-pips"))?),
        Kind::FibonacciGap => keys.extend(ask("up-to", msg!("wizard-up-to"))?),
        _ => {}
    }
    if kind.game() == GameKind::Twelve && kind != Kind::Count && keys.is_empty() {
        keys.extend(ask("tables", msg!("wizard-tables"))?);
    }
    let question = msg!("wizard-count", usual = USUAL_COUNT);
    let read = |reply: &str| lone_number(reply).map_err(|_| msg!("type-one-number"));
    let count = context.front.ask_if_any(question, read)?.unwrap_or(USUAL_COUNT);
    keys.push(("count", count.to_string()));
    Ok(keys)
}

fn first_of(mut faults: Vec<DraftFlaw>) -> Message {
    faults.swap_remove(0).message
}
