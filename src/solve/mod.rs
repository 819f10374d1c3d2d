//! Fast solvers.

pub mod chomp;
pub mod forced;
pub mod nim;
mod oracle;
#[cfg(test)]
mod plain;
pub mod roombas;
pub mod study;

pub use oracle::{Exchange, Oracle, Win};
