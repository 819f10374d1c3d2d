//! Lessons: sheets for pupils, and teacher notes with the same sheets answered.
//!
//! A lesson is a template, which chooses the positions. The solvers work out every picture, table
//! and answer that it asks for.

mod ask;
mod exercise;
mod facts;
mod print;
mod problem;
mod released;
#[cfg(test)]
mod tests;
mod tutor;

pub use print::{Lesson, LessonOptions};
