//! Bytes to text, in whichever encoding a roster was saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::RosterError;

pub struct Decoded {
    /// With every line ended by `\n`.
    pub text: String,
    /// The encoding's name, if it is not Unicode and so had to be guessed.
    pub guessed: Option<&'static str>,
}

pub fn decode(bytes: &[u8]) -> Result<Decoded, RosterError> {
    let unicode = (Encoding::for_bom(bytes).map(|(encoding, _)| encoding))
        .or_else(|| unmarked_utf16(bytes))
        .or_else(|| str::from_utf8(bytes).is_ok().then_some(UTF_8));
    let encoding = unicode.unwrap_or_else(|| legacy_encoding(bytes));
    let text = if encoding == WINDOWS_1252 {
        // A list that two programs have added to can mix the two encodings.
        (bytes.split_inclusive(|&byte| byte == b'\n'))
            .map(|line| str::from_utf8(line).map_or_else(|_| encoding.decode(line).0, Into::into))
            .collect::<String>()
            .into()
    } else {
        encoding.decode(bytes).0
    };

    let text = (text
        .trim_end_matches(['\0', '\u{1a}'])
        .replace("\r\n", "\n"))
    .replace(
        ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'],
        "\n",
    );
    if is_document(&text) {
        return Err(RosterError::NotAList);
    }
    if let Some(at) = text.find(|c: char| c.is_ascii_control() && !c.is_ascii_whitespace()) {
        return Err(RosterError::Binary(text[..at].matches('\n').count() + 1));
    }
    let guessed = unicode.is_none().then_some(encoding.name());
    Ok(Decoded { text, guessed })
}

/// Formats that are text to a computer but not to a teacher.
fn is_document(text: &str) -> bool {
    let start: String = text.trim_start().chars().take(16).collect();
    let start = start.to_lowercase();
    [
        "%pdf",
        "{\\rtf",
        "<?xml",
        "<!doctype",
        "<html",
        "<table",
        "{\"",
        "[{",
        "{\n",
        "[\n",
    ]
    .iter()
    .any(|mark| start.starts_with(mark))
}

/// Spaces, line ends and Latin letters all have a zero high byte in UTF-16.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |side| (bytes.iter().skip(side).step_by(2).filter(|&&b| b == 0)).count();
    let is_high = |side: usize| zeros(side) > bytes.len() / 32 + 4 * zeros(1 - side);
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find_map(|(side, encoding)| is_high(side).then_some(encoding))
}

/// A few names are too little for a detector to go on, so Windows-1252 stands unless it misreads.
fn legacy_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut lines = bytes.split(|&byte| byte == b'\n');
    if lines.all(|line| str::from_utf8(line).is_ok() || looks_western(line)) {
        return WINDOWS_1252;
    }
    if bytes.contains(&b'\r') && !bytes.contains(&b'\n') {
        return MACINTOSH;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny)
}

/// Other encodings show up as stray symbols, capitals inside words, or long runs of accents.
fn looks_western(line: &[u8]) -> bool {
    let letters: Vec<char> = WINDOWS_1252.decode(line).0.chars().collect();
    let is_usual = |c: char| c.is_ascii() || c.is_alphabetic() || "\u{a0}‘’“”–—•°´€·…".contains(c);
    let is_inner_capital =
        |pair: &[char]| pair[0].is_lowercase() && pair[1].is_uppercase() && !pair[1].is_ascii();
    letters.iter().all(|&c| is_usual(c))
        && !letters.windows(2).any(is_inner_capital)
        && (letters.windows(4)).all(|run| run.iter().any(char::is_ascii))
}
