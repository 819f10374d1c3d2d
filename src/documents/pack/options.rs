//! The flags that shape a pack's pages.

use crate::documents::paperback::{BOOK_HEADING, PaperbackOptions};
use crate::present::{CardStyle, KeyStyle, MOST_BY_DEFAULT, MoveCounts, PER_PAGE};
use crate::press::{DocumentError, Suggesting};

const MOST_ON_SLIDES: usize = 200;

/// How puzzles and their answers are laid out.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Sheets and key")]
pub struct PackOptions {
    /// Puzzles to a page [default: 4, or fewer where they would be cramped]
    #[arg(long, value_name = "N", value_parser = per_page_choices())]
    pub per_page: Option<usize>,

    /// Where the answers go [default: separate; in a book, back]
    #[arg(long, value_enum, value_name = "WHERE", ignore_case = true)]
    pub key: Option<KeyPlace>,

    /// How much the key shows of each answer [default: full; in a book, small]
    #[arg(long, value_enum, value_name = "STYLE", ignore_case = true)]
    pub key_style: Option<KeyStyle>,

    /// The same as --key-style list
    #[arg(long, conflicts_with = "key_style")]
    pub compact_key: bool,

    /// Add hints that do not give the answers away: NAME-hints.pdf, or before a key at the back
    #[arg(long)]
    pub hints: bool,

    /// Do not say how many moves each puzzle takes
    #[arg(long)]
    pub hide_moves: bool,

    /// For printing on both sides: hints and a key at the back each start on a fresh sheet
    #[arg(long, conflicts_with = "trim")]
    pub duplex: bool,

    /// Add slides for a screen, with each answer shown move by move: NAME-slides.pdf
    #[arg(long)]
    pub slides: bool,

    #[command(flatten)]
    pub paperback: PaperbackOptions,

    /// Words for a page of their own, such as "For Mia"
    #[arg(long, value_name = "TEXT", requires = "trim", help_heading = BOOK_HEADING)]
    pub dedication: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum KeyPlace {
    /// In a file of their own, NAME-key.pdf
    Separate,
    /// After the puzzles, in the same file
    Back,
    /// Nowhere; `boardpress print` can make the key later from the pack file
    None,
}

impl PackOptions {
    pub fn is_book(&self) -> bool {
        self.paperback.trim.is_some()
    }

    pub fn key_style(&self) -> KeyStyle {
        self.key_style
            .unwrap_or(match (self.compact_key, self.is_book()) {
                (true, _) => KeyStyle::List,
                (false, true) => KeyStyle::Small,
                (false, false) => KeyStyle::Full,
            })
    }

    pub fn key_place(&self) -> KeyPlace {
        let usual = if self.is_book() {
            KeyPlace::Back
        } else {
            KeyPlace::Separate
        };
        self.key.unwrap_or(usual)
    }

    /// Refuses what can be seen to fail from the options and the `count` of puzzles alone.
    pub fn check_count(&self, count: usize) -> Result<(), DocumentError> {
        if self.slides && count > MOST_ON_SLIDES {
            let problem = format!(
                "slides show at most {MOST_ON_SLIDES} puzzles; make the pack without --slides, \
                 then choose some with `print --pick 1-{MOST_ON_SLIDES} --slides`"
            );
            return Err(DocumentError::option("slides", problem));
        }
        let Some(format) = self.paperback.format() else {
            return Ok(());
        };
        let (per_page, most) = (
            self.per_page.unwrap_or(MOST_BY_DEFAULT),
            *format.pages().end(),
        );
        let (option, problem) = if self.key_place() == KeyPlace::Separate {
            ("key", "a book is one file, with its answers at the back; leave out --key, or use --key none".into())
        } else if count > per_page * most {
            (
                "count",
                format!(
                    "{count} puzzles at {per_page} to a page need more than the {most} pages that a book of \
                 {format} may have; use a lower --count or a higher --per-page, or make several volumes \
                 with --exclude"
                ),
            )
        } else {
            return Ok(());
        };
        Err(DocumentError::option(option, problem))
    }

    pub fn card_style(&self) -> CardStyle {
        let counts = if self.hide_moves {
            MoveCounts::Hidden
        } else {
            MoveCounts::Shown
        };
        CardStyle {
            counts,
            hide_level: false,
        }
    }
}

pub fn per_page_choices() -> Suggesting<usize> {
    Suggesting::new(PER_PAGE, |text| Ok(per_page(text)?))
}

/// Reads `--per-page`.
pub fn per_page(text: &str) -> Result<usize, &'static str> {
    let number = text
        .trim()
        .parse()
        .ok()
        .filter(|number| PER_PAGE.contains(number));
    number.ok_or("a page holds 1, 2, 4, 6 or 9 puzzles")
}
