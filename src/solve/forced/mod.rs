//! "Move and win in N", for any game of two players without dice.

mod key;
mod search;
#[cfg(test)]
mod tests;

pub use key::ForcedWin;
pub use search::{Budget, Search, Spent};
