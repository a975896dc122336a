//! `sumdeck rules`: each game in a child's words, with pictures.

use clap::{Args, ValueEnum};
use serde_json::json;

use super::house::{HouseFlags, twelve_hand};
use super::{Context, Finish, Status};
use crate::explain::twelve::{aim, example};
use crate::fibonacci::{self, Seven, Table};
use crate::puzzle::{Cards, GameKind, HouseRules};
use crate::text::{Message, msg};
use crate::twelve::RedPairs;
use crate::ui::{Block, Mode, Problem, Tone};

#[derive(Args, Default)]
pub struct Arguments {
    pub game: Option<GameName>,
    #[command(flatten)]
    pub house: HouseFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum GameName {
    Twelve,
    Fibonacci,
}

impl From<GameName> for GameKind {
    fn from(name: GameName) -> Self {
        match name {
            GameName::Twelve => Self::Twelve,
            GameName::Fibonacci => Self::Fibonacci,
        }
    }
}

pub fn title(game: GameKind) -> Message {
    match game {
        GameKind::Twelve => msg!("game-twelve"),
        GameKind::Fibonacci => msg!("game-fibonacci"),
    }
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Finish {
    let games = arguments
        .game
        .map_or(vec![GameKind::Twelve, GameKind::Fibonacci], |game| vec![game.into()]);
    let rules = arguments.house.rules();
    if !context.wants_json() {
        for game in games {
            context.front.draw(pages(game, rules)?.concat())?;
        }
        return Ok(Status::Done);
    }
    let voice = context.front.voice();
    let mut all = Vec::new();
    for game in games {
        let said = pages(game, rules)?.concat().into_iter().filter_map(|block| match block {
            Block::Say(Tone::Plain, message) => Some(voice.say(&message)),
            _ => None,
        });
        all.push(json!({"game": game, "title": voice.say(&title(game)), "rules": said.collect::<Vec<_>>()}));
    }
    context.front.print_json(&json!({"games": all})).map(|()| Status::Done)
}

/// A screenful at a time, for the child's menu.
pub fn read_through(game: GameKind, context: &mut Context) -> Result<(), Problem> {
    for page in pages(game, HouseRules::default())? {
        context.front.draw(page)?;
        if context.front.mode == Mode::Terminal {
            context.front.ask(msg!("press-enter"))?;
        }
    }
    Ok(())
}

fn pages(game: GameKind, rules: HouseRules) -> Result<Vec<Vec<Block>>, Problem> {
    let heading = || [Block::Blank, Block::Say(Tone::Heading, title(game))].to_vec();
    let say = |messages: &[Message]| messages.iter().cloned().map(Block::say).collect::<Vec<_>>();
    let hand = |cards| {
        twelve_hand(cards).map(|hand| vec![Block::Cards(Cards::Twelve(hand), rules.twelve)])
    };
    let cross = |table, held: &str| {
        let table = Table::read(table, rules.fibonacci).unwrap_or_default();
        vec![Block::Cards(
            Cards::Fibonacci(table, held.parse::<fibonacci::Hand>().unwrap_or_default()),
            rules.twelve,
        )]
    };
    let either = (rules.twelve.red_pairs == RedPairs::Either).then(|| msg!("house-red-pairs"));
    let seven = if rules.fibonacci.seven == Seven::Stop {
        msg!("fibonacci-seven-stops")
    } else {
        msg!("house-seven")
    };
    Ok(match game {
        GameKind::Twelve => vec![
            [
                heading(),
                say(&[aim(rules.twelve), msg!("rules-twelve-colours")]),
                hand("9S 7C 4H")?,
                say(&[example("9 + 7 - 4", 12, rules.twelve), msg!("rules-twelve-pictures")]),
                hand("JS QH KC AD")?,
            ]
            .concat(),
            [
                vec![Block::Blank],
                say(&[msg!("rules-twelve-products")]),
                hand("6H 10D 6S 10C 3S")?,
                say(&[example("6*10 + 6*10", 120, rules.twelve), msg!("rules-twelve-never")]),
                say(either.as_slice()),
                vec![Block::Blank],
                say(&[
                    msg!("rules-twelve-game"),
                    msg!("rules-twelve-challenge"),
                    msg!("rules-twelve-credit"),
                ]),
            ]
            .concat(),
        ],
        GameKind::Fibonacci => vec![
            [
                heading(),
                say(&[
                    msg!("rules-fibonacci-numbers"),
                    msg!("rules-fibonacci-cross"),
                    msg!("fibonacci-bases"),
                ]),
                cross("2 | 3 5 | 3", "8 5 2"),
                say(&[msg!("rules-fibonacci-example"), msg!("fibonacci-after-nothing")]),
            ]
            .concat(),
            [
                vec![Block::Blank],
                say(&[msg!("rules-fibonacci-wild"), seven]),
                cross("6=0 | 2 4=3 5 8 | 3", ""),
                say(&[
                    msg!("rules-fibonacci-closed"),
                    msg!("rules-fibonacci-game"),
                    msg!("rules-fibonacci-credit"),
                ]),
            ]
            .concat(),
        ],
    })
}
