//! An option's usual values, for forms and shell completions to offer.

use std::error::Error;
use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};

use crate::page::Paper;

type Refusal = Box<dyn Error + Send + Sync>;

/// Offers some values, but leaves it to `read` which to take and how to refuse the rest.
#[derive(Clone)]
pub struct Suggesting<T> {
    values: Vec<String>,
    read: fn(&str) -> Result<T, Refusal>,
}

impl<T> Suggesting<T> {
    pub fn new(
        values: impl IntoIterator<Item: ToString>,
        read: fn(&str) -> Result<T, Refusal>,
    ) -> Self {
        let values = values.into_iter().map(|value| value.to_string()).collect();
        Self { values, read }
    }
}

impl Suggesting<String> {
    pub fn text(values: impl IntoIterator<Item: ToString>) -> Self {
        Self::new(values, |text| Ok(text.to_owned()))
    }
}

impl Suggesting<Paper> {
    pub fn paper() -> Self {
        Self::new(Paper::names(), |text| Ok(text.parse()?))
    }
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Suggesting<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        option: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        self.read.parse_ref(command, option, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.values.iter().map(PossibleValue::new)))
    }
}
