//! `sumdeck pin`, and asking for the PIN at the door of the menu.

use clap::Subcommand;
use serde_json::json;

use crate::app::Pin;
use crate::cli::{Context, OWNER};
use crate::text::msg;
use crate::ui::Problem;

#[derive(Clone, Copy, Subcommand)]
pub enum Command {
    Set,
    Clear,
}

pub fn run(command: &Command, context: &mut Context) -> Result<(), Problem> {
    let pin = match command {
        Command::Set => Some(ask_new(context)?),
        Command::Clear => None,
    };
    context.app()?.set_pin(OWNER, pin.as_ref())?;
    let words = if pin.is_some() { msg!("pin-is-set") } else { msg!("pin-is-cleared") };
    context.tell(words, json!({"pin": pin.is_some()}))
}

fn ask_new(context: &mut Context) -> Result<Pin, Problem> {
    let typed = context.front.ask_secret(msg!("pin-ask-new"))?;
    let pin = context.app()?.read_pin(&typed)?;
    if context.front.is_attended() && !pin.is(&context.front.ask_secret(msg!("pin-ask-again"))?) {
        return Err(msg!("pin-differs").into());
    }
    Ok(pin)
}

pub fn menu(context: &mut Context) -> Result<(), Problem> {
    let clear = context.app()?.has_pin(OWNER)?.then(|| (msg!("pin-menu-clear"), Command::Clear));
    let options = [(msg!("pin-menu-set"), Command::Set)].into_iter().chain(clear);
    let command = context.front.pick_or_back(msg!("grown-pin"), options)?;
    command.map_or(Ok(()), |command| run(&command, context))
}

/// An empty line is the way back.
pub fn admits(context: &mut Context) -> Result<bool, Problem> {
    let app = context.app()?;
    if app.has_pin(OWNER)? {
        match context.front.ask_secret(msg!("pin-ask"))? {
            typed if typed.is_empty() => return Ok(false),
            typed => app.check_pin(OWNER, &typed)?,
        }
    }
    Ok(true)
}
