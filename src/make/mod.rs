//! From a [`Request`] to its files. Every front end comes this way, and none decides anything.
//!
//! Nothing here touches a file, a clock or the environment: a [`Host`] supplies the inputs, and a
//! [`Sink`] takes each output as soon as it is finished.

mod builder;
mod choice;
mod class_set;
mod commands;
mod describe;
mod error;
mod host;
mod inputs;
mod intake;
mod job;
mod memory;
mod output;
mod packs;
mod page_setup;
mod paper;
mod pictures;
mod positions;
mod pupils;
mod readers;
mod recall;
mod reprint;
mod request;
mod run;
mod search;
mod setup;
mod sink;
pub mod studio;
mod term;
#[cfg(test)]
mod tests;

pub use builder::RequestBuilder;
pub use error::{Error, ErrorKind};
pub use host::{Host, Stage};
pub use memory::Memory;
pub use page_setup::open_press;
pub use reprint::sheets_and_key;
pub use request::Request;
pub use setup::puzzle_game;
pub use sink::{File, Made, Sink};
#[cfg(feature = "cli")]
pub use {
    commands::Command,
    output::{FileSet, is_ours},
    sink::Naming,
};

pub type Result<T> = std::result::Result<T, Error>;
