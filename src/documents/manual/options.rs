//! Which manual to print, and how.

use crate::games::{self, CATALOGUE};
use crate::page::{Flip, Paper};
use crate::press::{DocumentError, Suggesting};
use crate::rules::{Family, Info};

/// What `manual` prints.
#[derive(Debug, Clone, Default, clap::Args)]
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

    /// Arrange the pages two to a side, to print on both sides, fold and staple
    #[arg(long)]
    pub booklet: bool,

    /// The paper that a booklet is printed on; each page is half of it [default: as --paper]
    #[arg(long, value_name = "PAPER", requires = "booklet")]
    #[arg(value_parser = Suggesting::paper(), hide_possible_values = true)]
    pub sheet: Option<Paper>,

    /// How your printer turns a booklet's sheets over [default: short]
    #[arg(long, value_enum, ignore_case = true, requires = "booklet")]
    pub flip: Option<Flip>,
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
        let is_wanted = |game: &&Info| {
            book.holds(game) && (chosen.is_empty() || chosen.iter().any(|one| one.id == game.id))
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
