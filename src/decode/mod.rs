//! Bytes to text, for every file that a user supplies.

mod lines;

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use toml::de::DeTable;

pub use lines::Lines;

/// How to read bytes that have no byte-order mark.
#[derive(Clone, Copy)]
pub enum Unmarked<'a> {
    Unicode,
    /// As Unicode, or else in the code page that is likeliest for a locale such as `cs_CZ.UTF-8`.
    Guess(&'a str),
    As(&'static Encoding),
}

pub struct Decoded {
    /// With no byte-order mark, `\n` for each line end, and U+FFFD for each malformed sequence.
    pub text: String,
    /// The code page, if one had to be guessed. The user must be told.
    pub guessed: Option<&'static Encoding>,
    malformed: bool,
}

pub fn decode(bytes: &[u8], unmarked: Unmarked) -> Decoded {
    let encoding = match unmarked {
        Unmarked::As(encoding) => encoding,
        Unmarked::Unicode => utf16(bytes).unwrap_or(UTF_8),
        Unmarked::Guess(locale) => guess(bytes, true, locale),
    };
    let (text, used, malformed) = encoding.decode(bytes);
    let is_guess = matches!(unmarked, Unmarked::Guess(_)) && used.output_encoding() != UTF_8;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    Decoded {
        text: text.replace('\r', "\n"),
        guessed: is_guess.then_some(used),
        malformed,
    }
}

/// The encoding of a file that has no byte-order mark, from all of its bytes or from the first.
fn guess(bytes: &[u8], is_whole: bool, locale: &str) -> &'static Encoding {
    utf16(bytes).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, is_whole);
        let region = region(locale);
        detector.guess(region.as_deref().map(str::as_bytes), Utf8Detection::Allow)
    })
}

/// The text of a file that must be UTF-8 or UTF-16, or the number of its first line that is not.
pub fn unicode(bytes: &[u8]) -> Result<String, usize> {
    let decoded = decode(bytes, Unmarked::Unicode);
    let is_fault = |c| c == '\0' || (decoded.malformed && c == char::REPLACEMENT_CHARACTER);
    match decoded.text.find(is_fault) {
        Some(fault) => Err(decoded.text[..fault].matches('\n').count() + 1),
        None => Ok(decoded.text),
    }
}

/// Text pasted from a web page may have no-break spaces where TOML allows only plain ones.
pub fn pasted_toml(text: &str) -> Cow<'_, str> {
    if text.contains('\u{a0}') && DeTable::parse(text).is_err() {
        text.replace('\u{a0}', " ").into()
    } else {
        text.into()
    }
}

/// chardetng does not look for UTF-16, in which spaces, line ends and Latin letters have a zero byte.
fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |side| (bytes.iter().skip(side).step_by(2).filter(|&&b| b == 0)).count();
    let is_high = |side: usize| zeros(side) > bytes.len() / 32 + 4 * zeros(1 - side);
    match bytes {
        _ if is_high(1) => Some(UTF_16LE),
        _ if is_high(0) => Some(UTF_16BE),
        [1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// A locale's region as chardetng wants it, which is as a top-level domain.
fn region(locale: &str) -> Option<String> {
    // Computers everywhere are set to American English, and a hint outweighs the names themselves.
    if locale.replace('_', "-").starts_with("en-US") {
        return None;
    }
    let mut tags = locale.split(['.', '@']).next()?.split(['-', '_']).skip(1);
    let region = tags.find(|tag| tag.len() == 2 && tag.is_ascii())?;
    Some(region.to_ascii_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_spelling_of_a_file_reads_alike() {
        for line in [
            "Zoë",
            "Дмитрий Иванов",
            "# 一二三四五六七八九十一二三四五六七八九十",
        ] {
            for (mark, end) in [("", "\n"), ("", "\r"), ("\u{feff}", "\r\n")] {
                let text = format!("{mark}{line}{end}3,4{end}");
                let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [little, big, text.into_bytes()] {
                    let guessing = decode(&bytes, Unmarked::Guess("tr-TR"));
                    assert_eq!(guessing.text, format!("{line}\n3,4\n"));
                    assert_eq!(guessing.guessed, None);
                    assert_eq!(unicode(&bytes), Ok(guessing.text));
                }
            }
        }
    }

    #[test]
    fn bytes_that_are_not_unicode_are_refused_with_their_line() {
        assert_eq!(unicode(b"one\r\ntwo\r\nZo\xeb"), Err(3));
        assert_eq!(unicode(b"PK\x03\x04\x00\x00"), Err(1));
    }

    #[test]
    fn the_region_is_found_in_any_form_of_locale() {
        for (locale, expected) in [
            ("tr-TR", Some("tr")),
            ("cs_CZ.UTF-8", Some("cz")),
            ("zh-Hant-TW", Some("tw")),
            ("sr_RS@latin", Some("rs")),
            ("es-US", Some("us")),
            ("en_US.UTF-8", None),
            ("uk", None),
            ("es-419", None),
            ("C.UTF-8", None),
            ("en-É", None),
            ("", None),
        ] {
            assert_eq!(region(locale).as_deref(), expected, "{locale}");
        }
    }
}
