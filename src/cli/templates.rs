//! `templates`: writes out the built-in templates for a user to edit.

use std::path::PathBuf;

use super::context::Context;
use super::output::Staging;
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
    pub fn run(&self, context: &Context) -> miette::Result<()> {
        let mut staging = Staging::default();
        let mut files = Vec::new();
        for (name, text) in BUILT_IN {
            let path = name
                .split('/')
                .fold(self.folder.clone(), |path, part| path.join(part));
            if path.symlink_metadata().is_err() {
                let folder = path.parent().unwrap_or(&self.folder);
                files.push((staging.add(folder, text.as_bytes())?, path));
            }
        }
        staging.commit(&files)?;

        for (_, path) in &files {
            context.console.print(path.display())?;
        }
        let kept = BUILT_IN.len() - files.len();
        if kept > 0 {
            context.console.note(format!(
                "Files that were already there, and were kept: {kept}."
            ));
        }
        let folder = self.folder.display();
        context.console.note(format!(
            "Edit what you like, then print with --templates {folder}."
        ));
        Ok(())
    }
}
