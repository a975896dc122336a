//! Shows and reads, game after game.

use std::time::Duration;

use crate::app::{NewGames, RecordedMatch};
use crate::cli::{Context, OWNER};
use crate::play::{Event, Pace, Typed};
use crate::text::msg;
use crate::ui::{Block, Drawable, Front, Mode, Problem, Ticking};

pub fn play(new: NewGames, context: &mut Context) -> Result<(), Problem> {
    // Only a terminal can show a move above a half-typed line.
    let pace = if context.front.mode == Mode::Terminal { new.pace } else { Pace::Relaxed };
    let mut games = context.app()?.start_games(OWNER, NewGames { pace, ..new })?;
    let front = &mut context.front;
    loop {
        play_one(&mut games, front)?;
        if front.has_left() || !front.is_attended() || !front.confirm(&msg!("play-again"))? {
            return Ok(());
        }
    }
}

fn play_one(games: &mut RecordedMatch, front: &mut Front) -> Result<(), Problem> {
    let mut events = games.deal()?;
    loop {
        for event in &events {
            match event {
                Event::Conceal => front.conceal()?,
                _ => front.show(event)?,
            }
        }
        if !games.is_playing() {
            return Ok(());
        }
        let heard = front.read_while(games)?;
        let typed =
            heard.as_ref().map(|line| Typed { text: &line.text, overtaken: line.overtaken });
        events = games.hear(typed)?;
    }
}

impl Ticking for RecordedMatch {
    fn wait(&self) -> Option<Duration> {
        RecordedMatch::wait(self)
    }

    fn tick(&mut self) -> Vec<Block> {
        RecordedMatch::tick(self).iter().flat_map(Drawable::blocks).collect()
    }
}
