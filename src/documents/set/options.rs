//! The flags of `boardpress set`.

use crate::documents::board::PieceShape;
use crate::page::Length;

/// What goes into a set, besides its games.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Set")]
pub struct SetOptions {
    /// Words for the board, the manual, the lid and the tag, such as "For Mia, with love"
    #[arg(long, value_name = "TEXT")]
    pub dedication: Option<String>,

    /// The width of the pieces, which sets the size of the board
    /// [default: 32mm, as toy checkers are, or less for a board of many squares]
    #[arg(long, value_name = "LENGTH")]
    pub disc: Option<Length>,

    /// For the owner of a real set: print only the pieces that it lacks
    #[arg(long)]
    pub no_pieces: bool,

    /// The shape of the pieces to cut out [default: round]
    #[arg(long, value_name = "SHAPE", value_enum, ignore_case = true)]
    pub piece_shape: Option<PieceShape>,
}
