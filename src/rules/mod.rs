//! What every game has in common: the [`Game`] trait, boards, diagrams and records of play.

mod any;
mod diagram;
mod error;
mod fields;
mod game;
mod info;
mod perft;
mod record;
mod seat;
mod square;
mod topology;

pub use any::{AnyGame, AnyRecord, LegalMove, Status};
pub use diagram::{Chessman, Diagram, Disc, Mark, Piece, Roomba};
pub use error::{RulesError, excerpt, suggestion};
pub use fields::{FieldWriter, Fields};
pub use game::{DrawRule, Equipment, Game, Move, Position, Turn};
pub use info::{Family, Horizon, Info, Settings, Sizes, Variant};
pub use record::{Record, find_move};
pub use seat::{Outcome, Seat, Side, Verdict};
pub use square::{BoardSize, Direction, Square};
pub use topology::{Marking, Surface, Topology};
