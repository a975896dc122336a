//! The menu for a class's groups.

use crate::cli::choosing::choose_learner;
use crate::cli::school::group;
use crate::cli::{Context, OWNER};
use crate::school::{Class, Name, Profile};
use crate::text::msg;
use crate::ui::Problem;

pub fn menu(class: &Class, context: &mut Context) -> Result<(), Problem> {
    group::list(class, context)?;
    let app = context.app()?;
    let groups = app.groups(OWNER, class)?;
    let mut options = vec![(msg!("grown-group-new"), None)];
    for group in &groups {
        options.push((msg!("grown-group-add", name = &group.name), Some((group, true))));
        options.push((msg!("grown-group-remove", name = &group.name), Some((group, false))));
    }
    let (name, members, is_in) =
        match context.front.pick_or_back(msg!("grown-what-to-do"), options)? {
            None => return Ok(()),
            Some(Some((group, is_in))) => (group.name.clone(), &group.learners[..], is_in),
            Some(None) => match context.front.ask_if_any(msg!("grown-ask-group"), Name::new)? {
                Some(name) => (name, &[][..], true),
                None => return Ok(()),
            },
        };
    let mut among: Vec<Profile> = app.roll(OWNER)?.members(class).cloned().collect();
    among.retain(|learner| members.iter().any(|member| member.id == learner.id) != is_in);
    match &choose_several(among, context)?[..] {
        [] => Ok(()),
        chosen => group::change(class, &name, chosen, is_in, context),
    }
}

/// One after another, until the user goes back.
pub fn choose_several(
    mut among: Vec<Profile>,
    context: &mut Context,
) -> Result<Vec<Profile>, Problem> {
    let roll = context.app()?.roll(OWNER)?;
    let mut chosen = Vec::new();
    while !among.is_empty() {
        let question = msg!("grown-which-children", count = chosen.len());
        let Some(next) = choose_learner(question, &among, &roll, context)?.cloned() else { break };
        among.retain(|learner| learner.id != next.id);
        chosen.push(next);
    }
    Ok(chosen)
}
