//! `import`.

use std::path::PathBuf;

use clap::ValueHint;
use clap::builder::RangedU64ValueParser;

use crate::documents::pack::PackOptions;
use crate::games::GameOptions;
use crate::make::choice::ChoiceOptions;
use crate::make::intake::Sources;
use crate::make::output::{Format, Print, Printout};
use crate::make::run::Run;
use crate::make::{Error, ErrorKind, Result, packs, setup};
use crate::notation::{Filter, Ratings};
use crate::press::PageOptions;
use crate::puzzles::{Leniency, MOST_PUZZLES, Pack};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  boardpress import chess problems.pgn --title \"Club night\" -o club.pdf
  boardpress import chess lichess.csv --tag mateIn2 --rating 1200..1600 --count 12
  boardpress import chess lichess.csv --tag fork --count 12 --trust-key
  boardpress import checkers checkers.pdn --order level --hints")]
pub struct Args {
    /// A game that has puzzles (`boardpress games` shows which)
    #[arg(value_parser = setup::game_with_puzzles(), hide_possible_values = true)]
    game: String,

    /// One position a line, or EPD, PGN, PDN or Lichess's CSV; - is standard input
    #[arg(id = "file", required = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,

    /// Only positions with this theme or opening, such as mateIn2; with several, only those with all
    #[arg(long = "tag", value_name = "TAG", value_delimiter = ',')]
    tags: Vec<String>,

    /// Only positions rated within this range, such as 1200..1600
    #[arg(long, value_name = "A..B")]
    rating: Option<Ratings>,

    /// Stop at this many puzzles [default: all]
    #[arg(long, short = 'n', value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_PUZZLES as u64))]
    count: Option<usize>,

    /// Pass over the puzzles of an earlier pack; repeat for several
    #[arg(long, value_name = "PACK.json", value_hint = ValueHint::FilePath)]
    exclude: Vec<PathBuf>,

    #[command(flatten)]
    leniency: Leniency,
    #[command(flatten)]
    setup: GameOptions,
    #[command(flatten)]
    choice: ChoiceOptions,
    #[command(flatten)]
    layout: PackOptions,
    #[command(flatten)]
    page: PageOptions,
}

impl Print for Args {
    fn makes_pack(&self) -> bool {
        true
    }

    fn print(&self, format: Format, run: &mut Run) -> Result<Printout> {
        let game = setup::puzzle_game(&self.game, &self.setup)?;
        let press = run.press(&self.page)?;
        let layout = packs::layout(&self.layout, run)?;
        layout.check_count(self.count.unwrap_or(1))?;
        let filter = Filter {
            tags: self.tags.clone(),
            ratings: self.rating,
        };
        let excluded = packs::excluded(&self.exclude, run)?;
        let sources = Sources {
            game: &game,
            files: &self.files,
            filter: &filter,
            leniency: self.leniency,
            count: self
                .count
                .map(|count| count + self.choice.replacements(count)),
            exclude: &excluded,
            press: (format != Format::Json).then_some(&press),
        };
        let mut intake = sources.take(run).map_err(|error| match error.option() {
            Some(_) => error,
            None => error.about("file"),
        })?;
        let kept = intake.puzzles.len().min(self.count.unwrap_or(usize::MAX));
        let mut spares = intake.puzzles.split_off(kept).into_iter();
        intake
            .notes(self.count)
            .into_iter()
            .for_each(|note| run.note(note));

        let mut pack = Pack::unseeded(intake.puzzles);
        pack.renumber();
        let numbers = self.choice.apply(&mut pack, |old, _| {
            let refusal = format!(
                "no position is left over to replace puzzle {}; drop it instead",
                old.number
            );
            (spares.next()).ok_or_else(|| Error::new(ErrorKind::Search, refusal).about("replace"))
        })?;
        pack.title.clone_from(&self.page.title);
        pack.note_excluded(&excluded);
        pack.author.clone_from(&self.layout.paperback.author);
        packs::new_pack(pack, numbers, format, &press, &layout)
    }
}
