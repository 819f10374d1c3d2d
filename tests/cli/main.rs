//! Runs the real program in scratch folders. Each command has a module.

mod board;
mod class;
mod general;
mod jobs;
mod lesson;
mod manual;
mod output;
mod puzzles;
mod scratch;
mod solve;
mod templates;
mod tournament;
