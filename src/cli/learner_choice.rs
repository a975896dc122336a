//! From a typed name to one learner or class. The app's questions are asked if someone is there.

use super::flags::Whom;
use super::{Context, OWNER};
use crate::app::{Ambiguity, Among, Candidate, Error, Recognition, Selection};
use crate::school::{Class, Name, Profile};
use crate::text::{Message, msg};
use crate::ui::Problem;

/// Whom `--learner` or `--class` names.
pub enum Named {
    Nobody,
    Learner(Box<Profile>),
    Class(Class),
}

impl Named {
    pub fn by(whom: &Whom, context: &mut Context) -> Result<Self, Problem> {
        Ok(match (&whom.learner, &whom.class) {
            (Some(learner), _) => Self::Learner(Box::new(existing(learner, context)?)),
            (_, Some(class)) => Self::Class(existing_class(class, context)?),
            _ => Self::Nobody,
        })
    }

    pub fn or_everything(&self) -> Selection<'_> {
        match self {
            Self::Nobody => Selection::Everything,
            Self::Learner(learner) => Selection::Learner(learner),
            Self::Class(class) => Selection::Class(class),
        }
    }
}

/// The learner with this name or id, who must exist.
pub fn existing(typed: &str, context: &mut Context) -> Result<Profile, Problem> {
    let found = context.app()?.find_learner(OWNER, &Name::new(typed)?);
    found.or_else(|error| admit(&ask_which(error, context)?, context))
}

pub fn existing_among(
    among: Among,
    typed: &str,
    context: &mut Context,
) -> Result<Profile, Problem> {
    let found = context.app()?.find_learner_among(OWNER, among, &Name::new(typed)?);
    found.or_else(|error| ask_which(error, context))
}

pub fn existing_class(typed: &str, context: &Context) -> Result<Class, Problem> {
    Ok(context.app()?.find_class(OWNER, &Name::new(typed)?)?)
}

/// The learner with this name or id. A new name creates one, after asking if someone is there.
pub fn existing_or_new(typed: &str, context: &mut Context) -> Result<Profile, Problem> {
    let name = Name::new(typed)?;
    let close = match recognise(&name, context)? {
        Recognition::Known(learner) => return Ok(*learner),
        Recognition::Stranger { close } => close,
    };
    if context.front.is_attended() {
        let mut options = vec![(msg!("who-new", name = &name), Ok(None))];
        options.extend(close.iter().map(|close| (i_am(close), Ok(Some(&close.learner)))));
        options.push((msg!("menu-quit"), Err(Problem::Left)));
        if let Some(learner) = context.front.pick(&msg!("who-unknown", name = &name), options)?? {
            return admit(learner, context);
        }
    }
    create(name, context)
}

pub fn ask_name(context: &mut Context) -> Result<Name, Problem> {
    context.front.ask_until(msg!("ask-name"), Name::new)
}

pub fn recognise(name: &Name, context: &mut Context) -> Result<Recognition, Problem> {
    context.app()?.recognise(OWNER, name).or_else(|error| {
        Ok(Recognition::Known(Box::new(admit(&ask_which(error, context)?, context)?)))
    })
}

pub fn create(name: Name, context: &Context) -> Result<Profile, Problem> {
    Ok(context.app()?.welcome(OWNER, name, context.named_language)?)
}

/// A learner who was picked from a list, if their profile can be used.
pub fn admit(learner: &Profile, context: &Context) -> Result<Profile, Problem> {
    Ok(context.app()?.learner(OWNER, &learner.id)?)
}

pub fn i_am(candidate: &Candidate) -> Message {
    msg!("who-i-am", name = candidate.label.clone())
}

/// Which of several learners with one name is meant. Any other error stands.
fn ask_which(error: Error, context: &mut Context) -> Result<Profile, Problem> {
    match error {
        Error::Ambiguous(Ambiguity::Learner { name, candidates })
            if context.front.is_attended() =>
        {
            let mut options: Vec<_> =
                candidates.into_iter().map(|one| (one.label, Ok(one.learner))).collect();
            options.push((msg!("menu-quit"), Err(Problem::Left)));
            context.front.pick(&msg!("who-which", name = &name), options)?
        }
        other => Err(other.into()),
    }
}
