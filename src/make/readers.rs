//! Which language each pupil of a roster reads.

use std::collections::BTreeMap;

use super::Result;
use super::pupils::Member;
use super::run::Run;
use crate::press::Press;
use crate::templates::Language;

/// The roster's column of languages, for the documents that are each pupil's own.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Pupils")]
pub struct ReaderOptions {
    /// The roster's column of languages, by heading, letter or number; `none` to ignore it
    #[arg(long, value_name = "COLUMN", conflicts_with = "pupils")]
    pub language_column: Option<String>,
}

/// The code of each member's own language, with a note of who is not getting the teacher's.
///
/// A school's list names many languages that we cannot print, so those are no error.
pub fn languages(class: &[Member], press: &Press, run: &mut Run) -> Result<Vec<Option<String>>> {
    let (known, usual) = (press.templates.languages()?, press.templates.language());
    let (mut codes, mut readers, mut strangers) = (Vec::new(), BTreeMap::new(), Vec::new());
    for member in class {
        let name = member.name.as_deref().unwrap_or_default();
        let language = Language::named(&known, &member.language);
        match language {
            Some(language) if language.code != usual => {
                (readers.entry(language.name()).or_insert_with(Vec::new)).push(name);
            }
            None if !member.language.is_empty() => strangers.push(name),
            _ => {}
        }
        codes.push(language.map(|language| language.code.clone()));
    }
    for (language, names) in readers {
        run.note(format!("In {language}: {}.", names.join(", ")));
    }
    if !strangers.is_empty() {
        run.note(format!(
            "There is no translation into the language of {}, so theirs are in the class's ({usual}).",
            strangers.join(", ")
        ));
    }
    Ok(codes)
}
