//! `sumdeck sign-in`: a class's code and picture passwords.

use clap::Subcommand;
use serde_json::{Value, json};

use crate::app::SignInCard;
use crate::cli::learner_choice::{existing, existing_class};
use crate::cli::{Context, OWNER};
use crate::text::{Arg, Message, msg};
use crate::ui::Problem;

#[derive(Subcommand)]
pub enum Command {
    Show { class: String },
    NewCode { class: String },
    Renew { class: String },
    Unlock { learner: String },
    Reset { learner: String },
}

pub fn run(command: &Command, context: &mut Context) -> Result<(), Problem> {
    let app = context.app()?;
    match command {
        Command::Show { class } => {
            let class = existing_class(class, context)?;
            let code = app.class_code(OWNER, &class)?;
            let cards = app.sign_in_cards(OWNER, &class)?;
            let words = msg!("class-entry-code-is", class = &class.name, code = code.reveal());
            let learners: Vec<Value> = cards.iter().map(in_json).collect();
            context.tell(words, json!({"code": code, "learners": learners}))?;
            let unsaid = if context.wants_json() { &[] } else { &cards[..] };
            unsaid.iter().try_for_each(|card| context.front.say(&in_words(card)))
        }
        Command::NewCode { class } => {
            let class = existing_class(class, context)?;
            let code = app.change_class_code(OWNER, &class)?;
            let words = msg!("class-entry-code-is", class = &class.name, code = code.reveal());
            context.tell(words, json!({ "code": code }))
        }
        Command::Renew { class } => {
            app.renew_links(OWNER, &existing_class(class, context)?)?;
            context.tell(msg!("links-renewed"), json!({"renewed": true}))
        }
        Command::Unlock { learner } => {
            let learner = existing(learner, context)?;
            app.unlock(OWNER, &learner)?;
            context.tell(
                msg!("class-entry-unlocked", name = &learner.label()),
                json!({"locked": false}),
            )
        }
        Command::Reset { learner } => {
            let card = app.reset_sign_in(OWNER, &existing(learner, context)?)?;
            context.tell(in_words(&card), in_json(&card))
        }
    }
}

fn in_words(card: &SignInCard) -> Message {
    let pictures = Arg::list(card.pictures.map(|number| Message::new(format!("picture-{number}"))));
    let name = card.child.label.clone();
    let locked = u8::from(card.is_locked);
    msg!("class-entry-card", name = name, pictures = pictures, locked = locked)
}

fn in_json(card: &SignInCard) -> Value {
    let child = &card.child.learner;
    json!({"id": child.id, "name": child.name, "pictures": card.pictures, "locked": card.is_locked})
}
