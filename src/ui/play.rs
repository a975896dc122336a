//! A game's events, as JSON and as blocks.

use serde_json::{Value, json};

use super::{Block, Shown, Tone, board, hint_json, merged, verdict_blocks, verdict_json};
use crate::explain;
use crate::play::{Announcement, Ask, Board, Ending, Event, Review, Wanted, codes};
use crate::progress::Winner;
use crate::puzzle::Cards;
use crate::seat::Seat;
use crate::text::{Arg, Message, Voice, msg};
use crate::twelve::Hand;

impl Shown for Event {
    fn json(&self, voice: Voice) -> Option<Value> {
        Some(match self {
            Self::Step(..) | Self::Conceal => return None,
            Self::Told(announcement, message) => {
                merged([json!(announcement), json!({"message": voice.say(message)})])
            }
            Self::Claim { player, claim, .. } => json!({
                "event": "claim", "player": player, "claim": claim.line, "cards": codes(&claim.cards),
            }),
            Self::Verdict { verdict, typed } => {
                merged([json!({"event": "verdict"}), verdict_json(verdict, typed, voice)])
            }
            Self::Refused { fault, message } => json!({
                "event": "verdict", "correct": false, "fault": fault, "message": voice.say(message),
            }),
            Self::Hint(hint, advice) => {
                let chance = advice.as_ref().map(
                    |advice| json!({"draws_with_a_play": advice.draws_with_a_play, "draws": advice.draws}),
                );
                merged([hint_json(hint, voice), json!({"chance": chance})])
            }
            Self::Ask(ask) => ask_json(ask),
            Self::End(ending) => ending_json(ending, voice),
        })
    }

    fn blocks(&self) -> Vec<Block> {
        match self {
            Self::Step(..) | Self::Conceal => Vec::new(),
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
            Self::Hint(hint, _) => {
                let rung = msg!("hint-rung", rung = hint.rung, hint = hint.message.clone());
                vec![Block::Say(Tone::Hint, rung)]
            }
            Self::Ask(ask) => ask_blocks(ask),
            Self::End(ending) => ending_blocks(ending),
        }
    }
}

fn ask_json(ask: &Ask) -> Value {
    let wanted = match &ask.what {
        Wanted::Answer => json!({"what": "answer"}),
        Wanted::Total => json!({"what": "total"}),
        Wanted::Ready => json!({"what": "ready"}),
        Wanted::Challenge(claim) => {
            json!({"what": "challenge", "claim": claim.line, "cards": codes(&claim.cards)})
        }
    };
    let state = match &ask.board {
        Board::Twelve { view, friend } => json!({
            "hand": codes(&view.cards),
            "other_hand": friend.as_deref().map(codes),
            "reserve": view.reserve,
            "scores": view.scores,
            "jokers": view.jokers,
            "discards": codes(&view.discards),
            "ace": view.rules.ace.value(),
            "red_pairs": view.rules.red_pairs,
        }),
        Board::Fibonacci(view) => json!({
            "hand": codes(view.hand.cards()),
            "table": view.table.to_string(),
            "deck": view.deck,
            "other_cards": view.other_hand.count(),
            "seven": view.rules.seven,
        }),
    };
    merged([json!({"event": "ask"}), wanted, json!({"player": ask.player}), state])
}

fn ask_blocks(ask: &Ask) -> Vec<Block> {
    let name = ask.players.label(ask.player);
    let question = match (&ask.what, ask.players.are_friends()) {
        (Wanted::Answer, false) => None,
        (Wanted::Answer, true) => Some(msg!("play-prompt-named", name = name)),
        (Wanted::Total, _) => Some(msg!("ask-total")),
        (Wanted::Challenge(_), false) => Some(msg!("play-ask-challenge")),
        (Wanted::Challenge(_), true) => Some(msg!("play-ask-challenge-named", name = name)),
        (Wanted::Ready, _) => {
            let pass = Block::say(msg!("play-hand-over", name = name));
            return vec![Block::Blank, Block::Scene(vec![pass]), Block::Ask(msg!("press-enter"))];
        }
    };
    let scene = ask.changed.then(|| [Block::Blank, board::scene(ask)]);
    scene.into_iter().flatten().chain(question.map(Block::Ask)).collect()
}

fn ending_json(ending: &Ending, voice: Voice) -> Value {
    let said = |message: &Message| voice.say(message);
    let review = |review: &Review| {
        merged([json!({
            "player": review.player,
            "best": review.best.as_ref().map(said),
            "missed": review.missed.as_ref().map(said),
            "slipped_by": review.slipped_by.iter().map(said).collect::<Vec<_>>(),
        })])
    };
    merged([json!({
        "event": if ending.is_tie() { "tie" } else { "result" },
        "winner": (!ending.is_tie()).then_some(ending.winner),
        "scores": ending.scores,
        "message": said(&outcome(ending)),
        "reviews": ending.reviews.iter().map(review).collect::<Vec<_>>(),
    })])
}

fn outcome(ending: &Ending) -> Message {
    let wins = |seat| msg!("play-wins", name = ending.players.subject(seat));
    match ending.winner {
        Winner::You => wins(Seat::You),
        Winner::Opponent if ending.players.are_friends() => wins(Seat::Opponent),
        Winner::Opponent => msg!("play-computer-wins"),
        Winner::Draw if ending.is_tie() => msg!("play-tie"),
        Winner::Draw => msg!("play-drawn"),
    }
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
    blocks.push(Block::Say(if won { Tone::Star } else { Tone::Plain }, outcome(ending)));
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
