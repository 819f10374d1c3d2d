//! The flags that make a document a book.

use std::path::PathBuf;

use clap::ValueHint;

use super::isbn::Isbn;
use super::trim::{Format, Stock, Trim};
use crate::page::Length;
use crate::press::{DocumentError, Press, Suggesting};
use crate::prose::Prose;

/// Heads the options that mean nothing without `--book`.
pub const BOOK_HEADING: &str = "Book";

const LONGEST_BLURB: usize = 1500;

/// How a document is made into a print-on-demand book.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = BOOK_HEADING)]
pub struct PaperbackOptions {
    /// Make a print-on-demand book at this trim in inches: 6x9, 8.5x11, or any from 4x6 to 8.5x11.69
    #[arg(
        long = "book",
        value_name = "TRIM",
        conflicts_with = "paper",
        hide_possible_values = true
    )]
    #[arg(value_parser = Suggesting::new(Trim::names(), |text| Ok(text.parse::<Trim>()?)))]
    pub trim: Option<Trim>,

    /// The book's paper, which decides its page limits and its spine [default: white]
    #[arg(long, value_enum, ignore_case = true, requires = "trim")]
    pub stock: Option<Stock>,

    /// Add NAME-cover.pdf: back, spine and front in one piece, with bleed
    #[arg(long, requires = "trim")]
    pub cover: bool,

    /// The spine's width, if your printer gives its own, such as 0.42in [default: by pages and stock]
    #[arg(long, value_name = "LENGTH", requires = "cover", value_parser = spine)]
    pub spine: Option<Length>,

    /// Your words for the back cover
    #[arg(long, value_name = "TEXT", requires = "cover")]
    pub blurb: Option<String>,

    /// The line under the book's title
    #[arg(long, value_name = "TEXT", requires = "trim")]
    pub subtitle: Option<String>,

    /// The name on the cover and the title page
    #[arg(long, value_name = "NAME", requires = "trim")]
    pub author: Option<String>,

    /// The year and the owner, such as "2027 Ann Lee" [default: the author]
    #[arg(long, value_name = "TEXT", requires = "trim")]
    pub copyright: Option<String>,

    /// The number for the copyright page, such as 978-0-306-40615-7
    #[arg(long, value_name = "ISBN", requires = "trim")]
    pub isbn: Option<Isbn>,

    /// Pages of your own to open the book, such as a foreword; repeat for several
    #[arg(long, value_name = "FILE.md", value_hint = ValueHint::FilePath, requires = "trim")]
    pub front: Vec<PathBuf>,

    /// Pages of your own to close it, such as "About the author"; repeat for several
    #[arg(long, value_name = "FILE.md", value_hint = ValueHint::FilePath, requires = "trim")]
    pub back: Vec<PathBuf>,

    #[arg(skip)]
    pub own_pages: OwnPages,
}

/// What the files of `--front` and `--back` say, once they have been read.
#[derive(Debug, Clone, Default)]
pub struct OwnPages {
    pub front: Vec<Prose>,
    pub back: Vec<Prose>,
}

impl PaperbackOptions {
    /// `None` unless a book is asked for.
    pub fn format(&self) -> Option<Format> {
        let stock = self.stock.unwrap_or_default();
        self.trim.map(|trim| Format { trim, stock })
    }

    /// Refuses words that cannot be printed.
    pub fn check(&self, press: &Press) -> Result<(), DocumentError> {
        let texts = [
            (&self.author, "--author"),
            (&self.subtitle, "--subtitle"),
            (&self.copyright, "--copyright"),
        ];
        for (text, origin) in texts {
            press.check_text(text.as_deref().unwrap_or_default(), origin)?;
        }
        let blurb = self.blurb.as_deref().unwrap_or_default();
        if blurb.chars().count() > LONGEST_BLURB {
            let problem = format!("--blurb is longer than {LONGEST_BLURB} characters; shorten it");
            return Err(DocumentError::option("blurb", problem));
        }
        let origin = "--blurb".to_owned();
        (press.typesetter.check(blurb))
            .map_err(|missing| DocumentError::Unprintable { origin, missing })
    }
}

fn spine(text: &str) -> Result<Length, String> {
    let width = text.parse::<Length>().map_err(|cause| cause.to_string())?;
    (width > Length::ZERO && width.fits(Length::inch(3.0)))
        .then_some(width)
        .ok_or_else(|| "a spine is more than nothing and at most 3in wide; check the unit".into())
}
