//! `templates`: writes out the built-in templates for a user to edit.

use std::path::PathBuf;

use crate::make::Result;
use crate::make::run::Run;
use crate::make::sink::{File, Naming};
use crate::templates::BUILT_IN;

const EXAMPLES: &str = "Examples:
  boardpress templates mine
  boardpress manual --templates mine";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The folder to write them in. Files that are already there are kept
    #[arg(value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    folder: PathBuf,
}

impl Args {
    pub fn run(&self, run: &mut Run) -> Result<()> {
        for (name, text) in BUILT_IN {
            run.sink.file(File {
                path: name
                    .split('/')
                    .fold(self.folder.clone(), |path, part| path.join(part)),
                bytes: text.as_bytes().to_vec(),
                naming: Naming::Editable,
                set: None,
            })?;
        }
        let folder = self.folder.display();
        run.note(format!(
            "Edit what you like, then print with --templates {folder}."
        ));
        Ok(())
    }
}
