//! Every printed word: the built-in templates, and a user's own in their place.

mod calls;
mod corrected;
mod error;
mod lessons;
mod sandbox;
mod scan;
#[cfg(test)]
mod tests;
mod words;

use std::collections::BTreeMap;

use tera::Context;

use crate::decode;

pub use calls::{Call, Solver};
use corrected::is_corrected;
pub use error::{Location, TemplateError, hint};
use sandbox::{Sandbox, Source};
use words::{Entries, Words};

/// The name and text of every file in `templates/`, in order of name.
pub const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/templates.rs"));

/// The folder for a user's own chapters, which may have any names.
const OWN_CHAPTERS: &str = "chapters/";

const MOST_OWN_CHAPTERS: usize = 40;

/// The Markdown templates and the words files.
pub struct Templates {
    pages: BTreeMap<String, Source>,
    words: Words,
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
                Some(area) => words::read(area, &source, &mut entries)?,
                None => drop(pages.insert((*name).to_owned(), source)),
            }
        }

        let mut own_entries = Entries::new();
        for (name, text) in overrides {
            let known_as = name.to_lowercase();
            check_override(name, &known_as, text)?;
            let source = clean(name, text);
            if let Some(area) = words::area(&known_as) {
                words::read(area, &source, &mut own_entries)?;
            } else if known_as.ends_with(".md")
                && (!is_corrected(&known_as, &source) || lessons::is_paired(&known_as, overrides))
            {
                Sandbox::compile([(name.as_str(), &source)])?;
                pages.insert(known_as, source);
            }
        }
        own_entries.retain(|key, source| !is_corrected(key, source));
        let templates = Self {
            pages,
            words: Words::new(entries, own_entries)?,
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

    /// Renders a template such as `games/vault.md` to Markdown. Variables stay plain text.
    pub fn render(
        &self,
        name: &str,
        variables: &Context,
        solver: Option<&Solver>,
    ) -> Result<String, TemplateError> {
        let missing = || Location::file(name).error("there is no such template");
        let source = self.pages.get(name).ok_or_else(missing)?;
        let sandbox = Sandbox::compile([(name, source)])?.with_solver(solver);
        sandbox.render(name, &source.place, variables)
    }

    /// Whether there is a Markdown template of this name.
    pub fn has_page(&self, name: &str) -> bool {
        self.pages.contains_key(name)
    }

    /// Whether the words files hold this key.
    pub fn has_word(&self, key: &str) -> bool {
        self.words.contains(key)
    }

    /// Renders the words under a key such as `manual.contents` to inline Markdown.
    /// An entry with the forms `one` and `other` is chosen by the variable `count`.
    pub fn word(&self, key: &str, variables: &Context) -> Result<String, TemplateError> {
        self.words.render(key, variables)
    }
}

fn clean(name: &str, text: &str) -> Source {
    let text = text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let text = match words::area(&name.to_lowercase()) {
        Some(_) => decode::pasted_toml(&text),
        None => text.as_str().into(),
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
    } else if is_own_chapter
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
