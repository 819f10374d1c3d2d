//! Options given by their keys, as job files, the library and the studio give them.
//!
//! The commands' own declarations check them, so a key means just what its flag does.

use std::error::Error as _;
use std::ffi::OsString;
use std::num::ParseIntError;

use clap::error::{ContextKind, ErrorKind as Complaint};
use clap::{Arg, ArgAction, Subcommand};

use super::Result;
use super::error::{Error, ErrorKind};
use super::request::Request;
use crate::rules::excerpt;

/// A request whose options are not yet checked. `boardpress COMMAND --help` lists them.
#[derive(Clone, Debug)]
#[must_use]
pub struct RequestBuilder {
    /// The command's name, and any arguments that follow it.
    pub(super) words: Vec<String>,
    pub(super) options: Vec<(String, Vec<OsString>)>,
}

impl RequestBuilder {
    pub(super) fn new(words: Vec<String>) -> Self {
        Self {
            words,
            options: Vec::new(),
        }
    }

    /// Gives an option a value, or one more if it takes several. A switch takes `true`.
    ///
    /// The key is the flag without its dashes, or `game`, `position`, `file`, `pack` or `job`.
    pub fn set(mut self, key: &str, value: impl ToString) -> Self {
        let value = value.to_string().into();
        match self.options.iter_mut().find(|(known, _)| known == key) {
            Some((_, values)) => values.push(value),
            None => self.options.push((key.to_owned(), vec![value])),
        }
        self
    }

    /// Checks every key and value.
    pub fn build(&self) -> Result<Request> {
        self.parse().map(Request)
    }

    /// The request as one of `Commands`.
    pub(super) fn parse<Commands: Subcommand>(&self) -> Result<Commands> {
        let root = root::<Commands>();
        let arguments = self.arguments(&root)?;
        let (command, _) = command(&root, &self.words)?;
        (root.clone().try_get_matches_from(arguments))
            .and_then(|matches| Commands::from_arg_matches(&matches))
            .map_err(|complaint| refusal(&complaint, command))
    }

    /// The words that would ask for the same on a command line.
    pub(super) fn arguments(&self, root: &clap::Command) -> Result<Vec<OsString>> {
        let (command, depth) = command(root, &self.words)?;
        let (name, words) = self.words.split_at(depth);
        let name = Vec::from_iter(name.iter().map(|word| word.trim().to_lowercase()));
        if words.iter().any(|word| word.starts_with('-')) {
            let refusal = "`command` takes no flags; give each as a key of its own, such as paper";
            return Err(Error::usage("command", refusal));
        }
        let mut known = Vec::new();
        for (key, values) in &self.options {
            let place = command
                .get_arguments()
                .position(|option| key_in(command, option) == key);
            let unknown = || unknown_key(command, &name.join(" "), key).about(key);
            known.push((place.ok_or_else(unknown)?, values));
        }
        known.sort_by_key(|&(place, _)| place);

        let (mut flags, mut positionals) =
            (Vec::new(), Vec::from_iter(words.iter().map(OsString::from)));
        for (place, values) in known {
            let option = command
                .get_arguments()
                .nth(place)
                .expect("it was found there");
            let spelt = if option.is_positional() {
                &mut positionals
            } else {
                &mut flags
            };
            spelt.extend(spell(option, values)?);
        }
        let name = name.into_iter().map(OsString::from);
        let looks_like_flag = |word: &OsString| word.as_encoded_bytes().starts_with(b"-");
        Ok(if positionals.iter().any(looks_like_flag) {
            name.chain(flags)
                .chain(["--".into()])
                .chain(positionals)
                .collect()
        } else {
            name.chain(positionals).chain(flags).collect()
        })
    }
}

/// The declarations of `Commands`.
pub(super) fn root<Commands: Subcommand>() -> clap::Command {
    Commands::augment_subcommands(clap::Command::new("boardpress").no_binary_name(true))
}

/// The command that `words` begin with, and how many of them name it.
pub(super) fn command<'a>(
    root: &'a clap::Command,
    words: &[String],
) -> Result<(&'a clap::Command, usize)> {
    let (mut command, mut depth) = (root, 0);
    while command.has_subcommands() {
        let word = words
            .get(depth)
            .map_or("", |word| word.trim())
            .to_lowercase();
        command = command.find_subcommand(&word).ok_or_else(|| {
            let known = Vec::from_iter(command.get_subcommands().map(clap::Command::get_name));
            let owner = format!("`{}`", command.get_name());
            Error::unknown(&owner, "command", &word, &known).about("command")
        })?;
        depth += 1;
    }
    Ok((command, depth))
}

/// A flag without its dashes, or the name of an argument that has no flag.
pub(super) fn key_of(option: &Arg) -> &str {
    option.get_long().unwrap_or(option.get_id().as_str())
}

/// The same, but the flag's own name where an argument has taken its key: `manual --book` is `trim`.
pub(super) fn key_in<'a>(command: &clap::Command, option: &'a Arg) -> &'a str {
    let mut positionals = command.get_positionals();
    if positionals.any(|taken| taken.get_id() == key_of(option)) {
        option.get_id().as_str()
    } else {
        key_of(option)
    }
}

pub(super) fn unknown_key(command: &clap::Command, name: &str, key: &str) -> Error {
    let flags = Vec::from_iter(command.get_arguments().filter_map(Arg::get_long));
    Error::unknown(&format!("`{name}`"), "key", key, &flags)
}

pub(super) fn only_value<'a, T>(key: &str, values: &'a [T]) -> Result<&'a T> {
    match values {
        [value] => Ok(value),
        _ => Err(Error::usage(
            key,
            format!("`{key}` takes one value, not a list"),
        )),
    }
}

pub(super) fn is_on(key: &str, value: &str) -> Result<bool> {
    match value.trim().to_lowercase().as_str() {
        "true" | "yes" => Ok(true),
        "false" | "no" => Ok(false),
        _ => Err(Error::usage(key, format!("`{key}` must be true or false"))),
    }
}

fn spell(option: &Arg, values: &[OsString]) -> Result<Vec<OsString>> {
    let key = key_of(option);
    let is_printed = (option.get_value_names()).is_some_and(|names| names[0] == "TEXT");
    let with = |value: &OsString| {
        let mut spelt = OsString::from(
            option
                .get_long()
                .map_or(String::new(), |_| format!("--{key}=")),
        );
        match value.to_str() {
            Some(text) if !is_printed => spelt.push(text.trim()),
            _ => spelt.push(value),
        }
        spelt
    };
    Ok(match option.get_action() {
        ArgAction::Append => values.iter().map(with).collect(),
        ArgAction::Set => vec![with(only_value(key, values)?)],
        _ => {
            let is_on = is_on(key, &only_value(key, values)?.to_string_lossy())?;
            Vec::from_iter(is_on.then(|| format!("--{key}").into()))
        }
    })
}

/// Clap's complaint, laid at the option that it is about.
fn refusal(complaint: &clap::Error, command: &clap::Command) -> Error {
    let said = |kind| {
        let said = complaint.get(kind).map(ToString::to_string);
        said.filter(|text| !text.is_empty())
    };
    let shown = said(ContextKind::InvalidArg).unwrap_or_default();
    let shown = shown.split([' ', ',']).next().unwrap_or_default();
    let shown = shown
        .trim_matches(['-', '<', '>', '[', ']', '.'])
        .to_lowercase();
    let key = (command.get_arguments().map(key_of))
        .find(|key| shown.split('.').next() == Some(key))
        .unwrap_or("command");

    let refusal = match (complaint.kind(), said(ContextKind::InvalidValue)) {
        (Complaint::InvalidValue | Complaint::ValueValidation, Some(value)) => {
            let cause = complaint
                .source()
                .map(|cause| match cause.is::<ParseIntError>() {
                    true => "give a whole number, with no sign or unit".to_owned(),
                    false => cause.to_string(),
                });
            let way_out = (said(ContextKind::SuggestedValue)
                .map(|near| format!("did you mean `{near}`?")))
            .or_else(|| said(ContextKind::ValidValue).map(|all| format!("choose from {all}")))
            .or(cause)
            .unwrap_or_else(|| "leave it out, or give another value".to_owned());
            format!("--{key} cannot take `{}`; {way_out}", excerpt(&value))
        }
        _ => {
            let message = complaint.to_string();
            let cause = message.trim_start_matches("error:").split("\n\n").next();
            Vec::from_iter(cause.unwrap_or_default().split_whitespace()).join(" ")
        }
    };
    Error::new(ErrorKind::Usage, refusal).about(key)
}
