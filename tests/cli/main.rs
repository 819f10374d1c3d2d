//! Runs the real program in scratch folders. Each command has a module.

mod board;
mod book;
mod certificates;
mod choosing;
mod class;
mod docs;
mod games;
mod general;
mod import;
mod jobs;
mod layers;
mod lesson;
mod look;
mod manual;
mod output;
mod puzzles;
mod release;
mod scratch;
mod screen_and_tables;
mod screen_reader;
mod set;
mod solve;
mod tags;
mod templates;
mod term;
mod tournament;
