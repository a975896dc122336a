//! `sumdeck support`: changing how practice looks and goes, for children who need it.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;

use super::assignment::RecipientFlags;
use crate::cli::{Context, OWNER};
use crate::progress::Support;
use crate::school::Profile;
use crate::text::{Arg, Message, msg};
use crate::ui::Problem;

#[derive(Args)]
pub struct Arguments {
    #[arg(long, value_name = "WHAT", value_delimiter = ',', value_parser = support_parser())]
    on: Vec<Support>,
    #[arg(long, value_name = "WHAT", value_delimiter = ',', value_parser = support_parser())]
    off: Vec<Support>,
    #[command(flatten)]
    whom: RecipientFlags,
}

fn support_parser() -> impl TypedValueParser<Value = Support> {
    PossibleValuesParser::new(Support::CODES).try_map(|code| code.parse::<Support>())
}

/// With neither flag it only says what each child has.
pub fn run(Arguments { on, off, whom }: &Arguments, context: &mut Context) -> Result<(), Problem> {
    if let Some(both) = on.iter().find(|one| off.contains(one)) {
        return Err(msg!("support-on-and-off", code = both.to_string()).into());
    }
    let audience = whom.audience(context)?;
    let app = context.app()?;
    if !(on.is_empty() && off.is_empty()) {
        app.set_supports(OWNER, &app.learners_in(OWNER, &audience)?, on, off)?;
    }
    let learners = app.learners_in(OWNER, &audience)?;
    let learners: Vec<Profile> =
        learners.iter().map(|one| app.learner(OWNER, &one.id)).collect::<Result<_, _>>()?;
    if context.wants_json() {
        let entry = |one: &Profile| json!({"id": one.id, "name": one.name, "supports": one.known_supports()});
        return context.front.print_json(&Vec::from_iter(learners.iter().map(entry)));
    }
    for learner in &learners {
        let names = Arg::list(learner.known_supports().into_iter().map(Support::name));
        let count = learner.known_supports().len();
        context.front.say(&msg!(
            "support-has",
            name = &learner.label(),
            count = count,
            names = names
        ))?;
    }
    Ok(())
}

/// From a menu. Each choice turns one on or off.
pub fn choose(learner: &Profile, context: &mut Context) -> Result<(), Problem> {
    loop {
        let learner = context.app()?.learner(OWNER, &learner.id)?;
        let option = |support: &Support| {
            let mark = if learner.has(*support) { "[x]" } else { "[ ]" };
            (Message::verbatim(mark).then(support.name()), *support)
        };
        let options = Support::ALL.iter().map(option);
        let Some(support) = context.front.pick_or_back(msg!("support-title"), options)? else {
            return Ok(());
        };
        let (on, off) = [support].into_iter().partition::<Vec<_>, _>(|one| !learner.has(*one));
        context.app()?.set_supports(OWNER, &[learner], &on, &off)?;
    }
}
