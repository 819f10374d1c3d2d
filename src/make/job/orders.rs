//! Turns a job's documents into requests, with the defaults filled in and the paths made whole.

use std::ffi::OsString;
use std::path::Path;

use clap::{Arg, ValueHint};

use super::file::{JobDocument, Setting, fault};
use super::flags::PageFlags;
use crate::documents::paperback::BOOK_HEADING;
use crate::make::builder::{self, RequestBuilder};
use crate::make::commands::PageCommand;
use crate::make::output::{Destination, Printable, Printout};
use crate::make::run::Run;
use crate::make::{Error, Result};

/// What all the documents of one job share.
pub struct Defaults<'a, 'b> {
    root: clap::Command,
    settings: &'a [Setting],
    /// Given to `build`, they take the place of settings of the same name.
    flags: &'b PageFlags,
    /// Where paths to be read start.
    folder: &'b Path,
}

/// A document that is ready to be made.
pub struct Task<'a> {
    order: &'a JobDocument,
    /// Its own settings and the defaults that it took.
    settings: Vec<&'a Setting>,
    pub(super) printer: Box<PageCommand>,
}

impl<'a, 'b> Defaults<'a, 'b> {
    pub fn new(settings: &'a [Setting], flags: &'b PageFlags, folder: &'b Path) -> Result<Self> {
        let root = builder::root::<PageCommand>().name("build");
        let mut known = flags_under(&root);
        known.retain(|&key| key != "output");
        known.sort_unstable();
        known.dedup();
        if let Some(odd) = settings
            .iter()
            .find(|setting| !known.contains(&&*setting.key))
        {
            return Err(Error::unknown("[defaults]", "key", &odd.key, &known).on_line(odd.line));
        }
        Ok(Self {
            root,
            settings,
            flags,
            folder,
        })
    }

    pub fn task(&self, order: &'a JobDocument) -> Result<Task<'a>> {
        let words = &order.command.values;
        let (command, depth) = builder::command(&self.root, words)
            .map_err(|error| error.on_line(order.command.line))?;
        let mut used = Vec::new();
        for setting in &order.settings {
            let unknown = || unknown_key(command, &words[..depth].join(" "), setting);
            used.push((flag(command, &setting.key).ok_or_else(unknown)?, setting));
        }
        let own = Vec::from_iter(used.iter().map(|&(flag, _)| flag));
        let open = |key: &str| {
            let clash = |a: &Arg, b: &Arg| command.get_arg_conflicts_with(a).contains(&b);
            flag(command, key).filter(|&flag| {
                !(own.iter()).any(|&own| own == flag || clash(own, flag) || clash(flag, own))
            })
        };
        let is_flagged =
            |setting: &&Setting| self.flags.0.iter().any(|(key, _)| *key == setting.key);
        // A booklet's `flip` names an edge, and a diagram's is a switch.
        let is_anothers = |setting: &&Setting| {
            let is_switch =
                flag(command, &setting.key).is_some_and(|flag| !flag.get_action().takes_values());
            let is_truth = setting
                .values
                .iter()
                .all(|value| builder::is_on("flip", value).is_ok());
            setting.key == "flip" && is_switch != is_truth
        };
        let defaults =
            (self.settings.iter()).filter(|setting| !is_flagged(setting) && !is_anothers(setting));
        used.extend(defaults.filter_map(|setting| Some((open(&setting.key)?, setting))));
        // A manual is a book only if it says so itself, and only a book takes a book's defaults.
        let is_book = used.iter().any(|&(flag, setting)| {
            setting.key == "book"
                && (own.contains(&flag) || builder::key_in(command, flag) == "book")
        });
        used.retain(|(flag, _)| {
            is_book || own.contains(flag) || flag.get_help_heading() != Some(BOOK_HEADING)
        });

        let mut request = RequestBuilder::new(words.clone());
        let mut positionals = (depth..).zip(command.get_positionals());
        if let Some((first, input)) = positionals.find(|(_, option)| is_input(option))
            && first < words.len()
        {
            request.words.truncate(first);
            request
                .options
                .push(self.option(command, input, &words[first..]));
        }
        let options = used
            .iter()
            .map(|(flag, setting)| self.option(command, flag, &setting.values));
        request.options.extend(options);
        let flags = self.flags.0.iter().filter(|(key, _)| open(key).is_some());
        request.options.extend(flags.cloned());

        let settings = Vec::from_iter(used.into_iter().map(|(_, setting)| setting));
        let printer = request
            .parse()
            .map_err(|error| blame(error, order, &settings))?;
        Ok(Task {
            order,
            settings,
            printer: Box::new(printer),
        })
    }

    fn option(
        &self,
        command: &clap::Command,
        option: &Arg,
        values: &[String],
    ) -> (String, Vec<OsString>) {
        let value = |typed: &String| match is_input(option) {
            true => self.folder.join(typed.trim()).into(),
            false => typed.into(),
        };
        (
            builder::key_in(command, option).to_owned(),
            values.iter().map(value).collect(),
        )
    }
}

impl Task<'_> {
    pub fn printable(&self) -> &dyn Printable {
        self.printer.printable()
    }

    pub fn lay_out(&self, destination: &Destination, run: &mut Run) -> Result<Printout> {
        let printout = self.printable().lay_out_for(destination, run);
        let mut printout = printout.map_err(|error| self.blame(error))?;
        // All the notes are shown together at the end, so each must say what it is about.
        let subject = self
            .order
            .output()
            .unwrap_or(&self.order.command)
            .values
            .join(" ");
        for note in &mut printout.notes {
            *note = format!("{subject}: {note}");
        }
        Ok(printout)
    }

    pub fn blame(&self, error: Error) -> Error {
        blame(error, self.order, &self.settings)
    }
}

/// Puts an error on the line of the key that it is about, or else on the command's.
fn blame(error: Error, order: &JobDocument, settings: &[&Setting]) -> Error {
    let setting = settings
        .iter()
        .find(|setting| error.option() == Some(&setting.key));
    error.on_line(setting.unwrap_or(&&order.command).line)
}

fn is_input(option: &Arg) -> bool {
    let is_path = matches!(
        option.get_value_hint(),
        ValueHint::AnyPath | ValueHint::FilePath | ValueHint::DirPath
    );
    is_path && !["output", "out"].contains(&option.get_id().as_str())
}

fn flag<'a>(command: &'a clap::Command, key: &str) -> Option<&'a Arg> {
    command
        .get_arguments()
        .find(|flag| flag.get_long() == Some(key))
}

fn flags_under(command: &clap::Command) -> Vec<&str> {
    let own = command.get_arguments().filter_map(Arg::get_long);
    own.chain(command.get_subcommands().flat_map(flags_under))
        .collect()
}

fn unknown_key(command: &clap::Command, name: &str, setting: &Setting) -> Error {
    let Setting { line, key, values } = setting;
    let is_meant = |argument: &Arg| argument.get_id() == key.trim_end_matches('s');
    if command.get_positionals().any(is_meant) {
        let words = values.join(" ");
        let way_out = format!("it belongs in the command: command = \"{name} {words}\"");
        return fault(*line, format!("`{name}` has no key `{key}`; {way_out}"));
    }
    builder::unknown_key(command, name, key).on_line(*line)
}
