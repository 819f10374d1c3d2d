//! Lessons: sheets for pupils, and teacher notes with the same sheets answered.
//!
//! The templates hold the wording. Each game's file chooses the positions and has the solvers work
//! out every picture, table and answer.

mod chomp;
mod exercise;
mod material;
mod nim;
mod print;
mod roombas;
mod taking;
#[cfg(test)]
mod tests;

pub use print::{Lesson, LessonOptions};
