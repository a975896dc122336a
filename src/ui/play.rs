//! A game's events, as blocks.

use super::practice::{hint_blocks, note_blocks};
use super::{Block, Drawable, Tone, board, verdict_blocks};
use crate::explain;
use crate::play::{Announcement, Ask, Ending, Event, GameInput};
use crate::progress::Winner;
use crate::puzzle::Cards;
use crate::text::{Arg, msg};
use crate::twelve::Hand;

impl Drawable for Event {
    fn blocks(&self) -> Vec<Block> {
        match self {
            Self::Step(..) | Self::Conceal | Self::Private(..) => Vec::new(),
            Self::Told(Announcement::Deal { .. } | Announcement::Left, message) => {
                vec![Block::Blank, Block::say(message.clone())]
            }
            Self::Told(_, message) => vec![Block::say(message.clone())],
            Self::Claim { player, claim, rules, players } => {
                let name = players.subject(*player);
                let shows = Block::say(msg!(
                    "play-shows",
                    name = name,
                    cards = explain::twelve::cards(&claim.cards)
                ));
                let cards = Hand::new(claim.cards.clone()).map(Cards::Twelve);
                let cards = cards.ok().map(|cards| Block::Named(cards, *rules));
                let says = Block::say(msg!("play-says", claim = Arg::math(&claim.line)));
                vec![
                    Block::Blank,
                    Block::Scene([Some(shows), cards, Some(says)].into_iter().flatten().collect()),
                ]
            }
            Self::Verdict { verdict, typed } => verdict_blocks(verdict, typed),
            Self::Refused { message, .. } => vec![Block::Say(Tone::Wrong, message.clone())],
            Self::Hint(hint, _) => hint_blocks(hint),
            Self::Working(step) => note_blocks(step),
            Self::Ask(ask) => ask_blocks(ask),
            Self::End(ending) => ending_blocks(ending),
        }
    }
}

fn ask_blocks(ask: &Ask) -> Vec<Block> {
    let name = ask.players.label(ask.player);
    let question = match (&ask.what, ask.players.are_friends()) {
        (GameInput::Answer, false) | (GameInput::Wait, _) => None,
        (GameInput::Answer, true) => Some(msg!("play-prompt-named", name = name)),
        (GameInput::Total, _) => Some(msg!("ask-total")),
        (GameInput::Challenge(_), false) => Some(msg!("play-ask-challenge")),
        (GameInput::Challenge(_), true) => Some(msg!("play-ask-challenge-named", name = name)),
        (GameInput::Ready, _) => {
            let pass = Block::say(msg!("play-hand-over", name = name));
            return vec![Block::Blank, Block::Scene(vec![pass]), Block::Ask(msg!("press-enter"))];
        }
    };
    let scene = ask.changed.then(|| [Block::Blank, board::scene(ask)]);
    scene.into_iter().flatten().chain(question.map(Block::Ask)).collect()
}

fn ending_blocks(ending: &Ending) -> Vec<Block> {
    let players = &ending.players;
    let won =
        ending.winner == Winner::You || (players.are_friends() && ending.winner != Winner::Draw);
    let mut blocks = vec![Block::Blank];
    blocks.extend(ending.scores.map(|scores| {
        let scores = board::tally(players, scores);
        Block::say(msg!("play-reserve-empty").then(msg!("play-final-scores", scores = scores)))
    }));
    blocks.push(Block::Say(if won { Tone::Star } else { Tone::Plain }, ending.outcome()));
    for review in &ending.reviews {
        let best = review.best.iter().map(|best| Block::Say(Tone::Right, best.clone()));
        let others = review.missed.iter().chain(&review.slipped_by);
        let lines: Vec<_> = best.chain(others.map(|line| Block::say(line.clone()))).collect();
        if players.are_friends() && !lines.is_empty() {
            let name = players.label(review.player);
            blocks.push(Block::say(msg!("play-review-for", name = name)));
        }
        blocks.extend(lines);
    }
    if !ending.is_tie() {
        let wins = board::tally(players, ending.wins);
        blocks.extend([Block::say(msg!("play-match-score", wins = wins)), Block::Blank]);
    }
    blocks
}
