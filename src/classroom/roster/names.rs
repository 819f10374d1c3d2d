//! Telling names from other cells, and putting a name as it should print.

use super::vocabulary::{fold, level_rank, words};

/// Whether a cell reads as a name rather than a number, id, address, level or one-letter code.
pub fn looks_like_name(cell: &str) -> bool {
    let name = without_private_parts(cell);
    let letters = name.chars().filter(|c| c.is_alphabetic()).count();
    let is_code = !name.contains(' ') && name.contains(|c: char| c.is_ascii_digit());
    (letters > 1 || (letters == 1 && !name.is_ascii())) && !is_code && level_rank(&name).is_none()
}

/// Whether a cell is one word such as `slee`, `Sam.Lee` or `LeeSam`.
pub fn looks_like_login(cell: &str) -> bool {
    let pairs = || cell.chars().zip(cell.chars().skip(1));
    let is_seam = |(a, b): (char, char)| {
        "._".contains(a) && b.is_lowercase() || (a.is_lowercase() || a == '.') && b.is_uppercase()
    };
    !cell.contains(' ') && (cell.starts_with(char::is_lowercase) || pairs().any(is_seam))
}

/// A cell without its list mark or anything private.
pub fn public_part(cell: &str) -> String {
    without_private_parts(after_list_mark(cell).unwrap_or(cell))
}

/// Drops any address, id or mark that was typed beside a name: `Sam Lee <sam@example.org>, 7`.
fn without_private_parts(cell: &str) -> String {
    let is_private = |word: &str| {
        let is_address = (word.split_once('@')).is_some_and(|(_, host)| host.contains('.'));
        let digits = word.chars().filter(char::is_ascii_digit).count();
        let is_mark = digits > 0 && word.contains(['%', '/']);
        is_address || is_mark || digits >= 4
    };
    let is_figure =
        |part: &str| (part.chars()).all(|c| c.is_numeric() || " .:/%+-–—_()`".contains(c));
    let public = |part: &str| {
        let spaced = part.replace('<', " <").replace('(', " (");
        if !spaced.split(' ').any(is_private) {
            return part.to_owned();
        }
        let words: Vec<_> = (spaced.split_whitespace().filter(|word| !is_private(word))).collect();
        let kept = words.join(" ");
        kept.trim_matches([' ', '-', '–', ':']).to_owned()
    };
    let typed = || cell.split([',', ';']).map(str::trim);
    let kept: Vec<_> = typed()
        .map(public)
        .filter(|part| !is_figure(part))
        .collect();
    if typed().eq(&kept) {
        cell.to_owned()
    } else {
        kept.join(", ")
    }
}

/// What follows a list's number or bullet, as in `12. Sam`, `(3) Sam` or `- Sam`.
pub fn after_list_mark(cell: &str) -> Option<&str> {
    let bulleted = ["- ", "* ", "– ", "• ", "•", "· "]
        .iter()
        .find_map(|bullet| cell.strip_prefix(bullet));
    let numbered = || {
        let number = cell.strip_prefix(['(', '#']).unwrap_or(cell);
        let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
        let name = rest.trim_start_matches([' ', '.', ')', ':', '-', '–']);
        (rest.len() < number.len() && name.len() < rest.len()).then_some(name)
    };
    bulleted.or_else(numbered)
}

/// `Lee, Sam` as `Sam Lee`. `None` if the name is not written that way.
pub fn turned_round(name: &str) -> Option<String> {
    let (suffixes, parts): (Vec<_>, Vec<_>) = name
        .split(',')
        .map(str::trim)
        .partition(|part| is_suffix(part));
    let [family, given] = parts[..] else {
        return None;
    };
    Some([&[given, family], &suffixes[..]].concat().join(" "))
}

/// `LEE Sam`, as French registers have it, as `Sam LEE`.
pub fn capitals_last(name: &str) -> Option<String> {
    split_at_capitals(name).map(|(family, given)| format!("{given} {family}"))
}

/// The family name within a whole one, where there is no doubt of it.
pub fn family_within(name: &str) -> Option<String> {
    match (name.split_once(','), name.split_once(' ')) {
        (Some((family, _)), _) if turned_round(name).is_some() => Some(family.to_owned()),
        (None, Some((_, last))) => (split_at_capitals(name).map(|(family, _)| family))
            .or_else(|| (!last.contains(' ')).then(|| last.to_owned())),
        _ => None,
    }
}

/// Whether the words of `part` stand together in `whole`.
pub fn holds(whole: &str, part: &str) -> bool {
    let spaced = |text| format!(" {} ", words(text).collect::<Vec<_>>().join(" "));
    spaced(whole).contains(&spaced(part))
}

fn split_at_capitals(name: &str) -> Option<(String, String)> {
    let words: Vec<_> = name.split(' ').collect();
    let is_capitals = |word: &str| {
        word.chars().filter(|c| c.is_uppercase()).count() > 1 && !word.contains(char::is_lowercase)
    };
    let (family, given) = words.split_at(words.iter().position(|word| !is_capitals(word))?);
    (!family.is_empty()).then(|| (family.join(" "), given.join(" ")))
}

pub fn is_suffix(part: &str) -> bool {
    ["jr", "sr", "jnr", "snr", "ii", "iii", "iv"].contains(&fold(part).as_str())
}
