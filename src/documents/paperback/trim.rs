//! The sizes and limits of print-on-demand books. The figures are Amazon KDP's.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::page::{Length, Margins, Paper, Size};

/// The size of a book's pages.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trim(pub Paper);

/// The printer's own trims, and the most pages that each may have on white and on cream.
const STANDARD: [(&str, [usize; 2]); 16] = [
    ("5x8", [828, 776]),
    ("5.06x7.81", [828, 776]),
    ("5.25x8", [828, 776]),
    ("5.5x8.5", [828, 776]),
    ("6x9", [828, 776]),
    ("6.14x9.21", [828, 776]),
    ("6.69x9.61", [828, 776]),
    ("7x10", [828, 776]),
    ("7.44x9.69", [828, 776]),
    ("7.5x9.25", [828, 776]),
    ("8x10", [828, 776]),
    ("8.25x6", [800, 750]),
    ("8.25x8.25", [800, 750]),
    ("8.27x11.69", [780, 730]),
    ("8.5x8.5", STRICTEST),
    ("8.5x11", STRICTEST),
];
const STRICTEST: [usize; 2] = [590, 550];

const SMALLEST: Paper = Paper::inches(4.0, 6.0);
const LARGEST: Paper = Paper::inches(8.5, 11.69);

/// The paper inside a book.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Stock {
    /// Black ink on white paper
    #[default]
    White,
    /// Black ink on cream paper, which is thicker
    Cream,
    /// Standard colour on white paper
    #[value(alias = "colour")]
    Color,
}

/// A trim on a stock.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    pub trim: Trim,
    pub stock: Stock,
}

impl Format {
    /// How many pages a book may have. A trim of the user's own has the limits of the first
    /// standard one that it can be cut from.
    pub fn pages(self) -> RangeInclusive<usize> {
        let holds = |name: &str| {
            name.parse()
                .is_ok_and(|Trim(paper)| is_within(self.trim.0, paper))
        };
        let standard = STANDARD.iter().find(|(name, _)| *name == self.trim.name());
        let [white, cream] = (standard.or_else(|| STANDARD.iter().find(|(name, _)| holds(name))))
            .map_or(STRICTEST, |&(_, most)| most);
        match self.stock {
            Stock::White => 24..=white,
            Stock::Cream => 24..=cream,
            Stock::Color => 72..=600,
        }
    }

    pub fn spine(self, pages: usize) -> Length {
        let page = match self.stock {
            Stock::White | Stock::Color => 0.002252,
            Stock::Cream => 0.0025,
        };
        Length::inch(page * pages as f64)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stock = match self.stock {
            Stock::White => "on white paper",
            Stock::Cream => "on cream paper",
            Stock::Color => "in colour",
        };
        write!(f, "{} inches {stock}", self.trim.name())
    }
}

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

/// To the hundredth of an inch, as printers give trims.
fn is_within(inner: Paper, outer: Paper) -> bool {
    let (Size { width, height }, slack) = (outer.size(), Length::inch(0.005));
    inner.size().fits(Size::new(width + slack, height + slack))
}

impl Trim {
    pub fn names() -> impl Iterator<Item = &'static str> {
        STANDARD.iter().map(|&(name, _)| name)
    }

    /// In inches, as in `5.5x8.5`.
    fn name(self) -> String {
        let inches = |side: Length| (side.to_inches() * 100.0).round() / 100.0;
        let Size { width, height } = self.0.size();
        format!("{}x{}", inches(width), inches(height))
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
        let Size { width, height } = self.0.size();
        libm::pow(width.min(height) / Length::inch(6.0), 0.3).max(0.95)
    }

    /// The usual number of puzzles to a page.
    pub fn per_page(self) -> usize {
        if self.0.size().width < Length::inch(7.5) {
            2
        } else {
            4
        }
    }
}

impl FromStr for Trim {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.replace(char::is_whitespace, "");
        let paper = text.parse().or_else(|_| format!("{text}in").parse());
        let is_printable = |&paper: &Paper| is_within(SMALLEST, paper) && is_within(paper, LARGEST);
        paper.ok().filter(is_printable).map(Self).ok_or(
            "a book's trim is its width by its height, from 4x6 to 8.5x11.69 inches, \
             such as 6x9, 148x210mm or a4",
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn format(trim: &str, stock: Stock) -> Format {
        let trim = trim.parse().unwrap();
        Format { trim, stock }
    }

    #[test]
    fn a_trim_is_read_however_it_is_typed() {
        for text in ["6x9", "6 X 9", "6×9in", "6in x 9in", "152.4x228.6mm"] {
            assert_eq!(text.parse().map(Trim::name), Ok("6x9".into()), "{text}");
        }
        for text in ["4x6", "8.5x11.69", "A4", "a5"] {
            assert!(text.parse::<Trim>().is_ok(), "{text}");
        }
        for text in [
            "3.99x6", "4x5.9", "8.6x11", "8.5x11.8", "9x6", "a3", "6", "",
        ] {
            assert!(text.parse::<Trim>().is_err(), "{text}");
        }
    }

    #[test]
    fn page_limits_follow_the_trim_and_the_stock() {
        for (trim, white, cream) in [
            ("4x6", 828, 776),
            ("8x10", 828, 776),
            ("8.25x6", 800, 750),
            ("a4", 780, 730),
            ("8.5x8.5", 590, 550),
            ("8.5x11.69", 590, 550),
        ] {
            assert_eq!(format(trim, Stock::White).pages(), 24..=white, "{trim}");
            assert_eq!(format(trim, Stock::Cream).pages(), 24..=cream, "{trim}");
            assert_eq!(format(trim, Stock::Color).pages(), 72..=600, "{trim}");
        }
    }
}
