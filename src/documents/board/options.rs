//! The flags of `boardpress board`.

use clap::value_parser;

use super::cutout::PieceShape;
use crate::page::Length;

/// How large a board is, and what comes with it.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Board")]
pub struct BoardOptions {
    /// True size: the side of a square, or the distance between points, such as 38mm or 1.5in
    /// [default: the largest that fits one sheet]
    #[arg(long, value_name = "LENGTH", conflicts_with = "disc")]
    pub square: Option<Length>,

    /// True size, to suit pieces this wide, such as 32mm for toy checkers
    #[arg(long, value_name = "LENGTH")]
    pub disc: Option<Length>,

    /// Mark the squares where the pieces start
    #[arg(long)]
    pub setup: bool,

    /// Add sheets of pieces to cut out, sized for this board
    #[arg(long)]
    pub pieces: bool,

    /// The shape of the pieces to cut out; implies --pieces [default: round]
    #[arg(long, value_name = "SHAPE", value_enum, ignore_case = true)]
    pub piece_shape: Option<PieceShape>,

    /// Pieces for N games at once, on the fewest sheets; implies --pieces
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=100))]
    pub sets: Option<u8>,

    /// Repeat the board N times on the sheet, for playing with a pencil
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=48))]
    pub per_page: Option<u8>,

    /// Keep a true-size board in one piece, on a page of its own size, as an SVG always is
    #[arg(long, conflicts_with = "per_page")]
    pub one_piece: bool,

    /// Leave out the letters and numbers beside the board
    #[arg(long)]
    pub no_coordinates: bool,

    /// Whether the number of players was left open, so that the pieces must do for any.
    #[arg(skip)]
    pub any_players: bool,
}

impl BoardOptions {
    pub(super) fn wants_pieces(&self) -> bool {
        self.pieces || self.piece_shape.is_some() || self.sets.is_some()
    }
}
