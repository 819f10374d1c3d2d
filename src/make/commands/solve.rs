//! `solve`.

use std::path::{Path, PathBuf};

use clap::{ArgGroup, ValueHint};
use rayon::prelude::*;

use crate::documents::pack::solution_sheet;
use crate::games::GameOptions;
use crate::make::error::Error;
use crate::make::output::{self, Destination, Printout};
use crate::make::run::Run;
use crate::make::{Result, inputs, positions, setup};
use crate::notation::{Filter, Start};
use crate::press::PageOptions;
use crate::puzzles::{Detail, PuzzleGame};

const FILE_MEGABYTES: u64 = 80;
const MOST_POSITIONS: usize = 1_000_000;

#[derive(Debug, clap::Args)]
#[command(group = ArgGroup::new("what").required(true), after_help = "\
Examples:
  boardpress solve roombas \"......../..#..B../....#.../.#....*./A..#..../......#./..C.#.../#......#\" -o best.pdf
  boardpress solve chomp 10x8
  boardpress solve nim 3,4,5 --variant misere --json
  boardpress solve roombas --file deals.txt

A Roombas deal lists rows 8 to 1, joined by /: . is empty, # a wall, * the goal, A the runner, and
B and C the helpers.")]
pub struct Args {
    /// A game that has puzzles (`boardpress games` shows which)
    #[arg(value_parser = setup::game_with_puzzles(), hide_possible_values = true)]
    game: String,

    /// The position, in quotes
    #[arg(group = "what")]
    position: Option<String>,

    /// Solve each position of a file that `import` could read, and print one line for each; - is standard input
    #[arg(long, group = "what", value_name = "FILE", value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,

    /// Answer in JSON; with --file, one object a line
    #[arg(long)]
    json: bool,

    /// Draw the solution too, in a .pdf, .svg or .png
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    #[arg(value_parser = Destination::parser(), conflicts_with_all = ["file", "json"])]
    output: Option<Destination>,

    #[command(flatten)]
    setup: GameOptions,
    #[command(flatten)]
    page: PageOptions,
}

impl Args {
    pub fn run(&self, run: &mut Run) -> Result<()> {
        let game = setup::puzzle_game(&self.game, &self.setup)?;
        if let Some(destination) = &self.output {
            destination.check(false)?;
        }
        match &self.file {
            Some(path) => self.solve_file(&game, path, run),
            None => self.solve_one(&game, self.position.as_deref().unwrap_or_default(), run),
        }
    }

    fn solve_one(&self, game: &PuzzleGame, position: &str, run: &mut Run) -> Result<()> {
        let position = &*positions::typed(&*game.open()?, Some(position), run)?.unwrap_or_default();
        let findings = game
            .solve(&[position], Detail::Full)
            .map_err(|(_, cause)| Error::input(cause).about("position"));
        let finding = findings?.remove(0);
        let report = if self.json {
            PuzzleGame::json
        } else {
            PuzzleGame::explanation
        };
        let report = report(game, position, &finding)?;
        if let Some(destination) = &self.output {
            let sheet = solution_sheet(&run.press(&self.page)?, game, position, finding);
            let mut printout = Printout::new(game.info().id, sheet?);
            printout.presses = run.take_presses();
            output::export(printout, destination, run)?;
        }
        run.sink.text(report)
    }

    fn solve_file(&self, game: &PuzzleGame, path: &Path, run: &mut Run) -> Result<()> {
        let (bytes, name) = (
            inputs::bytes(run.host, path, FILE_MEGABYTES)?,
            inputs::name(path),
        );
        let (rules, everything) = (game.open()?, Filter::default());
        let (mut numbers, mut texts) = (Vec::new(), Vec::new());
        // Each different note, its first line, and how many more lines need it.
        let mut notes: Vec<(String, usize, usize)> = Vec::new();
        for entry in positions::entries(&*rules, path, Ok(&bytes[..]), &everything, run)?
            .take(MOST_POSITIONS + 1)
        {
            let entry = entry?;
            let start = entry.start(&*rules);
            let Start { position, note } =
                start.map_err(|cause| Error::input(cause).at(&name, entry.line))?;
            numbers.push(entry.line);
            texts.push(position);
            if let Some(note) = note {
                match notes.iter_mut().find(|(known, ..)| *known == note) {
                    Some((.., more)) => *more += 1,
                    None => notes.push((note, entry.line, 0)),
                }
            }
        }
        let positions = Vec::from_iter(texts.iter().map(String::as_str));
        if positions.len() > MOST_POSITIONS {
            let refusal =
                format!("{name} has more than the limit of {MOST_POSITIONS} positions; split it");
            return Err(Error::input(refusal).in_file(&name));
        }
        if positions.is_empty() {
            run.note(format!("There are no positions in {name}."));
            return Ok(());
        }
        let detail = if self.json {
            Detail::Full
        } else {
            Detail::Brief
        };
        let findings = game
            .solve(&positions, detail)
            .map_err(|(index, cause)| Error::input(cause).at(&name, numbers[index]))?;
        for (note, line, more) in notes {
            run.note(match more {
                0 => format!("{name}, line {line}: {note}"),
                more => format!("{name}, line {line} and {more} more: {note}"),
            });
        }
        let line = |(position, finding)| match detail {
            Detail::Full => game.json(position, &finding),
            Detail::Brief => Ok(game.line(&finding)),
        };
        let lines: std::result::Result<Vec<_>, _> =
            positions.into_par_iter().zip(findings).map(line).collect();
        run.sink.text(lines?.join("\n"))
    }
}
