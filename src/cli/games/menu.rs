//! Starting a game from the child's menu.

use super::friend::ask_for_friend;
use super::sitting;
use crate::app::NewGames;
use crate::cli::choosing::choose_game;
use crate::cli::{Context, OWNER};
use crate::play::Pace;
use crate::progress::Opponent;
use crate::puzzle::{GameKind, HouseRules};
use crate::school::Profile;
use crate::seat::Both;
use crate::text::msg;
use crate::twelve::Multiple;
use crate::ui::{Mode, Problem};

const QUICK_SECONDS: u16 = 15;

/// Asks which game, against whom and how fast, and plays until the child has had enough. Going
/// back from a question returns at once.
pub fn from_menu(learner: &Profile, context: &mut Context) -> Result<(), Problem> {
    if !context.app()?.are_games_on(OWNER, learner)? {
        return context.front.say(&msg!("games-off-for-you"));
    }
    let Some(game) = choose_game(context)? else { return Ok(()) };
    let opponents = [
        (msg!("play-opponent-matched"), Opponent::Matched),
        (msg!("play-opponent-easy"), Opponent::Easy),
        (msg!("play-opponent-steady"), Opponent::Steady),
        (msg!("play-opponent-sharp"), Opponent::Sharp),
        (msg!("play-opponent-friend"), Opponent::Friend),
    ];
    let Some(opponent) = context.front.pick_or_back(msg!("play-which-opponent"), opponents)? else {
        return Ok(());
    };
    let paces = [
        (msg!("play-pace-relaxed"), Pace::Relaxed),
        (msg!("play-pace-auto"), Pace::Auto),
        (msg!("play-pace-seconds", seconds = QUICK_SECONDS), Pace::Seconds(QUICK_SECONDS)),
    ];
    let pace = match (game, opponent, context.front.mode) {
        (GameKind::Fibonacci, ..) | (_, Opponent::Friend, _) | (.., Mode::Plain | Mode::Json) => {
            Some(Pace::Relaxed)
        }
        _ => context.front.pick_or_back(msg!("play-which-pace"), paces)?,
    };
    let Some(pace) = pace else { return Ok(()) };
    let Some(rules) = choose_rules(game, context)? else { return Ok(()) };
    let friend = (opponent == Opponent::Friend).then(|| ask_for_friend(learner, context));
    let learners = Both { you: Some(learner.clone()), opponent: friend.transpose()? };
    let shared_screen = context.front.is_attended();
    sitting::play(
        NewGames { game, rules, opponent, pace, seed: None, learners, shared_screen },
        context,
    )
}

fn choose_rules(game: GameKind, context: &mut Context) -> Result<Option<HouseRules>, Problem> {
    let usual = HouseRules::default();
    if game == GameKind::Fibonacci {
        return Ok(Some(usual));
    }
    let options = [12].into_iter().chain(2..12).filter_map(Multiple::new).map(|multiple| {
        let rules = HouseRules { twelve: usual.twelve.with_multiple(multiple), ..usual };
        (msg!("play-multiples-of", multiple = multiple.value()), rules)
    });
    context.front.pick_or_back(msg!("play-which-multiple"), options)
}
