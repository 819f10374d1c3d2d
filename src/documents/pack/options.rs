//! The flags that shape a pack's pages.

use super::card::{CardStyle, PER_PAGE};
use super::presenter::MoveCounts;

/// How puzzles and their answers are laid out.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Sheets and key")]
pub struct PackOptions {
    /// Puzzles to a page: 1, 2, 4, 6 or 9 [default: 4, or fewer where they would be cramped]
    #[arg(long, value_name = "N", value_parser = per_page)]
    pub per_page: Option<usize>,

    /// Where the answers go [default: separate; in a book, back]
    #[arg(long, value_enum, value_name = "WHERE", ignore_case = true)]
    pub key: Option<KeyPlace>,

    /// List the answers without their pictures, on far fewer pages
    #[arg(long)]
    pub compact_key: bool,

    /// Add hints that do not give the answers away: NAME-hints.pdf, or before a key at the back
    #[arg(long)]
    pub hints: bool,

    /// Do not say how many moves each puzzle takes
    #[arg(long)]
    pub hide_moves: bool,

    /// For printing on both sides: hints and a key at the back each start on a fresh sheet
    #[arg(long)]
    pub duplex: bool,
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
    pub fn key_place(&self) -> KeyPlace {
        self.key.unwrap_or(KeyPlace::Separate)
    }

    pub(super) fn card_style(&self) -> CardStyle {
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

/// Reads `--per-page`.
pub fn per_page(text: &str) -> Result<usize, &'static str> {
    let number = text
        .trim()
        .parse()
        .ok()
        .filter(|number| PER_PAGE.contains(number));
    number.ok_or("a page holds 1, 2, 4, 6 or 9 puzzles")
}
