//! Choosing from a large file by what it says of each position.

use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

/// The default admits everything.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// A position must have them all.
    pub tags: Vec<String>,
    pub ratings: Option<Ratings>,
}

impl Filter {
    /// Each of `lists` holds any number of tags.
    pub(super) fn admits(&self, lists: &[&str], rating: Option<u32>) -> bool {
        let is_within =
            |Ratings(least, most)| rating.is_some_and(|rating| (least..=most).contains(&rating));
        let is_given = |wanted: &String| {
            let mut tags = lists.iter().flat_map(|list| list.split(is_between_tags));
            tags.any(|tag| tag.eq_ignore_ascii_case(wanted.trim()))
        };
        self.ratings.is_none_or(is_within) && self.tags.iter().all(is_given)
    }
}

fn is_between_tags(c: char) -> bool {
    !c.is_alphanumeric() && c != '_' && c != '-'
}

/// Written `1200..1600`, `..1000` or `2000..`, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ratings(u32, u32);

impl FromStr for Ratings {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const FORM: &str = "write a range of ratings, such as 1200..1600, ..1000 or 2000..";
        let mut splits = ["..=", "..", "-", "–"].into_iter();
        let (least, most) = splits.find_map(|dots| text.split_once(dots)).ok_or(FORM)?;
        let number = |text: &str, open| match text.trim() {
            "" => Ok(open),
            digits => digits.parse().map_err(|_| FORM),
        };
        match (number(least, 0)?, number(most, u32::MAX)?) {
            (least, most) if least > most => {
                Err(format!("the range runs backwards: write {most}..{least}"))
            }
            (least, most) => Ok(Self(least, most)),
        }
    }
}

/// A rating, which a spreadsheet may have written as `1,450`, `1450.00` or `1.45E+03`.
pub(super) fn rating(text: &str) -> Option<u32> {
    text.parse().ok().or_else(|| {
        let text = String::from_iter(text.nfkc().filter(|&c| c != ' ' && c != '\''));
        let ungrouped = match text.split_once(['.', ',']) {
            Some((thousands, rest)) if thousands.len() == 1 && !rest.contains(['e', 'E']) => {
                format!("{thousands}{rest}")
            }
            _ => text,
        };
        let number: f64 = ungrouped.replace(',', ".").parse().ok()?;
        (0.0..10_000.0)
            .contains(&number)
            .then(|| number.round() as u32)
    })
}
