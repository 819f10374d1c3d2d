//! Runs the real program in scratch folders. Each command has a module.

mod general;
mod scratch;
