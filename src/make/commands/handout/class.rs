//! `handout class`.

use clap::builder::RangedU64ValueParser;

use crate::classroom::LevelCell;
use crate::documents::ClassOptions;
use crate::games::GameOptions;
use crate::make::class_set::{self, Wanted};
use crate::make::output::{Format, Print, Printout};
use crate::make::pupils::{Columns, Member, PupilOptions};
use crate::make::readers::{self, ReaderOptions};
use crate::make::run::Run;
use crate::make::search::SearchOptions;
use crate::make::term::{self, TermOptions};
use crate::make::{Error, Result, setup};
use crate::press::PageOptions;
use crate::puzzles::{ClassRequest, Level, MOST_PER_SHEET, Needs, Pack, Sheet, TermRequest};

const USUAL_LEVEL: Level = Level::Easy;
const USUAL_PER_PUPIL: usize = 4;
const MOST_SPARES: u64 = 200;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  boardpress handout class roombas --roster 5b.csv --theme mono -o week1.pdf
  boardpress handout class nim --pupils 28 --per-pupil 6 --level medium --spares 2 --duplex
  boardpress handout class roombas chomp nim --roster 5b.csv --weeks 6 --two-up -o term.pdf
  boardpress handout class roombas chomp nim --roster 5b.csv --continue term.json --from-week 4 --two-up -o term.pdf
  boardpress print week1.json --pupil \"Sam Lee\" -o sam.pdf")]
pub struct Args {
    /// The game, or in a term several that take turns (`boardpress games` shows which have puzzles)
    #[arg(id = "game", required = true, value_name = "GAME")]
    #[arg(value_parser = setup::game_with_puzzles(), hide_possible_values = true)]
    games: Vec<String>,

    /// How many puzzles each pupil gets [default: 4]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_PER_SHEET as u64))]
    per_pupil: Option<usize>,

    /// The level of pupils who have none in the roster, and of spare sheets [default: easy]
    #[arg(long, value_enum, ignore_case = true)]
    level: Option<Level>,

    /// Add this many sheets without names
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(0..=MOST_SPARES))]
    spares: usize,

    /// Give everyone on a level the same puzzles, to talk about at their table
    #[arg(long)]
    shared: bool,

    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    term: TermOptions,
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
    readers: ReaderOptions,

    #[command(flatten)]
    setup: GameOptions,
    #[command(flatten)]
    layout: ClassOptions,
    #[command(flatten)]
    page: PageOptions,
}

impl Args {
    fn request(
        &self,
        class: Vec<Member>,
        languages: Vec<Option<String>>,
        earlier: Option<&Pack>,
        run: &Run,
    ) -> Result<ClassRequest> {
        let games = setup::puzzle_games(&self.games, &self.setup)?;
        let mut sheets = class
            .into_iter()
            .zip(languages)
            .map(sheet_for)
            .collect::<Result<Vec<_>>>()?;
        let spare = Sheet {
            spare: true,
            ..Sheet::default()
        };
        sheets.extend(vec![(spare, None); self.spares]);
        (sheets.iter_mut()).for_each(|(sheet, _)| sheet.shared = self.shared);

        // A length alone is enough to say how hard the puzzles are.
        let by_length =
            self.search.moves.is_some() && sheets.iter().all(|(_, level)| level.is_none());
        let level = self.level.or((!by_length).then_some(USUAL_LEVEL));
        let before = earlier.and_then(|term| Some(term.sheets.last()?.puzzles.len()));
        let per_pupil = self.per_pupil.or(before).unwrap_or(USUAL_PER_PUPIL);
        let mut each = (self.search).request(games, per_pupil, Vec::from_iter(level), run)?;
        if let Some(term) = earlier.filter(|_| self.search.seed.is_none()) {
            each.seed = term.seed.clone();
        }
        Ok(ClassRequest { each, sheets })
    }
}

fn sheet_for((member, language): (Member, Option<String>)) -> Result<(Sheet, Option<Level>)> {
    let origin = member.origin;
    let level = match member.level {
        LevelCell::Blank => None,
        LevelCell::Rank(rank) => Level::ALL.into_iter().find(|level| level.rank() == rank),
        LevelCell::Unreadable => {
            let refusal = format!(
                "{origin}: the level must be beginner, easy, medium, hard, expert, 1 to 5, or blank; \
                 if the column means something else, add --level-column none"
            );
            return Err(Error::input(refusal).about("level-column"));
        }
    };
    let large_print = member.large_print.ok_or_else(|| {
        let refusal = format!("{origin}: it is not clear whether large print is wanted; write yes or no in that column, or leave it blank");
        Error::input(refusal).about("roster")
    })?;
    let sheet = Sheet {
        name: member.name,
        needs: Needs {
            large_print,
            language,
        },
        ..Sheet::default()
    };
    Ok((sheet, level))
}

impl Print for Args {
    fn makes_pack(&self) -> bool {
        true
    }

    fn print(&self, format: Format, run: &mut Run) -> Result<Printout> {
        let earlier = self.term.continued(run)?;
        let title = (self.page.title.clone()).or_else(|| earlier.as_ref()?.title.clone());
        let press = run.press(&PageOptions {
            title: title.clone(),
            ..self.page.clone()
        })?;
        let columns = Columns {
            level: self.level_column.as_deref(),
            language: self.readers.language_column.as_deref(),
        };
        let class = self.pupils.read(columns, &press, run)?;
        let languages = readers::languages(&class, &press, run)?;
        let request = self.request(class, languages, earlier.as_ref(), run)?;
        let term = (self.term).request(&request, earlier.as_ref(), self.level.is_none())?;
        let source = (request, term);
        let (request, term) = &source;
        let mut pack = run.remembered(&source, |watcher| {
            if format != Format::Json {
                press.check_text(&request.each.seed.to_string(), "--seed")?;
                self.layout.check(&press, request)?;
            }
            Ok(match term {
                Some(term) => term.generate(watcher)?,
                None => request.generate(watcher)?,
            })
        })?;
        pack.title = title;

        let first_week = term.as_ref().map_or(1, TermRequest::first_week);
        let sets = Vec::from_iter(
            class_set::sets_from(&pack, first_week)
                .into_iter()
                .map(Wanted::whole),
        );
        let mut printout = class_set::printout(&pack);
        printout
            .name
            .insert_str(0, if term.is_some() { "term-" } else { "class-" });
        printout.pack = Some(pack.to_json());
        printout.notes.push(summary(&sets[0].set, term.is_some()));
        printout.notes.extend(term::changes(&pack, first_week));
        printout.notes.extend(large_print_note(&sets[0].set));
        printout.notes.extend(reuse_note(&sets));
        if format != Format::Json {
            let whole_term = term.is_some().then_some(&pack);
            class_set::add(&mut printout, &press, &sets, whole_term, &self.layout)?;
            printout
                .notes
                .extend(class_set::advice(&printout, &self.layout));
        }
        Ok(printout)
    }
}

fn summary(set: &Pack, is_weekly: bool) -> String {
    let counts = Level::ALL.into_iter().filter_map(|level| {
        let is_on_it = |sheet: &&Sheet| set.level_of(sheet) == Some(level);
        let count = set.sheets.iter().filter(is_on_it).count();
        (count > 0).then(|| format!("{count} {level}"))
    });
    let subject = if is_weekly {
        "Sheets each week, by the level that they climb from"
    } else {
        "Sheets"
    };
    format!(
        "{subject}: {}. Seed {}.",
        Vec::from_iter(counts).join(", "),
        set.seed
    )
}

fn large_print_note(set: &Pack) -> Option<String> {
    let sheets = set.sheets.iter().filter(|sheet| sheet.needs.large_print);
    let names = Vec::from_iter(sheets.filter_map(|sheet| sheet.name.as_deref()));
    (!names.is_empty()).then(|| format!("In large print: {}.", names.join(", ")))
}

fn reuse_note(sets: &[Wanted]) -> Option<String> {
    let reused = Vec::from_iter(
        sets.iter()
            .filter_map(|one| Some((one.set.sheets[0].week, one.set.reuse()?))),
    );
    let apart = match reused.iter().map(|(_, reuse)| reuse.nearest).min()? {
        1 => "even on neighbours' sheets".to_owned(),
        nearest => format!("at least {nearest} places apart in the list"),
    };
    let weeks = Vec::from_iter(
        reused
            .iter()
            .filter_map(|(week, _)| Some(week.as_ref()?.to_string())),
    );
    let which = match &weeks[..] {
        [] => format!("{} of them are reused", reused[0].1.puzzles),
        [week] => format!("some classmates have the same one in week {week}"),
        _ => format!(
            "some classmates have the same one in weeks {}",
            weeks.join(", ")
        ),
    };
    Some(format!(
        "Different puzzles ran out, so {which}, {apart}. A harder level or a smaller --per-pupil needs fewer repeats."
    ))
}
