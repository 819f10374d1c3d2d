//! A set's boards and pieces, laid out.

use super::Gift;
use super::needs::{Form, Needs, Sharing};
use super::options::SetOptions;
use crate::documents::board::{
    Batch, BoardOptions, Border, PieceShape, PieceSheets, Scale, Subject, board, poster,
};
use crate::page::{Frame, Length, Size};
use crate::press::{DocumentError, Press, Text};

/// Toy checkers.
const USUAL_DISC: Length = Length::mm(32.0);
/// The usual pieces are made smaller rather than let a board's squares span more than this.
const WIDEST_BOARD: Length = Length::mm(420.0);
/// Of a game that needs only a pencil.
const BOARDS_ON_A_SHEET: u8 = 4;

/// Everything that the games are played with.
#[derive(Default)]
pub struct Equipment {
    pub board_pages: Vec<Frame>,
    /// Of each board that is to be mounted, with its border.
    pub mounted: Vec<Size>,
    /// How many of the pages are to be written on.
    pub loose_sheets: usize,
    pub batches: Vec<Batch>,
    pub spares: Vec<Batch>,
}

impl Equipment {
    pub fn new(gift: &Gift, options: &SetOptions) -> Result<Self, DocumentError> {
        let forms = Form::all(&gift.games)?;
        let (written_on, played_on): (Vec<_>, Vec<_>) =
            (forms.iter()).partition(|form| subject(&gift.press, form).is_written_on());
        let mut equipment = Self::default();
        let boards = Sharing::all(played_on.iter().copied());
        let disc = options.disc.unwrap_or_else(|| {
            let suiting = boards.iter().map(|board| usual_disc(&gift.press, board));
            suiting.fold(USUAL_DISC, Length::min)
        });
        let mut scales = Vec::new();
        for board in &boards {
            let is_alone = boards.len() == 1;
            scales.push(equipment.mount(gift, board, disc, is_alone)?);
        }
        if let Some(&scale) = scales.first() {
            equipment.add_pieces(&played_on, scale, options);
        }
        for Sharing(forms) in Sharing::all(written_on) {
            let (game, press) = (forms[0].game(), gift.press.titled(None));
            let sheet = BoardOptions {
                per_page: game
                    .contents()
                    .pieces
                    .is_empty()
                    .then_some(BOARDS_ON_A_SHEET),
                ..BoardOptions::default()
            };
            let made = board(&press, game, &forms[0].settings, &sheet)?;
            equipment.loose_sheets += made.document.pages.len();
            equipment.board_pages.extend(made.document.pages);
            equipment.add_pieces(&forms, made.scale, options);
        }
        Ok(equipment)
    }

    fn mount(
        &mut self,
        gift: &Gift,
        board: &Sharing,
        disc: Length,
        is_alone: bool,
    ) -> Result<Scale, DocumentError> {
        let press = &gift.press;
        let title = match board.only_game() {
            Some(game) if !is_alone => press.game_name(game),
            _ => gift.title.clone(),
        };
        let mut subject = subject(press, board.0[0]).on(&board.board());
        let scale = Scale::of_disc(disc, subject.surface()).checked("disc")?;
        subject.border = Some(Border {
            title: title.clone(),
            dedication: gift.dedication.clone(),
        });
        let mut poster = poster(&subject, scale);
        (poster.title, poster.subtitle) = (title, Text::default());
        self.mounted.push(poster.drawing.size());
        self.board_pages.extend(gift.sheets_of(&[poster], "board")?);
        Ok(scale)
    }

    fn add_pieces(&mut self, forms: &[&Form], scale: Scale, options: &SetOptions) {
        let needs = Needs::of(forms, options);
        let shape = options.piece_shape.unwrap_or_default();
        let flat = if shape == PieceShape::Standing {
            PieceShape::Square
        } else {
            shape
        };
        let shape = if needs.are_stacked { flat } else { shape };
        let batch = |pieces, shape| {
            Some(Batch {
                pieces,
                scale,
                shape,
            })
            .filter(|batch| !batch.pieces.is_empty())
        };
        self.batches.extend(batch(needs.pieces, shape));
        self.spares.extend(batch(needs.spares, flat));
    }

    /// The pieces, and then any spares on sheets of their own. None at all if the owner has them all.
    pub fn piece_pages(&self, gift: &Gift) -> Result<Vec<Frame>, DocumentError> {
        let spares = gift.press.word("board.pieces.spares");
        let mut pages = Vec::new();
        for (batches, preface) in [(&self.batches, Text::default()), (&self.spares, spares)] {
            if batches.is_empty() {
                continue;
            }
            let (press, title) = (&gift.press, gift.title.clone());
            let sheets = PieceSheets {
                press,
                title,
                subtitle: Text::default(),
                preface,
                batches,
            };
            pages.extend(sheets.pages().map_err(|problem| {
                DocumentError::option(
                    "disc",
                    format!("{problem}; use a smaller --disc or larger paper"),
                )
            })?);
        }
        Ok(pages)
    }
}

fn subject<'a>(press: &'a Press, form: &'a Form) -> Subject<'a> {
    Subject::new(press, form.game(), &form.settings, &BoardOptions::default())
}

/// The widest piece, in whole millimetres, that keeps a board to a table's size.
fn usual_disc(press: &Press, board: &Sharing) -> Length {
    let subject = subject(press, board.0[0]);
    let pitch = subject.pitch_to_fit(Size::square(WIDEST_BOARD));
    Length::mm(
        Scale::of_pitch(pitch, subject.surface())
            .disc
            .to_mm()
            .floor(),
    )
}
