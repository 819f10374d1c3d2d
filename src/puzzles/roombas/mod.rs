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

pub use grade::{detour, distance};
pub use hunt::hunt;
pub(super) use kind::kind;
#[cfg(test)]
pub(super) use kind::replay;
pub use long::LONGEST_KNOWN;
pub use orders::other_orders;
pub use trick::Trick;
