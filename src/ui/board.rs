//! What a player needs in view during a game.

use super::Block;
use crate::explain;
use crate::explain::house::{InForce, notices};
use crate::fibonacci;
use crate::play::{Ask, Board, Players};
use crate::puzzle::Cards;
use crate::seat::{Both, Seat};
use crate::text::{Arg, Message, msg};
use crate::twelve::{self, Card, Hand};

pub fn scene(ask: &Ask) -> Block {
    Block::Scene(match &ask.board {
        Board::Twelve { view, friend } => of_twelve(view, friend.as_deref(), &ask.players),
        Board::Fibonacci(view) => of_fibonacci(view, &ask.players),
    })
}

/// "You 12, Computer 7"
pub fn tally<T: Into<Arg> + Copy>(players: &Players, counts: Both<T>) -> Message {
    msg!(
        "play-tally",
        first = players.label(Seat::You),
        first_count = counts.you,
        second = players.label(Seat::Opponent),
        second_count = counts.opponent,
    )
}

fn of_twelve(view: &twelve::game::View, friend: Option<&[Card]>, players: &Players) -> Vec<Block> {
    let status =
        msg!("play-twelve-status", scores = tally(players, view.scores), reserve = view.reserve);
    let mut blocks = vec![
        Block::Header { title: msg!("game-twelve"), status: status.clone(), spoken: status },
        Block::say(msg!("play-discards", cards = explain::twelve::cards(&view.discards))),
    ];
    let hand = |cards: &[Card]| Hand::new(cards.to_vec()).ok().map(Cards::Twelve);
    match friend {
        None => blocks.extend(hand(&view.cards).map(|cards| Block::Cards(cards, view.rules))),
        // Each friend's cards keep their place, whoever has the keyboard.
        Some(other) => {
            for seat in Seat::BOTH {
                let cards = if seat == view.seat { &view.cards } else { other };
                blocks.push(Block::say(msg!(
                    "play-friend-hand",
                    cards = explain::twelve::cards(cards),
                    number = Players::number(seat),
                    name = players.label(seat),
                    jokers = u8::from(view.jokers[seat]),
                )));
                blocks.extend(hand(cards).map(|cards| Block::Named(cards, view.rules)));
            }
        }
    }
    let in_sight = [&view.cards, friend.unwrap_or_default()].concat();
    blocks.extend(notices(InForce::Twelve(view.rules, &in_sight)).into_iter().map(Block::say));
    let commands = msg!("play-twelve-commands", jokers = u8::from(view.jokers[view.seat]));
    blocks.push(Block::Task {
        task: msg!("play-twelve-task", multiple = view.rules.multiple.value()),
        commands,
    });
    blocks
}

fn of_fibonacci(view: &fibonacci::game::View, players: &Players) -> Vec<Block> {
    let status = msg!(
        "play-fibonacci-status",
        name = players.label(view.seat.other()),
        cards = view.other_hand.count(),
        deck = view.deck,
    );
    let mut blocks = vec![
        Block::Header { title: msg!("game-fibonacci"), status: status.clone(), spoken: status },
        Block::Cards(Cards::Fibonacci(view.table, view.hand.clone()), twelve::Rules::default()),
    ];
    blocks.extend(notices(InForce::Fibonacci(view.rules)).into_iter().map(Block::say));
    let task = explain::fibonacci::how_to_type(&view.table);
    blocks.push(Block::Task { task, commands: msg!("play-fibonacci-commands") });
    blocks
}
