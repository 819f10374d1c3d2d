//! What every command is given.

use std::collections::BTreeSet;
use std::sync::Mutex;

use miette::IntoDiagnostic;

use super::console::Console;
use super::inputs::Inputs;
use super::press;
use crate::press::{PageOptions, Press};

/// A command's way to the terminal and to the user's files.
pub struct Context {
    pub console: Console,
    pub inputs: Inputs,
    presses: Mutex<Vec<Press>>,
}

impl Context {
    pub fn new(console: Console) -> Self {
        Self {
            console,
            inputs: Inputs::default(),
            presses: Mutex::default(),
        }
    }

    /// A press for the page flags. It is finished for you once its pages have been exported.
    pub fn press(&self, options: &PageOptions) -> miette::Result<Press> {
        let press = press::open(options, &self.inputs)?;
        self.presses
            .lock()
            .expect("no holder panics")
            .push(press.clone());
        Ok(press)
    }

    /// Fails if any page lacked words or characters, and names the installed fonts that were used.
    pub fn finish_presses(&self) -> miette::Result<()> {
        let mut installed = BTreeSet::new();
        for press in self.presses.lock().expect("no holder panics").iter() {
            press.finish().into_diagnostic()?;
            installed.extend(press.typesetter.installed_fonts_used());
        }
        if !installed.is_empty() {
            let fonts = Vec::from_iter(installed).join(", ");
            self.console.note(format!(
                "Some characters are set in fonts installed on this computer: {fonts}."
            ));
        }
        Ok(())
    }
}
