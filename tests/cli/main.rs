//! Runs the real program in scratch folders. Each command has a module.

mod board;
mod general;
mod output;
mod scratch;
