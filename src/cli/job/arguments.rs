//! Turns a job's documents into command lines and has the commands' own definitions parse them.

use std::error::Error;
use std::ffi::OsString;
use std::num::ParseIntError;
use std::path::Path;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, FromArgMatches, Subcommand, ValueHint};

use super::error::Fault;
use super::file::{Order, Setting};
use crate::cli::printers::Printer;

/// Parses the documents of one job.
pub struct Parser<'a> {
    root: Command,
    defaults: &'a [Setting],
    /// Arguments typed after `build`, which take the place of defaults of the same name.
    flags: &'a [(String, OsString)],
    folder: &'a Path,
}

impl<'a> Parser<'a> {
    /// Paths to be read are taken from `folder`.
    pub fn new(
        defaults: &'a [Setting],
        flags: &'a [(String, OsString)],
        folder: &'a Path,
    ) -> Result<Self, Fault> {
        let root = Printer::augment_subcommands(Command::new("boardpress").no_binary_name(true));
        let mut known = keys(&root);
        known.retain(|&key| key != "output");
        known.sort_unstable();
        known.dedup();
        if let Some(odd) = defaults
            .iter()
            .find(|setting| !known.contains(&&*setting.key))
        {
            return Err(Fault::unknown(
                odd.line,
                "[defaults]",
                "key",
                &odd.key,
                &known,
            ));
        }
        Ok(Self {
            root,
            defaults,
            flags,
            folder,
        })
    }

    pub fn parse(&self, order: &Order) -> Result<Printer, Fault> {
        let (command, name, mut line) = self.command(&order.command)?;
        let mut used = Vec::new();
        for setting in &order.settings {
            let flag =
                flag(command, &setting.key).ok_or_else(|| unknown_key(command, &name, setting))?;
            used.push((flag, setting));
        }
        let own: Vec<_> = used.iter().map(|&(flag, _)| flag).collect();
        let open = |key: &str| {
            let clash = |a: &Arg, b: &Arg| command.get_arg_conflicts_with(a).contains(&b);
            flag(command, key).filter(|&flag| {
                !(own.iter()).any(|&own| own == flag || clash(own, flag) || clash(flag, own))
            })
        };
        let is_flagged = |setting: &&Setting| self.flags.iter().any(|(key, _)| *key == setting.key);
        let defaults = self.defaults.iter().filter(|setting| !is_flagged(setting));
        used.extend(defaults.filter_map(|setting| Some((open(&setting.key)?, setting))));

        for &(flag, setting) in &used {
            line.extend(self.arguments(flag, setting)?);
        }
        let flags = self.flags.iter().filter(|(key, _)| open(key).is_some());
        line.extend(flags.map(|(_, argument)| argument.clone()));

        (self.root.clone().try_get_matches_from(line))
            .and_then(|matches| Printer::from_arg_matches(&matches))
            .map_err(|error| refusal(&error, order, &used))
    }

    /// The command that `words` name, its name, and the start of its command line.
    fn command(&self, words: &Setting) -> Result<(&Command, String, Vec<OsString>), Fault> {
        let (mut command, mut names) = (&self.root, Vec::new());
        let mut rest = words.values.iter().map(|word| word.trim());
        while command.has_subcommands() {
            let word = rest.next().unwrap_or_default().to_lowercase();
            command = command.find_subcommand(&word).ok_or_else(|| {
                let known: Vec<_> = command.get_subcommands().map(Command::get_name).collect();
                let owner = names
                    .last()
                    .map_or("a job".into(), |name| format!("`{name}`"));
                Fault::unknown(words.line, &owner, "printing command", &word, &known)
            })?;
            names.push(command.get_name());
        }

        let mut line: Vec<OsString> = names.iter().map(OsString::from).collect();
        let positionals: Vec<_> = command.get_positionals().collect();
        for (index, word) in rest.enumerate() {
            if word.starts_with('-') {
                return Err(Fault::new(words.line, "`command` takes no flags")
                    .help("give each flag a line of its own, such as paper = \"a5\""));
            }
            line.push(match positionals.get(index).or(positionals.last()) {
                Some(argument) => self.value(argument, word),
                None => word.into(),
            });
        }
        Ok((command, names.join(" "), line))
    }

    fn arguments(&self, flag: &Arg, setting: &Setting) -> Result<Vec<OsString>, Fault> {
        let long = format!("--{}", setting.key);
        let with =
            |value: &str| OsString::from_iter([format!("{long}=").into(), self.value(flag, value)]);
        Ok(match flag.get_action() {
            ArgAction::Append => setting.values.iter().map(|value| with(value)).collect(),
            ArgAction::Set => vec![with(setting.only_value()?)],
            _ => Vec::from_iter(setting.is_on()?.then(|| long.clone().into())),
        })
    }

    fn value(&self, argument: &Arg, typed: &str) -> OsString {
        let is_path = matches!(
            argument.get_value_hint(),
            ValueHint::AnyPath | ValueHint::FilePath | ValueHint::DirPath
        );
        let is_printed = (argument.get_value_names()).is_some_and(|names| names[0] == "TEXT");
        if is_printed {
            typed.into()
        } else if is_path && argument.get_id() != "output" {
            self.folder.join(typed.trim()).into()
        } else {
            typed.trim().into()
        }
    }
}

fn flag<'a>(command: &'a Command, key: &str) -> Option<&'a Arg> {
    command
        .get_arguments()
        .find(|flag| flag.get_long() == Some(key))
}

/// The long flags of a command and of all the commands under it.
fn keys(command: &Command) -> Vec<&str> {
    let own = command.get_arguments().filter_map(Arg::get_long);
    own.chain(command.get_subcommands().flat_map(keys))
        .collect()
}

fn unknown_key(command: &Command, name: &str, setting: &Setting) -> Fault {
    let key = setting.key.trim_end_matches('s');
    let fault = Fault::unknown(
        setting.line,
        &format!("`{name}`"),
        "key",
        &setting.key,
        &keys(command),
    );
    let is_meant = |argument: &Arg| argument.get_id().as_str().trim_end_matches('s') == key;
    if command.get_positionals().any(is_meant) {
        let words = setting.values.join(" ");
        return fault.help(format!(
            "it belongs in the command: command = \"{name} {words}\""
        ));
    }
    fault
}

/// Clap's complaint, in a job file's terms and on the line of the key that it is about.
fn refusal(error: &clap::Error, order: &Order, used: &[(&Arg, &Setting)]) -> Fault {
    let said = |kind| {
        error
            .get(kind)
            .map(ToString::to_string)
            .filter(|text| !text.is_empty())
    };
    let as_key = |flag: String| {
        flag.trim_start_matches('-')
            .split([' ', '=', '['])
            .next()
            .map(str::to_owned)
    };
    let key = said(ContextKind::InvalidArg)
        .and_then(as_key)
        .unwrap_or_default();
    let setting = used.iter().find(|(_, setting)| setting.key == key);
    let (line, key) = setting.map_or((order.command.line, "command"), |(_, s)| (s.line, &s.key));

    match (error.kind(), said(ContextKind::InvalidValue)) {
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, Some(value)) => {
            let help = (said(ContextKind::SuggestedValue)
                .map(|near| format!("did you mean `{near}`?")))
            .or_else(|| said(ContextKind::ValidValue).map(|all| format!("choose from {all}")))
            .or_else(|| error.source().map(advice));
            let problem = format!("`{key}` cannot take `{}`", crate::rules::excerpt(&value));
            Fault {
                line,
                problem,
                help,
            }
        }
        _ => {
            let message = error.to_string();
            let cause = message.trim_start_matches("error:").split("\n\n").next();
            let words: Vec<_> = cause.unwrap_or_default().split_whitespace().collect();
            Fault::new(line, words.join(" "))
                .help("a key is a flag without its dashes; other arguments go in `command`")
        }
    }
}

fn advice(cause: &(dyn Error + 'static)) -> String {
    if cause.is::<ParseIntError>() {
        "give a whole number, with no sign or unit".into()
    } else {
        cause.to_string()
    }
}
