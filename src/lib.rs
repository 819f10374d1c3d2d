//! Prints board games: boards, rule booklets, proved puzzles and classroom handouts.

pub mod art;
pub mod classroom;
pub mod cli;
pub mod documents;
pub mod export;
pub mod games;
pub mod page;
pub mod puzzles;
pub mod rules;
pub mod solve;

#[doc(hidden)]
pub use puzzles::roombas::hunt as hunt_roombas;
