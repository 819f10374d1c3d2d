//! A press for another language.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::{DocumentError, Press};
use crate::rules::excerpt;
use crate::templates::{Language, Templates};

/// The translations that a press and its clones have read, by the name that was asked for.
pub(super) type Translations = Arc<Mutex<BTreeMap<String, Arc<Templates>>>>;

impl Press {
    /// The same press in the language that `name` means.
    pub fn in_language(&self, name: &str) -> Result<Self, DocumentError> {
        let mut known = self.translations.lock().expect("no holder panics");
        if !known.contains_key(name) {
            let code = language_named(&self.templates, name)?.code;
            known.insert(name.to_owned(), self.templates.in_language(&code)?);
        }
        let mut press = Self {
            templates: known[name].clone(),
            ..self.clone()
        };
        press.typesetter = press.typesetter.hyphenating(&press.language());
        Ok(press.describing())
    }

    /// The press for one reader, who may have a language of their own.
    pub fn for_reader(&self, language: Option<&str>) -> Result<Self, DocumentError> {
        language.map_or_else(|| Ok(self.clone()), |name| self.in_language(name))
    }

    /// The tag of the words' language, such as `en-GB`.
    pub fn language(&self) -> String {
        self.word("page.language").to_string()
    }
}

/// The language that the value of `--lang` means.
pub fn language_named(templates: &Templates, name: &str) -> Result<Language, DocumentError> {
    let languages = templates.languages()?;
    Language::named(&languages, name).cloned().ok_or_else(|| {
        let codes = Vec::from_iter(languages.iter().map(|language| &*language.code)).join(", ");
        let problem = format!(
            "there is no translation into '{}'; use one of {codes}, or add languages/CODE to a --templates folder",
            excerpt(name)
        );
        DocumentError::option("lang", problem)
    })
}
