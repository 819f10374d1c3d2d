//! `puzzles`.

use crate::documents::pack::PackOptions;
use crate::games::GameOptions;
use crate::make::choice::{self, ChoiceOptions};
use crate::make::output::{Format, Print, Printout};
use crate::make::run::Run;
use crate::make::search::SearchOptions;
use crate::make::{Result, packs, setup};
use crate::press::PageOptions;
use crate::puzzles::{Level, PuzzleRequest};

const USUAL_COUNT: usize = 12;
const USUAL_BOOK_COUNT: usize = 100;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  boardpress puzzles roombas
  boardpress puzzles roombas --level easy,medium --count 18 --per-page 6 --theme mono -o week1.pdf
  boardpress puzzles roombas --moves 20..30 --hints --exclude week1.json
  boardpress puzzles chomp --ask first-or-second --hints
  boardpress puzzles nim --variant misere --seed maple-otter --key back --duplex
  boardpress puzzles roombas chomp nim --count 200 --book 6x9 --cover --title \"Rainy Day Puzzles\"")]
pub struct Args {
    /// The game, or several (`boardpress games` shows which have puzzles)
    #[arg(id = "game", required = true, value_name = "GAME")]
    #[arg(value_parser = setup::game_with_puzzles(), hide_possible_values = true)]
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
    choice: ChoiceOptions,
    #[command(flatten)]
    layout: PackOptions,
    #[command(flatten)]
    page: PageOptions,
}

impl Args {
    fn request(&self, run: &Run) -> Result<PuzzleRequest> {
        let games = setup::puzzle_games(&self.games, &self.setup)?;
        let usual_count = if self.layout.is_book() {
            USUAL_BOOK_COUNT
        } else {
            USUAL_COUNT
        };
        let count = self.count.unwrap_or(usual_count);
        self.search.request(games, count, self.levels.clone(), run)
    }
}

impl Print for Args {
    fn makes_pack(&self) -> bool {
        true
    }

    fn print(&self, format: Format, run: &mut Run) -> Result<Printout> {
        let request = self.request(run)?;
        let press = run.press(&self.page)?;
        let layout = packs::layout(&self.layout, run)?;
        layout.check_count(request.count)?;
        let mut pack = run.remembered(&request, |watcher| {
            if format != Format::Json {
                press.check_text(&request.seed.to_string(), "--seed")?;
                layout.check(&press, &request)?;
            }
            Ok(request.generate(watcher)?)
        })?;
        pack.note_excluded(&request.exclude);
        pack.title.clone_from(&self.page.title);
        pack.author.clone_from(&self.layout.paperback.author);

        let numbers = self.choice.apply(&mut pack, |old, held| {
            choice::fresh(old, request.wanted, [held, &request.exclude].concat(), run)
        })?;
        let mut printout = packs::new_pack(pack, numbers, format, &press, &layout)?;
        if self.search.seed.is_none() {
            let seed = &request.seed;
            printout.notes.insert(
                0,
                format!("Seed {seed}: add --seed {seed} to make these puzzles again."),
            );
        }
        Ok(printout)
    }
}
