//! `handout class`.

use clap::builder::RangedU64ValueParser;

use crate::classroom::LevelCell;
use crate::documents::{ClassOptions, class_set};
use crate::games::GameOptions;
use crate::make::output::{Format, Print, Printout};
use crate::make::pupils::{Member, PupilOptions};
use crate::make::run::Run;
use crate::make::search::SearchOptions;
use crate::make::{Error, Result, packs, setup};
use crate::press::PageOptions;
use crate::puzzles::{ClassRequest, Level, MOST_PER_SHEET, Pack, PuzzleGame, Sheet};

const USUAL_LEVEL: Level = Level::Easy;
const MOST_SPARES: u64 = 200;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  boardpress handout class roombas --roster 5b.csv --theme mono -o week1.pdf
  boardpress handout class nim --pupils 28 --per-pupil 6 --level medium --spares 2 --duplex
  boardpress print week1.json --pupil \"Sam Lee\" -o sam.pdf")]
pub struct Args {
    /// The game (`boardpress games` shows which have puzzles)
    #[arg(value_parser = setup::game_with_puzzles(), hide_possible_values = true)]
    game: String,

    /// How many puzzles each pupil gets
    #[arg(long, value_name = "N", default_value_t = 4)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_PER_SHEET as u64))]
    per_pupil: usize,

    /// The level of pupils who have none in the roster, and of spare sheets [default: easy]
    #[arg(long, value_enum, ignore_case = true)]
    level: Option<Level>,

    /// Add this many sheets without names
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(0..=MOST_SPARES))]
    spares: usize,

    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    pupils: PupilOptions,

    /// The roster's column of levels, by heading, letter or number; `none` to ignore it
    #[arg(
        long,
        value_name = "COLUMN",
        conflicts_with = "pupils",
        help_heading = "Pupils"
    )]
    level_column: Option<String>,

    #[command(flatten)]
    setup: GameOptions,
    #[command(flatten)]
    layout: ClassOptions,
    #[command(flatten)]
    page: PageOptions,
}

impl Args {
    fn request(&self, game: PuzzleGame, class: Vec<Member>, run: &Run) -> Result<ClassRequest> {
        let mut sheets = class
            .into_iter()
            .map(sheet_for)
            .collect::<Result<Vec<_>>>()?;
        let spare = Sheet {
            spare: true,
            ..Sheet::default()
        };
        sheets.extend(vec![(spare, None); self.spares]);

        // A length alone is enough to say how hard the puzzles are.
        let by_length =
            self.search.moves.is_some() && sheets.iter().all(|(_, level)| level.is_none());
        let level = self.level.or((!by_length).then_some(USUAL_LEVEL));
        let levels = Vec::from_iter(level);
        let each = self
            .search
            .request(vec![game], self.per_pupil, levels, run)?;
        Ok(ClassRequest { each, sheets })
    }
}

fn sheet_for(member: Member) -> Result<(Sheet, Option<Level>)> {
    let level = match member.level {
        LevelCell::Blank => None,
        LevelCell::Rank(rank) => Level::ALL.into_iter().find(|level| level.rank() == rank),
        LevelCell::Unreadable => {
            let refusal = format!(
                "{}: the level must be beginner, easy, medium, hard, expert, 1 to 5, or blank; \
                 if the column means something else, add --level-column none",
                member.origin
            );
            return Err(Error::input(refusal).about("level-column"));
        }
    };
    Ok((
        Sheet {
            name: member.name,
            ..Sheet::default()
        },
        level,
    ))
}

impl Print for Args {
    fn makes_pack(&self) -> bool {
        true
    }

    fn print(&self, format: Format, run: &mut Run) -> Result<Printout> {
        let game = setup::puzzle_game(&self.game, &self.setup)?;
        let press = run.press(&self.page)?;
        let class = self
            .pupils
            .read(self.level_column.as_deref(), &press, run)?;
        let request = self.request(game, class, run)?;
        let mut pack = run.remembered(&request, |watcher| {
            if format != Format::Json {
                press.check_text(&request.each.seed.to_string(), "--seed")?;
                self.layout.check(&press, &request)?;
            }
            Ok(request.generate(watcher)?)
        })?;
        pack.title.clone_from(&self.page.title);

        let everyone = Vec::from_iter(0..pack.sheets.len());
        let edition =
            (format != Format::Json).then(|| class_set(&press, &pack, &everyone, &self.layout));
        let (file, notes) = (pack.to_json(), [Some(summary(&pack)), reuse_note(&pack)]);
        let mut printout = packs::printout(pack, Vec::new(), edition.transpose()?);
        printout.name.insert_str(0, "class-");
        printout.pack = Some(file);
        printout.notes.extend(notes.into_iter().flatten());
        if format != Format::Json {
            printout.notes.push(match self.layout.duplex {
                true => "Print the sheets on both sides, turning on the long edge.".into(),
                false => "Print the sheets on one side only, or add --duplex.".into(),
            });
        }
        Ok(printout)
    }
}

fn summary(pack: &Pack) -> String {
    let level_of = |sheet: &Sheet| pack.puzzle(sheet.puzzles[0]).map(|puzzle| puzzle.level);
    let counts = Level::ALL.into_iter().filter_map(|level| {
        let count = pack
            .sheets
            .iter()
            .filter(|sheet| level_of(sheet) == Some(level))
            .count();
        (count > 0).then(|| format!("{count} {level}"))
    });
    format!(
        "Sheets: {}. Seed {}.",
        Vec::from_iter(counts).join(", "),
        pack.seed
    )
}

fn reuse_note(pack: &Pack) -> Option<String> {
    let reuse = pack.reuse()?;
    let apart = match reuse.nearest {
        1 => "even on neighbours' sheets".to_owned(),
        nearest => format!("at least {nearest} places apart in the list"),
    };
    Some(format!(
        "Different puzzles ran out, so {} of them are reused, {apart}. A harder level or a smaller --per-pupil needs fewer repeats.",
        reuse.puzzles
    ))
}
