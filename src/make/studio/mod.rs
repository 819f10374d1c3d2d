//! What the studio asks of the core besides files: previews, a class list to correct, and puzzles
//! to play. It speaks JSON, whose shapes `web/src/core` gives, and is no part of the library's promise.

mod class_list;
mod order;
mod play;
#[cfg(test)]
mod tests;
mod words;

use serde_json::{Value, json};

pub use self::class_list::{class_file, read_class};
pub use self::order::Order;
use self::play::Player;
use super::commands::{PageCommand, games, licenses};
use super::output::{Part, Printout};
use super::page_setup::{local_paper, open_press};
use super::recall::Recall;
use super::run::Run;
use super::{Error, ErrorKind, File, Host, Made, Memory, Result, describe, search, setup};
use crate::art::View;
use crate::export;
use crate::games::GameOptions;
use crate::page::{Document, Frame, Size};
use crate::present::card_places;
use crate::press::PageOptions;

/// Keeps the last pages and puzzles, so that turning a page or changing its paper is quick.
#[derive(Default)]
pub struct Studio {
    recall: Recall,
    printout: Printout,
}

impl Studio {
    /// Lays out an order's pages, and says what there is to look at.
    pub fn open(&mut self, order: &Order, host: &dyn Host) -> Result<Value> {
        self.printout = Printout::default();
        let (printer, mut made) = (order.request.parse::<PageCommand>()?, Made::default());
        let mut run = Run::new(host, &mut made);
        run.recall = Some(&mut self.recall);
        self.printout = printer.printable().lay_out(&mut run)?;
        self.recall.forget_unused();

        let documents = self.printout.all().map(|(week, part, document)| {
            let part = match part {
                Part::Main => "main",
                Part::Hints => "hints",
                Part::Key => "key",
                Part::Teacher => "teacher",
                Part::Cover => "cover",
                Part::Overview => "overview",
                Part::Slides => "slides",
                Part::Set(part) => part.id(),
            };
            json!({"week": week, "part": part, "title": document.title, "pages": document.pages.len()})
        });
        let puzzles = self
            .printout
            .puzzles
            .iter()
            .enumerate()
            .map(|(place, puzzle)| {
                json!({
                    "number": puzzle.number,
                    "formerNumber": self.printout.former_numbers.get(place),
                    "game": puzzle.game.info().id,
                    "level": puzzle.level.name(),
                })
            });
        Ok(json!({
            "name": self.printout.name,
            "documents": Value::from_iter(documents),
            "remarks": made.notes,
            "notes": self.printout.all_notes(),
            "puzzles": Value::from_iter(puzzles),
        }))
    }

    /// A page of the order that is open, as SVG.
    pub fn page(&self, document: usize, page: usize) -> Result<String> {
        let (document, page) = self.find(document, page)?;
        let picture = svg(page, &document.title, &document.language);
        self.printout.check()?;
        picture
    }

    /// The words on that page and the descriptions of its figures, for a screen reader.
    pub fn page_text(&self, document: usize, page: usize) -> Result<String> {
        let page = self.find(document, page)?.1.drawn();
        Ok(page.map_err(export::ExportError::from)?.reading())
    }

    /// Where each puzzle's card is on that page, in shares of its width and height.
    pub fn page_cards(&self, document: usize, page: usize) -> Result<Value> {
        let (_, page) = self.find(document, page)?;
        let cards = card_places(page).into_iter().map(|(number, place)| {
            json!({
                "number": number,
                "x": place.left() / page.width(),
                "y": place.top() / page.height(),
                "width": place.size.width / page.width(),
                "height": place.size.height / page.height(),
            })
        });
        Ok(cards.collect())
    }

    /// The files that the command line would write.
    pub fn make(&mut self, order: &Order, host: &dyn Host) -> Result<Made> {
        let (request, mut made) = (order.request.build()?, Made::default());
        let mut run = Run::new(host, &mut made);
        run.recall = Some(&mut self.recall);
        request.0.run(&mut run).map(|()| made)
    }

    /// A puzzle of the order that is open, after the solver's `own` moves.
    pub fn play(&self, puzzle: usize, own: &[String]) -> Result<Value> {
        self.player(puzzle)?.after(own)
    }

    /// That puzzle's proved answer, a picture to each move.
    pub fn answer(&self, puzzle: usize) -> Result<Value> {
        self.player(puzzle)?.answer()
    }

    fn find(&self, document: usize, page: usize) -> Result<(&Document, &Frame)> {
        let document = self.printout.all().nth(document);
        let found = document.and_then(|(.., document)| Some((document, document.pages.get(page)?)));
        found.ok_or_else(|| not_open("page"))
    }

    fn player(&self, puzzle: usize) -> Result<Player<'_>> {
        let found = self
            .printout
            .presses
            .first()
            .zip(self.printout.puzzles.get(puzzle));
        let (press, puzzle) = found.ok_or_else(|| not_open("puzzle"))?;
        Player::new(press, puzzle)
    }
}

/// The commands with their options, the games, the languages, the usual paper and the licences.
pub fn describe(host: &dyn Host) -> Value {
    json!({
        "commands": describe::commands(),
        "games": games::catalogue(),
        "languages": words::languages().expect("the built-in templates are tested"),
        "paper": local_paper(host).to_string().to_lowercase(),
        "licenses": licenses::TEXT,
    })
}

/// A seed for the order to carry, so that its puzzles stay the same.
pub fn new_seed(host: &dyn Host) -> Result<String> {
    Ok(search::draw_seed(host)?.to_string())
}

/// A game set up to play, as SVG.
pub fn game_picture(name: &str) -> Result<String> {
    let (game, _) = setup::open(name, &GameOptions::default())?;
    let press = open_press(&PageOptions::default(), &Memory::new())?;
    let start = game.begin(None)?.diagram();
    let picture = press.artist.fit(&start, View::BARE, Size::mm(80.0, 80.0));
    svg(&picture, &press.game_name(game.info()).to_string(), "en")
}

/// An error's kind, place and way out.
pub fn failure(error: &Error) -> Value {
    let kind = match error.kind() {
        ErrorKind::Usage => "usage",
        ErrorKind::Input => "input",
        ErrorKind::Search => "search",
        ErrorKind::Output => "output",
        ErrorKind::Internal => "internal",
    };
    json!({
        "kind": kind,
        "problem": error.problem(),
        "wayOut": error.way_out(),
        "option": error.option(),
        "file": error.file(),
        "line": error.line(),
    })
}

/// A file's name without its folder.
pub fn file_name(file: &File) -> String {
    file.path
        .file_name()
        .unwrap_or_default()
        .display()
        .to_string()
}

/// Reads JSON that the studio sent.
pub fn read_json<T: serde::de::DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|cause| Error::new(ErrorKind::Internal, cause))
}

fn svg(frame: &Frame, title: &str, language: &str) -> Result<String> {
    let bytes = export::svg(frame, title, language)?;
    Ok(String::from_utf8(bytes).expect("an SVG is text"))
}

fn not_open(what: &str) -> Error {
    Error::new(ErrorKind::Internal, format!("that {what} is not open"))
}
