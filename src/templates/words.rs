//! The words files: labels and short sentences, found by dotted key.

use std::collections::BTreeMap;

use tera::Context;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::error::{Location, TemplateError, hint};
use super::grammar::{Forms, Grammar, PLURAL, PLURAL_FORMS, punctuated};
use super::sandbox::{Sandbox, Source};

/// Words by key. A key starts with its file's name: `title` in `words/manual.toml` is `manual.title`.
pub(super) type Entries = BTreeMap<String, Source>;

/// The name of a noun's plain form, in a table of its forms.
const PLAIN_FORM: &str = "word";

pub(super) struct Words {
    pub entries: Entries,
    /// Only the entries that have tags; the rest need no rendering.
    compiled: Sandbox,
    nouns: Nouns,
    pub grammar: Grammar,
}

/// The other forms of each noun, by its key.
pub(super) type Nouns = Forms;

/// What reading a translation needs and finds besides its entries.
pub(super) struct Translating<'a> {
    /// Any table under one of these keys is a text's forms.
    pub english: &'a Entries,
    pub nouns: &'a mut Nouns,
}

impl Words {
    /// The built-in entries, each replaced by the user's where there is one.
    pub fn english(mut entries: Entries, overrides: Entries) -> Result<Self, TemplateError> {
        check_keys(&overrides, &entries)?;
        entries.extend(overrides);
        Self::new(entries, Nouns::new(), Grammar::default())
    }

    /// A translation's entries, with the English ones that hold no words. `code` names its folder.
    pub fn translated(
        code: &str,
        mut entries: Entries,
        nouns: Nouns,
        english: &Entries,
    ) -> Result<Self, TemplateError> {
        let shared = english.iter().filter(|(key, _)| is_shared(key));
        entries.extend(shared.map(|(key, source)| (key.clone(), source.clone())));
        let key = "page.language";
        let tag = (entries.get(key))
            .ok_or_else(|| TemplateError::untranslated(code, &file(key), Some(key)))?;
        let locale = tag.text.trim().parse().map_err(|_| {
            (tag.place)
                .error("`language` is not a language's tag; write one such as \"it\" or \"pt-BR\"")
        })?;
        let mut forms = Forms::new();
        for (key, own) in &nouns {
            let name = entries
                .get(key)
                .map_or_else(String::new, |name| as_printed(&name.text));
            forms.entry(name).or_default().extend(own.clone());
        }
        Self::new(entries, nouns, Grammar::new(locale, &forms))
    }

    fn new(entries: Entries, nouns: Nouns, grammar: Grammar) -> Result<Self, TemplateError> {
        let tagged = entries.iter().filter(|(_, source)| has_tags(source));
        let tagged = tagged.map(|(key, source)| (key.as_str(), source));
        Ok(Self {
            compiled: Sandbox::compile(tagged, &grammar)?,
            entries,
            nouns,
            grammar,
        })
    }

    pub fn contains(&self, key: &str) -> bool {
        self.entries.contains_key(key)
    }

    pub fn render(&self, key: &str, variables: &Context) -> Result<String, TemplateError> {
        match self.entries.get(key) {
            Some(source) if has_tags(source) => self.compiled.render(key, &source.place, variables),
            Some(source) => Ok(source.text.clone()),
            None => Err(Location::file(&file(key)).error(unknown(key, &self.entries))),
        }
    }

    pub fn punctuate(&self, markdown: &str) -> String {
        let quotes = self.entries.get("page.quotes");
        punctuated(markdown, quotes.map_or("", |quotes| &quotes.text))
    }

    /// Nouns that share a name but not its forms, so that a sentence could get the wrong one's.
    pub fn uneven_nouns(&self) -> Vec<TemplateError> {
        let (mut seen, mut faults) = (BTreeMap::new(), Vec::new());
        for (key, forms) in &self.nouns {
            let Some(noun) = self.entries.get(key) else {
                continue;
            };
            for (form, value) in forms {
                let (other, first) = *seen.entry((&noun.text, form)).or_insert((key, value));
                faults.extend((first != value).then(|| {
                    noun.place.error(format!(
                        "`{key}` has the name of `{other}`, but another `{form}`; rename one of the two forms"
                    ))
                }));
            }
        }
        faults
    }
}

/// Refuses any of a user's entries that the English lacks.
pub(super) fn check_keys(own: &Entries, english: &Entries) -> Result<(), TemplateError> {
    match own.iter().find(|(key, _)| !english.contains_key(*key)) {
        Some((key, source)) => Err(source.place.error(unknown(key, english))),
        None => Ok(()),
    }
}

/// Whether a key holds a position, which every language takes from the English.
pub(super) fn is_shared(key: &str) -> bool {
    key.ends_with("-picture")
}

/// The file that holds a key.
pub(super) fn file(key: &str) -> String {
    format!("words/{}.toml", key.split('.').next().unwrap_or(key))
}

/// A noun or one of its forms as a variable holds it, where Markdown no longer curls anything.
pub(super) fn as_printed(noun: &str) -> String {
    punctuated(noun, "").replace('\'', "’")
}

pub(super) fn has_tags(source: &Source) -> bool {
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
pub(super) fn read(
    area: &str,
    file: &Source,
    mut translating: Option<Translating>,
    entries: &mut Entries,
) -> Result<(), TemplateError> {
    let table = DeTable::parse(&file.text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        file.place.at(&file.text, offset).error(error.message())
    })?;
    flatten(area, table.get_ref(), file, &mut translating, entries)
}

fn flatten(
    prefix: &str,
    table: &DeTable,
    file: &Source,
    translating: &mut Option<Translating>,
    entries: &mut Entries,
) -> Result<(), TemplateError> {
    for (name, value) in table {
        let key = format!("{prefix}.{}", name.get_ref().trim().to_lowercase());
        let place = place_of(value, file);
        let text = match (value.get_ref(), &mut *translating) {
            (DeValue::Table(forms), Some(Translating { english, nouns }))
                if english.contains_key(&key) =>
            {
                let (text, forms) = noun(forms).or_else(|| Some((unicode_plural(forms)?, BTreeMap::new())))
                    .ok_or_else(|| place.error(format!(
                        "`{key}` is neither a noun nor a plural; give it `{PLAIN_FORM}` and forms that are \
                         text, true or false, or else `other` and any of zero, one, two, few and many"
                    )))?;
                nouns.insert(key.clone(), forms);
                Some(text)
            }
            (DeValue::Table(inner), _) => match plural(inner) {
                Some(text) => Some(text),
                None => {
                    flatten(&key, inner, file, translating, entries)?;
                    continue;
                }
            },
            (other, _) => other.as_str().map(str::to_owned),
        };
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

/// A table of `other` and any more plural forms, as a template that chooses by the language's rules.
fn unicode_plural(table: &DeTable) -> Option<String> {
    let other = table.get("other")?.get_ref().as_str()?;
    let mut text = "{% if false %}".to_owned();
    for (name, form) in table {
        let name = PLURAL_FORMS.iter().find(|known| *known == name.get_ref())?;
        let form = form.get_ref().as_str()?;
        text += &format!("{{% elif count | {PLURAL} == '{name}' %}}{form}");
    }
    Some(format!("{text}{{% else %}}{other}{{% endif %}}"))
}

/// A noun's plain name, and its other forms.
fn noun(table: &DeTable) -> Option<(String, BTreeMap<String, serde_json::Value>)> {
    let plain = table.get(PLAIN_FORM)?.get_ref().as_str()?;
    let forms = table.iter().map(|(name, form)| {
        let form = match form.get_ref() {
            DeValue::Boolean(flag) => (*flag).into(),
            other => as_printed(other.as_str()?).into(),
        };
        Some((name.get_ref().to_string(), form))
    });
    Some((plain.to_owned(), forms.collect::<Option<_>>()?))
}
