//! From a typed name to one learner: ask which, never guess.

use super::Context;
use crate::school::{Class, Name, Profile};
use crate::store::Roll;
use crate::text::{Arg, Message, Problem, msg};

/// The learner with this name or id, who must exist.
pub fn existing(typed: &str, context: &mut Context) -> Result<Profile, Problem> {
    let (name, roll) = (Name::new(typed)?, context.folder()?.roll()?);
    known(&name, &roll, context)?.ok_or_else(|| {
        let suggestion =
            close_to(&name, &roll).first().map(|close| msg!("did-you-mean", name = &close.name));
        let lost = roll
            .check_no_one_is_lost()
            .map_err(Problem::from)
            .and(check_not_removed(&name, &roll))
            .err();
        lost.unwrap_or(
            Message::joined([msg!("no-such-learner", name = &name)].into_iter().chain(suggestion))
                .into(),
        )
    })
}

/// The class with this name, which must exist.
pub fn existing_class(typed: &str, roll: &Roll) -> Result<Class, Problem> {
    let name = Name::new(typed)?;
    if let Some(class) = roll.class_named(&name) {
        return Ok(class.clone());
    }
    if roll.removed_classes.iter().any(|class| class.name.is_same(&name)) {
        return Err(msg!("class-is-removed", name = &name).into());
    }
    let close = roll.classes.iter().find(|class| name.is_close(&class.name));
    let suggestion = close.map(|class| msg!("did-you-mean", name = &class.name));
    let sentences = [msg!("no-such-class", name = &name)].into_iter().chain(suggestion);
    Err(Message::joined(sentences.chain(roll.class_troubles.clone())).into())
}

/// The learner with this name or id. A new name creates one, after asking if someone is there.
pub fn existing_or_new(typed: &str, context: &mut Context) -> Result<Profile, Problem> {
    let (name, roll) = (Name::new(typed)?, context.folder()?.roll()?);
    if let Some(learner) = known(&name, &roll, context)? {
        return Ok(learner);
    }
    if context.front.is_attended() {
        let mut options = vec![(msg!("who-new", name = &name), Ok(None))];
        options.extend(
            close_to(&name, &roll).into_iter().map(|close| (i_am(close, &roll), Ok(Some(close)))),
        );
        options.push((msg!("menu-quit"), Err(Problem::Left)));
        if let Some(learner) = context.front.pick(&msg!("who-unknown", name = &name), options)?? {
            return admit(learner, &roll, context);
        }
    }
    create(name, context)
}

/// Looks again under the lock, so that two sittings started at once make one learner.
pub fn create(name: Name, context: &mut Context) -> Result<Profile, Problem> {
    let folder = context.folder()?;
    let lock = folder.lock()?;
    let roll = folder.roll()?;
    if let [learner] = roll.matching(&name)[..] {
        return admit(learner, &roll, context);
    }
    roll.check_no_one_is_lost()?;
    check_not_removed(&name, &roll)?;
    let mut profile = Profile::new(crate::school::LearnerId::drawn(&crate::app::System), name);
    context.named_language.into_iter().for_each(|language| profile.speak(language));
    folder.create_learner(&lock, &profile)?;
    Ok(profile)
}

/// A removed child's name must not quietly start a second, empty record.
fn check_not_removed(name: &Name, roll: &Roll) -> Result<(), Problem> {
    match Roll::matching_among(&roll.removed, name)[..] {
        [] => Ok(()),
        _ => Err(msg!("learner-is-removed", name = name).into()),
    }
}

pub fn known(name: &Name, roll: &Roll, context: &mut Context) -> Result<Option<Profile>, Problem> {
    let merged = Roll::matching_among(&roll.doubles, name).into_iter();
    let mut matching = roll.matching(name);
    if matching.is_empty() {
        matching
            .extend(merged.filter_map(|double| roll.by_id(&double.id)).filter(|one| !one.removed));
        matching.dedup_by_key(|learner| &learner.id);
    }
    let learner = one_of(&matching, name, roll, context)?;
    learner.map(|learner| admit(learner, roll, context)).transpose()
}

/// Which of the learners with this name is meant.
pub fn one_of<'a>(
    matching: &[&'a Profile],
    name: &Name,
    roll: &Roll,
    context: &mut Context,
) -> Result<Option<&'a Profile>, Problem> {
    match *matching {
        [] => Ok(None),
        [only] => Ok(Some(only)),
        _ if context.front.is_attended() => {
            let mut options: Vec<_> =
                matching.iter().map(|learner| (in_full(learner, roll), Ok(*learner))).collect();
            options.push((msg!("menu-quit"), Err(Problem::Left)));
            context.front.pick(&msg!("who-which", name = name), options)?.map(Some)
        }
        _ => {
            let each = matching.iter().map(|learner| in_full(learner, roll));
            Err(msg!("learner-ambiguous", name = name, learners = Arg::list(each)).into())
        }
    }
}

/// Refuses a profile of a newer format, and tells of a damaged one.
pub fn admit(learner: &Profile, roll: &Roll, context: &mut Context) -> Result<Profile, Problem> {
    match roll.trouble_of(&learner.id) {
        Some(trouble) if trouble.newer => return Err(trouble.message().into()),
        trouble => context.warn(trouble.map(|trouble| trouble.message())),
    }
    Ok(learner.clone())
}

pub fn close_to<'a>(name: &Name, roll: &'a Roll) -> Vec<&'a Profile> {
    roll.learners.iter().filter(|learner| name.is_close(&learner.name)).take(5).collect()
}

pub fn i_am(learner: &Profile, roll: &Roll) -> Message {
    msg!("who-i-am", name = label(learner, roll))
}

pub fn label(learner: &Profile, roll: &Roll) -> Message {
    roll.label(learner)
}

pub fn in_full(learner: &Profile, roll: &Roll) -> Message {
    roll.in_full(learner)
}
