//! The rules of each game, and the catalogue that lists them.
