//! What every command works with.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use serde_json::{Map, Value, json};

use super::flags::language_parser;
use crate::app::{self, Actor, App, System};
use crate::progress::Support;
use crate::school::Profile;
use crate::surroundings::Surroundings;
use crate::text::{Language, Message};
use crate::twelve::Ace;
use crate::ui::{Block, Front, Mode, Problem, Tone, Warnings};

/// Whoever runs the command can open the data folder.
pub const OWNER: &Actor = &Actor::Owner;

#[derive(Args)]
pub struct Everywhere {
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[arg(long, global = true, value_name = "LANG", value_parser = language_parser())]
    lang: Option<Language>,
    #[arg(long, global = true)]
    json: bool,
    #[arg(long, global = true)]
    plain: bool,
}

/// How a command that could do its work came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done,
    /// The answer is no: exit status 1.
    No,
}

pub type Finish = Result<Status, Problem>;

pub struct Context {
    pub front: Front,
    /// From `--lang`, which overrides a learner's own setting.
    pub named_language: Option<Language>,
    data_dir: Option<PathBuf>,
    /// Opened when it is first needed, since some commands need no data folder.
    app: OnceCell<App>,
    warnings: Warnings,
}

impl Context {
    pub fn new(flags: Everywhere) -> Self {
        Self {
            front: Front::new(
                flags.lang.unwrap_or_else(Language::of_locale),
                flags.json,
                flags.plain,
            ),
            named_language: flags.lang,
            data_dir: flags
                .data_dir
                .or_else(|| std::env::var_os("SUMDECK_DATA_DIR").map(PathBuf::from)),
            app: OnceCell::new(),
            warnings: Warnings::default(),
        }
    }

    /// Its warnings are told in the language that is being spoken now.
    pub fn app(&self) -> Result<App, Problem> {
        self.opened_by(App::open)
    }

    /// For the doctor.
    pub fn app_as_it_is(&self) -> Result<App, Problem> {
        self.opened_by(App::open_as_it_is)
    }

    fn opened_by(
        &self,
        open: fn(Option<&Path>, Arc<dyn Surroundings>) -> app::Result<App>,
    ) -> Result<App, Problem> {
        let app = match self.app.get() {
            Some(app) => app,
            None => {
                let app = open(self.data_dir.as_deref(), Arc::new(System))?;
                self.app.get_or_init(|| app)
            }
        };
        let warnings = self.warnings.clone();
        let voice = self.front.voice();
        Ok(app.warning_to(move |warning| warnings.tell_once(warning, voice)))
    }

    pub fn wants_json(&self) -> bool {
        self.front.mode == Mode::Json
    }

    pub fn language(&self) -> Language {
        self.front.voice().language
    }

    /// Speaks this learner's language, or with `None` the locale's, unless `--lang` was given.
    pub fn speak_to(&mut self, learner: Option<&Profile>) {
        let language = self.named_language.or(learner.and_then(Profile::language));
        self.front.look.voice.language = language.unwrap_or_else(Language::of_locale);
        let has_number_cards = learner.is_some_and(|learner| learner.has(Support::NumberCards));
        self.front.look.voice.ace =
            (has_number_cards && !self.wants_json()).then(|| Ace::default().value());
    }

    /// Says what was done: in words, or as JSON.
    pub fn tell(&mut self, words: Message, json: Value) -> Result<(), Problem> {
        if self.wants_json() {
            let said = json!({"message": self.front.look.say(&words)});
            return self.front.print_json(&merged([json, said]));
        }
        self.front.say(&words)
    }

    /// In a menu a refusal is told, and the menu goes on.
    pub fn carry_on<T>(&mut self, outcome: Result<T, Problem>) -> Result<Option<T>, Problem> {
        match outcome {
            Err(Problem::Refused(why)) if self.front.is_attended() => {
                self.front.draw([Block::Say(Tone::Wrong, why)]).map(|()| None)
            }
            other => other.map(Some),
        }
    }

    /// Tells of each trouble once.
    pub fn warn(&self, troubles: impl IntoIterator<Item = Message>) {
        troubles
            .into_iter()
            .for_each(|trouble| self.warnings.tell_once(trouble, self.front.voice()));
    }
}

/// One object with the fields of all, leaving out those that are null.
pub fn merged(objects: impl IntoIterator<Item = Value>) -> Value {
    let fields = objects.into_iter().flat_map(|object| match object {
        Value::Object(fields) => fields,
        _ => Map::new(),
    });
    Value::Object(fields.filter(|(_, value)| !value.is_null()).collect())
}
