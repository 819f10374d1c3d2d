//! Solves Chomp by sieving every bar that fits inside the one asked about.

mod census;
mod idea;
mod ranking;
mod sieve;
#[cfg(test)]
mod tests;

pub use census::{Census, WonBar};
pub use idea::Idea;
pub use sieve::{Sieve, TooLarge};
