//! The sizes and limits of print-on-demand books. The figures are Amazon KDP's.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::page::{Length, Margins, Paper};

/// The size of a book's pages.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trim {
    name: &'static str,
    pub paper: Paper,
    most_pages: usize,
}

const TRIMS: [Trim; 4] = [
    Trim {
        name: "6x9",
        paper: Paper::inches(6.0, 9.0),
        most_pages: 828,
    },
    Trim {
        name: "7x10",
        paper: Paper::inches(7.0, 10.0),
        most_pages: 828,
    },
    Trim {
        name: "8x10",
        paper: Paper::inches(8.0, 10.0),
        most_pages: 828,
    },
    Trim {
        name: "8.5x11",
        paper: Paper::inches(8.5, 11.0),
        most_pages: 590,
    },
];

/// The least inside margin, measured to the ink, for a book of so many pages.
fn gutter(pages: usize) -> Length {
    Length::inch(match pages {
        0..=150 => 0.375,
        151..=300 => 0.5,
        301..=500 => 0.625,
        501..=700 => 0.75,
        _ => 0.875,
    })
}

impl Trim {
    pub fn names() -> impl Iterator<Item = &'static str> {
        TRIMS.iter().map(|trim| trim.name)
    }

    /// The margins of a book of so many pages, none of them less than `least`.
    ///
    /// The outside margin gives what the inside takes, so a page holds the same in a book of any
    /// length, and the margins can be chosen once the pages have been counted.
    pub fn margins(pages: usize, least: Length) -> Margins {
        let inside = |pages| (gutter(pages) + Length::inch(0.125)).max(least);
        let both = inside(usize::MAX) + least.max(Length::inch(0.3));
        Margins {
            top: least.max(Length::inch(0.55)),
            bottom: least.max(Length::inch(0.45)),
            inner: inside(pages),
            outer: both - inside(pages),
        }
    }

    /// Type grows with the page, but far less.
    pub fn type_scale(self) -> f64 {
        libm::pow(self.paper.size().width / Length::inch(6.0), 0.3)
    }

    /// The usual number of puzzles to a page.
    pub fn per_page(self) -> usize {
        if self.paper.size().width < Length::inch(7.5) {
            2
        } else {
            4
        }
    }

    /// How many pages a book of this size may have.
    pub fn pages(self) -> RangeInclusive<usize> {
        24..=self.most_pages
    }
}

impl fmt::Display for Trim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl FromStr for Trim {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text
            .to_lowercase()
            .replace(char::is_whitespace, "")
            .replace('×', "x");
        let name = text.trim_end_matches("in");
        (TRIMS.into_iter().find(|trim| trim.name == name))
            .ok_or("a book's trim is 6x9, 7x10, 8x10 or 8.5x11, in inches")
    }
}
