//! Hyphens for words that are too long for their column.

use hypher::Lang;
use parley::{BreakReason, Layout};

/// A line is left short only if it is at least this full.
const FULL_ENOUGH: f32 = 0.72;
/// With fewer words, a text may be a name or a title, and is split only where it must be.
const FEWEST_WORDS: usize = 6;
const SHORTEST_WORD: usize = 8;
/// The fewest letters on either side of a hyphen.
const SHORTEST_PART: usize = 3;
/// Room for a hyphen in any font, in ems.
const HYPHEN: f32 = 0.45;

/// One language's patterns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hyphenation(Lang);

/// Where a hyphen should go.
pub(super) struct Split {
    /// A byte of the text.
    pub at: usize,
    /// Whether the word would not fit a line of its own.
    pub is_forced: bool,
}

impl Hyphenation {
    /// For a tag such as `de` or `es-MX`, if its patterns are bundled. English words are short enough.
    pub fn of(tag: &str) -> Option<Self> {
        let code = tag.split('-').next()?.to_lowercase();
        Lang::from_iso(code.as_bytes().try_into().ok()?).map(Self)
    }

    /// The first word after byte `done` that overflows its line or leaves a hole in the one before.
    pub(super) fn next_split(
        self,
        text: &str,
        layout: &Layout<usize>,
        width: f32,
        done: usize,
    ) -> Option<Split> {
        let is_prose = text.split_whitespace().nth(FEWEST_WORDS - 1).is_some();
        // Where each cluster begins, its advance and its size.
        let mut clusters = Vec::new();
        for run in layout.lines().flat_map(|line| line.runs()) {
            let size = run.font_size();
            clusters
                .extend((run.clusters()).map(|one| (one.text_range().start, one.advance(), size)));
        }
        layout.lines().find_map(|line| {
            let range = line.text_range();
            let from = |end: usize| {
                clusters
                    .iter()
                    .filter(move |one| (range.start..end).contains(&one.0))
            };
            let reach = |end: usize| from(end).map(|one| one.1).sum::<f32>();
            let is_forced = line.break_reason() == BreakReason::Emergency;
            let has_hole = line.break_reason() == BreakReason::Regular
                && is_prose
                && reach(range.end) < width * FULL_ENOUGH;
            if range.end <= done || !is_forced && !has_hole {
                return None;
            }
            let start = text[..range.end]
                .trim_end_matches(char::is_alphabetic)
                .len();
            let word = text[start..].split(|c: char| !c.is_alphabetic()).next()?;
            let hyphen = from(range.end).next_back()?.2 * HYPHEN;
            let mut places = self.places(word).into_iter().map(|place| start + place);
            let at = places.rfind(|&at| at > range.start && reach(at) + hyphen <= width)?;
            Some(Split { at, is_forced })
        })
    }

    /// The bytes of `word` before which it may be split.
    fn places(self, word: &str) -> Vec<usize> {
        if word.chars().count() < SHORTEST_WORD {
            return Vec::new();
        }
        let parts = hypher::hyphenate_bounded(word, self.0, SHORTEST_PART, SHORTEST_PART);
        let ends = parts.scan(0, |end, part| {
            *end += part.len();
            Some(*end)
        });
        ends.filter(|&end| end < word.len()).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::page::{Align, Color, Face, Length, Span, Style, Typesetter};

    fn lines(language: &str, text: &str, mm: f64) -> Vec<String> {
        let typesetter = Typesetter::default().hyphenating(language);
        let spans = [Span::new(
            text,
            Style::new(Face::Regular, Length::pt(10.0), Color::BLACK),
        )];
        let lines = typesetter.lines(&spans, Length::mm(mm), Align::Start);
        lines.iter().map(|line| line.text()).collect()
    }

    #[test]
    fn a_word_too_long_for_its_column_breaks_between_syllables() {
        let syllables = ["Schwie", "Schwierig", "Schwierigkeits"];
        for mm in 18..29 {
            let lines = lines("de", "Schwierigkeitsgrad", mm.into());
            let first = lines[0].strip_suffix('-').expect("a hyphen");
            assert!(syllables.contains(&first), "{lines:?}");
            assert_eq!(lines.concat().replace('-', ""), "Schwierigkeitsgrad");
        }
    }

    #[test]
    fn prose_is_split_to_fill_a_hole_but_a_name_is_not() {
        let prose = lines("es", "Es un rompecabezas que se hace con un lápiz", 28.0);
        assert!(
            prose[0].starts_with("Es un rompe") && prose[0].ends_with('-'),
            "{prose:?}"
        );
        assert_eq!(
            lines("es", "Ana Villavicencio", 24.0),
            ["Ana", "Villavicencio"]
        );
    }

    #[test]
    fn a_hyphen_is_only_ever_at_the_end_of_a_line() {
        let text = "Die Spielsteine überspringen gegnerische Spielsteine ausschließlich diagonal, niemals rückwärts.";
        for mm in 8..90 {
            let lines = lines("de", text, mm.into());
            let unsplit = |line: &String| line.strip_suffix('-').unwrap_or(line).replace(' ', "");
            assert_eq!(
                String::from_iter(lines.iter().map(unsplit)),
                text.replace(' ', ""),
                "{mm} mm"
            );
        }
    }
}
