//! Every printed word: the built-in templates, and a user's own in their place.

mod calls;
mod corrected;
mod error;
mod grammar;
mod languages;
mod lessons;
mod review;
mod sandbox;
mod scan;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod translation_tests;
mod words;

use std::collections::BTreeMap;
use std::sync::Arc;

use tera::Context;

use crate::decode;

pub use calls::{Call, Solver};
use corrected::is_corrected;
pub use error::{Location, TemplateError, hint};
use grammar::Grammar;
pub use languages::{ENGLISH, Language, TRANSLATIONS, built_in_codes, split as split_language};
use sandbox::{Sandbox, Source};
use words::{Entries, Nouns, Translating, Words};

/// The name and text of every English file in `templates/`, in order of name.
pub const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/templates.rs"));

/// The folder for a user's own chapters, which may have any names.
const OWN_CHAPTERS: &str = "chapters/";

const MOST_OWN_CHAPTERS: usize = 40;

/// The Markdown templates and the words files.
pub struct Templates {
    pages: BTreeMap<String, Source>,
    words: Words,
    /// A user's files, in every language.
    own: Arc<[(String, String)]>,
    translation: Option<Translation>,
}

struct Translation {
    code: String,
    english: Arc<Templates>,
    /// The English pages that the translated ones take their facts from.
    originals: BTreeMap<String, Source>,
}

impl Templates {
    /// The most bytes in one of a user's files.
    pub const LONGEST_FILE: usize = 256 * 1024;
    /// The most files in a user's folder.
    pub const MOST_FILES: usize = 500;

    /// The built-in templates under a user's files, given as names (with `/`) and texts.
    pub fn new(overrides: &[(String, String)]) -> Result<Self, TemplateError> {
        let mut pages = BTreeMap::new();
        let mut entries = Entries::new();
        for (name, text) in BUILT_IN {
            let source = clean(name, text);
            match words::area(name) {
                Some(area) => words::read(area, &source, None, &mut entries)?,
                None => drop(pages.insert((*name).to_owned(), source)),
            }
        }

        let mut own_entries = Entries::new();
        for (name, text) in overrides {
            let known_as = name.to_lowercase();
            check_override(name, &known_as, text)?;
            if languages::split(&known_as).is_some() {
                continue;
            }
            let source = clean(name, text);
            if let Some(area) = words::area(&known_as) {
                words::read(area, &source, None, &mut own_entries)?;
            } else if known_as.ends_with(".md")
                && (!is_corrected(&known_as, &source) || lessons::is_paired(&known_as, overrides))
            {
                Sandbox::compile([(name.as_str(), &source)], &Grammar::default())?;
                pages.insert(known_as, source);
            }
        }
        own_entries.retain(|key, source| !is_corrected(key, source));
        let templates = Self {
            pages,
            words: Words::english(entries, own_entries)?,
            own: overrides.into(),
            translation: None,
        };
        if let Some(name) = templates.own_chapters().nth(MOST_OWN_CHAPTERS) {
            return Err(Location::file(name).error(format!(
                "a manual takes at most {MOST_OWN_CHAPTERS} chapters of your own; remove some"
            )));
        }
        Ok(templates)
    }

    /// The names of the chapters that the user added, in order.
    pub fn own_chapters(&self) -> impl Iterator<Item = &str> {
        self.pages
            .keys()
            .map(String::as_str)
            .filter(|name| name.starts_with(OWN_CHAPTERS))
    }

    /// English, the built-in translations and the user's own.
    pub fn languages(&self) -> Result<Vec<Language>, TemplateError> {
        languages::all(&self.own)
    }

    /// The code of the language that these are in.
    pub fn language(&self) -> &str {
        (self.translation.as_ref()).map_or(ENGLISH, |translation| &translation.code)
    }

    /// The same templates in one of their [`languages`](Self::languages).
    pub fn in_language(self: &Arc<Self>, code: &str) -> Result<Arc<Self>, TemplateError> {
        let english = (self.translation.as_ref()).map_or(self, |translation| &translation.english);
        match code {
            _ if code == self.language() => Ok(self.clone()),
            ENGLISH => Ok(english.clone()),
            _ => english.translated(code).map(Arc::new),
        }
    }

    fn translated(self: &Arc<Self>, code: &str) -> Result<Self, TemplateError> {
        // A chapter or a lesson of the user's own is their text, in whatever language they wrote it.
        let mut pages = self.pages.clone();
        pages.retain(|name, _| built_in_text(name).is_none());
        let (mut originals, mut entries, mut nouns) =
            (BTreeMap::new(), Entries::new(), Nouns::new());
        let english = &self.words.entries;
        let built_in = TRANSLATIONS.iter().map(|&(file, text)| (file, text, false));
        let own = self.own.iter().map(|(file, text)| (&**file, &**text, true));
        for (file, text, is_own) in built_in.chain(own) {
            let known_as = file.to_lowercase();
            let Some((_, name)) = languages::split(&known_as).filter(|split| split.0 == code)
            else {
                continue;
            };
            let source = clean(file, text);
            if let Some(area) = words::area(name) {
                let (mut read, nouns) = (Entries::new(), &mut nouns);
                words::read(
                    area,
                    &source,
                    Some(Translating { english, nouns }),
                    &mut read,
                )?;
                if is_own {
                    words::check_keys(&read, english)?;
                }
                entries.extend(read);
            } else if let Some(in_force) = self.pages.get(name) {
                // Built-in captions describe the built-in figures, whatever a user has made of those.
                let original = match built_in_text(name) {
                    Some(text) if !is_own => clean(name, text),
                    _ => in_force.clone(),
                };
                originals.insert(name.to_owned(), original);
                pages.insert(name.to_owned(), source);
            } else if is_own && name != languages::RECORD {
                let problem = format!("there is no {name} for this to translate; move it there");
                return Err(source.place.error(problem));
            }
        }
        Ok(Self {
            pages,
            words: Words::translated(code, entries, nouns, english)?,
            own: self.own.clone(),
            translation: Some(Translation {
                code: code.to_owned(),
                english: self.clone(),
                originals,
            }),
        })
    }

    /// The file that a template's words come from, in lower case.
    pub fn file_of(&self, name: &str) -> String {
        let source = self.pages.get(name);
        source
            .map_or(name, |source| &source.place.file)
            .to_lowercase()
    }

    /// Renders a template such as `games/vault.md` to Markdown. Variables stay plain text.
    pub fn render(
        &self,
        name: &str,
        variables: &Context,
        solver: Option<&Solver>,
    ) -> Result<String, TemplateError> {
        let render = |source: &Source| {
            Sandbox::compile([(name, source)], &self.words.grammar)?
                .with_solver(solver)
                .render(name, &source.place, variables)
        };
        let source = self
            .pages
            .get(name)
            .ok_or_else(|| match &self.translation {
                Some(Translation { code, english, .. }) if english.pages.contains_key(name) => {
                    TemplateError::untranslated(code, name, None)
                }
                _ => Location::file(name).error("there is no such template"),
            })?;
        match (self.translation.as_ref()).and_then(|translation| translation.originals.get(name)) {
            Some(original) => calls::with_facts(
                &render(&source.with_names_of(original))?,
                &source.place,
                &render(original)?,
                |words| self.words.punctuate(words),
            ),
            None => render(source),
        }
    }

    /// Whether there is an English Markdown template of this name.
    pub fn has_page(&self, name: &str) -> bool {
        self.english().pages.contains_key(name)
    }

    fn english(&self) -> &Self {
        (self.translation.as_ref()).map_or(self, |translation| &translation.english)
    }

    /// Whether the English words files hold this key. Every language must then have it.
    pub fn has_word(&self, key: &str) -> bool {
        self.english().words.contains(key)
    }

    /// Renders the words under a key such as `manual.contents` to inline Markdown.
    /// An entry with plural forms is chosen by the variable `count`.
    pub fn word(&self, key: &str, variables: &Context) -> Result<String, TemplateError> {
        match &self.translation {
            Some(Translation { code, .. }) if !self.words.contains(key) && self.has_word(key) => {
                Err(TemplateError::untranslated(
                    code,
                    &words::file(key),
                    Some(key),
                ))
            }
            Some(_) => Ok(self.words.punctuate(&self.words.render(key, variables)?)),
            None => self.words.render(key, variables),
        }
    }
}

fn built_in_text(name: &str) -> Option<&'static str> {
    let found = BUILT_IN.iter().find(|(built_in, _)| *built_in == name);
    found.map(|&(_, text)| text)
}

fn clean(name: &str, text: &str) -> Source {
    let text = text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let text = match name.to_lowercase().ends_with(".toml") {
        true => decode::pasted_toml(&text),
        false => text.as_str().into(),
    };
    Source {
        text: text.split_inclusive('\n').map(plain_markers).collect(),
        place: Location::file(name),
    }
}

/// Word processors leave no-break spaces after `##` and `-`, where Markdown needs plain ones.
pub fn plain_markers(line: &str) -> String {
    let words = line.trim_start_matches(|c: char| c.is_ascii_digit() || "#-*>. \u{a0}".contains(c));
    line[..line.len() - words.len()].replace('\u{a0}', " ") + words
}

fn check_override(name: &str, known_as: &str, text: &str) -> Result<(), TemplateError> {
    let built_in = || BUILT_IN.iter().map(|&(name, _)| name);
    let (code, known_as) = languages::split(known_as).unwrap_or(("", known_as));
    let is_record = !code.is_empty() && known_as == languages::RECORD;
    let is_own_chapter = known_as.starts_with(OWN_CHAPTERS) && known_as.ends_with(".md");
    let problem = if text.len() > Templates::LONGEST_FILE {
        format!(
            "the file is longer than {} KB; shorten it",
            Templates::LONGEST_FILE / 1024
        )
    } else if name.contains(|c: char| c.is_control() || matches!(c, '"' | '\\')) {
        "a name cannot hold quotes, backslashes or control characters; rename the file".to_owned()
    } else if known_as.ends_with(".md") && text.trim().is_empty() {
        "the file is empty; write in it, or delete it".to_owned()
    } else if code == ENGLISH {
        format!("English is not a translation; move the file to {known_as}")
    } else if is_own_chapter
        || is_record
        || lessons::is_name(known_as)
        || built_in().any(|name| name == known_as)
    {
        return Ok(());
    } else {
        let mut way_out = hint(known_as, built_in());
        if known_as.starts_with("lessons/") {
            way_out += "; a lesson of your own takes its game's id, as in lessons/connect-four.md";
        } else if way_out.is_empty() {
            way_out = format!("; a chapter of your own goes in {OWN_CHAPTERS}");
        }
        format!("no built-in template has this name{way_out}")
    };
    Err(Location::file(name).error(problem))
}
