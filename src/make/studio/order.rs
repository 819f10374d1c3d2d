//! A request as the studio gives it, and the command line and job file that mean the same.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::str::FromStr;

use serde::Deserialize;

use super::read_json;
use crate::make::builder::{self, RequestBuilder, key_in, key_of};
use crate::make::commands::PageCommand;
use crate::make::{Error, Request, Result};

/// A command and its options by key, read from JSON.
pub struct Order {
    pub(super) request: RequestBuilder,
}

#[derive(Deserialize)]
struct OrderJson {
    command: String,
    options: BTreeMap<String, Vec<String>>,
}

impl FromStr for Order {
    type Err = Error;

    fn from_str(json: &str) -> Result<Self> {
        let OrderJson { command, options } = read_json(json)?;
        let mut request = Request::builder(&command);
        for (key, values) in &options {
            request = values
                .iter()
                .fold(request, |request, value| request.set(key, value));
        }
        Ok(Self { request })
    }
}

impl Order {
    /// Quoted for a POSIX shell.
    pub fn command_line(&self) -> Result<String> {
        let mut words = vec!["boardpress".to_owned()];
        let mut takes_flags = true;
        for argument in self.request.arguments(&builder::root::<PageCommand>())? {
            let argument = argument.to_string_lossy();
            takes_flags &= argument != "--";
            match argument
                .split_once('=')
                .filter(|_| takes_flags && argument.starts_with("--"))
            {
                Some((flag, value)) if value.starts_with('-') => {
                    words.push(format!("{flag}={}", quoted(value)))
                }
                Some((flag, value)) => words.extend([flag.to_owned(), quoted(value)]),
                None => words.push(quoted(&argument)),
            }
        }
        Ok(words.join(" "))
    }

    /// A job of this one document.
    pub fn job_file(&self) -> Result<String> {
        self.request.parse::<PageCommand>()?;
        let root = builder::root::<PageCommand>();
        let (command, _) = builder::command(&root, &self.request.words)?;
        let (mut words, mut keys) = (self.request.words.clone(), String::new());
        for option in command.get_arguments() {
            let given = self
                .request
                .options
                .iter()
                .find(|(key, _)| key == key_in(command, option));
            match given {
                Some((_, values)) if option.is_positional() => {
                    words.extend(
                        values
                            .iter()
                            .map(|value| value.to_string_lossy().into_owned()),
                    );
                }
                Some((_, values)) => {
                    keys += &format!("{} = {}\n", key_of(option), toml_value(values))
                }
                None => {}
            }
        }
        let command = match words.iter().any(|word| word.contains(char::is_whitespace)) {
            true => toml::Value::from(words),
            false => toml::Value::from(words.join(" ")),
        };
        Ok(format!(
            "version = 1\n\n[[document]]\ncommand = {command}\n{keys}"
        ))
    }
}

fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_.,:/+".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else if word.contains(['"', '$', '`', '\\', '!']) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        // Windows's shells read these too.
        format!("\"{word}\"")
    }
}

fn toml_value(values: &[OsString]) -> toml::Value {
    let one = |value: &OsString| {
        let text = value.to_string_lossy();
        match text.parse::<i64>() {
            Ok(number) if number.to_string() == text => number.into(),
            _ if text == "true" => true.into(),
            _ => toml::Value::from(&*text),
        }
    };
    match values {
        [value] => one(value),
        _ => toml::Value::Array(values.iter().map(one).collect()),
    }
}
