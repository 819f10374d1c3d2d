//! The words files: labels and short sentences, found by dotted key.

use std::collections::BTreeMap;

use tera::Context;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::error::{Location, TemplateError, hint};
use super::sandbox::{Sandbox, Source};

/// Words by key. A key starts with its file's name: `title` in `words/manual.toml` is `manual.title`.
pub(super) type Entries = BTreeMap<String, Source>;

pub(super) struct Words {
    pub entries: Entries,
    /// Only the entries that have tags; the rest need no rendering.
    compiled: Sandbox,
}

impl Words {
    /// The built-in entries, each replaced by the user's where there is one.
    pub fn new(mut entries: Entries, overrides: Entries) -> Result<Self, TemplateError> {
        for (key, source) in overrides {
            if !entries.contains_key(&key) {
                return Err(source.place.error(unknown(&key, &entries)));
            }
            entries.insert(key, source);
        }
        let tagged = entries.iter().filter(|(_, source)| has_tags(source));
        let compiled = Sandbox::compile(tagged.map(|(key, source)| (key.as_str(), source)))?;
        Ok(Self { entries, compiled })
    }

    pub fn contains(&self, key: &str) -> bool {
        self.entries.contains_key(key)
    }

    pub fn render(&self, key: &str, variables: &Context) -> Result<String, TemplateError> {
        match self.entries.get(key) {
            Some(source) if has_tags(source) => self.compiled.render(key, &source.place, variables),
            Some(source) => Ok(source.text.clone()),
            None => {
                let area = key.split('.').next().unwrap_or(key);
                Err(Location::file(&format!("words/{area}.toml"))
                    .error(unknown(key, &self.entries)))
            }
        }
    }
}

fn has_tags(source: &Source) -> bool {
    source.text.contains('{')
}

fn unknown(key: &str, entries: &Entries) -> String {
    format!(
        "there is no key `{key}`{}",
        hint(key, entries.keys().map(String::as_str))
    )
}

/// The area that a file holds the words of, if it is a words file.
pub(super) fn area(file: &str) -> Option<&str> {
    file.strip_prefix("words/")?.strip_suffix(".toml")
}

/// Adds the entries of one area's file.
pub(super) fn read(area: &str, file: &Source, entries: &mut Entries) -> Result<(), TemplateError> {
    let table = DeTable::parse(&file.text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        file.place.at(&file.text, offset).error(error.message())
    })?;
    flatten(area, table.get_ref(), file, entries)
}

fn flatten(
    prefix: &str,
    table: &DeTable,
    file: &Source,
    entries: &mut Entries,
) -> Result<(), TemplateError> {
    for (name, value) in table {
        let key = format!("{prefix}.{}", name.get_ref().trim().to_lowercase());
        let text = match value.get_ref() {
            DeValue::Table(inner) => match plural(inner) {
                Some(text) => Some(text),
                None => {
                    flatten(&key, inner, file, entries)?;
                    continue;
                }
            },
            other => other.as_str().map(str::to_owned),
        };
        let place = place_of(value, file);
        let text = text.ok_or_else(|| place.error(format!("`{key}` must be text in quotes")))?;
        entries.insert(key, Source { text, place });
    }
    Ok(())
}

fn place_of(value: &Spanned<DeValue>, file: &Source) -> Location {
    let start = value.span().start;
    // TOML drops a line break that directly follows the opening quotes.
    let skips_a_line = ["\"\"\"\n", "'''\n"]
        .iter()
        .any(|open| file.text[start..].starts_with(open));
    file.place
        .at(&file.text, start)
        .down(usize::from(skips_a_line))
}

/// A table of just `one` and `other`, as a template that chooses between them by `count`.
fn plural(table: &DeTable) -> Option<String> {
    let form = |name: &str| table.get(name)?.get_ref().as_str();
    let (one, other) = (form("one")?, form("other")?);
    (table.len() == 2)
        .then(|| format!("{{% if count == 1 %}}{one}{{% else %}}{other}{{% endif %}}"))
}
