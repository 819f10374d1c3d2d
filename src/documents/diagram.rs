//! One position, as a sheet or as a bare picture.

use clap::Args;

use crate::art::View;
use crate::page::{Align, Document, Frame, Length, Size};
use crate::press::{Byline, DocumentError, Press};
use crate::prose::{move_marks, window};
use crate::rules::AnyGame;

/// The squares of a bare picture, and the largest that look well on a sheet.
const PICTURE_PITCH: Length = Length::mm(12.0);
const LARGEST_PITCH: Length = Length::mm(24.0);

/// What a diagram shows.
#[derive(Debug, Clone, Default, Args)]
pub struct DiagramOptions {
    /// The position, in the game's notation [default: the start]
    pub position: Option<String>,

    /// Play these moves first, separated by spaces
    #[arg(
        long,
        value_name = "MOVES",
        default_value = "",
        hide_default_value = true
    )]
    pub play: String,

    /// Draw these moves as arrows from the position shown
    #[arg(
        long,
        value_name = "MOVES",
        default_value = "",
        hide_default_value = true
    )]
    pub arrows: String,

    /// Show only the part between two corners, such as a1:e5
    #[arg(long, value_name = "SQUARE:SQUARE")]
    pub window: Option<String>,

    /// Leave out the column letters and row numbers
    #[arg(long)]
    pub no_coordinates: bool,

    /// The picture alone, with no page round it [default for .svg and .png without --paper or --title]
    #[arg(long)]
    pub bare: bool,
}

pub fn diagram(
    press: &Press,
    game: &dyn AnyGame,
    options: &DiagramOptions,
) -> Result<Document, DocumentError> {
    let mut record = game.begin(options.position.as_deref())?;
    record.make_moves(&options.play)?;
    let (shown, notation) = (record.diagram(), record.notation());
    let to_move = press.to_move(game, record.status());
    let diagram = shown.marked(move_marks(record.make_moves(&options.arrows)?));
    let window = options
        .window
        .as_deref()
        .map(|corners| window(&diagram, corners));
    let view = View {
        window: window
            .transpose()
            .map_err(|cause| DocumentError::option("window", format!("--window: {cause}")))?,
        coordinates: !options.no_coordinates,
        turned: false,
    };

    let name = press.game_name(game.info());
    let (artist, title) = (&press.artist, press.title(&name));
    let em = press.styles.em();
    let turn_height = to_move
        .as_ref()
        .map_or(Length::ZERO, |line| line.height() + em * 0.6);
    let draw = |pitch| {
        let parts = [artist.draw(&diagram, view, pitch)].into_iter();
        Frame::column(parts.chain(to_move.clone()), em * 0.6, Align::Start)
    };
    if options.bare {
        let picture = draw(PICTURE_PITCH);
        return press.document(
            title,
            vec![picture.padded(press.least_margin, press.least_margin)],
        );
    }
    let (area, gap) = (press.body_area().size, em * 1.5);
    let head = press.title_block(
        &title,
        press.displaced_title(name),
        Byline::None,
        area.width,
    );
    // A crowded board's notation would take the page over, so only a short one is printed.
    let caption = press.paragraph(notation, press.styles.small, area.width);
    let caption = if caption.height().fits(area.height / 6.0) {
        caption
    } else {
        Frame::default()
    };
    let room = Size::new(
        area.width,
        area.height - head.height() - turn_height - caption.height() - gap * 2.0,
    );
    let pitch = artist
        .pitch_to_fit(&diagram.board, view, room)
        .min(LARGEST_PITCH);
    let body = Frame::column([head, draw(pitch), caption], gap, Align::Start);
    press.document(title, vec![press.sheet(body, "", "")])
}
