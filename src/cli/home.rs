//! Plain `sumdeck`: who is playing, and the child's menu.

use super::choosing::{choose_game, choose_language};
use super::learner_choice::{self, admit, ask_name, i_am};
use super::practice::{self, Options};
use super::server::serve;
use super::{Context, Finish, OWNER, games, grown_ups, rules, winnings};
use crate::app::{Home, LearnerChange, Overview, Purpose, Recognition};
use crate::lesson::{Catalogue, LessonId};
use crate::limits;
use crate::progress::{Progress, Topic};
use crate::school::{Name, Profile};
use crate::text::{Language, Message, msg};
use crate::tutor::Homework;
use crate::typed::lone_number;
use crate::ui::{Block, Problem, Tone, course_map, stars};

/// As many assigned lessons as fit above the menu.
const HOMEWORK_SHOWN: usize = 4;

#[derive(Clone, Copy)]
enum HomeChoice {
    Practise,
    FindLevel,
    ChooseLesson,
    Play,
    Ladder,
    Check,
    SetCheck(Topic),
    Map,
    Winnings,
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
fn who_is_playing(context: &mut Context) -> Result<Option<(Profile, Option<HomeChoice>)>, Problem> {
    enum FirstChoice<'a> {
        Known(&'a Profile),
        /// With the name, if they typed it into the list.
        New(Option<String>),
        Browser,
        GrownUp,
        Quit,
    }
    let roll = context.app()?.roll(OWNER)?;
    let mut options: Vec<_> = roll
        .learners
        .iter()
        .map(|learner| (roll.label_in_school(learner), FirstChoice::Known(learner)))
        .collect();
    // In a long list the last page is far away, so a new child's choice goes first.
    options.insert(
        if options.len() > 8 { 0 } else { options.len() },
        (msg!("who-someone-new"), FirstChoice::New(None)),
    );
    options.extend([
        (msg!("menu-browser"), FirstChoice::Browser),
        (msg!("menu-grown-ups"), FirstChoice::GrownUp),
        (msg!("menu-quit"), FirstChoice::Quit),
    ]);
    let unlisted =
        |name: &str| (msg!("who-new", name = name), FirstChoice::New(Some(name.to_owned())));
    let chosen =
        match context.front.pick_or_type(&msg!("who-is-playing"), options, Some(unlisted))? {
            FirstChoice::Known(learner) => admit(learner, context).map(|known| Some((known, None))),
            FirstChoice::New(typed) => newcomer(typed, context),
            FirstChoice::Browser => open_browser(context).map(|()| None),
            FirstChoice::GrownUp => grown_ups::run(context).map(|()| None),
            FirstChoice::Quit => Err(Problem::Left),
        };
    context.carry_on(chosen).map(Option::flatten)
}

/// The browser opens with the owner's rights, so the grown-ups' PIN is asked for.
fn open_browser(context: &mut Context) -> Result<(), Problem> {
    if !grown_ups::pin::admits(context)? {
        return Ok(());
    }
    serve::run(&serve::Arguments::default(), context).and(Err(Problem::Left))
}

/// One menu both confirms a new name and starts the practice, so a puzzle is three prompts away.
fn newcomer(
    typed: Option<String>,
    context: &mut Context,
) -> Result<Option<(Profile, Option<HomeChoice>)>, Problem> {
    enum NewOrKnown<'a> {
        New(Option<HomeChoice>),
        Known(&'a Profile),
        Again,
    }
    let name = typed.map_or_else(|| ask_name(context), |typed| Ok(Name::new(&typed)?))?;
    let close = match learner_choice::recognise(&name, context)? {
        Recognition::Known(learner) => return Ok(Some((*learner, None))),
        Recognition::Stranger { close } => close,
    };
    let mut options = vec![
        (msg!("new-start"), NewOrKnown::New(Some(HomeChoice::Practise))),
        (msg!("menu-find-level"), NewOrKnown::New(Some(HomeChoice::FindLevel))),
        (msg!("new-look-around"), NewOrKnown::New(None)),
    ];
    options.extend(close.iter().map(|close| (i_am(close), NewOrKnown::Known(&close.learner))));
    options.push((msg!("new-not-my-name"), NewOrKnown::Again));
    Ok(match context.front.pick(&msg!("new-hello", name = &name), options)? {
        NewOrKnown::New(first) => Some((learner_choice::create(name, context)?, first)),
        NewOrKnown::Known(learner) => Some((admit(learner, context)?, None)),
        NewOrKnown::Again => None,
    })
}

/// Returns when someone else wants a turn.
fn child_menu(
    learner: Profile,
    mut first: Option<HomeChoice>,
    context: &mut Context,
) -> Result<(), Problem> {
    context.speak_to(Some(&learner));
    loop {
        let home = context.app()?.home(OWNER, &learner)?;
        let Overview { catalogue, progress, .. } = &home.overview;
        let action = first.take().map_or_else(|| choose_action(&learner, &home, context), Ok)?;
        let purpose = match action {
            HomeChoice::Practise => Some(Purpose::Course),
            HomeChoice::FindLevel => Some(Purpose::Placement {
                age: Some(learner.age.map_or_else(|| ask_age(context), Ok)?),
            }),
            HomeChoice::ChooseLesson => {
                let chosen = choose_lesson(catalogue, progress, context)?;
                chosen.and_then(|id| home.overview.lesson(&id)).map(Purpose::Lesson)
            }
            HomeChoice::Check => choose_check(context)?,
            HomeChoice::SetCheck(kind) => Some(Purpose::Check { kind, seconds: None }),
            HomeChoice::Ladder => Some(Purpose::Ladder),
            HomeChoice::Winnings => winnings::show(&learner, &home, context).map(|()| None)?,
            HomeChoice::Map => {
                let map =
                    course_map(catalogue, progress, context.app()?.today(), context.front.look);
                context.front.draw(map)?;
                context.front.ask(msg!("press-enter")).map(|_| None)?
            }
            HomeChoice::Rules => {
                choose_game(context)?.map_or(Ok(()), |game| rules::read_through(game, context))?;
                None
            }
            HomeChoice::Play => games::from_menu(&learner, context).map(|()| None)?,
            HomeChoice::Language => change_language(&learner, context).map(|()| None)?,
            HomeChoice::SomeoneElse => return Ok(()),
            HomeChoice::Quit => return Err(Problem::Left),
        };
        if let Some(purpose) = purpose {
            practice::sit(Some(&learner), purpose, Options::default(), context)?;
        }
        if context.front.has_left() {
            return Err(Problem::Left);
        }
    }
}

fn choose_action(
    learner: &Profile,
    home: &Home,
    context: &mut Context,
) -> Result<HomeChoice, Problem> {
    let Overview { catalogue, progress, homework, checks, goal, .. } = &home.overview;
    let due = what_is_due(homework, catalogue, context.language());
    let days = progress.streak(context.app()?.today());
    let status = msg!("home-status", stars = progress.stars(), days = days);
    context.front.draw([Block::Header {
        title: msg!("home-hello", name = &learner.name),
        spoken: status.clone(),
        status,
    }])?;
    let practise = match home.next_lesson() {
        _ if !due.is_empty() => msg!("menu-homework"),
        _ if home.is_placing() => msg!("menu-go-on-placing"),
        Some(lesson) => msg!("menu-practise-lesson", title = lesson.title(context.language())),
        None => msg!("menu-practise"),
    };
    context.front.draw(due)?;
    context.front.draw(goal.iter().map(|goal| Block::say(goal.in_words())))?;
    let set_check =
        checks.first().map(|check| (check.in_words(), HomeChoice::SetCheck(check.kind)));
    let options = [
        set_check,
        Some((practise, HomeChoice::Practise)),
        home.overview.offers_placement().then(|| (msg!("menu-find-level"), HomeChoice::FindLevel)),
        Some((msg!("menu-choose-lesson"), HomeChoice::ChooseLesson)),
        Some((msg!("menu-play"), HomeChoice::Play)),
        Some((msg!("menu-ladder"), HomeChoice::Ladder)),
        Some((msg!("menu-check"), HomeChoice::Check)),
        Some((msg!("menu-map"), HomeChoice::Map)),
        Some((msg!("mine-title"), HomeChoice::Winnings)),
        Some((msg!("menu-rules"), HomeChoice::Rules)),
        Some((msg!("menu-language"), HomeChoice::Language)),
        Some((msg!("menu-someone-else"), HomeChoice::SomeoneElse)),
        Some((msg!("menu-quit"), HomeChoice::Quit)),
    ];
    context.front.pick(&msg!("home-question"), options.into_iter().flatten().collect())
}

fn ask_age(context: &mut Context) -> Result<i64, Problem> {
    context.front.ask_until(msg!("ask-age"), |line| {
        lone_number(line).ok().filter(|age| limits::AGES.contains(age)).ok_or(msg!("ask-age-again"))
    })
}

fn choose_check(context: &mut Context) -> Result<Option<Purpose>, Problem> {
    let kinds = [Topic::Tables, Topic::Sums];
    let kinds = kinds.map(|kind| (msg!("check-title", kind = kind.to_string()), kind));
    let Some(kind) = context.front.pick_or_back(msg!("check-which"), kinds)? else {
        return Ok(None);
    };
    let times = kind.check_times().map(|time| (msg!("check-seconds", seconds = time), time));
    let seconds = context.front.pick_or_back(msg!("check-how-long"), times)?;
    Ok(seconds.map(|seconds| Purpose::Check { kind, seconds: Some(seconds) }))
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
    context.front.look.voice.language = language;
    context.app()?.change_learner(OWNER, learner, &LearnerChange::Language(language))?;
    Ok(())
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
