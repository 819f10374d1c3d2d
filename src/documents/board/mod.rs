//! Boards to play on: on one sheet, tiled at true size or repeated for a pencil, and their pieces.

mod appendix;
mod assembly;
mod border;
mod cutout;
mod folding;
mod options;
mod pencil;
mod piece_sheets;
#[cfg(test)]
mod piece_tests;
mod pieces;
mod ruler;
mod scale;
mod sheet;
mod subject;
#[cfg(test)]
mod tests;
mod tiles;
mod true_size;

#[cfg(test)]
pub(super) use self::cutout::Cutout;
pub use self::options::BoardOptions;
// A set is made of the same parts.
pub(super) use self::{
    border::Border,
    cutout::PieceShape,
    folding::{cut_line, fold_line, glue_stripes},
    piece_sheets::{Batch, PieceSheets},
    pieces::{Pieces, are_stacked, for_any_players, with_all_markings},
    ruler::captioned_ruler,
    scale::Scale,
    subject::Subject,
    tiles::{Poster, TilePlan},
    true_size::poster,
};
use crate::page::{Document, Duplex, Frame, Length};
use crate::press::{DocumentError, Press, Text};
use crate::rules::{AnyGame, Settings};

/// Smaller pieces than this are too fiddly to cut out and pick up.
const TINY_PIECE: Length = Length::mm(12.0);
/// The widths, in millimetres, that such pieces are given instead.
const HANDY_PIECES: [f64; 5] = [20.0, 19.0, 18.0, 17.0, 16.0];

/// A board's pages, and what to tell the person who prints them.
pub struct Board {
    pub document: Document,
    pub advice: Vec<String>,
    pub(super) scale: Scale,
}

/// Lays out the board that the options ask for.
pub fn board(
    press: &Press,
    game: &dyn AnyGame,
    settings: &Settings,
    options: &BoardOptions,
) -> Result<Board, DocumentError> {
    let mut subject = Subject::new(press, game, settings, options);
    let others = if options.wants_pieces() && options.any_players {
        for_any_players(game.info(), settings)?
    } else {
        Vec::new()
    };
    let games: Vec<_> = [game]
        .into_iter()
        .chain(others.iter().map(|other| &**other))
        .collect();
    subject.start.board = with_all_markings(&games);

    let mut advice = Vec::new();
    let (mut pages, scale) = board_sheets(&subject, options, &mut advice)?;
    if options.setup && !subject.has_starting_squares() {
        advice.push(format!(
            "{} has no starting squares for --setup to mark.",
            subject.info.name
        ));
    }
    if options.wants_pieces() && subject.pieces.is_empty() {
        advice.push(format!(
            "{} needs no pieces, only a pencil.",
            subject.info.name
        ));
    } else if options.wants_pieces() {
        let sets = options.sets.unwrap_or(1);
        let batch = Batch {
            pieces: Pieces::of(games).times(sets.into()),
            scale,
            shape: piece_shape(game, options, &mut advice),
        };
        let sheets = piece_sheets(&subject, batch, options)?;
        let (board, pieces) = (pages.len(), sheets.len());
        let total = board * usize::from(sets) + pieces;
        advice.push(match sets {
            1 => format!("The board and its pieces take {total} sheets of paper."),
            _ => format!(
                "{sets} sets take {total} sheets of paper: {sets} copies of {}, and one copy of {} for all the pieces.",
                page_range(1, board),
                page_range(board + 1, board + pieces)
            ),
        });
        pages.extend(sheets);
    }

    let title = press.title(subject.say("board.title", tera::context! { game => &subject.name() }));
    let document = Document {
        duplex: Some(Duplex::OneSided),
        ..press.document(title, pages)?
    };
    Ok(Board {
        document,
        advice,
        scale,
    })
}

fn page_range(first: usize, last: usize) -> String {
    match first == last {
        true => format!("page {first}"),
        false => format!("pages {first} to {last}"),
    }
}

fn board_sheets(
    subject: &Subject,
    options: &BoardOptions,
    advice: &mut Vec<String>,
) -> Result<(Vec<Frame>, Scale), DocumentError> {
    let asked = Scale::asked(options, subject.surface())?;
    let scale = match (options.per_page, asked) {
        (Some(copies), _) => return pencil::sheet(subject, copies.into(), asked),
        (None, Some(scale)) => scale,
        (None, None) => {
            let (pages, scale) = sheet::largest(subject)?;
            let can_grow = options.wants_pieces() && !subject.is_written_on();
            let larger = (can_grow && scale.disc < TINY_PIECE).then(|| handy_scale(subject));
            let Some(larger) = larger.flatten() else {
                advice.extend((!subject.pieces.is_empty()).then(|| {
                    format!(
                        "The squares are {} across, to fit one sheet of {}. \
                         For your own pieces, give their width with --disc.",
                        scale.pitch, subject.press.paper
                    )
                }));
                return Ok((pages, scale));
            };
            advice.push(format!(
                "On one sheet the pieces would be only {} across, so the board is sized for pieces of {}. \
                 For another size, give --disc.",
                scale.disc, larger.disc
            ));
            larger
        }
    };
    let pages = if options.one_piece {
        vec![true_size::one_piece(subject, scale)]
    } else {
        true_size::sheets(subject, scale)?
    };
    advice.push(match pages.len() {
        1 => "Print at 100%, not \"fit to page\", and check the ruler.".into(),
        sheets => format!(
            "The board takes {sheets} sheets. Print them one-sided at 100%, not \"fit to page\"; \
             they show how to join them."
        ),
    });
    Ok((pages, scale))
}

/// The largest handy pieces whose board takes the fewest sheets.
fn handy_scale(subject: &Subject) -> Option<Scale> {
    let counted = HANDY_PIECES.into_iter().filter_map(|disc| {
        let scale = Scale::of_disc(Length::mm(disc), subject.surface());
        let posters = [poster(subject, scale)];
        Some((TilePlan::fewest(&posters).ok()?.tiling.count(), scale))
    });
    counted
        .min_by_key(|&(sheets, _)| sheets)
        .map(|(_, scale)| scale)
}

fn piece_shape(game: &dyn AnyGame, options: &BoardOptions, advice: &mut Vec<String>) -> PieceShape {
    match options.piece_shape.unwrap_or_default() {
        PieceShape::Standing if are_stacked(game) => {
            let name = game.info().name;
            advice.push(format!(
                "{name} stacks its pieces, so they are flat squares."
            ));
            PieceShape::Square
        }
        shape => shape,
    }
}

fn piece_sheets(
    subject: &Subject,
    batch: Batch,
    options: &BoardOptions,
) -> Result<Vec<Frame>, DocumentError> {
    let sheets = PieceSheets {
        press: subject.press,
        title: subject.title(),
        subtitle: subject.subtitle(),
        preface: Text::default(),
        batches: &[batch],
    };
    sheets.pages().map_err(|problem| {
        let (option, way_out) = match options.sets {
            Some(2..) => ("sets", "ask for fewer --sets"),
            _ => ("pieces", "leave out --pieces"),
        };
        let problem = format!("{problem}; use smaller squares or larger paper, or {way_out}");
        DocumentError::option(option, problem)
    })
}
