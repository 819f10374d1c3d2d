//! Ricochet Roombas puzzles: find the fewest moves.

mod grade;
mod hunt;
mod kind;
mod long;
mod orders;
mod search;
mod symmetry;
#[cfg(test)]
mod tests;
mod trick;
mod typed;
mod walls;

pub use hunt::hunt;
pub(super) use kind::kind;
pub use long::LONGEST_KNOWN;
pub use orders::other_orders;
pub use trick::Trick;
