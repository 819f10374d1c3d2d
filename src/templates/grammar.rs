//! What a language's sentences can ask about numbers and nouns, and how it punctuates them.

use std::collections::BTreeMap;

use icu_locale_core::Locale;
use icu_plurals::{PluralCategory, PluralRules};
use tera::{Kwargs, State, Tera, Value};

/// The filter that names a number's plural form.
pub(super) const PLURAL: &str = "plural";
/// The variable that holds the nouns' forms.
pub(super) const FORMS: &str = "forms";
pub(super) const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

const NO_BREAK: char = '\u{a0}';
/// What Markdown makes of straight quotes when it is left to itself.
const CURLY: &str = "“”";

/// The other forms of each noun, by its plain name as that is printed.
pub(super) type Forms = BTreeMap<String, BTreeMap<String, serde_json::Value>>;

#[derive(Clone)]
pub(super) struct Grammar {
    locale: Locale,
    forms: Value,
}

impl Default for Grammar {
    fn default() -> Self {
        Self::new(icu_locale_core::locale!("en"), &Forms::new())
    }
}

impl Grammar {
    pub fn new(locale: Locale, forms: &Forms) -> Self {
        let forms = Value::from_serializable(forms);
        Self { locale, forms }
    }

    pub fn register(&self, tera: &mut Tera) {
        let locale = self.locale.clone();
        tera.register_filter(PLURAL, move |count: Value, _: Kwargs, _: &State| {
            plural_form(&locale, &count)
        });
        tera.global_context()
            .insert_value(FORMS, self.forms.clone());
    }
}

fn plural_form(locale: &Locale, count: &Value) -> &'static str {
    // The rules are a view of compiled data, and cannot be shared between threads.
    let rules = PluralRules::try_new_cardinal(locale.into()).ok();
    let count = count.to_string().parse::<u64>().ok();
    match rules.zip(count).map(|(rules, n)| rules.category_for(n)) {
        Some(PluralCategory::Zero) => "zero",
        Some(PluralCategory::One) => "one",
        Some(PluralCategory::Two) => "two",
        Some(PluralCategory::Few) => "few",
        Some(PluralCategory::Many) => "many",
        Some(PluralCategory::Other) | None => "other",
    }
}

/// Markdown with `quotes` for its straight double quotes, and no break between a sign and its word.
/// A space between the two `quotes` goes inside both.
pub(super) fn punctuated(markdown: &str, quotes: &str) -> String {
    let marks = (quotes.chars().next().zip(quotes.chars().last())).filter(|_| quotes != CURLY);
    let inside = Some(NO_BREAK).filter(|_| quotes.contains(char::is_whitespace));
    let (mut text, mut in_address) = (String::with_capacity(markdown.len()), false);
    for (at, character) in markdown.char_indices() {
        let after = &markdown[at + character.len_utf8()..];
        match (character, marks) {
            ('(', _) if text.ends_with(']') => in_address = true,
            (')', _) => in_address = false,
            ('"', Some((open, close))) if !in_address => {
                let before = text.trim_end_matches(['*', '_']).chars().last();
                let opens = before.is_none_or(|c| c.is_whitespace() || "([—¿¡'’".contains(c));
                text.extend(match opens {
                    true => [Some(open), inside].into_iter().flatten(),
                    false => [inside, Some(close)].into_iter().flatten(),
                });
                continue;
            }
            (' ' | '\n', _) if holds_on(&text, after) => {
                text.push(NO_BREAK);
                continue;
            }
            _ => {}
        }
        text.push(character);
    }
    text
}

/// Whether the space between two texts belongs to a sign. German turns its guillemets round, and
/// Markdown has uses of its own for `![` and `:-`.
fn holds_on(before: &str, after: &str) -> bool {
    let next_is_word = |sign: char| {
        (after.strip_prefix(sign)).is_some_and(|rest| rest.starts_with(char::is_alphanumeric))
    };
    let opened =
        (before.strip_suffix('«')).is_some_and(|rest| !rest.ends_with(char::is_alphanumeric));
    let is_markup = after.starts_with("![") || after.starts_with(":-");
    let closes = after.starts_with([':', ';', '?', '!', '»']) && !is_markup && !next_is_word('»');
    opened || closes && !before.is_empty() && !before.ends_with('\n')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_and_spaces_follow_the_language() {
        let plain = |text: String| text.replace(NO_BREAK, "~");
        let said = r#"Dis **"Échec !"** (ou "mat") : fini ?"#;
        assert_eq!(
            plain(punctuated(said, "« »")),
            "Dis **«~Échec~!~»** (ou «~mat~»)~: fini~?"
        );
        assert_eq!(punctuated(r#"Sag "Schach"."#, "„“"), "Sag „Schach“.");
        for kept in [
            r#"a ![b](c.png "d")"#,
            "| :-: |",
            "Sag „ja“ oder »nein« und geh.",
        ] {
            assert_eq!(punctuated(kept, "„“"), kept);
        }
    }
}
