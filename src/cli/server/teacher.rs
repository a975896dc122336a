//! `sumdeck teacher`.

use clap::Subcommand;
use serde_json::{Value, json};

use crate::app::TeacherEntry;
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
    },
    List,
    Remove {
        name: String,
        #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
        class: Option<String>,
    },
}

pub fn run(command: &Command, context: &mut Context) -> Result<(), Problem> {
    let app = context.app()?;
    match command {
        Command::Add { name, class } => {
            let classes = class.iter().map(|name| Name::new(name));
            let classes = classes.collect::<Result<Vec<_>, _>>()?;
            let entry = app.add_teacher(OWNER, &Name::new(name)?, &classes)?;
            let next = msg!("teacher-next", name = &entry.teacher.name);
            context.tell(in_words(&entry).then(next), in_json(&entry))
        }
        Command::List => match app.teachers(OWNER)?.as_slice() {
            all if context.wants_json() => {
                context.front.print_json(&all.iter().map(in_json).collect::<Vec<_>>())
            }
            [] => context.front.say(&msg!("teacher-none")),
            all => all.iter().try_for_each(|entry| context.front.say(&in_words(entry))),
        },
        Command::Remove { name, class } => {
            let teacher = app.find_teacher(OWNER, &Name::new(name)?)?;
            let words = match class {
                Some(class) => {
                    let class = learner_choice::existing_class(class, context)?;
                    app.relieve_teacher(OWNER, &teacher, &class)?;
                    msg!("teacher-relieved", name = &teacher.name, class = &class.name)
                }
                None => {
                    app.remove_teacher(OWNER, &teacher)?;
                    msg!("teacher-removed", name = &teacher.name)
                }
            };
            context.tell(words, json!({"id": teacher.id, "name": teacher.name}))
        }
    }
}

fn in_words(TeacherEntry { teacher, classes }: &TeacherEntry) -> Message {
    let (name, count) = (&teacher.name, classes.len());
    msg!("teacher-teaches", name = name, count = count, classes = Arg::list(classes))
}

fn in_json(TeacherEntry { teacher, classes }: &TeacherEntry) -> Value {
    json!({"id": teacher.id, "name": teacher.name, "classes": classes})
}
