//! `sumdeck play`: whole games.

mod friend;
mod menu;
mod sitting;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};

pub use menu::from_menu;

use super::house::HouseFlags;
use super::{Context, Finish, Status, learner_choice};
use crate::app::NewGames;
use crate::play::Pace;
use crate::progress::Opponent;
use crate::puzzle::GameKind;
use crate::seat::Both;
use crate::text::msg;
use friend::{ask_for_friend, friend_named};

const GAMES: [(&str, GameKind); 2] =
    [("twelve", GameKind::Twelve), ("fibonacci", GameKind::Fibonacci)];
const OPPONENTS: [(&str, Opponent); 5] = [
    ("easy", Opponent::Easy),
    ("steady", Opponent::Steady),
    ("sharp", Opponent::Sharp),
    ("matched", Opponent::Matched),
    ("friend", Opponent::Friend),
];

#[derive(Subcommand)]
pub enum Command {
    Play(Arguments),
}

#[derive(Args)]
pub struct Arguments {
    #[arg(value_parser = one_of(&GAMES))]
    game: GameKind,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    learner: Option<String>,
    #[arg(long, value_name = "WHO", value_parser = one_of(&OPPONENTS))]
    opponent: Option<Opponent>,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    friend: Option<String>,
    #[arg(long, value_name = "PACE")]
    pace: Option<String>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    house: HouseFlags,
}

fn one_of<T: Copy + Send + Sync>(
    options: &'static [(&str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(options.iter().map(|(name, _)| *name))
        .map(|name| options.iter().find(|(known, _)| *known == name).unwrap_or(&options[0]).1)
}

pub fn run(Command::Play(arguments): &Command, context: &mut Context) -> Finish {
    // The flags are checked first, so that a mistyped one does not leave a new learner behind.
    let pace = arguments.pace.as_deref().map_or(Ok(Pace::Auto), |pace| {
        let most = *Pace::SECONDS.end();
        Pace::read(pace).ok_or_else(|| msg!("play-pace-unknown", pace = pace, most = most))
    })?;
    let attended = context.front.is_attended();
    let opponent = match (arguments.opponent, &arguments.friend) {
        (None | Some(Opponent::Friend), Some(_)) => Opponent::Friend,
        (Some(_), Some(_)) => return Err(msg!("play-friend-and-computer").into()),
        (opponent, None) => opponent.unwrap_or(Opponent::Matched),
    };
    let you = match &arguments.learner {
        Some(name) => Some(learner_choice::existing_or_new(name, context)?),
        None if attended => {
            let name = learner_choice::ask_name(context)?;
            Some(learner_choice::existing_or_new(name.as_str(), context)?)
        }
        None => None,
    };
    context.speak_to(you.as_ref());
    let friend = match (&arguments.friend, &you) {
        (Some(name), _) => Some(friend_named(name, you.as_ref(), context)??),
        (None, Some(you)) if attended && opponent == Opponent::Friend => {
            Some(ask_for_friend(you, context)?)
        }
        (None, _) => None,
    };
    let new = NewGames {
        shared_screen: attended,
        game: arguments.game,
        rules: arguments.house.rules(),
        opponent,
        pace,
        seed: arguments.seed,
        learners: Both { you, opponent: friend },
    };
    sitting::play(new, context).map(|()| Status::Done)
}
