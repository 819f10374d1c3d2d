//! Compares a translation with its English: what is missing, what differs, and what is stale.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::error::{Location, TemplateError};
use super::grammar::{FORMS, Grammar};
use super::languages::{self, RECORD};
use super::sandbox::{Sandbox, Source};
use super::scan::Outline;
use super::{Templates, built_in_text, calls, words};
use crate::fingerprint::Fingerprint;

const PREFACE: &str = "# Each text's fingerprint, after that of the English which it translates. \
                       `boardpress templates --check` writes this.\n";

/// The state of one language.
pub struct Review {
    /// The Markdown files and words files that are not there at all.
    pub missing_files: Vec<String>,
    /// The keys that its words files lack.
    pub missing_keys: Vec<String>,
    /// Texts that are stale, or whose variables or calls are not their English's.
    pub faults: Vec<TemplateError>,
    /// The name and text of the record to keep for the next review.
    pub record: (String, String),
}

impl Templates {
    /// Reviews the language with this code against these English templates.
    pub fn review(self: &Arc<Self>, code: &str) -> Result<Review, TemplateError> {
        let translated = self.in_language(code)?;
        let name = languages::file(code, RECORD);
        let kept = (self.own.iter()).find(|(own, _)| own.eq_ignore_ascii_case(&name));
        let kept: BTreeMap<String, String> = toml::from_str(kept.map_or("", |(_, text)| text))
            .map_err(|error| Location::file(&name).error(error.message()))?;

        let (mut missing, mut faults, mut record) = (Vec::new(), Vec::new(), PREFACE.to_owned());
        for (key, english) in self.texts().filter(|(key, _)| !words::is_shared(key)) {
            let found = (translated.pages.get(key)).or(translated.words.entries.get(key));
            let Some(text) = found.filter(|text| text.place != english.place) else {
                let is_own = self.pages.contains_key(key) && built_in_text(key).is_none();
                missing.extend(Some(key).filter(|_| !is_own));
                continue;
            };
            let [of_english, of_text] = [english, text]
                .map(|text| format!("{:08x}", Fingerprint::of([text.text.trim()]) >> 32));
            let before = kept.get(key).and_then(|both| both.split_once(' '));
            let is_stale = before.is_some_and(|(was, own)| was != of_english && own == of_text);
            let stale = is_stale.then(|| {
                format!(
                    "its English has changed; translate it again, or delete its line in {RECORD}"
                )
            });
            let problems = stale.into_iter().chain(differences(key, english, text)?);
            faults.extend(problems.map(|problem| text.place.error(format!("`{key}`: {problem}"))));
            record += &format!("{key:?} = \"{of_english} {of_text}\"\n");
        }
        faults.extend(translated.words.uneven_nouns());

        let begun = translated.words.entries.keys();
        let begun = BTreeSet::from_iter(
            begun
                .filter(|key| !words::is_shared(key))
                .map(|key| words::file(key)),
        );
        let (mut missing_files, mut missing_keys) = (BTreeSet::new(), Vec::new());
        for key in missing {
            match words::file(key) {
                _ if self.pages.contains_key(key) => drop(missing_files.insert(key.clone())),
                file if begun.contains(&file) => missing_keys.push(key.clone()),
                file => drop(missing_files.insert(file)),
            }
        }
        Ok(Review {
            missing_files: Vec::from_iter(missing_files),
            missing_keys,
            faults,
            record: (name, record),
        })
    }

    fn texts(&self) -> impl Iterator<Item = (&String, &Source)> {
        let pages = self.pages.iter().filter(|(name, _)| name.ends_with(".md"));
        pages.chain(&self.words.entries)
    }
}

fn differences(key: &str, english: &Source, text: &Source) -> Result<Vec<String>, TemplateError> {
    let (theirs, ours) = (
        variables(english)?,
        variables(&text.with_names_of(english))?,
    );
    let (english, text) = (Outline::of(&english.text), Outline::of(&text.text));
    let mut problems = Vec::new();
    // Every entry of forced.toml is given these two.
    let is_given = |name: &str| {
        name == FORMS || key.starts_with("forced.") && ["chessmen", "variants"].contains(&name)
    };
    for name in ours.difference(&theirs).filter(|name| !is_given(name)) {
        problems.push(format!("the English has no variable `{name}`; remove it"));
    }
    // A variable that only a call uses may be a fact, which is the English call's business.
    for name in theirs.difference(&ours).map(String::as_str) {
        if english.names.contains(name) && !text.remarks.contains(name) {
            problems.push(format!(
                "it does not use `{name}`; use it, or write {{# {name} #}}"
            ));
        }
    }
    let unlike = (0..english.calls.len().max(text.calls.len())).find_map(|place| {
        let [theirs, ours] = [&english, &text].map(|outline| outline.calls.get(place));
        let show = |call: Option<&(&str, Vec<&str>)>, only_words: bool| {
            let Some((name, arguments)) = call else {
                return "nothing".to_owned();
            };
            let kept = arguments
                .iter()
                .filter(|argument| !only_words || calls::is_words(name, argument));
            let kept = BTreeSet::from_iter(kept.map(|argument| format!("{argument}=")));
            format!("`{name}({})`", Vec::from_iter(kept).join(", "))
        };
        let (wanted, found) = (show(theirs, true), show(ours, false));
        (wanted != found).then(|| format!("call {} is {found}; make it {wanted}", place + 1))
    });
    problems.extend(unlike);
    Ok(problems)
}

fn variables(source: &Source) -> Result<BTreeSet<String>, TemplateError> {
    if !words::has_tags(source) {
        return Ok(BTreeSet::new());
    }
    Ok(Sandbox::compile([("text", source)], &Grammar::default())?.variables("text"))
}
