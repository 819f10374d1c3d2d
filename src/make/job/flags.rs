//! The page flags of `build` and `kit`, kept as typed so that each document can be given them.

use std::ffi::OsString;

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command, FromArgMatches};

use crate::press::PageOptions;

/// Each flag that was given, by its key, with its values.
#[derive(Debug)]
pub struct PageFlags(pub Vec<(String, Vec<OsString>)>);

impl Args for PageFlags {
    fn augment_args(command: Command) -> Command {
        let about = command.get_about().cloned().unwrap_or_default();
        PageOptions::augment_args(command).about(about)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for PageFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Vec::new();
        for flag in Self::augment_args(Command::new("page")).get_arguments() {
            let (id, key) = (flag.get_id().as_str(), flag.get_long().unwrap_or_default());
            if matches.value_source(id) != Some(ValueSource::CommandLine) {
                continue;
            }
            let values = matches.get_raw(id).into_iter().flatten();
            flags.push((key.to_owned(), values.map(OsString::from).collect()));
        }
        Ok(Self(flags))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
