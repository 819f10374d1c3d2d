//! `solve`.

use std::path::{Path, PathBuf};

use clap::{ArgGroup, ValueHint};
use miette::{IntoDiagnostic, ensure};
use rayon::prelude::*;

use super::context::Context;
use super::failure::{Usage, layout_failure};
use super::inputs;
use super::output::{self, Destination};
use super::printout::Printout;
use crate::documents::pack::solution_sheet;
use crate::games::GameOptions;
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
    game: String,

    /// The position, in quotes
    #[arg(group = "what")]
    position: Option<String>,

    /// Solve one position a line, and print one line for each; - is standard input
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
    pub fn run(&self, context: &Context) -> miette::Result<()> {
        let game = PuzzleGame::new(&self.game, &self.setup).map_err(Usage::report)?;
        match &self.file {
            Some(path) => self.solve_file(&game, path, context),
            None => self.solve_one(&game, self.position.as_deref().unwrap_or_default(), context),
        }
    }

    fn solve_one(
        &self,
        game: &PuzzleGame,
        position: &str,
        context: &Context,
    ) -> miette::Result<()> {
        let findings = game
            .solve(&[position], Detail::Full)
            .map_err(|(_, cause)| cause);
        let finding = findings.into_diagnostic()?.remove(0);
        let report = if self.json {
            PuzzleGame::json
        } else {
            PuzzleGame::explanation
        };
        let report = report(game, position, &finding).into_diagnostic()?;
        // The file comes first, so that a closed pipe cannot stop it from being written.
        if let Some(destination) = &self.output {
            let sheet = solution_sheet(&context.press(&self.page)?, game, position, finding);
            let printout = Printout::new(game.info().id, sheet.map_err(layout_failure)?);
            output::write(&[(printout, destination.clone())], context)?;
        }
        context.console.print(report)
    }

    fn solve_file(&self, game: &PuzzleGame, path: &Path, context: &Context) -> miette::Result<()> {
        let (text, name) = (
            context.inputs.text(path, FILE_MEGABYTES)?,
            inputs::name(path),
        );
        let lines = (1..)
            .zip(text.lines())
            .filter(|(_, line)| !line.trim().is_empty());
        let (numbers, positions): (Vec<usize>, Vec<_>) = lines.take(MOST_POSITIONS + 1).unzip();
        ensure!(
            positions.len() <= MOST_POSITIONS,
            "{name} has more than the limit of {MOST_POSITIONS} positions; split it"
        );
        if positions.is_empty() {
            context
                .console
                .note(format!("There are no positions in {name}."));
            return Ok(());
        }
        let detail = if self.json {
            Detail::Full
        } else {
            Detail::Brief
        };
        let findings = game.solve(&positions, detail).map_err(|(index, cause)| {
            miette::miette!("{name}, line {}: {cause}", numbers[index])
        })?;
        let line = |(position, finding)| match detail {
            Detail::Full => game.json(position, &finding),
            Detail::Brief => Ok(game.line(&finding)),
        };
        let lines: Result<Vec<_>, _> = positions.into_par_iter().zip(findings).map(line).collect();
        context.console.print(lines.into_diagnostic()?.join("\n"))
    }
}
