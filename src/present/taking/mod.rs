//! The cards and keys of "find the winning move", in Chomp and Nim.

mod chomp;
mod nim;
mod presenter;
#[cfg(test)]
mod tests;

pub use chomp::ChompTutor;
pub use nim::NimTutor;
pub use presenter::TakingPresenter;
