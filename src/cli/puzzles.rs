//! `puzzles`.

use super::context::Context;
use super::failure::{Usage, layout_failure};
use super::output::Print;
use super::packs;
use super::printout::{Format, Printout};
use super::search::SearchOptions;
use crate::documents::pack::{Edition, PackOptions};
use crate::games::GameOptions;
use crate::press::PageOptions;
use crate::puzzles::{Level, PuzzleGame, Request};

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

    #[command(flatten)]
    search: SearchOptions,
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
        let usual_count = if self.layout.book.is_some() {
            USUAL_BOOK_COUNT
        } else {
            USUAL_COUNT
        };
        let count = self.count.unwrap_or(usual_count);
        self.search
            .request(games, count, self.levels.clone(), context)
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
        if self.search.seed.is_none() {
            let seed = pack.seed;
            printout.notes.insert(
                0,
                format!("Seed {seed}: add --seed {seed} to make these puzzles again."),
            );
        }
        Ok(printout)
    }
}
