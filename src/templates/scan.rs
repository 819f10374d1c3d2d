//! Admits only the part of Tera that can be bounded, and marks a template's source for the sandbox.
//!
//! Tera has no limit on work and does not tell a function where it was called. So each loop and
//! assignment is passed through a metering filter, and each call is given its place. Nothing
//! inserted holds a line break, so Tera's own line numbers stay true.

use std::collections::BTreeSet;

use super::calls;
use super::error::{Location, TemplateError, hint};

/// The filter that meters what a loop runs over or a variable is set to.
pub(super) const METER: &str = "__meter";

/// Keeps what one expression can build from its variables small.
const MOST_TOKENS: usize = 500;

const TAGS: &[&str] = &[
    "if", "elif", "else", "endif", "for", "endfor", "set", "break", "continue",
];
const FILTERS: &[&str] = &[
    "abs",
    "capitalize",
    "default",
    "first",
    "int",
    "join",
    "last",
    "length",
    "lower",
    "nth",
    super::grammar::PLURAL,
    "pluralize",
    "reverse",
    "round",
    "safe",
    "sort",
    "title",
    "trim",
    "upper",
];
const OPERATORS: &[&str] = &["and", "or", "not", "in", "if", "elif", "else"];

/// A name, a quoted string or one other character, with its offset in the tag.
type TeraToken<'a> = (usize, &'a str);

/// Checks `source`, which begins at `start`, and returns it marked.
pub(super) fn admit(source: &str, start: &Location) -> Result<String, TemplateError> {
    let mut marked = String::with_capacity(source.len());
    let mut place = start.down(0);
    let mut rest = source;
    while let Some((open, close)) = next_tag(rest) {
        let (text, tag) = rest.split_at(open + 2);
        marked.push_str(text);
        place = place.at(text, text.len());
        let unclosed = || place.error(format!("this tag is never closed; add `{close}`"));
        let length = if close == "#}" {
            let length = tag.find(close).ok_or_else(unclosed)?;
            marked.push_str(&tag[..length]);
            length
        } else {
            let (tokens, length) = tokens(tag, close).ok_or_else(unclosed)?;
            marked.push_str(&mark(&tag[..length], &tokens, close == "%}", &place)?);
            length
        };
        marked.push_str(close);
        place = place.at(tag, length);
        rest = &tag[length + close.len()..];
    }
    marked.push_str(rest);
    Ok(marked)
}

/// What a template's tags hold, to compare with its translation.
#[derive(Default)]
pub(super) struct Outline<'a> {
    /// Each call, with the names of its arguments.
    pub calls: Vec<(&'a str, Vec<&'a str>)>,
    /// The names in the tags that are not calls.
    pub names: BTreeSet<&'a str>,
    /// The words in its comments.
    pub remarks: BTreeSet<&'a str>,
}

impl<'a> Outline<'a> {
    pub fn of(mut source: &'a str) -> Self {
        let mut outline = Self::default();
        while let Some((open, close)) = next_tag(source) {
            source = &source[open + 2..];
            if close == "#}" {
                let (comment, rest) = source.split_once(close).unwrap_or_default();
                outline.remarks.extend(comment.split(|c| !is_name(c)));
                source = rest;
                continue;
            }
            let (tokens, length) = tokens(source, close).unwrap_or_default();
            match &Vec::from_iter(tokens.into_iter().map(|(_, token)| token))[..] {
                [name, "(", rest @ ..] if calls::NAMES.contains(name) => {
                    outline.calls.push((name, argument_names(rest)));
                }
                names => outline.names.extend(names),
            }
            source = &source[length..];
        }
        outline
    }
}

/// The `set` tags before a template's first words, on one line.
pub(super) fn opening_sets(mut source: &str) -> String {
    let mut sets = String::new();
    while let Some((open, close)) =
        next_tag(source).filter(|&(open, _)| source[..open].trim().is_empty())
    {
        let tag = &source[open + 2..];
        let (tokens, length) = match close {
            "#}" => (Vec::new(), tag.find(close).unwrap_or_default()),
            _ => tokens(tag, close).unwrap_or_default(),
        };
        match (close, tokens.first()) {
            ("%}", Some((_, "set"))) => {
                sets += &format!("{{%{}%}}", tag[..length].replace('\n', " "))
            }
            ("%}", _) => break,
            _ => {}
        }
        source = tag.get(length + close.len()..).unwrap_or_default();
    }
    sets
}

/// The names given values in the tokens after a call's `(`, but not in any call inside it.
fn argument_names<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let (mut names, mut depth) = (Vec::new(), 0);
    for three in tokens.windows(3) {
        match *three {
            ["(", ..] => depth += 1,
            [")", ..] => depth -= 1,
            [name, "=", next] if depth == 0 && next != "=" && name.starts_with(is_name) => {
                names.push(name);
            }
            _ => {}
        }
    }
    names
}

/// Where the next tag opens, and what will close it.
fn next_tag(text: &str) -> Option<(usize, &'static str)> {
    text.as_bytes()
        .windows(2)
        .enumerate()
        .find_map(|(at, pair)| match pair {
            b"{{" => Some((at, "}}")),
            b"{%" => Some((at, "%}")),
            b"{#" => Some((at, "#}")),
            _ => None,
        })
}

/// The tokens before `close`, less the dashes that trim white space, and the offset of `close`.
fn tokens<'a>(tag: &'a str, close: &str) -> Option<(Vec<TeraToken<'a>>, usize)> {
    let mut tokens = Vec::new();
    let mut at = usize::from(tag.starts_with('-'));
    loop {
        let rest = &tag[at..];
        if rest.starts_with(close) {
            return Some((tokens, at));
        }
        let first = rest.chars().next()?;
        let length = match first {
            '"' | '\'' | '`' => quoted_length(rest, first)?,
            _ if is_name(first) => rest.find(|c| !is_name(c))?,
            _ => first.len_utf8(),
        };
        let trims = first == '-' && rest[1..].starts_with(close);
        if !first.is_whitespace() && !trims {
            tokens.push((at, &rest[..length]));
        }
        at += length;
    }
}

fn is_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

fn quoted_length(text: &str, quote: char) -> Option<usize> {
    let mut characters = text.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        if character == quote {
            return Some(at + 1);
        } else if character == '\\' {
            characters.next();
        }
    }
    None
}

/// Checks one tag and returns it with its marks inserted.
fn mark(
    tag: &str,
    tokens: &[TeraToken],
    is_statement: bool,
    place: &Location,
) -> Result<String, TemplateError> {
    let word = |index: usize| tokens.get(index).map_or("", |token| token.1);
    let end_of = |index: usize| tokens[index].0 + tokens[index].1.len();
    let mut insertions = Vec::new();

    if tokens.len() > MOST_TOKENS {
        return Err(place.error(format!(
            "this tag has more than {MOST_TOKENS} parts; split it"
        )));
    }
    if is_statement && !TAGS.contains(&word(0)) {
        return Err(place.error(not_allowed("tag", word(0), TAGS)));
    }
    if is_statement && matches!(word(0), "for" | "set") {
        let joint = if word(0) == "for" { "in" } else { "=" };
        let Some(index) = tokens.iter().position(|token| token.1 == joint) else {
            return Err(place.error(format!("`{}` needs `{joint}` and a value", word(0))));
        };
        insertions.push((end_of(index), " (".to_owned()));
        insertions.push((end_of(tokens.len() - 1), format!(") | {METER} ")));
    }

    let mut depth = 0_usize;
    for (index, &(offset, token)) in tokens.iter().enumerate() {
        let before = index.checked_sub(1).map_or("", word);
        let refuse = |problem: String| Err(place.at(tag, offset).error(problem));
        match token {
            "(" => depth += 1,
            ")" if depth == 0 => return refuse("this `)` closes nothing; remove it".into()),
            ")" => depth -= 1,
            "for" if index > 0 => return refuse("a list cannot hold `for`; use a loop".into()),
            _ if before == "|" && !FILTERS.contains(&token) => {
                return refuse(not_allowed("filter", token, FILTERS));
            }
            _ if word(index + 1) != "(" || !token.starts_with(is_name) => {}
            _ if calls::NAMES.contains(&token) => {
                let Location { file, line } = place.at(tag, offset);
                let (name, line) = (calls::PLACE, line.unwrap_or(1));
                let comma = if word(index + 2) == ")" { "" } else { "," };
                let argument = format!(r#"{name}={{"file": "{file}", "line": {line} }}{comma}"#);
                insertions.push((end_of(index + 1), argument));
            }
            _ if token == "range" || OPERATORS.contains(&token) => {}
            _ if calls::QUESTIONS.contains(&token) => {}
            _ if matches!(before, "|" | "is" | "not") => {}
            _ => return refuse(not_allowed("call", token, calls::NAMES)),
        }
    }

    insertions.sort_by_key(|&(at, _)| at);
    let mut marked = tag.to_owned();
    for (at, text) in insertions.iter().rev() {
        marked.insert_str(*at, text);
    }
    Ok(marked)
}

fn not_allowed(kind: &str, name: &str, allowed: &[&str]) -> String {
    let mut way_out = hint(name, allowed.iter().copied());
    if way_out.is_empty() {
        way_out = format!("; the {kind}s are {}", allowed.join(", "));
    }
    format!("templates have no {kind} `{name}`{way_out}")
}
