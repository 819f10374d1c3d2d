//! Lays out a few puzzles before the search for them all, so that a refusal comes before the work.

use super::book;
use super::edition::Edition;
use super::options::{KeyPlace, PackOptions};
use super::trim::Trim;
use crate::present::Printer;
use crate::press::{DocumentError, Press};
use crate::puzzles::{Level, Pack, Puzzle, Request};

/// How many of a game's puzzles show what its shapes and its answers are like.
const SAMPLE: usize = 20;
/// How far an estimate of a book's length must lie outside the limits to be believed.
const TOLERANCE: f64 = 1.15;

impl PackOptions {
    /// Refuses what will not print, at a small part of the cost of finding `request`'s puzzles.
    /// What this lets through, [`Edition::new`] may still refuse by a narrow margin.
    pub fn check(&self, press: &Press, request: &Request) -> Result<(), DocumentError> {
        self.check_count(request.count)?;
        let Some(pack) = stand_ins(press, request)? else {
            return Ok(());
        };
        let Some(trim) = self.book else {
            let sheets = Self {
                key: Some(KeyPlace::None),
                hints: false,
                ..self.clone()
            };
            return Edition::new(press, &pack, &sheets).map(drop);
        };
        let pack = Pack {
            author: self.author.clone(),
            ..pack
        };
        book::length(press, &pack, self, trim)?;
        match self.estimated_length(press, request, trim)? {
            Some(pages) if !is_near(pages, trim) => {
                book::check_length(pages, "will come to about", request.count, self, trim)
            }
            _ => Ok(()),
        }
    }

    /// The length of a book in which the request's first few puzzles are repeated to its count,
    /// if that count is anywhere near the limits.
    fn estimated_length(
        &self,
        press: &Press,
        request: &Request,
        trim: Trim,
    ) -> Result<Option<usize>, DocumentError> {
        let (count, games) = (request.count, request.games.len());
        let (fewest, most) = trim.pages().into_inner();
        let sample = match count {
            _ if count < fewest * 2 => Level::ALL.len() * games,
            _ if count > most / 4 => SAMPLE.max(count / SAMPLE).max(Level::ALL.len() * games),
            _ => return Ok(None),
        };
        let sample = found(Request {
            count: sample.min(count),
            ..request.clone()
        });
        let repeated = (0..count).filter_map(|place| sample.get(place * sample.len() / count));
        let pack = numbered(request.seed, repeated.cloned());
        pack.map(|pack| book::length(press, &pack, self, trim))
            .transpose()
    }
}

fn is_near(pages: usize, trim: Trim) -> bool {
    let (fewest, most) = trim.pages().into_inner();
    (fewest as f64 / TOLERANCE..=most as f64 * TOLERANCE).contains(&(pages as f64))
}

/// Quickly found puzzles that need the same room as the request's: one for a beginner where the
/// board never changes, and otherwise the first that the request will find.
pub fn stand_ins(press: &Press, request: &Request) -> Result<Option<Pack>, DocumentError> {
    let mut puzzles = Vec::new();
    for game in &request.games {
        let few = if Printer::new(press, game)?.presenter.shapes_vary() {
            let count = SAMPLE.min(request.count / request.games.len());
            Request {
                games: vec![game.clone()],
                count,
                ..request.clone()
            }
        } else {
            Request {
                levels: vec![Level::Beginner],
                ..Request::new(game.clone(), 1, 0)
            }
        };
        puzzles.extend(found(few));
    }
    Ok(numbered(request.seed, puzzles))
}

/// A request that cannot be met gives nothing here: the search itself will say why.
fn found(request: Request) -> Vec<Puzzle> {
    (request.generate_up_to(&|_| ())).map_or(Vec::new(), |pack| pack.puzzles)
}

fn numbered(seed: u64, puzzles: impl IntoIterator<Item = Puzzle>) -> Option<Pack> {
    let puzzles = (1..)
        .zip(puzzles)
        .map(|(number, puzzle)| Puzzle { number, ..puzzle });
    Some(Pack::new(seed, puzzles.collect())).filter(|pack| !pack.puzzles.is_empty())
}
