//! Starting a game from the child's menu.

use super::{Context, Sitting, ask_for_friend};
use crate::play::Pace;
use crate::progress::Opponent;
use crate::puzzle::{Game, HouseRules};
use crate::school::Profile;
use crate::seat::Both;
use crate::text::{Message, Problem, msg};
use crate::ui::Mode;

const QUICK_SECONDS: u16 = 15;

/// Asks which game, against whom and how fast, and plays until the child has had enough. Going
/// back from a question returns at once.
pub fn from_menu(learner: &Profile, context: &mut Context) -> Result<(), Problem> {
    let games = [(msg!("game-twelve"), Game::Twelve), (msg!("game-fibonacci"), Game::Fibonacci)];
    let Some(game) = pick(msg!("which-game"), games, context)? else { return Ok(()) };
    let opponents = [
        (msg!("play-opponent-easy"), Opponent::Easy),
        (msg!("play-opponent-steady"), Opponent::Steady),
        (msg!("play-opponent-sharp"), Opponent::Sharp),
        (msg!("play-opponent-friend"), Opponent::Friend),
    ];
    let Some(opponent) = pick(msg!("play-which-opponent"), opponents, context)? else {
        return Ok(());
    };
    let paces = [
        (msg!("play-pace-relaxed"), Pace::Relaxed),
        (msg!("play-pace-auto"), Pace::Auto),
        (msg!("play-pace-seconds", seconds = QUICK_SECONDS), Pace::Seconds(QUICK_SECONDS)),
    ];
    let pace = match (game, opponent, context.front.mode) {
        (Game::Fibonacci, ..) | (_, Opponent::Friend, _) | (.., Mode::Plain | Mode::Json) => {
            Some(Pace::Relaxed)
        }
        _ => pick(msg!("play-which-pace"), paces, context)?,
    };
    let Some(pace) = pace else { return Ok(()) };
    let friend = (opponent == Opponent::Friend).then(|| ask_for_friend(learner, context));
    let learners = Both { you: Some(learner.clone()), opponent: friend.transpose()? };
    Sitting { game, rules: HouseRules::default(), opponent, pace, seed: None, learners }
        .play(context)
}

/// `None` is the way back.
fn pick<T>(
    question: Message,
    options: impl IntoIterator<Item = (Message, T)>,
    context: &mut Context,
) -> Result<Option<T>, Problem> {
    let options = options.into_iter().map(|(label, value)| (label, Some(value)));
    context.front.pick(&question, options.chain([(msg!("menu-back"), None)]).collect())
}
