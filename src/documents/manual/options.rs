//! Which manual to print, and how.

use clap::ArgGroup;
use clap::builder::RangedU64ValueParser;

use crate::documents::paperback::PaperbackOptions;
use crate::games::{self, CATALOGUE};
use crate::page::{Flip, Paper};
use crate::press::{DocumentError, Suggesting};
use crate::rules::{Family, Info};

/// The most sheets in a gathering.
const THICKEST_SIGNATURE: u64 = 20;

/// What `manual` prints.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(group = ArgGroup::new("folded").multiple(true).conflicts_with("trim"))]
pub struct ManualOptions {
    /// Which book [default: arcade, or whichever holds the --games]
    #[arg(value_enum, ignore_case = true)]
    pub book: Option<Book>,

    /// Only these games, such as roombas,vault; the contents and guide follow
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub games: Vec<String>,

    /// Words for the cover, such as "For Mia, with love from Grandad"
    #[arg(long, value_name = "TEXT")]
    pub dedication: Option<String>,

    /// Only the rules, a spread to a game: 24 pages for the ten games of the Arcade
    #[arg(long)]
    pub short: bool,

    /// Arrange the pages two to a side, to print on both sides, fold and staple
    #[arg(long, group = "folded")]
    pub booklet: bool,

    /// Make a booklet that is folded N sheets at a time, for a book too thick to staple
    #[arg(long, value_name = "N", group = "folded")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=THICKEST_SIGNATURE))]
    pub signature: Option<usize>,

    /// The paper that a booklet is printed on; each page is half of it [default: as --paper]
    #[arg(long, value_name = "PAPER", requires = "folded")]
    #[arg(value_parser = Suggesting::paper(), hide_possible_values = true)]
    pub sheet: Option<Paper>,

    /// How your printer turns a booklet's sheets over [default: short]
    #[arg(long, value_enum, ignore_case = true, requires = "folded")]
    pub flip: Option<Flip>,

    /// Whether it comes in a set, whose owner needs no board of their own.
    #[arg(skip)]
    pub boxed: bool,

    #[command(flatten)]
    pub paperback: PaperbackOptions,
}

/// The manuals.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Book {
    /// The Checkers Arcade: games for one checkers set
    Arcade,
    /// Strategy Games: classics from around the world
    Classics,
    /// Both in one volume
    All,
}

impl Book {
    pub fn id(self) -> &'static str {
        match self {
            Self::Arcade => "arcade",
            Self::Classics => "classics",
            Self::All => "all",
        }
    }

    pub(super) fn of(game: &Info) -> Self {
        match game.family {
            Family::Arcade | Family::Expansion => Self::Arcade,
            _ => Self::Classics,
        }
    }

    pub(super) fn holds(self, game: &Info) -> bool {
        self == Self::All || self == Self::of(game)
    }
}

impl ManualOptions {
    /// The most sheets that fold flat under a home stapler.
    pub const MOST_STAPLED: usize = 10;

    /// Whether the pages are arranged for folding.
    pub fn is_folded(&self) -> bool {
        self.booklet || self.signature.is_some()
    }

    /// The book and its games, in the catalogue's order.
    pub fn selection(&self) -> Result<(Book, Vec<&'static Info>), DocumentError> {
        let names = self
            .games
            .iter()
            .map(|name| name.trim())
            .filter(|name| !name.is_empty());
        let chosen = names
            .map(|name| self.find(name))
            .collect::<Result<Vec<_>, _>>()?;
        let holds_all = |book: &Book| chosen.iter().all(|game| book.holds(game));
        let book = self
            .book
            .or([Book::Arcade, Book::Classics].into_iter().find(holds_all))
            .unwrap_or(Book::All);
        if let Some(stray) = chosen.iter().find(|game| !book.holds(game)) {
            return Err(DocumentError::option(
                "games",
                format!(
                    "{} is not in the {} manual; use `manual {}` or `manual all`",
                    stray.name,
                    book.id(),
                    Book::of(stray).id()
                ),
            ));
        }
        let skips_expansions = self.short && book == Book::Arcade;
        let is_wanted = |game: &&Info| match chosen[..] {
            [] => book.holds(game) && !(skips_expansions && game.family == Family::Expansion),
            _ => chosen.iter().any(|one| one.id == game.id),
        };
        let mut games: Vec<_> = CATALOGUE.iter().copied().filter(is_wanted).collect();
        games.sort_by_key(|game| game.family);
        Ok((book, games))
    }

    /// Within the arcade, a classic's name means the arcade's own version of it, if there is one.
    fn find(&self, name: &str) -> Result<&'static Info, DocumentError> {
        let game = games::find(name)?;
        let in_arcade = self.book.is_none_or(|book| book == Book::Arcade);
        let adapted = games::find(&format!("Checkers {}", game.name)).ok();
        Ok(adapted.filter(|_| in_arcade).unwrap_or(game))
    }
}
