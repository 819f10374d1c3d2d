//! Why a tournament cannot be drawn up.

use thiserror::Error;

pub const MAX_PLAYERS: usize = 256;
pub const MAX_GROUP: usize = 40;

#[derive(Debug, Error, PartialEq, Eq)]
pub enum TournamentError {
    #[error("a tournament needs a game for two or more players at a table")]
    Solitaire,
    #[error("each table needs {seats} players and the class has {players}; add more pupils")]
    TooFew { players: usize, seats: usize },
    #[error("a tournament takes at most {MAX_PLAYERS} players, not {0}; split the roster")]
    TooMany(usize),
    #[error("--group-size must be from {seats}, which is one table, to {MAX_GROUP}")]
    GroupSize { seats: usize },
}

pub fn check_entry(players: usize, seats: usize) -> Result<(), TournamentError> {
    if seats < 2 {
        Err(TournamentError::Solitaire)
    } else if players < seats {
        Err(TournamentError::TooFew { players, seats })
    } else if players > MAX_PLAYERS {
        Err(TournamentError::TooMany(players))
    } else {
        Ok(())
    }
}
