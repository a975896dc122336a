//! `sumdeck teacher`.

use clap::Subcommand;
use serde_json::{Value, json};

use crate::app::{IfNameIsTaken, SeenLinks, TeacherEntry};
use crate::cli::{Context, OWNER, learner_choice};
use crate::school::Name;
use crate::text::{Arg, Message, msg};
use crate::ui::Problem;

#[derive(Subcommand)]
pub enum Command {
    Add {
        name: String,
        #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
        class: Vec<String>,
        #[arg(long)]
        namesake: bool,
    },
    List,
    Remove {
        name: String,
        #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
        class: Option<String>,
        #[arg(long, conflicts_with = "class")]
        renew_links: bool,
    },
}

pub fn run(command: &Command, context: &mut Context) -> Result<(), Problem> {
    let app = context.app()?;
    match command {
        Command::Add { name, class, namesake } => {
            let classes = class.iter().map(|name| Name::new(name));
            let classes = classes.collect::<Result<Vec<_>, _>>()?;
            let if_taken = if *namesake {
                IfNameIsTaken::AddAnother
            } else {
                IfNameIsTaken::GiveThemTheClasses
            };
            let entry = app.add_teacher(OWNER, &Name::new(name)?, &classes, if_taken)?;
            let next = msg!("teacher-next", name = &entry.label);
            context.tell(in_words(&entry).then(next), in_json(&entry))
        }
        Command::List => match app.teachers(OWNER)?.as_slice() {
            all if context.wants_json() => {
                context.front.print_json(&all.iter().map(in_json).collect::<Vec<_>>())
            }
            [] => context.front.say(&msg!("teacher-none")),
            all => all.iter().try_for_each(|entry| context.front.say(&in_words(entry))),
        },
        Command::Remove { name, class, renew_links } => {
            let teacher = app.find_teacher(OWNER, &Name::new(name)?)?;
            let words = match class {
                Some(class) => {
                    let class = learner_choice::existing_class(class, context)?;
                    app.change_teachers_classes(
                        OWNER,
                        &teacher,
                        &[],
                        std::slice::from_ref(&class),
                    )?;
                    msg!("teacher-relieved", name = &teacher.name, class = &class.name)
                }
                None if *renew_links => {
                    app.remove_teacher(OWNER, &teacher, SeenLinks::Renew)?;
                    msg!("teacher-removed", name = &teacher.name).then(msg!("links-renewed"))
                }
                None => {
                    app.remove_teacher(OWNER, &teacher, SeenLinks::Keep)?;
                    let theirs =
                        app.roll(OWNER)?.classes.into_iter().filter(|class| teacher.teaches(class));
                    let offers =
                        theirs.map(|class| msg!("teacher-offer-renewal", class = &class.label));
                    offers.fold(msg!("teacher-removed", name = &teacher.name), Message::then)
                }
            };
            context.tell(words, json!({"id": teacher.id, "name": teacher.name}))
        }
    }
}

fn in_words(TeacherEntry { label, classes, .. }: &TeacherEntry) -> Message {
    msg!("teacher-teaches", name = label, count = classes.len(), classes = Arg::list(classes))
}

fn in_json(TeacherEntry { teacher, label, classes }: &TeacherEntry) -> Value {
    json!({"id": teacher.id, "name": teacher.name, "label": label, "classes": classes})
}
