//! Ricochet Roombas puzzles: find the fewest moves.

mod generator;
mod grade;
mod hunt;
mod long;
mod search;
mod symmetry;
#[cfg(test)]
mod tests;
mod trick;
mod walls;

pub(super) use generator::generator;
pub use hunt::hunt;
pub use long::LONGEST_KNOWN;
pub use trick::Trick;
