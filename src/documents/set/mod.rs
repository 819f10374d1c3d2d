//! A whole set to give away: boards, pieces, a manual, cards, a box, and a page that explains them.

mod carton;
mod equipment;
mod needs;
mod options;
mod start;
#[cfg(test)]
mod tests;
mod wrapping;

use tera::context;

use self::carton::Slab;
use self::equipment::Equipment;
pub use self::options::SetOptions;
use super::board::{Poster, TilePlan};
use super::cards::{Cards, deck, references};
use super::manual::{Book, ManualOptions, manual};
use crate::page::{Document, Duplex, Frame};
use crate::press::{DocumentError, Press, Text};
use crate::prose::Chapter;
use crate::puzzles::Puzzle;
use crate::rules::{Family, Info};

/// The documents that a set's first page tells how to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetPart {
    Board,
    Pieces,
    Manual,
    Cards,
    Box,
}

impl SetPart {
    /// What follows NAME in its file's name.
    pub fn suffix(self) -> &'static str {
        match self {
            Self::Board => "-board",
            Self::Pieces => "-pieces",
            Self::Manual => "-manual",
            Self::Cards => "-cards",
            Self::Box => "-box",
        }
    }

    pub fn id(self) -> &'static str {
        &self.suffix()[1..]
    }
}

/// What every part of a set shares.
struct Gift {
    press: Press,
    title: Text,
    dedication: Text,
    games: Vec<&'static Info>,
    chapters: Vec<Chapter>,
    /// Whether boards and nets each go on one page of their own size, for a cutter.
    in_one_piece: bool,
}

/// A set that lacks only its puzzles, so that whatever can be refused is refused before they are sought.
pub struct GameSet {
    gift: Gift,
    equipment: Equipment,
    pieces: Vec<Frame>,
    manual: Document,
    references: Cards,
}

impl GameSet {
    /// `games` are in the catalogue's order, each once.
    pub fn new(
        press: &Press,
        games: &[&'static Info],
        options: &SetOptions,
        in_one_piece: bool,
    ) -> Result<Self, DocumentError> {
        let dedication = options.dedication.as_deref().unwrap_or_default().trim();
        press.check_text(dedication, "--dedication")?;
        let is_arcade = |game: &&Info| matches!(game.family, Family::Arcade | Family::Expansion);
        let book = match games.iter().filter(|game| is_arcade(game)).count() {
            0 => Book::Classics,
            arcade if arcade == games.len() => Book::Arcade,
            _ => Book::All,
        };
        let title = press.title(match (games, book) {
            ([only], _) => press.game_name(only),
            (_, Book::Arcade) => press.word("manual.arcade.title"),
            (_, Book::Classics | Book::All) => press.word("set.title"),
        });
        let chapters = games.iter().map(|game| Chapter::of_game(press, game, None));
        let gift = Gift {
            press: press.clone(),
            dedication: dedication.into(),
            games: games.to_vec(),
            chapters: chapters.collect::<Result<_, _>>()?,
            title,
            in_one_piece,
        };
        let equipment = Equipment::new(&gift, options)?;
        Ok(Self {
            pieces: equipment.piece_pages(&gift)?,
            manual: gift.booklet(book, options)?,
            references: references(press, games)?,
            equipment,
            gift,
        })
    }

    /// The first page, and then the rest. Some games have no `puzzles`.
    pub fn finish(
        self,
        puzzles: &[Puzzle],
    ) -> Result<(Document, Vec<(SetPart, Document)>), DocumentError> {
        let (gift, press) = (&self.gift, &self.gift.press);
        let deck = deck(press, puzzles)?;
        let cards = [&self.references, &deck];
        let tray = Slab::tray(press, self.manual.pages.len() / 2, &self.equipment, &cards);
        let document = |part: SetPart, duplex, pages| {
            let name = press.word(&format!("set.parts.{}", part.id()));
            let document = press.document(Text::dotted([gift.title.clone(), name]), pages)?;
            Ok::<_, DocumentError>((
                part,
                Document {
                    duplex: Some(duplex),
                    ..document
                },
            ))
        };
        let card_pages = cards.iter().flat_map(|cards| cards.pages()).collect();
        let mut documents = vec![
            document(
                SetPart::Board,
                Duplex::OneSided,
                self.equipment.board_pages.clone(),
            )?,
            document(SetPart::Pieces, Duplex::OneSided, self.pieces)?,
            (SetPart::Manual, self.manual),
            document(SetPart::Cards, Duplex::LongEdge, card_pages)?,
            document(SetPart::Box, Duplex::OneSided, gift.box_pages(tray)?)?,
        ];
        documents.retain(|(_, document)| !document.pages.is_empty());
        Ok((
            gift.start_here(&documents, &self.equipment, !puzzles.is_empty())?,
            documents,
        ))
    }
}

/// How many sheets of a booklet are folded at a time, unless it is all of them.
fn signature(booklet: &Document) -> Option<usize> {
    (booklet.pages.len() / 2 > ManualOptions::MOST_STAPLED).then_some(4)
}

impl Gift {
    /// Words that may depend on how many games there are.
    fn say(&self, key: &str) -> Text {
        self.press
            .say(key, &context! { count => &self.games.len() })
    }

    /// The short manual, in gatherings if it is too thick to staple.
    fn booklet(&self, book: Book, set: &SetOptions) -> Result<Document, DocumentError> {
        let mut options = ManualOptions {
            book: Some(book),
            dedication: set.dedication.clone(),
            short: true,
            booklet: true,
            boxed: !set.no_pieces,
            ..ManualOptions::default()
        };
        let ids = |games: &[&Info]| Vec::from_iter(games.iter().map(|game| game.id.to_owned()));
        if ids(&options.selection()?.1) != ids(&self.games) {
            options.games = ids(&self.games);
        }
        let press = self.press.titled(Some(&self.title));
        let booklet = manual(&press, &options)?;
        if signature(&booklet).is_none() {
            return Ok(booklet);
        }
        options.signature = signature(&booklet);
        manual(&press, &options)
    }

    /// Whichever of `posters` takes the fewest sheets. `what` names it in a refusal.
    fn sheets_of(&self, posters: &[Poster], what: &str) -> Result<Vec<Frame>, DocumentError> {
        if self.in_one_piece {
            return Ok(vec![posters[0].in_one_piece(|_| None)]);
        }
        let plan = TilePlan::fewest(posters).map_err(|problem| {
            let problem = format!("the {what} {problem}; use a smaller --disc or larger paper");
            DocumentError::option("disc", problem)
        })?;
        Ok(plan.pages())
    }
}
