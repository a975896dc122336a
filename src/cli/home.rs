//! Plain `sumdeck`: who is playing, and the child's menu.

use super::choosing::{choose_game, choose_language};
use super::learner_choice::{self, admit, close_to, i_am, label};
use super::practice::{self, Options, Purpose};
use super::{Context, Finish, games, grown_ups, rules};
use crate::lesson::{Catalogue, LessonId};
use crate::progress::{Progress, now};
use crate::school::{Name, Profile};
use crate::store::Roll;
use crate::text::{Language, Message, Problem, msg};
use crate::tutor::Homework;
use crate::typed::lone_number;
use crate::ui::{Block, Tone, course_map, stars};

/// As many assigned lessons as fit above the menu.
const HOMEWORK_SHOWN: usize = 4;

#[derive(Clone, Copy)]
enum Action {
    Practise,
    FindLevel,
    ChooseLesson,
    Play,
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
        let Some((learner, first)) = who_is_playing(context)? else { continue };
        let outcome = child_menu(learner, first, context);
        context.carry_on(outcome)?;
    }
}

/// The learner, and for a new one what they chose to do first. `None` asks again.
fn who_is_playing(context: &mut Context) -> Result<Option<(Profile, Option<Action>)>, Problem> {
    enum Who<'a> {
        Known(&'a Profile),
        /// With the name, if they typed it into the list.
        New(Option<String>),
        GrownUp,
        Quit,
    }
    let roll = context.folder()?.roll()?;
    let mut options: Vec<_> =
        roll.learners.iter().map(|learner| (label(learner, &roll), Who::Known(learner))).collect();
    // In a long list the last page is far away, so a new child's choice goes first.
    options.insert(
        if options.len() > 8 { 0 } else { options.len() },
        (msg!("who-someone-new"), Who::New(None)),
    );
    options.extend([(msg!("menu-grown-ups"), Who::GrownUp), (msg!("menu-quit"), Who::Quit)]);
    let unlisted = |name: &str| (msg!("who-new", name = name), Who::New(Some(name.to_owned())));
    let chosen =
        match context.front.pick_or_type(&msg!("who-is-playing"), options, Some(unlisted))? {
            Who::Known(learner) => admit(learner, &roll, context).map(|known| Some((known, None))),
            Who::New(typed) => newcomer(typed, &roll, context),
            Who::GrownUp => grown_ups::run(context).map(|()| None),
            Who::Quit => Err(Problem::Left),
        };
    context.carry_on(chosen).map(Option::flatten)
}

pub fn ask_name(context: &mut Context) -> Result<Name, Problem> {
    context.front.ask_until(msg!("ask-name"), Name::new)
}

/// One menu both confirms a new name and starts the practice, so a puzzle is three prompts away.
fn newcomer(
    typed: Option<String>,
    roll: &Roll,
    context: &mut Context,
) -> Result<Option<(Profile, Option<Action>)>, Problem> {
    enum Reply<'a> {
        New(Option<Action>),
        Known(&'a Profile),
        Again,
    }
    let name = typed.map_or_else(|| ask_name(context), |typed| Ok(Name::new(&typed)?))?;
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
    learner: Profile,
    mut first: Option<Action>,
    context: &mut Context,
) -> Result<(), Problem> {
    context.speak_to(Some(&learner));
    loop {
        let catalogue = context.catalogue()?;
        let (progress, homework) = context.standing(&learner, &catalogue)?;
        let due = what_is_due(&homework, &catalogue, context.language());
        let action =
            first.take().map_or_else(|| choose_action(&learner, &progress, due, context), Ok)?;
        let purpose = match action {
            Action::Practise => Some(Purpose::Course),
            Action::FindLevel => Some(Purpose::Placement { age: Some(ask_age(context)?) }),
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
            Action::Play => games::from_menu(&learner, context).map(|()| None)?,
            Action::Language => change_language(&learner, context).map(|()| None)?,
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
    due: Vec<Block>,
    context: &mut Context,
) -> Result<Action, Problem> {
    let days = progress.streak(now().date_naive());
    let status = msg!("home-status", stars = progress.stars(), days = days);
    context.front.draw([Block::Header {
        title: msg!("home-hello", name = &learner.name),
        spoken: status.clone(),
        status,
    }])?;
    let practise = if due.is_empty() { msg!("menu-practise") } else { msg!("menu-homework") };
    context.front.draw(due)?;
    let options = [
        Some((practise, Action::Practise)),
        (progress.attempts < 20).then(|| (msg!("menu-find-level"), Action::FindLevel)),
        Some((msg!("menu-choose-lesson"), Action::ChooseLesson)),
        Some((msg!("menu-play"), Action::Play)),
        Some((msg!("menu-map"), Action::Map)),
        Some((msg!("menu-rules"), Action::Rules)),
        Some((msg!("menu-language"), Action::Language)),
        Some((msg!("menu-someone-else"), Action::SomeoneElse)),
        Some((msg!("menu-quit"), Action::Quit)),
    ];
    context.front.pick(&msg!("home-question"), options.into_iter().flatten().collect())
}

fn ask_age(context: &mut Context) -> Result<i64, Problem> {
    context.front.ask_until(msg!("ask-age"), |line| {
        lone_number(line).ok().filter(|age| (1..=120).contains(age)).ok_or(msg!("ask-age-again"))
    })
}

fn choose_lesson(
    catalogue: &Catalogue,
    progress: &Progress,
    context: &mut Context,
) -> Result<Option<LessonId>, Problem> {
    let language = context.language();
    let options = catalogue.lessons().iter().map(|lesson| {
        let title = Message::verbatim(lesson.title(language));
        (stars(progress.standing(&lesson.id).stars()).then(title), lesson.id.clone())
    });
    context.front.pick_or_back(msg!("which-lesson"), options)
}

fn change_language(learner: &Profile, context: &mut Context) -> Result<(), Problem> {
    let Some(language) = choose_language(context)? else { return Ok(()) };
    let folder = context.folder()?;
    context.front.look.voice.language = language;
    folder
        .update_profile(&folder.lock()?, &learner.id, |profile| profile.speak(language))
        .map_err(Problem::from)
}

fn what_is_due(homework: &[Homework], catalogue: &Catalogue, language: Language) -> Vec<Block> {
    let line = |work: &Homework| {
        let title = catalogue.get(&work.lesson)?.title(language);
        let left = msg!("home-homework", title = title, count = work.slots.len());
        let due = work.due.map(|due| msg!("home-homework-due", due = Message::day(due)));
        Some(Message::joined([left].into_iter().chain(due)))
    };
    let more = homework.len().checked_sub(HOMEWORK_SHOWN).filter(|more| *more > 0);
    let lines = homework.iter().take(HOMEWORK_SHOWN).filter_map(line);
    lines.chain(more.map(|more| msg!("home-homework-more", count = more))).map(Block::say).collect()
}
