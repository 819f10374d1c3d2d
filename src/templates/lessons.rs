//! What is special about the names in `lessons/`.

use super::{BUILT_IN, clean, is_corrected};

/// Whether a file is named as a lesson on one of the games, or its notes.
pub(super) fn is_name(name: &str) -> bool {
    let Some(stem) = stem(name) else {
        return false;
    };
    let chapter = format!("games/{}.md", stem.strip_suffix("-early").unwrap_or(stem));
    BUILT_IN.iter().any(|&(known, _)| known == chapter)
}

/// Whether `files` hold an edited copy of this lesson or its notes. The two must then stay as they
/// are, since new notes would describe other sheets.
pub(super) fn is_paired(name: &str, files: &[(String, String)]) -> bool {
    let is_edited_half = |(other, text): &(String, String)| {
        let other = other.to_lowercase();
        stem(&other) == stem(name) && !is_corrected(&other, &clean(&other, text))
    };
    stem(name).is_some() && files.iter().any(is_edited_half)
}

/// What the names of a lesson's sheets and notes share.
fn stem(name: &str) -> Option<&str> {
    let stem = name.strip_prefix("lessons/")?.strip_suffix(".md")?;
    Some(stem.strip_suffix("-teacher").unwrap_or(stem))
}
