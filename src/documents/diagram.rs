//! One position, as a sheet or as a bare picture.

use clap::Args;

use crate::art::View;
use crate::page::{Align, Document, Frame, Length, Size};
use crate::press::{Byline, DocumentError, Press};
use crate::prose::{move_marks, window};
use crate::rules::{AnyGame, AnyRecord, Diagram, LegalMove, Status};

/// The squares of a bare picture, and the largest that look well on a sheet.
const PICTURE_PITCH: Length = Length::mm(12.0);
const LARGEST_PITCH: Length = Length::mm(24.0);

/// What a diagram shows.
#[derive(Debug, Clone, Default, Args)]
pub struct DiagramOptions {
    /// The position, in the game's notation or as `import` reads it [default: the start]
    pub position: Option<String>,

    /// Play these moves first, separated by spaces; they may be numbered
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

    /// Turn the board, to show it from the far side
    #[arg(long)]
    pub flip: bool,

    /// Leave out the column letters and row numbers
    #[arg(long)]
    pub no_coordinates: bool,

    /// The picture alone, with no page round it [default for .svg and .png without --paper or --title]
    #[arg(long)]
    pub bare: bool,
}

/// A position that the rules have read, and the moves to draw on it.
pub struct DiagramSubject {
    pub diagram: Diagram,
    pub arrows: Vec<LegalMove>,
    /// `None` where it is no moment of a game.
    pub status: Option<Status>,
    pub notation: String,
}

impl DiagramSubject {
    pub fn of(record: &dyn AnyRecord) -> Self {
        Self {
            diagram: record.diagram(),
            arrows: Vec::new(),
            status: Some(record.status()),
            notation: record.notation(),
        }
    }
}

pub fn diagram(
    press: &Press,
    game: &dyn AnyGame,
    subject: DiagramSubject,
    options: &DiagramOptions,
) -> Result<Document, DocumentError> {
    let to_move = (subject.status).and_then(|status| press.to_move(game, status));
    let diagram = subject.diagram.marked(move_marks(subject.arrows));
    let window = options
        .window
        .as_deref()
        .map(|corners| window(&diagram, corners));
    let view = View {
        window: window
            .transpose()
            .map_err(|cause| DocumentError::option("window", format!("--window: {cause}")))?,
        coordinates: !options.no_coordinates,
        turned: options.flip,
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
    let caption = press.paragraph(subject.notation, press.styles.small, area.width);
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
    let picture = draw(pitch);
    let size = Size::new(area.width, room.height + turn_height);
    let picture = picture.aligned_in(size, Align::Center, Align::Center);
    let body = Frame::column([head, picture, caption], gap, Align::Start);
    press.document(title, vec![press.sheet(body, "", "")])
}
