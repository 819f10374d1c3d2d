//! What a book says about itself, on its first pages and its cover.

use tera::{Context, context};

use crate::documents::pack::options::{KeyPlace, PackOptions};
use crate::documents::paperback::{CoverCopy, Sample};
use crate::present::{MoveCounts, Printer, Section, level_name};
use crate::press::{DocumentError, Press, Text};
use crate::prose::Chapter;
use crate::puzzles::{Pack, Puzzle};
use crate::rules::{Diagram, Piece, Square};

/// The most boards that the widest cover shows.
const ON_THE_COVER: usize = 5;

pub type Games<'a> = [(&'a Printer, Vec<Puzzle>)];

/// What the templates in `book/` and the words of the title page and the cover may use.
pub fn variables(
    press: &Press,
    pack: &Pack,
    games: &Games,
    title: &Text,
    options: &PackOptions,
) -> Result<Context, DocumentError> {
    let mut credits = Vec::new();
    for (printer, _) in games {
        let chapter = Chapter::of_game(press, printer.game.info(), None)?;
        let credit = chapter.credit.to_string();
        let credit = serde_json::json!({ "game": chapter.title.to_string(), "credit": credit.trim_end_matches('.') });
        if !credits.contains(&credit) {
            credits.push(credit);
        }
    }
    let names = Vec::from_iter(games.iter().map(|(printer, _)| printer.name().to_string()));
    let levels = || pack.puzzles.iter().map(|puzzle| puzzle.level);
    let [easiest, hardest] = [levels().min(), levels().max()]
        .map(|level| level.map(|level| level_name(press, level).to_string()));
    Ok(context! {
        count => &pack.puzzles.len(),
        named => &(title.to_string() == names[0]),
        games => &names,
        easiest,
        hardest,
        one_answer => &pack.puzzles.iter().all(|puzzle| puzzle.key.answers.count() == 1),
        proved => &pack.puzzles.iter().all(|puzzle| puzzle.key.is_proved()),
        hints => &options.hints,
        answers => &(options.key_place() != KeyPlace::None),
        large_print => &press.large_print,
        credits => &credits,
        code => &pack.code(),
        seed => &if pack.seeded { pack.seed.to_string() } else { String::new() },
    })
}

/// One board of each game.
pub fn emblems(games: &Games) -> Result<Vec<Diagram>, DocumentError> {
    let middling = games
        .iter()
        .map(|(printer, puzzles)| printer.presenter.diagram(&puzzles[puzzles.len() * 2 / 3]));
    middling.collect()
}

/// `press` is the cover's own, whose names for the sides may differ from those inside.
pub fn cover(press: &Press, pack: &Pack, variables: &Context) -> Result<CoverCopy, DocumentError> {
    let sections = Section::each(press, pack)?;
    let games = Vec::from_iter(sections.iter().flat_map(Section::games));
    let mut ranked = Vec::new();
    for (printer, puzzles) in &games {
        let boards = puzzles
            .iter()
            .map(|puzzle| printer.presenter.diagram(puzzle));
        let mut boards = boards.collect::<Result<Vec<_>, _>>()?;
        boards.sort_by_key(|board| std::cmp::Reverse(fullness(board)));
        ranked.extend(boards.into_iter().take(ON_THE_COVER).enumerate());
    }
    ranked.sort_by_key(|&(rank, _)| rank);

    let (printer, puzzles) = &games[0];
    let (presenter, puzzle) = (&printer.presenter, &puzzles[puzzles.len() / 4]);
    let task = (printer.name().and("\n")).and(presenter.task(puzzle, MoveCounts::Shown));
    let rules = presenter.rules_of_play(std::slice::from_ref(puzzle))?;
    let rules = rules.into_iter().map(|rule| rule.text);
    let words = [task.bold()].into_iter().chain(rules).collect();
    let say = |key: &str| press.say(&format!("book.cover.{key}"), variables);
    Ok(CoverCopy {
        count: (pack.puzzles.len(), say("things")),
        subtitle: say("subtitle"),
        features: say("features"),
        boards: ranked.into_iter().map(|(_, board)| board).collect(),
        heading: say("heading"),
        blurb: say("blurb"),
        sample: Some(Sample {
            diagram: presenter.diagram(puzzle)?,
            view: presenter.view(&puzzle.position),
            heading: press.say("book.cover.sample", &context! { number => &puzzle.number }),
            words,
        }),
    })
}

/// Boards look best with many pieces, in a shape that fills a square card, and with those that
/// matter clear of the lower corners, which the cover's seal and tokens hide.
fn fullness(diagram: &Diagram) -> usize {
    let size = diagram.board.size();
    let (short, long) = (size.files.min(size.ranks), size.files.max(size.ranks));
    let weight = |(square, piece): &(Square, Piece)| match piece {
        Piece::Roomba(_) | Piece::Goal if square.rank >= size.ranks / 2 => 4,
        _ => 1,
    };
    diagram.pieces.iter().map(weight).sum::<usize>().min(32) * 100 * usize::from(short)
        / usize::from(long)
}
