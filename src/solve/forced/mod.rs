//! "Move and win in N", for any game of two players without dice.

mod ending;
mod key;
mod search;
#[cfg(test)]
mod tests;

pub use ending::gain;
pub use key::ForcedWin;
pub use search::{Budget, Search, Spent, TO_THE_END};
