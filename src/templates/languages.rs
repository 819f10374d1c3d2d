//! The folders of translations: which there are, and what people call them.

use std::collections::BTreeSet;

use super::error::TemplateError;
use super::words::{self, Entries};
use super::{BUILT_IN, clean};

/// The code of the templates that are not in a language's folder.
pub const ENGLISH: &str = "en";

/// The file in a language's folder that records which English each text translates.
pub(super) const RECORD: &str = "english.toml";

const FOLDER: &str = "languages/";

/// The name and text of every file in `templates/languages/`, in order of name.
pub const TRANSLATIONS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// A language that documents can be printed in.
#[derive(Debug, Clone)]
pub struct Language {
    /// The name of its folder, which `--lang` takes.
    pub code: String,
    /// What people call it, with its own name for itself first.
    pub names: Vec<String>,
}

/// `languages/es/games/go.md` as `es` and `games/go.md`.
pub fn split(file: &str) -> Option<(&str, &str)> {
    file.strip_prefix(FOLDER)?.split_once('/')
}

/// The opposite of [`split`].
pub(super) fn file(code: &str, name: &str) -> String {
    format!("{FOLDER}{code}/{name}")
}

pub fn built_in_codes() -> Vec<&'static str> {
    let codes = TRANSLATIONS.iter().filter_map(|(name, _)| split(name));
    let codes = BTreeSet::from_iter(codes.map(|(code, _)| code));
    [ENGLISH].into_iter().chain(codes).collect()
}

/// English, the built-in translations, and those among a user's `own` files.
pub(super) fn all(own: &[(String, String)]) -> Result<Vec<Language>, TemplateError> {
    let own = own.iter().map(|(name, text)| (&**name, &**text));
    let built_in = BUILT_IN.iter().chain(TRANSLATIONS).copied();
    let mut languages: Vec<Language> = Vec::new();
    for (file, text) in built_in.chain(own) {
        let lower = file.to_lowercase();
        let (code, name) = split(&lower).unwrap_or((ENGLISH, &lower));
        let known = languages.iter().position(|known| known.code == code);
        let place = known.unwrap_or_else(|| {
            let (code, names) = (code.to_owned(), Vec::new());
            languages.push(Language { code, names });
            languages.len() - 1
        });
        if name == "words/page.toml" {
            let mut entries = Entries::new();
            words::read("page", &clean(file, text), None, &mut entries)?;
            if let Some(names) = entries.get("page.language-names") {
                let names = names.text.split(',').map(|name| name.trim().to_owned());
                languages[place].names = names.collect();
            }
        }
    }
    Ok(languages)
}

impl Language {
    /// The one that `text` means: `es`, `Español`, `espanol`, `es_MX.UTF-8` or `Spanish (Mexico)`.
    pub fn named<'a>(languages: &'a [Self], text: &str) -> Option<&'a Self> {
        let exactly = |text: &str| {
            let text = Some(folded(text)).filter(|text| !text.is_empty())?;
            (languages.iter()).find(|language| {
                let mut names = language.names.iter().chain([&language.code]);
                names.any(|name| folded(name) == text)
            })
        };
        let before = |signs: &[char]| exactly(text.split(signs).next()?);
        (exactly(text).or_else(|| before(&['.', '(', ';'])))
            .or_else(|| before(&['-', '_', ',', '/']))
    }

    /// Its own name for itself.
    pub fn name(&self) -> &str {
        self.names.first().unwrap_or(&self.code)
    }
}

fn folded(text: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    let letters = text.nfkd().filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}
