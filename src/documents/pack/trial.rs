//! Lays out a few puzzles before the search for them all, so that a refusal comes before the work.

use super::book;
use super::edition::Edition;
use super::options::{KeyPlace, PackOptions};
use crate::documents::paperback::Format;
use crate::present::Printer;
use crate::press::{DocumentError, Press};
use crate::puzzles::{Answers, Key, KindId, Level, Pack, Puzzle, PuzzleRequest, Seed, Task};

/// How many of a game's puzzles show what its shapes and its answers are like.
const SAMPLE: usize = 20;
/// How far an estimate of a book's length must lie outside the limits to be believed.
const TOLERANCE: f64 = 1.15;

impl PackOptions {
    /// Refuses what will not print, at a small part of the cost of finding `request`'s puzzles.
    /// What this lets through, [`Edition::new`] may still refuse by a narrow margin.
    pub fn check(&self, press: &Press, request: &PuzzleRequest) -> Result<(), DocumentError> {
        self.check_count(request.count)?;
        self.paperback.check(press)?;
        press.check_text(
            self.dedication.as_deref().unwrap_or_default(),
            "--dedication",
        )?;
        let sheets = Self {
            key: Some(KeyPlace::None),
            hints: false,
            slides: false,
            ..self.clone()
        };
        let Some(format) = self.paperback.format() else {
            let pack = stand_ins(press, request)?;
            return pack.map_or(Ok(()), |pack| Edition::new(press, &pack, &sheets).map(drop));
        };
        if (self.per_page.is_some() || self.paperback.cover)
            && let Some(mut pack) = stand_ins(press, request)?
        {
            pack.author.clone_from(&self.paperback.author);
            book::length(press, &pack, &sheets, format)?;
        }
        match self.estimated_length(press, request, format)? {
            Some(pages) if !is_near(pages, format) => {
                book::check_length(pages, "will come to about", request.count, self, format)
            }
            _ => Ok(()),
        }
    }

    /// The length of a book in which the request's first few puzzles are repeated to its count,
    /// if that count is anywhere near the limits.
    fn estimated_length(
        &self,
        press: &Press,
        request: &PuzzleRequest,
        format: Format,
    ) -> Result<Option<usize>, DocumentError> {
        let (count, games) = (request.count, request.games.len());
        let (fewest, most) = format.pages().into_inner();
        let sample = match count {
            _ if count < fewest * 2 => Level::ALL.len() * games,
            _ if count > most / 4 => SAMPLE.max(count / SAMPLE).max(Level::ALL.len() * games),
            _ => return Ok(None),
        };
        let sample = found(PuzzleRequest {
            count: sample.min(count),
            ..request.clone()
        });
        let repeated = (0..count).filter_map(|place| sample.get(place * sample.len() / count));
        let pack = numbered(&request.seed, repeated.cloned());
        pack.map(|pack| book::length(press, &pack, self, format))
            .transpose()
    }
}

fn is_near(pages: usize, format: Format) -> bool {
    let (fewest, most) = format.pages().into_inner();
    (fewest as f64 / TOLERANCE..=most as f64 * TOLERANCE).contains(&(pages as f64))
}

/// Puzzles that cost next to nothing and need no more room than the request's. Their keys may be false.
pub fn stand_ins(press: &Press, request: &PuzzleRequest) -> Result<Option<Pack>, DocumentError> {
    let mut puzzles = Vec::new();
    for game in &request.games {
        let (games, level) = (vec![game.clone()], Level::Beginner);
        if game.kind_id == KindId::ForcedWin && game.task() != Task::Home {
            // Even the easiest forced win can take a second to find, and any position has its board.
            let rules = game.open()?;
            let start = rules.begin(None)?;
            let solution = start.move_names()[..1].to_vec();
            let answers = Answers::WinningMoves(solution.clone());
            let key = Key {
                solution,
                answers,
                replies: Vec::new(),
            };
            puzzles.push(Puzzle {
                number: 0,
                game: game.clone(),
                position: start.notation(),
                level,
                key,
                credit: Default::default(),
            });
        } else if Printer::new(press, game)?.presenter.shapes_vary() {
            // These are the first that the search itself will find.
            let count = SAMPLE.min(request.count / request.games.len());
            puzzles.extend(found(PuzzleRequest {
                games,
                count,
                ..request.clone()
            }));
        } else {
            puzzles.extend(found(PuzzleRequest {
                levels: vec![level],
                ..PuzzleRequest::new(game.clone(), 1, 0)
            }));
        }
    }
    Ok(numbered(&request.seed, puzzles))
}

/// A request that cannot be met gives nothing here: the search itself will say why.
fn found(request: PuzzleRequest) -> Vec<Puzzle> {
    (request.generate_up_to(&|_| ())).map_or(Vec::new(), |pack| pack.puzzles)
}

fn numbered(seed: &Seed, puzzles: impl IntoIterator<Item = Puzzle>) -> Option<Pack> {
    let puzzles = (1..)
        .zip(puzzles)
        .map(|(number, puzzle)| Puzzle { number, ..puzzle });
    Some(Pack::new(seed.clone(), puzzles.collect())).filter(|pack| !pack.puzzles.is_empty())
}
