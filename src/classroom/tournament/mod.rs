//! Who plays whom. Players are numbered from 0, and a table lists its players in order of play.

mod error;
mod groups;
mod knockout;
mod meetings;
mod seating;
#[cfg(test)]
mod tests;

pub use error::TournamentError;
pub use groups::{PlayerGroup, Round, round_robin};
pub use knockout::{Bracket, Entrant, Tie};
