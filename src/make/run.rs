//! What every command is given.

use std::collections::HashMap;
use std::path::PathBuf;

use super::Result;
use super::host::{Host, Stage};
use super::page_setup::open_press;
use super::recall::{Keepable, Recall};
use super::sink::Sink;
use crate::press::{PageOptions, Press};
use crate::puzzles::{self, Progress, Watcher};

/// One request being carried out.
pub struct Run<'a> {
    pub host: &'a dyn Host,
    pub sink: &'a mut dyn Sink,
    /// The packs that a job has made so far, which its later documents may read.
    pub earlier_packs: HashMap<PathBuf, String>,
    /// Where a front end that lays the same puzzles out again and again keeps them.
    pub recall: Option<&'a mut Recall>,
    /// Those of the documents that are not yet exported.
    presses: Vec<Press>,
}

impl<'a> Run<'a> {
    pub fn new(host: &'a dyn Host, sink: &'a mut dyn Sink) -> Self {
        Self {
            host,
            sink,
            earlier_packs: HashMap::new(),
            recall: None,
            presses: Vec::new(),
        }
    }

    pub fn note(&mut self, note: impl Into<String>) {
        self.sink.note(note.into());
    }

    /// A press for the page options, which the exporter will ask for its faults.
    pub fn press(&mut self, options: &PageOptions) -> Result<Press> {
        let press = open_press(options, self.host)?;
        self.presses.push(press.clone());
        Ok(press)
    }

    pub fn take_presses(&mut self) -> Vec<Press> {
        std::mem::take(&mut self.presses)
    }

    /// What `work` finds or proves from `source` alone, with its progress told to the host.
    pub fn remembered<S: Keepable + PartialEq, T: Keepable>(
        &mut self,
        source: &S,
        work: impl FnOnce(Watcher<'_>) -> Result<T>,
    ) -> Result<T> {
        let host = self.host;
        let watcher = |Progress { stage, done, total }| {
            let stage = match stage {
                puzzles::Stage::Finding => Stage::Finding,
                puzzles::Stage::Proving => Stage::Proving,
            };
            host.progress(stage, done, total);
        };
        let Some(recall) = &mut self.recall else {
            return work(&watcher);
        };
        let result = match recall.find(source) {
            Some(result) => result,
            None => work(&watcher).inspect(|result| recall.keep(source, result))?,
        };
        // The search is over, and so there is no more need to interrupt it.
        host.progress(Stage::Writing, 0, 0);
        Ok(result)
    }
}
