//! A command with its options, checked and ready to be carried out.

use super::Result;
use super::builder::RequestBuilder;
use super::commands::Command;
use super::describe;
use super::host::Host;
use super::run::Run;
use super::sink::{Made, Sink};

/// Anything that the command line can be asked for. The same request and files give the same bytes.
#[derive(Debug)]
pub struct Request(pub(crate) Command);

impl Request {
    /// Begins a request with what would be typed after `boardpress`, up to the flags:
    /// `handout rules vault`.
    pub fn builder(command: &str) -> RequestBuilder {
        RequestBuilder::new(command.split_whitespace().map(str::to_owned).collect())
    }

    /// Every command and option as JSON, with help, defaults and choices: enough to draw a form.
    pub fn describe() -> String {
        describe::commands().to_string()
    }

    /// Makes everything, and keeps it in memory.
    pub fn make(&self, host: &dyn Host) -> Result<Made> {
        let mut made = Made::default();
        self.make_into(host, &mut made).map(|()| made)
    }

    /// Makes everything, holding no more than one document at a time.
    pub fn make_into(&self, host: &dyn Host, sink: &mut dyn Sink) -> Result<()> {
        self.0.run(&mut Run::new(host, sink))
    }
}
