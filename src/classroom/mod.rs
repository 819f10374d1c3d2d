//! Who is in a class and who plays whom. Knows nothing of games or pages.

mod roster;
mod rotation;
mod tournament;

pub use roster::{
    Choices, LevelCell, MAX_PUPILS, MAX_ROSTER_BYTES, ROLES_FILE, Roster, RosterError, fold, letter,
};
pub use rotation::Rotation;
pub use tournament::{Bracket, Entrant, PlayerGroup, Round, Tie, TournamentError, round_robin};
