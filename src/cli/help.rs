//! Parsing the arguments, and help in the user's language: `--help`, completions and the man page.
//!
//! In `help.ftl` a command such as `check twelve` has `help-check-twelve` and
//! `examples-check-twelve`. Its flag `--hand` has `flag-check-twelve-hand`, or else `flag-hand`.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Arg, Command, Parser};

use super::{Context, Finish, Status};
use crate::text::{Language, Message, Voice, msg};
use crate::ui::Problem;

/// Help is put into words only when it is needed, which keeps the start quick.
pub fn parse<Cli: Parser>() -> Result<Cli, ExitCode> {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    Cli::try_parse_from(&arguments).or_else(|_| {
        let language = named_language(&arguments).unwrap_or_else(Language::of_locale);
        let matches =
            described(Cli::command(), Voice::new(language)).try_get_matches_from(&arguments);
        matches.and_then(|matches| Cli::from_arg_matches(&matches)).map_err(|error| {
            // A closed pipe leaves nowhere to tell.
            let _ = error.print();
            ExitCode::from(if error.use_stderr() { 2 } else { 0 })
        })
    })
}

fn named_language(arguments: &[OsString]) -> Option<Language> {
    let mut words =
        arguments.iter().filter_map(|argument| argument.to_str()).flat_map(|word| word.split('='));
    words.find(|word| *word == "--lang").and(words.next()).and_then(Language::from_code)
}

fn described(command: Command, voice: Voice) -> Command {
    let mut command = command.disable_help_subcommand(false);
    command.build();
    describe(command, "sumdeck", voice)
}

fn describe(command: Command, path: &str, voice: Voice) -> Command {
    let text = |id: String| voice.lookup(&Message::new(id));
    let examples = text(format!("examples-{path}")).map(|examples| {
        format!(
            "{}\n  {}",
            voice.say(&msg!("help-heading-examples")),
            examples.replace('\n', "\n  ")
        )
    });
    let flag = |flag: Arg| {
        let name = flag.get_id().as_str().replace('_', "-");
        let heading = if flag.is_positional() {
            msg!("help-heading-arguments")
        } else {
            msg!("help-heading-options")
        };
        let help = text(format!("flag-{path}-{name}")).or_else(|| text(format!("flag-{name}")));
        let flag = flag.help_heading(voice.say(&heading)).long_help(None);
        if let Some(help) = help { flag.help(help) } else { flag.help(None) }
    };
    let prefix = if path == "sumdeck" { String::new() } else { format!("{path}-") };
    let usage = voice.say(&msg!("help-heading-usage"));
    command
        .about(text(format!("help-{path}")).unwrap_or_default())
        .long_about(None)
        .after_help(examples.unwrap_or_default())
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(voice.say(&msg!("help-heading-commands")))
        .mut_args(flag)
        .mut_subcommands(|inner| match inner.get_name().to_owned() {
            name if name == "help" => inner.about(voice.say(&msg!("flag-help"))),
            name => describe(inner, &format!("{prefix}{name}"), voice),
        })
}

pub fn completions(command: Command, shell: clap_complete::Shell, context: &Context) -> Finish {
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut described(command, context.front.voice()),
        "sumdeck",
        &mut script,
    );
    context.front.print(&String::from_utf8_lossy(&script))?;
    Ok(Status::Done)
}

/// One page, with a section for every command.
pub fn man_page(command: Command, context: &Context) -> Finish {
    fn sections(command: &Command, page: &mut Vec<u8>) -> std::io::Result<()> {
        for inner in command.get_subcommands().filter(|inner| inner.get_name() != "help") {
            let own = inner.clone().mut_args(|flag| {
                let shared = flag.is_global_set() || flag.get_id() == "help";
                flag.hide(shared).help_heading(None)
            });
            let man = clap_mangen::Man::new(own);
            let mut body = Vec::new();
            man.render_description_section(&mut body)?;
            man.render_options_section(&mut body)?;
            man.render_extra_section(&mut body)?;
            page.extend(
                format!(".SH \"{}\"\n", inner.get_bin_name().unwrap_or(inner.get_name())).bytes(),
            );
            for line in String::from_utf8_lossy(&body).lines() {
                let heading = line.starts_with(".SH");
                let line =
                    if line.starts_with("  ") { format!(".br\n{line}") } else { line.to_owned() };
                page.extend(if heading { ".PP" } else { &line }.bytes().chain([b'\n']));
            }
            sections(inner, page)?;
        }
        Ok(())
    }
    let command = described(command, context.front.voice());
    let mut page = Vec::new();
    let written = clap_mangen::Man::new(command.clone())
        .render(&mut page)
        .and_then(|()| sections(&command, &mut page));
    written.map_err(Problem::of_stream)?;
    // The list of commands points to a page for each, but here they are sections of this one.
    let page =
        String::from_utf8_lossy(&page).replace("\nsumdeck\\-", "\nsumdeck ").replace("(1)\n", "\n");
    context.front.print(&page)?;
    Ok(Status::Done)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::cli::Cli;

    fn each_command(command: &Command, visit: &mut impl FnMut(&Command)) {
        visit(command);
        command
            .get_subcommands()
            .filter(|inner| inner.get_name() != "help")
            .for_each(|inner| each_command(inner, visit));
    }

    #[test]
    fn every_command_has_help_and_examples_and_every_flag_has_help() {
        let mut missing = Vec::new();
        each_command(&described(Cli::command(), Voice::new(Language::ENGLISH)), &mut |command| {
            let name = command.get_bin_name().unwrap_or_default();
            let texts = [command.get_about(), command.get_after_help()];
            if texts.iter().any(|text| text.is_none_or(|text| text.to_string().is_empty())) {
                missing.push(name.to_owned());
            }
            let bare = command.get_arguments().filter(|flag| flag.get_help().is_none());
            missing.extend(bare.map(|flag| format!("{name} {}", flag.get_id())));
        });
        assert!(missing.is_empty(), "{missing:#?}");
    }

    #[test]
    fn every_example_is_accepted() {
        let word = regex_lite::Regex::new(r#""([^"]*)"|(\S+)"#).unwrap();
        for language in Language::all() {
            each_command(&described(Cli::command(), Voice::new(language)), &mut |command| {
                for example in command.get_after_help().unwrap().to_string().lines().skip(1) {
                    let words = word
                        .captures_iter(example)
                        .map(|found| found.get(1).or(found.get(2)).unwrap().as_str());
                    let words = words.take_while(|word| !["<", ">", "|"].contains(word));
                    assert!(Cli::try_parse_from(words).is_ok(), "{example}");
                }
            });
        }
    }
}
