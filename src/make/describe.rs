//! The commands and their options as data, read from the same declarations as `--help`.

use std::any::TypeId;
use std::num::NonZeroUsize;

use clap::{Arg, ArgAction, ValueHint};
use serde_json::{Value, json};

use super::builder::{key_in, root};
use super::commands::Command;

pub fn commands() -> Value {
    let mut root = root::<Command>()
        .disable_help_subcommand(true)
        .disable_help_flag(true);
    root.build();
    Value::Array(
        root.get_subcommands()
            .flat_map(|command| leaves(command, ""))
            .collect(),
    )
}

fn leaves(command: &clap::Command, prefix: &str) -> Vec<Value> {
    let name = format!("{prefix}{}", command.get_name());
    if command.has_subcommands() {
        let prefix = name + " ";
        return (command.get_subcommands())
            .flat_map(|inner| leaves(inner, &prefix))
            .collect();
    }
    vec![json!({
        "name": name,
        "about": command.get_about().map(ToString::to_string),
        "options": Value::from_iter(command.get_arguments().map(|one| option(command, one))),
    })]
}

fn option(command: &clap::Command, option: &Arg) -> Value {
    let help = option
        .get_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    let (help, usual) = match help.split_once(" [default: ") {
        Some((help, usual)) => (help, usual.strip_suffix(']')),
        None => (&*help, None),
    };
    let kind = kind(option);
    let takes_value = kind != "switch";
    let default = (option.get_default_values().first())
        .filter(|value| takes_value && !value.is_empty())
        .map(|value| value.to_string_lossy());
    let choices = option.get_possible_values().into_iter().map(|choice| {
        json!({"value": choice.get_name(), "help": choice.get_help().map(ToString::to_string)})
    });
    let refuses = |a: &Arg, b: &Arg| command.get_arg_conflicts_with(a).contains(&b);
    let conflicts = (command.get_arguments())
        .filter(|other| refuses(option, other) || refuses(other, option))
        .map(|other| key_in(command, other));
    json!({
        "key": key_in(command, option),
        "positional": option.is_positional(),
        "required": option.is_required_set(),
        "repeats": matches!(option.get_action(), ArgAction::Append),
        "group": option.get_help_heading(),
        "kind": kind,
        "help": help,
        "valueName": option.get_value_names().filter(|_| takes_value).map(|names| names[0].as_str()),
        "default": default,
        "usual": usual,
        "choices": Value::from_iter(choices),
        "conflicts": Value::from_iter(conflicts),
    })
}

fn kind(option: &Arg) -> &'static str {
    let whole_numbers = [
        TypeId::of::<u8>(),
        TypeId::of::<u16>(),
        TypeId::of::<u32>(),
        TypeId::of::<u64>(),
        TypeId::of::<usize>(),
        TypeId::of::<NonZeroUsize>(),
    ];
    let value = option.get_value_parser().type_id();
    // An option that hides its choices from `--help` takes other values too.
    let has_choices =
        !option.get_possible_values().is_empty() && !option.is_hide_possible_values_set();
    match option.get_value_hint() {
        _ if !option.get_action().takes_values() => "switch",
        _ if has_choices => "choice",
        ValueHint::FilePath | ValueHint::AnyPath => "file",
        ValueHint::DirPath => "folder",
        _ if whole_numbers.iter().any(|number| value == *number) => "number",
        _ => "text",
    }
}
