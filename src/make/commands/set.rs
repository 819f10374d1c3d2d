//! `set`: a whole present in one go.

use std::path::{Path, PathBuf};

use clap::ValueHint;

use crate::documents::{GameSet, SetOptions};
use crate::games::GameOptions;
use crate::make::output::{Format, Part, Print, Printout};
use crate::make::run::Run;
use crate::make::{Result, setup};
use crate::press::PageOptions;
use crate::puzzles::{KindId, Level, Puzzle, PuzzleRequest, Seed};
use crate::rules::Info;

const USUAL_FOLDER: &str = "output/set";
/// The puzzle cards on a sheet of A4 or of Letter.
const SHEET_OF_CARDS: usize = 9;
/// Harder puzzles take far longer to find, and their answers outgrow a card.
const LEVELS: [Level; 3] = [Level::Beginner, Level::Easy, Level::Medium];

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  boardpress set arcade --dedication \"For Mia, with love from Grandad\" --out present
  boardpress set arcade --no-pieces --disc 30mm
  boardpress set pachisi halma --piece-shape standing
  boardpress set nine-mens-morris -o morris.svg")]
pub struct Args {
    /// arcade for the ten games of the Checkers Arcade, or any games (`boardpress games` lists them)
    #[arg(id = "game", required = true, value_name = "GAME")]
    #[arg(value_parser = setup::game_or_arcade(), hide_possible_values = true)]
    games: Vec<String>,

    /// The folder to write start-here.pdf and the other files into [default: output/set]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, conflicts_with = "output")]
    out: Option<PathBuf>,

    /// Another seed gives another deck of puzzle cards
    #[arg(long, value_name = "S", default_value = "gift")]
    seed: Seed,

    #[command(flatten)]
    set: SetOptions,
    #[command(flatten)]
    page: PageOptions,
}

impl Args {
    /// Two or three sheets of cards, with at least one for each game that has puzzles. Forced wins
    /// are slow to find, so they get only two cards each where other kinds can take the rest.
    fn deck(&self, games: &[&'static Info], run: &mut Run) -> Result<Vec<Puzzle>> {
        let with_puzzles = games.iter().filter(|game| KindId::of(game).is_some());
        let names: Vec<_> = with_puzzles.map(|game| game.id.to_owned()).collect();
        let (slow, quick): (Vec<_>, Vec<_>) = setup::puzzle_games(&names, &GameOptions::default())?
            .into_iter()
            .partition(|game| game.kind_id == KindId::ForcedWin);
        let sheets = (names.len().clamp(2, 3)).max(names.len().div_ceil(SHEET_OF_CARDS));
        let cards = sheets * SHEET_OF_CARDS;
        let slow_cards = match quick.len() {
            0 => cards,
            others => (cards - others).min(slow.len() * 2),
        };

        let mut deck = Vec::new();
        for (games, count) in [(quick, cards - slow_cards), (slow, slow_cards)] {
            let Some(first) = games.first().cloned() else {
                continue;
            };
            let request = PuzzleRequest {
                games,
                levels: LEVELS.into(),
                seed: self.seed.clone(),
                ..PuzzleRequest::new(first, count, 0)
            };
            let pack = run.remembered(&request, |watcher| Ok(request.generate_up_to(watcher)?))?;
            deck.extend(pack.puzzles);
        }
        (deck.iter_mut().zip(1..)).for_each(|(puzzle, number)| puzzle.number = number);
        Ok(deck)
    }
}

impl Print for Args {
    fn folder(&self) -> Option<&Path> {
        Some(self.out.as_deref().unwrap_or(USUAL_FOLDER.as_ref()))
    }

    fn print(&self, format: Format, run: &mut Run) -> Result<Printout> {
        let games = setup::several(&self.games)?;
        let set = GameSet::new(
            &run.press(&self.page)?,
            &games,
            &self.set,
            format == Format::Svg,
        )?;
        let puzzles = self.deck(&games, run)?;
        let (first, rest) = set.finish(&puzzles)?;

        let mut printout = Printout::new("set", first);
        let rest = rest
            .into_iter()
            .map(|(part, document)| (Part::Set(part), document));
        printout.documents.extend(rest);
        printout.puzzles = puzzles;
        printout.notes.push(
            "Read \"Start here\" first: it gives each file's paper and printer setting, \
             and says how to put the set together."
                .into(),
        );
        Ok(printout)
    }
}
