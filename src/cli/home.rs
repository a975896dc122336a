//! Plain `sumdeck`: who is playing, and the child's menu.

use super::learner_choice::{self, admit, close_to, i_am, label};
use super::practice::{self, Options, Purpose};
use super::{Context, Finish, rules};
use crate::lesson::{Catalogue, LessonId};
use crate::progress::{Progress, now};
use crate::puzzle::Game;
use crate::school::{Name, Profile};
use crate::store::Roll;
use crate::text::{Language, Message, Problem, Voice, msg};
use crate::typed::lone_number;
use crate::ui::{Block, Tone, course_map, stars};

#[derive(Clone, Copy)]
enum Action {
    Practise,
    FindLevel,
    ChooseLesson,
    Map,
    Rules,
    Language,
    SomeoneElse,
    Quit,
}

pub fn run(context: &mut Context) -> Finish {
    if !context.front.is_attended() {
        return practice::run(&practice::Arguments::default(), context);
    }
    context.front.draw([Block::Say(Tone::Heading, msg!("welcome"))])?;
    loop {
        context.speak_to(None);
        if let Some((learner, first)) = who_is_playing(context)? {
            child_menu(learner, first, context)?;
        }
    }
}

/// The learner, and for a new one what they chose to do first. `None` asks again.
fn who_is_playing(context: &mut Context) -> Result<Option<(Profile, Option<Action>)>, Problem> {
    enum Who<'a> {
        Known(&'a Profile),
        New,
        Quit,
    }
    let roll = context.folder()?.roll()?;
    let mut options: Vec<_> =
        roll.learners.iter().map(|learner| (label(learner, &roll), Who::Known(learner))).collect();
    // In a long list the last page is far away, so a new child's choice goes first.
    options.insert(
        if options.len() > 8 { 0 } else { options.len() },
        (msg!("who-someone-new"), Who::New),
    );
    options.push((msg!("menu-quit"), Who::Quit));
    let who = if roll.learners.is_empty() {
        Who::New
    } else {
        context.front.pick(&msg!("who-is-playing"), options)?
    };
    match who {
        Who::Known(learner) => Ok(Some((admit(learner, &roll, context)?, None))),
        Who::New => newcomer(&roll, context),
        Who::Quit => Err(Problem::Left),
    }
}

pub fn ask_name(context: &mut Context) -> Result<Name, Problem> {
    loop {
        match Name::new(&context.front.ask(msg!("ask-name"))?) {
            Ok(name) => return Ok(name),
            Err(why) => context.front.draw([Block::say(why)])?,
        }
    }
}

/// One menu both confirms a new name and starts the practice, so a puzzle is three prompts away.
fn newcomer(
    roll: &Roll,
    context: &mut Context,
) -> Result<Option<(Profile, Option<Action>)>, Problem> {
    enum Reply<'a> {
        New(Option<Action>),
        Known(&'a Profile),
        Again,
    }
    let name = ask_name(context)?;
    if let Some(learner) = learner_choice::known(&name, roll, context)? {
        return Ok(Some((learner, None)));
    }
    let mut options = vec![
        (msg!("new-start"), Reply::New(Some(Action::Practise))),
        (msg!("menu-find-level"), Reply::New(Some(Action::FindLevel))),
        (msg!("new-look-around"), Reply::New(None)),
    ];
    options.extend(
        close_to(&name, roll).into_iter().map(|close| (i_am(close, roll), Reply::Known(close))),
    );
    options.push((msg!("new-not-my-name"), Reply::Again));
    Ok(match context.front.pick(&msg!("new-hello", name = &name), options)? {
        Reply::New(first) => Some((learner_choice::create(name, context)?, first)),
        Reply::Known(learner) => Some((admit(learner, roll, context)?, None)),
        Reply::Again => None,
    })
}

/// Returns when someone else wants a turn.
fn child_menu(
    mut learner: Profile,
    mut first: Option<Action>,
    context: &mut Context,
) -> Result<(), Problem> {
    context.speak_to(Some(&learner));
    loop {
        let (catalogue, progress) = (context.catalogue()?, context.progress(&learner)?);
        let action =
            first.take().map_or_else(|| choose_action(&learner, &progress, context), Ok)?;
        let purpose = match action {
            Action::Practise => Some(Purpose::Course),
            Action::FindLevel => Some(Purpose::Placement { age: ask_age(context)? }),
            Action::ChooseLesson => {
                choose_lesson(&catalogue, &progress, context)?.map(Purpose::Lesson)
            }
            Action::Map => {
                let map = course_map(&catalogue, &progress, now().date_naive(), context.front.look);
                context.front.draw(map)?;
                context.front.ask(msg!("press-enter")).map(|_| None)?
            }
            Action::Rules => {
                choose_game(context)?.map_or(Ok(()), |game| rules::read_through(game, context))?;
                None
            }
            Action::Language => {
                learner = choose_language(&learner, context)?;
                None
            }
            Action::SomeoneElse => return Ok(()),
            Action::Quit => return Err(Problem::Left),
        };
        if let Some(purpose) = purpose {
            practice::sit(&learner, &catalogue, &purpose, Options::default(), context)?;
        }
        if context.front.has_left() {
            return Err(Problem::Left);
        }
    }
}

fn choose_action(
    learner: &Profile,
    progress: &Progress,
    context: &mut Context,
) -> Result<Action, Problem> {
    let days = progress.streak(now().date_naive());
    let status = msg!("home-status", stars = progress.stars(), days = days);
    context.front.draw([Block::Header {
        title: msg!("home-hello", name = &learner.name),
        spoken: status.clone(),
        status,
    }])?;
    let options = [
        Some((msg!("menu-practise"), Action::Practise)),
        (progress.attempts < 20).then(|| (msg!("menu-find-level"), Action::FindLevel)),
        Some((msg!("menu-choose-lesson"), Action::ChooseLesson)),
        Some((msg!("menu-map"), Action::Map)),
        Some((msg!("menu-rules"), Action::Rules)),
        Some((msg!("menu-language"), Action::Language)),
        Some((msg!("menu-someone-else"), Action::SomeoneElse)),
        Some((msg!("menu-quit"), Action::Quit)),
    ];
    context.front.pick(&msg!("home-question"), options.into_iter().flatten().collect())
}

fn ask_age(context: &mut Context) -> Result<i64, Problem> {
    loop {
        match lone_number(&context.front.ask(msg!("ask-age"))?) {
            Ok(age @ 1..=120) => return Ok(age),
            _ => context.front.draw([Block::say(msg!("ask-age-again"))])?,
        }
    }
}

/// One of the options, or `None` for the way back.
pub fn pick_or_back<T>(
    question: Message,
    options: impl IntoIterator<Item = (Message, T)>,
    context: &mut Context,
) -> Result<Option<T>, Problem> {
    let options = options
        .into_iter()
        .map(|(label, value)| (label, Some(value)))
        .chain([(msg!("menu-back"), None)]);
    context.front.pick(&question, options.collect())
}

pub fn choose_game(context: &mut Context) -> Result<Option<Game>, Problem> {
    pick_or_back(
        msg!("which-game"),
        [Game::Twelve, Game::Fibonacci].map(|game| (rules::title(game), game)),
        context,
    )
}

fn choose_lesson(
    catalogue: &Catalogue,
    progress: &Progress,
    context: &mut Context,
) -> Result<Option<LessonId>, Problem> {
    let voice = context.front.voice();
    let options = catalogue.lessons().iter().map(|lesson| {
        let title = Message::verbatim(lesson.title(voice.language));
        (stars(progress.standing(&lesson.id).stars()).then(title), lesson.id.clone())
    });
    pick_or_back(msg!("which-lesson"), options, context)
}

fn choose_language(learner: &Profile, context: &mut Context) -> Result<Profile, Problem> {
    let own_name = |language| Message::verbatim(Voice::new(language).say(&msg!("language-name")));
    let options = Language::all().map(|language| (own_name(language), language));
    let Some(language) = pick_or_back(msg!("which-language"), options, context)? else {
        return Ok(learner.clone());
    };
    let folder = context.folder()?;
    context.front.look.voice.language = language;
    folder.update_profile(&folder.lock()?, &learner.id, |profile| {
        profile.language = Some(language.code().to_owned())
    })
}
