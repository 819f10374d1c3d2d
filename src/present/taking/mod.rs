//! The cards and keys of "find the winning move", in Chomp and Nim.

mod chomp;
mod key;
mod nim;
mod presenter;
mod solved;
#[cfg(test)]
mod tests;

pub use chomp::ChompExplainer;
pub use nim::NimExplainer;
pub use presenter::TakingPresenter;
