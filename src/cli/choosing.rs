//! Lists that several menus choose from. `None` is always the way back.

use super::{Context, rules};
use crate::app::Roll;
use crate::lesson::{Catalogue, Lesson};
use crate::puzzle::GameKind;
use crate::school::{Class, Profile};
use crate::text::{Language, Message, Voice, msg};
use crate::ui::Problem;

type Chosen<T> = Result<Option<T>, Problem>;

pub fn choose_game(context: &mut Context) -> Chosen<GameKind> {
    let games = [GameKind::Twelve, GameKind::Fibonacci].map(|game| (rules::title(game), game));
    context.front.pick_or_back(msg!("which-game"), games)
}

pub fn choose_language(context: &mut Context) -> Chosen<Language> {
    let own_name = |language| Message::verbatim(Voice::new(language).say(&msg!("language-name")));
    let options = Language::all().map(|language| (own_name(language), language));
    context.front.pick_or_back(msg!("which-language"), options)
}

pub fn choose_set<'a>(catalogue: &'a Catalogue, context: &mut Context) -> Chosen<Vec<&'a Lesson>> {
    let voice = context.front.voice();
    let sets = catalogue.sets().into_iter();
    let sets = sets.map(|(set, lessons)| (Catalogue::set_title(set, voice), lessons));
    context.front.pick_or_back(msg!("worksheet-menu-set"), sets)
}

pub fn choose_lesson<'a>(catalogue: &'a Catalogue, context: &mut Context) -> Chosen<&'a Lesson> {
    let Some(lessons) = choose_set(catalogue, context)? else { return Ok(None) };
    let language = context.language();
    let titled = lessons.into_iter().map(|one| (Message::verbatim(one.title(language)), one));
    context.front.pick_or_back(msg!("which-lesson"), titled)
}

pub fn choose_learner<'a>(
    question: Message,
    among: impl IntoIterator<Item = &'a Profile>,
    roll: &Roll,
    context: &mut Context,
) -> Chosen<&'a Profile> {
    let options = among.into_iter().map(|learner| (roll.label_in_school(learner), learner));
    context.front.pick_or_back(question, options)
}

/// The options for each class, and then for each learner.
pub fn classes_and_learners<'a, T>(
    roll: &'a Roll,
    of_class: impl Fn(&'a Class) -> T,
    of_learner: impl Fn(&'a Profile) -> T,
) -> impl Iterator<Item = (Message, T)> {
    let class =
        move |class: &'a Class| (msg!("report-menu-class", name = &class.label), of_class(class));
    let learner = move |learner| (roll.label_in_school(learner), of_learner(learner));
    roll.classes.iter().map(class).chain(roll.learners.iter().map(learner))
}

pub fn choose_class<'a>(among: &'a [Class], context: &mut Context) -> Chosen<&'a Class> {
    let options = among.iter().map(|class| (Message::verbatim(&class.label), class));
    context.front.pick_or_back(msg!("which-class"), options)
}
