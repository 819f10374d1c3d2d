//! `puzzles`.

use std::path::PathBuf;

use clap::ValueHint;

use super::context::Context;
use super::failure::{Usage, layout_failure};
use super::output::Print;
use super::packs;
use super::printout::{Format, Printout};
use crate::documents::PageOptions;
use crate::documents::pack::{Edition, PackOptions};
use crate::games::GameOptions;
use crate::puzzles::{Level, MoveRange, PuzzleGame, Request, Wanted};

const USUAL_COUNT: usize = 12;
const USUAL_BOOK_COUNT: usize = 100;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  boardpress puzzles roombas
  boardpress puzzles roombas --level easy,medium --count 18 --per-page 6 --theme mono -o week1.pdf
  boardpress puzzles roombas --moves 20..30 --hints --exclude week1.json
  boardpress puzzles nim --variant misere --seed 7 --key back --duplex
  boardpress puzzles roombas chomp nim --count 200 --book 6x9 --title \"Rainy Day Puzzles\"")]
pub struct Args {
    /// The game, or several (`boardpress games` shows which have puzzles)
    #[arg(required = true, value_name = "GAME")]
    games: Vec<String>,

    /// How many puzzles, in all [default: 12, or 100 in a book]
    #[arg(long, short = 'n', value_name = "N")]
    count: Option<usize>,

    /// One level or several, such as easy,medium [default: a mix of all five]
    #[arg(
        long = "level",
        value_name = "LEVEL",
        value_enum,
        value_delimiter = ',',
        ignore_case = true
    )]
    levels: Vec<Level>,

    /// The length of each solution, such as 7 or 5..9; in a two-player game, the winner's moves
    #[arg(long, value_name = "N|A..B")]
    moves: Option<MoveRange>,

    /// The same seed and options give the same puzzles [default: a new one, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Leave out the puzzles of an earlier pack, however they are turned; repeat for several
    #[arg(long, value_name = "PACK.json", value_hint = ValueHint::FilePath)]
    exclude: Vec<PathBuf>,

    /// Allow puzzles with more than one right answer; the key says so
    #[arg(long)]
    any_solutions: bool,

    #[command(flatten)]
    setup: GameOptions,
    #[command(flatten)]
    layout: PackOptions,
    #[command(flatten)]
    page: PageOptions,
}

impl Args {
    fn request(&self, context: &Context) -> miette::Result<Request> {
        let games = PuzzleGame::several(&self.games, &self.setup).map_err(Usage::report)?;
        let mut exclude = Vec::new();
        for path in &self.exclude {
            exclude.extend(packs::read(path, context)?.puzzles);
        }
        let usual_count = if self.layout.book.is_some() {
            USUAL_BOOK_COUNT
        } else {
            USUAL_COUNT
        };
        Ok(Request {
            games,
            count: self.count.unwrap_or(usual_count),
            levels: self.levels.clone(),
            wanted: Wanted {
                moves: self.moves,
                any_solutions: self.any_solutions,
            },
            seed: self.seed.unwrap_or_else(packs::draw_seed),
            exclude,
        })
    }
}

impl Print for Args {
    const MAKES_PACK: bool = true;

    fn print(&self, format: Format, context: &Context) -> miette::Result<Printout> {
        let request = self.request(context)?;
        let press = context.press(&self.page)?;
        self.layout.check(request.count).map_err(layout_failure)?;
        let pack = packs::with_progress(context, |watcher| request.generate(watcher));
        let mut pack = pack.map_err(packs::generation_failure)?;
        pack.title.clone_from(&self.page.title);
        pack.author.clone_from(&self.layout.author);

        let edition = (format != Format::Json).then(|| Edition::new(&press, &pack, &self.layout));
        let mut printout = packs::printout(&pack, edition.transpose().map_err(layout_failure)?);
        printout.pack = Some(pack.to_json().into_bytes());
        if self.seed.is_none() {
            let seed = pack.seed;
            printout.notes.insert(
                0,
                format!("Seed {seed}: add --seed {seed} to make these puzzles again."),
            );
        }
        Ok(printout)
    }
}
