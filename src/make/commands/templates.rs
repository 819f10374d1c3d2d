//! `templates`: writes out the built-in templates for a user to edit.

use std::path::PathBuf;
use std::sync::Arc;

use crate::make::page_setup::templates_in;
use crate::make::run::Run;
use crate::make::sink::{File, Naming};
use crate::make::{Error, Result};
use crate::press::language_named;
use crate::templates::{BUILT_IN, ENGLISH, TRANSLATIONS, Templates, split_language};

const EXAMPLES: &str = "Examples:
  boardpress templates mine
  boardpress manual --templates mine
  boardpress templates mine --lang es
  boardpress templates mine --lang es --check";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The folder to write them in. Files that are already there are kept
    #[arg(value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    folder: PathBuf,

    /// Write this language's translation too: es, fr or de
    #[arg(long, value_name = "LANGUAGE")]
    lang: Option<String>,

    /// Write no templates, but list what that translation lacks, and what in it is wrong or stale
    #[arg(long, requires = "lang")]
    check: bool,
}

impl Args {
    pub fn run(&self, run: &mut Run) -> Result<()> {
        let own = match self.check {
            true => templates_in(&self.folder, run.host)?,
            false => Vec::new(),
        };
        let templates = Arc::new(Templates::new(&own)?);
        let code = language_named(&templates, self.lang.as_deref().unwrap_or(ENGLISH))?.code;
        if self.check {
            return self.check(&templates, &code, run);
        }
        let is_wanted = |name| split_language(name).is_some_and(|(of, _)| of == code);
        let translation = TRANSLATIONS.iter().filter(|(name, _)| is_wanted(name));
        for (name, text) in BUILT_IN.iter().chain(translation) {
            run.sink.file(self.file(name, text, Naming::Editable))?;
        }
        let folder = self.folder.display();
        let lang = (self.lang.as_ref()).map_or_else(String::new, |_| format!(" --lang {code}"));
        run.note(format!(
            "Edit what you like, then print with --templates {folder}{lang}."
        ));
        Ok(())
    }

    fn check(&self, templates: &Arc<Templates>, code: &str, run: &mut Run) -> Result<()> {
        if code == ENGLISH {
            let refusal = "English is not a translation; give another --lang";
            return Err(Error::usage("lang", refusal));
        }
        let review = templates.review(code)?;
        let mut lines = Vec::new();
        for (what, missing) in [
            ("files", review.missing_files),
            ("keys", review.missing_keys),
        ] {
            if !missing.is_empty() {
                lines.push(format!("Missing {what}: {}", missing.join(", ")));
            }
        }
        if !review.faults.is_empty() {
            lines.extend(review.faults.iter().map(ToString::to_string));
            return Err(Error::input(format!(
                "the translation has faults:\n{}\nNothing is recorded; mend them and check again",
                lines.join("\n")
            )));
        }
        let (name, record) = review.record;
        let record = self.file(&name, &record, Naming::Asked);
        run.sink.supersede(&record.path);
        run.sink.file(record)?;
        if lines.is_empty() {
            lines.push("The translation is complete.".to_owned());
        }
        run.sink.text(lines.join("\n"))
    }

    fn file(&self, name: &str, text: &str, naming: Naming) -> File {
        File {
            path: (name.split('/')).fold(self.folder.clone(), |path, part| path.join(part)),
            bytes: text.as_bytes().to_vec(),
            naming,
            set: None,
        }
    }
}
