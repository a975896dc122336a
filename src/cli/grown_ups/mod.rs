//! The grown-ups' menu: every command, for people who never type flags.

mod asking;
mod classes;
mod groups;
mod homework;
mod learners;
mod lessons;
pub mod pin;
mod sharing;

use super::{Context, doctor, reports};
use crate::text::{Message, msg};
use crate::ui::Problem;
use asking::{MenuAction, offer};

pub fn run(context: &mut Context) -> Result<(), Problem> {
    if !pin::admits(context)? {
        return Ok(());
    }
    let actions: [(Message, MenuAction); 9] = [
        (msg!("grown-reports"), reports::menu_report),
        (msg!("grown-homework"), homework::menu),
        (msg!("grown-classes"), classes::menu),
        (msg!("grown-learners"), learners::menu),
        (msg!("grown-lessons"), lessons::menu),
        (msg!("grown-sharing"), sharing::menu),
        (msg!("grown-demo"), reports::menu_demo),
        (msg!("grown-doctor"), check_the_data),
        (msg!("grown-pin"), pin::menu),
    ];
    offer(msg!("menu-grown-ups"), &actions, context)
}

fn check_the_data(context: &mut Context) -> Result<(), Problem> {
    doctor::run(&doctor::Arguments { mend: false }, context).map(drop)
}
