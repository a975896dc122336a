//! `sumdeck doctor`: check the data folder, and mend it.

use clap::Args;
use serde_json::json;

use super::{Context, Finish, OWNER, Status};
use crate::text::{Message, msg};
use crate::ui::{Block, Tone};

#[derive(Args)]
pub struct Arguments {
    #[arg(long)]
    pub mend: bool,
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Finish {
    let app = context.app_as_it_is()?;
    let voice = context.front.voice();
    let found = app.examine(OWNER)?;
    if !context.wants_json() {
        context.front.draw(found.iter().map(|one| Block::Say(Tone::Wrong, one.message.clone())))?;
    }
    let mendable = found.iter().filter(|finding| finding.can_be_mended()).count();
    let mut left = found.len();
    let mut backup = None;
    if mendable > 0
        && (arguments.mend
            || (context.front.is_attended() && context.front.confirm(&msg!("doctor-ask"))?))
    {
        let mended = app.mend(OWNER, voice)?;
        left = mended.left;
        backup = Some(mended.backup);
    }
    let mended = backup.as_deref().map(|path| msg!("doctor-mended", count = mendable, path = path));
    let verdict = match left {
        0 => msg!("doctor-well", path = app.place(), count = app.roll(OWNER)?.learners.len()),
        _ => msg!("doctor-left", count = left),
    };
    let faults: Vec<String> = found.iter().map(|finding| voice.say(&finding.message)).collect();
    let json = json!({
        "data_dir": app.place().to_string_lossy(),
        "faults": faults,
        "faults_left": left,
        "backup": backup.as_deref().map(|path| path.to_string_lossy()),
    });
    context.tell(Message::joined(mended.into_iter().chain([verdict])), json)?;
    Ok(if left == 0 { Status::Done } else { Status::No })
}
