//! Boards to play on: on one sheet, tiled at true size or repeated for a pencil, and their pieces.

mod appendix;
mod assembly;
mod cutouts;
mod folding;
mod options;
mod pencil;
mod ruler;
mod scale;
mod sheet;
mod subject;
#[cfg(test)]
mod tests;
mod tiles;

pub use self::options::BoardOptions;
use self::ruler::captioned_ruler;
use self::scale::Scale;
use self::subject::Subject;
use crate::page::{Align, Document, Duplex, Frame, Length};
use crate::press::{DocumentError, Press};
use crate::rules::{AnyGame, Settings};

/// A board's pages, and what to tell the person who prints them.
pub struct Board {
    pub document: Document,
    pub advice: Vec<String>,
}

/// Lays out the board that the options ask for.
pub fn board(
    press: &Press,
    game: &dyn AnyGame,
    settings: &Settings,
    options: &BoardOptions,
) -> Result<Board, DocumentError> {
    let subject = Subject::new(press, game, settings, options);
    let asked = Scale::asked(options, subject.surface())?;
    let mut advice = Vec::new();
    let (mut pages, scale) = match (options.per_page, asked) {
        (Some(copies), _) => pencil::sheet(&subject, copies.into(), asked)?,
        (None, None) => sheet::largest(&subject)?,
        (None, Some(scale)) => {
            let pages = if options.one_piece {
                vec![one_piece(&subject, scale)]
            } else {
                tiles::sheets(&subject, scale)?
            };
            advice.push(match pages.len() {
                1 => "Print at 100%, not \"fit to page\", and check the ruler.".into(),
                sheets => format!(
                    "The board takes {sheets} sheets. Print them one-sided at 100%, not \"fit to page\"; \
                     they show how to join them."
                ),
            });
            (pages, scale)
        }
    };
    if asked.is_none() && options.per_page.is_none() && !subject.pieces.is_empty() {
        advice.push(format!(
            "The squares are {} across, to fit one sheet of {}. \
             For your own pieces, give their width with --disc.",
            scale.pitch, press.paper
        ));
    }
    if options.setup && !subject.has_starting_squares() {
        advice.push(format!(
            "{} has no starting squares for --setup to mark.",
            subject.info.name
        ));
    }
    if options.pieces && subject.pieces.is_empty() {
        advice.push(format!(
            "{} needs no pieces, only a pencil.",
            subject.info.name
        ));
    } else if options.pieces {
        pages.extend(cutouts::sheets(&subject, scale)?);
    }

    let title = press.title(subject.say("board.title", tera::context! { game => &subject.name() }));
    let document = Document {
        duplex: Some(Duplex::OneSided),
        ..press.document(title, pages)?
    };
    Ok(Board { document, advice })
}

/// The board over its ruler, for a plotter or a cutter, under the user's title if they gave one.
fn one_piece(subject: &Subject, scale: Scale) -> Frame {
    let press = subject.press;
    let board = subject.draw(scale.pitch);
    let width = board.width().max(press.styles.em() * 20.0);
    let heading = (!press.title("").is_empty()).then(|| subject.heading(width));
    // The ruler's round figures dip below its frame.
    let ruler = captioned_ruler(press, width).padded(Length::ZERO, Length::mm(0.5));
    let parts = heading.into_iter().chain([board, ruler]);
    Frame::column(parts, press.styles.em(), Align::Center)
        .padded(press.least_margin, press.least_margin)
}
